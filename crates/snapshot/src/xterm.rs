//! xterm's default table of 256 colours, which SVG pictures are drawn in.

use ratatui_core::style::Color;

/// The first sixteen entries, by ratatui's names for them.
pub const BASIC_COLORS: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

/// The steps along each side of the colour cube.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The red, green and blue of an entry.
///
/// ```
/// assert_eq!(tuicade_snapshot::xterm::rgb(220), [0xff, 0xd7, 0x00]);
/// ```
#[inline]
pub const fn rgb(index: u8) -> [u8; 3] {
    const BASIC: [u32; 16] = [
        0x00_0000, 0xcd_0000, 0x00_cd00, 0xcd_cd00, 0x00_00ee, 0xcd_00cd, 0x00_cdcd, 0xe5_e5e5,
        0x7f_7f7f, 0xff_0000, 0x00_ff00, 0xff_ff00, 0x5c_5cff, 0xff_00ff, 0x00_ffff, 0xff_ffff,
    ];
    match index {
        0..16 => {
            let [_, red, green, blue] = BASIC[index as usize].to_be_bytes();
            [red, green, blue]
        }
        16..232 => {
            let cube = index as usize - 16;
            [LEVELS[cube / 36], LEVELS[cube / 6 % 6], LEVELS[cube % 6]]
        }
        232.. => [8 + 10 * (index - 232); 3],
    }
}

//! The tunnel's colours, from the light into the dark.

use tuicade_engine::draw::{Ansi, Role};

use crate::games::burrow::rules::earth::STRATA;

pub const TONES: usize = 8;
/// One material, from its brightest tone to the dark.
pub type Ramp = [Role; TONES];

/// How far from the camera each band of light ends, in plots.
const BANDS: [f32; 6] = [1.2, 1.75, 2.4, 3.3, 4.4, 6.0];
pub const DARK: Role = Role::ground(232, Ansi::Black, ' ');

/// The band of light at a squared distance from the camera, from 0.
pub fn band(distance_squared: f32) -> usize {
    BANDS.iter().take_while(|&&end| distance_squared > end * end).count()
}

pub fn tone(ramp: &Ramp, tone: usize) -> Role {
    ramp[tone.min(TONES - 1)]
}

/// With 16 colours, the first `lit` tones are `ansi`, the next `dim` are grey and the rest black.
const fn ramp(xterm: [u8; TONES], ansi: Ansi, [lit, dim]: [usize; 2], ascii: [u8; TONES]) -> Ramp {
    let (mut ramp, mut tone) = ([DARK; TONES], 0);
    while tone < TONES {
        let far = if tone < lit + dim { Ansi::DarkGrey } else { Ansi::Black };
        let ansi = if tone < lit { ansi } else { far };
        ramp[tone] = Role::ground(xterm[tone], ansi, ascii[tone] as char);
        tone += 1;
    }
    ramp
}

pub struct Materials {
    pub stone: Ramp,
    /// The underside of a stone.
    pub shade: Ramp,
    /// Fresh earth, at the face being dug.
    pub soil: Ramp,
    /// Roots or stalactites.
    pub hanging: Ramp,
    /// The floor in the pool of light round the animal.
    pub pool: Role,
}

impl Materials {
    /// For a rock's lit side and its underside.
    pub fn rock(&self) -> [&Ramp; 2] {
        [&self.stone, &self.shade]
    }
}

const fn materials(
    ansi: Ansi,
    pool: u8,
    [stone, shade, soil, hanging]: [[u8; TONES]; 4],
) -> Materials {
    Materials {
        stone: ramp(stone, ansi, [3, 3], *b"Oo::.   "),
        shade: ramp(shade, ansi, [0, 0], *b"        "),
        pool: Role::ground(pool, Ansi::DarkGrey, ' '),
        hanging: ramp(hanging, ansi, [3, 2], *b"||||    "),
        soil: ramp(soil, ansi, [0, 4], *b";;;,,   "),
    }
}

pub static MATERIALS: [Materials; STRATA as usize] = [
    materials(
        // With 16 colours, yellow is kept for cheese.
        Ansi::Green,
        95,
        [
            [180, 137, 137, 95, 239, 237, 235, 233],
            [95, 95, 238, 237, 236, 235, 233, 232],
            [130, 94, 94, 58, 236, 234, 233, 232],
            [187, 144, 101, 58, 237, 235, 233, 232],
        ],
    ),
    materials(
        Ansi::Red,
        95,
        [
            [216, 173, 131, 95, 239, 237, 235, 233],
            [131, 131, 52, 52, 236, 235, 233, 232],
            [130, 88, 88, 52, 236, 234, 233, 232],
            [223, 181, 138, 95, 238, 235, 233, 232],
        ],
    ),
    materials(
        Ansi::Blue,
        23,
        [
            [152, 110, 67, 60, 239, 237, 235, 233],
            [60, 60, 238, 237, 236, 235, 233, 232],
            [30, 24, 23, 23, 236, 234, 233, 232],
            [195, 116, 73, 66, 238, 235, 233, 232],
        ],
    ),
];

/// The dark earth behind the rocks.
pub static WALL: Ramp =
    ramp([233, 233, 233, 233, 232, 232, 232, 232], Ansi::Black, [0, 0], [b' '; TONES]);
pub static FLOOR: Ramp =
    ramp([238, 237, 236, 235, 234, 233, 232, 232], Ansi::Black, [0, 0], [b' '; TONES]);

/// It glows a little, and so shows from further off than stone does.
pub static MOSS: [Ramp; 2] = [
    ramp([107, 107, 71, 71, 65, 65, 22, 234], Ansi::Cyan, [7, 0], *b"$$$$$$$ "),
    ramp([65, 65, 22, 22, 22, 236, 234, 232], Ansi::Cyan, [0, 0], [b' '; TONES]),
];

/// Hard rock, which nothing digs through, and its underside.
pub static GRANITE: [Ramp; 2] = [
    ramp([251, 248, 245, 242, 239, 237, 235, 233], Ansi::Grey, [4, 2], *b"%%%%%:. "),
    ramp([244, 242, 240, 238, 236, 235, 233, 232], Ansi::Grey, [0, 3], *b"        "),
];

//! The colours of blocks. Dark stone changes with the landscape; what is lit is always gold.

use tuicade_engine::draw::Ansi::{
    self, Black, Blue, BrightBlue, BrightCyan, BrightMagenta, BrightRed, BrightYellow, Cyan,
    DarkGrey, Grey, Magenta, Red, White, Yellow,
};
use tuicade_engine::draw::Role;

/// How bright a part of a block is, before any candlelight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Side walls, and joints.
    Darkest,
    Wall,
    /// The line between two tops.
    Seam,
    Top,
    /// An edge that catches the light.
    Rim,
}

#[derive(Clone, Copy, Debug)]
pub struct Stone {
    /// A colour for each [`Tone`], and two brighter for candlelight to move them up to.
    ramp: [u8; 7],
    ansi: [Ansi; 5],
    /// What shines in its inlay and its window.
    pub lamp: Option<Role>,
    /// What marks its top where there is no colour.
    pub letter: char,
}

impl Stone {
    pub const fn dark(ramp: [u8; 7]) -> Self {
        Self { ramp, ansi: [Black, DarkGrey, Black, Blue, BrightBlue], lamp: None, letter: 'o' }
    }

    pub fn role(&self, tone: Tone, light: usize, letter: char) -> Role {
        let ansi = match self.ansi[tone as usize] {
            Blue if light == 2 => BrightBlue,
            ansi => ansi,
        };
        Role::ground(self.ramp[tone as usize + light], ansi, letter)
    }
}

pub const LIT: Stone = Stone {
    ramp: [52, 130, 172, 214, 221, 228, 230],
    ansi: [Yellow, Yellow, Yellow, BrightYellow, White],
    lamp: Some(Role::ground(229, White, ' ')),
    letter: ' ',
};
pub const PALE_LIT: Stone = Stone { ramp: [52, 130, 178, 220, 228, 230, 231], ..LIT };
pub const EMBER: Stone = Stone {
    ramp: [235, 52, 95, 131, 174, 181, 224],
    ansi: [Black, DarkGrey, Black, Magenta, BrightMagenta],
    lamp: Some(Role::ground(214, BrightYellow, '+')),
    letter: '+',
};
pub const FLASH: Stone = Stone {
    ramp: [179, 222, 229, 230, 231, 231, 231],
    ansi: [Yellow, Grey, Grey, White, White],
    lamp: None,
    letter: ' ',
};
/// A top that is about to be hit.
pub const DANGER: Stone = Stone {
    ramp: [52, 52, 88, 160, 203, 203, 203],
    ansi: [Black, Red, Black, Red, BrightRed],
    lamp: None,
    letter: '!',
};
pub const FROSTY: Stone = Stone {
    ramp: [24, 38, 117, 159, 231, 231, 231],
    ansi: [Black, Cyan, Cyan, BrightCyan, White],
    lamp: None,
    letter: '*',
};

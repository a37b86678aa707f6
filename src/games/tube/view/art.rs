//! Tube's colours.

use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Burst, Role};

use crate::games::tube::map::Breed;

pub const ACCENT: Role = Role::figure(44, Ansi::BrightCyan, '#');

pub const BRICKS: [Role; 3] = [dark(234), dark(234), dark(235)];
pub const MORTAR: Role = dark(233);
/// Sets an actor off from whatever is behind it.
pub const OUTLINE: Role = dark(232);

const fn dark(xterm: u8) -> Role {
    Role::ground(xterm, Ansi::Black, ' ')
}

/// A part of a pipe, with its tone from 0 for the brightest to [`DARKEST`].
#[derive(Clone, Copy)]
pub enum Texel {
    Wall(u8),
    Inside(u8),
    /// The outside of a pipe that is closed, or has no walls.
    Shell(u8),
    Shadow,
}

/// The inside of an open pipe has it, and it is dark enough for any sprite to stand out.
pub const DARKEST: u8 = 4;
const TONES: usize = DARKEST as usize + 1;

impl Texel {
    /// Its place in [`Metal::roles`].
    pub const fn index(self) -> u8 {
        match self {
            Self::Wall(tone) => tone,
            Self::Inside(tone) => TONES as u8 + tone,
            Self::Shell(tone) => 2 * TONES as u8 + tone,
            Self::Shadow => 3 * TONES as u8,
        }
    }
}

/// What a pipe is made of.
pub struct Metal {
    /// The look of each [`Texel`].
    pub roles: [Role; 3 * TONES + 1],
    /// Without colour, the texture of a level pipe and of an upright one.
    pub texture: [char; 2],
}

/// `tones` are in the 256-colour table. `ansi` is for the wall, the inside and the shell.
const fn metal(tones: [u8; TONES], ansi: [Ansi; 3], texture: [char; 2]) -> Metal {
    let (mut roles, mut index) = ([OUTLINE; 3 * TONES + 1], 0);
    while index < 3 * TONES {
        roles[index] = Role::ground(tones[index % TONES], ansi[index / TONES], ' ');
        index += 1;
    }
    Metal { roles, texture }
}

const fn painted(tones: [u8; TONES]) -> Metal {
    metal(tones, [Ansi::Cyan, Ansi::Blue, Ansi::Blue], [':'; 2])
}

/// The paint of each level's pipes, in turn.
pub static PAINTS: [Metal; 4] = [
    painted([87, 44, 37, 30, 23]),
    painted([153, 75, 32, 31, 24]),
    painted([189, 147, 104, 61, 60]),
    painted([158, 79, 36, 29, 23]),
];
pub static COPPER: Metal =
    metal([223, 215, 173, 172, 130], [Ansi::Yellow, Ansi::Blue, Ansi::Yellow], ['=', '|']);
pub static STEEL: Metal = metal([253, 249, 246, 243, 240], [Ansi::Grey; 3], ['#'; 2]);
/// The wave that runs through a cleared maze, or a new half.
pub static GLEAM: Metal =
    metal([231, 230, 229, 221, 178], [Ansi::Grey, Ansi::Cyan, Ansi::Cyan], ['+'; 2]);

/// The main colour of a sprite, with its highlight and its shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub body: Role,
    light: u8,
    shade: u8,
}

const fn skin([light, body, shade]: [u8; 3], ansi: Ansi, ascii: char) -> Skin {
    Skin { body: Role::figure(body, ansi, ascii), light, shade }
}

pub const HULL: Skin = skin([231, 255, 249], Ansi::White, '@');
pub const HIT: Skin = skin([217, 203, 160], Ansi::BrightRed, '@');
pub const CLAW: Skin = skin([229, 226, 214], Ansi::BrightYellow, 'C');
/// The claw while a power cell lasts.
pub const LIVE_CLAW: Skin = skin([231, 213, 201], Ansi::BrightMagenta, 'Z');
pub const POINTER: Skin = skin([51, 51, 51], Ansi::BrightCyan, '+');
pub const BRASS: Skin = skin([228, 220, 172], Ansi::BrightYellow, 'o');
pub const SILVER: Skin = skin([254, 251, 246], Ansi::White, '*');
pub const POWER: Skin = skin([219, 207, 164], Ansi::BrightMagenta, 'P');
pub const POWER_GLOW: Skin = skin([231, 213, 201], Ansi::BrightMagenta, 'P');
/// A power cell while there is no monster to scare.
pub const UNCHARGED: Skin = skin([139, 96, 53], Ansi::Magenta, 'p');
pub const SCARED: Skin = skin([225, 177, 134], Ansi::BrightMagenta, 's');
pub const FLASH: Skin = skin([231, 231, 252], Ansi::White, '!');
pub const OIL: Skin = skin([215, 208, 166], Ansi::BrightYellow, '$');
pub const UNLIT: Skin = Skin { body: dark(235), light: 235, shade: 235 };

pub const fn skin_of(breed: Breed) -> Skin {
    match breed {
        Breed::Red => skin([210, 196, 160], Ansi::BrightRed, 'R'),
        Breed::Green => skin([193, 118, 70], Ansi::BrightGreen, 'G'),
        Breed::Blue => skin([159, 45, 33], Ansi::BrightCyan, 'B'),
    }
}

impl Skin {
    /// With no highlight or shade.
    pub const fn flat(self) -> Self {
        Self { light: self.body.xterm, shade: self.body.xterm, ..self }
    }

    /// What a letter of a sprite stands for. `eye` is the character for its eyes where there are
    /// no pixels.
    #[inline]
    pub const fn role(self, letter: char, eye: char) -> Role {
        let (body, ascii) = (self.body, self.body.ascii as char);
        match letter {
            'l' => Role { xterm: self.light, ..body },
            'd' => Role { xterm: self.shade, ..body },
            'e' => Role::detail(231, Ansi::White, eye),
            'k' => Role::detail(232, Ansi::Black, eye),
            'v' => Role::detail(24, Ansi::Blue, eye),
            'i' => Role::detail(87, Ansi::BrightCyan, eye),
            't' => Role::figure(244, Ansi::Grey, ascii),
            'w' => Role::figure(231, Ansi::White, ascii),
            'z' => Role::detail(231, Ansi::White, ascii),
            'g' => Role::ground(246, Ansi::Grey, 'M'),
            'x' => OUTLINE,
            _ => body,
        }
    }
}

pub const SPARKS: Burst = Burst {
    count: 14,
    reach: 9.0,
    fall: 0.0,
    life: Ticks::millis(450),
    fade: &[FLASH.body, CLAW.body, POWER.body],
};
pub const SCRAP: Burst = Burst {
    count: 26,
    reach: 13.0,
    fall: 12.0,
    life: Ticks::millis(1100),
    fade: &[FLASH.body, CLAW.body, HULL.body, Role::figure(244, Ansi::Grey, ',')],
};

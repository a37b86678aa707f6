//! What the cut-away is made of, and how each material looks in each stratum and light.

use strum::EnumCount;
use tuicade_engine::draw::{Ansi, Role};

use crate::games::burrow::rules::earth::STRATA;

/// Where two overlap, the later one shows, so that rings can be laid in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount)]
pub enum Material {
    Soil,
    Vein,
    /// Roots, bones or crystals, by stratum.
    Relic,
    Crack,
    RockShade,
    Rock,
    RockLight,
    Wall,
    Stone,
    Floor,
    Rib,
    /// The rib of a ring that the mouse dug.
    Track,
    Cave,
    Gravel,
    Toadstool,
    Pit,
    Ladder,
}

impl Material {
    /// The material that a letter of a stamp stands for.
    pub const fn of(letter: char) -> Self {
        match letter {
            'v' => Self::Vein,
            '*' => Self::Relic,
            'x' => Self::Crack,
            '-' => Self::RockShade,
            '=' => Self::Rock,
            '+' => Self::RockLight,
            'w' => Self::Wall,
            'O' => Self::Stone,
            '_' => Self::Floor,
            'r' => Self::Rib,
            't' => Self::Track,
            ':' => Self::Cave,
            ',' => Self::Gravel,
            'm' => Self::Toadstool,
            '@' => Self::Pit,
            'H' => Self::Ladder,
            _ => Self::Soil,
        }
    }
}

/// From the lamp outward. The last is the dark, where only memory shows.
pub const LIGHTS: usize = 4;

/// One material in each light.
type Shades = [Role; LIGHTS];

/// `lit` is its colour and character for plain terminals in the light, and `dark` beyond it.
const fn shades(xterm: [u8; LIGHTS], lit: (Ansi, char), dark: (Ansi, char)) -> Shades {
    [
        Role::ground(xterm[0], lit.0, lit.1),
        Role::ground(xterm[1], lit.0, lit.1),
        Role::ground(xterm[2], lit.0, lit.1),
        Role::ground(xterm[3], dark.0, dark.1),
    ]
}

/// The colours that set one stratum apart.
pub struct Stratum {
    pub name: &'static str,
    /// For its name and its edge on the radar.
    pub accent: Role,
    ansi: Ansi,
    soil: [u8; LIGHTS],
    vein: [u8; LIGHTS],
    relic: [u8; LIGHTS],
    wall: [u8; LIGHTS],
    stone: [u8; LIGHTS],
    toadstool: [u8; LIGHTS],
}

pub const STRATUM: [Stratum; STRATA as usize] = [
    Stratum {
        name: "LOAM",
        accent: Role::figure(179, Ansi::BrightYellow, '#'),
        ansi: Ansi::Yellow,
        soil: [172, 136, 94, 234],
        vein: [136, 94, 58, 235],
        relic: [149, 106, 64, 236],
        wall: [52, 52, 52, 236],
        stone: [180, 137, 101, 239],
        toadstool: [137, 95, 95, 234],
    },
    Stratum {
        name: "CLAY",
        accent: Role::figure(209, Ansi::BrightRed, '#'),
        ansi: Ansi::Red,
        soil: [166, 130, 88, 234],
        vein: [130, 94, 52, 235],
        relic: [230, 223, 138, 236],
        wall: [88, 52, 52, 236],
        stone: [215, 173, 131, 239],
        toadstool: [101, 101, 59, 234],
    },
    Stratum {
        name: "SLATE",
        accent: Role::figure(74, Ansi::BrightBlue, '#'),
        ansi: Ansi::Blue,
        soil: [31, 24, 23, 234],
        vein: [30, 23, 236, 235],
        relic: [159, 123, 37, 236],
        wall: [23, 235, 234, 236],
        stone: [116, 73, 66, 239],
        toadstool: [97, 96, 60, 234],
    },
];

impl Stratum {
    /// In the order of [`Material`].
    const fn palette(&self) -> [Shades; Material::COUNT] {
        const BLANK: (Ansi, char) = (Ansi::Black, ' ');
        const DIM_ROCK: (Ansi, char) = (Ansi::DarkGrey, ':');
        const DIM_WALL: (Ansi, char) = (Ansi::DarkGrey, '.');
        let earth = (self.ansi, '.');
        [
            shades(self.soil, earth, BLANK),
            shades(self.vein, earth, BLANK),
            shades(self.relic, (Ansi::DarkGrey, ','), BLANK),
            shades([234, 233, 233, 232], (Ansi::Black, 'x'), BLANK),
            shades([240, 238, 236, 233], (Ansi::Black, '%'), BLANK),
            shades([245, 242, 239, 236], (Ansi::DarkGrey, '%'), DIM_ROCK),
            shades([249, 246, 242, 237], (Ansi::Grey, '%'), DIM_ROCK),
            shades(self.wall, (self.ansi, 'o'), DIM_WALL),
            shades(self.stone, (Ansi::DarkGrey, 'o'), DIM_WALL),
            shades([235, 234, 233, 232], BLANK, BLANK),
            shades([240, 239, 237, 234], (Ansi::DarkGrey, ' '), BLANK),
            shades([132, 95, 95, 236], (Ansi::Magenta, '\''), BLANK),
            shades([236, 235, 234, 232], BLANK, BLANK),
            shades([240, 239, 237, 233], BLANK, BLANK),
            shades(self.toadstool, BLANK, BLANK),
            shades([232, 232, 232, 235], (Ansi::Cyan, 'v'), (Ansi::DarkGrey, 'v')),
            shades([222, 179, 137, 240], (Ansi::BrightCyan, 'H'), (Ansi::DarkGrey, 'H')),
        ]
    }
}

/// By stratum, material and light.
pub static PALETTES: [[Shades; Material::COUNT]; STRATA as usize] =
    [STRATUM[0].palette(), STRATUM[1].palette(), STRATUM[2].palette()];

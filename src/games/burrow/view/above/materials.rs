//! What the cut-away is made of, and how each material looks in each stratum and light.

use strum::EnumCount;
use tuicade_engine::draw::{Ansi, Role};

use crate::games::burrow::rules::earth::STRATA;

/// Where two overlap, the later one shows, so that rings can be laid in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount)]
pub enum Material {
    /// The dark between clods.
    Soil,
    DarkClod,
    Clod,
    PaleClod,
    /// A dry plate of cracked earth.
    Crust,
    Crack,
    /// What lies outside the earth.
    Void,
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
    /// Floor in the shadow of the wall above it.
    Shadow,
    Pit,
    Ladder,
}

impl Material {
    /// The material that a letter of a stamp stands for.
    pub const fn of(letter: char) -> Self {
        match letter {
            'c' => Self::Crust,
            'x' => Self::Crack,
            '#' => Self::Void,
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
            '@' => Self::Pit,
            'H' => Self::Ladder,
            _ => Self::Soil,
        }
    }

    pub fn is_earth(self) -> bool {
        self <= Self::PaleClod
    }

    pub fn is_floor(self) -> bool {
        (Self::Floor..=Self::Shadow).contains(&self)
    }
}

/// From the lamp outward. The last two are beyond its reach, where only memory shows.
pub const LIGHTS: usize = 4;

/// One material in each light.
type Shades = [Role; LIGHTS];

/// `lit` is its colour and character for plain terminals in the light, and `dark` beyond it.
const fn shades(xterm: [u8; LIGHTS], lit: (Ansi, char), dark: (Ansi, char)) -> Shades {
    [
        Role::ground(xterm[0], lit.0, lit.1),
        Role::ground(xterm[1], lit.0, lit.1),
        Role::ground(xterm[2], dark.0, dark.1),
        Role::ground(xterm[3], dark.0, dark.1),
    ]
}

/// The colours that set one stratum apart.
struct Stratum {
    ansi: Ansi,
    /// Dark, plain and pale.
    clods: [[u8; LIGHTS]; 3],
    stone: [u8; LIGHTS],
    floor: [u8; LIGHTS],
    shadow: [u8; LIGHTS],
}

const LOAM: Stratum = Stratum {
    ansi: Ansi::Green,
    clods: [[94, 237, 236, 233], [94, 94, 236, 235], [130, 94, 58, 235]],
    stone: [223, 180, 101, 240],
    floor: [137, 137, 95, 238],
    shadow: [95, 95, 238, 236],
};
const CLAY: Stratum = Stratum {
    ansi: Ansi::Red,
    clods: [[52, 52, 236, 233], [88, 52, 236, 235], [130, 88, 52, 235]],
    stone: [223, 216, 138, 240],
    floor: [173, 131, 95, 238],
    shadow: [131, 95, 238, 236],
};
const SLATE: Stratum = Stratum {
    ansi: Ansi::Blue,
    clods: [[23, 237, 236, 233], [24, 23, 236, 235], [30, 24, 23, 235]],
    stone: [195, 152, 103, 240],
    floor: [67, 67, 60, 238],
    shadow: [60, 60, 238, 236],
};

impl Stratum {
    /// In the order of [`Material`].
    const fn palette(&self) -> [Shades; Material::COUNT] {
        const BLANK: (Ansi, char) = (Ansi::Black, ' ');
        // Without colour all earth is dotted, lit or not, so that whatever is blank is hollow.
        const DIM_EARTH: (Ansi, char) = (Ansi::Black, '.');
        const DIM_ROCK: (Ansi, char) = (Ansi::DarkGrey, '%');
        const DIM_WALL: (Ansi, char) = (Ansi::DarkGrey, '#');
        [
            shades([235, 234, 233, 233], DIM_EARTH, DIM_EARTH),
            shades(self.clods[0], (self.ansi, '.'), DIM_EARTH),
            shades(self.clods[1], (self.ansi, '.'), DIM_EARTH),
            shades(self.clods[2], (self.ansi, '.'), DIM_EARTH),
            shades([144, 101, 239, 236], (Ansi::DarkGrey, '.'), DIM_EARTH),
            shades([232; LIGHTS], (Ansi::Black, 'x'), (Ansi::Black, 'x')),
            shades([232; LIGHTS], BLANK, BLANK),
            shades([237, 236, 234, 232], DIM_EARTH, DIM_EARTH),
            shades([244, 242, 239, 236], (Ansi::DarkGrey, '%'), DIM_ROCK),
            shades([249, 246, 241, 238], (Ansi::Grey, '%'), DIM_ROCK),
            shades([232; LIGHTS], (Ansi::Black, '#'), DIM_WALL),
            shades(self.stone, (Ansi::Grey, '#'), DIM_WALL),
            shades(self.floor, BLANK, BLANK),
            shades(self.shadow, BLANK, BLANK),
            shades([175, 175, 96, 239], (Ansi::Magenta, '\''), BLANK),
            shades(self.floor, BLANK, BLANK),
            shades(self.shadow, BLANK, BLANK),
            shades(self.shadow, BLANK, BLANK),
            shades([232; LIGHTS], (Ansi::Cyan, 'v'), (Ansi::DarkGrey, 'v')),
            shades([230, 223, 144, 242], (Ansi::BrightCyan, 'H'), (Ansi::DarkGrey, 'H')),
        ]
    }
}

/// By stratum, material and light.
pub static PALETTES: [[Shades; Material::COUNT]; STRATA as usize] =
    [LOAM.palette(), CLAY.palette(), SLATE.palette()];

//! The colours of each level. Dark stone and the land around it change; what is lit is always gold.

use tuicade_engine::draw::{Ansi, Role, Sprite};

use crate::games::pyramid::map::Look;

/// The tones of a block, under a light that is above, in front and to the left.
#[derive(Clone, Copy, Debug)]
pub struct Stone {
    /// An edge of the top, where it drops away.
    pub rim: Role,
    pub top: Role,
    /// Shadows on the top, and the gap behind it.
    pub shade: Role,
    /// The gap between two tops that are side by side.
    pub seam: Role,
    pub front: Role,
    pub side: Role,
    /// The gap between two fronts.
    pub joint: Role,
}

impl Stone {
    /// From the colours of the rim, top, shade, front and side. Without colour the top is a
    /// `texture`, and walls are blank but for their joints.
    const fn new(xterm: [u8; 5], ansi: [Ansi; 5], texture: char) -> Self {
        Self {
            rim: Role::ground(xterm[0], ansi[0], texture),
            top: Role::ground(xterm[1], ansi[1], texture),
            shade: Role::ground(xterm[2], ansi[2], ' '),
            seam: Role::ground(xterm[2], ansi[2], '/'),
            front: Role::ground(xterm[3], ansi[3], ' '),
            side: Role::ground(xterm[4], ansi[4], ' '),
            joint: Role::ground(xterm[4], ansi[4], '|'),
        }
    }

    /// With flat faces and no lines.
    pub const fn blurred(self) -> Self {
        Self { rim: self.top, shade: self.top, seam: self.top, joint: self.front, ..self }
    }

    const fn dark(xterm: [u8; 5]) -> Self {
        use Ansi::{Black, Blue, BrightBlue, DarkGrey};
        Self::new(xterm, [BrightBlue, Blue, Black, DarkGrey, Black], '.')
    }
}

pub const LIT: Stone = {
    use Ansi::{Black, BrightYellow, DarkGrey, Yellow};
    Stone::new([229, 220, 178, 172, 130], [BrightYellow, Yellow, Black, DarkGrey, Black], '#')
};
pub const EMBER: Stone = {
    use Ansi::{Black, BrightMagenta, DarkGrey, Magenta};
    Stone::new([216, 173, 131, 95, 52], [BrightMagenta, Magenta, Black, DarkGrey, Black], '+')
};
pub const FLASH: Stone = {
    use Ansi::{Grey, White, Yellow};
    Stone::new([231, 230, 229, 222, 179], [White, White, Grey, Grey, Yellow], '%')
};
pub const FIERY: Stone = {
    use Ansi::{Black, BrightRed, Red};
    Stone::new([217, 203, 160, 124, 88], [BrightRed, BrightRed, Red, Red, Black], 'x')
};
pub const FROSTY: Stone = {
    use Ansi::{Black, BrightCyan, Cyan, White};
    Stone::new([231, 159, 117, 38, 24], [White, BrightCyan, Cyan, Cyan, Black], '*')
};

/// A ripple, a pebble or a star, in the middle of some squares of the ground.
#[derive(Clone, Copy, Debug)]
pub struct Fleck {
    pub role: Role,
    /// In world pixels.
    pub width: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Scenery {
    pub dark: Stone,
    pub ground: Role,
    pub ground_shade: Role,
    pub fleck: Fleck,
    /// What stands about on the ground, in the letters `a` and `b`.
    pub prop: Sprite,
    pub prop_legend: [(char, Role); 2],
}

impl Scenery {
    /// `land` is the ground, its shade and its flecks.
    const fn new(stone: [u8; 5], land: [u8; 3], fleck: i32, prop: Sprite, tones: [u8; 2]) -> Self {
        Self {
            dark: Stone::dark(stone),
            ground: Role::ground(land[0], Ansi::Black, ' '),
            ground_shade: Role::ground(land[1], Ansi::Black, ' '),
            fleck: Fleck { role: Role::ground(land[2], Ansi::DarkGrey, ' '), width: fleck },
            prop,
            prop_legend: [
                ('a', Role::ground(tones[0], Ansi::DarkGrey, ' ')),
                ('b', Role::ground(tones[1], Ansi::DarkGrey, ' ')),
            ],
        }
    }

    pub fn of(look: Look) -> &'static Self {
        match look {
            Look::Dusk => &DUSK,
            Look::Lagoon => &LAGOON,
            Look::Desert => &DESERT,
            Look::Glacier => &GLACIER,
            Look::Volcano => &VOLCANO,
            Look::Jungle => &JUNGLE,
            Look::Amethyst => &AMETHYST,
            Look::Cosmos => &COSMOS,
        }
    }
}

static DUSK: Scenery = Scenery::new([111, 68, 61, 25, 236], [23, 234, 29], 3, PALM, [35, 94]);
static LAGOON: Scenery = Scenery::new([152, 109, 66, 240, 236], [24, 235, 31], 5, SAIL, [153, 94]);
static DESERT: Scenery = Scenery::new([152, 73, 30, 23, 234], [180, 137, 223], 5, PALM, [28, 94]);
static GLACIER: Scenery = Scenery::new([74, 31, 24, 237, 234], [153, 110, 195], 4, PINE, [23, 231]);
static VOLCANO: Scenery =
    Scenery::new([146, 103, 60, 238, 234], [88, 52, 202], 4, CRAG, [236, 233]);
static JUNGLE: Scenery = Scenery::new([109, 66, 23, 238, 234], [22, 233, 28], 2, PALM, [34, 94]);
static AMETHYST: Scenery = Scenery::new([141, 98, 61, 54, 235], [233, 232, 53], 2, CRAG, [133, 54]);
static COSMOS: Scenery = Scenery::new([80, 30, 23, 237, 234], [233, 232, 147], 1, STAR, [61, 231]);

const PALM: Sprite = Sprite::new(&[
    ".aa.aa.", //
    "aaaaaaa", "a.aba.a", "...b...", "...b...", "....b..", "....b..",
]);
const SAIL: Sprite = Sprite::new(&[
    "...a...", //
    "..aa...", ".aaa.a.", "aaaa.aa", ".......", "bbbbbbb", ".bbbbb.",
]);
const PINE: Sprite = Sprite::new(&[
    "...b...", //
    "..bba..", "..aaa..", ".bbaaa.", ".aaaaa.", "bbaaaaa", "...a...",
]);
const CRAG: Sprite = Sprite::new(&[
    "..a....", //
    "..ab...", ".aab.a.", ".aabbab", "aaabbab",
]);
const STAR: Sprite = Sprite::new(&["..a..", "..a..", "aabaa", "..a..", "..a.."]);

//! The night around each level. It is dark and dull, so that nothing in it looks like part of play.

use tuicade_engine::draw::Sprite;

use super::stones::Stone;
use crate::games::pyramid::map::Scenery;

/// The shape of the far hills.
#[derive(Clone, Copy, Debug)]
pub struct Hills {
    /// From one top or dip to the next, in blocks.
    pub spacing: f32,
    /// Of the tallest, in steps.
    pub height: f32,
    pub is_rounded: bool,
}

/// The colours below the sky.
#[derive(Clone, Copy, Debug)]
pub struct Land {
    pub hills: u8,
    pub ground: u8,
    pub fleck: u8,
    /// The ground beside a lit block.
    pub glow: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Landscape {
    /// The blocks that are not yet lit.
    pub dark: Stone,
    /// From the top of the sky down. The lower bands rise into view as the pyramid is lit.
    pub sky: [u8; 7],
    pub hills: Hills,
    pub land: Land,
    /// What stands about on the ground, in the letters `a` and `b`, and their colours.
    pub prop: (Sprite, [u8; 2]),
}

impl Landscape {
    pub fn of(scenery: Scenery) -> &'static Self {
        match scenery {
            Scenery::Dusk => &DUSK,
            Scenery::Lagoon => &LAGOON,
            Scenery::Desert => &DESERT,
            Scenery::Glacier => &GLACIER,
            Scenery::Volcano => &VOLCANO,
            Scenery::Jungle => &JUNGLE,
            Scenery::Amethyst => &AMETHYST,
            Scenery::Cosmos => &COSMOS,
        }
    }
}

const DUNES: Hills = Hills { spacing: 1.4, height: 1.6, is_rounded: true };
const CANOPY: Hills = Hills { spacing: 0.35, height: 1.5, is_rounded: true };
const PEAKS: Hills = Hills { spacing: 0.8, height: 2.6, is_rounded: false };

static DUSK: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 60, 103, 146, 189]),
    sky: [232, 234, 53, 89, 125, 167, 209],
    hills: DUNES,
    land: Land { hills: 235, ground: 233, fleck: 235, glow: 235 },
    prop: (PALM, [23, 237]),
};
static LAGOON: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 66, 109, 152, 195]),
    sky: [232, 234, 236, 60, 97, 175, 217],
    hills: Hills { height: 0.9, ..DUNES },
    land: Land { hills: 233, ground: 24, fleck: 31, glow: 31 },
    prop: (SAIL, [67, 235]),
};
static DESERT: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 24, 31, 74, 117]),
    sky: [232, 234, 54, 90, 132, 174, 216],
    hills: DUNES,
    land: Land { hills: 236, ground: 233, fleck: 236, glow: 235 },
    prop: (PALM, [23, 237]),
};
static GLACIER: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 61, 104, 147, 189]),
    sky: [232, 233, 235, 23, 29, 36, 79],
    hills: PEAKS,
    land: Land { hills: 60, ground: 233, fleck: 238, glow: 235 },
    prop: (PINE, [23, 103]),
};
static VOLCANO: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 241, 245, 249, 253]),
    sky: [232, 233, 52, 88, 124, 166, 208],
    hills: PEAKS,
    land: Land { hills: 234, ground: 233, fleck: 88, glow: 235 },
    prop: (CRAG, [237, 235]),
};
static JUNGLE: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 23, 30, 73, 116]),
    sky: [232, 234, 236, 60, 66, 108, 186],
    hills: CANOPY,
    land: Land { hills: 22, ground: 233, fleck: 22, glow: 235 },
    prop: (PALM, [22, 237]),
};
static AMETHYST: Landscape = Landscape {
    dark: Stone::dark([234, 237, 53, 54, 97, 140, 183]),
    sky: [232, 233, 235, 24, 61, 104, 182],
    hills: Hills { spacing: 0.45, ..PEAKS },
    land: Land { hills: 234, ground: 233, fleck: 53, glow: 235 },
    prop: (CRAG, [53, 236]),
};
static COSMOS: Landscape = Landscape {
    dark: Stone::dark([234, 237, 238, 25, 32, 75, 117]),
    sky: [232, 232, 232, 234, 53, 55, 99],
    hills: Hills { height: 1.0, ..DUNES },
    land: Land { hills: 235, ground: 233, fleck: 237, glow: 235 },
    prop: (STAR, [237, 103]),
};

#[rustfmt::skip]
const PALM: Sprite = Sprite::new(&[
    ".aa.aa.",
    "aaaaaaa",
    "a.aba.a",
    "...b...",
    "...b...",
    "....b..",
    "....b..",
]);
#[rustfmt::skip]
const SAIL: Sprite = Sprite::new(&[
    "...a...",
    "..aa...",
    ".aaa.a.",
    "aaaa.aa",
    ".......",
    "bbbbbbb",
    ".bbbbb.",
]);
#[rustfmt::skip]
const PINE: Sprite = Sprite::new(&[
    "...b...",
    "..bba..",
    "..aaa..",
    ".bbaaa.",
    ".aaaaa.",
    "bbaaaaa",
    "...a...",
]);
#[rustfmt::skip]
const CRAG: Sprite = Sprite::new(&[
    "..a....",
    "..ab...",
    ".aab.a.",
    ".aabbab",
    "aaabbab",
]);
#[rustfmt::skip]
const STAR: Sprite = Sprite::new(&[
    "..a..",
    "..a..",
    "aabaa",
    "..a..",
    "..a..",
]);

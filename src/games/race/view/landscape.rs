//! The kinds of landscape that a course can run through, and what each is painted with.

use tuicade_engine::draw::Ansi::{
    Black, Blue, BrightBlue, BrightGreen, BrightRed, BrightYellow, Cyan, Green, Grey, Red, White,
    Yellow,
};
use tuicade_engine::draw::{Ansi, Role, Sprite};

use crate::games::race::map::Scenery;

pub const BANDS: usize = 7;
/// The depths between which each band of colour lies, from far inland out to deep water.
pub const CONTOURS: [f32; BANDS + 1] = [f32::MIN, -15.0, -3.5, 0.0, 1.2, 4.5, 10.0, f32::MAX];

#[derive(Debug)]
pub struct Landscape {
    pub bands: [Role; BANDS],
    /// What the bands become under a lamp, where it is night.
    pub lit_bands: Option<[Role; BANDS]>,
    pub ripple: Role,
    /// The last of a wake, before it fades.
    pub wake: Role,
    /// The colour of the arrows on the water.
    pub guide: u8,
    pub hull_shadow: Role,
    /// The usual tree, and one that is mixed in.
    pub trees: [Sprite; 2],
    pub foliage: [(char, Role); 6],
    /// The share of the places for a tree that have one.
    pub wooded: f32,
}

const fn bands(xterms: [u8; BANDS], land: Ansi, beach: Ansi) -> [Role; BANDS] {
    [
        Role::ground(xterms[0], land, ':'),
        Role::ground(xterms[1], land, ':'),
        Role::ground(xterms[2], beach, ':'),
        Role::ground(xterms[3], Cyan, ' '),
        Role::ground(xterms[4], Blue, ' '),
        Role::ground(xterms[5], Blue, ' '),
        Role::ground(xterms[6], Blue, ' '),
    ]
}

/// The letters are `l`ight, `m`iddling and `d`ark leaf, `w`ood, an `a`ccent and `s`hade.
const fn foliage(xterms: [u8; 6], leaf: Ansi, accent: Ansi, land: Ansi) -> [(char, Role); 6] {
    [
        ('l', Role::ground(xterms[0], leaf, '^')),
        ('m', Role::ground(xterms[1], leaf, '^')),
        ('d', Role::ground(xterms[2], Black, '^')),
        ('w', Role::ground(xterms[3], Black, ':')),
        ('a', Role::ground(xterms[4], accent, '^')),
        ('s', Role::ground(xterms[5], land, ':')),
    ]
}

const PALM: Sprite =
    Sprite::new(&[".ll.ll.", "lmmlmml", "m.mwm.m", "...w...", "...w...", "..wwss."]);
const PINE: Sprite = Sprite::new(&["..l..", ".lmd.", ".mmd.", "lmmdd", "mmddd", "..ss."]);
const SNOWY_PINE: Sprite = Sprite::new(&["..m..", ".amd.", ".mmd.", "maamd", "mmddd", "..ss."]);
const BROADLEAF: Sprite =
    Sprite::new(&[".llm..", "llmmm.", "lmmmds", "mmmdds", ".dddss", "..sss."]);
const MAPLE: Sprite = Sprite::new(&[".aal..", "aalll.", "alllms", "lllmms", ".mwmss", "..wss."]);
const BLOSSOM: Sprite = Sprite::new(&[".lam.", "lmmad", ".mdds"]);
const CACTUS: Sprite = Sprite::new(&["..l...", "..m.l.", "l.mmm.", "mmm...", "..m...", "..msss"]);
const BOULDER: Sprite = Sprite::new(&[".aa..", "aaaw.", "awwws"]);
const REEDS: Sprite = Sprite::new(&["w...w", "l.w.l", "l.l.m", ".mlm."]);
const COTTAGE: Sprite =
    Sprite::new(&["..lll..", ".lllll.", "lllllll", ".maamm.", ".maamm.", ".mmmmm."]);

static PALMS: Landscape = Landscape {
    bands: bands([70, 71, 229, 159, 38, 32, 26], Green, Yellow),
    lit_bands: None,
    ripple: Role::ground(33, BrightBlue, '-'),
    wake: Role::ground(75, BrightBlue, '.'),
    guide: 45,
    hull_shadow: Role::ground(25, Blue, ' '),
    trees: [PALM, BLOSSOM],
    foliage: foliage([34, 22, 22, 94, 211, 64], BrightGreen, BrightRed, Green),
    wooded: 0.5,
};
static PINES: Landscape = Landscape {
    bands: bands([29, 71, 250, 152, 31, 25, 24], Green, Grey),
    lit_bands: None,
    ripple: Role::ground(31, BrightBlue, '-'),
    wake: Role::ground(74, BrightBlue, '.'),
    guide: 38,
    hull_shadow: Role::ground(236, Blue, ' '),
    trees: [PINE, BOULDER],
    foliage: foliage([35, 22, 235, 242, 248, 29], BrightGreen, Grey, Green),
    wooded: 0.7,
};
static MARSH: Landscape = Landscape {
    bands: bands([64, 106, 137, 115, 36, 30, 23], Green, Yellow),
    lit_bands: None,
    ripple: Role::ground(30, BrightBlue, '-'),
    wake: Role::ground(73, BrightBlue, '.'),
    guide: 37,
    hull_shadow: Role::ground(235, Blue, ' '),
    trees: [BROADLEAF, REEDS],
    foliage: foliage([112, 28, 22, 94, 112, 58], BrightGreen, BrightGreen, Green),
    wooded: 0.6,
};
static DESERT: Landscape = Landscape {
    bands: bands([179, 173, 131, 153, 68, 25, 24], Yellow, Red),
    lit_bands: None,
    ripple: Role::ground(25, BrightBlue, '-'),
    wake: Role::ground(69, BrightBlue, '.'),
    guide: 39,
    hull_shadow: Role::ground(236, Blue, ' '),
    trees: [CACTUS, BOULDER],
    foliage: foliage([34, 28, 22, 88, 131, 137], BrightGreen, Red, Yellow),
    wooded: 0.3,
};
static AUTUMN: Landscape = Landscape {
    bands: bands([64, 106, 180, 153, 74, 31, 25], Green, Yellow),
    lit_bands: None,
    ripple: Role::ground(32, BrightBlue, '-'),
    wake: Role::ground(74, BrightBlue, '.'),
    guide: 39,
    hull_shadow: Role::ground(24, Blue, ' '),
    trees: [BROADLEAF, MAPLE],
    foliage: foliage([208, 160, 88, 94, 220, 58], BrightRed, BrightYellow, Green),
    wooded: 0.6,
};
static SNOW: Landscape = Landscape {
    bands: bands([255, 189, 103, 152, 31, 25, 24], White, Black),
    lit_bands: None,
    ripple: Role::ground(31, BrightBlue, '-'),
    wake: Role::ground(74, BrightBlue, '.'),
    guide: 27,
    hull_shadow: Role::ground(60, Blue, ' '),
    trees: [SNOWY_PINE, PINE],
    foliage: foliage([231, 29, 23, 242, 231, 146], Green, White, White),
    wooded: 0.45,
};
static NIGHT: Landscape = Landscape {
    bands: [
        Role::ground(232, Black, ':'),
        Role::ground(233, Black, ':'),
        Role::ground(238, Black, ':'),
        Role::ground(60, Blue, ' '),
        Role::ground(236, Black, ' '),
        Role::ground(235, Black, ' '),
        Role::ground(235, Black, ' '),
    ],
    lit_bands: Some(bands([58, 58, 179, 152, 31, 24, 24], Green, Yellow)),
    ripple: Role::ground(60, Blue, '-'),
    wake: Role::ground(67, BrightBlue, '.'),
    guide: 38,
    hull_shadow: Role::ground(233, Black, ' '),
    trees: [PINE, COTTAGE],
    foliage: foliage([238, 236, 235, 235, 179, 232], Black, Yellow, Black),
    wooded: 0.4,
};
static JUNGLE: Landscape = Landscape {
    bands: bands([22, 28, 143, 158, 43, 37, 30], Green, Yellow),
    lit_bands: None,
    ripple: Role::ground(37, BrightBlue, '-'),
    wake: Role::ground(80, BrightBlue, '.'),
    guide: 117,
    hull_shadow: Role::ground(23, Blue, ' '),
    trees: [PALM, BLOSSOM],
    foliage: foliage([112, 34, 28, 94, 205, 235], BrightGreen, BrightRed, Green),
    wooded: 0.7,
};

impl Landscape {
    /// The shadow of a boat in the air or a whale under water, which must show in any colours.
    pub const fn deep_shadow(&self) -> Role {
        Role::ground(self.hull_shadow.xterm, Black, 'w')
    }

    pub fn of(scenery: Scenery) -> &'static Self {
        match scenery {
            Scenery::Palms => &PALMS,
            Scenery::Pines => &PINES,
            Scenery::Marsh => &MARSH,
            Scenery::Desert => &DESERT,
            Scenery::Autumn => &AUTUMN,
            Scenery::Snow => &SNOW,
            Scenery::Night => &NIGHT,
            Scenery::Jungle => &JUNGLE,
        }
    }
}

//! The race's colours and pictures.

use crate::draw::Ansi::{
    Black, Blue, BrightBlue, BrightCyan, BrightGreen, BrightMagenta, BrightRed, BrightYellow, Cyan,
    DarkGrey, Green, Grey, Magenta, Red, White, Yellow,
};
use crate::draw::{Ansi, Burst, Role, Sprite};
use crate::games::race::map::{Color, Scenery};
use crate::games::race::rules::Model;
use crate::sim::{Seat, Ticks};

pub const FOAM: Role = Role::ground(231, White, '~');
pub const FROTH: Role = Role::ground(153, BrightCyan, '.');
pub const WHITE: Role = Role::figure(231, White, 'o');
const INK: Role = Role::detail(234, Black, 'o');
/// The viewer's own cockpit, which tells their boat from the rest when there is no colour.
pub const OWN_INK: Role = Role::detail(234, Black, '@');
pub const SOOT: Role = Role::figure(236, Black, '#');
pub const SMOKE: Role = Role::ground(245, Grey, '%');
pub const FLAME: Role = Role::figure(202, BrightRed, '*');
pub const SPARK: Role = Role::figure(227, BrightYellow, '*');
pub const PLANK: Role = Role::ground(137, Yellow, '=');
pub const BEAM: Role = Role::ground(94, Red, '=');
pub const CHECK_LIGHT: Role = Role::ground(255, Grey, 'X');
pub const CHECK_DARK: Role = Role::ground(234, Black, ' ');
pub const PIT: Role = Role::figure(220, BrightYellow, 'P');
pub const PIT_STRIPE: Role = Role::figure(130, Yellow, 'P');
pub const PIT_LETTERS: Role = Role::ground(222, Yellow, 'p');
pub const BOOST: Role = Role::figure(226, BrightYellow, '>');
pub const GHOST: Role = Role::ground(110, Grey, ':');
pub const WHALE: Role = Role::figure(60, DarkGrey, 'W');
pub const WHALE_BACK: Role = Role::figure(103, Grey, 'W');
pub const WHALE_SHADOW: Role = Role::ground(17, Black, 'w');
const RED: Role = Role::figure(196, BrightRed, 'R');
const GREEN: Role = Role::figure(46, BrightGreen, 'G');

pub const fn pylon_role(color: Color) -> Role {
    match color {
        Color::Red => RED,
        Color::Green => GREEN,
    }
}

/// A seat's colours.
#[derive(Clone, Copy, Debug)]
pub struct Livery {
    pub paint: Role,
    pub trim: Role,
    pub gleam: Role,
    pub cockpit: Role,
}

pub const fn livery(seat: Seat) -> Livery {
    let (paint, trim, gleam, bright, dim, letter) = match seat.0 {
        0 => (220, 172, 230, BrightYellow, Yellow, '#'),
        1 => (202, 124, 223, BrightRed, Red, '%'),
        2 => (207, 127, 225, BrightMagenta, Magenta, '&'),
        _ => (50, 30, 195, BrightCyan, Cyan, '8'),
    };
    Livery {
        paint: Role::figure(paint, bright, letter),
        trim: Role::figure(trim, dim, letter),
        gleam: Role::figure(gleam, White, letter),
        cockpit: INK,
    }
}

/// Half a hull at two letters to the pixel, bow to the right, from the keel line outward.
/// `p`aint, `t`rim, `g`leam, and `k` for the cockpit.
pub type Deck = [&'static str; 6];

pub const fn deck(model: Model) -> Deck {
    match model {
        Model::Otter => [
            "ttppkkkkggpppppppppp..",
            "ttppkkkkggpppppppp....",
            "ttppkkkkggpppppp......",
            "ttpppppppppppp........",
            "ttpppppppppp..........",
            "......................",
        ],
        Model::Marlin => [
            "ttkkkkggpppppppppppppp",
            "ttkkkkggpppppppppppp..",
            "ttkkkkggpppppppppp....",
            "ttpppppppppppp........",
            "tttttttt..............",
            "tttt..................",
        ],
        Model::Wasp => [
            "ttppttkkkkggpppppppp..",
            "ttppttkkkkggpppppp....",
            "ttppttkkkkggpppp......",
            "ttppttppppppp.........",
            "ttppttpppp............",
            "......................",
        ],
        Model::Manta => [
            "..ttkkkkggpppppppppp..",
            "..ttkkkkggpppppppp....",
            "..ttkkkkggpppppp......",
            "ttpppppppppppp........",
            "ttpppppppp............",
            "ttttppp...............",
        ],
    }
}

pub const FISHING_BOAT: Deck = [
    "ttttggggkkggttttttppp.",
    "ttttggggkkggttttttppp.",
    "ttttggggkkggttttpppp..",
    "ppttttttttttttppppp...",
    "pppppppppppppppp......",
    "......................",
];
pub const FISHING_LIVERY: Livery = Livery {
    paint: Role::figure(94, Red, 'F'),
    trim: Role::figure(180, Yellow, 'F'),
    gleam: Role::figure(255, Grey, 'F'),
    cockpit: INK,
};
pub const WHALE_BODY: Deck = [
    "..pppppptttttttgtttpp.",
    ".ppp.pppptttttttttppp.",
    "ppp....pppppppppppppp.",
    "pp.......ppppppppppp..",
    "p...........ppp.......",
    "...........pp.........",
];

/// The colours of one kind of country.
#[derive(Debug)]
pub struct Country {
    /// From far inland out to deep water, each with the depth at which it ends.
    pub bands: [(f32, Role); 8],
    pub ripple: Role,
    /// Marks on the water, which must not be mistaken for things in it.
    pub guide: Role,
    pub hull_shadow: Role,
    pub tree: Sprite,
    pub foliage: [(char, Role); 4],
    /// The share of the places for a tree that have one.
    pub wooded: f32,
}

const fn bands(xterms: [u8; 8], beach: Ansi) -> [(f32, Role); 8] {
    [
        (-15.0, Role::ground(xterms[0], Green, ':')),
        (-3.5, Role::ground(xterms[1], Green, ':')),
        (-1.0, Role::ground(xterms[2], beach, ':')),
        (0.0, Role::ground(xterms[3], beach, ':')),
        (1.0, Role::ground(xterms[4], Cyan, ' ')),
        (4.5, Role::ground(xterms[5], Blue, ' ')),
        (10.0, Role::ground(xterms[6], Blue, ' ')),
        (f32::MAX, Role::ground(xterms[7], Blue, ' ')),
    ]
}

const fn foliage(light: u8, leaf: u8, dark: u8, shade: u8) -> [(char, Role); 4] {
    [
        ('l', Role::ground(light, BrightGreen, '^')),
        ('m', Role::ground(leaf, BrightGreen, '^')),
        ('d', Role::ground(dark, Black, '^')),
        ('s', Role::ground(shade, Green, ':')),
    ]
}

static PALMS: Country = Country {
    bands: bands([70, 71, 229, 186, 159, 38, 32, 26], Yellow),
    ripple: Role::ground(33, BrightBlue, '-'),
    guide: Role::figure(75, Cyan, '+'),
    hull_shadow: Role::ground(19, Blue, ' '),
    tree: Sprite::new(&[".ll.ll.", "lmmlmml", "m.mdm.m", "...d...", "...d...", "..ddss."]),
    foliage: foliage(34, 22, 94, 64),
    wooded: 0.55,
};
static PINES: Country = Country {
    bands: bands([29, 65, 248, 243, 152, 31, 25, 24], Grey),
    ripple: Role::ground(31, BrightBlue, '-'),
    guide: Role::figure(74, Cyan, '+'),
    hull_shadow: Role::ground(17, Blue, ' '),
    tree: Sprite::new(&["..l..", ".lmd.", ".mmd.", "lmmdd", "mmddd", "..ss."]),
    foliage: foliage(72, 22, 235, 23),
    wooded: 0.85,
};
static MARSH: Country = Country {
    bands: bands([64, 106, 137, 94, 115, 36, 30, 23], Yellow),
    ripple: Role::ground(30, BrightBlue, '-'),
    guide: Role::figure(73, Cyan, '+'),
    hull_shadow: Role::ground(234, Blue, ' '),
    tree: Sprite::new(&[".llm..", "llmmm.", "lmmmds", "mmmdds", ".dddss", "..sss."]),
    foliage: foliage(112, 28, 22, 58),
    wooded: 0.7,
};

pub fn country(scenery: Scenery) -> &'static Country {
    match scenery {
        Scenery::Palms => &PALMS,
        Scenery::Pines => &PINES,
        Scenery::Marsh => &MARSH,
    }
}

/// A picture with its own colours.
pub type Prop = (Sprite, &'static [(char, Role)]);

/// A can and a cone, so that they differ without colour.
pub const fn pylon(color: Color) -> Prop {
    const CAN: Prop = (
        Sprite::new(&[".rrd.", ".www.", ".rrd.", "rrrdd"]),
        &[('r', RED), ('d', Role::figure(124, Red, 'R')), ('w', Role::figure(231, White, 'R'))],
    );
    const CONE: Prop = (
        Sprite::new(&["..g..", "..g..", ".www.", "gggdd"]),
        &[('g', GREEN), ('d', Role::figure(34, Green, 'G')), ('w', Role::figure(231, White, 'G'))],
    );
    match color {
        Color::Red => CAN,
        Color::Green => CONE,
    }
}

const FLAG_COLORS: &[(char, Role)] =
    &[('w', Role::figure(231, White, '$')), ('f', Role::figure(213, BrightMagenta, '$'))];
pub const FLAG: [Prop; 2] = [
    (Sprite::new(&[".wff..", ".wffff", ".wff..", ".w....", "www..."]), FLAG_COLORS),
    (Sprite::new(&[".wfff.", ".wfff.", ".wf.ff", ".w....", "www..."]), FLAG_COLORS),
];
pub const FUEL_CAN: Prop = (
    Sprite::new(&["w.k.", "oooo", "owwo", "oooo"]),
    &[('o', Role::figure(214, Yellow, 'U')), ('w', Role::figure(231, White, 'U')), ('k', SOOT)],
);
pub const FLOAT: Prop = (
    Sprite::new(&[".ow.", "w..o", "o..w", ".wo."]),
    &[('o', Role::figure(202, BrightRed, 'O')), ('w', Role::figure(231, White, 'O'))],
);
pub const PUMP: Prop = (
    Sprite::new(&["rrrr..", "rwwr.k", "rrrrkk", "rrrr..", "bbbbbb"]),
    &[('r', Role::figure(160, Red, 'P')), ('w', WHITE), ('k', SOOT), ('b', BEAM)],
);
pub const HOUSE: Prop = (
    Sprite::new(&["..rrrrr..", ".rrrrrrd.", "rrrrrrrdd", ".wwwwwww.", ".wkwkwkw.", ".wwwkwww."]),
    &[
        ('r', Role::ground(167, Red, '/')),
        ('d', Role::ground(124, Red, '/')),
        ('w', Role::ground(230, Grey, 'H')),
        ('k', Role::ground(238, Black, 'H')),
    ],
);

const DUCK_COLORS: &[(char, Role)] = &[
    ('b', Role::ground(180, Yellow, 'v')),
    ('h', Role::ground(35, Green, 'v')),
    ('y', Role::ground(214, Yellow, 'v')),
];
const GOOSE_COLORS: &[(char, Role)] = &[
    ('b', Role::ground(255, White, 'v')),
    ('h', Role::ground(255, White, 'v')),
    ('y', Role::ground(208, Yellow, 'v')),
];
/// Sitting, and then the two beats of its wings.
const BIRD: [Sprite; 3] = [
    Sprite::new(&["..hy", "bbb."]),
    Sprite::new(&["b...b", ".bhb."]),
    Sprite::new(&[".bhb.", "b...b"]),
];

pub const fn bird(is_goose: bool, pose: usize) -> Prop {
    (BIRD[pose], if is_goose { GOOSE_COLORS } else { DUCK_COLORS })
}

pub const FACE: Role = Role::ground(223, Grey, 'o');
pub const SHIRTS: [Role; 5] = [
    Role::ground(197, Red, 'i'),
    Role::ground(21, Blue, 'i'),
    Role::ground(208, Yellow, 'i'),
    Role::ground(231, Grey, 'i'),
    Role::ground(129, Magenta, 'i'),
];

const fn burst(count: i32, reach: f32, millis: u32, fade: &'static [Role]) -> Burst {
    Burst { count, reach, fall: 0.0, life: Ticks::millis(millis), fade }
}

pub const SPRAY: Burst = burst(10, 5.0, 400, &[FOAM, FROTH]);
pub const SPLASH: Burst = burst(36, 10.0, 900, &[FOAM, FOAM, FROTH]);
pub const SPARKS: Burst = burst(9, 6.0, 350, &[WHITE, SPARK, FLAME]);
pub const GLITTER: Burst = burst(14, 8.0, 500, &[WHITE, SPARK]);
pub const DEBRIS: Burst = burst(44, 16.0, 1200, &[WHITE, SPARK, FLAME, SOOT, SMOKE]);
pub const FIREWORK: Burst = burst(60, 11.0, 1100, &[WHITE]);

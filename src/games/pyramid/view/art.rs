//! The actors' sprites and colours. Side views face right.

use tuicade_engine::draw::{Ansi, Burst, Layer, Role, Sprite};
use tuicade_engine::{Direction, Ticks};

use crate::games::pyramid::rules::enemy::{Enemy, Mind};

pub const OUTLINE: Role = Role::ground(232, Ansi::Black, ' ');
pub const PUPIL: Role = Role::detail(232, Ansi::Black, 'o');

/// In ASCII an eye is an arrowhead when it looks to one side, since a profile is lost in letters.
pub fn looking(role: Role, way: Direction) -> Role {
    match way {
        Direction::Left if role.layer == Layer::Detail => Role { ascii: b'<', ..role },
        Direction::Right if role.layer == Layer::Detail => Role { ascii: b'>', ..role },
        _ => role,
    }
}

/// One thing as it looks from the front, from the side and from behind.
pub struct Views([Sprite; 3]);

impl Views {
    pub fn facing(&self, way: Direction) -> Sprite {
        match way {
            Direction::Down => self.0[0],
            Direction::Left | Direction::Right => self.0[1].facing(way),
            Direction::Up => self.0[2],
        }
    }
}

// Wick, the candle.

pub const WAX: Role = Role::figure(231, Ansi::White, '@');
const FLAME: Role = Role::figure(202, Ansi::BrightRed, '^');
const FLAME_HEART: Role = Role::figure(227, Ansi::BrightYellow, '^');
/// Down Wick's back.
const DRIP: Role = Role::detail(231, Ansi::White, '^');
pub const SILHOUETTE: Role = Role::figure(189, Ansi::Grey, '@');
pub const WICK_LEGEND: &[(char, Role)] = &[
    ('w', WAX),
    ('s', Role::figure(188, Ansi::Grey, '@')),
    ('k', PUPIL),
    ('d', DRIP),
    ('p', Role::figure(211, Ansi::BrightMagenta, '@')),
    ('f', FLAME),
    ('F', FLAME_HEART),
];
/// While nothing can catch the hero.
pub const SAFE_LEGEND: &[(char, Role)] = &[
    ('w', ICE_LIGHT),
    ('s', ICE),
    ('k', PUPIL),
    ('d', DRIP),
    ('p', ICE),
    ('f', FLAME),
    ('F', FLAME_HEART),
];

#[rustfmt::skip]
pub const WICK: Views = Views([
    Sprite::new(&[
        "wwwww",
        "wkwkw",
        "wkwkw",
        "pwwwp",
        "swwws",
    ]),
    Sprite::new(&[
        ".swwww.",
        ".swwkw.",
        ".swwkwp",
        ".swwww.",
        ".sswww.",
    ]),
    Sprite::new(&[
        "wwwww",
        "wsdws",
        "wsdss",
        "ssdss",
        "sssss",
    ]),
]);
#[rustfmt::skip]
pub const WICK_BENDING: Views = Views([
    Sprite::new(&[
        ".wwwww.",
        "wwwwwww",
        "wwkwkww",
    ]),
    Sprite::new(&[
        "..wwww.",
        ".swwwww",
        "sswwwkw",
    ]),
    Sprite::new(&[
        ".wwwww.",
        "swswwss",
        "sssssss",
    ]),
]);
pub const WICK_MELTED: Sprite = Sprite::new(&["..www..", ".wkwkw.", "wwwwwww"]);
pub const FLAMES: [Sprite; 2] =
    [Sprite::new(&["f..", "ff.", "fFf", ".F."]), Sprite::new(&[".f.", ".ff", "fFf", ".F."])];
pub const FEET: Sprite = Sprite::new(&["p.p"]);
pub const SHUFFLE: [Sprite; 2] = [Sprite::new(&["p...p"]), Sprite::new(&[".pp.."])];
pub const ARM: Sprite = Sprite::new(&["www"]);

// Snuffers.

pub const CALM: Role = Role::figure(41, Ansi::BrightGreen, 'M');
const ANGRY: Role = Role::figure(196, Ansi::BrightRed, 'X');
const CURIOUS: Role = Role::figure(201, Ansi::BrightMagenta, 'W');
pub const ICE: Role = Role::figure(81, Ansi::BrightCyan, '*');
const ICE_LIGHT: Role = Role::figure(195, Ansi::White, '*');
/// Down a snuffer's back.
const HANDLE: Role = Role::detail(222, Ansi::BrightYellow, '^');

const fn snuffer_legend(body: Role, dark: u8, ansi: Ansi) -> [(char, Role); 5] {
    let eye = Role::detail(231, Ansi::White, '-');
    [
        ('b', body),
        ('d', Role { xterm: dark, ansi, ..body }),
        ('w', eye),
        ('k', PUPIL),
        ('h', HANDLE),
    ]
}

/// How a snuffer shows what is on its mind.
#[derive(Clone, Copy)]
pub struct Mood {
    pub legend: &'static [(char, Role)],
    /// Over its head.
    pub sign: Option<Sprite>,
}

impl Mood {
    pub const CALM: Self = Self { legend: &snuffer_legend(CALM, 28, Ansi::Green), sign: None };
    const FROZEN: Self = Self { legend: &snuffer_legend(ICE, 32, Ansi::Cyan), sign: None };
    const ANGRY: Self = Self {
        legend: &snuffer_legend(ANGRY, 124, Ansi::Red),
        sign: Some(Sprite::new(&["b", "b", ".", "b"])),
    };
    const CURIOUS: Self = Self {
        legend: &snuffer_legend(CURIOUS, 127, Ansi::Magenta),
        sign: Some(Sprite::new(&["bb.", "..b", ".b.", "...", ".b."])),
    };

    pub fn of(enemy: &Enemy) -> Self {
        match enemy.mind {
            _ if enemy.is_frozen() => Self::FROZEN,
            Mind::Wandering => Self::CALM,
            Mind::Pouncing | Mind::Chasing { .. } => Self::ANGRY,
            Mind::Tracking { .. } | Mind::Searching { .. } => Self::CURIOUS,
        }
    }

    pub fn color(self) -> Role {
        self.legend[0].1
    }

    /// The darker of its two colours.
    pub fn shade(self) -> Role {
        self.legend[1].1
    }

    /// Its colour on the small map, where without colour only the hero is solid.
    pub fn dot(self) -> Role {
        Role { layer: Layer::Detail, ..self.color() }
    }
}

#[rustfmt::skip]
pub const SNUFFER: Views = Views([
    Sprite::new(&[
        "...b...",
        "..bbb..",
        ".bwwwb.",
        ".bwkwb.",
        "bbbbbbb",
        "ddddddd",
    ]),
    Sprite::new(&[
        "bb.....",
        ".bbbb..",
        ".dbbwww",
        ".dbbwkw",
        "dbbbbbb",
        "ddddddd",
    ]),
    Sprite::new(&[
        "...b...",
        "..bhb..",
        ".bdhdb.",
        ".bdhdb.",
        "bbdhdbb",
        "ddddddd",
    ]),
]);
pub const SNUFFER_FEET: Sprite = Sprite::new(&["d...d"]);
#[rustfmt::skip]
pub const ICE_CASE: Sprite = Sprite::new(&[
    "wwb.bbw",
    "wb...bb",
    "b.....b",
    "b.....b",
    ".......",
    ".......",
]);

// Rocks, charms and signs.

const STONE_LIGHT: Role = Role::figure(250, Ansi::Grey, 'O');
const STONE_DARK: Role = Role::figure(244, Ansi::DarkGrey, 'O');
pub const THING_LEGEND: &[(char, Role)] = &[
    ('r', STONE_LIGHT),
    ('R', STONE_DARK),
    ('n', Role::figure(236, Ansi::DarkGrey, 'B')),
    ('w', Role::figure(231, Ansi::White, '*')),
    ('F', FLAME_HEART),
    ('i', ICE_LIGHT),
    ('I', Role::figure(39, Ansi::BrightBlue, '*')),
];
pub const ROCKS: [Sprite; 2] =
    [Sprite::new(&[".rr.", "rrrR", "rRRR"]), Sprite::new(&["rrr.", "rrRR", ".RR."])];
pub const BOMB: Sprite = Sprite::new(&["...F.", "..r..", ".nnn.", "nwnnn", "nnnnn", ".nnn."]);
pub const CRYSTAL: Sprite = Sprite::new(&["..i..", ".iiI.", "iiiII", ".iII.", "..I.."]);
pub const ARROW: Views = Views([
    Sprite::new(&["bbbbb", ".bbb.", "..b.."]),
    Sprite::new(&["bbb..", ".bbbb", "bbb.."]),
    Sprite::new(&["..b..", ".bbb.", "bbbbb"]),
]);

pub const BOMB_DOT: Role = Role::ground(197, Ansi::BrightRed, 'x');
pub const FREEZE_DOT: Role = Role::ground(159, Ansi::BrightCyan, '*');

// The small map.

pub const CHART_PAPER: Role = Role::ground(232, Ansi::Black, ' ');
pub const CHART_FRAME: Role = Role::ground(232, Ansi::Black, '|');
// Two tones take turns, step by step. Without colour, only what is left to do shows.
pub const CHART_DARK: [Role; 2] =
    [Role::ground(25, Ansi::Blue, ':'), Role::ground(24, Ansi::Blue, ':')];
pub const CHART_EMBER: [Role; 2] =
    [Role::ground(173, Ansi::Magenta, '+'), Role::ground(131, Ansi::Magenta, '+')];
pub const CHART_LIT: [Role; 2] =
    [Role::ground(178, Ansi::Yellow, ' '), Role::ground(136, Ansi::Yellow, ' ')];

// Particles.

const SMOKE: Role = Role::figure(245, Ansi::Grey, '.');
const fn spray(count: i32, reach: f32, fall: f32, millis: u32, fade: &'static [Role]) -> Burst {
    Burst { count, reach, fall, life: Ticks::millis(millis), fade }
}
pub const BLAST: Burst = spray(9, 11.0, -4.0, 800, &[WAX, FLAME_HEART, FLAME, ANGRY, SMOKE]);
pub const FLURRY: Burst = spray(4, 6.0, -6.0, 800, &[WAX, ICE_LIGHT, ICE]);
pub const SPLAT: Burst = spray(26, 12.0, 6.0, 600, &[WAX, CALM, CALM, SMOKE]);
pub const SHARDS: Burst = spray(26, 13.0, 8.0, 600, &[WAX, ICE_LIGHT, ICE]);
pub const GRIT: Burst = spray(8, 5.0, 3.0, 350, &[STONE_LIGHT, STONE_DARK]);
pub const LAST_BREATH: Burst = spray(18, 5.0, -16.0, 1500, &[FLAME, WAX, SMOKE, SMOKE]);
pub const FIREWORK: Burst = spray(40, 16.0, 7.0, 900, &[WAX, FLAME_HEART, CURIOUS, FLAME]);

//! The colours of figures, marks and particles.

use tuicade_engine::draw::{Ansi, Burst, Layer, Role, theme};
use tuicade_engine::{Direction, Ticks};

use crate::games::pyramid::rules::enemy::{Breed, Enemy, Mind};

pub type Legend = &'static [(char, Role)];

pub const OUTLINE: Role = theme::SHADOW;
pub const PUPIL: Role = Role::detail(232, Ansi::Black, 'o');

/// In ASCII an eye is an arrowhead when it looks to one side, since a profile is lost in letters.
pub fn looking(role: Role, way: Direction) -> Role {
    match way {
        Direction::Left if role.layer == Layer::Detail => Role { ascii: b'<', ..role },
        Direction::Right if role.layer == Layer::Detail => Role { ascii: b'>', ..role },
        _ => role,
    }
}

// Wick, the candle.

pub const WAX: Role = Role::figure(231, Ansi::White, '@');
const FLAME: Role = Role::figure(202, Ansi::BrightRed, '^');
const FLAME_HEART: Role = Role::figure(227, Ansi::BrightYellow, '^');
pub const SILHOUETTE: Role = Role::figure(189, Ansi::Grey, '@');

const fn wick_legend(wax: Role, shade: Role, blush: Role) -> [(char, Role); 7] {
    let drip = Role::detail(231, Ansi::White, '^');
    [
        ('w', wax),
        ('s', shade),
        ('p', blush),
        ('k', PUPIL),
        ('d', drip),
        ('f', FLAME),
        ('F', FLAME_HEART),
    ]
}

pub const WICK: Legend = &wick_legend(
    WAX,
    Role::figure(253, Ansi::Grey, '@'),
    Role::figure(211, Ansi::BrightMagenta, '@'),
);
/// While nothing can catch the hero.
pub const WICK_SAFE: Legend = &wick_legend(ICE_LIGHT, ICE, ICE);

// Enemies.

const CALM: Role = Role::figure(41, Ansi::BrightGreen, 'M');
const ANGRY: Role = Role::figure(196, Ansi::BrightRed, 'X');
const CURIOUS: Role = Role::figure(201, Ansi::BrightMagenta, 'W');
pub const ICE: Role = Role::figure(81, Ansi::BrightCyan, '*');
const ICE_LIGHT: Role = Role::figure(195, Ansi::White, '*');

const fn enemy_legend(body: Role, dark: u8, ansi: Ansi) -> [(char, Role); 5] {
    let (eye, handle) =
        (Role::detail(231, Ansi::White, '-'), Role::detail(222, Ansi::BrightYellow, '^'));
    [
        ('b', body),
        ('d', Role { ansi, ..body.shaded(dark) }),
        ('w', eye),
        ('k', PUPIL),
        ('h', handle),
    ]
}

/// The colours in which an enemy shows what is on its mind.
#[derive(Clone, Copy)]
pub struct Mood(pub Legend);

impl Mood {
    pub const CALM: Self = Self(&enemy_legend(CALM, 28, Ansi::Green));
    const FROZEN: Self = Self(&enemy_legend(ICE, 32, Ansi::Cyan));
    const ANGRY: Self = Self(&enemy_legend(ANGRY, 124, Ansi::Red));
    const CURIOUS: Self = Self(&enemy_legend(CURIOUS, 127, Ansi::Magenta));

    pub fn of(enemy: &Enemy) -> Self {
        match (enemy.mind, enemy.breed) {
            _ if enemy.is_frozen() => Self::FROZEN,
            (Mind::Pouncing | Mind::Chasing { .. }, _) => Self::ANGRY,
            (Mind::Wandering, Breed::Snuffer) => Self::CALM,
            _ => Self::CURIOUS,
        }
    }

    pub fn color(self) -> Role {
        self.0[0].1
    }

    /// The darker of its two colours.
    pub fn shade(self) -> Role {
        self.0[1].1
    }
}

// Rocks, charms, the moth and the weather.

const STONE_LIGHT: Role = Role::figure(251, Ansi::Grey, '8');
const STONE_DARK: Role = Role::figure(245, Ansi::DarkGrey, '8');
pub const MOTH: Role = Role::figure(218, Ansi::BrightMagenta, '%');
pub const WIND: Role = Role::figure(231, Ansi::White, '~');
const WATER: Role = Role::figure(39, Ansi::BrightBlue, '*');
pub const THINGS: Legend = &[
    ('r', STONE_LIGHT),
    ('R', STONE_DARK),
    ('n', Role::figure(161, Ansi::Red, 'B')),
    ('w', Role::figure(231, Ansi::White, '*')),
    ('F', FLAME_HEART),
    ('i', ICE_LIGHT),
    ('I', WATER),
    ('m', MOTH),
    ('M', Role::figure(96, Ansi::Magenta, '%')),
];

// Marks that lie on the blocks.

pub const BOMB_DOT: Legend = &[('b', Role::ground(197, Ansi::BrightRed, 'x'))];
pub const FREEZE_DOT: Legend = &[('b', Role::ground(159, Ansi::BrightCyan, '*'))];
pub const POINTER: Legend = &[('b', WAX)];
/// Shows through a wall, where a block behind it is still to be lit.
pub const HIDDEN_BLOCK: Role = Role::ground(189, Ansi::White, '?');

/// An arrow on a block. It is a row of letters where a solid shape would look like a figure.
pub fn arrow(way: Direction) -> Legend {
    const fn legend(letter: char) -> [(char, Role); 1] {
        [('b', Role::detail(224, Ansi::White, letter))]
    }
    static ARROWS: [[(char, Role); 1]; 4] = [legend('^'), legend('>'), legend('v'), legend('<')];
    &ARROWS[way.index()]
}

// Particles.

const SMOKE: Role = Role::figure(245, Ansi::Grey, '.');
const fn spray(count: i32, reach: f32, fall: f32, millis: u32, fade: &'static [Role]) -> Burst {
    Burst { count, reach, fall, life: Ticks::millis(millis), fade }
}
pub const SPARKS: Burst = spray(6, 8.0, -5.0, 300, &[WAX, FLAME_HEART, FLAME_HEART]);
pub const BLAST: Burst = spray(7, 11.0, -4.0, 800, &[WAX, FLAME_HEART, FLAME, ANGRY, SMOKE]);
pub const FLURRY: Burst = spray(4, 6.0, -6.0, 800, &[WAX, ICE_LIGHT, ICE]);
pub const SPLAT: Burst = spray(26, 12.0, 6.0, 600, &[WAX, CALM, CALM, SMOKE]);
pub const SHARDS: Burst = spray(26, 13.0, 8.0, 600, &[WAX, ICE_LIGHT, ICE]);
pub const SPLASH: Burst = spray(14, 6.0, 1.0, 250, &[ICE_LIGHT, WATER]);
pub const GRIT: Burst = spray(8, 5.0, 3.0, 350, &[STONE_LIGHT, STONE_DARK]);
pub const LAST_BREATH: Burst = spray(18, 5.0, -16.0, 1500, &[FLAME, WAX, SMOKE, SMOKE]);
pub const FIREWORK: Burst = spray(40, 16.0, 7.0, 900, &[WAX, FLAME_HEART, CURIOUS, FLAME]);

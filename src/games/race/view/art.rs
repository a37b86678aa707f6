//! The race's colours and pictures.

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::draw::Ansi::{
    Black, Blue, BrightBlue, BrightGreen, BrightMagenta, BrightRed, BrightYellow, DarkGrey, Green,
    Grey, Magenta, Red, White, Yellow,
};
use tuicade_engine::draw::{Ansi, Burst, Canvas, Role, Sprite, pixel_at};

use crate::games::race::map::{Feature, PylonColor};

/// The speed from which wind is worth showing, in pixels a second.
pub const STIFF_WIND: f32 = 2.0;

pub const FOAM: Role = Role::ground(231, White, '~');
pub const FROTH: Role = Role::ground(153, BrightBlue, '.');
pub const WHITE: Role = Role::figure(231, White, 'o');
pub const INK: Role = Role::detail(234, Black, 'o');
/// The viewer's own cockpit, which tells their boat from the rest when there is no colour.
pub const OWN_INK: Role = Role::detail(234, Black, '@');
/// Ink that gives way to a hull's outline where one cell can't show both.
pub const FAINT_INK: Role = Role::ground(234, Black, ' ');
pub const AWNING: [Role; 2] = [Role::ground(203, Red, '='), Role::ground(231, Grey, '=')];
pub const BENCH: Role = Role::ground(239, Black, ' ');
pub const SOOT: Role = Role::figure(236, Black, '#');
pub const SMOKE: Role = Role::ground(245, Grey, '%');
pub const FLAME: Role = Role::figure(202, BrightRed, '*');
pub const SPARK: Role = Role::figure(227, BrightYellow, '*');
pub const PLANK: Role = Role::ground(137, Yellow, '=');
pub const BEAM: Role = Role::ground(94, Red, '=');
pub const CHECK_LIGHT: Role = Role::ground(255, Grey, 'X');
pub const CHECK_DARK: Role = Role::ground(234, Black, ' ');
pub const PIT: Role = Role::figure(220, BrightYellow, 'P');
pub const PIT_STRIPE: Role = Role::figure(214, Yellow, 'P');
/// The colour of the arrows that lead to a pit, paler than any boat.
pub const PIT_GUIDE: (u8, Ansi) = (229, Yellow);
pub const PIT_LETTERS: Role = Role::ground(222, Yellow, 'p');
/// A ramp, from its foot to its lip.
pub const RAMP_STEPS: [Role; 4] = [
    Role::figure(240, DarkGrey, '/'),
    Role::figure(243, DarkGrey, '/'),
    Role::figure(246, Grey, '/'),
    Role::figure(196, BrightRed, '|'),
];
pub const RAMP_STRIPE: Role = Role::detail(226, BrightYellow, '>');
pub const ICE_GLINT: Role = Role::ground(153, Grey, '/');
pub const CREST: Role = Role::figure(231, White, ')');
pub const BOOST: Role = Role::figure(226, BrightYellow, '>');
pub const PENNANT: Role = Role::figure(213, BrightMagenta, '$');
pub const GHOST: Role = Role::ground(110, Grey, ':');
pub const WHALE: Role = Role::figure(60, DarkGrey, 'W');
pub const WHALE_BACK: Role = Role::figure(103, Grey, 'W');
const RED: Role = Role::figure(196, BrightRed, 'R');
const GREEN: Role = Role::figure(46, BrightGreen, 'G');

pub const fn pylon_role(color: PylonColor) -> Role {
    match color {
        PylonColor::Red => RED,
        PylonColor::Green => GREEN,
    }
}

/// A picture with its own colours.
#[derive(Clone, Copy)]
pub struct Prop(Sprite, &'static [(char, Role)]);

impl Prop {
    pub fn draw(self, middle: Vec2, canvas: &mut Canvas) {
        canvas.sprite_around(pixel_at(middle), self.0, self.1);
    }
}

/// A can and a cone, so that they differ without colour.
pub const fn pylon(color: PylonColor) -> Prop {
    const CAN: Prop = Prop(
        Sprite::new(&[".rrd.", ".rrd.", ".www.", ".rrd.", "rrrdd", "....."]),
        &[('r', RED), ('d', Role::figure(124, Red, 'R')), ('w', Role::figure(231, White, 'R'))],
    );
    const CONE: Prop = Prop(
        Sprite::new(&["..g..", ".ggd.", ".www.", "ggggd", "gggdd", "....."]),
        &[('g', GREEN), ('d', Role::figure(34, Green, 'G')), ('w', Role::figure(231, White, 'G'))],
    );
    match color {
        PylonColor::Red => CAN,
        PylonColor::Green => CONE,
    }
}

/// The arrows that show the way: to the right, and down to the right.
#[rustfmt::skip]
pub const GUIDE: Sprite = Sprite::new(&[
    "......#...",
    "......##..",
    "#########.",
    "##########",
    "#########.",
    "......##..",
    "......#...",
]);
#[rustfmt::skip]
pub const SLANTING_GUIDE: Sprite = Sprite::new(&[
    ".#......",
    "###.....",
    ".###...#",
    "..###.##",
    "...#####",
    "....####",
    "...#####",
    "..######",
]);

const FLAG_COLORS: &[(char, Role)] = &[('w', Role::figure(231, White, '$')), ('f', PENNANT)];
pub const FLAG: [Prop; 2] = [
    Prop(Sprite::new(&[".wff..", ".wffff", ".wff..", ".w....", "www..."]), FLAG_COLORS),
    Prop(Sprite::new(&[".wfff.", ".wfff.", ".wf.ff", ".w....", "www..."]), FLAG_COLORS),
];
pub const FUEL_CAN: Prop = Prop(
    Sprite::new(&["ooo.c", "o.ooo", "ooooo", "owwwo", "ooooo", "ooooo"]),
    &[('o', Role::figure(214, Yellow, 'U')), ('w', Role::detail(88, Red, '=')), ('c', WHITE)],
);
pub const FLOAT: Prop = Prop(
    Sprite::new(&[".ow.", "w..o", "o..w", ".wo."]),
    &[('o', Role::figure(202, BrightRed, 'O')), ('w', Role::figure(231, White, 'O'))],
);
pub const PUMP: Prop = Prop(
    Sprite::new(&["rrrr..", "rwwr.k", "rrrrkk", "rrrr..", "bbbbbb"]),
    &[('r', Role::figure(160, Red, 'P')), ('w', WHITE), ('k', SOOT), ('b', BEAM)],
);
pub const HOUSE: Prop = Prop(
    Sprite::new(&["..rrrrr..", ".rrrrrrd.", "rrrrrrrdd", ".wwwwwww.", ".wkwkwkw.", ".wwwkwww."]),
    &[
        ('r', Role::ground(167, Red, '/')),
        ('d', Role::ground(124, Red, '/')),
        ('w', Role::ground(230, Grey, 'H')),
        ('k', Role::ground(238, Black, 'H')),
    ],
);

const DUCK_COLORS: &[(char, Role)] = &[
    ('b', Role::figure(180, Yellow, 'b')),
    ('h', Role::figure(35, Green, 'b')),
    ('y', Role::figure(214, Yellow, 'b')),
];
const GOOSE_COLORS: &[(char, Role)] = &[
    ('b', Role::figure(255, White, 'b')),
    ('h', Role::figure(255, White, 'b')),
    ('y', Role::figure(208, Yellow, 'b')),
];
pub const BIRD_SITTING: Sprite = Sprite::new(&["..hy", "bbb."]);
pub const BIRD_FLYING: [Sprite; 2] =
    [Sprite::new(&["b...b", ".bhb."]), Sprite::new(&[".bhb.", "b...b"])];

pub const fn bird(kind: Feature, pose: Sprite) -> Prop {
    Prop(pose, if matches!(kind, Feature::Geese) { GOOSE_COLORS } else { DUCK_COLORS })
}

pub const FACE: Role = Role::ground(223, Grey, 'o');
pub const SHIRTS: [Role; 5] = [
    Role::ground(197, Red, 'i'),
    Role::ground(27, Blue, 'i'),
    Role::ground(208, Yellow, 'i'),
    Role::ground(231, Grey, 'i'),
    Role::ground(129, Magenta, 'i'),
];

const fn burst(count: i32, reach: f32, millis: u32, fade: &'static [Role]) -> Burst {
    Burst { count, reach, fall: 0.0, life: Ticks::millis(millis), fade }
}

pub const SPRAY: Burst = burst(7, 5.0, 350, &[FOAM, FROTH]);
pub const SPLASH: Burst = burst(30, 10.0, 800, &[FOAM, FOAM, FROTH]);
pub const SPARKS: Burst = burst(9, 6.0, 350, &[WHITE, SPARK, FLAME]);
pub const GLITTER: Burst = burst(14, 8.0, 500, &[WHITE, SPARK]);
pub const DEBRIS: Burst = burst(44, 16.0, 1200, &[WHITE, SPARK, FLAME, SOOT, SMOKE]);
pub const FEATHERS: Burst = burst(22, 9.0, 900, &[WHITE, WHITE, SMOKE]);
pub const LANDING: Burst = burst(16, 8.0, 450, &[FOAM, FROTH]);

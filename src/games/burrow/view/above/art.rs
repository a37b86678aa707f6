//! The animals and the things that they find, from above.

use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Burst, Role, Sprite, theme};

use crate::games::burrow::view::inks::{ALARM, CHEESE, FLAME, PINK, PORTAL, SPARK, SWIRL};

pub const ECHO: Role = Role::figure(231, Ansi::White, '~');
pub const OUTLINE: Role = Role::ground(234, Ansi::Black, ' ');
const FUR: Role = Role::figure(231, Ansi::White, 'M');
const SMOKE: Role = Role::ground(244, Ansi::Grey, '*');

pub const MOUSE_INK: &[(char, Role)] = &[
    ('w', FUR),
    ('s', Role::figure(252, Ansi::White, 'M')),
    ('p', PINK),
    ('n', Role::figure(205, Ansi::BrightMagenta, 'M')),
    ('e', Role::detail(232, Ansi::Black, 'o')),
];

/// Two pictures of its scurry across the screen, where it is seen from the side.
pub const MOUSE_ACROSS: [Sprite; 2] = [
    Sprite::new(&[
        ".....ppp.....",
        ".....pnp.....",
        "p..sspppww...",
        "p.swwwwwwew..",
        ".pswwwwwwwwn.",
        "...sswwsww...",
        "...p...p.....",
    ]),
    Sprite::new(&[
        ".....ppp.....",
        ".....pnp.....",
        "...sspppww...",
        "p.swwwwwwew..",
        ".pswwwwwwwwn.",
        "...sswwsww...",
        ".....p...p...",
    ]),
];

/// The same up or down the screen, where it is seen from above.
pub const MOUSE_ALONG: [Sprite; 2] = [
    Sprite::new(&[
        "......pp.....",
        "......pnw....",
        "p..sswwwew...",
        ".ppswwwwwwwn.",
        "...sswwwew...",
        "......pnw....",
        "......pp.....",
    ]),
    Sprite::new(&[
        "......pp.....",
        "......pnw....",
        "...sswwwew...",
        ".ppswwwwwwwn.",
        "p..sswwwew...",
        "......pnw....",
        "......pp.....",
    ]),
];

pub const HUNTER_INK: &[(char, Role)] = &[
    ('g', Role::figure(60, Ansi::Grey, 'B')),
    ('G', Role::figure(103, Ansi::Grey, 'B')),
    ('h', Role::figure(146, Ansi::Grey, 'B')),
    ('w', Role::figure(231, Ansi::White, 'B')),
    ('k', Role::detail(232, Ansi::DarkGrey, 'B')),
    ('c', Role::figure(223, Ansi::BrightYellow, 'B')),
    ('n', Role::figure(168, Ansi::BrightRed, 'B')),
    ('e', Role::detail(196, Ansi::BrightRed, 'O')),
];

/// A badger, in two pictures of its trundle.
pub const HUNTER: [Sprite; 2] = [
    Sprite::new(&[
        "..cc......gccc...",
        "...gGGGgg.gw.....",
        "..gGGhGGGwwwww...",
        ".gGGhhhGGkkkekw..",
        "hhGhhhhhGwwwwwwwn",
        ".gGGhhhGGkkkekw..",
        "..gGGhGGGwwwww...",
        "...gGGGgg.gw.....",
        "....cc..gccc.....",
    ]),
    Sprite::new(&[
        "....cc..gccc.....",
        "...gGGGgg.gw.....",
        "..gGGhGGGwwwww...",
        ".gGGhhhGGkkkekw..",
        "hhGhhhhhGwwwwwwwn",
        ".gGGhhhGGkkkekw..",
        "..gGGhGGGwwwww...",
        "...gGGGgg.gw.....",
        "..cc......gccc...",
    ]),
];

pub const STAR: Sprite = Sprite::new(&[".s.", "sss", ".s."]);

pub const EYES: Sprite = Sprite::new(&[
    "..wwwww..",
    ".wkkkkkw.",
    "wkeekeekw",
    "wkeekeekw",
    "wkkkkkkkw",
    ".wkkkkkw.",
    "..wwwww..",
]);

pub const WEDGE_INK: &[(char, Role)] = &[
    ('t', Role::figure(229, Ansi::BrightYellow, 'C')),
    ('y', Role::figure(220, Ansi::BrightYellow, 'C')),
    ('o', Role::detail(172, Ansi::Yellow, 'c')),
];

#[rustfmt::skip]
pub const WEDGE: Sprite = Sprite::new(&[
    ".....tt.",
    "...ttttt",
    ".ttttttt",
    "yyyoyyyy",
    "yoyyyyoy",
    "yyyyoyyy",
]);

/// An iron ball with a brass cap and a long fuse.
#[rustfmt::skip]
pub const LOOSE_BOMB: Sprite = Sprite::new(&[
    "....ff.",
    "...f..f",
    "..ccc..",
    ".rbbbr.",
    "rbhbbbr",
    "rbbbbbr",
    "rbbbbbr",
    ".rbbbr.",
    "..rrr..",
]);

pub const LOOSE_INK: &[(char, Role)] = &[
    ('b', Role::detail(232, Ansi::DarkGrey, 'b')),
    ('r', Role::figure(247, Ansi::Grey, 'b')),
    ('h', Role::detail(231, Ansi::White, 'b')),
    ('c', Role::figure(178, Ansi::Grey, 'b')),
    ('f', Role::figure(230, Ansi::White, 'b')),
];

/// Red and marked, so that the two differ without colour.
#[rustfmt::skip]
pub const ARMED_BOMB: Sprite = Sprite::new(&[
    ".....s.",
    "...ffss",
    "..bbbs.",
    ".bbhbb.",
    "bbbhbbb",
    "bbbhbbb",
    "bbbbbbb",
    ".bbhbb.",
    "..bbb..",
]);

/// The two beats of an armed bomb's blink.
pub const ARMED_INK: [&[(char, Role)]; 2] = [
    &[('b', ALARM), ('h', WARNING), ('f', FLAME), ('s', SPARK)],
    &[('b', Role::figure(124, Ansi::Red, '!')), ('h', WARNING), ('f', SPARK)],
];
const WARNING: Role = Role::detail(231, Ansi::White, '!');

pub const SPOIL: Burst = Burst {
    count: 6,
    reach: 8.0,
    fall: 2.0,
    life: Ticks::millis(400),
    fade: &[Role::ground(230, Ansi::White, '*'), Role::ground(180, Ansi::BrightYellow, '*')],
};

pub const CRUMBS: Burst =
    Burst { count: 6, reach: 8.0, fall: 3.0, life: Ticks::millis(500), fade: &[SPARK, CHEESE] };

pub const SPARKS: Burst = Burst {
    count: 5,
    reach: 5.0,
    fall: 0.0,
    life: Ticks::millis(300),
    fade: &[theme::TEXT, SPARK],
};

pub const DEBRIS: Burst = Burst {
    count: 70,
    reach: 24.0,
    fall: 4.0,
    life: Ticks::millis(1100),
    fade: &[SPARK, FLAME, ALARM, SMOKE],
};

pub const GLITTER: Burst = Burst {
    count: 60,
    reach: 26.0,
    fall: 0.0,
    life: Ticks::millis(1600),
    fade: &[theme::TEXT, PORTAL, SWIRL[3], SWIRL[1]],
};

pub const SCUFFLE: Burst = Burst {
    count: 30,
    reach: 16.0,
    fall: 3.0,
    life: Ticks::millis(1200),
    fade: &[FUR, PINK, SMOKE],
};

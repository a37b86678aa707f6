//! The colours and sprites of Paddles. Pairs are for the left side and the right.

use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Burst, Role, Sprite};

pub const ACCENT: Role = Role::figure(85, Ansi::BrightGreen, '#');

pub const PLANK: Role = Role::ground(236, Ansi::Black, ' ');
pub const DARK_PLANK: Role = Role::ground(235, Ansi::Black, ' ');
pub const FLOOR_SHADOW: Role = Role::ground(233, Ansi::Black, ' ');

pub const TABLE_TOP: Role = Role::ground(25, Ansi::Blue, ' ');
pub const TABLE_SHEEN: Role = Role::ground(26, Ansi::Blue, ' ');
pub const TABLE_SHADOW: Role = Role::ground(24, Ansi::Blue, ' ');
pub const TABLE_EDGE: Role = Role::ground(24, Ansi::Black, ' ');
pub const SIDE_LINE: Role = Role::ground(253, Ansi::Grey, '=');
pub const END_LINE: Role = Role::ground(110, Ansi::BrightBlue, ':');
pub const CENTRE_LINE: Role = Role::ground(68, Ansi::BrightBlue, ' ');
pub const NUMERAL: Role = Role::ground(68, Ansi::Black, '.');
pub const NET: [Role; 2] = [Role::ground(250, Ansi::Grey, '|'), Role::ground(244, Ansi::Grey, '|')];
pub const NET_POST: Role = Role::ground(137, Ansi::Yellow, '+');

pub const FOG: [Role; 2] = [Role::ground(103, Ansi::Cyan, '~'), Role::ground(146, Ansi::Grey, '~')];

pub const RUBBER: [Role; 2] =
    [Role::figure(203, Ansi::BrightRed, '#'), Role::figure(220, Ansi::BrightYellow, '#')];
pub const BLADE: [Role; 2] =
    [Role::figure(160, Ansi::Red, '#'), Role::figure(172, Ansi::Yellow, '#')];
pub const FLASH: Role = Role::figure(230, Ansi::White, '#');
/// The players are scenery, so that without colour only their paddles are solid.
pub const SHIRT: [Role; 2] =
    [Role::ground(124, Ansi::Red, '%'), Role::ground(136, Ansi::Yellow, '%')];
pub const HAIR: [Role; 2] =
    [Role::ground(94, Ansi::Yellow, '@'), Role::ground(130, Ansi::Red, '@')];
pub const SKIN: Role = Role::ground(216, Ansi::Grey, '-');

pub const BALL: Role = Role::figure(231, Ansi::White, 'O');
pub const LOST_BALL: Role = Role::figure(196, Ansi::BrightRed, 'X');
pub const TRAIL: [Role; 2] =
    [Role::ground(111, Ansi::Cyan, 'o'), Role::ground(69, Ansi::Cyan, '.')];
/// For a rally long enough to wear the paddles.
pub const HOT_TRAIL: [Role; 2] =
    [Role::ground(227, Ansi::Yellow, '*'), Role::ground(208, Ansi::Red, '*')];
pub const SPARKS: Burst =
    Burst { count: 6, reach: 6.0, fall: 0.0, life: Ticks::millis(220), fade: &TRAIL };
pub const CONFETTI: [Burst; 2] =
    [confetti(&[FLASH, RUBBER[0], BLADE[0]]), confetti(&[FLASH, RUBBER[1], BLADE[1]])];

const fn confetti(fade: &'static [Role]) -> Burst {
    Burst { count: 18, reach: 16.0, fall: 8.0, life: Ticks::secs(1), fade }
}

pub const STAND: Role = Role::ground(234, Ansi::Black, ' ');
pub const BARRIER: [Role; 2] =
    [Role::ground(52, Ansi::Black, ' '), Role::ground(58, Ansi::Black, ' ')];
pub const BUNTING: [Role; 3] = [
    Role::ground(131, Ansi::Red, ' '),
    Role::ground(67, Ansi::Blue, ' '),
    Role::ground(179, Ansi::Yellow, ' '),
];
pub const RIBBON: Sprite = Sprite::new(&["pp"]);
pub const PENNANT: Sprite = Sprite::new(&["ppp", ".p."]);
pub const DASH: Role = Role::ground(244, Ansi::Grey, '-');
pub const BOARD: Role = Role::ground(232, Ansi::Black, ' ');
pub const BOARD_FRAME: Role = Role::ground(240, Ansi::Black, ' ');

/// A fan who looks left, and one who looks right. `h` and square brackets are hair, round brackets
/// and `'` are skin, and the rest is shirt.
pub const SEATED: [Sprite; 2] = [
    Sprite::new(&[".hh.", ".(].", r"/ss\", r"/ss\"]),
    Sprite::new(&[".hh.", ".[).", r"/ss\", r"/ss\"]),
];
pub const CHEERING: Sprite = Sprite::new(&["'hh'", "<()>", ".ss.", ".ss."]);

/// Dull, so that the ball is the brightest thing in sight.
pub const FANS_HAIR: [u8; 4] = [94, 240, 130, 246];
pub const FANS_SKIN: [u8; 3] = [180, 174, 137];
pub const FANS_SHIRTS: [[(u8, Ansi); 4]; 2] = [
    [(88, Ansi::Red), (131, Ansi::Red), (60, Ansi::Magenta), (24, Ansi::Blue)],
    [(136, Ansi::Yellow), (100, Ansi::Green), (66, Ansi::Cyan), (60, Ansi::Magenta)],
];

//! The colours that both views, the radar and the gauges share.

use tuicade_engine::draw::{Ansi, Role, theme};

use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::earth::STRATA;
use crate::games::burrow::rules::guide::Objective;

pub const PINK: Role = Role::figure(218, Ansi::BrightMagenta, 'M');
pub const CHEESE: Role = Role::figure(226, Ansi::BrightYellow, 'C');
pub const PORTAL: Role = Role::figure(51, Ansi::BrightCyan, '0');
pub const ALARM: Role = Role::figure(196, Ansi::BrightRed, '!');
pub const SPARK: Role = Role::figure(229, Ansi::BrightYellow, '*');
pub const FLAME: Role = Role::figure(208, Ansi::BrightRed, '*');
pub const STEEL: Role = Role::figure(252, Ansi::White, 'b');

/// From the portal's rim inward, and round again as it turns.
pub const SWIRL: [Role; 4] = [
    PORTAL,
    Role::figure(33, Ansi::BrightBlue, '0'),
    Role::detail(57, Ansi::Magenta, '@'),
    Role::figure(213, Ansi::BrightMagenta, '0'),
];

/// The colours that a blast's fireball goes through.
pub const FIREBALL: [Role; 4] = [theme::TEXT, SPARK, FLAME, ALARM];

/// Each stratum's name and colour, from the top down.
pub const STRATUM_NAMES: [(&str, Role); STRATA as usize] = [
    ("LOAM", Role::figure(179, Ansi::Green, '#')),
    ("CLAY", Role::figure(209, Ansi::BrightRed, '#')),
    ("SLATE", Role::figure(74, Ansi::BrightBlue, '#')),
];

/// An animal's name and colour.
pub const fn badge(kind: Kind) -> (&'static str, Role) {
    match kind {
        Kind::Mouse => ("MOUSE", PINK),
        Kind::Hunter => ("HUNTER", theme::COOL),
    }
}

/// The name and colour of what a route leads to.
pub const fn objective(objective: Objective) -> (&'static str, Role) {
    match objective {
        Objective::Cheese => ("CHEESE", CHEESE),
        Objective::Portal => ("PORTAL", PORTAL),
        Objective::Mouse => badge(Kind::Mouse),
    }
}

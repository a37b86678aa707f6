//! The colours of menus, the HUD and text, shared so that all games look like one product.

use super::{Ansi, Role};

pub const NIGHT: Role = Role::ground(233, Ansi::Black, ' ');
pub const PANEL: Role = Role::ground(235, Ansi::Black, ' ');
pub const SHADOW: Role = Role::ground(232, Ansi::Black, ' ');
pub const EDGE: Role = Role::ground(240, Ansi::DarkGrey, '.');

pub const TEXT: Role = Role::figure(231, Ansi::White, '#');
pub const QUIET: Role = Role::figure(247, Ansi::Grey, '+');
pub const ACCENT: Role = Role::figure(220, Ansi::BrightYellow, '#');
pub const COOL: Role = Role::figure(81, Ansi::BrightCyan, '#');
pub const GOOD: Role = Role::figure(83, Ansi::BrightGreen, '#');
pub const DANGER: Role = Role::figure(203, Ansi::BrightRed, '#');

//! The colours of menus, the HUD and text, shared so that all games look like one product.

use super::{Ansi, Role};

/// Behind the HUD, and wherever nothing is drawn.
pub const NIGHT: Role = Role::ground(233, Ansi::Black, ' ');
/// Behind menus and dialogs.
pub const PANEL: Role = Role::ground(235, Ansi::Black, ' ');
/// Outlines, and text on a bright background.
pub const SHADOW: Role = Role::ground(232, Ansi::Black, ' ');
/// Borders, and the unlit part of a gauge.
pub const EDGE: Role = Role::ground(240, Ansi::DarkGrey, '.');

/// Ordinary text.
pub const TEXT: Role = Role::figure(231, Ansi::White, '#');
/// Labels and hints.
pub const QUIET: Role = Role::figure(247, Ansi::Grey, '+');
/// What is selected, or the player's own.
pub const ACCENT: Role = Role::figure(220, Ansi::BrightYellow, '#');
/// Headings.
pub const COOL: Role = Role::figure(81, Ansi::BrightCyan, '#');
/// Good news.
pub const GOOD: Role = Role::figure(83, Ansi::BrightGreen, '#');
/// Warnings and losses.
pub const DANGER: Role = Role::figure(203, Ansi::BrightRed, '#');

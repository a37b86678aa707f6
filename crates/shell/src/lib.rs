//! Turns a list of games into an arcade: menus, scores, replays, `render` and an SSH server.
//!
//! A program is one call to [`run`]. [`Headless`] is the same arcade for tests and bots.

#![warn(missing_docs)]
// Only the full build can tell what is really unused.
#![cfg_attr(not(all(feature = "audio", feature = "serve")), allow(dead_code))]

mod app;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "hosts do the I/O")]
mod hosts;
mod session;

pub use app::Key;
pub use hosts::{Builder, Ending, Error, GameList, Headless, Simulation, Status, run};

//! A terminal arcade, and a way to test what it shows.
//!
//! [`Headless`] is the whole arcade with your code in place of the terminal and the clock. Start a
//! match or the menu, press keys, advance ticks, and look at the frame:
//!
//! ```
//! use tuicade::{Ending, Headless, Key};
//!
//! let mut arcade = Headless::game("paddles").seed(7).option("difficulty", "easy").start()?;
//! arcade.advance_until("serve")?;
//! arcade.press(Key::Up);
//! arcade.advance(30);
//! assert_eq!(arcade.status().unwrap().outcome, Ending::Unfinished);
//! assert_eq!(arcade.buffer().area.width, 80);
//!
//! arcade.press(Key::Char('p'));
//! assert!(arcade.text().contains("Paused"));
//! # Ok::<(), tuicade::Error>(())
//! ```
//!
//! A [snapshot](Headless::snapshot) is a string that keeps every glyph and colour, and is the same
//! on every machine. Hand it to `insta::assert_snapshot!`, or compare two yourself:
//!
//! ```
//! let after_five_seconds = |seed| -> Result<String, tuicade::Error> {
//!     let mut arcade = tuicade::Headless::game("paddles").seed(seed).autopilot().start()?;
//!     arcade.advance(5 * 60);
//!     Ok(arcade.snapshot())
//! };
//! assert_eq!(after_five_seconds(1)?, after_five_seconds(1)?);
//! assert_ne!(after_five_seconds(1)?, after_five_seconds(2)?);
//! # Ok::<(), tuicade::Error>(())
//! ```
//!
//! A bot plays a [`Simulation`], which has the rules alone and can be cloned to try moves.
//!
//! With `default-features = false`, the crate is built without sound and the SSH server.

#![warn(missing_docs)]

mod games;

pub use games::GAMES;
pub use glam::{IVec2, Vec2};
pub use tuicade_engine::draw::{ColorMode, GlyphMode, Zoom};
pub use tuicade_engine::{Button, Direction, Event, Input, Seat, Ticks};
pub use tuicade_shell::{Ending, Error, Key, Simulation, Status};

/// What a bot sees in Burrow.
pub mod burrow {
    pub use crate::games::burrow::observation::*;
}

/// What a bot sees in the race.
pub mod race {
    pub use crate::games::race::observation::*;
}

/// What a bot sees in Tube.
pub mod tube {
    pub use crate::games::tube::observation::*;
}

/// What a bot sees in Pyramid.
pub mod pyramid {
    pub use crate::games::pyramid::observation::*;
}

/// What a bot sees in Paddles.
pub mod paddles {
    pub use crate::games::paddles::observation::*;
}

/// The command-line name of every game, in the menu's order.
pub fn games() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|entry| entry.info.name)
}

/// Names [`GAMES`] as a type, for [`Headless`].
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn;

impl tuicade_shell::GameList for BuiltIn {
    const GAMES: tuicade_engine::Games = GAMES;
}

/// The arcade of the built-in games, driven by your code in place of a terminal and a clock.
pub type Headless = tuicade_shell::Headless<BuiltIn>;

/// The options of a [`Headless`] arcade that is about to start.
pub type Builder = tuicade_shell::Builder<BuiltIn>;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct ManualOnBots;

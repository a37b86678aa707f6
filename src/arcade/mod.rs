//! The arcade: screens, key bindings, pause, scores and recording, written once for all games.

pub mod booking;
pub mod keys;

pub use keys::{Key, Signal, Stroke};

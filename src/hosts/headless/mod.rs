//! The arcade with no terminal, clock, sound or files: for `render`, tests and the library.

pub mod formats;
mod standing;

pub use standing::{Ending, Standing};

use crate::sim::Ticks;

/// The most game time that one run may take.
pub const LONGEST_RUN: Ticks = Ticks::secs(4 * 60 * 60);

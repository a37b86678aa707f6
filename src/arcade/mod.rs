//! The arcade: screens, key bindings, pause, scores and recording, written once for all games.
//!
//! An [`Arcade`] is one viewer. It does no I/O: a host feeds it signals and ticks, asks it for
//! frames, and carries out its [`Request`]s.

mod audio;
pub mod bindings;
pub mod booking;
mod booth;
mod controller;
mod demo;
#[cfg_attr(not(feature = "serve"), expect(dead_code, reason = "only a server opens one"))]
pub mod hall;
mod keys;
mod opening;
mod projector;
pub mod recording;
mod request;
pub mod run;
pub mod saved;
mod screens;
pub mod script;
pub mod shared;
mod sitting;
mod tape;
mod viewer;
mod widgets;

pub use audio::{Audio, Cue};
pub use keys::{Key, REPEAT_GAP, Signal, Stroke, repeats_after};
pub use opening::{Launch, Opening, Overrides};
pub use request::{Errand, Reply, Request};
pub use saved::{Auto, Settings};
pub use viewer::Arcade;

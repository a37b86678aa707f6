//! The app: screens, key bindings, pause, scores and recording, written once for all games.
//!
//! An [`App`] is one viewer's. It does no I/O: a host gives it input and ticks, draws it, and
//! carries out its [`Request`]s.

mod audio;
pub mod bindings;
mod config;
mod context;
pub mod cup;
pub mod editor;
pub mod input_log;
mod keys;
pub mod live_match;
pub mod lobby;
pub mod match_config;
mod medal_text;
mod message;
pub mod recording;
mod replay_player;
mod request;
pub mod run;
pub mod saved;
mod screens;
pub mod script;
pub mod shared;
#[cfg(test)]
mod tests;
mod viewer;
mod widgets;

pub use audio::{Audio, UiSound};
pub use config::{AppConfig, Overrides};
pub use keys::{InputEvent, Key};
pub use match_config::MatchConfig;
pub use request::{Request, ServerRequest, StoreReply, StoreRequest};
pub use saved::{Auto, Settings};
pub use viewer::App;

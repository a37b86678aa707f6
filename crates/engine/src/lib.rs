//! What a tuicade game is made of: the [`Game`] trait, ticks, inputs, maps and drawing.
//!
//! Nothing here touches a clock, a file or a terminal, so a match is the same on every machine.
//! `tuicade-shell` turns a list of [`Games`] into a program.

#![warn(missing_docs)]
#![allow(clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "summaries say so")]

pub mod campaign;
pub mod checksum;
mod controller;
mod date;
mod direction;
mod distance_field;
pub mod draw;
pub mod editing;
mod event;
mod game;
mod game_list;
mod info;
mod input;
mod lesson;
mod map;
mod matches;
mod medals;
mod mode;
pub mod parse;
pub mod random;
mod results;
mod seat;
mod setup;
mod sound;
mod sound_files;
mod status;
pub mod testing;
pub mod text;
pub mod time;
mod view;

pub use controller::{Controller, KeyAction, REPEAT_GAP, repeats_after};
pub use date::Date;
pub use direction::Direction;
pub use distance_field::DistanceField;
pub use event::Event;
pub use game::{Autopilot, COUNTDOWN, Game};
pub use game_list::Games;
pub use glam::{IVec2, Vec2};
#[cfg(feature = "audio")]
#[doc(hidden)]
pub use include_dir;
pub use info::{Briefing, Choice, Control, GameInfo, Levels, Scoring, Seating};
pub use input::{Button, Input};
pub use lesson::Lesson;
pub use map::{Field, Map, MapChoice, MapError, MapFile, MapSource};
pub use matches::{Feed, GameEntry, Match, autopilot_wins};
pub use medals::{Attempt, Goal, GoalTracker, Medal, Target};
pub use mode::{Cup, Mode, Rival};
pub use random::{Random, Stream, noise};
pub use results::{Results, Standing, Stat};
pub use seat::{Seat, Seats};
pub use setup::{Difficulty, Length, Occupant, SeatSetup, Setup};
pub use sound::{Announcement, Listener, SoundLoop, Soundscape};
pub use sound_files::Sounds;
pub use status::{Outcome, Phase, Pose, Status};
pub use time::Ticks;
pub use view::{BestRun, KeyNames, View, Viewer};

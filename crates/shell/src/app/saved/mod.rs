//! All that is kept between sessions, as plain values. None of it depends on any game's rules.

mod club;
mod ghost;
mod profile;
mod scores;
mod settings;

pub use club::{Club, Finisher, MatchRecord};
pub use ghost::{Ghost, GhostKey};
pub use profile::{Profile, Progress};
pub use scores::{HighScore, ScoreTable, Scoreboard, TableKey};
pub use settings::{Auto, SETTINGS, SettingSpec, Settings, StoredSetting, StoredValue};

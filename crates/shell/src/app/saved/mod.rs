//! All that is kept between sessions, as plain values. None of it depends on any game's rules.

mod club;
mod dailies;
mod ghost;
mod old_scores;
mod profile;
mod progress;
mod scores;
mod settings;

pub use club::{Club, Finisher, MatchRecord};
pub use dailies::{DAYS_KEPT, DailyResult, DailyResults};
pub use ghost::{Ghost, GhostChoice, GhostKey};
pub use profile::Profile;
pub use progress::{LessonState, Milestone, Progress};
pub use scores::{HighScore, ScoreTable, Scoreboard, TableKey};
pub use settings::{Auto, SETTINGS, SettingSpec, Settings, StoredSetting, StoredValue};

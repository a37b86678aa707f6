//! What the arcade knows of one player.

use tuicade_engine::text::sanitized;

use super::{Progress, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub progress: Progress,
}

impl Profile {
    /// The widest that a name may be.
    pub const NAME_COLUMNS: usize = 12;

    pub fn shown_name(&self) -> String {
        sanitized(self.progress.name.as_deref().unwrap_or("Player"))
    }
}

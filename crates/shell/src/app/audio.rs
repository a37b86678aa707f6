//! What a viewer should hear. Making the sound is a host's job.

use strum::{IntoStaticStr, VariantNames};
use tuicade_engine::{Event, GameInfo, Soundscape};

/// The arcade's own sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum UiSound {
    /// The selection moved, a value changed or a letter was typed.
    Move,
    Choose,
    Back,
    Refuse,
    Pause,
    /// The tune that opens a match.
    Opening,
    /// The tunes that close one.
    Won,
    Lost,
}

#[derive(Clone, Debug, Default)]
pub struct Audio {
    pub ui_sounds: Vec<UiSound>,
    /// The game that the events and the soundscape come from.
    pub game: Option<&'static GameInfo>,
    pub events: Vec<Event>,
    /// Absent while no match is running, as in a pause.
    pub soundscape: Option<Soundscape>,
}

impl Audio {
    /// A host with no sound never collects, so only this many wait.
    const MOST_WAITING: usize = 64;

    pub(super) fn play_sound(&mut self, sound: UiSound) {
        if self.ui_sounds.len() < Self::MOST_WAITING {
            self.ui_sounds.push(sound);
        }
    }

    pub(super) fn event(&mut self, game: &'static GameInfo, event: Event) {
        if self.game.replace(game).is_some_and(|before| before.name != game.name) {
            self.events.clear();
        }
        if self.events.len() < Self::MOST_WAITING {
            self.events.push(event);
        }
    }
}

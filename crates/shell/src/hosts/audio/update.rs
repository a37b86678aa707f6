//! What the mixer is told: which sounds to play, and how loud in each ear.

use glam::Vec2;
use tuicade_engine::Announcement;

use super::Stereo;
use super::clips::SoundId;
use super::placement::{self, CENTRED};
use super::voice::INAUDIBLE;
use crate::app::{Audio, Settings};

/// The gain at the top volume setting. The files leave room for it, and the limiter does the rest.
const TOP_GAIN: f32 = 1.5;
/// Words must stand further above the engines than effects do, to be understood.
const SPEECH_GAIN: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MixUpdate {
    /// Stop all that is playing.
    pub is_muted: bool,
    /// Sounds to play once. Several of a kind at one moment are played as one.
    pub effects: Vec<(SoundId, Stereo)>,
    /// Every loop that should be playing. Any other stops.
    pub loops: Vec<LoopUpdate>,
    pub speech: Speech,
}

/// Tells one loop from all others, from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopId {
    pub sound: SoundId,
    pub source: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopUpdate {
    pub id: LoopId,
    pub gain: Stereo,
    pub pitch: f32,
}

/// What the announcer has on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speech {
    /// No match is running, though the same one may go on.
    #[default]
    Paused,
    Nothing,
    Line(Announcement, SoundId, Stereo),
}

impl MixUpdate {
    pub fn muted() -> Self {
        Self { is_muted: true, ..Self::default() }
    }

    pub fn new(audio: &Audio, settings: &Settings) -> Self {
        if settings.mute || settings.volume == 0 {
            return Self::muted();
        }
        // On a linear scale, all but the lowest settings would sound loud.
        let share = f32::from(settings.volume) / 100.0;
        let volume = TOP_GAIN * share * share.sqrt();
        let gain_at = |place: Option<Vec2>| match (&audio.soundscape, place) {
            (Some(scape), Some(place)) => placement::gains(&scape.listener, place) * volume,
            _ => CENTRED * volume,
        };
        let in_game = |name| SoundId { game: audio.game, name };

        let mut update = Self::default();
        for &sound in &audio.ui_sounds {
            update.add_effect(SoundId { game: None, name: sound.into() }, gain_at(None));
        }
        for event in &audio.events {
            update.add_effect(in_game(event.name), gain_at(event.place));
        }
        let Some(soundscape) = &audio.soundscape else { return update };
        let loops = soundscape.loops.iter().map(|sound| LoopUpdate {
            id: LoopId { sound: in_game(sound.name), source: sound.source },
            gain: gain_at(sound.place) * sound.volume,
            pitch: sound.pitch,
        });
        update.loops = loops.filter(|sound| is_audible(sound.gain)).collect();
        update.speech = match soundscape.announcement.filter(|_| settings.announcer) {
            Some(line) => Speech::Line(line, in_game(line.name), gain_at(None) * SPEECH_GAIN),
            None => Speech::Nothing,
        };
        update
    }

    pub fn makes_sound(&self) -> bool {
        !self.effects.is_empty()
            || !self.loops.is_empty()
            || matches!(self.speech, Speech::Line(..))
    }

    fn add_effect(&mut self, sound: SoundId, gain: Stereo) {
        match self.effects.iter_mut().find(|(other, _)| *other == sound) {
            Some((_, loudest)) => *loudest = loudest.max(gain),
            None if is_audible(gain) => self.effects.push((sound, gain)),
            None => {}
        }
    }
}

fn is_audible(gain: Stereo) -> bool {
    gain.max_element() > INAUDIBLE
}

//! What the mixer is told: which sounds to play, and how loud in each ear.

use glam::Vec2;

use super::Stereo;
use super::library::Sound;
use super::placement::{self, CENTRED};
use super::voice::{FAINT, LoopId};
use crate::app::{Audio, Settings};

/// The gain at the top volume setting. The files leave room for it, and the limiter does the rest.
const TOP_GAIN: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Order {
    /// Stop all that is playing.
    pub hush: bool,
    /// Sounds to play once. Several of a kind at one moment are played as one.
    pub shots: Vec<(Sound, Stereo)>,
    /// Every loop that should be playing. Any other stops.
    pub loops: Vec<Held>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub id: LoopId,
    pub gain: Stereo,
    pub pitch: f32,
}

impl Order {
    pub fn hush() -> Self {
        Self { hush: true, ..Self::default() }
    }

    pub fn new(audio: &Audio, settings: &Settings) -> Self {
        if settings.mute || settings.volume == 0 {
            return Self::hush();
        }
        // The ear hears a straight scale as nearly all loud.
        let share = f32::from(settings.volume) / 100.0;
        let volume = TOP_GAIN * share * share.sqrt();
        let heard = |place: Option<Vec2>| match (&audio.soundscape, place) {
            (Some(scape), Some(place)) => placement::gains(&scape.listener, place) * volume,
            _ => CENTRED * volume,
        };
        let mut order = Self::default();
        for &play_sound in &audio.ui_sounds {
            order.shoot(Sound { game: None, name: play_sound.into() }, heard(None));
        }
        for event in &audio.events {
            order.shoot(Sound { game: audio.game, name: event.name }, heard(event.place));
        }
        for sound_loop in audio.soundscape.iter().flat_map(|scape| &scape.loops) {
            let sound = Sound { game: audio.game, name: sound_loop.name };
            let gain = heard(sound_loop.place) * sound_loop.volume;
            if is_audible(gain) {
                let id = LoopId { sound, source: sound_loop.source };
                order.loops.push(Held { id, gain, pitch: sound_loop.pitch });
            }
        }
        order
    }

    pub fn makes_sound(&self) -> bool {
        !self.shots.is_empty() || !self.loops.is_empty()
    }

    fn shoot(&mut self, sound: Sound, gain: Stereo) {
        if is_audible(gain) {
            match self.shots.iter_mut().find(|(other, _)| *other == sound) {
                Some((_, loudest)) => *loudest = loudest.max(gain),
                None => self.shots.push((sound, gain)),
            }
        }
    }
}

fn is_audible(gain: Stereo) -> bool {
    gain.max_element() > FAINT
}

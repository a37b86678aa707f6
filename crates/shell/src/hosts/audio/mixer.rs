//! Starts, steers and stops the voices in rodio's mixers. It knows no clock and no device, so
//! speakers and a WAV file get the same sound.
//!
//! ```text
//! effects ─ mixer ─ reverb ─┐
//! loops and speech ──────── mixer ─ limiter ─ output
//! ```

use std::time::Duration;

use rodio::Source;
use rodio::mixer::{self, MixerSource};
use rodio::source::{Limit, LimitSettings};
use tuicade_engine::Announcement;

use super::clips::{ClipCache, SoundId};
use super::reverb::Reverb;
use super::update::{LoopId, LoopUpdate, MixUpdate, Speech};
use super::voice::Voice;
use super::{RATE, STEREO, Stereo};

/// With this many voices, each new one makes the faintest effect fade out.
const CROWDED: usize = 16;
/// With this many, counting those that are fading out, new ones are dropped.
const MOST_VOICES: usize = 24;
/// The loops' gain while the announcer speaks.
const DUCKED: f32 = 0.5;
/// With any attack time at all, the start of a peak would get through and clip.
const LIMITER: LimitSettings = LimitSettings {
    threshold: -0.5,
    knee_width: 1.0,
    attack: Duration::ZERO,
    release: Duration::from_millis(100),
};

/// Left and right samples by turns, without end.
pub type MixerOutput = Limit<MixerSource>;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Effect,
    Loop(LoopId),
    Speech,
}

pub struct Mixer {
    clips: ClipCache,
    /// Loops bypass the reverb, so that a pause stops them dead, and speech, so that it is clear.
    dry: mixer::Mixer,
    wet: mixer::Mixer,
    voices: Vec<(Kind, Voice)>,
    /// The last line that was begun, so that it is said only once.
    said: Option<Announcement>,
}

impl Default for Mixer {
    /// It plays into nothing until it is connected.
    fn default() -> Self {
        let (nowhere, _) = mixer::mixer(STEREO, RATE);
        let clips = ClipCache::default();
        Self { clips, dry: nowhere.clone(), wet: nowhere, voices: Vec::new(), said: None }
    }
}

impl Mixer {
    /// Starts again from silence, into a new output.
    pub fn connect(&mut self) -> MixerOutput {
        let (dry, all) = mixer::mixer(STEREO, RATE);
        let (wet, effects) = mixer::mixer(STEREO, RATE);
        dry.add(Reverb::new(effects));
        (self.dry, self.wet) = (dry, wet);
        self.voices.clear();
        all.limit(LIMITER)
    }

    pub fn apply(&mut self, update: &MixUpdate) {
        self.voices.retain(|(_, voice)| !voice.has_ended());
        for (kind, voice) in &self.voices {
            let is_wanted = match kind {
                Kind::Loop(id) => update.loops.iter().any(|sound| sound.id == *id),
                Kind::Effect | Kind::Speech => !update.is_muted,
            };
            if !is_wanted {
                voice.fade_out();
            }
        }
        self.speak(update.speech);
        let loudness = if self.find(Kind::Speech).is_some() { DUCKED } else { 1.0 };
        for sound in &update.loops {
            self.keep_looping(LoopUpdate { gain: sound.gain * loudness, ..*sound });
        }
        for &(sound, gain) in &update.effects {
            self.play(sound, gain);
        }
    }

    /// Apart from the reverb's tail.
    pub fn is_silent(&self) -> bool {
        self.voices.iter().all(|(_, voice)| voice.has_ended())
    }

    fn find(&self, wanted: Kind) -> Option<&Voice> {
        self.voices.iter().find_map(|(kind, voice)| (*kind == wanted).then_some(voice))
    }

    /// A line that finds another being spoken comes again with each update, while it is shown.
    fn speak(&mut self, speech: Speech) {
        match speech {
            Speech::Line(line, sound, gain)
                if self.said != Some(line) && self.find(Kind::Speech).is_none() =>
            {
                self.said = Some(line);
                // Lines are long and rare, so they are not worth caching.
                if let Some(clip) = sound.decode().next() {
                    self.add(Kind::Speech, Voice::once(clip, gain));
                }
            }
            Speech::Nothing => self.said = None,
            Speech::Line(..) | Speech::Paused => {}
        }
    }

    fn keep_looping(&mut self, LoopUpdate { id, gain, pitch }: LoopUpdate) {
        if let Some(voice) = self.find(Kind::Loop(id)) {
            voice.glide_to(gain, pitch);
        } else if let Some(clip) = self.clips.pick(id.sound) {
            self.add(Kind::Loop(id), Voice::looped(clip, id.source, gain, pitch));
        }
    }

    fn play(&mut self, sound: SoundId, gain: Stereo) {
        if let Some(clip) = self.clips.pick(sound) {
            self.add(Kind::Effect, Voice::once(clip, gain));
        }
    }

    fn add(&mut self, kind: Kind, voice: Voice) {
        if self.voices.len() >= CROWDED {
            let effects = self.voices.iter().filter(|(kind, _)| *kind == Kind::Effect);
            let playing = effects.filter_map(|(_, voice)| Some((voice.sound_left()?, voice)));
            if let Some((_, faintest)) = playing.min_by(|a, b| a.0.total_cmp(&b.0)) {
                faintest.fade_out();
            }
        }
        if self.voices.len() < MOST_VOICES {
            let bus = if kind == Kind::Effect { &self.wet } else { &self.dry };
            bus.add(voice.source());
            self.voices.push((kind, voice));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hosts::audio::TICK_FRAMES;
    use crate::hosts::audio::tests::bang;

    #[test]
    fn a_flood_of_sounds_fills_only_so_many_voices_and_the_newest_is_heard() {
        let mut mixer = Mixer::default();
        let mut output = mixer.connect();
        for _ in 0..100 {
            mixer.apply(&bang(Stereo::X));
            assert!(mixer.voices.len() <= MOST_VOICES);
        }
        output.nth(10 * 2 * TICK_FRAMES - 1);
        mixer.apply(&bang(Stereo::Y));
        assert!(output.take(2 * TICK_FRAMES).skip(1).step_by(2).any(|right| right > 0.01));
    }
}

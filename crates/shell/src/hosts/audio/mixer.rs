//! Turns what a player should hear into stereo samples. It knows no clock and no device, so a
//! speaker and a WAV file get the same sound.

use super::library::{Library, Sound};
use super::limiter::Limiter;
use super::order::Order;
use super::room::Room;
use super::voice::{LoopId, Voice};
use super::{BLOCK_FRAMES, Block, SILENT_BLOCK, Stereo, TICK_FRAMES};

/// With this many voices, each new one makes the least of the others fade out.
const CROWDED: usize = 16;
/// With this many, counting those that are fading out, new ones are dropped.
const MOST_VOICES: usize = 24;
const FULL_SCALE: f32 = i16::MAX as f32;

#[derive(Default)]
pub struct Mixer {
    library: Library,
    voices: Vec<Voice>,
    room: Room,
    limiter: Limiter,
}

impl Mixer {
    pub fn follow(&mut self, order: &Order) {
        for voice in self.voices.iter_mut().filter(|voice| order.hush || voice.looping.is_some()) {
            voice.fade_out();
        }
        for held in &order.loops {
            self.hold(held.id, held.gain, held.pitch);
        }
        for &(sound, gain) in &order.shots {
            self.fire(sound, gain);
        }
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && !self.room.is_ringing()
    }

    /// Appends a tick's sound, as left and right samples by turns.
    pub fn mix(&mut self, samples: &mut Vec<i16>) {
        let quantise = |frame: Stereo| frame.to_array().map(|side| (side * FULL_SCALE) as i16);
        for _ in 0..TICK_FRAMES / BLOCK_FRAMES {
            samples.extend(self.next_block().map(quantise).as_flattened());
        }
    }

    /// Loops stay out of the room, so that a pause stops them dead.
    fn next_block(&mut self) -> Block {
        let mut block = SILENT_BLOCK;
        for shot in self.voices.iter_mut().filter(|voice| voice.looping.is_none()) {
            shot.add_to(&mut block);
        }
        self.room.surround(&mut block);
        for held in self.voices.iter_mut().filter(|voice| voice.looping.is_some()) {
            held.add_to(&mut block);
        }
        self.voices.retain(|voice| !voice.is_done());
        self.limiter.pass(&block)
    }

    fn hold(&mut self, id: LoopId, gain: Stereo, pitch: f32) {
        if let Some(voice) = self.voices.iter_mut().find(|voice| voice.looping == Some(id)) {
            voice.aim(gain, pitch);
        } else if let Some(clip) = self.library.pick(id.sound) {
            self.add(Voice::looped(clip, id, gain, pitch));
        }
    }

    fn fire(&mut self, sound: Sound, gain: Stereo) {
        if let Some(clip) = self.library.pick(sound) {
            self.add(Voice::once(clip, gain));
        }
    }

    fn add(&mut self, voice: Voice) {
        if self.voices.len() >= CROWDED {
            let spare =
                self.voices.iter_mut().filter(|v| v.looping.is_none() && !v.is_fading_out());
            if let Some(least) = spare.min_by(|a, b| a.worth().total_cmp(&b.worth())) {
                least.fade_out();
            }
        }
        if self.voices.len() < MOST_VOICES {
            self.voices.push(voice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_sounds_fills_only_so_many_voices_and_the_newest_is_heard() {
        let mut mixer = Mixer::default();
        let explosion = crate::hosts::audio::tests::explosion();
        for _ in 0..100 {
            mixer.fire(explosion, Stereo::X);
            assert!(mixer.voices.len() <= MOST_VOICES);
        }
        (0..10).for_each(|_| mixer.mix(&mut Vec::new()));
        mixer.fire(explosion, Stereo::Y);
        let mut samples = Vec::new();
        mixer.mix(&mut samples);
        assert!(samples.iter().skip(1).step_by(2).any(|&right| right != 0));
    }
}

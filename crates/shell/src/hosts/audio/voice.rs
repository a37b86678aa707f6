//! One sound as it plays.

use super::library::{Clip, Sound};
use super::{BLOCK_FRAMES, Block, Stereo};

/// The share of the way that gain and pitch move toward their aims in each block. A change takes
/// some 20 ms, which is too slow to click and too quick to lag.
const GLIDE: f32 = 0.15;
/// A gain that cannot be heard.
pub const FAINT: f32 = 0.001;
const PITCHES: (f32, f32) = (0.125, 8.0);
/// The steps from one sample to the next.
const STEPS: u64 = 1 << 16;

/// Tells one loop from all others, from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopId {
    pub sound: Sound,
    pub source: u8,
}

pub struct Voice {
    clip: Clip,
    /// `None` for a sound that plays once.
    pub looping: Option<LoopId>,
    /// How far into the clip it is, in steps.
    cursor: u64,
    gain: Stereo,
    pitch: f32,
    gain_aim: Stereo,
    pitch_aim: f32,
}

impl Voice {
    pub fn once(clip: Clip, gain: Stereo) -> Self {
        Self { clip, looping: None, cursor: 0, gain, pitch: 1.0, gain_aim: gain, pitch_aim: 1.0 }
    }

    /// Fades in. Each source starts at its own point, so that two of a kind do not ring together.
    pub fn looped(clip: Clip, id: LoopId, gain: Stereo, pitch: f32) -> Self {
        let cursor = clip.len() as u64 * STEPS * (u64::from(id.source) * 3 % 8) / 8;
        let mut voice = Self { looping: Some(id), cursor, ..Self::once(clip, Stereo::ZERO) };
        voice.aim(gain, pitch);
        voice.pitch = voice.pitch_aim;
        voice
    }

    pub fn aim(&mut self, gain: Stereo, pitch: f32) {
        self.gain_aim = gain;
        self.pitch_aim = pitch.clamp(PITCHES.0, PITCHES.1);
    }

    pub fn fade_out(&mut self) {
        self.gain_aim = Stereo::ZERO;
    }

    pub fn is_fading_out(&self) -> bool {
        self.gain_aim == Stereo::ZERO
    }

    pub fn is_done(&self) -> bool {
        self.cursor >= self.end() || (self.is_fading_out() && self.gain.max_element() < FAINT)
    }

    /// Roughly how much would be lost by stopping now.
    pub fn worth(&self) -> f32 {
        self.gain.max_element() * (self.end() - self.cursor) as f32
    }

    pub fn add_to(&mut self, block: &mut Block) {
        let slope = (self.gain_aim - self.gain) * (GLIDE / BLOCK_FRAMES as f32);
        self.pitch += (self.pitch_aim - self.pitch) * GLIDE;
        let stride = (self.pitch * STEPS as f32) as u64;
        let (clip, end, mut cursor, mut gain) = (&*self.clip, self.end(), self.cursor, self.gain);
        for frame in block {
            let index = (cursor / STEPS) as usize;
            let Some(&here) = clip.get(index) else { break };
            let next = *clip.get(index + 1).unwrap_or(&clip[0]);
            *frame += gain * (here + (next - here) * (cursor % STEPS) as f32 / STEPS as f32);
            gain += slope;
            cursor += stride;
            if cursor >= end && self.looping.is_some() {
                cursor -= end;
            }
        }
        (self.cursor, self.gain) = (cursor, gain);
    }

    fn end(&self) -> u64 {
        self.clip.len() as u64 * STEPS
    }
}

//! One sound as it plays.

use super::library::{Clip, Sound};
use super::{BLOCK_FRAMES, Block, Stereo};

/// The share of the way that gain and pitch move toward their aims in each block. A change takes
/// some 20 ms, which is too slow to click and too quick to lag.
const GLIDE: f32 = 0.15;
/// A gain that cannot be heard.
pub const FAINT: f32 = 0.001;
const PITCHES: (f32, f32) = (0.125, 8.0);

/// Tells one loop from all others, from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoopId {
    pub sound: Sound,
    pub source: u8,
}

pub struct Voice {
    clip: Clip,
    /// `None` for a sound that plays once.
    pub looping: Option<LoopId>,
    /// The sample being played, and how far it is from there to the next.
    index: usize,
    fraction: f32,
    gain: Stereo,
    pitch: f32,
    gain_aim: Stereo,
    pitch_aim: f32,
}

impl Voice {
    pub fn once(clip: Clip, gain: Stereo) -> Self {
        Self {
            clip,
            looping: None,
            index: 0,
            fraction: 0.0,
            gain,
            pitch: 1.0,
            gain_aim: gain,
            pitch_aim: 1.0,
        }
    }

    /// Fades in. Each source starts at its own point, so that two of a kind do not ring together.
    pub fn looped(clip: Clip, id: LoopId, gain: Stereo, pitch: f32) -> Self {
        let index = clip.len() * usize::from(id.source) * 3 / 8 % clip.len();
        let mut voice = Self { looping: Some(id), index, ..Self::once(clip, Stereo::ZERO) };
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
        self.index >= self.clip.len() || (self.is_fading_out() && self.gain.max_element() < FAINT)
    }

    /// Roughly how much would be lost by stopping now.
    pub fn worth(&self) -> f32 {
        self.gain.max_element() * (self.clip.len() - self.index) as f32
    }

    pub fn add_to(&mut self, block: &mut Block) {
        let slope = (self.gain_aim - self.gain) * (GLIDE / BLOCK_FRAMES as f32);
        self.pitch += (self.pitch_aim - self.pitch) * GLIDE;
        for frame in block {
            let Some(&here) = self.clip.get(self.index) else { break };
            let next = *self.clip.get(self.index + 1).unwrap_or(&self.clip[0]);
            *frame += self.gain * (here + (next - here) * self.fraction);
            self.gain += slope;
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.fraction += self.pitch;
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            self.index += 1;
        }
        if self.looping.is_some() && self.index >= self.clip.len() {
            self.index %= self.clip.len();
        }
    }
}

//! One sound as it plays: a rodio source whose gain and pitch glide to where they are sent.
//!
//! It makes stereo at the mixer's rate by itself, a block at a time. rodio's `Speed` and
//! `ChannelVolume` would jump, which clicks, and cost several times as much.

use std::sync::{Arc, Mutex, MutexGuard};

use rodio::Sample;

use super::clips::Clip;
use super::{Stereo, TICK_FRAMES};

/// A gain that cannot be heard.
pub const INAUDIBLE: f32 = 0.001;

const BLOCK_FRAMES: usize = TICK_FRAMES / 5;
/// The share of the way that gain and pitch move toward their targets in each block. A change
/// takes some 20 ms, which is too slow to click and too quick to lag.
const GLIDE: f32 = 0.15;
const PITCHES: (f32, f32) = (0.125, 8.0);
/// Positions in a clip are in fixed point, with this many steps from one sample to the next.
const STEPS: u64 = 1 << 16;

type Block = [[Sample; 2]; BLOCK_FRAMES];

/// Steers a voice, whose [`VoiceSource`] may be playing on a device's thread.
#[derive(Clone)]
pub struct Voice(Arc<Mutex<Playhead>>);

impl Voice {
    pub fn once(clip: Clip, gain: Stereo) -> Self {
        let target = Levels { gain, pitch: 1.0 };
        Self::new(Playhead { clip, is_looped: false, position: 0, now: target, target })
    }

    /// Fades in. Each source starts at its own point, so that two of a kind do not ring together.
    pub fn looped(clip: Clip, source: u8, gain: Stereo, pitch: f32) -> Self {
        let position = clip.len() as u64 * STEPS * (u64::from(source) * 3 % 8) / 8;
        let target = Levels::new(gain, pitch);
        let now = Levels { gain: Stereo::ZERO, ..target };
        Self::new(Playhead { clip, is_looped: true, position, now, target })
    }

    fn new(playhead: Playhead) -> Self {
        Self(Arc::new(Mutex::new(playhead)))
    }

    pub fn source(&self) -> VoiceSource {
        let block = [[0.0; 2]; BLOCK_FRAMES];
        VoiceSource { voice: self.clone(), block, next: block.as_flattened().len() }
    }

    pub fn glide_to(&self, gain: Stereo, pitch: f32) {
        self.playhead().target = Levels::new(gain, pitch);
    }

    pub fn fade_out(&self) {
        self.playhead().target.gain = Stereo::ZERO;
    }

    /// rodio drops a source once it has ended.
    pub fn has_ended(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    /// Roughly how much would be lost by stopping now. `None` if it is stopping already.
    pub fn sound_left(&self) -> Option<f32> {
        let playhead = self.playhead();
        let steps_left = playhead.end().saturating_sub(playhead.position);
        (!playhead.is_fading_out()).then(|| playhead.now.gain.max_element() * steps_left as f32)
    }

    fn playhead(&self) -> MutexGuard<'_, Playhead> {
        self.0.lock().expect("nothing panics while it holds a voice")
    }
}

pub struct VoiceSource {
    voice: Voice,
    block: Block,
    /// An index into the block's samples.
    next: usize,
}

stereo_source!(VoiceSource);

impl Iterator for VoiceSource {
    type Item = Sample;

    #[inline]
    fn next(&mut self) -> Option<Sample> {
        let Some(&sample) = self.block.as_flattened().get(self.next) else { return self.refill() };
        self.next += 1;
        Some(sample)
    }
}

impl VoiceSource {
    /// Kept out of line, so that `next` is a few instructions inside rodio's loop.
    #[cold]
    #[inline(never)]
    fn refill(&mut self) -> Option<Sample> {
        self.voice.playhead().render(&mut self.block)?;
        self.next = 1;
        Some(self.block[0][0])
    }
}

#[derive(Clone, Copy)]
struct Levels {
    gain: Stereo,
    /// Playback speed, where 1 is as recorded.
    pitch: f32,
}

impl Levels {
    fn new(gain: Stereo, pitch: f32) -> Self {
        Self { gain, pitch: pitch.clamp(PITCHES.0, PITCHES.1) }
    }
}

struct Playhead {
    clip: Clip,
    is_looped: bool,
    /// In [`STEPS`].
    position: u64,
    now: Levels,
    target: Levels,
}

impl Playhead {
    fn end(&self) -> u64 {
        self.clip.len() as u64 * STEPS
    }

    fn is_fading_out(&self) -> bool {
        self.target.gain == Stereo::ZERO
    }

    /// Fills the block, or gives `None` if the sound is over.
    fn render(&mut self, block: &mut Block) -> Option<()> {
        let has_faded = self.is_fading_out() && self.now.gain.max_element() < INAUDIBLE;
        if has_faded || self.position >= self.end() {
            return None;
        }
        self.now.pitch += (self.target.pitch - self.now.pitch) * GLIDE;
        let stride = (self.now.pitch * STEPS as f32) as u64;
        let slope = (self.target.gain - self.now.gain) * (GLIDE / BLOCK_FRAMES as f32);
        let (clip, end) = (&*self.clip, self.end());
        let (mut position, mut gain) = (self.position, self.now.gain);
        for frame in block {
            *frame = (gain * sample_at(clip, position)).to_array();
            gain += slope;
            position += stride;
            if position >= end && self.is_looped {
                position %= end;
            }
        }
        (self.position, self.now.gain) = (position, gain);
        Some(())
    }
}

/// Interpolated between the two nearest, and zero past the end.
fn sample_at(clip: &[i16], position: u64) -> Sample {
    const STEPS_AT_FULL_SCALE: f32 = STEPS as f32 * i16::MAX as f32;
    let (index, between) = ((position / STEPS) as usize, (position % STEPS) as i64);
    let Some(&here) = clip.get(index) else { return 0.0 };
    let (here, next) = (i64::from(here), i64::from(*clip.get(index + 1).unwrap_or(&clip[0])));
    (here * STEPS as i64 + (next - here) * between) as f32 * (1.0 / STEPS_AT_FULL_SCALE)
}

//! Keeps the mix under full scale. It holds one block back, so the gain is already down when a
//! peak arrives, and no sample is ever cut.

use super::{BLOCK_FRAMES, Block, SILENT_BLOCK};

const CEILING: f32 = 0.95;
/// How much gain comes back in each block: from a half to all of it in about 170 ms.
const RECOVERY: f32 = 0.01;

pub struct Limiter {
    held: Block,
    /// The most gain that the held block can take.
    held_limit: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: SILENT_BLOCK, held_limit: 1.0, gain: 1.0 }
    }
}

impl Limiter {
    /// Takes a block, and gives the one before.
    pub fn pass(&mut self, block: &Block) -> Block {
        let peak = block.iter().fold(CEILING, |most, frame| most.max(frame.abs().max_element()));
        let limit = CEILING / peak;
        let end_gain = (self.gain + RECOVERY).min(self.held_limit).min(limit);
        let slope = (end_gain - self.gain) / BLOCK_FRAMES as f32;
        let out = std::array::from_fn(|i| self.held[i] * (self.gain + slope * i as f32));
        *self = Self { held: *block, held_limit: limit, gain: end_gain };
        out
    }
}

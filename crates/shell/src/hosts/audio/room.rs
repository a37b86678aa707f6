//! A little reverberation. It gives every sound a tail, which the files have no bytes to spare for.

use std::array::from_fn;

use super::{BLOCK_FRAMES, Block, RATE, SILENT_BLOCK};

/// The delays of each side in samples. They are primes, so their echoes seldom fall together,
/// and the sides differ, which gives width. No sound crosses over, so panning holds.
const WALLS: [[usize; 4]; 2] = [[601, 719, 853, 971], [641, 701, 877, 953]];
const DIFFUSERS: [[usize; 2]; 2] = [[191, 307], [199, 283]];
/// How much comes back from a wall: sound falls by 60 dB in about 0.7 s.
const REFLECTED: f32 = 0.72;
/// The share of each sample that mixes into the next, so that echoes are duller than their sound.
const DULLING: f32 = 0.39;
const DIFFUSED: f32 = 0.5;
/// The echoes come to some 15 dB under the sound itself.
const WET: f32 = 0.075;
/// After this long with no sound, the echoes are too faint for 16 bits.
const RINGING_BLOCKS: usize = RATE as usize / BLOCK_FRAMES;

pub struct Room {
    sides: [Side; 2],
    blocks_left: usize,
}

impl Default for Room {
    fn default() -> Self {
        let side = |ear: usize| Side {
            walls: WALLS[ear].map(Delay::new),
            diffusers: DIFFUSERS[ear].map(Delay::new),
            dulled: 0.0,
        };
        Self { sides: [side(0), side(1)], blocks_left: 0 }
    }
}

impl Room {
    pub fn is_ringing(&self) -> bool {
        self.blocks_left > 0
    }

    /// Adds the echoes of this block's sound, and of all before it.
    pub fn surround(&mut self, block: &mut Block) {
        if *block != SILENT_BLOCK {
            self.blocks_left = RINGING_BLOCKS;
        }
        if !self.is_ringing() {
            return;
        }
        self.blocks_left -= 1;
        for (ear, side) in self.sides.iter_mut().enumerate() {
            let echoes = side.echo(block.map(|frame| frame[ear]));
            for (frame, echo) in block.iter_mut().zip(echoes) {
                frame[ear] += echo * WET;
            }
        }
    }
}

type Mono = [f32; BLOCK_FRAMES];

/// Schroeder's design: comb filters side by side, then all-pass filters in a row.
struct Side {
    walls: [Delay; 4],
    diffusers: [Delay; 2],
    dulled: f32,
}

impl Side {
    fn echo(&mut self, mut sound: Mono) -> Mono {
        for sample in &mut sound {
            self.dulled = *sample * (1.0 - DULLING) + self.dulled * DULLING;
            *sample = self.dulled;
        }
        let mut echoes = [0.0; BLOCK_FRAMES];
        for wall in &mut self.walls {
            let back = wall.pass(&sound, REFLECTED);
            echoes = from_fn(|i| echoes[i] + back[i]);
        }
        for diffuser in &mut self.diffusers {
            let back = diffuser.pass(&echoes, DIFFUSED);
            echoes = from_fn(|i| back[i] - (echoes[i] + back[i] * DIFFUSED) * DIFFUSED);
        }
        echoes
    }
}

/// Longer than a block, so that a whole block can go through at once.
struct Delay {
    ring: Box<[f32]>,
    oldest: usize,
}

impl Delay {
    fn new(samples: usize) -> Self {
        Self { ring: vec![0.0; samples].into(), oldest: 0 }
    }

    /// Gives the oldest block, and takes in `input` with a share of that block.
    fn pass(&mut self, input: &Mono, feedback: f32) -> Mono {
        let mut block = *input;
        let (wrapped, first) = self.ring.split_at_mut(self.oldest);
        let (head, tail) = block.split_at_mut(first.len().min(BLOCK_FRAMES));
        for (slots, samples) in [(first, head), (wrapped, tail)] {
            for (slot, sample) in slots.iter_mut().zip(samples) {
                (*sample, *slot) = (*slot, *sample + *slot * feedback);
            }
        }
        self.oldest = (self.oldest + BLOCK_FRAMES) % self.ring.len();
        block
    }
}

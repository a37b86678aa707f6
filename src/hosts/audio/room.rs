//! A little reverberation. It gives every sound a tail, which the files have no bytes to spare for.

use super::{BLOCK_FRAMES, Block, RATE, SILENT_BLOCK};

/// The delays of each side in samples. They are primes, so their echoes seldom fall together,
/// and the sides differ, which gives width. No sound crosses over, so panning holds.
const WALLS: [[usize; 4]; 2] = [[1103, 1327, 1559, 1783], [1171, 1291, 1601, 1747]];
const DIFFUSERS: [[usize; 2]; 2] = [[353, 557], [373, 521]];
/// How much comes back from a wall: sound falls by 60 dB in about 0.7 s.
const REFLECTED: f32 = 0.72;
/// The share of each sample that mixes into the next, so that treble dies first.
const DULLING: f32 = 0.3;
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
            dulled: [0.0; 4],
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
        for frame in block {
            frame.x += self.sides[0].echo(frame.x);
            frame.y += self.sides[1].echo(frame.y);
        }
    }
}

/// Schroeder's design: comb filters side by side, then all-pass filters in a row.
struct Side {
    walls: [Delay; 4],
    diffusers: [Delay; 2],
    dulled: [f32; 4],
}

impl Side {
    fn echo(&mut self, sound: f32) -> f32 {
        let mut echo = 0.0;
        for (wall, last) in self.walls.iter_mut().zip(&mut self.dulled) {
            let slot = wall.next_slot();
            echo += *slot;
            *last = (sound + *slot * REFLECTED) * (1.0 - DULLING) + *last * DULLING;
            *slot = *last;
        }
        for diffuser in &mut self.diffusers {
            let slot = diffuser.next_slot();
            let stored = echo + *slot * DIFFUSED;
            echo = std::mem::replace(slot, stored) - stored * DIFFUSED;
        }
        echo * WET
    }
}

struct Delay {
    ring: Box<[f32]>,
    at: usize,
}

impl Delay {
    fn new(samples: usize) -> Self {
        Self { ring: vec![0.0; samples].into(), at: 0 }
    }

    /// Holds the oldest sample, and takes the newest.
    fn next_slot(&mut self) -> &mut f32 {
        self.at = if self.at + 1 < self.ring.len() { self.at + 1 } else { 0 };
        &mut self.ring[self.at]
    }
}

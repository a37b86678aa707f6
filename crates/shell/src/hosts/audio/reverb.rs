//! A little reverberation, which gives the short files their tails. rodio's own is a single echo.

use rodio::Sample;
use rodio::mixer::MixerSource;

use super::{RATE, STEREO};

/// The delays of each side in samples. They are primes, so their echoes seldom fall together,
/// and the sides differ, which gives width. No sound crosses over, so panning holds.
const COMBS: [[usize; 4]; 2] = [[601, 719, 853, 971], [641, 701, 877, 953]];
const ALL_PASSES: [[usize; 2]; 2] = [[191, 307], [199, 283]];
/// Sound falls by 60 dB in about 0.7 s.
const COMB_FEEDBACK: f32 = 0.72;
const ALL_PASS_FEEDBACK: f32 = 0.5;
/// The share of each sample that mixes into the next, so that echoes are duller than their sound.
const DAMPING: f32 = 0.39;
/// The echoes come to some 15 dB under the sound itself.
const WET: f32 = 0.075;
/// A second after the last sound the echoes are too faint for 16 bits, and the filters can rest.
const TAIL_SAMPLES: u32 = RATE.get() * STEREO.get() as u32;

/// Never ends: with no input, it gives its tail and then silence.
pub struct Reverb {
    input: MixerSource,
    sides: [Side; 2],
    /// Whose sample comes next.
    side: usize,
    tail_left: u32,
}

impl Reverb {
    pub fn new(input: MixerSource) -> Self {
        let sides = [0, 1].map(|side| Side {
            combs: COMBS[side].map(Delay::new),
            all_passes: ALL_PASSES[side].map(Delay::new),
            damped: 0.0,
        });
        Self { input, sides, side: 0, tail_left: 0 }
    }
}

stereo_source!(Reverb);

impl Iterator for Reverb {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let side = &mut self.sides[self.side];
        self.side ^= 1;
        let dry = self.input.next();
        self.tail_left = dry.map_or(self.tail_left.saturating_sub(1), |_| TAIL_SAMPLES);
        let dry = dry.unwrap_or(0.0);
        Some(if self.tail_left > 0 { dry + side.echo(dry) * WET } else { 0.0 })
    }
}

/// Schroeder's design: comb filters side by side, then all-pass filters in a row.
struct Side {
    combs: [Delay; 4],
    all_passes: [Delay; 2],
    damped: Sample,
}

impl Side {
    fn echo(&mut self, dry: Sample) -> Sample {
        // Without the tiny offset, a silent side decays into subnormal floats, which are slow.
        self.damped = dry * (1.0 - DAMPING) + self.damped * DAMPING + 1e-20;
        let mut echo = 0.0;
        for comb in &mut self.combs {
            echo += comb.step(self.damped, COMB_FEEDBACK);
        }
        for all_pass in &mut self.all_passes {
            let delayed = all_pass.step(echo, ALL_PASS_FEEDBACK);
            echo = delayed - (echo + delayed * ALL_PASS_FEEDBACK) * ALL_PASS_FEEDBACK;
        }
        echo
    }
}

struct Delay {
    ring: Box<[Sample]>,
    oldest: usize,
}

impl Delay {
    fn new(samples: usize) -> Self {
        Self { ring: vec![0.0; samples].into(), oldest: 0 }
    }

    /// Gives the oldest sample, and takes in `input` with a share of that sample.
    fn step(&mut self, input: Sample, feedback: f32) -> Sample {
        let delayed = self.ring[self.oldest];
        self.ring[self.oldest] = input + delayed * feedback;
        self.oldest = if self.oldest + 1 < self.ring.len() { self.oldest + 1 } else { 0 };
        delayed
    }
}

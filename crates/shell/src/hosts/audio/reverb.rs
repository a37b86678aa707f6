//! A little reverberation, which gives the short files their tails. rodio's own is a single echo.

use rodio::Sample;
use rodio::mixer::MixerSource;

use super::{RATE, STEREO};

/// Each side's delays in samples: four combs, then two all-passes. They are primes, so their echoes
/// seldom fall together, and the sides differ, which gives width. Nothing crosses over, so panning
/// holds.
const DELAYS: [[usize; 6]; 2] = [[601, 719, 853, 971, 191, 307], [641, 701, 877, 953, 199, 283]];
const COMBS: usize = 4;
/// Longer than any delay, and a power of two, so that wrapping round is cheap.
const HISTORY: usize = 1024;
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
        let history = || vec![[0.0; 6]; HISTORY].try_into().expect("it has that length");
        let side = || Side { history: history(), now: 0, damped: 0.0 };
        let sides = [side(), side()];
        Self { input, sides, side: 0, tail_left: 0 }
    }
}

stereo_source!(Reverb);

impl Iterator for Reverb {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let (side, delays) = (&mut self.sides[self.side], &DELAYS[self.side]);
        self.side ^= 1;
        let dry = self.input.next();
        self.tail_left = dry.map_or(self.tail_left.saturating_sub(1), |_| TAIL_SAMPLES);
        let dry = dry.unwrap_or(0.0);
        Some(if self.tail_left > 0 { dry + side.echo(dry, delays) * WET } else { 0.0 })
    }
}

/// Schroeder's design: comb filters side by side, then all-pass filters in a row.
struct Side {
    /// A ring of what went into each filter.
    history: Box<[[Sample; 6]; HISTORY]>,
    now: usize,
    damped: Sample,
}

impl Side {
    fn echo(&mut self, dry: Sample, delays: &[usize; 6]) -> Sample {
        // Without the tiny offset, a silent side decays into subnormal floats, which are slow.
        self.damped = dry * (1.0 - DAMPING) + self.damped * DAMPING + 1e-20;
        self.now = (self.now + 1) % HISTORY;
        let mut echo = 0.0;
        for (filter, delay) in delays.iter().enumerate() {
            let delayed = self.history[(self.now + HISTORY - delay) % HISTORY][filter];
            let input = &mut self.history[self.now][filter];
            if filter < COMBS {
                *input = self.damped + delayed * COMB_FEEDBACK;
                echo += delayed;
            } else {
                *input = echo + delayed * ALL_PASS_FEEDBACK;
                echo = delayed - *input * ALL_PASS_FEEDBACK;
            }
        }
        echo
    }
}

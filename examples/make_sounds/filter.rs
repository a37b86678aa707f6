//! A state-variable filter, which stays stable while its cutoff moves.

use std::f64::consts::PI;

use crate::RATE;

/// Which frequencies get through.
#[derive(Clone, Copy, Debug)]
pub enum Pass {
    Low,
    Band,
    High,
}

#[derive(Debug)]
pub struct Filter {
    pass: Pass,
    damping: f64,
    band: f64,
    low: f64,
}

impl Filter {
    pub fn new(pass: Pass, q: f64) -> Self {
        Self { pass, damping: 1.0 / q, band: 0.0, low: 0.0 }
    }

    pub fn step(&mut self, input: f64, cutoff_hz: f64) -> f64 {
        let gain = libm::tan(PI * (cutoff_hz / RATE).min(0.45));
        let feedback = self.damping + gain;
        let high = (input - feedback * self.band - self.low) / (1.0 + gain * feedback);
        let band = gain * high + self.band;
        let low = gain * band + self.low;
        self.band = gain * high + band;
        self.low = gain * band + low;
        match self.pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => high,
        }
    }
}

/// Filters a whole sound, with the cutoff as a function of its progress from 0 up to 1.
pub fn apply(mut filter: Filter, samples: &mut [f64], looped: bool, cutoff: impl Fn(f64) -> f64) {
    let length = samples.len() as f64;
    // A first time round leaves the filter as the loop's end will, so that the ends meet.
    if looped {
        for (i, &sample) in samples.iter().enumerate() {
            filter.step(sample, cutoff(i as f64 / length));
        }
    }
    for (i, sample) in samples.iter_mut().enumerate() {
        *sample = filter.step(*sample, cutoff(i as f64 / length));
    }
}

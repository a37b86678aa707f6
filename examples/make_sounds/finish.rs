//! Turns a performance into a finished sound: effects, clean ends and the common loudness.

use crate::filter::{self, Filter, Pass};
use crate::recipe::Recipe;
use crate::samples_in;

/// The loudness of a sound whose `level` is 0, in decibels below full scale.
const COMMON_LOUDNESS_DB: f64 = -16.0;
/// The ear adds up sound over about this long, so a shorter one must be stronger to match.
const LOUDNESS_WINDOW_MS: f64 = 100.0;
/// Bass below this adds little to loudness, least of all on a laptop's speakers.
const AUDIBLE_HZ: f64 = 150.0;
/// Anything below this is an offset or a rumble, and only uses up headroom.
const RUMBLE_HZ: f64 = 30.0;
const HIGHEST_PEAK: f64 = 0.89;
/// A tail this far below the peak is not worth its bytes: the mixer's reverberation covers it.
const INAUDIBLE_SHARE: f64 = 0.04;
const FADE_OUT_MS: f64 = 10.0;

pub fn finish(mut samples: Vec<f64>, recipe: &Recipe) -> Vec<f64> {
    let looped = recipe.loop_ms.is_some();
    if let Some(drive) = recipe.drive {
        overdrive(&mut samples, drive);
    }
    if let Some((delay_ms, share)) = recipe.echo {
        echo(&mut samples, samples_in(delay_ms), share, looped);
    }
    cut_below(RUMBLE_HZ, &mut samples, looped);
    if !looped {
        trim(&mut samples);
    }
    let wanted = libm::exp10((COMMON_LOUDNESS_DB + recipe.level) / 20.0);
    let gain = (wanted / loudness(&samples)).min(HIGHEST_PEAK / peak(&samples));
    scale(&mut samples, gain);
    samples
}

pub fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(f64::MIN_POSITIVE, |most, sample| most.max(sample.abs()))
}

pub fn scale(samples: &mut [f64], gain: f64) {
    for sample in samples {
        *sample *= gain;
    }
}

fn overdrive(samples: &mut [f64], drive: f64) {
    let gain = drive / peak(samples);
    for sample in samples {
        *sample = libm::tanh(*sample * gain);
    }
}

fn echo(samples: &mut Vec<f64>, delay: usize, share: f64, looped: bool) {
    let dry = samples.clone();
    let length = dry.len() + if looped { 0 } else { 2 * delay };
    samples.resize(length, 0.0);
    for (i, sample) in dry.iter().enumerate() {
        samples[(i + delay) % length] += sample * share;
        samples[(i + 2 * delay) % length] += sample * share * share;
    }
}

fn cut_below(hz: f64, samples: &mut [f64], looped: bool) {
    filter::apply(Filter::new(Pass::High, 0.7), samples, looped, |_| hz);
}

fn trim(samples: &mut Vec<f64>) {
    let floor = peak(samples) * INAUDIBLE_SHARE;
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0));
    let fade = samples_in(FADE_OUT_MS);
    for (from_end, sample) in samples.iter_mut().rev().take(fade).enumerate() {
        *sample *= from_end as f64 / fade as f64;
    }
}

/// The root mean square of the loudest stretch.
fn loudness(samples: &[f64]) -> f64 {
    let mut audible = samples.to_vec();
    cut_below(AUDIBLE_HZ, &mut audible, false);
    let window = samples_in(LOUDNESS_WINDOW_MS);
    let energy = |start| audible.iter().skip(start).take(window).map(|s| s * s).sum::<f64>();
    let most = (0..audible.len()).step_by(window / 10).map(energy).fold(0.0, f64::max);
    (most / window as f64).sqrt()
}

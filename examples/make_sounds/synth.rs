//! Plays a recipe's layers: an oscillator, then filters, then an envelope, for every note.

use std::f64::consts::TAU;
use std::hash::Hasher;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::filter::{self, Filter, Pass};
use crate::finish::{peak, scale};
use crate::recipe::{Curve, Layer, Recipe, Wave, interval};
use crate::{RATE, samples_in};

/// The sum of a recipe's layers. The file's name seeds the noise.
pub fn perform(recipe: &Recipe, file: &str, semitones: f64) -> Vec<f64> {
    let mut seed = fnv::FnvHasher::default();
    seed.write(file.as_bytes());
    let mut performance = Performance {
        random: Xoshiro256PlusPlus::seed_from_u64(seed.finish()),
        tuning: interval(semitones),
        loop_length: recipe.loop_ms.map(samples_in),
    };
    let mut sum = Vec::new();
    for layer in &recipe.layers {
        let track = performance.track(layer);
        performance.add(&mut sum, &track, 0, layer.gain / peak(&track));
    }
    sum
}

struct Note {
    start_ms: f64,
    hz: Curve,
    /// Multiplies the pitch and the filters' cutoffs.
    tuning: f64,
    gain: f64,
}

struct Performance {
    random: Xoshiro256PlusPlus,
    tuning: f64,
    loop_length: Option<usize>,
}

impl Performance {
    /// From -1 to 1.
    fn noise(&mut self) -> f64 {
        f64::from(self.random.next_u32() as i32) / f64::from(i32::MAX)
    }

    /// In a loop, what runs past the end comes round to the start.
    fn add(&self, sum: &mut Vec<f64>, part: &[f64], start: usize, gain: f64) {
        let length = self.loop_length.unwrap_or(sum.len().max(start + part.len()));
        sum.resize(length, 0.0);
        for (i, sample) in (start..).zip(part) {
            sum[i % length] += sample * gain;
        }
    }

    fn track(&mut self, layer: &Layer) -> Vec<f64> {
        let mut track = Vec::new();
        for note in self.notes(layer) {
            let samples = self.play(layer, &note);
            self.add(&mut track, &samples, samples_in(note.start_ms), note.gain);
        }
        track
    }

    fn notes(&mut self, layer: &Layer) -> Vec<Note> {
        let steps: Vec<Vec<Curve>> = match &layer.notes {
            Some(tune) => {
                let chord =
                    |pitches: &Vec<f64>| pitches.iter().map(|&hz| Curve::Level(hz)).collect();
                tune.steps.iter().map(chord).collect()
            }
            None => vec![vec![layer.hz.clone()]; layer.times as usize],
        };
        let mut notes = Vec::new();
        for (step, chord) in (0..).map(f64::from).zip(steps) {
            let (late, sharp) =
                layer.scatter.map_or((0.0, 0.0), |most| (self.noise().abs(), self.noise() * most));
            // A sound must answer at once, so its first note is never late.
            let late = if notes.is_empty() { 0.0 } else { late };
            notes.extend(chord.into_iter().map(|hz| Note {
                start_ms: layer.at + (step + late) * layer.every,
                hz,
                tuning: self.tuning * interval(sharp),
                gain: libm::pow(layer.dwindle, step),
            }));
        }
        notes
    }

    fn play(&mut self, layer: &Layer, note: &Note) -> Vec<f64> {
        let length = layer.ms.map(samples_in).or(self.loop_length);
        let shape = Shape { layer, length: length.expect("the recipe was checked") };
        let mut samples = self.oscillate(&shape, note);
        let filters =
            [(Pass::Low, &layer.low), (Pass::Band, &layer.band), (Pass::High, &layer.high)];
        for (pass, cutoff) in filters {
            let Some(cutoff) = cutoff else { continue };
            let cutoff = |progress| cutoff.at(progress) * note.tuning;
            filter::apply(Filter::new(pass, layer.q), &mut samples, shape.is_endless(), cutoff);
        }
        for (i, sample) in samples.iter_mut().enumerate() {
            *sample *= shape.envelope(i) * shape.tremolo(i);
        }
        samples
    }

    fn oscillate(&mut self, shape: &Shape, note: &Note) -> Vec<f64> {
        let (mut cycles, mut held) = (0.0_f64, self.noise());
        let sample = |(i, step): (usize, f64)| {
            let phase = (cycles + shape.modulation(i, cycles)).rem_euclid(1.0);
            if cycles.fract() + step >= 1.0 {
                held = self.noise();
            }
            cycles += step;
            match shape.layer.wave {
                Wave::Sine => libm::sin(TAU * phase),
                Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
                Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
                Wave::Pulse => saw(phase, step) - saw((phase + 0.25).fract(), step),
                Wave::Saw => saw(phase, step),
                Wave::Noise => self.noise(),
                Wave::Grit => held,
            }
        };
        shape.steps(note).into_iter().enumerate().map(sample).collect()
    }
}

/// How a note of one layer changes from sample to sample.
struct Shape<'a> {
    layer: &'a Layer,
    length: usize,
}

impl Shape<'_> {
    fn is_endless(&self) -> bool {
        self.layer.ms.is_none()
    }

    fn progress(&self, i: usize) -> f64 {
        i as f64 / self.length as f64
    }

    /// The share of a cycle that each sample moves on by. A loop gets a whole number of cycles.
    fn steps(&self, note: &Note) -> Vec<f64> {
        let step = |i| note.hz.at(self.progress(i)) * note.tuning * self.vibrato(i) / RATE;
        let mut steps: Vec<f64> = (0..self.length).map(step).collect();
        if self.is_endless() {
            let cycles: f64 = steps.iter().sum();
            scale(&mut steps, cycles.round() / cycles);
        }
        steps
    }

    fn envelope(&self, i: usize) -> f64 {
        if self.is_endless() {
            return 1.0;
        }
        let attack = samples_in(self.layer.attack).max(1);
        if i < attack {
            return i as f64 / attack as f64;
        }
        let left = (self.length - i) as f64;
        // However long a note holds, it must not stop with a click.
        let release = (left / samples_in(4.0) as f64).min(1.0);
        libm::pow(left / (self.length - attack) as f64, self.layer.fade) * release
    }

    /// A slow sine wave. A loop gets a whole number of its cycles.
    fn wobble(&self, hz: f64, i: usize) -> f64 {
        let cycles = hz * self.length as f64 / RATE;
        libm::sin(TAU * self.progress(i) * if self.is_endless() { cycles.round() } else { cycles })
    }

    fn vibrato(&self, i: usize) -> f64 {
        self.layer.vibrato.map_or(1.0, |(hz, semitones)| interval(semitones * self.wobble(hz, i)))
    }

    fn tremolo(&self, i: usize) -> f64 {
        self.layer.tremolo.map_or(1.0, |(hz, depth)| 1.0 - depth * (1.0 - self.wobble(hz, i)) / 2.0)
    }

    /// How far frequency modulation pushes the phase, in cycles.
    fn modulation(&self, i: usize, cycles: f64) -> f64 {
        let push = |(ratio, depth)| depth * self.envelope(i) * libm::sin(TAU * cycles * ratio);
        self.layer.fm.map_or(0.0, |fm: (f64, f64)| push(fm) / TAU)
    }
}

/// A sawtooth whose edge is spread over two samples, or high notes would alias.
fn saw(phase: f64, step: f64) -> f64 {
    let after_edge = (1.0 - phase / step).max(0.0);
    let before_edge = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after_edge * after_edge - before_edge * before_edge
}

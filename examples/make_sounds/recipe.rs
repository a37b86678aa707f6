//! What a `recipes.toml` says. Times are in milliseconds, and docs/sound.md lists every key.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::samples_in;

/// One named sound.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    pub layers: Vec<Layer>,
    /// Decibels above the common loudness.
    pub level: f64,
    /// One file for each, this many semitones up and with noise of its own.
    variants: Vec<f64>,
    /// Makes a seamless loop of this length.
    #[serde(rename = "loop")]
    pub loop_ms: Option<f64>,
    /// Overdrive: 1 is warm and 5 is torn.
    pub drive: Option<f64>,
    /// The delay, and how much of the sound comes back.
    pub echo: Option<(f64, f64)>,
}

impl Recipe {
    /// For a sound from elsewhere, which needs only its ends trimmed and its loudness set.
    pub fn at_level(level: f64) -> Self {
        Self { level, ..Self::default() }
    }

    /// Refuses what parses but can't be played.
    pub fn check(&self) -> Result<()> {
        ensure!(self.loop_ms.is_none_or(|ms| samples_in(ms) > 0), "`loop` is too short");
        for layer in &self.layers {
            ensure!(layer.ms.or(self.loop_ms).is_some(), "outside a loop, a layer needs `ms`");
            for curve in
                [&layer.low, &layer.band, &layer.high].into_iter().flatten().chain([&layer.hz])
            {
                let is_empty = matches!(curve, Curve::Glide(points) if points.is_empty());
                ensure!(!is_empty, "a list of frequencies is empty");
            }
        }
        Ok(())
    }

    /// Each file's name, and how many semitones up it is.
    pub fn files(&self, name: &str) -> Vec<(String, f64)> {
        if self.variants.is_empty() {
            return vec![(format!("{name}.wav"), 0.0)];
        }
        (1..).zip(&self.variants).map(|(n, &up)| (format!("{name}-{n}.wav"), up)).collect()
    }
}

/// One instrument, which plays a note, a tune or a shower of notes.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    /// The layer's peak, beside the others'.
    pub gain: f64,
    pub hz: Curve,
    /// A tune, played in place of `hz`.
    pub notes: Option<Tune>,
    /// When the first note starts.
    pub at: f64,
    /// How long a note sounds. Without it, a layer goes all the way round a loop.
    pub ms: Option<f64>,
    /// How many notes there are, without a tune.
    pub times: u32,
    /// From one note's start to the next.
    pub every: f64,
    /// Each note's gain, as a share of the one before.
    pub dwindle: f64,
    /// Puts each note out of time, and up to this many semitones out of tune.
    pub scatter: Option<f64>,
    pub attack: f64,
    /// How a note dies away: 0.3 holds, 1 falls evenly and 4 is struck.
    pub fade: f64,
    /// Frequency modulation: the ratio to the pitch, and the depth, which dies with the note.
    pub fm: Option<(f64, f64)>,
    /// Hertz and semitones.
    pub vibrato: Option<(f64, f64)>,
    /// Hertz, and depth from 0 to 1.
    pub tremolo: Option<(f64, f64)>,
    pub low: Option<Curve>,
    pub band: Option<Curve>,
    pub high: Option<Curve>,
    /// How much the filters ring.
    pub q: f64,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: 1.0,
            hz: Curve::Level(440.0),
            notes: None,
            at: 0.0,
            ms: None,
            times: 1,
            every: 0.0,
            dwindle: 1.0,
            scatter: None,
            attack: 2.0,
            fade: 2.0,
            fm: None,
            vibrato: None,
            tremolo: None,
            low: None,
            band: None,
            high: None,
            q: 0.7,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// A square wave that is high for a quarter of the time, and so more nasal.
    Pulse,
    Saw,
    Noise,
    /// Noise that holds each value for one cycle, and so has a rough pitch.
    Grit,
}

/// A frequency, or several that a note glides through at an even pace.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a frequency or a list of them")]
pub enum Curve {
    Level(f64),
    Glide(Vec<f64>),
}

impl Curve {
    /// The frequency at `progress`, from 0 up to 1.
    pub fn at(&self, progress: f64) -> f64 {
        match self {
            Self::Level(hz) => *hz,
            Self::Glide(points) => {
                let last = points.len() - 1;
                let along = progress * last as f64;
                let (from, to) = (points[along as usize], points[last.min(along as usize + 1)]);
                from * libm::pow(to / from, along.fract())
            }
        }
    }
}

/// Steps separated by spaces: a note such as `F#4`, a chord such as `C4+E4`, or `.` for a rest.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Tune {
    /// The frequencies that start on each step.
    pub steps: Vec<Vec<f64>>,
}

impl TryFrom<String> for Tune {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let pitch = |note| hertz(note).ok_or_else(|| format!("'{note}' is not a note like F#4"));
        let steps = text.split_whitespace().map(|step| match step {
            "." => Ok(Vec::new()),
            chord => chord.split('+').map(pitch).collect(),
        });
        Ok(Self { steps: steps.collect::<Result<_, _>>()? })
    }
}

fn hertz(note: &str) -> Option<f64> {
    const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const CONCERT_A: f64 = 4.0 * 12.0 + 9.0;
    let (name, octave) = note.split_at(note.find(|c: char| c.is_ascii_digit())?);
    let semitone = SCALE.iter().position(|&known| known == name)? as f64;
    Some(440.0 * interval(octave.parse::<f64>().ok()? * 12.0 + semitone - CONCERT_A))
}

/// The ratio of two frequencies that are this many semitones apart.
pub fn interval(semitones: f64) -> f64 {
    libm::exp2(semitones / 12.0)
}

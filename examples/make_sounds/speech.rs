//! Spoken lines. A folder's `speech.toml` lists them, and `espeak-ng` says them.

use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::finish::finish;
use crate::recipe::Recipe;
use crate::{Files, RATE, read_toml, wav};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    /// Arguments for `espeak-ng`.
    voice: Vec<String>,
    /// Decibels above the common loudness.
    level: f64,
    /// The words of each sound, by its name.
    lines: BTreeMap<String, String>,
}

impl Script {
    fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("speech.toml");
        if path.exists() { read_toml(&path) } else { Ok(Self::default()) }
    }

    fn files(&self, folder: &Path) -> impl Iterator<Item = (PathBuf, &String)> {
        self.lines.iter().map(move |(name, words)| (folder.join(format!("{name}.wav")), words))
    }
}

/// A folder's lines, said afresh.
pub fn make(folder: &Path) -> Result<Files> {
    let script = Script::read(folder)?;
    let recipe = Recipe::at_level(script.level);
    let file = |(path, words): (_, &String)| {
        Ok((path, wav(&finish(say(&script.voice, words)?, &recipe))?))
    };
    script.files(folder).map(file).collect()
}

/// A folder's lines as they are stored.
pub fn kept(folder: &Path, stored: &Files) -> Result<Files> {
    let file = |(path, _): (PathBuf, _)| {
        let remedy = "run `cargo run --example make_sounds -- --speech`";
        let bytes =
            stored.get(&path).with_context(|| format!("no {}: {remedy}", path.display()))?;
        Ok((path, bytes.clone()))
    };
    Script::read(folder)?.files(folder).map(file).collect()
}

fn say(voice: &[String], words: &str) -> Result<Vec<f64>> {
    let output = Command::new("espeak-ng").args(voice).args(["--stdout", "--", words]).output();
    let output = output.context("can't run espeak-ng")?;
    ensure!(output.status.success(), "espeak-ng: {}", String::from_utf8_lossy(&output.stderr));
    let reader = hound::WavReader::new(Cursor::new(output.stdout))?;
    let rate = f64::from(reader.spec().sample_rate);
    // Written to a pipe, the header has no true length, so the samples end in an error.
    let samples = reader.into_samples::<i16>().map_while(Result::ok);
    let samples: Vec<_> = samples.skip_while(|&sample| sample == 0).map(f64::from).collect();
    Ok(resample(&samples, rate))
}

/// Up to [`RATE`], by Lanczos interpolation.
fn resample(samples: &[f64], rate: f64) -> Vec<f64> {
    const REACH: usize = 8;
    let sinc = |x: f64| if x == 0.0 { 1.0 } else { libm::sin(PI * x) / (PI * x) };
    let sample_at = |time: f64| {
        let first = (time as usize + 1).saturating_sub(REACH);
        let near = (first..=time as usize + REACH).zip(&samples[first..]);
        let weight = |offset: f64| sinc(offset) * sinc(offset / REACH as f64);
        near.map(|(index, sample)| sample * weight(time - index as f64)).sum()
    };
    let length = (samples.len() as f64 * RATE / rate) as usize;
    (0..length).map(|index| sample_at(index as f64 * rate / RATE)).collect()
}

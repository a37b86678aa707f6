//! Makes every WAV file in `sounds/`, the shell's crate and Eel's folder from the `recipes.toml`
//! beside it: `cargo run --example make_sounds`.
//!
//! All the arithmetic is plain floating point or `libm`, so every platform makes the same bytes.
//! Speech needs `espeak-ng`, so its files are remade only with `-- --speech`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is a host")]

mod filter;
mod finish;
mod recipe;
mod speech;
mod synth;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use recipe::Recipe;
use serde::de::DeserializeOwned;

/// Samples a second.
const RATE: f64 = 24_000.0;

/// Each file's bytes, by its path.
type Files = BTreeMap<PathBuf, Vec<u8>>;

fn main() -> Result<()> {
    let remakes_speech = match env::args().nth(1).as_deref() {
        None => false,
        Some("--speech") => true,
        Some(other) => bail!("unknown argument '{other}': the only option is --speech"),
    };
    let mut total = 0;
    for folder in folders()? {
        let stored = stored(&folder)?;
        let mut made = make(&folder)?;
        made.extend(if remakes_speech {
            speech::make(&folder)?
        } else {
            speech::kept(&folder, &stored)?
        });
        for stray in stored.keys().filter(|&path| !made.contains_key(path)) {
            fs::remove_file(stray)?;
        }
        for (path, bytes) in made.iter().filter(|&(path, bytes)| stored.get(path) != Some(bytes)) {
            fs::write(path, bytes)?;
        }
        let size: usize = made.values().map(Vec::len).sum();
        println!("{:>5} kB in {:>2} files  {}", size / 1000, made.len(), folder.display());
        total += size;
    }
    println!("{:>5} kB in all", total / 1000);
    Ok(())
}

fn folders() -> Result<Vec<PathBuf>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut folders = paths_in(&root.join("sounds"))?;
    folders.extend(["crates/shell/sounds", "examples/own_game/sounds"].map(|path| root.join(path)));
    folders.retain(|path| path.is_dir());
    folders.sort();
    Ok(folders)
}

fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The WAV files that a folder holds.
fn stored(folder: &Path) -> Result<Files> {
    let is_wav = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "wav");
    let read = |path: PathBuf| Ok((path.clone(), fs::read(path)?));
    paths_in(folder)?.into_iter().filter(is_wav).map(read).collect()
}

/// The WAV files that a folder's recipes describe.
fn make(folder: &Path) -> Result<Files> {
    let path = folder.join("recipes.toml");
    let recipes: BTreeMap<String, Recipe> = read_toml(&path)?;
    let mut files = Files::new();
    for (name, recipe) in &recipes {
        recipe.check().with_context(|| format!("{}: [{name}]", path.display()))?;
        for (file, semitones) in recipe.files(name) {
            let samples = finish::finish(synth::perform(recipe, &file, semitones), recipe);
            files.insert(folder.join(file), wav(&samples)?);
        }
    }
    Ok(files)
}

fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || anyhow::Ok(toml_edit::de::from_str(&fs::read_to_string(path)?)?);
    read().with_context(|| path.display().to_string())
}

fn wav(samples: &[f64]) -> Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    for sample in samples {
        writer.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// How many samples last this many milliseconds.
fn samples_in(millis: f64) -> usize {
    (millis * RATE / 1000.0).round() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_sounds_are_exactly_what_the_recipes_make() {
        let folders = folders().unwrap();
        assert!(!folders.is_empty());
        for folder in folders {
            let (mut made, stored) = (make(&folder).unwrap(), stored(&folder).unwrap());
            made.extend(speech::kept(&folder, &stored).unwrap());
            for path in made.keys().chain(stored.keys()) {
                let remedy = "run `cargo run --example make_sounds`";
                assert!(made.get(path) == stored.get(path), "{}: {remedy}", path.display());
            }
        }
    }

    #[test]
    fn a_mistake_in_a_recipe_names_the_file_the_line_and_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let recipes = "[beep]\nlayers = [{ wave = 'sine', notes = 'C5 H5', ms = 50 }]";
        fs::write(folder.path().join("recipes.toml"), recipes).unwrap();
        let error = format!("{:#}", make(folder.path()).unwrap_err());
        for part in ["recipes.toml", "line 2", "'H5' is not a note"] {
            assert!(error.contains(part), "{error}");
        }
    }

    #[test]
    fn a_recipe_that_cannot_be_played_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        for (recipe, cause) in [
            ("layers = [{ hz = 440 }]", "outside a loop, a layer needs `ms`"),
            ("layers = [{ ms = 50, low = [] }]", "a list of frequencies is empty"),
            ("loop = 0\nlayers = [{ ms = 50 }]", "`loop` is too short"),
        ] {
            fs::write(folder.path().join("recipes.toml"), format!("[beep]\n{recipe}")).unwrap();
            let error = format!("{:#}", make(folder.path()).unwrap_err());
            assert!(error.ends_with(&format!("recipes.toml: [beep]: {cause}")), "{error}");
        }
    }
}

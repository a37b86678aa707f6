//! `render --check`: holds fresh output against a saved file.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::camera::MOST_BYTES;
use crate::hosts::cli::files;
use crate::hosts::headless::difference::difference;

pub fn check(file: &Path, output: &[u8]) -> Result<()> {
    let name = file.display();
    ensure!(file.exists(), "{name} does not exist: to make it, run this again with --update");
    let saved = files::read(file, MOST_BYTES)?;
    let report = match str::from_utf8(output) {
        Ok(text) => difference(&files::text(file, saved)?, text),
        Err(_) => (saved != output).then(|| {
            let alike = saved.iter().zip(output).take_while(|(a, b)| a == b);
            format!("differs from byte {} on", alike.count())
        }),
    };
    match report {
        Some(report) => {
            bail!("{name} {report}\nIf the change is meant, run this again with --update")
        }
        None => Ok(()),
    }
}

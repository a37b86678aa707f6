//! Reading the files that the command line names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::sim::{MapChoice, Sheet};

const MIB: usize = 1 << 20;

pub fn read_map(path: &Path) -> Result<MapChoice> {
    Ok(MapChoice::own(path.display().to_string(), read_text(path, Sheet::MOST_BYTES)?))
}

/// A UTF-8 file's text. Reading stops at `most_bytes`, so an endless file is refused at once.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {name}"))?;
    ensure!(bytes.len() <= most_bytes, "{name} is over the limit of {} MiB", most_bytes / MIB);
    String::from_utf8(bytes).map_err(|error| {
        let line =
            error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&b| b == b'\n').count();
        anyhow!("{name}:{line}: this is not UTF-8 text: save the file as UTF-8")
    })
}

//! Compares what a script shows with a stored file, for `render --check` and `test`.

mod failures;
mod lines;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use tuicade_snapshot::{Difference, sections, snap};

pub use self::failures::Failures;
use super::render::{Format, Job};
use super::{WrongUsage, files};
use crate::hosts::headless::Headless;
use crate::hosts::headless::formats::json;

/// A stored file is read whole to be compared.
const MOST_STORED_BYTES: usize = 512 << 20;

pub const ADVICE: &str = "If the change is meant, run this again with --update";
const NOT_STORED: &str = "the file does not have this frame";
const NOT_SHOWN: &str = "the file has this frame, but the script does not";

/// Refuses, before any work, a report that would take the place of a script or a snapshot.
pub fn check_report_file<'a>(
    file: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    files::ensure_not_input(file, inputs)?;
    let is_frames = file.extension().is_some_and(|it| it == "snap" || it == "script");
    ensure!(
        !is_frames,
        WrongUsage(format!(
            "a report is a web page: name it like report.html, not {}",
            file.display()
        ))
    );
    files::check_writable(file)
}

pub fn read_text(file: &Path) -> Result<String> {
    files::text(file, files::read(file, MOST_STORED_BYTES)?)
}

/// Writes the file whole or not at all.
pub fn update(job: &Job, file: &Path) -> Result<()> {
    files::write_with(file, |out| job.write(&mut Limited::new(out)))
}

/// Adds a failure for each frame that differs from `file`.
pub fn check(job: &Job, file: &Path, failures: &mut Failures) -> Result<()> {
    if job.format == Format::Snap {
        return check_snapshots(job, &mut job.open()?, file, Some(&read_text(file)?), failures);
    }
    let stored = files::read(file, MOST_STORED_BYTES)?;
    let mut output = Vec::new();
    job.write(&mut Limited::new(&mut output))?;
    if stored == output {
        return Ok(());
    }
    if let Ok(output) = str::from_utf8(&output) {
        check_text(job.format, file, &files::text(file, stored)?, output, failures);
    } else {
        let alike = stored.iter().zip(&output).take_while(|(a, b)| a == b).count();
        failures
            .add_message(&format!("{} differs", file.display()), &format!("from byte {alike} on"));
    }
    Ok(())
}

/// Compares each frame as it comes, so that only one is held at a time. `stored` is `None` for a
/// file that is missing.
pub fn check_snapshots(
    job: &Job,
    headless: &mut Headless,
    file: &Path,
    stored: Option<&str>,
    failures: &mut Failures,
) -> Result<()> {
    let mut unmatched = stored.map(sections).unwrap_or_default();
    job.for_each_frame(headless, |name, headless| {
        let (found, title) = (headless.buffer(), title(file, name));
        let Some(index) = unmatched.iter().position(|section| section.name == name) else {
            match stored {
                Some(_) => failures.add_picture(&title, NOT_STORED, found),
                None => {
                    failures.add_picture(&format!("{} is missing", file.display()), name, found);
                }
            }
            return Ok(());
        };
        let section = unmatched.remove(index);
        if section.text != snap(found) {
            match section.read().map(|expected| Difference::between(&expected, found)) {
                Ok(None) => {}
                Ok(Some(difference)) => failures.add_difference(&title, &difference),
                Err(error) => {
                    failures.add_picture(&title, &format!("it can't be read: {error}"), found);
                }
            }
        }
        Ok(())
    })?;
    for section in unmatched {
        failures.add_message(&title(file, section.name), NOT_SHOWN);
    }
    Ok(())
}

fn check_text(format: Format, file: &Path, stored: &str, output: &str, failures: &mut Failures) {
    let frames = |text| match format {
        Format::Json => json::members(text),
        _ => sections(text).iter().map(|section| (section.name, section.text)).collect(),
    };
    let mut unmatched = frames(stored);
    for (name, found) in frames(output) {
        let message = match unmatched.iter().position(|&(stored, _)| stored == name) {
            Some(index) => lines::difference(unmatched.remove(index).1, found),
            None => Some(NOT_STORED.to_owned()),
        };
        message.inspect(|message| failures.add_message(&title(file, name), message));
    }
    for (name, _) in unmatched {
        failures.add_message(&title(file, name), NOT_SHOWN);
    }
}

fn title(file: &Path, checkpoint: &str) -> String {
    let at = if checkpoint.is_empty() { "" } else { " at " };
    format!("{} differs{at}{checkpoint}", file.display())
}

/// Refuses output that could not be read back to be compared.
struct Limited<'a> {
    out: &'a mut dyn Write,
    room: usize,
}

impl<'a> Limited<'a> {
    fn new(out: &'a mut dyn Write) -> Self {
        Self { out, room: MOST_STORED_BYTES }
    }
}

impl Write for Limited<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.room {
            return Err(io::Error::other(
                "a file to check against may be 512 MiB at most: keep fewer or smaller frames",
            ));
        }
        self.out.write(bytes).inspect(|written| self.room -= written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_past_the_limit_is_refused() {
        let mut kept = Vec::new();
        let mut limited = Limited { out: &mut kept, room: 5 };
        limited.write_all(b"12345").unwrap();
        assert!(limited.write_all(b"6").unwrap_err().to_string().contains("512 MiB at most"));
    }
}

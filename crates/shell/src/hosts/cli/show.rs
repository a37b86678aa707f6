//! `tuicade show`: a stored snapshot, in colour.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueEnum};
use tuicade_engine::parse::position;
use tuicade_engine::text::sanitized;
use tuicade_snapshot::{Report, Section, ansi, sections, svg};

use super::{WrongUsage, compare, print};

const EXAMPLES: &str = "\
Examples:
  tuicade show frames/pause.snap
  tuicade show frames/pause.snap paused --format svg > paused.svg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    /// A snapshot, from tuicade or any app that uses tuicade-snapshot
    file: PathBuf,
    /// The one frame to show [default: all]
    checkpoint: Option<String>,
    /// How to write the frames
    #[arg(long, default_value = "ansi", ignore_case = true)]
    format: ShowFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ShowFormat {
    /// Coloured lines for a terminal
    Ansi,
    /// One frame, for a browser
    Svg,
    /// All the frames on one page
    Html,
}

impl Show {
    pub fn run(self) -> Result<()> {
        let (text, file) = (compare::read_text(&self.file)?, self.file.display().to_string());
        let mut frames = sections(&text);
        if let Some(wanted) = &self.checkpoint {
            frames.retain(|frame| !frame.name.is_empty());
            let names = frames.iter().map(|frame| frame.name);
            frames = vec![frames[position("checkpoint", wanted, names).map_err(WrongUsage)?]];
        }
        if self.format == ShowFormat::Svg && frames.len() > 1 {
            bail!(WrongUsage("an svg is one frame: name a checkpoint after the file".to_owned()));
        }
        let mut page = Report::new(&file);
        for frame in &frames {
            let picture = frame.read().map_err(|error| anyhow!("{file}, {error}"))?;
            match self.format {
                ShowFormat::Ansi if frames.len() == 1 => print(ansi(&picture) + "\n")?,
                ShowFormat::Ansi => {
                    let mut named = Vec::new();
                    Section::write(&mut named, &sanitized(frame.name), &ansi(&picture))?;
                    print(named)?;
                }
                ShowFormat::Svg => print(svg(&picture))?,
                ShowFormat::Html => page.add_picture(frame.name, "", &picture),
            }
        }
        if self.format == ShowFormat::Html { print(page.to_string()) } else { Ok(()) }
    }
}

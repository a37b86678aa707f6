//! The formats that `render` writes, and how a file's name chooses one.

use std::path::Path;

use clap::ValueEnum;

use crate::hosts::cli::WrongUsage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// A readable picture with no colour
    Text,
    /// Plain text that keeps glyphs and colours, for snapshot tests
    Snap,
    /// Coloured lines for a terminal
    Ansi,
    /// Every cell, and the match's status
    Json,
    /// A picture for a browser
    Svg,
    /// Everything up to the stop, as an asciicast
    Cast,
    /// Everything up to the stop, as a looping SVG
    Movie,
    /// Everything that the player would hear up to the stop, in stereo
    #[cfg(feature = "audio")]
    Wav,
    /// The match up to the stop, as a recording with its expected result
    Script,
}

impl Format {
    /// There is no default: a guess of `text` would let a change of colour pass unseen.
    pub fn of_file(file: &Path) -> Result<Self, WrongUsage> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let name = if extension.eq_ignore_ascii_case("txt") { "text" } else { &extension };
        Self::from_str(name, true).map_err(|_| {
            let formats = Self::value_variants().iter().filter_map(Self::to_possible_value);
            let names: Vec<_> = formats.map(|format| format.get_name().to_owned()).collect();
            WrongUsage(format!(
                "can't tell the format of {} from its name: end it in .snap, or give --format \
                 with one of {}",
                file.display(),
                names.join(", ")
            ))
        })
    }

    /// Whether it holds a stretch of time, and not one moment.
    pub fn has_duration(self) -> bool {
        match self {
            Self::Cast | Self::Movie => true,
            #[cfg(feature = "audio")]
            Self::Wav => true,
            _ => false,
        }
    }
}

//! Gathers what `render` will write, in one format, as the arcade runs.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use tuicade_engine::Ticks;

use super::Stop;
use crate::app::Settings;
use crate::app::recording::Recording;
use crate::app::script::Script;
#[cfg(feature = "audio")]
use crate::hosts::audio::Soundtrack;
use crate::hosts::cli::WrongUsage;
#[cfg(feature = "audio")]
use crate::hosts::headless::film::Shutter;
use crate::hosts::headless::film::{Film, Reel};
use crate::hosts::headless::playback::Moment;
use crate::hosts::headless::{Headless, formats};

/// Enough to look smooth, and a third of the size of the usual rate.
const MOVIE_FPS: u8 = 10;
/// Output is gathered in memory, so that a failure leaves no half of a file.
pub const MOST_BYTES: usize = 512 << 20;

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
    pub fn of_file(file: &Path) -> Option<Self> {
        Self::from_str(file.extension()?.to_str()?, true).ok()
    }
}

type Still = fn(&mut Headless) -> String;

pub enum Camera {
    /// The frame at the stop.
    One(Still),
    /// The frame at each checkpoint.
    Album {
        format: Format,
        still: Still,
        frames: Vec<(String, String)>,
    },
    Film(Film),
    #[cfg(feature = "audio")]
    Sound(Box<Soundtrack>, Shutter),
    Recording,
}

impl Camera {
    pub fn new(
        format: Format,
        script: &Script,
        stop: &Stop,
        from: Option<Ticks>,
        fps: Option<u8>,
    ) -> Result<Self, WrongUsage> {
        let wrong = |cause: &str| Err(WrongUsage(cause.to_owned()));
        let lasting = |camera| {
            if *stop == Stop::EndOfScript && script.steps.is_empty() {
                return wrong("say how long to run, with --tick, --until or --script");
            }
            Ok(camera)
        };
        let start = from.unwrap_or_default();
        let film = |reel, usual| lasting(Self::Film(Film::new(reel, start, fps.unwrap_or(usual))));
        let still: Still = match format {
            Format::Cast => return film(Reel::Cast(Box::default()), Settings::default().fps),
            Format::Movie => return film(Reel::Movie(formats::Movie::default()), MOVIE_FPS),
            #[cfg(feature = "audio")]
            Format::Wav => return lasting(Self::Sound(Box::default(), Shutter::opening_at(start))),
            _ if from.is_some() => return wrong("--from needs --format cast, movie or wav"),
            Format::Script => return Ok(Self::Recording),
            Format::Text => Headless::text,
            Format::Snap => Headless::snapshot,
            Format::Ansi => |headless| formats::ansi(headless.buffer()),
            Format::Svg => |headless| formats::svg(headless.buffer()),
            Format::Json => |headless| {
                let status = headless.status();
                formats::json(headless.buffer(), &status)
            },
        };
        match (*stop == Stop::EndOfScript && script.checkpoints().next().is_some(), format) {
            (false, _) => Ok(Self::One(still)),
            (true, Format::Svg) => wrong("an svg is one frame: choose a checkpoint with --until"),
            (true, _) => Ok(Self::Album { format, still, frames: Vec::new() }),
        }
    }

    /// Stops the run once there is more than could be written.
    pub fn watch(&mut self, headless: &mut Headless, moment: Moment) -> ControlFlow<()> {
        match (&mut *self, moment) {
            (Self::Album { still, frames, .. }, Moment::Checkpoint(name)) => {
                frames.push((name.to_owned(), still(headless)));
            }
            (Self::Film(film), _) => film.watch(headless, moment),
            #[cfg(feature = "audio")]
            (Self::Sound(track, shutter), _) => match shutter.admits(moment, headless.now()) {
                true => track.attend(headless.app()),
                false if moment == Moment::BeforeTick => track.skip(headless.app()),
                false => {}
            },
            _ => return ControlFlow::Continue(()),
        }
        if self.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn is_full(&self) -> bool {
        let bytes = match self {
            Self::One(_) | Self::Recording => 0,
            Self::Album { frames, .. } => frames.iter().map(|(_, frame)| frame.len()).sum(),
            Self::Film(film) => film.bytes(),
            #[cfg(feature = "audio")]
            Self::Sound(track, _) => track.bytes(),
        };
        bytes > MOST_BYTES
    }

    pub fn finish(self, headless: &mut Headless) -> Result<Vec<u8>> {
        ensure!(!self.is_full(), "the output would be over 512 MiB: stop sooner, or lower --fps");
        Ok(match self {
            #[cfg(feature = "audio")]
            Self::Sound(track, _) => return track.to_wav(),
            Self::One(still) => still(headless),
            Self::Recording => {
                let run = headless.app().run().context("there is no match to record")?;
                Recording::of(run).spelled_out()?.to_string()
            }
            Self::Album { format: Format::Json, frames, .. } => formats::json_album(&frames),
            Self::Album { frames, .. } => formats::album(&frames),
            Self::Film(film) => {
                let now = headless.now();
                ensure!(film.has_begun(now), "the run ended at tick {}, before --from", now.0);
                film.finish(headless)
            }
        }
        .into())
    }
}

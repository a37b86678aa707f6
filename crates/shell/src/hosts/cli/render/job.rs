//! Runs a script up to a stop, and writes what it shows as it goes.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow};
use tuicade_engine::Ticks;
use tuicade_snapshot::{Animation, Section};

use super::Format;
use crate::app::Settings;
use crate::app::recording::Recording;
use crate::app::script::Script;
use crate::hosts::cli::progress::Progress;
use crate::hosts::headless::Headless;
use crate::hosts::headless::film::{Film, FilmFormat};
use crate::hosts::headless::formats::json;
use crate::hosts::headless::playback::{Moment, OVER};

/// Enough to look smooth, and a third of the size of the usual rate.
const MOVIE_FPS: u8 = 10;
/// How long a cast or a movie stays on the results, when the stop is still far off.
const TIME_ON_RESULTS: Ticks = Ticks::secs(3);

/// Where a run ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    EndOfScript,
    Tick(Ticks),
    Checkpoint(String),
    Event(String),
}

impl Stop {
    fn has_come(&self, headless: &Headless, moment: Moment) -> bool {
        match (self, moment) {
            (Self::Tick(tick), Moment::BeforeTick) => headless.now() >= *tick,
            (Self::Event(event), Moment::BeforeTick) => headless.has_reached(event),
            (Self::Checkpoint(wanted), Moment::Checkpoint(name)) => wanted == name,
            _ => false,
        }
    }
}

pub struct Job {
    pub script: Script,
    pub stop: Stop,
    pub format: Format,
    /// The first tick of a cast, a movie or a wav.
    pub from: Ticks,
    pub shows_progress: bool,
}

impl Job {
    /// A whole script as snapshots.
    pub fn snapshots(script: Script) -> Self {
        let (stop, format) = (Stop::EndOfScript, Format::Snap);
        Self { script, stop, format, from: Ticks::ZERO, shows_progress: false }
    }

    /// Whether there is a frame for each checkpoint, and not one at the stop.
    pub fn has_named_frames(&self) -> bool {
        self.stop == Stop::EndOfScript && self.script.checkpoints().next().is_some()
    }

    pub fn open(&self) -> Result<Headless> {
        Ok(Headless::open(&self.script, self.script.config())?)
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let headless = &mut self.open()?;
        let still: fn(&mut Headless) -> String = match self.format {
            Format::Text => Headless::text,
            Format::Snap => Headless::snapshot,
            Format::Ansi => |headless| tuicade_snapshot::ansi(headless.buffer()),
            Format::Svg => |headless| tuicade_snapshot::svg(headless.buffer()),
            Format::Json => |headless| {
                let status = headless.status();
                json::frame(headless.buffer(), &status)
            },
            Format::Cast => {
                let cast = FilmFormat::Cast(Box::default());
                return self.write_film(headless, out, cast, Settings::default().fps);
            }
            Format::Movie => {
                let movie = FilmFormat::Movie(Animation::default());
                return self.write_film(headless, out, movie, MOVIE_FPS);
            }
            #[cfg(feature = "audio")]
            Format::Wav => return self.write_sound(headless, out),
            Format::Script => return self.write_recording(headless, out),
        };
        self.write_stills(headless, out, still)
    }

    /// Calls `visit` at each frame, with its checkpoint's name or else an empty one.
    pub fn for_each_frame(
        &self,
        headless: &mut Headless,
        mut visit: impl FnMut(&str, &mut Headless) -> Result<()>,
    ) -> Result<()> {
        let is_named = self.has_named_frames();
        self.run(headless, |headless, moment| match moment {
            Moment::Checkpoint(name) if is_named => visit(name, headless),
            _ => Ok(()),
        })?;
        if is_named { Ok(()) } else { visit("", headless) }
    }

    fn write_stills(
        &self,
        headless: &mut Headless,
        mut out: &mut dyn Write,
        still: fn(&mut Headless) -> String,
    ) -> Result<()> {
        let is_json = self.format == Format::Json;
        let mut is_first = true;
        self.for_each_frame(headless, |name, headless| {
            let frame = still(headless);
            if name.is_empty() {
                out.write_all(frame.as_bytes())?;
            } else if is_json {
                let before = if is_first { "{" } else { "," };
                write!(out, "{before}\n{}", json::member(name, &frame))?;
            } else {
                out.write_all(if is_first { b"" } else { b"\n" })?;
                Section::write(&mut out, name, &frame)?;
            }
            is_first = false;
            Ok(())
        })?;
        if is_json && self.has_named_frames() {
            out.write_all(b"\n}\n")?;
        }
        Ok(())
    }

    fn write_film(
        &self,
        headless: &mut Headless,
        out: &mut dyn Write,
        format: FilmFormat,
        usual_fps: u8,
    ) -> Result<()> {
        let fps = self.script.overrides.fps.unwrap_or(usual_fps);
        let mut film = Film::new(format, out, self.from, fps);
        self.run(headless, |headless, moment| film.watch(headless, moment))?;
        film.finish(headless)
    }

    #[cfg(feature = "audio")]
    fn write_sound(&self, headless: &mut Headless, out: &mut dyn Write) -> Result<()> {
        use crate::hosts::audio::WavRecorder;
        use crate::hosts::headless::film::{MOST_GATHERED_BYTES, TickFilter};

        let (mut track, mut filter) = (WavRecorder::default(), TickFilter::from(self.from));
        self.run(headless, |headless, moment| {
            if filter.admits(moment, headless.now()) {
                track.record(headless.app());
            } else if moment == Moment::BeforeTick {
                track.skip(headless.app());
            }
            anyhow::ensure!(
                track.bytes() <= MOST_GATHERED_BYTES,
                "a wav may be 512 MiB at most, which this reached at tick {}: stop sooner, or \
                 start later with --from",
                headless.now().0
            );
            Ok(())
        })?;
        Ok(out.write_all(&track.to_wav()?)?)
    }

    fn write_recording(&self, headless: &mut Headless, out: &mut dyn Write) -> Result<()> {
        self.run(headless, |_, _| Ok(()))?;
        let run = headless.app().run().context("there is no match to record")?;
        Ok(write!(out, "{}", Recording::of(run).spelled_out()?)?)
    }

    /// Performs the script, then lets time pass if the stop is still to come.
    fn run(
        &self,
        headless: &mut Headless,
        mut watch: impl FnMut(&mut Headless, Moment) -> Result<()>,
    ) -> Result<()> {
        let length = match &self.stop {
            Stop::Tick(tick) => Some(*tick),
            Stop::EndOfScript => self.script.length(),
            Stop::Checkpoint(_) | Stop::Event(_) => None,
        };
        let total = length.map(|length| length.0.into());
        let progress = self.shows_progress.then(|| Progress::new("ticks", total));
        let mut watch_until_stop = |headless: &mut Headless, moment: Moment| {
            if let Some(progress) = &progress {
                progress.reach(headless.now().0.into());
            }
            if self.stop.has_come(headless, moment) {
                return Ok(ControlFlow::Break(()));
            }
            watch(headless, moment).map(ControlFlow::Continue)
        };
        headless.perform(&self.script, &mut watch_until_stop)?;
        if !matches!(self.stop, Stop::Tick(_) | Stop::Event(_)) {
            return Ok(());
        }
        let mut on_results = Ticks::ZERO;
        while on_results < TIME_ON_RESULTS
            && watch_until_stop(headless, Moment::BeforeTick)?.is_continue()
        {
            if let Stop::Event(event) = &self.stop {
                headless.may_reach(event).map_err(|cause| anyhow!(cause))?;
            }
            headless.advance(1);
            if self.is_idle_on_results(headless) {
                on_results += Ticks::ONE;
            }
        }
        Ok(())
    }

    /// Whether a cast or a movie has nothing more to show.
    fn is_idle_on_results(&self, headless: &Headless) -> bool {
        matches!(self.format, Format::Cast | Format::Movie)
            && headless.now() > self.from
            && !headless.is_moving()
            && headless.has_reached(OVER)
    }
}

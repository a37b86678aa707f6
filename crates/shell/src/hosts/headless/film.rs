//! The formats that hold a stretch of time, taken while a headless arcade runs.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use ratatui::layout::Size;
use tuicade_engine::draw::Palette;
use tuicade_engine::{Games, Ticks};
use tuicade_snapshot::Animation;

use super::Headless;
use super::formats::Cast;
use super::playback::Moment;
use crate::app::AppConfig;
use crate::app::recording::Recording;

/// A movie or a wav can't be written until its length is known, so it is gathered in memory.
pub const MOST_GATHERED_BYTES: usize = 512 << 20;

pub enum FilmFormat {
    Cast(Box<Cast>),
    Movie(Animation),
}

/// Says which ticks to keep: from some tick on, and while the script has the camera on.
pub struct TickFilter {
    from: Ticks,
    is_on: bool,
}

impl TickFilter {
    pub fn from(from: Ticks) -> Self {
        Self { from, is_on: true }
    }

    /// Follows a script, and says whether this moment is a tick to keep.
    pub fn admits(&mut self, moment: Moment, now: Ticks) -> bool {
        if let Moment::Camera(is_on) = moment {
            self.is_on = is_on;
        }
        moment == Moment::BeforeTick && self.is_on && now >= self.from
    }
}

/// Takes frames at a steady rate.
pub struct Film<'a> {
    format: FilmFormat,
    out: &'a mut dyn Write,
    filter: TickFilter,
    length: Ticks,
    fps: u32,
    taken: u32,
    /// The arcade's [revision](Headless::revision) in the last frame, to skip drawing a still screen.
    last_revision: Option<u64>,
}

impl<'a> Film<'a> {
    pub fn new(format: FilmFormat, out: &'a mut dyn Write, from: Ticks, fps: u8) -> Self {
        let (filter, length) = (TickFilter::from(from), Ticks::ZERO);
        Self { format, out, filter, length, fps: fps.into(), taken: 0, last_revision: None }
    }

    pub fn watch(&mut self, headless: &mut Headless, moment: Moment) -> Result<()> {
        if self.filter.admits(moment, headless.now()) {
            if self.length.0 * self.fps >= self.taken * Ticks::PER_SECOND {
                self.take(headless)?;
            }
            self.length += Ticks::ONE;
        }
        Ok(())
    }

    fn take(&mut self, headless: &mut Headless) -> Result<()> {
        self.taken += 1;
        if self.last_revision.replace(headless.revision()) == Some(headless.revision()) {
            return Ok(());
        }
        match &mut self.format {
            FilmFormat::Cast(cast) => cast.add(self.out, self.length, headless.app())?,
            FilmFormat::Movie(movie) => {
                movie.add(duration(self.length), headless.buffer());
                ensure!(
                    movie.bytes() <= MOST_GATHERED_BYTES,
                    "a movie may be 512 MiB at most: make it shorter, or lower --fps or --size"
                );
            }
        }
        Ok(())
    }

    /// Ends on the frame that is showing.
    pub fn finish(mut self, headless: &mut Headless) -> Result<()> {
        let now = headless.now();
        ensure!(now >= self.filter.from, "the run ended at tick {}, before --from", now.0);
        self.take(headless)?;
        let length = self.length + Ticks(Ticks::PER_SECOND / self.fps);
        Ok(match self.format {
            FilmFormat::Cast(_) => Cast::finish(self.out, length, headless.buffer()),
            FilmFormat::Movie(movie) => {
                self.out.write_all(movie.to_svg(duration(length)).as_bytes())
            }
        }?)
    }
}

fn duration(time: Ticks) -> Duration {
    Duration::from_secs(time.0.into()) / Ticks::PER_SECOND
}

/// A recorded match as an asciicast.
pub fn cast(recording: &Recording, size: Size, palette: Palette) -> Result<String> {
    let script = recording.script(Games::new(std::slice::from_ref(recording.match_config.entry)));
    let mut headless =
        Headless::open(&script, AppConfig { size, detected: palette, ..script.config() })?;
    let (fps, mut cast) = (headless.app().settings().fps, Vec::new());
    let mut film = Film::new(FilmFormat::Cast(Box::default()), &mut cast, Ticks::ZERO, fps);
    headless.perform(&script, &mut |headless, moment| {
        film.watch(headless, moment).map(ControlFlow::Continue)
    })?;
    film.finish(&mut headless)?;
    Ok(String::from_utf8(cast)?)
}

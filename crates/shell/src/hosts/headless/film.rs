//! The formats that hold a stretch of time, gathered while a headless arcade runs.

use std::ops::ControlFlow;

use ratatui::layout::Size;
use tuicade_engine::draw::Palette;
use tuicade_engine::{Games, Ticks};

use super::formats::{Cast, Movie};
use super::playback::Moment;
use super::{Error, Headless};
use crate::app::AppConfig;
use crate::app::recording::Recording;

pub enum Reel {
    Cast(Box<Cast>),
    Movie(Movie),
}

/// Says which ticks go on film or tape: from some tick on, and while the script has the camera on.
pub struct Shutter {
    from: Ticks,
    is_on: bool,
}

impl Shutter {
    pub fn opening_at(from: Ticks) -> Self {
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
pub struct Film {
    reel: Reel,
    shutter: Shutter,
    length: Ticks,
    fps: u32,
    taken: u32,
}

impl Film {
    pub fn new(reel: Reel, from: Ticks, fps: u8) -> Self {
        let shutter = Shutter::opening_at(from);
        Self { reel, shutter, length: Ticks::ZERO, fps: fps.into(), taken: 0 }
    }

    pub fn watch(&mut self, headless: &mut Headless, moment: Moment) {
        if self.shutter.admits(moment, headless.now()) {
            if self.length.0 * self.fps >= self.taken * Ticks::PER_SECOND {
                self.take(headless);
            }
            self.length += Ticks::ONE;
        }
    }

    fn take(&mut self, headless: &mut Headless) {
        match &mut self.reel {
            Reel::Cast(cast) => cast.add(self.length, headless.frame()),
            Reel::Movie(movie) => movie.add(self.length, headless.buffer()),
        }
        self.taken += 1;
    }

    pub fn has_begun(&self, now: Ticks) -> bool {
        now >= self.shutter.from
    }

    /// About how much has been gathered.
    pub fn bytes(&self) -> usize {
        match &self.reel {
            Reel::Cast(cast) => cast.bytes(),
            Reel::Movie(movie) => movie.bytes(),
        }
    }

    /// Ends on the frame that is showing.
    pub fn finish(mut self, headless: &mut Headless) -> String {
        self.take(headless);
        let length = self.length + Ticks(Ticks::PER_SECOND / self.fps);
        match self.reel {
            Reel::Cast(cast) => cast.finish(length, headless.buffer()),
            Reel::Movie(movie) => movie.finish(length),
        }
    }
}

/// A recorded match as an asciicast.
pub fn cast(recording: &Recording, size: Size, palette: Palette) -> Result<String, Error> {
    let script = recording.script(Games::new(std::slice::from_ref(recording.launch.entry)));
    let mut headless = Headless::open(AppConfig { size, detected: palette, ..script.config() })?;
    let fps = headless.app().settings().fps;
    let mut film = Film::new(Reel::Cast(Box::default()), Ticks::ZERO, fps);
    headless.perform(&script, &mut |headless, moment| {
        film.watch(headless, moment);
        ControlFlow::Continue(())
    })?;
    Ok(film.finish(&mut headless))
}

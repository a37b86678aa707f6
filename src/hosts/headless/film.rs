//! The formats that hold a stretch of time, gathered while a headless arcade runs.

use std::ops::ControlFlow;

use ratatui::layout::Size;

use super::formats::{Cast, Movie};
use super::{Error, Headless};
use crate::arcade::Opening;
use crate::arcade::recording::Recording;
use crate::draw::Palette;
use crate::sim::Ticks;

pub enum Reel {
    Cast(Box<Cast>),
    Movie(Movie),
}

/// Takes frames at a steady rate, from some tick on.
pub struct Film {
    reel: Reel,
    from: Ticks,
    fps: u32,
    taken: u32,
}

impl Film {
    pub fn new(reel: Reel, from: Ticks, fps: u8) -> Self {
        Self { reel, from, fps: fps.into(), taken: 0 }
    }

    /// Call before every tick.
    pub fn watch(&mut self, headless: &mut Headless) {
        if headless.now() >= self.from + Ticks(self.taken * Ticks::PER_SECOND / self.fps) {
            self.take(headless);
        }
    }

    fn take(&mut self, headless: &mut Headless) {
        let (time, glyphs) = (headless.now() - self.from, headless.arcade().palette().glyphs);
        match &mut self.reel {
            Reel::Cast(cast) => cast.add(time, headless.frame(), glyphs),
            Reel::Movie(movie) => movie.add(time, headless.buffer()),
        }
        self.taken += 1;
    }

    pub fn has_begun(&self) -> bool {
        self.taken > 0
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
        let length = headless.now() - self.from + Ticks(Ticks::PER_SECOND / self.fps);
        match self.reel {
            Reel::Cast(cast) => cast.finish(length),
            Reel::Movie(movie) => movie.finish(length),
        }
    }
}

/// A recorded match as an asciicast.
pub fn cast(recording: &Recording, size: Size, palette: Palette) -> Result<String, Error> {
    let script = recording.script();
    let mut headless = Headless::open(Opening { size, detected: palette, ..script.opening() })?;
    let fps = headless.arcade().settings().fps;
    let mut film = Film::new(Reel::Cast(Box::default()), Ticks::ZERO, fps);
    headless.perform(&script, &mut |headless, _| {
        film.watch(headless);
        ControlFlow::Continue(())
    })?;
    Ok(film.finish(&mut headless))
}

//! The arcade as a host sees it: signals and ticks in, frames and requests out.

mod moves;
mod replies;
mod signals;

use std::mem;

use ratatui::layout::Size;

use super::booth::Booth;
use super::run::Run;
use super::screens::{self, Kind, Move, Screen};
use super::widgets::Stage;
use super::{Audio, Opening, Request, Settings};
use crate::draw::{Canvas, Frame, Palette};
use crate::sim::{MapError, Ticks};

/// The smallest window that every screen is complete in.
const LEAST_SIZE: Size = Size::new(60, 20);
/// A notice hides no more of a match than this. Anywhere else, it takes the rows that it needs.
const NOTICE_ROWS_IN_PLAY: u16 = 4;

/// One viewer: a stack of screens with the title at the bottom, of which the top one is live.
pub struct Arcade {
    size: Size,
    booth: Booth,
    screens: Vec<Box<dyn Screen>>,
    canvas: Canvas,
}

impl Arcade {
    pub fn new(mut opening: Opening) -> Result<Self, MapError> {
        let (size, launch) = (opening.size, opening.launch.clone());
        let (replay, notice) = (opening.replay.take(), opening.notice.take());
        let resumed = opening.resumed.take();
        let mut booth = Booth::new(opening);
        notice.inspect(|text| booth.notify(text));
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(screens::Title::new(&booth))];
        if let Some(launch) = launch {
            booth.launch(launch)?;
            screens.push(Box::new(screens::Play::default()));
        }
        if let Some(recording) = replay {
            // Help is about whichever game the demo shows.
            booth.show_demo(recording.launch.clone());
            screens.push(Box::new(screens::Replay::new(recording, true)?));
        }
        let mut arcade = Self { size, booth, screens, canvas: Canvas::default() };
        if let Some(run) = resumed {
            arcade.resume(run);
        }
        Ok(arcade)
    }

    #[cfg(test)]
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn settings(&self) -> &Settings {
        self.booth.settings()
    }

    pub fn palette(&self) -> Palette {
        self.booth.palette()
    }

    /// Revises what the terminal seems able to show, once it has answered a probe.
    pub fn detect(&mut self, palette: Palette) {
        self.booth.detected = palette;
    }

    /// Says why there is no sound, for the settings screen.
    pub fn explain_silence(&mut self, reason: Option<String>) {
        self.booth.silence = reason;
    }

    /// The match in play, or the last one.
    pub fn run(&self) -> Option<&Run> {
        self.booth.run.as_ref()
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the title is never closed").as_ref()
    }

    fn fits(&self) -> bool {
        self.size.width >= LEAST_SIZE.width && self.size.height >= LEAST_SIZE.height
    }

    /// Whether ticks change anything. While they don't, a host can sleep until the next signal.
    pub fn is_moving(&self) -> bool {
        self.unwaiting().is_some() || self.fits() && self.top().is_moving(&self.booth)
    }

    /// Where the screen is that goes on whatever covers it, if there is one.
    fn unwaiting(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.never_waits(&self.booth))
    }

    pub fn tick(&mut self) {
        if self.is_moving() {
            self.booth.notice.take_if(|notice| {
                notice.life = notice.life - Ticks::ONE;
                notice.life == Ticks::ZERO
            });
            let live = self.unwaiting().unwrap_or(self.screens.len() - 1);
            let next = self.screens[live].tick(&mut self.booth);
            if !matches!(next, Move::Stay) {
                self.screens.truncate(live + 1);
                self.apply(next);
            }
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.booth.requests)
    }

    /// What the viewer should hear since the last call.
    pub fn take_audio(&mut self) -> Audio {
        let mut audio = mem::take(&mut self.booth.audio);
        if let Some(run) = self.run().filter(|_| self.top().kind() == Kind::Play) {
            audio.game = run.launch.cabinet.about.name;
            audio.soundscape = Some(run.sitting.lock().game().soundscape(run.seat));
        } else if let Some((game, seat)) = self.top().on_air() {
            (audio.game, audio.soundscape) = (game.about().name, Some(game.soundscape(seat)));
        }
        audio
    }

    /// Draws over every cell of `frame`, which is first given the arcade's size.
    pub fn draw(&mut self, frame: &mut Frame) {
        self.draw_in(self.palette(), frame);
    }

    /// Draws as for a terminal other than the viewer's.
    pub fn draw_in(&mut self, palette: Palette, frame: &mut Frame) {
        frame.reset(self.size, palette);
        let fits = self.fits();
        let is_playing = self.top().kind() == Kind::Play;
        let notice_rows = if is_playing { NOTICE_ROWS_IN_PLAY } else { self.size.height };
        let mut stage = Stage { frame, canvas: &mut self.canvas, palette, is_backdrop: true };
        if fits {
            // A dialog shows over the last screen that fills the window, not over other dialogs.
            let top = self.screens.len() - 1;
            let whole = self.screens.iter().rposition(|screen| screen.kind().fills_window());
            if let Some(backdrop) = whole.filter(|&whole| whole != top) {
                self.screens[backdrop].draw(&mut stage, &mut self.booth);
                if matches!(self.screens[backdrop].kind(), Kind::Page | Kind::Parlour) {
                    stage.frame.dim();
                }
            }
            stage.is_backdrop = false;
            self.screens[top].draw(&mut stage, &mut self.booth);
            self.booth.notice.iter().for_each(|notice| stage.notice(&notice.text, notice_rows));
        } else {
            stage.too_small(LEAST_SIZE);
        }
        frame.finish();
    }
}

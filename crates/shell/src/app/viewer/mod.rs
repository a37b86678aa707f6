//! The arcade as a host sees it: signals and ticks in, frames and requests out.

mod input;
mod navigation;
mod replies;

use std::mem;

use ratatui::layout::Size;
use tuicade_engine::draw::{Canvas, Frame, Palette};
use tuicade_engine::{MapError, Ticks};

use super::context::Context;
use super::run::Run;
use super::screens::{self, Navigation, Screen, ScreenKind};
use super::widgets::Ui;
use super::{AppConfig, Audio, Request, Settings};

/// The smallest window that every screen is complete in.
const LEAST_SIZE: Size = Size::new(60, 20);
/// A notice hides no more of a match than this. Anywhere else, it takes the rows that it needs.
const NOTICE_ROWS_IN_PLAY: u16 = 4;

/// One viewer: a stack of screens with the title at the bottom, of which the top one is live.
pub struct App {
    size: Size,
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    canvas: Canvas,
}

impl App {
    pub fn new(mut config: AppConfig) -> Result<Self, MapError> {
        let (size, launch) = (config.size, config.launch.clone());
        let (replay, notice) = (config.replay.take(), config.notice.take());
        let resumed = config.resumed.take();
        let mut context = Context::new(config);
        notice.inspect(|text| context.notify(text));
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(screens::Title::new(&context))];
        if let Some(launch) = launch {
            context.launch(launch)?;
            screens.push(Box::new(screens::Play::default()));
        }
        if let Some(recording) = replay {
            // Help is about whichever game the demo shows.
            context.show_demo(recording.launch.clone());
            screens.push(Box::new(screens::Replay::new(recording, true)?));
        }
        let mut app = Self { size, context, screens, canvas: Canvas::default() };
        if let Some(run) = resumed {
            app.resume(run);
        }
        Ok(app)
    }

    #[cfg(test)]
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    pub fn palette(&self) -> Palette {
        self.context.palette()
    }

    /// Revises what the terminal seems able to show, once it has answered a probe.
    pub fn detect(&mut self, palette: Palette) {
        self.context.detected = palette;
    }

    /// Says why there is no sound, for the settings screen.
    pub fn explain_silence(&mut self, reason: Option<String>) {
        self.context.silence = reason;
    }

    /// The match in play, or the last one.
    pub fn run(&self) -> Option<&Run> {
        self.context.run.as_ref()
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the title is never closed").as_ref()
    }

    fn fits(&self) -> bool {
        self.size.width >= LEAST_SIZE.width && self.size.height >= LEAST_SIZE.height
    }

    /// Whether ticks change anything. While they don't, a host can sleep until the next signal.
    pub fn is_moving(&self) -> bool {
        self.unwaiting().is_some() || self.fits() && self.top().is_moving(&self.context)
    }

    /// Where the screen is that goes on whatever covers it, if there is one.
    fn unwaiting(&self) -> Option<usize> {
        self.screens.iter().position(|screen| screen.never_waits(&self.context))
    }

    pub fn tick(&mut self) {
        if self.is_moving() {
            self.context.notice.take_if(|notice| {
                notice.life = notice.life - Ticks::ONE;
                notice.life == Ticks::ZERO
            });
            let live = self.unwaiting().unwrap_or(self.screens.len() - 1);
            let next = self.screens[live].tick(&mut self.context);
            if !matches!(next, Navigation::Stay) {
                self.screens.truncate(live + 1);
                self.apply(next);
            }
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.context.requests)
    }

    /// What the viewer should hear since the last call.
    pub fn take_audio(&mut self) -> Audio {
        let mut audio = mem::take(&mut self.context.audio);
        if let Some(run) = self.run().filter(|_| self.top().kind() == ScreenKind::Play) {
            audio.game = Some(run.launch.entry.info);
            audio.soundscape = Some(run.live_match.lock().game().soundscape(run.seat));
        } else if let Some((game, seat)) = self.top().on_air() {
            (audio.game, audio.soundscape) = (Some(game.info()), Some(game.soundscape(seat)));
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
        let is_playing = self.top().kind() == ScreenKind::Play;
        let notice_rows = if is_playing { NOTICE_ROWS_IN_PLAY } else { self.size.height };
        let mut ui = Ui { frame, canvas: &mut self.canvas, palette, is_backdrop: true };
        if fits {
            // A dialog shows over the last screen that fills the window, not over other dialogs.
            let top = self.screens.len() - 1;
            let whole = self.screens.iter().rposition(|screen| screen.kind().fills_window());
            if let Some(backdrop) = whole.filter(|&whole| whole != top) {
                self.screens[backdrop].draw(&mut ui, &mut self.context);
                if matches!(self.screens[backdrop].kind(), ScreenKind::Page | ScreenKind::Menu) {
                    ui.frame.dim();
                }
            }
            ui.is_backdrop = false;
            self.screens[top].draw(&mut ui, &mut self.context);
            self.context.notice.iter().for_each(|notice| ui.notice(&notice.text, notice_rows));
        } else {
            ui.too_small(LEAST_SIZE);
        }
        frame.finish();
    }
}

//! The arcade as a host sees it: signals and ticks in, frames and requests out.

use std::mem;

use ratatui::layout::Size;

use super::bindings::Command;
use super::booth::Booth;
use super::hall::Visitor;
use super::run::{Run, Unranked};
use super::screens::{self, Kind, Move, Screen};
use super::widgets::Stage;
use super::{Audio, Key, Opening, Reply, Request, Settings, Signal, Stroke};
use crate::draw::{Canvas, Frame, Palette, palette};
use crate::sim::{MapChoice, MapError, Ticks};

/// The smallest window that every screen is complete in.
pub const LEAST_SIZE: Size = Size::new(60, 20);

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
            screens.push(Box::new(screens::Replay::new(recording, true)?));
        }
        let mut arcade = Self { size, booth, screens, canvas: Canvas::default() };
        if let Some(run) = resumed {
            arcade.resume(run);
        }
        Ok(arcade)
    }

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

    pub fn handle(&mut self, signal: Signal) {
        match signal {
            Signal::Resized(size) => {
                self.size = size;
                if !self.fits() {
                    self.handle(Signal::FocusLost);
                }
            }
            Signal::Key(Key::Ctrl(letter), Stroke::Typed | Stroke::Pressed) => self.control(letter),
            Signal::FocusLost => self.drive(|screen, booth| screen.handle(signal, booth)),
            _ if !self.fits() => {}
            _ => {
                self.booth.demo.wake();
                self.handle_on_screen(signal);
            }
        }
    }

    fn control(&mut self, letter: char) {
        match letter {
            'c' => self.apply(Move::Quit),
            'l' => self.booth.requests.push(Request::Repaint),
            'z' => {
                self.handle(Signal::FocusLost);
                self.booth.requests.push(Request::Suspend);
            }
            _ => {}
        }
    }

    fn handle_on_screen(&mut self, signal: Signal) {
        let kind = self.top().kind();
        if signal.pressed().is_some() && kind != Kind::Play {
            self.booth.notice = None;
        }
        let key = signal.pressed().filter(|_| !self.top().takes_every_key());
        match key.and_then(|key| self.booth.command(key)) {
            Some(Command::Mute) => self.booth.adjust(|settings| settings.mute ^= true),
            Some(Command::Help) if kind != Kind::Help => {
                self.apply(Move::open(screens::Help::default()));
            }
            _ => self.drive(|screen, booth| screen.handle(signal, booth)),
        }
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

    /// Lets the live screen act, and goes where it says.
    fn drive(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Booth) -> Move) {
        if let Some(screen) = self.screens.last_mut() {
            let next = act(screen.as_mut(), &mut self.booth);
            self.apply(next);
        }
    }

    fn apply(&mut self, next: Move) {
        match next {
            Move::Stay => {}
            Move::Open(screen) => {
                self.booth.run.iter().for_each(Run::release_keys);
                self.screens.push(screen);
            }
            Move::Back => self.screens.truncate((self.screens.len() - 1).max(1)),
            Move::Leave => {
                self.close();
                self.booth.visitor.iter().for_each(Visitor::browse);
                self.return_to_menus();
            }
            Move::Launch(launch) => {
                self.apply(Move::Leave);
                match self.booth.launch_afresh(launch) {
                    Ok(()) => self.screens.push(Box::new(screens::Play::default())),
                    Err(fault) => self.booth.notify(&fault.to_string()),
                }
            }
            Move::SitDown(table, wish) => {
                self.apply(Move::Leave);
                match self.booth.visitor.as_ref().filter(|visitor| visitor.sit_down(table, wish)) {
                    Some(&Visitor { id, .. }) => {
                        self.screens.push(Box::new(screens::TableScreen::new(id, &mut self.booth)));
                    }
                    None => self.booth.notify("That table has just filled up."),
                }
            }
            Move::Join(run) => {
                self.return_to_menus();
                self.booth.show_demo(run.launch.clone());
                self.booth.take_up(*run);
                self.screens.push(Box::new(screens::Play::default()));
            }
            Move::Quit => {
                self.close();
                self.booth.requests.push(Request::Quit);
            }
        }
    }

    fn return_to_menus(&mut self) {
        let is_seat = |kind| matches!(kind, Kind::Play | Kind::Table);
        let seat = self.screens.iter().position(|screen| is_seat(screen.kind()));
        self.screens.truncate(seat.unwrap_or(self.screens.len()));
    }

    /// Whether the viewer's match is on screen, or under a dialog.
    pub fn is_in_a_match(&self) -> bool {
        self.screens.iter().any(|screen| screen.kind() == Kind::Play)
    }

    /// Keeps what a match in play has earned. A host calls this however the visit ends, and then
    /// carries out the last requests.
    pub fn close(&mut self) {
        if self.is_in_a_match() {
            self.booth.bank();
        }
    }

    /// Takes in the store's answer to an errand.
    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Ghost(ghost) => {
                if let Some(run) = &mut self.booth.run {
                    run.ghost = Some(ghost);
                }
            }
            Reply::Maps { game, maps } if game == self.booth.demo.launch.cabinet.about.name => {
                self.booth.own_maps = maps;
            }
            Reply::Maps { .. } => {}
            Reply::Reloaded(map) => self.restart_on(map),
            Reply::Trouble(text) | Reply::News(text) => self.booth.notify(&text),
        }
    }

    /// Restarts the run that has just begun, if its map's file has changed and still loads.
    fn restart_on(&mut self, map: MapChoice) {
        let Some(mut launch) = self.run().map(|run| run.launch.clone()) else { return };
        if launch.setup.map.as_ref().is_some_and(|old| old.text() != map.text()) {
            launch.setup.map = Some(map);
            match self.booth.launch(launch.clone()) {
                Ok(()) => self.booth.show_demo(launch),
                Err(fault) => self.booth.notify(&format!("Kept the old map. {fault}")),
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
        frame.buffer.resize(self.size.into());
        frame.scroll = None;
        let fits = self.fits();
        let mut stage = Stage { frame, canvas: &mut self.canvas, palette };
        if fits {
            // A dialog shows over the last screen that fills the window, not over other dialogs.
            let top = self.screens.len() - 1;
            let whole = self.screens.iter().rposition(|screen| screen.kind().fills_window());
            if let Some(backdrop) = whole.filter(|&whole| whole != top) {
                self.screens[backdrop].draw(&mut stage, &mut self.booth);
                if self.screens[backdrop].kind() == Kind::Page {
                    palette::dim(&mut stage.frame.buffer);
                }
            }
            self.screens[top].draw(&mut stage, &mut self.booth);
            self.booth.notice.iter().for_each(|notice| stage.notice(&notice.text));
        } else {
            stage.too_small(LEAST_SIZE);
        }
        palette.restrict_glyphs(&mut frame.buffer);
    }
}

/// Being cut off and coming back, which happens only on a server.
impl Arcade {
    /// For a player who has been cut off: leaves any match or table, and gives back a run that is
    /// worth coming back to.
    #[cfg(any(test, feature = "serve"))]
    pub fn step_away(&mut self) -> Option<Run> {
        let was_playing = self.is_in_a_match();
        self.apply(Move::Leave);
        let run = self.booth.run.take_if(|run| was_playing && !run.sitting.lock().game().is_over());
        run.inspect(Run::release_keys)
    }

    /// Takes up a run that the same player stepped away from, here or in another arcade.
    pub fn resume(&mut self, mut run: Run) {
        if run.table.is_some() {
            run.unranked.get_or_insert(Unranked::Autopilot);
        }
        self.apply(Move::Leave);
        self.apply(Move::Join(Box::new(run)));
        // A solo game waits behind its pause menu.
        self.handle(Signal::FocusLost);
    }
}

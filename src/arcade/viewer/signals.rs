//! The signals that mean the same on every screen. The rest go to the live one.

use super::Arcade;
use crate::arcade::bindings::Command;
use crate::arcade::screens::{self, Kind, Move};
use crate::arcade::{Key, Request, Signal, Stroke};

impl Arcade {
    pub fn handle(&mut self, signal: Signal) {
        match signal {
            Signal::Resized(size) => {
                self.size = size;
                if !self.fits() {
                    self.handle(Signal::FocusLost);
                }
            }
            Signal::Key(Key::Ctrl(letter), Stroke::Typed | Stroke::Pressed) => self.control(letter),
            Signal::FocusLost => self.pass_on(signal),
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
            _ => self.pass_on(signal),
        }
    }

    /// Lets the live screen act, and goes where it says.
    fn pass_on(&mut self, signal: Signal) {
        if let Some(screen) = self.screens.last_mut() {
            let next = screen.handle(signal, &mut self.booth);
            self.apply(next);
        }
    }
}

//! The signals that mean the same on every screen. The rest go to the live one.

use tuicade_engine::KeyAction;

use super::App;
use crate::app::bindings::Command;
use crate::app::screens::{self, Navigation, ScreenKind};
use crate::app::{InputEvent, Key, Request};

impl App {
    pub fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Resized(size) => {
                self.size = size;
                if !self.fits() {
                    self.handle(InputEvent::FocusLost);
                }
            }
            InputEvent::Key(Key::Ctrl(letter), KeyAction::Typed | KeyAction::Pressed) => {
                self.control(letter)
            }
            InputEvent::FocusLost => self.pass_on(event),
            _ if !self.fits() => {}
            _ => {
                self.context.demo.wake();
                self.handle_on_screen(event);
            }
        }
    }

    fn control(&mut self, letter: char) {
        match letter {
            'c' => self.apply(Navigation::Quit),
            'l' => self.context.requests.push(Request::Repaint),
            'z' => {
                self.handle(InputEvent::FocusLost);
                self.context.requests.push(Request::Suspend);
            }
            _ => {}
        }
    }

    fn handle_on_screen(&mut self, event: InputEvent) {
        let kind = self.top().kind();
        if event.pressed().is_some() && kind != ScreenKind::Play {
            self.context.notice = None;
        }
        let key = event.pressed().filter(|_| !self.top().takes_every_key());
        match key.and_then(|key| self.context.command(key)) {
            Some(Command::Mute) => self.context.adjust(|settings| settings.mute ^= true),
            Some(Command::Help) if kind != ScreenKind::Help => {
                self.apply(Navigation::open(screens::Help::default()));
            }
            _ => self.pass_on(event),
        }
    }

    /// Lets the live screen act, and goes where it says.
    fn pass_on(&mut self, event: InputEvent) {
        if let Some(screen) = self.screens.last_mut() {
            let next = screen.handle(event, &mut self.context);
            self.apply(next);
        }
    }
}

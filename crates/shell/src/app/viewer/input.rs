//! The input that means the same on every screen. The rest goes to the top one.

use tuicade_engine::KeyAction;

use super::App;
use crate::app::bindings::Command;
use crate::app::screens::{self, Navigation, ScreenKind};
use crate::app::widgets::ScreenInput;
use crate::app::{InputEvent, Key, Request};

impl App {
    pub fn handle(&mut self, event: InputEvent) {
        if !matches!(event, InputEvent::PointerMoved(_) | InputEvent::Clicked(_)) {
            self.layout = None;
        }
        self.context.host.reports_releases |=
            matches!(event, InputEvent::Key(_, KeyAction::Pressed));
        match event {
            InputEvent::Resized(size) => {
                self.context.host.size = size;
                if !self.fits() {
                    self.handle(InputEvent::FocusLost);
                } else if self.top().kind() == ScreenKind::Editor {
                    self.pass_on(event);
                }
            }
            InputEvent::Key(Key::Ctrl(letter), KeyAction::Typed | KeyAction::Pressed) => {
                self.control(letter);
            }
            InputEvent::FocusLost => self.pass_on(event),
            _ if !self.fits() => {}
            _ => {
                self.context.selection.demo.wake();
                self.handle_on_screen(event);
            }
        }
    }

    /// The key to act on for one that types `typed`, and `base` on a US keyboard. It goes by its
    /// position unless what it typed has a use.
    pub fn key_for(&self, typed: char, base: char) -> Key {
        // Outside a match, screens have unbound shortcuts, such as C and the comma in a replay.
        let may_be_a_shortcut = self.top().kind() != ScreenKind::Play
            && (typed.is_ascii_alphanumeric() || ",.<>".contains(typed));
        let has_a_use = self.top().takes_every_key()
            || may_be_a_shortcut
            || self.context.player.command(Key::Char(typed)).is_some();
        Key::Char(if has_a_use { typed } else { base })
    }

    fn control(&mut self, letter: char) {
        match letter {
            'c' | 's' if self.top().kind() == ScreenKind::Editor && self.fits() => {
                self.pass_on(InputEvent::Key(Key::Ctrl(letter), KeyAction::Typed));
            }
            'c' => self.apply(Navigation::Quit),
            'l' => self.context.outbox.ask(Request::Repaint),
            'z' => {
                self.handle(InputEvent::FocusLost);
                self.context.outbox.ask(Request::Suspend);
            }
            _ => {}
        }
    }

    fn handle_on_screen(&mut self, event: InputEvent) {
        if self.top().kind() == ScreenKind::Opening && event.pressed() == Some(Key::Enter) {
            // It goes on to the menu, so that Enter, Enter starts a match on any start.
            self.apply(Navigation::Back);
        }
        let kind = self.top().kind();
        if event.pressed().is_some() && kind != ScreenKind::Play {
            self.context.outbox.dismiss_notice();
        }
        let key = event.pressed().filter(|_| !self.top().takes_every_key());
        match key.and_then(|key| self.context.player.command(key)) {
            Some(Command::Mute) => self
                .context
                .player
                .change_settings(&mut self.context.outbox, |settings| settings.mute ^= true),
            Some(Command::Help) if kind != ScreenKind::Help => {
                let subject = self.screens.iter().rev().find_map(|screen| screen.subject());
                let in_play = self.run().filter(|_| self.is_in_a_match());
                let subject = subject.or_else(|| in_play.map(|run| run.match_config.clone()));
                let subject = subject.unwrap_or_else(|| self.context.selection.config().clone());
                self.apply(Navigation::open(screens::Help::new(subject)));
            }
            _ => self.pass_on(event),
        }
    }

    /// Lets the top screen act, and goes where it says.
    fn pass_on(&mut self, event: InputEvent) {
        let target = match event {
            _ if self.top().kind() == ScreenKind::Play => None,
            InputEvent::PointerMoved(place) | InputEvent::Clicked(place) => {
                let layout = self.layout.take().unwrap_or_else(|| self.lay_out());
                let target = layout.target_at(place);
                // Hovering moves no row, so the next of a stream of moves can use the same layout.
                self.layout = matches!(event, InputEvent::PointerMoved(_)).then_some(layout);
                target
            }
            _ => None,
        };
        if let Some(screen) = self.screens.last_mut() {
            let next = screen.handle(ScreenInput { event, target }, &mut self.context);
            self.apply(next);
        }
    }
}

//! The selected game's goal, rules and keys, and the keys that work everywhere.

use ratatui::layout::Size;
use ratatui::text::Line;
use tuicade_engine::Button;
use tuicade_engine::draw::theme;

use super::{Navigation, Screen, ScreenKind};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::widgets::{Ui, controls_line};
use crate::app::{InputEvent, UiSound};

const WIDEST: u16 = 72;

#[derive(Default)]
pub struct Help {
    /// The lines scrolled past, and how many can be, in a window too small for them all.
    scrolled: usize,
    overflow: usize,
}

fn lines(ui: &Ui, context: &Context, width: u16) -> Vec<Line<'static>> {
    let (launch, seat) = (&context.demo.launch, context.demo.seat());
    let info = launch.entry.info;
    let briefing = (info.briefing)(&launch.setup, seat);
    let mut lines = ui.wrapped(briefing.goal, width, info.accent);
    lines.push(Line::default());
    for rule in info.rules {
        for (index, mut line) in ui.wrapped(rule, width - 2, theme::TEXT).into_iter().enumerate() {
            line.spans.insert(0, ui.text(if index == 0 { "• " } else { "  " }, info.accent));
            lines.push(line);
        }
    }
    lines.push(Line::default());
    let view = context.view(seat);
    lines.extend(controls_line(briefing.controls, &view, info.accent, ui.palette, width));
    let key = |command| context.key_label(command);
    let letters = [Button::Up, Button::Left, Button::Down, Button::Right]
        .map(|button| context.settings().bindings.keys(Command::Button(button)).next());
    let letters: String = letters.into_iter().flatten().map(|key| key.key_label() + " ").collect();
    let everywhere = format!(
        "{letters}work as arrows. {} or Esc pauses, {} mutes, {} shows what the AI is thinking \
         (unranked). Ctrl-L repaints, Ctrl-C quits.",
        key(Command::Pause),
        key(Command::Mute),
        key(Command::Overlay),
    );
    lines.extend(ui.wrapped(&everywhere, width, theme::QUIET));
    lines
}

impl Screen for Help {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Help
    }

    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        match event.typed().and_then(|key| context.command(key)) {
            Some(Command::Button(Button::Up)) => self.scrolled = self.scrolled.saturating_sub(1),
            Some(Command::Button(Button::Down)) => {
                self.scrolled = (self.scrolled + 1).min(self.overflow);
            }
            _ if event.pressed().is_some() || matches!(event, InputEvent::Clicked(_)) => {
                context.play_sound(UiSound::Back);
                return Navigation::Back;
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        let (info, room) = (context.demo.launch.entry.info, ui.dialog_room());
        let width = room.width.min(WIDEST);
        let mut lines = lines(ui, context, width);
        self.overflow = (lines.len() + 1).saturating_sub(room.height.into());
        self.scrolled = self.scrolled.min(self.overflow);
        lines.truncate(lines.len() - self.overflow + self.scrolled);
        lines.drain(..self.scrolled);
        let footer = if self.overflow > 0 { "↑ ↓ more   Esc back" } else { "Esc back" };
        lines.push(Line::from(ui.text(footer, theme::TEXT)).right_aligned());
        let size = Size::new(width, lines.len() as u16);
        let inside = ui.dialog(&format!("How to play {}", info.title), info.accent, size);
        ui.lines(inside, lines);
    }
}

//! The selected game's goal, rules and keys, and the keys that work everywhere.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Kind, Move, Screen};
use crate::arcade::bindings::Command;
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{Stage, controls_line};
use crate::arcade::{Cue, Signal};
use crate::draw::theme;
use crate::sim::Button;

const WIDEST: u16 = 72;

#[derive(Default)]
pub struct Help {
    /// The lines scrolled past, and how many can be, in a window too small for them all.
    scrolled: usize,
    overflow: usize,
}

fn lines(stage: &Stage, booth: &Booth, width: u16) -> Vec<Line<'static>> {
    let (launch, seat) = (&booth.demo.launch, booth.demo.seat());
    let about = launch.cabinet.about;
    let briefing = (about.briefing)(&launch.setup, seat);
    let mut lines = stage.wrapped(briefing.goal, width, about.accent);
    lines.push(Line::default());
    for rule in about.rules {
        for (index, mut line) in stage.wrapped(rule, width - 2, theme::TEXT).into_iter().enumerate()
        {
            line.spans.insert(0, stage.text(if index == 0 { "• " } else { "  " }, about.accent));
            lines.push(line);
        }
    }
    lines.push(Line::default());
    let view = booth.view(seat);
    lines.extend(controls_line(briefing.controls, &view, about.accent, stage.palette, width));
    let key = |command| booth.legend(command);
    let letters = [Button::Up, Button::Left, Button::Down, Button::Right]
        .map(|button| booth.settings().bindings.keys(Command::Button(button)).next());
    let letters: String = letters.into_iter().flatten().map(|key| key.legend() + " ").collect();
    let everywhere = format!(
        "{letters}work as arrows. {} or Esc pauses, {} mutes, {} shows what the AI is thinking \
         (unranked). Ctrl-L repaints, Ctrl-C quits.",
        key(Command::Pause),
        key(Command::Mute),
        key(Command::Overlay),
    );
    lines.extend(stage.wrapped(&everywhere, width, theme::QUIET));
    lines
}

impl Screen for Help {
    fn kind(&self) -> Kind {
        Kind::Help
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match signal.typed().and_then(|key| booth.command(key)) {
            Some(Command::Button(Button::Up)) => self.scrolled = self.scrolled.saturating_sub(1),
            Some(Command::Button(Button::Down)) => {
                self.scrolled = (self.scrolled + 1).min(self.overflow);
            }
            _ if signal.pressed().is_some() || matches!(signal, Signal::Clicked(_)) => {
                booth.cue(Cue::Back);
                return Move::Back;
            }
            _ => {}
        }
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let (about, room) = (booth.demo.launch.cabinet.about, stage.dialog_room());
        let width = room.width.min(WIDEST);
        let mut lines = lines(stage, booth, width);
        self.overflow = (lines.len() + 1).saturating_sub(room.height.into());
        self.scrolled = self.scrolled.min(self.overflow);
        lines.truncate(lines.len() - self.overflow + self.scrolled);
        lines.drain(..self.scrolled);
        let footer = if self.overflow > 0 { "↑ ↓ more   Esc back" } else { "Esc back" };
        lines.push(Line::from(stage.text(footer, theme::TEXT)).right_aligned());
        let size = Size::new(width, lines.len() as u16);
        let inside = stage.dialog(&format!("How to play {}", about.title), about.accent, size);
        stage.lines(inside, lines);
    }
}

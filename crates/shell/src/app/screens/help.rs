//! A game's goal, rules and keys, and the keys that work everywhere.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarState, StatefulWidget};
use tuicade_engine::Button;
use tuicade_engine::draw::{Palette, theme};

use super::{Navigation, Screen, ScreenKind};
use crate::app::bindings::Command;
use crate::app::context::{Context, Player};
use crate::app::widgets::{
    DIALOG_MARGIN, SCROLLBAR, ScreenInput, Ui, control_hints, key_hints, wrapped,
};
use crate::app::{MatchConfig, UiSound};

const WIDEST: u16 = 72;

pub struct Help {
    subject: MatchConfig,
    /// The lines scrolled past, in a window too small for them all.
    scrolled: u16,
}

/// The text as one window shows it.
struct Page {
    lines: Vec<Line<'static>>,
    width: u16,
    /// How many of the lines don't fit.
    overflow: u16,
}

impl Help {
    pub fn new(subject: MatchConfig) -> Self {
        Self { subject, scrolled: 0 }
    }

    fn page(&self, player: &Player, window: Size, palette: Palette) -> Page {
        let (info, room) = (self.subject.entry.info, Rect::from(window).inner(DIALOG_MARGIN));
        let (width, style) = (room.width.min(WIDEST), |role| palette.style(role, theme::PANEL));
        let briefing = (info.briefing)(&self.subject.setup, self.subject.seat());
        let mut lines = wrapped(briefing.goal, width, style(info.accent));
        lines.push(Line::default());
        for rule in info.rules {
            let bullets = ["• "].into_iter().chain(std::iter::repeat("  "));
            for (bullet, mut line) in bullets.zip(wrapped(rule, width - 2, style(theme::TEXT))) {
                line.spans.insert(0, Span::styled(bullet, style(info.accent)));
                lines.push(line);
            }
        }
        lines.push(Line::default());
        let controls = control_hints(info, briefing.controls, player);
        lines.extend(key_hints(controls, info.accent, palette, width));
        lines.extend(wrapped(&common_keys(player), width, style(theme::QUIET)));
        Page { overflow: (lines.len() as u16 + 1).saturating_sub(room.height), lines, width }
    }
}

fn common_keys(player: &Player) -> String {
    let letters = [Button::Up, Button::Left, Button::Down, Button::Right]
        .map(|button| player.settings().bindings.keys(Command::Button(button)).next());
    let letters: String = letters.into_iter().flatten().map(|key| key.key_label() + " ").collect();
    let [pause, mute, overlay] =
        [Command::Pause, Command::Mute, Command::Overlay].map(|command| player.key_label(command));
    format!(
        "{letters}work as arrows. {pause} or Esc pauses, {mute} mutes, {overlay} shows what the AI \
         is thinking (unranked). Ctrl-L repaints, Ctrl-C quits."
    )
}

impl Screen for Help {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Help
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let step = match input.typed().and_then(|key| context.player.command(key)) {
            Some(Command::Button(Button::Up)) => -1,
            Some(Command::Button(Button::Down)) => 1,
            _ if input.is_any_key() => {
                context.outbox.play_sound(UiSound::Back);
                return Navigation::Back;
            }
            _ => return Navigation::Stay,
        };
        let most = self.page(&context.player, context.host.size, context.palette()).overflow;
        self.scrolled = self.scrolled.min(most).saturating_add_signed(step).min(most);
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let Page { lines, width, overflow } =
            self.page(&context.player, ui.area.as_size(), ui.palette);
        let (info, scrolled) = (self.subject.entry.info, self.scrolled.min(overflow));
        let size = Size::new(width, lines.len() as u16 + 1 - overflow);
        let inside = ui.dialog(&format!("How to play {}", info.title), info.accent, size);
        let [text, foot] =
            inside.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        ui.render(Paragraph::new(lines).scroll((scrolled, 0)), text);
        let keys = if overflow > 0 { "↑ ↓ more   Esc back" } else { "Esc back" };
        ui.render(Line::raw(keys).right_aligned(), foot);
        if overflow > 0 {
            let mut state =
                ScrollbarState::new(usize::from(overflow) + 1).position(scrolled.into());
            let on_the_border = Rect { x: text.right() + 1, width: 1, ..text };
            Scrollbar::default().symbols(SCROLLBAR).render(on_the_border, ui.buf, &mut state);
        }
    }
}

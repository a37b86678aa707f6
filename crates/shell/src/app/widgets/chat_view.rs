//! The latest messages of one channel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use tuicade_engine::draw::{Palette, Panel, theme};

use crate::app::context::Player;
use crate::app::lobby::{Channel, LobbyView, Message};

/// A message on one line.
pub fn message_line(message: &Message, palette: Palette) -> Line<'static> {
    let span = |text: String, role| Span::styled(text, palette.style(role, theme::PANEL));
    match &message.speaker {
        Some(name) => Line::from(vec![
            span(format!("{name}: "), theme::COOL),
            span(message.text.clone(), theme::TEXT),
        ]),
        None => span(message.text.clone(), theme::ACCENT).into(),
    }
}

pub struct ChatView {
    lines: Vec<Line<'static>>,
    palette: Palette,
}

impl ChatView {
    /// As many of the latest messages as fit in `room`.
    pub fn new(
        view: &LobbyView,
        channel: Channel,
        player: &Player,
        room: Rect,
        palette: Palette,
    ) -> Self {
        let width = usize::from(room.width.saturating_sub(2));
        let wrapped = |message: &Message| {
            let line = message_line(message, palette);
            if line.width() <= width {
                return vec![line];
            }
            let (style, text) = (line.spans[line.spans.len() - 1].style, line.to_string());
            let options = textwrap::Options::new(width.max(1)).subsequent_indent("  ");
            let parts = textwrap::wrap(&text, options).into_iter();
            parts.map(|part| Line::styled(part.into_owned(), style)).collect()
        };
        let newest_first = view.chat.read(channel, !player.settings().chat).rev();
        let lines = newest_first.flat_map(|message| wrapped(message).into_iter().rev());
        let mut lines: Vec<_> = lines.take(room.height.into()).collect();
        lines.reverse();
        Self { lines, palette }
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }
}

impl Widget for ChatView {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Panel(self.palette.style(theme::TEXT, theme::PANEL)).render(area, buf);
        Text::from(self.lines).render(area.inner(Margin::new(1, 0)), buf);
    }
}

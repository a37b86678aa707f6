//! Messages that go over any screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget};
use tuicade_engine::draw::{Palette, Panel, theme};

use super::wrapped;
use crate::app::message;

/// A warning across the top of the window.
pub struct Notice<'a> {
    pub text: &'a str,
    pub most_rows: u16,
    pub palette: Palette,
}

impl Widget for Notice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let style = self.palette.style(theme::SHADOW, theme::ACCENT);
        let inside = area.inner(Margin::new(1, 0));
        let mut lines: Vec<_> =
            message::wrap(self.text, inside.width).into_iter().map(Line::raw).collect();
        if lines.len() > self.most_rows.into() {
            let unseen = lines.drain(usize::from(self.most_rows) - 1..).count();
            let remedy = if self.most_rows < area.height { "pause" } else { "enlarge the window" };
            lines.push(Line::raw(format!("({unseen} more lines: {remedy} to read on)")));
        }
        Panel(style).render(Rect { height: lines.len() as u16, ..area }, buf);
        Paragraph::new(lines).render(inside, buf);
    }
}

/// All that shows in a window smaller than `least`.
pub struct TooSmall {
    pub least: Size,
    pub palette: Palette,
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (style, size) = (self.palette.style(theme::TEXT, theme::PANEL), area.as_size());
        Panel(style).render(area, buf);
        let text = format!("Needs {}, has {size}. Enlarge the window to go on.", self.least);
        let lines = wrapped(&text, area.width, style);
        let middle = area.centered_vertically(Constraint::Length(lines.len() as u16));
        Text::from(lines).centered().render(middle, buf);
    }
}

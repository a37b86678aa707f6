//! The two rows of text around a game's picture: gauges above, a message below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Palette, Role, theme};

#[derive(Clone, Debug)]
struct Gauge {
    label: &'static str,
    value: String,
    role: Role,
    /// The unlit remainder of a meter or a row of pips.
    spent: String,
}

/// What a view wants shown. Gauges that don't fit are left off the end, so the vital ones go first.
#[derive(Clone, Debug, Default)]
pub struct Hud {
    gauges: Vec<Gauge>,
    message: Option<(String, Role)>,
}

const METER_CELLS: usize = 8;
const WIDEST_GAP: usize = 4;

impl Hud {
    pub fn stat(&mut self, label: &'static str, value: impl Into<String>, role: Role) {
        self.gauges.push(Gauge { label, value: value.into(), role, spent: String::new() });
    }

    /// A bar that is `fraction` full, and shows something until it is quite empty.
    pub fn meter(&mut self, label: &'static str, fraction: f32, role: Role) {
        let lit = (fraction * METER_CELLS as f32).ceil() as usize;
        self.pips(label, '■', lit.min(METER_CELLS), METER_CELLS, role);
    }

    /// `count` of `glyph`, with dots for the rest of `most`.
    pub fn pips(
        &mut self,
        label: &'static str,
        glyph: char,
        count: usize,
        most: usize,
        role: Role,
    ) {
        let value = std::iter::repeat_n(glyph, count).collect();
        self.gauges.push(Gauge {
            label,
            value,
            role,
            spent: "·".repeat(most.saturating_sub(count)),
        });
    }

    /// Sets the bottom row's message, which should fit in 58 columns.
    pub fn say(&mut self, text: impl Into<String>, role: Role) {
        self.message = Some((text.into(), role));
    }

    pub fn show_gauges(&self, buffer: &mut Buffer, row: Rect, palette: Palette) {
        let span = |text, role| Span::styled(text, palette.style(role, theme::NIGHT));
        let lines: Vec<Line> = (self.gauges.iter())
            .map(|gauge| {
                Line::from(vec![
                    span(gauge.label, theme::QUIET),
                    span(if gauge.label.is_empty() { "" } else { " " }, theme::QUIET),
                    span(&gauge.value, gauge.role),
                    span(&gauge.spent, theme::EDGE),
                ])
            })
            .collect();
        let spare = usize::from(row.width).saturating_sub(lines.iter().map(Line::width).sum());
        let gap = (spare / lines.len().max(1)).clamp(1, WIDEST_GAP);
        let mut x = usize::from(row.x) + 1;
        for line in &lines {
            if x + line.width() > row.right().into() {
                break;
            }
            buffer.set_line(x as u16, row.y, line, row.width);
            x += line.width() + gap;
        }
    }

    /// Shows the message, and `hint` at the right if there is room for both.
    pub fn show_message(&self, buffer: &mut Buffer, row: Rect, palette: Palette, hint: &Line) {
        let (text, role) = self.message.as_ref().map_or(("", theme::TEXT), |(t, role)| (t, *role));
        let message = Span::styled(text, palette.style(role, theme::NIGHT));
        let row = row.inner(ratatui::layout::Margin::new(1, 0));
        if message.width() + hint.width() < row.width.into() {
            hint.clone().right_aligned().render(row, buffer);
        }
        message.render(row, buffer);
    }
}

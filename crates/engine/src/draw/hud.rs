//! The two rows of text around a game's picture: gauges above, a message below.

use std::iter;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{LineGauge, Widget};

use super::widgets::{columns_of, write_text};
use super::{Palette, Panel, Role, theme};

#[derive(Clone, Debug)]
struct Gauge {
    label: &'static str,
    reading: Reading,
    role: Role,
    /// The columns of the label and the space after it.
    indent: u16,
    /// The columns of it all.
    width: u16,
}

#[derive(Clone, Debug)]
enum Reading {
    Text(String),
    /// The lit ones and the rest.
    Pips([String; 2]),
    /// The share of it that is lit.
    Meter(f64),
}

/// What a view wants shown. Gauges that don't fit are left off the end, so the vital ones go first.
#[derive(Clone, Debug, Default)]
pub struct Hud {
    gauges: Vec<Gauge>,
    message: Option<(String, Role)>,
    /// What a [`Lesson`](crate::Lesson) asks for.
    pub instruction: Option<Instruction>,
}

/// One step of a lesson, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What to do.
    pub text: String,
    /// Which step it is, from 1.
    pub number: usize,
    /// How many there are.
    pub of: usize,
    /// It has just been done.
    pub is_done: bool,
}

const METER_CELLS: u16 = 8;
const UNLIT: &str = "·";
const WIDEST_GAP: u16 = 4;

impl Hud {
    /// A label and its value.
    pub fn stat(&mut self, label: &'static str, value: impl Into<String>, role: Role) {
        self.gauges.push(Gauge::new(label, Reading::Text(value.into()), role));
    }

    /// The first gauge of a game that is played for points, with room to grow so that the rest
    /// stay put.
    pub fn score(&mut self, points: u32) {
        self.stat("SCORE", format!("{points:<5}"), theme::TEXT);
    }

    /// What follows the score in a game of levels: lives, the level, and what is `left` to do in it.
    pub fn progress(&mut self, (lives, most): (u32, u32), level: u32, left: usize) {
        self.pips("LIVES", '♥', lives as usize, most as usize, theme::DANGER);
        self.stat("LEVEL", level.to_string(), theme::TEXT);
        self.stat("LEFT", format!("{left:<3}"), theme::ACCENT);
    }

    /// A bar that is `fraction` full, and shows something until it is quite empty.
    pub fn meter(&mut self, label: &'static str, fraction: f32, role: Role) {
        let cells = f64::from(METER_CELLS);
        // Half a cell more, since the widget rounds down.
        let lit = f64::from((fraction * f32::from(METER_CELLS)).ceil().max(0.0)) + 0.5;
        self.gauges.push(Gauge::new(label, Reading::Meter((lit / cells).min(1.0)), role));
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
        let lit = iter::repeat_n(glyph, count).collect();
        let reading = Reading::Pips([lit, UNLIT.repeat(most.saturating_sub(count))]);
        self.gauges.push(Gauge::new(label, reading, role));
    }

    /// Sets the bottom row's message, which should fit in 58 columns and needs no full stop.
    pub fn say(&mut self, text: impl Into<String>, role: Role) {
        self.message = Some((text.into(), role));
    }

    /// The row of gauges.
    pub fn gauges(&self, palette: Palette) -> impl Widget {
        GaugeRow { gauges: &self.gauges, palette }
    }

    /// How many gauges a row of this many columns has room for.
    pub fn gauges_shown(&self, columns: u16) -> usize {
        gauge_areas(&self.gauges, Rect::new(0, 0, columns, 1)).count()
    }

    /// The row of the message, with `hint` at the right if there is room for both.
    pub fn message<'a>(&'a self, palette: Palette, hint: &'a str) -> impl Widget {
        let (text, role) = self.message.as_ref().map_or(("", theme::TEXT), |(t, role)| (t, *role));
        MessageRow { text, role, hint, palette }
    }

    /// Whether a row this wide shows `hint` beside the message.
    pub fn has_room_for(&self, hint: &str, columns: u16) -> bool {
        fit_together(self.message.as_ref().map_or("", |(text, _)| text), hint, columns)
    }
}

struct GaugeRow<'a> {
    gauges: &'a [Gauge],
    palette: Palette,
}

impl Widget for GaugeRow<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        Panel(self.palette.style(theme::QUIET, theme::NIGHT)).render(row, buf);
        for (gauge, area) in self.gauges.iter().zip(gauge_areas(self.gauges, row)) {
            gauge.render(self.palette, area, buf);
        }
    }
}

/// Where each gauge goes, up to the last that fits.
fn gauge_areas(gauges: &[Gauge], row: Rect) -> impl Iterator<Item = Rect> {
    let spare = row.width.saturating_sub(gauges.iter().map(|gauge| gauge.width).sum());
    let gap = (spare / gauges.len().max(1) as u16).clamp(1, WIDEST_GAP);
    gauges.iter().scan(row.x + 1, move |x, gauge| {
        let area = Rect { x: *x, width: gauge.width, ..row };
        *x = area.right() + gap;
        (area.right() <= row.right()).then_some(area)
    })
}

/// With fewer columns between them, a message and the hint read as one sentence.
const HINT_GAP: usize = 3;

/// The row has a margin of one column at each end.
fn fit_together(message: &str, hint: &str, columns: u16) -> bool {
    columns_of(message) + HINT_GAP + columns_of(hint) + 2 <= columns.into()
}

struct MessageRow<'a> {
    text: &'a str,
    role: Role,
    hint: &'a str,
    palette: Palette,
}

impl Widget for MessageRow<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        Panel(self.palette.style(theme::QUIET, theme::NIGHT)).render(row, buf);
        let inside = row.inner(Margin::new(1, 0));
        if fit_together(self.text, self.hint, row.width) {
            let width = columns_of(self.hint) as u16;
            let end = Rect { x: inside.right() - width, width, ..inside };
            write_text(self.hint, Style::new(), end, buf);
        }
        write_text(self.text, self.palette.style(self.role, theme::NIGHT), inside, buf);
    }
}

impl Gauge {
    fn new(label: &'static str, reading: Reading, role: Role) -> Self {
        let indent = (columns_of(label) + usize::from(!label.is_empty())) as u16;
        let width = match &reading {
            Reading::Text(text) => columns_of(text) as u16,
            Reading::Pips([lit, unlit]) => (columns_of(lit) + columns_of(unlit)) as u16,
            Reading::Meter(_) => METER_CELLS,
        };
        Self { label, reading, role, indent, width: indent + width }
    }

    fn render(&self, palette: Palette, area: Rect, buf: &mut Buffer) {
        let style = |role| palette.style(role, theme::NIGHT);
        let from = |x| Rect { x, width: area.right() - x, ..area };
        let start = area.x + self.indent;
        write_text(self.label, Style::new(), area, buf);
        match &self.reading {
            Reading::Text(text) => write_text(text, style(self.role), from(start), buf),
            Reading::Pips([lit, unlit]) => {
                write_text(lit, style(self.role), from(start), buf);
                write_text(unlit, style(theme::EDGE), from(start + columns_of(lit) as u16), buf);
            }
            Reading::Meter(ratio) => LineGauge::default()
                .label(Line::default())
                .ratio(*ratio)
                .filled_symbol("■")
                .filled_style(style(self.role))
                .unfilled_symbol(UNLIT)
                .unfilled_style(style(theme::EDGE))
                // It leaves a column after the label, even an empty one.
                .render(from(start - 1), buf),
        }
    }
}

//! The two rows of text around a game's picture: gauges above, a message below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{LineGauge, Widget};
use unicode_width::UnicodeWidthStr;

use super::widgets::write_text;
use super::{Palette, Panel, Role, theme};

#[derive(Clone, Debug)]
struct Gauge {
    label: &'static str,
    reading: Reading,
    role: Role,
}

#[derive(Clone, Debug)]
enum Reading {
    Text(String),
    Pips { glyph: char, lit: u16, most: u16 },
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

const METER_CELLS: usize = 8;
const WIDEST_GAP: u16 = 4;

impl Hud {
    /// A label and its value.
    pub fn stat(&mut self, label: &'static str, value: impl Into<String>, role: Role) {
        self.gauges.push(Gauge { label, reading: Reading::Text(value.into()), role });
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
        let reading = Reading::Pips { glyph, lit: count as u16, most: most.max(count) as u16 };
        self.gauges.push(Gauge { label, reading, role });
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
    let spare = row.width.saturating_sub(gauges.iter().map(Gauge::width).sum());
    let gap = (spare / gauges.len().max(1) as u16).clamp(1, WIDEST_GAP);
    gauges.iter().scan(row.x + 1, move |x, gauge| {
        let area = Rect { x: *x, width: gauge.width(), ..row };
        *x = area.right() + gap;
        (area.right() <= row.right()).then_some(area)
    })
}

/// With fewer columns between them, a message and the hint read as one sentence.
const HINT_GAP: usize = 3;

/// The row has a margin of one column at each end.
fn fit_together(message: &str, hint: &str, columns: u16) -> bool {
    message.width() + HINT_GAP + hint.width() + 2 <= columns.into()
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
            let width = self.hint.width() as u16;
            let end = Rect { x: inside.right() - width, width, ..inside };
            write_text(self.hint, Style::new(), end, buf);
        }
        write_text(self.text, self.palette.style(self.role, theme::NIGHT), inside, buf);
    }
}

impl Gauge {
    /// The columns of the label and the space after it.
    fn indent(&self) -> u16 {
        (self.label.width() + usize::from(!self.label.is_empty())) as u16
    }

    fn width(&self) -> u16 {
        self.indent()
            + match &self.reading {
                Reading::Text(text) => text.width() as u16,
                Reading::Pips { most, .. } => *most,
            }
    }

    fn render(&self, palette: Palette, area: Rect, buf: &mut Buffer) {
        let style = |role| palette.style(role, theme::NIGHT);
        let start = area.x + self.indent();
        write_text(self.label, Style::new(), area, buf);
        match &self.reading {
            Reading::Text(text) => {
                let value = Rect { x: start, width: area.right() - start, ..area };
                write_text(text, style(self.role), value, buf);
            }
            Reading::Pips { glyph, lit, most } => LineGauge::default()
                .label(Line::default())
                // Half a pip more, since the widget rounds down.
                .ratio(((f64::from(*lit) + 0.5) / f64::from(*most)).min(1.0))
                .filled_symbol(glyph.encode_utf8(&mut [0; 4]))
                .filled_style(style(self.role))
                .unfilled_symbol("·")
                .unfilled_style(style(theme::EDGE))
                // It leaves a column after the label, even an empty one.
                .render(Rect { x: start - 1, width: most + 1, ..area }, buf),
        }
    }
}

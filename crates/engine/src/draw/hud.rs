//! The two rows of text around a game's picture: gauges above, a message below.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::{Frame, Role, theme};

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
const WIDEST_GAP: u16 = 4;

impl Hud {
    pub fn stat(&mut self, label: &'static str, value: impl Into<String>, role: Role) {
        self.gauges.push(Gauge { label, value: value.into(), role, spent: String::new() });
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
        let value = std::iter::repeat_n(glyph, count).collect();
        self.gauges.push(Gauge {
            label,
            value,
            role,
            spent: "·".repeat(most.saturating_sub(count)),
        });
    }

    /// Sets the bottom row's message, which should fit in 58 columns and needs no full stop.
    pub fn say(&mut self, text: impl Into<String>, role: Role) {
        self.message = Some((text.into(), role));
    }

    pub fn show_gauges(&self, frame: &mut Frame, row: Rect) {
        let palette = frame.palette();
        let spare = row.width.saturating_sub(self.gauges.iter().map(Gauge::width).sum());
        let gap = (spare / self.gauges.len().max(1) as u16).clamp(1, WIDEST_GAP);
        let mut place = Position::new(row.x + 1, row.y);
        for gauge in &self.gauges {
            if place.x + gauge.width() > row.right() {
                break;
            }
            for (text, ink) in gauge.parts() {
                place.x = frame.write(place, row.right(), text, palette.colors(ink, theme::NIGHT));
            }
            place.x += gap;
        }
    }

    /// Shows the message, and `hint` at the right if there is room for both.
    pub fn show_message(&self, frame: &mut Frame, row: Rect, hint: &str) {
        let palette = frame.palette();
        let (text, role) = self.message.as_ref().map_or(("", theme::TEXT), |(t, role)| (t, *role));
        let (left, right) = (row.x + 1, row.right().saturating_sub(1));
        let mut put = |x, text, ink| {
            frame.write(Position::new(x, row.y), right, text, palette.colors(ink, theme::NIGHT))
        };
        put(left, text, role);
        let hint_left = right.saturating_sub(columns(hint));
        if left + columns(text) < hint_left {
            put(hint_left, hint, theme::QUIET);
        }
    }
}

impl Gauge {
    fn parts(&self) -> [(&str, Role); 4] {
        let space = if self.label.is_empty() { "" } else { " " };
        [
            (self.label, theme::QUIET),
            (space, theme::QUIET),
            (&self.value, self.role),
            (&self.spent, theme::EDGE),
        ]
    }

    fn width(&self) -> u16 {
        self.parts().into_iter().map(|(text, _)| columns(text)).sum()
    }
}

fn columns(text: &str) -> u16 {
    (if text.is_ascii() { text.len() } else { text.width() }) as u16
}

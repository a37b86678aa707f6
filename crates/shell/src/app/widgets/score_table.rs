//! A high-score table.

use std::ops::Range;

use ratatui::text::Line;
use tuicade_engine::draw::{Palette, theme};

use super::{SizedTable, short_name};
use crate::app::saved::{HighScore, TableKey};

/// Some of the places of one table.
pub struct ScoreList<'a> {
    pub key: &'a TableKey,
    pub entries: &'a [HighScore],
    /// The index of an entry to mark. It takes the last row if it ranks below all of `places`.
    pub own: Option<usize>,
    pub places: Range<usize>,
    /// Whether to give the date, and the level reached in a game that has levels.
    pub is_detailed: bool,
}

impl ScoreList<'_> {
    pub fn table(self, palette: Palette) -> SizedTable {
        let Self { key, entries, own, places, is_detailed } = self;
        let mut table = SizedTable::default();
        for place in places.clone() {
            let index = own.filter(|&own| place + 1 == places.end && own > place).unwrap_or(place);
            let Some(entry) = entries.get(index) else { break };
            let (marker, role) =
                if own == Some(index) { ("► ", theme::ACCENT) } else { ("", theme::TEXT) };
            let cells = [
                Line::raw(format!("{marker}{}.", index + 1)).right_aligned(),
                Line::raw(short_name(&entry.name)),
                Line::raw(key.scoring.format(entry.score)).right_aligned(),
            ];
            let level = key
                .level
                .filter(|_| is_detailed)
                .map(|_| Line::raw(format!("level {}", entry.level)));
            let date = entry.date.filter(|_| is_detailed).map(|date| Line::raw(date.to_string()));
            table.push(
                palette.style(role, theme::PANEL),
                cells.into_iter().chain(level).chain(date),
            );
        }
        table
    }
}

//! The lines of a high-score table.

use std::ops::Range;

use ratatui::text::Line;
use tuicade_engine::draw::theme;

use super::Ui;
use crate::app::saved::{HighScore, TableKey};

/// A line for each of `places` that is taken. The entry at `own` is lit, and takes the last line if it
/// ranks below them all.
pub fn score_lines(
    ui: &Ui,
    board: &TableKey,
    entries: &[HighScore],
    own: Option<usize>,
    places: Range<usize>,
) -> Vec<Line<'static>> {
    let line = |place: usize| {
        let rank = own.filter(|&own| place + 1 == places.end && own > place).unwrap_or(place);
        let text = board.line(rank, entries.get(rank)?);
        let (marker, ink) =
            if own == Some(rank) { ('►', theme::ACCENT) } else { (' ', theme::TEXT) };
        Some(Line::from(ui.text(format!("{marker}{text}  "), ink)).centered())
    };
    places.clone().map_while(line).collect()
}

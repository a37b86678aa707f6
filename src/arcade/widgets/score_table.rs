//! The lines of a high-score table.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Stage;
use crate::arcade::saved::{Board, Entry, Profile};
use crate::draw::theme;
use crate::sim::text::plain;

/// At most `count` lines from the top. The entry at `own` is lit, and takes the last line if it
/// ranks below them all.
pub fn score_lines(
    stage: &Stage,
    board: &Board,
    entries: &[Entry],
    own: Option<usize>,
    count: usize,
) -> Vec<Line<'static>> {
    let line = |place: usize| {
        let rank = own.filter(|&own| place + 1 == count && own > place).unwrap_or(place);
        let Entry { name, score, level, .. } = entries.get(rank)?;
        let name = plain(name);
        let padding = " ".repeat((Profile::NAME_COLUMNS + 2).saturating_sub(name.width()));
        let score = board.scoring.format(*score);
        let level = board.level.map(|_| format!("  level {level:<2}")).unwrap_or_default();
        let (marker, ink) =
            if own == Some(rank) { ('►', theme::ACCENT) } else { (' ', theme::TEXT) };
        let text = format!("{marker}{:>3}. {name}{padding}{score:>8}{level}  ", rank + 1);
        Some(Line::from(stage.text(text, ink)).centered())
    };
    (0..count).map_while(line).collect()
}

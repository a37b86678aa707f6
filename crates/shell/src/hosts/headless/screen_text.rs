//! Finds words on a screen.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Position;

/// Where `words` first start within one row. Letter case and the width of gaps make no difference.
pub fn find(buffer: &Buffer, words: &str) -> Option<Position> {
    let wanted = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let wanted: String = wanted.chars().flat_map(char::to_lowercase).collect();
    // The column of each byte of `text`.
    let (mut text, mut columns) = (String::new(), Vec::new());
    (0..buffer.area.height).find_map(|y| {
        text.clear();
        columns.clear();
        let mut x = 0;
        while let Some(cell) = buffer.cell((x, y)) {
            if cell.symbol() != " " || !text.ends_with(' ') {
                text.extend(cell.symbol().chars().flat_map(char::to_lowercase));
                columns.resize(text.len(), x);
            }
            x += cell.cell_width().max(1);
        }
        Some(Position::new(*columns.get(text.find(&wanted)?)?, y))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_by_column_in_any_case_and_spacing() {
        let buffer = Buffer::with_lines(["SCORE", "名前 LIVES    3"]);
        assert_eq!(find(&buffer, "lives 3"), Some(Position::new(5, 1)));
        assert_eq!(find(&buffer, "名前"), Some(Position::new(0, 1)));
        assert_eq!(find(&buffer, "score 名前"), None);
    }
}

//! A frame for programs to read: every cell, and how the match stands.

use ratatui::buffer::Buffer;
use serde::Serialize;

use super::picture::{Tone, effect_names};
use super::rows;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Cell<'a> {
    row: usize,
    column: usize,
    glyph: &'a str,
    fg: String,
    bg: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<String>,
}

/// A cell to a line, so that a diff of two frames names rows and columns.
pub fn json(buffer: &Buffer, status: &impl Serialize) -> String {
    let rows: Vec<_> = (1..).zip(rows(buffer)).map(|(number, cells)| row(number, cells)).collect();
    format!(
        "{{\n\"version\": {VERSION},\n\"width\": {},\n\"height\": {},\n\"status\": {},\n\
         \"cells\": [\n{}\n]\n}}\n",
        buffer.area.width,
        buffer.area.height,
        compact(status),
        rows.join(",\n"),
    )
}

/// Several frames, as one object with a member for each name.
pub fn json_album(frames: &[(String, String)]) -> String {
    let members =
        frames.iter().map(|(name, frame)| format!("{}: {}", compact(name), frame.trim_end()));
    format!("{{\n{}\n}}\n", members.collect::<Vec<_>>().join(",\n"))
}

fn row(row: usize, cells: &[ratatui::buffer::Cell]) -> String {
    let cells = (1..).zip(cells).map(|(column, cell)| {
        let (ink, paper) = Tone::of(cell);
        let (fg, bg) = (ink.to_string(), paper.to_string());
        let effects = effect_names(cell.modifier).collect();
        compact(&Cell { row, column, glyph: cell.symbol(), fg, bg, effects })
    });
    format!("[\n{}\n]", cells.collect::<Vec<_>>().join(",\n"))
}

fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("cells and statuses hold only strings and numbers")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::hosts::headless::formats::tests::sample;

    #[test]
    fn cells_are_listed_by_row_with_their_colours() {
        let frame: Value = serde_json::from_str(&super::json(&sample(), &"playing")).unwrap();
        assert_eq!((&frame["width"], &frame["height"]), (&json!(8), &json!(2)));
        assert_eq!(frame["status"], "playing");
        assert_eq!(
            frame["cells"][0][5],
            json!({"row": 1, "column": 6, "glyph": "a", "fg": "220", "bg": "233", "effects": ["bold"]})
        );
    }
}

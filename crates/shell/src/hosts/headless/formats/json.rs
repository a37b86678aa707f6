//! A frame for programs to read: every cell, and how the match stands.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;
use serde::Serialize;
use tuicade_snapshot::{CellColor, modifier_names};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Cell<'a> {
    row: u16,
    column: u16,
    glyph: &'a str,
    fg: String,
    bg: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<String>,
}

/// A cell to a line, so that a diff of two frames names rows and columns.
pub fn frame(buffer: &Buffer, status: &impl Serialize) -> String {
    let (width, height, status) = (buffer.area.width, buffer.area.height, compact(status));
    let mut json = format!(
        "{{\n\"version\": {VERSION},\n\"width\": {width},\n\"height\": {height},\n\
         \"status\": {status},\n\"cells\": [\n"
    );
    for (row, cells) in (1..).zip(buffer.content.chunks(usize::from(width).max(1))) {
        let cells: Vec<_> = (1..).zip(cells).map(|(column, it)| cell(row, column, it)).collect();
        let comma = if row > 1 { ",\n" } else { "" };
        let _ = write!(json, "{comma}[\n{}\n]", cells.join(",\n"));
    }
    json + "\n]\n}\n"
}

fn cell(row: u16, column: u16, cell: &ratatui::buffer::Cell) -> String {
    let (fg, bg) = CellColor::of(cell);
    let (fg, bg) = (fg.to_string(), bg.to_string());
    let effects = modifier_names(cell.modifier - Modifier::REVERSED).collect();
    compact(&Cell { row, column, glyph: cell.symbol(), fg, bg, effects })
}

/// One member of an object of frames.
pub fn member(name: &str, frame: &str) -> String {
    format!("{}: {}", compact(&name), frame.trim_end())
}

/// The name and text of each [`member`] of a file. A lone frame has no name.
pub fn members(json: &str) -> Vec<(&str, &str)> {
    let mut members = vec![("", 0)];
    let mut start = 0;
    for line in json.split_inclusive('\n') {
        let name = line.trim_end().strip_prefix('"').and_then(|rest| rest.strip_suffix("\": {"));
        members.extend(name.map(|name| (name, start)));
        start += line.len();
    }
    let ends = members.iter().skip(1).map(|&(_, start)| start).chain([json.len()]);
    members.iter().zip(ends).map(|(&(name, start), end)| (name, &json[start..end])).collect()
}

fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("cells and statuses hold only strings and numbers")
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Stylize};
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn cells_are_listed_by_row_with_the_colours_that_show() {
        let buffer =
            Buffer::with_lines(["ab".into(), "cd".fg(Color::Indexed(220)).bold().reversed()]);
        let frame: Value = serde_json::from_str(&frame(&buffer, &"playing")).unwrap();
        assert_eq!((&frame["width"], &frame["height"]), (&json!(2), &json!(2)));
        assert_eq!(frame["status"], "playing");
        assert_eq!(
            frame["cells"][1][0],
            json!({"row": 2, "column": 1, "glyph": "c", "fg": "paper", "bg": "220", "effects": ["bold"]})
        );
    }
}

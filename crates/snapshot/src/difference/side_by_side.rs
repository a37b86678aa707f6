//! Expected and found next to each other, for a colour terminal.

use std::ops::Range;

use super::Difference;
use super::regions::bounds;
use crate::ansi;
use crate::picture::rows;

/// Unchanged rows shown above and below the changes.
const CONTEXT_ROWS: usize = 2;
const MOST_ROWS: usize = 30;
/// The columns of `> 12 `, which marks and numbers a row, and of the space between the pictures.
const MARGIN: usize = 5;
const GAP: usize = 2;
const NARROWEST: usize = "expected".len();

pub fn draw(difference: &Difference, terminal_columns: u16) -> String {
    let sides = [difference.expected(), difference.found()];
    let whole = difference.size();
    let (width, height) = (usize::from(whole.width), usize::from(whole.height));
    let changes = bounds(difference.cells());
    let largest = difference.regions().first().copied().unwrap_or_default();

    let room = (usize::from(terminal_columns).saturating_sub(MARGIN + GAP) / 2).max(NARROWEST);
    let across = if usize::from(changes.width) <= room { changes } else { largest };
    let columns = window(across.left(), across.width, room, width);
    let down = if usize::from(changes.height) <= MOST_ROWS { changes } else { largest };
    let wanted_rows = (usize::from(down.height) + 2 * CONTEXT_ROWS).min(MOST_ROWS);
    let shown_rows = window(down.top(), down.height, wanted_rows, height);

    let pane = columns.len().max(NARROWEST);
    let mut lines = vec![format!("{:MARGIN$}{:pane$}{:GAP$}found", "", "expected", "")];
    for y in shown_rows {
        let [expected, found] = sides.map(|side| {
            ansi::line(rows(side).nth(y).unwrap_or_default(), columns.start..columns.start + pane)
        });
        let is_changed = difference.cells().binary_search_by_key(&y, |cell| cell.y.into()).is_ok();
        let mark = if is_changed { '>' } else { ' ' };
        lines.push(format!("{mark}{:3} {expected}{:GAP$}{found}", y + 1, ""));
    }
    if columns.len() < width {
        let (first, last) = (columns.start + 1, columns.end);
        lines.push(format!("{:MARGIN$}columns {first} to {last} of {width}", ""));
    }
    lines.join("\n")
}

/// At most `room` of the indices below `total`, centred on a span.
fn window(start: u16, length: u16, room: usize, total: usize) -> Range<usize> {
    let room = room.min(total);
    let centred = (2 * usize::from(start) + usize::from(length)).saturating_sub(room) / 2;
    let first = centred.min(total - room);
    first..first + room
}

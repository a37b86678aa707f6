//! A difference in words.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use ratatui_core::layout::{Position, Rect};

use super::regions::{bounds, clusters};
use crate::picture::{Picture, SeenCell, excerpt, printed_text};
use crate::style::CellColor;

const MOST_TEXT_LINES: usize = 8;
const MOST_STYLE_LINES: usize = 6;
const MOST_REGIONS: usize = 4;
/// Changed words with no more than this many columns between them are quoted together.
const WORD_GAP: usize = 3;
/// With more changed symbols than this, a row is other text, whose styles are not worth comparing.
const REWRITTEN: usize = 12;

pub fn lines(expected: &Picture, found: &Picture) -> Vec<String> {
    if expected.size != found.size {
        return vec![format!("size: expected {}, found {}", expected.size, found.size)];
    }
    let rows =
        || expected.rows().zip(found.rows()).enumerate().filter(|(_, (old, new))| old != new);
    let text = rows().flat_map(|(y, (old, new))| text_changes(y, old, new));
    let styles = rows().flat_map(|(y, (old, new))| style_changes(y, old, new));
    [
        at_most(MOST_TEXT_LINES, text, "of text"),
        at_most(MOST_STYLE_LINES, styles, "of style"),
        at_most(MOST_REGIONS, pixel_changes(expected, found).into_iter(), "of colour"),
    ]
    .concat()
}

fn at_most(most: usize, changes: impl Iterator<Item = String>, kind: &str) -> Vec<String> {
    let mut lines: Vec<_> = changes.collect();
    if lines.len() > most + 1 {
        let rest = lines.drain(most..).count();
        lines.push(format!("and {rest} more changes {kind}"));
    }
    lines
}

/// `row 3` or `rows 3 to 5`, for indices from 0.
fn span(noun: &str, indices: Range<usize>) -> String {
    match indices.len() {
        1 => format!("{noun} {}", indices.end),
        _ => format!("{noun}s {} to {}", indices.start + 1, indices.end),
    }
}

fn place(rows: Range<usize>, columns: Range<usize>) -> String {
    format!("{}, {}", span("row", rows), span("column", columns))
}

fn symbol<'a>(cell: &SeenCell<'a>) -> (&'a str, u16) {
    cell.glyph.map_or((" ", 1), |glyph| (glyph.symbol, glyph.width))
}

/// Quotes whole words, since `"128"` for `"138"` says more than `"2"` for `"3"`.
fn text_changes(y: usize, old: &[SeenCell], new: &[SeenCell]) -> Vec<String> {
    let is_in_word = |x: usize| {
        let is_letter = |cell: &SeenCell| symbol(cell).0.starts_with(char::is_alphanumeric);
        [&old[x], &new[x]].into_iter().any(|cell| is_letter(cell) || cell.is_covered())
    };
    let is_joined =
        |x: usize| old[x].is_covered() || new[x].is_covered() || is_in_word(x - 1) && is_in_word(x);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for x in (0..old.len()).filter(|&x| symbol(&old[x]) != symbol(&new[x])) {
        if runs.last().is_some_and(|run| run.contains(&x)) {
            continue;
        }
        let start = (1..=x).rfind(|&x| !is_joined(x)).unwrap_or(0);
        let end = (x + 1..old.len()).find(|&x| !is_joined(x)).unwrap_or(old.len());
        match runs.last_mut() {
            Some(run) if start <= run.end + WORD_GAP => run.end = end,
            _ => runs.push(start..end),
        }
    }
    let describe = |run: Range<usize>| {
        let [expected, found] = [old, new].map(|row| quote(&row[run.clone()]));
        format!("{}, text: expected {expected}, found {found}", place(y..y + 1, run))
    };
    runs.into_iter().map(describe).collect()
}

fn quote(cells: &[SeenCell]) -> String {
    let mut text = String::new();
    for cell in cells {
        match cell.glyph.filter(|glyph| !glyph.is_printable()) {
            Some(glyph) => text.extend(glyph.symbol.escape_default()),
            None => text += &printed_text(std::slice::from_ref(cell)),
        }
    }
    match text.trim_end_matches(' ') {
        "" => "nothing".to_owned(),
        text => format!("\"{text}\""),
    }
}

fn style_changes(y: usize, old: &[SeenCell], new: &[SeenCell]) -> Vec<String> {
    if old.iter().zip(new).filter(|(old, new)| symbol(old) != symbol(new)).count() > REWRITTEN {
        return Vec::new();
    }
    let mut runs: Vec<(Range<usize>, [String; 2])> = Vec::new();
    let mut is_open = false;
    for (x, (old, new)) in old.iter().zip(new).enumerate() {
        if old.glyph.is_none() && new.glyph.is_none() {
            continue;
        }
        // A style that comes or goes with its symbol has been reported as text.
        let comes_with_symbol = old.glyph.xor(new.glyph).is_some() && symbol(old) != symbol(new);
        if old.style() == new.style() || comes_with_symbol {
            is_open = false;
            continue;
        }
        let names = [old, new].map(|cell| cell.style().map_or("none".into(), |s| s.to_string()));
        match runs.last_mut() {
            Some((run, last)) if is_open && *last == names => run.end = x + 1,
            _ => runs.push((x..x + 1, names)),
        }
        is_open = true;
    }
    let describe = |(run, [expected, found]): (Range<usize>, [String; 2])| {
        let (words, place) = (excerpt(&new[run.clone()]), place(y..y + 1, run));
        format!("{place}, style of \"{words}\": expected {expected}, found {found}")
    };
    runs.into_iter().map(describe).collect()
}

fn pixel_changes(expected: &Picture, found: &Picture) -> Vec<String> {
    let pixels = |at: Position| Some((expected.get(at)?.pixels, found.get(at)?.pixels));
    let is_changed = |&at: &Position| pixels(at).is_some_and(|(old, new)| old != new);
    let changed: Vec<_> = Rect::from(found.size).positions().filter(is_changed).collect();
    let describe = |cells: &Vec<Position>| {
        let pairs = || cells.iter().filter_map(|&at| pixels(at));
        let is_flat = pairs().all(|(old, new)| old.is_solid() && new.is_solid());
        let eighths =
            pairs().flat_map(|(old, new)| (0..8).map(move |i| (old.color(i), new.color(i))));
        let ((old, new), is_only) = commonest(eighths.filter(|(old, new)| old != new));
        let area = bounds(cells);
        let place =
            place(area.top().into()..area.bottom().into(), area.left().into()..area.right().into());
        let what = if is_flat { "background" } else { "pixels" };
        let count = match cells.len() {
            1 => String::new(),
            count => format!(" of {count} cells"),
        };
        let how_often = if is_only { "" } else { "most often " };
        format!("{place}, {what}{count}: {how_often}expected {old}, found {new}")
    };
    clusters(&changed).iter().map(describe).collect()
}

type Recolouring = (CellColor, CellColor);

/// The most frequent change, the earliest among equals, and whether it is the only one.
fn commonest(changes: impl Iterator<Item = Recolouring>) -> (Recolouring, bool) {
    let mut counts = HashMap::new();
    for (order, change) in changes.enumerate() {
        counts.entry(change).or_insert((0_usize, Reverse(order))).0 += 1;
    }
    let is_only = counts.len() == 1;
    let commonest = counts.into_iter().max_by_key(|&(_, rank)| rank);
    (commonest.expect("a changed cell has a changed pixel").0, is_only)
}

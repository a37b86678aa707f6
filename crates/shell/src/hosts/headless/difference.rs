//! Says where a saved frame and a fresh one differ.

use std::collections::{BTreeMap, BTreeSet};

use tuicade_engine::parse::numbered_lines;
use tuicade_engine::text::{sanitized, symbols};
use unicode_width::UnicodeWidthStr;

use super::formats::HEADING;
use super::formats::snap::{EDGE, INK, PIXELS, SIGNATURE, TEXT};

const MOST_LISTED: usize = 12;
const EXCERPT_CHARS: usize = 40;

/// `None` if the two match, however an editor or a checkout saved `expected`. Otherwise a count
/// of the places that differ, then a line on each of the first few.
pub fn difference(expected: &str, found: &str) -> Option<String> {
    let (expected, found) = (lines(expected), lines(found));
    if expected == found {
        return None;
    }
    let changes = changed_frames(&expected, &found);
    let count = changes.len();
    let heading = format!("differs in {count} place{}", if count == 1 { "" } else { "s" });
    let rest = (count > MOST_LISTED).then(|| format!("and {} more", count - MOST_LISTED));
    let listed = changes.into_iter().take(MOST_LISTED).chain(rest);
    Some(listed.fold(heading, |report, change| report + "\n  " + &sanitized(&change)))
}

/// Compares frame by frame, since a script's checkpoints put several in one file.
fn changed_frames(expected: &[&str], found: &[&str]) -> Vec<String> {
    let (expected, found) = (frames(expected), frames(found));
    let names = |frames: &[(&str, &[&str])]| {
        frames.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
    };
    if names(&expected) != names(&found) {
        let [expected, found] = [names(&expected), names(&found)];
        return vec![format!("checkpoints: expected [{expected}], found [{found}]")];
    }
    let changes = expected.iter().zip(&found).flat_map(|(&(name, expected), &(_, found))| {
        let snapshots = Snapshot::read(expected).zip(Snapshot::read(found));
        let by_cell = snapshots.map(|(expected, found)| expected.changes(&found));
        let changes = by_cell.filter(|changes| !changes.is_empty());
        let changes = changes.unwrap_or_else(|| changed_lines(expected, found));
        let place = if name.is_empty() { String::new() } else { format!("at {name}, ") };
        changes.into_iter().map(move |change| place.clone() + &change)
    });
    changes.collect()
}

/// Each frame's name, which a lone frame lacks, and its lines.
fn frames<'a, 'b>(lines: &'b [&'a str]) -> Vec<(&'a str, &'b [&'a str])> {
    if !lines.first().is_some_and(|first| first.starts_with(HEADING)) {
        return vec![("", lines)];
    }
    let frames = lines.chunk_by(|above, line| !(above.is_empty() && line.starts_with(HEADING)));
    frames.map(|frame| (&frame[0][HEADING.len()..], &frame[1..])).collect()
}

fn lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = numbered_lines(text).map(|(_, line)| line).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

/// One of the four things that a snapshot says about each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Aspect {
    #[strum(to_string = "text")]
    Text,
    #[strum(to_string = "text colour")]
    Ink,
    #[strum(to_string = "upper pixel colour")]
    Upper,
    #[strum(to_string = "lower pixel colour")]
    Lower,
}

/// A file in the `snap` format, with its symbols looked up.
struct Snapshot<'a> {
    size: &'a str,
    /// A glyph or a colour's name for each column, by row.
    lines: BTreeMap<(usize, Aspect), Vec<&'a str>>,
}

const BLANK: &str = " ";

impl<'a> Snapshot<'a> {
    fn read(lines: &[&'a str]) -> Option<Self> {
        let (first, rest) = lines.split_first()?;
        let mut snapshot = Self { size: first.strip_prefix(SIGNATURE)?.trim(), lines: [].into() };
        let (mut section, mut row) = (Aspect::Text, 0);
        for &line in rest {
            match line {
                "" => {}
                TEXT => section = Aspect::Text,
                PIXELS => section = Aspect::Upper,
                INK => section = Aspect::Ink,
                _ => {
                    let (number, line) = line.split_once(EDGE)?;
                    let (symbols, key_label) = line.rsplit_once(EDGE)?;
                    let aspect = if number.trim().is_empty() {
                        Aspect::Lower
                    } else {
                        row = number.trim().parse().ok()?;
                        section
                    };
                    let cells = if aspect == Aspect::Text {
                        glyphs(symbols)
                    } else {
                        colors(symbols, key_label)?
                    };
                    snapshot.lines.insert((row, aspect), cells);
                }
            }
        }
        Some(snapshot)
    }

    fn changes(&self, found: &Self) -> Vec<String> {
        if self.size != found.size {
            return vec![format!("size: expected {}, found {}", self.size, found.size)];
        }
        let keys: BTreeSet<_> = self.lines.keys().chain(found.lines.keys()).collect();
        let changes = keys.into_iter().flat_map(|key @ &(row, aspect)| {
            let [expected, found] =
                [self, found].map(|side| side.lines.get(key).map_or(&[][..], Vec::as_slice));
            changed_runs(row, aspect, expected, found)
        });
        changes.collect()
    }
}

fn glyphs(text: &str) -> Vec<&str> {
    symbols(text).flat_map(|glyph| [glyph, ""].into_iter().take(glyph.width())).collect()
}

fn colors<'a>(line: &str, key_label: &'a str) -> Option<Vec<&'a str>> {
    let entries = key_label.split_whitespace().map(|high_score| high_score.split_once('='));
    let key_label: BTreeMap<_, _> = entries.chain([Some((BLANK, BLANK))]).collect::<Option<_>>()?;
    symbols(line).map(|symbol| key_label.get(symbol).copied()).collect()
}

/// Describes each stretch of a row where the text changed, or one colour became another.
fn changed_runs(row: usize, aspect: Aspect, expected: &[&str], found: &[&str]) -> Vec<String> {
    let cells = (0..expected.len().max(found.len()))
        .map(|x| (x + 1, [expected, found].map(|side| side.get(x).copied().unwrap_or(BLANK))));
    // Ink that comes or goes with its letter is already reported as text.
    let is_news = |pair: &[&str; 2]| aspect != Aspect::Ink || !pair.contains(&BLANK);
    let changed: Vec<_> = cells.filter(|(_, pair)| pair[0] != pair[1] && is_news(pair)).collect();
    let runs = changed.chunk_by(|a, b| a.0 + 1 == b.0 && (aspect == Aspect::Text || a.1 == b.1));
    runs.map(|run| {
        let [expected, found] = [0, 1].map(|side| match aspect {
            Aspect::Text => format!("\"{}\"", run.iter().map(|c| c.1[side]).collect::<String>()),
            _ => run[0].1[side].to_owned(),
        });
        let columns = match (run[0].0, run[run.len() - 1].0) {
            (first, last) if first == last => format!("column {first}"),
            (first, last) => format!("columns {first} to {last}"),
        };
        format!("row {row}, {columns}, {aspect}: expected {expected}, found {found}")
    })
    .collect()
}

/// For the other formats, and a damaged snapshot. In `text` and `ansi`, a line is a row.
fn changed_lines(expected: &[&str], found: &[&str]) -> Vec<String> {
    let pairs =
        (0..expected.len().max(found.len())).map(|y| (y + 1, expected.get(y), found.get(y)));
    let changed = pairs.filter(|(_, expected, found)| expected != found);
    changed
        .map(|(line, expected, found)| {
            let [a, b] = [expected, found].map(|side| side.copied().unwrap_or_default());
            let shared = shared_start(a, b);
            let column = visible_width(shared) + 1;
            // A short line is shown whole: in `json` it names the cell's row and column.
            let from = if a.len().max(b.len()) < 2 * EXCERPT_CHARS { 0 } else { shared.len() };
            let [expected, found] = [expected, found].map(|side| match side {
                Some(line) if from == 0 && line.len() < 2 * EXCERPT_CHARS => quote(line),
                Some(line) => quote(&line[from..].chars().take(EXCERPT_CHARS).collect::<String>()),
                None => "the end of the file".to_owned(),
            });
            format!("line {line}, column {column}: expected {expected}, found {found}")
        })
        .collect()
}

fn quote(excerpt: &str) -> String {
    format!("'{}'", excerpt.replace('\x1b', "\\e"))
}

/// What two lines start with, less any colour code that they only begin alike.
fn shared_start<'a>(a: &'a str, b: &str) -> &'a str {
    let alike = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    let shared = &a[..alike.map(|(letter, _)| letter.len_utf8()).sum()];
    let unfinished_code = shared.rfind('\x1b').filter(|&start| !shared[start..].contains('m'));
    &shared[..unfinished_code.unwrap_or(shared.len())]
}

fn visible_width(line: &str) -> usize {
    let mut pieces = line.split('\x1b');
    let first = pieces.next().unwrap_or_default();
    let after_codes = pieces.filter_map(|piece| Some(piece.split_once('m')?.1.width()));
    first.width() + after_codes.sum::<usize>()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::Color;

    use super::*;
    use crate::hosts::headless::formats::tests::sample;
    use crate::hosts::headless::formats::{album, ansi, snap};

    #[test]
    fn text_and_colour_changes_are_placed_by_row_and_column() {
        let mut changed = sample();
        changed[(5, 0)].set_char('x');
        changed[(6, 0)].set_char('y');
        changed[(7, 0)].fg = Color::Indexed(196);
        changed[(3, 1)].bg = Color::Indexed(25);
        assert_eq!(
            difference(&snap(&sample()), &snap(&changed)).unwrap(),
            "differs in 3 places
  row 1, columns 6 to 7, text: expected \"a|\", found \"xy\"
  row 1, column 8, text colour: expected 220+bold, found 196+bold
  row 2, column 4, lower pixel colour: expected 24, found 25"
        );
    }

    #[test]
    fn colour_codes_take_no_columns() {
        let mut changed = sample();
        changed[(5, 0)].fg = Color::Indexed(221);
        let report = difference(&ansi(&sample()), &ansi(&changed)).unwrap();
        assert!(report.contains("line 1, column 6: expected '"), "{report}");
    }

    #[test]
    fn a_snapshot_saved_on_windows_still_matches() {
        let clean = snap(&sample());
        let saved = format!("\u{feff}{}\r\n\r\n", clean.replace('\n', " \r\n"));
        assert_eq!(difference(&saved, &clean), None);
    }

    #[test]
    fn a_difference_among_checkpoints_says_which() {
        let mut changed = sample();
        changed[(0, 0)].set_char('>');
        let both = |last| album(&[("first".into(), snap(&sample())), ("last".into(), snap(last))]);
        assert_eq!(
            difference(&both(&sample()), &both(&changed)).unwrap(),
            "differs in 1 place\n  at last, row 1, column 1, text: expected \"<\", found \">\""
        );
    }

    #[test]
    fn another_size_is_one_difference() {
        let wider = snap(&Buffer::empty(Rect::new(0, 0, 9, 2)));
        let report = difference(&snap(&sample()), &wider).unwrap();
        assert_eq!(report, "differs in 1 place\n  size: expected 8x2, found 9x2");
    }

    proptest! {
        #![proptest_config(tuicade_engine::seeded!(256))]

        #[test]
        fn any_recoloured_pixel_is_found_where_it_is(
            colors in prop::collection::vec(any::<[u8; 2]>(), 2 * 120),
            x in 0..120_u16,
            y in 0..2_u16,
        ) {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 120, 2));
            for (cell, [upper, lower]) in buffer.content.iter_mut().zip(colors) {
                cell.set_char('▀').set_fg(Color::Indexed(upper)).set_bg(Color::Indexed(lower));
            }
            let (before, old) = (snap(&buffer), buffer[(x, y)].fg);
            buffer[(x, y)].fg = Color::Rgb(1, 2, 3);
            let (row, column) = (y + 1, x + 1);
            let expected = format!(
                "differs in 1 place\n  \
                 row {row}, column {column}, upper pixel colour: expected {old}, found #010203"
            );
            prop_assert_eq!(difference(&before, &snap(&buffer)), Some(expected));
        }

        #[test]
        fn a_damaged_snapshot_never_matches_and_is_reported_as_plain_text(
            place in any::<prop::sample::Index>(),
            damage in "[|=0-9a-z名\x1b\u{202e}]{1,4}",
        ) {
            let clean = snap(&sample());
            let starts: Vec<_> = clean.char_indices().map(|(start, _)| start).collect();
            let mut damaged = clean.clone();
            damaged.insert_str(*place.get(&starts), &damage);
            let report = difference(&damaged, &clean).unwrap();
            prop_assert!(report.lines().all(|line| sanitized(line) == line));
        }
    }
}

//! Says where two texts differ, for the formats other than `snap`.

use tuicade_engine::parse::numbered_lines;
use unicode_width::UnicodeWidthStr;

const MOST_LISTED: usize = 8;
const EXCERPT_CHARS: usize = 40;

/// `None` if the two match, however an editor or a checkout saved `expected`. In `text` and `ansi`,
/// a line is a row.
pub fn difference(expected: &str, found: &str) -> Option<String> {
    let (expected, found) = (lines(expected), lines(found));
    let pairs = (0..expected.len().max(found.len()))
        .map(|index| (index + 1, [&expected, &found].map(|side| side.get(index).copied())));
    let mut changed = pairs.filter(|(_, [expected, found])| expected != found);
    let listed = changed.by_ref().take(MOST_LISTED).map(|(line, pair)| describe(line, pair));
    let mut listed: Vec<_> = listed.collect();
    let rest = changed.count();
    listed.extend((rest > 0).then(|| format!("and {rest} more")));
    (!listed.is_empty()).then(|| listed.join("\n"))
}

fn lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = numbered_lines(text).map(|(_, line)| line).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

fn describe(line: usize, pair: [Option<&str>; 2]) -> String {
    let [a, b] = pair.map(Option::unwrap_or_default);
    let shared = shared_start(a, b);
    // A short line is shown whole: in `json` it names the cell's row and column.
    let is_short = a.len().max(b.len()) < 2 * EXCERPT_CHARS;
    let [expected, found] = pair.map(|side| match side {
        Some(text) if is_short => quote(text),
        Some(text) => quote(&text[shared.len()..].chars().take(EXCERPT_CHARS).collect::<String>()),
        None => "no more lines".to_owned(),
    });
    format!("line {line}, column {}: expected {expected}, found {found}", visible_width(shared) + 1)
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
    use super::*;

    #[test]
    fn colour_codes_take_no_columns() {
        let report = difference("\x1b[0;31m名a\x1b[0;32mb", "\x1b[0;31m名a\x1b[0;33mb").unwrap();
        assert!(report.starts_with("line 1, column 4: expected '"), "{report}");
    }

    #[test]
    fn a_file_saved_on_windows_still_matches() {
        assert_eq!(difference("\u{feff}a \r\nb\r\n\r\n", "a\nb\n"), None);
    }
}

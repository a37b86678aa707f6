//! Breaks a warning into rows, keeping each `file:line` whole so that it can be read and copied.

use std::borrow::Cow;
use std::ops::Range;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// The widest `file:line:` that is kept whole. It fits a notice in the smallest window.
const WIDEST_LOCATION: usize = 58;

/// `text` in rows of at most `width` columns. A long path breaks after a folder's name.
pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let options = Options::new(usize::from(width).max(1))
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let locations: Vec<_> = locations(text).collect();
    let is_inside = |at: usize| locations.iter().any(|span| span.start < at && at < span.end);
    let may_break = |&at: &usize| {
        let follows_a_gap = text[..at].ends_with([' ', '/', '\\']) && !text[at..].starts_with(' ');
        let is_root = matches!(text[..at].rsplit(' ').next(), Some("/"));
        locations.iter().any(|span| span.start == at) || follows_a_gap && !is_root && !is_inside(at)
    };
    let breaks = text.char_indices().skip(1).map(|(at, _)| at).filter(may_break);
    let bounds: Vec<_> = [0].into_iter().chain(breaks).chain([text.len()]).collect();
    let words: Vec<_> =
        bounds.array_windows().map(|&[start, end]| Word::from(&text[start..end])).collect();
    Box::new(words.into_iter())
}

/// Each `:12:`, with the file's name before it, which may have spaces.
fn locations(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(':').filter_map(move |(colon, _)| {
        let (line, _) = text[colon + 1..].split_once(": ")?;
        line.parse::<u32>().ok()?;
        let end = colon + line.len() + 2;
        let after = |mark: &str| text[..colon].rfind(mark).map(|at| at + mark.len());
        let name = ["/", "\\", ". ", ": "].into_iter().filter_map(after).max().unwrap_or(0);
        let fits =
            |&at: &usize| text.is_char_boundary(at) && text[at..end].width() <= WIDEST_LOCATION;
        Some((name..colon).find(fits)?..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_and_its_line_share_a_row_wherever_they_fall() {
        for name in ["boiler-room.txt", "my first map.txt", "地図 2.txt", &"x".repeat(54)] {
            for depth in 0..90 {
                let text = format!(
                    "Kept the old map. /home/{}/{name}:12: column 3: bad",
                    "a".repeat(depth)
                );
                let rows = wrap(&text, 58);
                assert!(rows.iter().any(|row| row.contains(&format!("{name}:12:"))), "{rows:#?}");
                assert!(rows.iter().all(|row| row.width() <= 58), "{rows:#?}");
                assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
            }
        }
    }
}

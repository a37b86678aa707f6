//! Makes text that people wrote, such as names and titles, safe to show.

use unicode_security::GeneralSecurityProfile;
use unicode_width::UnicodeWidthChar;

/// Splits `text` into symbols: each character that takes room, with its combining marks.
pub fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = text.char_indices().skip(1).find(|&(_, c)| c.width() != Some(0));
        let symbol;
        (symbol, text) = text.split_at(next.map_or(text.len(), |(start, _)| start));
        Some(symbol).filter(|symbol| !symbol.is_empty())
    })
}

/// `text` with `?` for whatever could steer a terminal or hide in a line: controls, direction
/// marks and other characters that take no room. A letter keeps its accents and vowel signs.
pub fn sanitized(text: &str) -> String {
    const MOST_MARKS: usize = 3;
    let shows = |c: char| c.width().is_some_and(|w| w > 0) && !matches!(c, '\u{2028}' | '\u{2029}');
    let cleaned = symbols(text).flat_map(|symbol| {
        let is_lettered = symbol.starts_with(|c: char| shows(c) && c.is_alphabetic());
        symbol.chars().enumerate().map(move |(nth, c)| {
            let is_a_mark = is_lettered && nth <= MOST_MARKS && c.identifier_allowed();
            if shows(c) || is_a_mark { c } else { '?' }
        })
    });
    cleaned.collect()
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_marks_do_not_survive() {
        assert_eq!(sanitized("Zoë\x1b[2J\u{9b}\u{202e}名\n"), "Zoë?[2J??名?");
    }

    #[test]
    fn letters_keep_their_marks_but_nothing_hides_among_them() {
        for name in ["Zoe\u{308}", "प्रिया", "น้ำผึ้ง", "Vie\u{323}\u{302}t"]
        {
            assert_eq!(sanitized(name), name);
        }
        assert_eq!(sanitized("A\u{200d}d\u{fe0f}a\u{34f}"), "A?d?a?");
        assert_eq!(sanitized("\u{301}a\u{301}\u{301}\u{301}\u{301}"), "?a\u{301}\u{301}\u{301}?");
    }
}

//! Text that people wrote: in files, on the command line or as names.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_security::GeneralSecurityProfile;
use unicode_width::UnicodeWidthChar;

/// A file's lines with their numbers from 1, the same however its editor saved it.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines.flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim_end))
}

/// `text` cut where a terminal moves on: each character that takes room, with the marks on it.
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
pub fn plain(text: &str) -> String {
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

/// Says that `name` is no known `kind`, with the likeliest fix or else the whole list.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LIKELY: f64 = 0.8;
    const QUOTED_CHARS: usize = 40;
    let known: Vec<_> = known.into_iter().collect();
    let name = plain(&name.chars().take(QUOTED_CHARS).collect::<String>());
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(best) if likeness(best) >= LIKELY => {
            format!("unknown {kind} '{name}': did you mean '{best}'?")
        }
        Some(_) => format!("unknown {kind} '{name}': choose from {}", known.join(", ")),
        None => format!("unknown {kind} '{name}': there are none to choose from"),
    }
}

/// Reads `word` as a number within `range`, or says what `what` needs.
pub fn number<T>(what: &str, word: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        format!("{what} needs a number from {least} to {most}, not '{}'", plain(word))
    })
}

/// Where `name` is among the `known` names of some `kind`, in any letter case.
pub fn position<'a>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let found = known.clone().into_iter().position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| unknown(kind, name, known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let lines: Vec<_> = numbered_lines("a\nb \r\nc\r\rd").collect();
        assert_eq!(lines, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
    }

    #[test]
    fn escapes_and_direction_marks_do_not_survive() {
        assert_eq!(plain("Zoë\x1b[2J\u{9b}\u{202e}名\n"), "Zoë?[2J??名?");
    }

    #[test]
    fn letters_keep_their_marks_but_nothing_hides_among_them() {
        for name in ["Zoe\u{308}", "प्रिया", "น้ำผึ้ง", "Vie\u{323}\u{302}t"]
        {
            assert_eq!(plain(name), name);
        }
        assert_eq!(plain("A\u{200d}d\u{fe0f}a\u{34f}"), "A?d?a?");
        assert_eq!(plain("\u{301}a\u{301}\u{301}\u{301}\u{301}"), "?a\u{301}\u{301}\u{301}?");
    }

    #[test]
    fn a_near_miss_gets_a_suggestion_and_a_far_one_the_list() {
        let games = ["race", "tube"];
        assert_eq!(unknown("game", "Tueb", games), "unknown game 'Tueb': did you mean 'tube'?");
        assert_eq!(unknown("game", "golf", games), "unknown game 'golf': choose from race, tube");
    }
}

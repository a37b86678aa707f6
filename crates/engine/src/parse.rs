//! Reads what people typed, in files or on the command line, with errors that suggest the fix.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_width::UnicodeWidthChar;

use crate::text::sanitized;

/// A file's lines with their numbers from 1, the same however its editor saved it.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines.flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim_end))
}

/// The items of a list, between commas or spaces of any kind.
pub fn words(list: &str) -> Vec<&str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()).collect()
}

/// What to call a character that can't be seen. A plain space is not one.
pub(crate) fn invisible_name(character: char) -> Option<String> {
    let name = match character {
        ' ' => return None,
        '\t' => "a tab",
        '\u{a0}' | '\u{202f}' => "a no-break space",
        '\u{200b}' => "a zero-width space",
        '\u{feff}' => "a byte-order mark",
        '\u{ad}' => "a soft hyphen",
        _ if character.is_whitespace() => "an unusual space",
        _ if character.is_control() => "a control character",
        '\u{2800}' => "a blank Braille pattern",
        _ if character.width() == Some(0) => "an invisible character",
        _ => return None,
    };
    Some(format!("{name} (U+{:04X})", u32::from(character)))
}

/// Says that `name` is no known `kind`, with the likeliest fix or else the whole list.
pub fn unknown_name<'a>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    const LIKELY: f64 = 0.8;
    const QUOTED_CHARS: usize = 40;
    let known: Vec<_> = known.into_iter().collect();
    let name = sanitized(&name.chars().take(QUOTED_CHARS).collect::<String>());
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(best) if likeness(best) >= LIKELY => {
            format!("unknown {kind} '{name}': did you mean '{best}'?")
        }
        Some(_) => format!("unknown {kind} '{name}': choose from {}", known.join(", ")),
        None => format!("unknown {kind} '{name}': there are none to choose from"),
    }
}

/// Reads `word` as a number within `range`. An error calls the number `what`.
pub fn number<T>(what: &str, word: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        format!("{what} needs a number from {least} to {most}, not '{}'", sanitized(word))
    })
}

/// Where `name` is among the `known` names of some `kind`, in any letter case.
pub fn position<'a>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let found = known.clone().into_iter().position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| unknown_name(kind, name, known))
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
    fn a_near_miss_gets_a_suggestion_and_a_far_one_the_list() {
        let games = ["race", "tube"];
        assert_eq!(
            unknown_name("game", "Tueb", games),
            "unknown game 'Tueb': did you mean 'tube'?"
        );
        assert_eq!(
            unknown_name("game", "golf", games),
            "unknown game 'golf': choose from race, tube"
        );
    }
}

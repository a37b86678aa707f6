//! Text that people wrote: in files, on the command line or as names.

use unicode_width::UnicodeWidthChar;

/// A file's lines with their numbers from 1, the same however its editor saved it.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim_end))
}

/// `text` with `?` for whatever could steer a terminal or hide in a line: controls, direction
/// marks and other characters that take no room.
pub fn plain(text: &str) -> String {
    let shows = |c: char| c.width().is_some_and(|w| w > 0) && !matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().map(|c| if shows(c) { c } else { '?' }).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_marks_do_not_survive() {
        assert_eq!(plain("Zoë\x1b[2J\u{9b}\u{202e}名\n"), "Zoë?[2J??名?");
    }

    #[test]
    fn a_near_miss_gets_a_suggestion_and_a_far_one_the_list() {
        let games = ["race", "tube"];
        assert_eq!(unknown("game", "Tueb", games), "unknown game 'Tueb': did you mean 'tube'?");
        assert_eq!(unknown("game", "golf", games), "unknown game 'golf': choose from race, tube");
    }
}

//! What a terminal can show, judged from its environment variables.

use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};

/// How the names of terminals with the 256-colour table start, whatever else they say.
const KNOWN_256: [&str; 9] =
    ["xterm", "tmux", "alacritty", "foot", "kitty", "wezterm", "ghostty", "contour", "rio"];

/// The palette that suits a terminal, or `None` if it can't move its cursor. `variable` looks
/// one up in the player's environment.
///
/// This is never 24-bit colour: the art is made from the 256-colour table, so those codes show
/// the same picture in fewer bytes.
pub fn detect_palette(variable: impl Fn(&str) -> Option<String>) -> Option<Palette> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    let term = variable("TERM").unwrap_or_default().to_lowercase();
    if matches!(term.as_str(), "dumb" | "unknown") {
        return None;
    }
    let color = if variable("NO_COLOR").is_some() {
        ColorMode::None
    } else {
        color_of(&term, variable("COLORTERM").or_else(|| variable("TMUX")).is_some())
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let is_utf8 = locale.to_lowercase().replace('-', "").contains("utf8");
    Some(Palette { color, glyphs: if is_utf8 { GlyphMode::Unicode } else { GlyphMode::Ascii } })
}

fn color_of(term: &str, is_modern: bool) -> ColorMode {
    let has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
    let is_old_dec =
        term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    if is_old_dec || term.ends_with("-m") || has(&["-mono"]) {
        ColorMode::None
    } else if has(&["linux", "-color", "-16color", "-88color"]) {
        ColorMode::Ansi16
    } else if is_modern
        || has(&["256color", "direct"])
        || KNOWN_256.iter().any(|name| term.starts_with(name))
    {
        ColorMode::Xterm256
    } else {
        ColorMode::Ansi16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Option<Palette> {
        let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
        detect_palette(|name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()))
    }

    #[test]
    fn colour_follows_the_terminal_and_no_color() {
        for (environment, color) in [
            ("TERM=xterm-256color COLORTERM=truecolor", ColorMode::Xterm256),
            ("TERM=xterm", ColorMode::Xterm256),
            ("TERM=foot", ColorMode::Xterm256),
            ("TERM=screen.xterm-256color", ColorMode::Xterm256),
            ("TERM=screen TMUX=/tmp/tmux-0/default,1,0", ColorMode::Xterm256),
            ("TERM=vte-256color NO_COLOR=", ColorMode::Xterm256),
            ("TERM=screen", ColorMode::Ansi16),
            ("TERM=linux COLORTERM=truecolor", ColorMode::Ansi16),
            ("TERM=xterm-16color", ColorMode::Ansi16),
            ("", ColorMode::Ansi16),
            ("TERM=vt220", ColorMode::None),
            ("TERM=xterm-256color NO_COLOR=1", ColorMode::None),
        ] {
            assert_eq!(detect(environment).unwrap().color, color, "{environment}");
        }
    }

    #[test]
    fn glyphs_follow_the_first_locale_variable_that_is_set() {
        for (environment, glyphs) in [
            ("LANG=en_GB.UTF-8", GlyphMode::Unicode),
            ("LC_ALL= LC_CTYPE=C.utf8 LANG=C", GlyphMode::Unicode),
            ("LC_ALL=C LANG=en_GB.UTF-8", GlyphMode::Ascii),
            ("LANG=de_DE.ISO-8859-1", GlyphMode::Ascii),
            ("", GlyphMode::Ascii),
        ] {
            assert_eq!(detect(environment).unwrap().glyphs, glyphs, "{environment}");
        }
    }

    #[test]
    fn a_dumb_terminal_has_no_palette() {
        assert_eq!(detect("TERM=dumb LANG=C.UTF-8"), None);
    }
}

//! What a terminal can do, judged from its environment variables.

use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};

use super::link::Multiplexer;

/// How the names of terminals with the 256-colour table start, whatever else they say.
const KNOWN_256: [&str; 9] =
    ["xterm", "tmux", "alacritty", "foot", "kitty", "wezterm", "ghostty", "contour", "rio"];

/// How a terminal's input reaches the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputForm {
    #[default]
    Bytes,
    /// As a Windows console's events, where an answer to a query would arrive as typing.
    #[cfg_attr(not(any(windows, test)), expect(dead_code))]
    Events,
}

/// What is known of a terminal before it has answered anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    /// Never 24-bit colour: the art is made from the 256-colour table, whose codes are shorter.
    pub palette: Palette,
    /// Whether it is the Linux console, whose font has few symbols.
    pub has_console_font: bool,
    /// A multiplexer between us and a terminal that is at the other end of an SSH link.
    pub remote_multiplexer: Option<Multiplexer>,
    pub input: InputForm,
}

impl Capabilities {
    /// `None` is a terminal that can't move its cursor. `variable` looks one up in the player's
    /// environment.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let is_set = |name| variable(name).is_some();
        let term = variable("TERM").unwrap_or_default().to_lowercase();
        if matches!(term.as_str(), "dumb" | "unknown") {
            return None;
        }
        let color = if is_set("NO_COLOR") {
            ColorMode::None
        } else {
            color_of(&term, is_set("COLORTERM") || is_set("TMUX"))
        };
        let glyphs = glyphs_of(["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable));
        let multiplexers = [("TMUX", Multiplexer::Tmux), ("STY", Multiplexer::Screen)];
        let multiplexer = multiplexers.into_iter().find(|&(name, _)| is_set(name));
        Some(Self {
            palette: Palette { color, glyphs },
            has_console_font: term.split(['.', '-']).any(|part| part == "linux"),
            // Not `SSH_TTY`, which tmux leaves as it was when another client attaches.
            remote_multiplexer: multiplexer.filter(|_| is_set("SSH_CONNECTION")).map(|(_, it)| it),
            input: InputForm::Bytes,
        })
    }
}

/// Whether the program was started by an SSH login. `variable` looks one up in its environment.
pub fn is_under_ssh(variable: impl Fn(&str) -> Option<String>) -> bool {
    ["SSH_CONNECTION", "SSH_TTY"].into_iter().filter_map(variable).any(|value| !value.is_empty())
}

/// No locale says nothing of the terminal: containers and many SSH clients set none. The width
/// probe then finds one that does not read UTF-8.
fn glyphs_of(locale: Option<String>) -> GlyphMode {
    let is_utf8 = locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"));
    if is_utf8 { GlyphMode::Unicode } else { GlyphMode::Ascii }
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

    fn detect(environment: &str) -> Option<Capabilities> {
        let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
        Capabilities::detect(|name| {
            pairs().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        })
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
            assert_eq!(detect(environment).unwrap().palette.color, color, "{environment}");
        }
    }

    #[test]
    fn glyphs_follow_the_first_locale_variable_that_is_set() {
        for (environment, glyphs) in [
            ("LANG=en_GB.UTF-8", GlyphMode::Unicode),
            ("LC_ALL= LC_CTYPE=C.utf8 LANG=C", GlyphMode::Unicode),
            ("LC_ALL=C LANG=en_GB.UTF-8", GlyphMode::Ascii),
            ("LANG=de_DE.ISO-8859-1", GlyphMode::Ascii),
            ("", GlyphMode::Unicode),
        ] {
            assert_eq!(detect(environment).unwrap().palette.glyphs, glyphs, "{environment}");
        }
    }

    #[test]
    fn a_dumb_terminal_has_no_palette() {
        assert_eq!(detect("TERM=dumb LANG=C.UTF-8"), None);
    }

    #[test]
    fn a_multiplexer_matters_only_over_ssh() {
        let found =
            ["TMUX=1", "TMUX=1 SSH_CONNECTION=1", "STY=1 SSH_CONNECTION=1", "SSH_CONNECTION=1"]
                .map(|environment| detect(environment).unwrap().remote_multiplexer);
        assert_eq!(found, [None, Some(Multiplexer::Tmux), Some(Multiplexer::Screen), None]);
    }
}

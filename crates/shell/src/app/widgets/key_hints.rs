//! Lists of keys and what they do.

use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Palette, Role, theme};
use tuicade_engine::{Control, GameInfo};

use crate::app::bindings::Command;
use crate::app::context::Player;

/// Keys and what they do, on as many lines of `width` as it takes. No hint is split.
pub fn key_hints<'a>(
    hints: impl IntoIterator<Item = (String, &'a str)>,
    accent: Role,
    palette: Palette,
    width: u16,
) -> Vec<Line<'static>> {
    const GAP: &str = "   ";
    let span = |text: String, role| Span::styled(text, palette.style(role, theme::PANEL));
    let mut lines: Vec<Line> = Vec::new();
    for (keys, does) in hints {
        let hint = Line::from(vec![span(keys, accent), span(format!(" {does}"), theme::QUIET)]);
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + hint.width() <= width.into() => {
                line.push_span(GAP);
                line.extend(hint);
            }
            _ => lines.push(hint),
        }
    }
    lines
}

/// The player's keys for a game's controls, and for its cameras if it has any.
pub fn control_hints(
    info: &GameInfo,
    controls: &[Control],
    player: &Player,
) -> Vec<(String, &'static str)> {
    let buttons = controls.iter().map(|&Control(buttons, does)| {
        let keys: Vec<_> =
            buttons.iter().map(|&it| player.key_label(Command::Button(it))).collect();
        (keys.join(" "), does)
    });
    let cameras = [(Command::Camera, "camera"), (Command::LookBack, "look behind")]
        .into_iter()
        .filter(|_| !info.cameras.is_empty())
        .map(|(command, does)| (player.key_label(command).to_owned(), does));
    buttons.chain(cameras).collect()
}

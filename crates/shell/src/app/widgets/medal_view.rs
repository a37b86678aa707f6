//! How medals look: as marks in a row, and as a goal's three targets.

use ratatui::text::{Line, Span};
use strum::VariantArray;
use tuicade_engine::draw::{Ansi, Palette, Role, theme};
use tuicade_engine::{GameInfo, Goal, Medal};

use crate::app::medal_text::{name, requirement};

const BRONZE: Role = Role::figure(173, Ansi::Yellow, 'B');
const SILVER: Role = Role::figure(153, Ansi::White, 'S');
const GOLD: Role = Role::figure(220, Ansi::BrightYellow, 'G');

pub fn medal_role(medal: Option<Medal>) -> Role {
    medal.map_or(theme::QUIET, |medal| [BRONZE, SILVER, GOLD][medal as usize])
}

/// Each medal has its own shape, or its initial where shapes and colours are too few.
pub fn medal_mark(medal: Option<Medal>, palette: Palette) -> char {
    match medal {
        None => '·',
        Some(_) if palette.is_ascii() || palette.is_monochrome() => medal_role(medal).ascii.into(),
        Some(medal) => ['•', '●', '♦'][medal as usize],
    }
}

/// `text` after a medal's mark, in its colour, on a panel.
pub fn medal_span(medal: Medal, text: &str, palette: Palette) -> Span<'static> {
    let text = format!("{} {text}", medal_mark(Some(medal), palette));
    Span::styled(text, palette.style(medal_role(Some(medal)), theme::PANEL))
}

/// A line for each of a goal's medals, all of one width.
pub fn target_lines(
    info: &GameInfo,
    goal: &Goal,
    held: Option<Medal>,
    palette: Palette,
) -> Vec<Line<'static>> {
    let needs: Vec<_> =
        Medal::VARIANTS.iter().map(|&it| (it, requirement(info, goal, it))).collect();
    let width = needs.iter().map(|(_, need)| need.len()).max().unwrap_or(0);
    let line = |(medal, need): (Medal, String)| {
        let won = if held >= Some(medal) { "won" } else { "   " };
        Line::from(vec![
            medal_span(medal, &format!("{:<7}", name(medal)), palette),
            Span::raw(format!("{need:<width$} ")),
            Span::styled(won, palette.style(theme::GOOD, theme::PANEL)),
        ])
    };
    needs.into_iter().map(line).collect()
}

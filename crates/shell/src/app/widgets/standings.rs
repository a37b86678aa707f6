//! The tables of a match's results.

use ratatui::text::Line;
use tuicade_engine::draw::{Palette, theme};
use tuicade_engine::{Results, Seat};

use super::SizedTable;

const ORDINALS: [&str; Seat::MOST] = ["1st", "2nd", "3rd", "4th"];

/// `2nd`, or `out` for a seat with no place.
pub fn ordinal(place: Option<u8>) -> &'static str {
    place.and_then(|place| ORDINALS.get(usize::from(place).checked_sub(1)?)).unwrap_or(&"out")
}

/// Where each seat came, with `own` marked and called by its player's name if there is one.
pub fn standings_table(
    results: &Results,
    own: Seat,
    name: Option<&str>,
    palette: Palette,
) -> SizedTable {
    let (mut table, style) = (SizedTable::default(), |role| palette.style(role, theme::PANEL));
    if !results.headings.is_empty() {
        let headings = ["", ""].iter().chain(results.headings);
        table
            .push(style(theme::QUIET), headings.map(|&heading| Line::raw(heading).right_aligned()));
    }
    for standing in &results.standings {
        let (marker, name, role) = if standing.seat == own {
            ("► ", name.unwrap_or(&standing.name), theme::ACCENT)
        } else {
            ("", standing.name.as_str(), theme::TEXT)
        };
        let place = Line::raw(format!("{marker}{}", ordinal(standing.place))).right_aligned();
        let stats = standing.stats.iter().map(|stat| Line::raw(stat.to_string()).right_aligned());
        table.push(style(role), [place, Line::raw(name.to_owned())].into_iter().chain(stats));
    }
    table
}

/// The figures that are about the viewer alone, each under its heading.
pub fn details_table(results: &Results, palette: Palette) -> SizedTable {
    let (mut table, style) = (SizedTable::default(), |role| palette.style(role, theme::PANEL));
    if !results.details.is_empty() {
        let details = || results.details.iter();
        table.push(
            style(theme::QUIET),
            details().map(|&(heading, _)| Line::raw(heading).centered()),
        );
        table.push(
            style(theme::TEXT),
            details().map(|(_, stat)| Line::raw(stat.to_string()).centered()),
        );
    }
    table
}

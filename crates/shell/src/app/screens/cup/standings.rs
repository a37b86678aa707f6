//! A cup's tables, and the line that says what they mean for the viewer.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Palette, theme};
use tuicade_engine::text::{capitalised, sanitized};
use tuicade_engine::{Cup, GameInfo, Seat};
use unicode_width::UnicodeWidthStr;

use crate::app::cup::{CupProgress, CupState, POINTS, Rank};
use crate::app::widgets::{SizedTable, Ui, medal_span, ordinal, short_name, shortened};

/// The marker and the gaps of the table of entrants.
const AROUND_NAMES: u16 = 5;

fn row_style(is_own: bool, palette: Palette) -> (&'static str, Style) {
    let (marker, role) = if is_own { ("►", theme::ACCENT) } else { (" ", theme::TEXT) };
    (marker, palette.style(role, theme::PANEL))
}

/// For the menu: the player's best trophy in a cup, and how far they have got in it.
pub fn cup_card(info: &GameInfo, cup: &Cup, progress: &CupProgress, ui: &Ui) -> Vec<Line<'static>> {
    let trophy = match progress.trophy(info.name, cup.name) {
        Some(trophy) => medal_span(trophy, &capitalised(&format!("{trophy} trophy")), ui.palette),
        None => ui.text("No trophy yet", theme::QUIET),
    };
    let under_way = progress.unfinished(info.name, cup.name);
    let under_way = under_way.map(|state| Line::raw(format!("Go on from {}", state.caption())));
    [ui.text(cup.title, info.accent).into(), trophy.into()].into_iter().chain(under_way).collect()
}

/// Introduces everyone, before there are any points.
pub fn entrants_table(state: &CupState, own: Seat, width: u16, palette: Palette) -> SizedTable {
    let names = state.entrants.iter().map(|it| short_name(&it.name).width()).max().unwrap_or(0);
    let room = width.saturating_sub(names as u16 + AROUND_NAMES);
    let mut table = SizedTable::default();
    for (seat, entrant) in Seat::all(Seat::MOST).zip(&state.entrants) {
        let (marker, style) = row_style(seat == own, palette);
        let about =
            shortened(entrant.about.as_deref().unwrap_or("The newcomer"), room).into_owned();
        let about = Line::styled(about, palette.style(theme::QUIET, theme::PANEL));
        table.push(style, [marker.into(), short_name(&entrant.name).into(), about]);
    }
    table
}

/// The points of each round and in all. Rounds go by their maps where those fit, or by number,
/// or else are left out.
pub fn points_table(
    state: &CupState,
    own: Seat,
    marks: &[Span<'static>],
    width: u16,
    palette: Palette,
) -> SizedTable {
    let headed = |rounds: Vec<String>| {
        let (mut table, count) = (SizedTable::default(), rounds.len());
        let headings = [String::new(), String::new()].into_iter().chain(rounds);
        let headings = headings.chain(["Points".into()]).map(|it| Line::raw(it).centered());
        table.push(palette.style(theme::QUIET, theme::PANEL), headings);
        for rank in state.standings() {
            let (marker, style) = row_style(rank.seat == own, palette);
            let place = Line::raw(format!("{marker} {}", ordinal(Some(rank.place))));
            let mark = marks.get(rank.seat.index()).cloned().map(Line::from);
            table.push(style, [place].into_iter().chain(figures(state, rank, count)).chain(mark));
        }
        table
    };
    let by_map = state.maps.iter().map(|map| sanitized(map)).collect();
    let by_number = (1..=state.maps.len()).map(|round| format!("R{round}")).collect();
    let mut tables = [by_map, by_number].into_iter().map(headed);
    tables.find(|table| table.size().width <= width).unwrap_or_else(|| headed(Vec::new()))
}

fn figures(state: &CupState, rank: Rank, rounds: usize) -> impl Iterator<Item = Line<'static>> {
    let played =
        state.finishes(rank.seat).map(|it| it.map_or("-".into(), |it| it.points.to_string()));
    let rounds = played.chain(std::iter::repeat("·".into())).take(rounds);
    let figures = rounds.chain([rank.points.to_string()]);
    let figures = figures.map(|it| Line::raw(format!("{it:>2}")).centered());
    [Line::raw(short_name(state.name(rank.seat)))].into_iter().chain(figures)
}

/// One line on how the cup stands for a seat.
pub fn situation(state: &CupState, own: Seat) -> String {
    let standings = state.standings();
    let index = standings.iter().position(|rank| rank.seat == own).unwrap_or(0);
    // The one to catch, or for the leader the one to stay ahead of.
    let nearest = standings.get(index.checked_sub(1).unwrap_or(1));
    let (Some(rank), Some(other), 1..) = (standings.get(index), nearest, state.played()) else {
        let points = POINTS.map(|points| points.to_string())[..standings.len()].join(", ");
        return format!("{} rounds, with {points} points for the places", state.maps.len());
    };
    let (name, gap) = (state.name(other.seat), rank.points.abs_diff(other.points));
    if state.is_over() {
        let by = if gap == 0 { "on the tie-break".into() } else { format!("by {gap}") };
        return match rank.trophy() {
            Some(_) if index == 0 => format!("You win the cup, {by} from {name}!"),
            Some(trophy) => format!("The {trophy} trophy! {name} beat you {by}."),
            None => format!("No trophy this time. {} wins the cup.", state.name(standings[0].seat)),
        };
    }
    let gap = match (gap, index) {
        (0, _) => format!("Level with {name}"),
        (_, 0) => format!("{gap} ahead of {name}"),
        _ => format!("{gap} behind {name}"),
    };
    match &state.entrants[other.seat.index()].about {
        Some(about) => format!("{gap}: {about}"),
        None => gap,
    }
}

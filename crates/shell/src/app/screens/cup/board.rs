//! The layout of a cup between rounds: a picture above, and a panel with the standings below.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use tuicade_engine::Seat;
use tuicade_engine::draw::{Role, theme};
use tuicade_engine::text::{capitalised, sanitized};

use super::podium::{Ceremony, Podium};
use super::standings::{entrants_table, points_table, situation};
use crate::app::context::Context;
use crate::app::cup::CupState;
use crate::app::widgets::{DIALOG_MARGIN, DemoView, Ui, shortened};

/// The situation, the note and the buttons.
const TEXT_ROWS: u16 = 3;
/// Blank rows go around the table if they leave the picture this many.
const PICTURE_ROWS: u16 = 11;
const PODIUM_ROWS: u16 = 14;
const GAPS: u16 = 2;

pub struct CupBoard<'a> {
    pub state: &'a CupState,
    pub own: Seat,
    pub accent: Role,
    /// Shown in place of the next round's map, once the cup is over.
    pub ceremony: Option<Ceremony>,
    /// A line on what the viewer can do now.
    pub note: &'a str,
    /// A word after each seat's row, such as whether its player is ready.
    pub marks: &'a [Span<'static>],
}

impl CupBoard<'_> {
    /// Fills the window, and gives the line that is left for buttons.
    pub fn render(self, context: &Context, ui: &mut Ui) -> Rect {
        let Self { state, own, accent, ceremony, note, marks } = self;
        let width = ui.area.inner(DIALOG_MARGIN).width;
        let table = match state.played() {
            0 => entrants_table(state, own, width, ui.palette),
            _ => points_table(state, own, marks, width, ui.palette),
        };
        let tight = table.size().height + TEXT_ROWS + 2 * DIALOG_MARGIN.vertical;
        let least = if ceremony.is_some() { PODIUM_ROWS } else { PICTURE_ROWS };
        let gap = u16::from(ui.area.height >= tight + GAPS + least);
        let rows = [Constraint::Fill(1), Constraint::Length(tight + GAPS * gap)];
        let [picture, panel] = ui.area.layout(&Layout::vertical(rows));
        match ceremony {
            Some(ceremony) => {
                ui.render(Podium { state, own, ceremony, palette: ui.palette }, picture);
            }
            None => ui.render_noting(DemoView(context, ui.palette), picture),
        }

        let inside = ui.titled_box(&shortened(&title(state), width - 2), accent, panel);
        let heights = [1, gap, table.size().height, gap, 1, 1].map(Constraint::Length);
        let [top, _, middle, _, foot, buttons] = inside.layout(&Layout::vertical(heights));
        for (text, role, row) in
            [(&*situation(state, own), theme::COOL, top), (note, theme::QUIET, foot)]
        {
            ui.render(Line::styled(shortened(text, width), ui.style(role)).centered(), row);
        }
        ui.render(table, middle);
        buttons
    }
}

fn title(state: &CupState) -> String {
    let next = state.maps.get(state.played()).map(|map| format!(": {map}")).unwrap_or_default();
    let CupState { title, difficulty, .. } = state;
    sanitized(&format!("{title}, {difficulty} · {}{next}", capitalised(&state.stage())))
}

//! Draws a menu as a ratatui table.

use std::ops::Range;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::symbols::scrollbar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    HighlightSpacing, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
    TableState,
};
use tuicade_engine::draw::{Role, theme};
use unicode_width::UnicodeWidthStr;

use super::menu::MenuRowKind;
use super::{Menu, MenuRow, Target, Ui, columns, medal_mark, medal_role, shortened};

/// The columns that a row's marker and margins take, and those that a selector's arrows take.
const MARKER_AND_MARGINS: u16 = 4;
const ARROWS: u16 = 4;
/// From the few symbols that every font has.
pub const SCROLLBAR: scrollbar::Set =
    scrollbar::Set { track: "│", thumb: "█", begin: "▲", end: "▼" };

impl Menu {
    /// The rows that the menu takes when it has all the room it wants.
    pub fn height<A>(rows: &[MenuRow<A>]) -> u16 {
        rows.iter().map(|row| 1 + u16::from(row.starts_group)).fold(0, u16::saturating_add)
    }

    /// Draws the rows one below another. A list that is too long shows a page at a time, so that
    /// rows keep still under the mouse.
    pub fn render<A>(&self, ui: &mut Ui, area: Rect, rows: &[MenuRow<A>], accent: Role) {
        let room = usize::from(area.height).max(1);
        let first = self.index_in(rows) / room * room;
        let page = first..rows.len().min(first + room);
        let has_gaps = Self::height(rows) <= area.height;
        self.render_rows(ui, area, rows, page, has_gaps, accent);
        if rows.len() > room {
            // In the margin to the right, where it does not touch the values.
            let with_margin = Rect { width: area.width + 1, ..area }.intersection(ui.area);
            let mut pages = ScrollbarState::new(rows.len().div_ceil(room)).position(first / room);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .symbols(SCROLLBAR)
                .style(ui.style(theme::QUIET))
                .render(with_margin, ui.buf, &mut pages);
        }
    }

    /// Draws buttons side by side on one line.
    pub fn render_across<A>(&self, ui: &mut Ui, line: Rect, rows: &[MenuRow<A>], accent: Role) {
        let width =
            |row: &MenuRow<A>| Constraint::Length(columns(row.label.width()) + MARKER_AND_MARGINS);
        let areas = Layout::horizontal(rows.iter().map(width)).flex(Flex::Center).split(line);
        for (index, &area) in areas.iter().enumerate() {
            self.render_rows(ui, area, rows, index..index + 1, false, accent);
        }
    }

    fn render_rows<A>(
        &self,
        ui: &mut Ui,
        area: Rect,
        rows: &[MenuRow<A>],
        shown: Range<usize>,
        has_gaps: bool,
        accent: Role,
    ) {
        // Only one row in the window may look selected.
        let lit =
            Some(self.index_in(rows)).filter(|index| !ui.is_backdrop && shown.contains(index));
        let gap = |row: &MenuRow<A>| u16::from(has_gaps && row.starts_group);
        let labels = rows[shown.clone()].iter().map(|row| {
            let role = if row.is_selector() { theme::QUIET } else { theme::TEXT };
            Row::new([row.label.as_str()]).style(ui.style(role)).top_margin(gap(row))
        });
        let lit_style = ui.palette.style(theme::SHADOW, accent);
        let table = Table::new(labels, [Constraint::Fill(1)])
            .highlight_symbol(if lit.is_some_and(|lit| !rows[lit].is_selector()) {
                "► "
            } else {
                "  "
            })
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(lit_style);
        let mut state = TableState::new().with_selected(lit.map(|lit| lit - shown.start));
        table.render(area, ui.buf, &mut state);

        // A value takes whatever room its own label leaves, so it is not a column of the table.
        let mut lines = area.rows();
        for (index, row) in shown.clone().zip(&rows[shown]) {
            let Some(line) = lines.nth(gap(row).into()) else { break };
            let is_lit = lit == Some(index);
            let (value, inside) =
                (row.value(line.width, is_lit, ui), line.inner(Margin::new(1, 0)));
            let width = value.width() as u16;
            let place = Rect { x: inside.right().saturating_sub(width), width, ..inside };
            ui.add_target(line, Target::Row(index));
            if is_lit && row.is_selector() {
                ui.add_target(Rect { x: place.x - 1, width: 3, ..place }, Target::BackArrow);
            }
            ui.render(value, place);
            if is_lit {
                ui.buf.set_style(place, lit_style);
            }
        }
    }
}

impl<A> MenuRow<A> {
    /// What shows at the right of a row that is `width` columns wide.
    fn value(&self, width: u16, is_lit: bool, ui: &Ui) -> Line<'static> {
        let room = width.saturating_sub(columns(self.label.width()) + MARKER_AND_MARGINS);
        let text = match &self.kind {
            MenuRowKind::Button { detail } => shortened(detail, room).into(),
            MenuRowKind::Medals(medals) if medals.len() > room.max(1).into() => {
                format!("{}/{}", medals.iter().flatten().count(), medals.len())
            }
            MenuRowKind::Medals(medals) => {
                let mark = |&medal| -> Span {
                    ui.text(medal_mark(medal, ui.palette).to_string(), medal_role(medal))
                };
                return medals.iter().map(mark).collect();
            }
            MenuRowKind::Selector { value } => {
                let value = shortened(value, room.saturating_sub(ARROWS));
                if is_lit { format!("◄ {value} ►") } else { format!("{value}  ") }
            }
        };
        Line::styled(text, ui.style(theme::TEXT))
    }
}

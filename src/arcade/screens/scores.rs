//! Every high-score table, one page at a time.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;

use super::{Move, Screen};
use crate::arcade::Signal;
use crate::arcade::booth::Booth;
use crate::arcade::run::Run;
use crate::arcade::saved::Table;
use crate::arcade::widgets::{Menu, Pick, Row, Stage, cycled, score_lines};
use crate::draw::theme;
use crate::games::CABINETS;

const PAGE_LINES: usize = 10;

#[derive(Clone, Copy)]
enum Item {
    Table,
    Page,
    Back,
}

pub struct Scores {
    menu: Menu,
    /// In the menu's order of games.
    tables: Vec<Table>,
    shown: usize,
    page: usize,
}

impl Scores {
    /// Opens on the table of the last match.
    pub fn new(booth: &Booth) -> Self {
        let mut tables = booth.scores.lock().tables.clone();
        tables.sort_by_key(|table| CABINETS.iter().position(|c| c.about.name == table.board.game));
        let last = booth.run.as_ref().map(Run::board);
        let shown = tables.iter().position(|table| Some(&table.board) == last.as_ref());
        Self { menu: Menu::default(), tables, shown: shown.unwrap_or(0), page: 0 }
    }

    fn pages(&self) -> usize {
        self.tables.get(self.shown).map_or(0, |table| table.entries.len().div_ceil(PAGE_LINES))
    }

    fn rows(&self) -> Vec<Row<Item>> {
        let dial = |item, label, index: usize, count: usize| {
            (count > 1).then(|| Row::dial(item, label, format!("{} of {count}", index + 1)))
        };
        let table = dial(Item::Table, "Table", self.shown, self.tables.len());
        let page = dial(Item::Page, "Page", self.page, self.pages());
        [table, page, Some(Row::button(Item::Back, "Back"))].into_iter().flatten().collect()
    }
}

impl Screen for Scores {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match self.menu.handle(signal, &self.rows(), booth) {
            Some(Pick::Pressed(Item::Back) | Pick::Back) => return Move::Back,
            Some(Pick::Turned(Item::Table, step)) => {
                (self.shown, self.page) = (cycled(self.shown, step, self.tables.len()), 0);
            }
            Some(Pick::Turned(Item::Page, step)) => {
                self.page = cycled(self.page, step, self.pages());
            }
            _ => {}
        }
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let heights = [1, 2, PAGE_LINES as u16 + 1, 3];
        let size = Size::new(52, heights.iter().sum());
        let inside = stage.dialog("High scores", theme::ACCENT, size);
        let [_, heading, list, menu] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(26));
        let rows = self.rows();
        self.menu.draw(stage, menu, &rows, theme::ACCENT);

        let Some(Table { board, entries }) = self.tables.get(self.shown) else {
            let text = stage.text("None yet. The first score will top the table.", theme::TEXT);
            return stage.line(Line::from(text).centered(), list);
        };
        let title = stage.text(booth.scores.lock().heading(board), theme::COOL);
        stage.line(Line::from(title).centered(), heading);
        let first = self.page * PAGE_LINES;
        stage.lines(list, score_lines(stage, board, entries, None, first..first + PAGE_LINES));
    }
}

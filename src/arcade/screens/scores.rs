//! Every high-score table, one at a time.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;

use super::{Move, Screen};
use crate::arcade::Signal;
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{Menu, Pick, Row, Stage, cycled, score_lines};
use crate::draw::theme;

const LINES: u16 = 10;

#[derive(Clone, Copy)]
enum Item {
    Table,
    Back,
}

#[derive(Default)]
pub struct Scores {
    menu: Menu,
    table: usize,
}

impl Scores {
    fn rows(&self, booth: &Booth) -> Vec<Row<Item>> {
        let count = booth.scores.lock().tables.len();
        let dial = Row::dial(Item::Table, "Table", format!("{} of {count}", self.table + 1));
        (count > 1).then_some(dial).into_iter().chain([Row::button(Item::Back, "Back")]).collect()
    }
}

impl Screen for Scores {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match self.menu.handle(signal, &self.rows(booth), booth) {
            Some(Pick::Pressed(Item::Back) | Pick::Back) => return Move::Back,
            Some(Pick::Turned(Item::Table, step)) => {
                self.table = cycled(self.table, step, booth.scores.lock().tables.len());
            }
            _ => {}
        }
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let inside = stage.dialog("High scores", theme::ACCENT, Size::new(52, LINES + 5));
        let [_, heading, table, menu] =
            Layout::vertical([1, 2, LINES, 2].map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(26));
        self.menu.draw(stage, menu, &self.rows(booth), theme::ACCENT);

        let scores = booth.scores.lock();
        let Some(shown) = scores.tables.get(self.table) else {
            let text = stage.text("None yet. Any finished game will top the table.", theme::TEXT);
            return stage.put(Line::from(text).centered(), table);
        };
        let text = shown.board.heading();
        stage.put(Line::from(stage.text(text, theme::COOL)).centered(), heading);
        stage.lines(table, score_lines(stage, &shown.board, &shown.entries, None, LINES.into()));
    }
}

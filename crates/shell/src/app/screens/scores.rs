//! Every high-score table, one page at a time.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;
use tuicade_engine::draw::theme;

use super::{Navigation, Screen};
use crate::app::context::Context;
use crate::app::run::Run;
use crate::app::saved::ScoreTable;
use crate::app::widgets::{
    Menu, MenuAction, MenuRow, ScoreList, ScreenInput, Ui, cycled, shortened,
};

const PAGE_LINES: usize = 10;

#[derive(Clone, Copy)]
enum Item {
    ScoreTable,
    Page,
    Back,
}

pub struct ScoresScreen {
    menu: Menu,
    /// In the menu's order of games.
    tables: Vec<ScoreTable>,
    shown: usize,
    page: usize,
}

impl ScoresScreen {
    /// Opens on the table of the last match.
    pub fn new(context: &Context) -> Self {
        let mut tables = context.player.scores.lock().tables.clone();
        tables.sort_by_key(|table| {
            context.games.iter().position(|c| c.info.name == table.table_key.game)
        });
        let last = context.run.as_ref().map(Run::table_key);
        let shown = tables.iter().position(|table| Some(&table.table_key) == last.as_ref());
        Self { menu: Menu::default(), tables, shown: shown.unwrap_or(0), page: 0 }
    }

    fn pages(&self) -> usize {
        self.tables.get(self.shown).map_or(0, |table| table.entries.len().div_ceil(PAGE_LINES))
    }

    fn rows(&self) -> Vec<MenuRow<Item>> {
        let selector = |item, label, index: usize, count: usize| {
            (count > 1).then(|| MenuRow::selector(item, label, format!("{} of {count}", index + 1)))
        };
        let table = selector(Item::ScoreTable, "Table", self.shown, self.tables.len());
        let page = selector(Item::Page, "Page", self.page, self.pages());
        [table, page, Some(MenuRow::button(Item::Back, "Back"))].into_iter().flatten().collect()
    }
}

impl Screen for ScoresScreen {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match self.menu.handle(input, &self.rows(), context) {
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Back,
            Some(MenuAction::Turned(Item::ScoreTable, step)) => {
                (self.shown, self.page) = (cycled(self.shown, step, self.tables.len()), 0);
            }
            Some(MenuAction::Turned(Item::Page, step)) => {
                self.page = cycled(self.page, step, self.pages());
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let heights = [1, 2, PAGE_LINES as u16 + 1, 3];
        let size = Size::new(52, heights.iter().sum());
        let inside = ui.dialog("High scores", theme::ACCENT, size);
        let [_, heading, list, menu] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(26));
        let rows = self.rows();
        self.menu.render(ui, menu, &rows, theme::ACCENT);

        let Some(ScoreTable { table_key, entries }) = self.tables.get(self.shown) else {
            let text = ui.text("None yet. The first score will top the table.", theme::TEXT);
            return ui.render(Line::from(text).centered(), list);
        };
        let title = context.player.scores.lock().heading(table_key);
        let title = ui.text(shortened(&title, heading.width), theme::COOL);
        ui.render(Line::from(title).centered(), heading);
        let places = self.page * PAGE_LINES..(self.page + 1) * PAGE_LINES;
        let scores = ScoreList { key: table_key, entries, own: None, places, is_detailed: true };
        ui.render(scores.table(ui.palette), list);
    }
}

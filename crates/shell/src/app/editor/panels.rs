//! The lists that open beside the map, and the help.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Text};
use tuicade_engine::Direction;
use tuicade_engine::draw::theme;
use tuicade_engine::editing::{MapText, Starter};

use super::Editor;
use super::commands::{COMMANDS, Command};
use super::document::Document;
use super::questions::Question;
use crate::app::context::Context;
use crate::app::screens::Navigation;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, SizedTable, Ui, wrapped};

const CAPTION_ROWS: u16 = 4;
const EDGES: [(Direction, &str); 4] = [
    (Direction::Right, "Columns, at right"),
    (Direction::Down, "Rows, at bottom"),
    (Direction::Left, "Columns, at left"),
    (Direction::Up, "Rows, at top"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Starters,
    Palette,
    Resize,
    Header,
    Help,
    Question(Question),
}

/// Draws a menu in a box, with a few lines below it on the selected row.
pub fn render_list<A>(
    (title, caption): (&str, &str),
    (menu, rows): (&Menu, &[MenuRow<A>]),
    area: Rect,
    ui: &mut Ui,
) {
    let inside = ui.titled_box(title, theme::ACCENT, area);
    let parts = Layout::vertical([Constraint::Fill(1), Constraint::Length(CAPTION_ROWS)]);
    let [list, foot] = inside.layout(&parts);
    menu.render(ui, list.outer(Margin::new(1, 0)), rows, theme::ACCENT);
    let lines = wrapped(caption, foot.width, ui.style(theme::COOL));
    let gap = u16::from(lines.len() < CAPTION_ROWS.into());
    ui.render(Text::from(lines), Rect { y: foot.y + gap, height: foot.height - gap, ..foot });
}

impl Editor {
    pub(super) fn open(&mut self, panel: Panel) {
        self.open_on(panel, if panel == Panel::Palette { self.tool } else { 0 });
    }

    pub(super) fn open_on(&mut self, panel: Panel, row: usize) {
        (self.panel, self.menu) = (Some(panel), Menu::on_row(row));
        self.form.stop_typing();
    }

    /// A map with no picture is all header, so its form stays open.
    pub(super) fn close_panel(&mut self) {
        self.open(Panel::Header);
        if self.has_picture() {
            self.panel = None;
        }
    }

    pub(super) fn has_side_panel(&self) -> bool {
        self.panel.is_some_and(|panel| !matches!(panel, Panel::Help | Panel::Question(_)))
    }

    pub(super) fn handle_panel(
        &mut self,
        panel: Panel,
        input: ScreenInput,
        context: &mut Context,
    ) -> Navigation {
        match panel {
            Panel::Question(question) => return self.handle_question(question, input, context),
            Panel::Header => self.handle_form(input, context),
            Panel::Help if input.is_any_key() => self.close_panel(),
            Panel::Help => {}
            Panel::Starters | Panel::Palette | Panel::Resize => {
                let rows = self.rows(panel);
                let before = self.menu.selected(&rows);
                let action = self.menu.handle(input, &rows, context);
                if panel == Panel::Starters && self.menu.selected(&rows) != before {
                    self.seed = self.seed.wrapping_add(1);
                    self.show_starter(self.menu.selected(&rows));
                }
                return action.map_or(Navigation::Stay, |action| self.act(panel, action, context));
            }
        }
        Navigation::Stay
    }

    fn act(&mut self, panel: Panel, action: MenuAction<usize>, context: &Context) -> Navigation {
        match (panel, action) {
            (Panel::Starters, MenuAction::Back) => {
                self.document.cancel();
                return self.exit.into();
            }
            (Panel::Starters, MenuAction::Pressed(_)) => {
                self.document = Document::new(self.map().clone());
                self.begin(context);
            }
            (Panel::Resize, MenuAction::Turned(edge, step)) => self.resize(EDGES[edge].0, step),
            (Panel::Resize, MenuAction::Back) => {
                self.close_panel();
                self.centre_view(context);
            }
            (_, MenuAction::Pressed(tool)) => {
                self.tool = tool;
                self.close_panel();
            }
            (_, MenuAction::Back) => self.close_panel(),
            _ => {}
        }
        Navigation::Stay
    }

    fn rows(&self, panel: Panel) -> Vec<MenuRow<usize>> {
        match panel {
            Panel::Starters => {
                let own = self.editing.starters.iter().map(|starter| match *starter {
                    Starter::Fixed(name, _) | Starter::Generated(name, _) => name.to_owned(),
                });
                let copies = self.entry.info.maps.iter().map(|it| format!("Copy {}", it.title()));
                own.chain(copies).enumerate().map(|(at, name)| MenuRow::button(at, name)).collect()
            }
            Panel::Resize => {
                let length = |edge: Direction| self.squares().dot(edge.offset().abs()).to_string();
                let edges = EDGES.into_iter().enumerate();
                edges.map(|(at, (edge, name))| MenuRow::selector(at, name, length(edge))).collect()
            }
            _ => (self.editing.tools.iter().enumerate())
                .map(|(at, tool)| MenuRow::detailed(at, tool.name, tool.key.into()))
                .collect(),
        }
    }

    pub(super) fn show_starter(&mut self, index: usize) {
        let (starters, info) = (self.editing.starters, self.entry.info);
        let starter = match starters.get(index) {
            Some(Starter::Fixed(_, text)) => MapText::new(text),
            Some(Starter::Generated(_, make)) => MapText::new(&make(self.seed)),
            None => {
                let original = &info.maps[index - starters.len()];
                let mut copy = MapText::new(original.text());
                copy.set_value("title", &format!("{} 2", original.title()));
                copy
            }
        };
        self.document.try_edit(|map| *map = starter);
        self.check();
    }

    /// Moves one edge out or in by a square.
    fn resize(&mut self, edge: Direction, step: isize) {
        let (editing, growth) = (self.editing, edge.offset().abs() * step as i32);
        let squares = self.squares() + growth;
        if squares.min_element() < 1 || squares.cmpgt(editing.largest).any() {
            return;
        }
        let shift = if edge.offset().min_element() < 0 { growth } else { IVec2::ZERO };
        self.cursor = (self.cursor + shift).clamp(IVec2::ZERO, squares - 1);
        self.document.edit(|map| {
            map.reframe(
                shift * editing.spacing,
                (squares - 1) * editing.spacing + 1,
                editing.blank,
            );
            (editing.after_resize)(map, shift);
        });
    }

    pub(super) fn render_panel(&self, panel: Panel, side: Rect, ui: &mut Ui) {
        let words = match panel {
            Panel::Question(question) => return question.render(&self.menu, ui),
            Panel::Help => return self.render_help(ui),
            Panel::Header => return self.render_form(side, ui),
            Panel::Starters => {
                match self.editing.starters.get(self.menu.selected(&self.rows(panel))) {
                    Some(Starter::Generated(..)) => {
                        ("Start from", "Enter takes this one. Move off it and back for another.")
                    }
                    _ => ("Start from", "Enter takes the map shown."),
                }
            }
            Panel::Resize => ("Size", "Drawing beyond the right or the bottom grows the map too."),
            Panel::Palette => {
                ("Palette", self.editing.tools[self.menu.selected(&self.rows(panel))].about)
            }
        };
        render_list(words, (&self.menu, &self.rows(panel)), side, ui);
    }

    fn render_help(&self, ui: &mut Ui) {
        let moves = ("Arrows".to_owned(), "Move; so do h j k l, and H J K L leap");
        let offered = COMMANDS.iter().filter(|it| it.0 != Command::Help && self.offers(it.0));
        let keys = offered.map(|&(_, key, _, does)| (key.key_label(), does));
        let mut table = SizedTable::default();
        for (key, does) in self.has_picture().then_some(moves).into_iter().chain(keys) {
            let key = Line::from(ui.text(key, theme::ACCENT)).right_aligned();
            table.push(ui.style(theme::TEXT), [key, does.into()]);
        }
        let Size { width, height } = table.size();
        let inside = ui.dialog("Map editor", theme::ACCENT, Size::new(width, height));
        ui.render(table, inside);
    }
}

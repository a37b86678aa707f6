//! Waiting at a table: who has which seat, and each one's own choices. The host also sets the
//! match up, and starts it.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::Line;

use super::options::{self, Item};
use super::{Kind, Move, Screen};
use crate::arcade::booth::Booth;
use crate::arcade::hall::{Floor, Table, Visitor, VisitorId};
use crate::arcade::run::Run;
use crate::arcade::saved::Board;
use crate::arcade::widgets::{Menu, Pick, Row, Stage};
use crate::arcade::{Launch, Signal};
use crate::draw::theme;
use crate::games::Setup;
use crate::sim::MapFile;
use crate::sim::text::capitalised;

/// The visitor's wish is kept in the demo, where the options screen's dials work on it.
pub struct TableScreen {
    me: VisitorId,
    menu: Menu,
    floor: Arc<Floor>,
}

/// Whether two setups differ in nothing that can be chosen.
fn are_alike(a: &Setup, b: &Setup) -> bool {
    let map = |setup: &Setup| setup.map.as_deref().map(MapFile::name).map(str::to_owned);
    (map(a), a.level, a.difficulty, &a.seats) == (map(b), b.level, b.difficulty, &b.seats)
}

impl TableScreen {
    pub fn new(me: VisitorId, booth: &mut Booth) -> Self {
        let mut screen = Self { me, menu: Menu::default(), floor: Arc::default() };
        screen.refresh(booth);
        screen
    }

    fn table(&self) -> Option<&Table> {
        self.floor.table_of(self.me).map(|(_, table)| table)
    }

    /// Catches up with the hall, unless the table has gone from it.
    fn refresh(&mut self, booth: &mut Booth) {
        let Some(floor) = booth.visitor.as_ref().map(Visitor::floor) else { return };
        let Some((_, table)) = floor.table_of(self.me) else { return };
        let shown = &booth.demo.launch;
        if let Some(wish) = table.wish_of(self.me)
            && (table.cabinet != shown.cabinet || !are_alike(wish, &shown.setup))
        {
            booth.show_demo(Launch { setup: wish.clone(), ..Launch::of(table.cabinet) });
        }
        self.floor = floor;
    }

    fn is_host(&self) -> bool {
        self.table().and_then(Table::host) == Some(self.me)
    }

    fn rows(&self, booth: &Booth) -> Vec<Row<Item>> {
        let is_own = |row: &Row<Item>| matches!(row.action, Item::Side | Item::Choice(_));
        let start = self.is_host().then(|| Row::button(Item::Start, "Start"));
        let dials = options::dials(booth).into_iter().filter(|row| self.is_host() || is_own(row));
        let leave = Row::button(Item::Back, "Leave the table").starting_group();
        start.into_iter().chain(dials).chain([leave]).collect()
    }

    fn turn(&mut self, item: Item, step: isize, booth: &mut Booth) {
        let mut wish = booth.demo.launch.setup.clone();
        if let Item::Side = item {
            let Some(seat) = self.table().and_then(|table| table.free_seats().next()) else {
                return booth.notify("The other seat is taken.");
            };
            wish.seat_alone(booth.demo.seat(), seat);
        } else {
            options::turn(item, step, booth);
            wish = booth.demo.launch.setup.clone();
        }
        booth.visitor.iter().for_each(|visitor| visitor.wish_for(wish.clone()));
        self.refresh(booth);
    }

    fn start(&mut self, booth: &mut Booth) -> Move {
        self.refresh(booth);
        if self.table().is_some_and(|table| table.sitters().len() == 1) {
            return Move::Launch(booth.demo.launch.clone());
        }
        let seed = booth.fresh_seed();
        if let Some(Err(fault)) = booth.visitor.as_ref().map(|visitor| visitor.start(seed)) {
            booth.notify(&fault.to_string());
        }
        Move::Stay
    }

    fn caption(&self, item: Item, table: &Table, booth: &Booth) -> String {
        match item {
            Item::Start if table.sitters().len() == 1 => {
                "Others can join from the lobby. Start when you are ready.".into()
            }
            Item::Start => "Start when everyone is ready.".into(),
            Item::Back if !self.is_host() => {
                let setup = &booth.demo.launch.setup;
                Board::of(table.cabinet.about, setup, booth.demo.seat()).caption()
            }
            _ => options::caption(item, booth),
        }
    }

    fn seat_lines<'s>(&'s self, stage: &Stage, table: &Table) -> Vec<Line<'s>> {
        let line = |(seat, title): (_, &str)| {
            let (name, ink) = match table.sitter_in(seat) {
                Some(sitter) if sitter == self.me => (self.floor.name(sitter), theme::ACCENT),
                Some(sitter) => (self.floor.name(sitter), theme::TEXT),
                None => ("· free ·", theme::QUIET),
            };
            Line::from(vec![
                stage.text(format!("{:<10}", capitalised(title)), theme::QUIET),
                stage.text(name, ink),
            ])
        };
        let mut lines: Vec<_> =
            table.seats().zip(table.cabinet.about.seats.iter().copied()).map(line).collect();
        if let Some(host) = table.host().filter(|&host| host != self.me) {
            let text = format!("{} will start", self.floor.name(host));
            lines.push(stage.text(text, theme::COOL).into());
        }
        lines
    }
}

impl Screen for TableScreen {
    fn kind(&self) -> Kind {
        Kind::Table
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match self.menu.handle(signal, &self.rows(booth), booth) {
            Some(Pick::Pressed(Item::Start)) => return self.start(booth),
            Some(Pick::Pressed(Item::Back) | Pick::Back) => return Move::Leave,
            Some(Pick::Turned(item, step)) => self.turn(item, step, booth),
            _ => {}
        }
        Move::Stay
    }

    fn is_moving(&self, booth: &Booth) -> bool {
        booth.demo_is_moving()
    }

    fn never_waits(&self, booth: &Booth) -> bool {
        booth.has_news(&self.floor)
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        if let Some(place) = booth.visitor.as_ref().and_then(|visitor| visitor.place_of(self.me)) {
            return Move::Join(Box::new(Run::at(place)));
        }
        self.refresh(booth);
        booth.tick_demo();
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let rows = self.rows(booth);
        let Some(table) = self.table() else { return };
        let caption = self.caption(self.menu.selected(&rows), table, booth);
        let (area, accent) =
            (stage.parlour(booth, &caption, "Esc leave"), table.cabinet.about.accent);
        let lines = self.seat_lines(stage, table);
        let heights = [Constraint::Length(lines.len() as u16 + 1), Constraint::Fill(1)];
        let [seats, menu] = Layout::vertical(heights).areas(area);
        stage.lines(seats.inner(Margin::new(2, 0)), lines);
        self.menu.draw(stage, menu, &rows, accent);
    }
}

//! Waiting at a table: who has which seat, and each one's own choices. The host also sets the
//! match up, and starts it.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::text::capitalised;
use tuicade_engine::{MapFile, Setup};

use super::options::{self, Item};
use super::{Navigation, Screen, ScreenKind};
use crate::app::context::Context;
use crate::app::lobby::{LobbyView, Member, MemberId, Table};
use crate::app::run::Run;
use crate::app::saved::TableKey;
use crate::app::widgets::{Menu, MenuAction, MenuRow, Ui};
use crate::app::{InputEvent, MatchConfig};

/// The visitor's wish is kept in the demo, where the options screen's dials work on it.
pub struct TableScreen {
    me: MemberId,
    menu: Menu,
    lobby_view: Arc<LobbyView>,
}

/// Whether two setups differ in nothing that can be chosen.
fn are_alike(a: &Setup, b: &Setup) -> bool {
    let map = |setup: &Setup| setup.map.as_deref().map(MapFile::name).map(str::to_owned);
    (map(a), a.level, a.difficulty, &a.seats) == (map(b), b.level, b.difficulty, &b.seats)
}

impl TableScreen {
    pub fn new(me: MemberId, context: &mut Context) -> Self {
        let mut screen = Self { me, menu: Menu::default(), lobby_view: Arc::default() };
        screen.refresh(context);
        screen
    }

    fn table(&self) -> Option<&Table> {
        self.lobby_view.table_of(self.me).map(|(_, table)| table)
    }

    /// Catches up with the hall, unless the table has gone from it.
    fn refresh(&mut self, context: &mut Context) {
        let Some(lobby_view) = context.member.as_ref().map(Member::lobby_view) else { return };
        let Some((_, table)) = lobby_view.table_of(self.me) else { return };
        let shown = &context.demo.launch;
        if let Some(wish) = table.wish_of(self.me)
            && (table.entry != shown.entry || !are_alike(wish, &shown.setup))
        {
            context.show_demo(MatchConfig { setup: wish.clone(), ..MatchConfig::of(table.entry) });
        }
        self.lobby_view = lobby_view;
    }

    fn is_host(&self) -> bool {
        self.table().and_then(Table::host) == Some(self.me)
    }

    fn rows(&self, context: &Context) -> Vec<MenuRow<Item>> {
        let is_own = |row: &MenuRow<Item>| matches!(row.action, Item::Side | Item::Choice(_));
        let start = self.is_host().then(|| MenuRow::button(Item::Start, "Start"));
        let dials = options::dials(context).into_iter().filter(|row| self.is_host() || is_own(row));
        let leave = MenuRow::button(Item::Back, "Leave the table").starting_group();
        start.into_iter().chain(dials).chain([leave]).collect()
    }

    fn turn(&mut self, item: Item, step: isize, context: &mut Context) {
        let mut wish = context.demo.launch.setup.clone();
        if let Item::Side = item {
            let Some(seat) = self.table().and_then(|table| table.free_seats().next()) else {
                return context.notify("The other seat is taken.");
            };
            wish.seat_alone(context.demo.seat(), seat);
        } else {
            options::turn(item, step, context);
            wish = context.demo.launch.setup.clone();
        }
        context.member.iter().for_each(|member| member.wish_for(wish.clone()));
        self.refresh(context);
    }

    fn start(&mut self, context: &mut Context) -> Navigation {
        self.refresh(context);
        if self.table().is_some_and(|table| table.players().len() == 1) {
            return Navigation::Start(context.demo.launch.clone());
        }
        let seed = context.fresh_seed();
        if let Some(Err(fault)) = context.member.as_ref().map(|member| member.start(seed)) {
            context.notify(&fault.to_string());
        }
        Navigation::Stay
    }

    fn caption(&self, item: Item, table: &Table, context: &Context) -> String {
        match item {
            Item::Start if table.players().len() == 1 => {
                "Others can join from the lobby. Start when you are ready.".into()
            }
            Item::Start => "Start when everyone is ready.".into(),
            Item::Back if !self.is_host() => {
                let setup = &context.demo.launch.setup;
                TableKey::of(table.entry.info, setup, context.demo.seat()).caption()
            }
            _ => options::caption(item, context),
        }
    }

    fn seat_lines<'s>(&'s self, ui: &Ui, table: &Table) -> Vec<Line<'s>> {
        let line = |(seat, title): (_, &str)| {
            let (name, ink) = match table.player_in(seat) {
                Some(player) if player == self.me => (self.lobby_view.name(player), theme::ACCENT),
                Some(player) => (self.lobby_view.name(player), theme::TEXT),
                None => ("· free ·", theme::QUIET),
            };
            Line::from(vec![
                ui.text(format!("{:<10}", capitalised(title)), theme::QUIET),
                ui.text(name, ink),
            ])
        };
        let mut lines: Vec<_> =
            table.seats().zip(table.entry.info.seats.iter().copied()).map(line).collect();
        if let Some(host) = table.host().filter(|&host| host != self.me) {
            let text = format!("{} will start", self.lobby_view.name(host));
            lines.push(ui.text(text, theme::COOL).into());
        }
        lines
    }
}

impl Screen for TableScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Table
    }

    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        match self.menu.handle(event, &self.rows(context), context) {
            Some(MenuAction::Pressed(Item::Start)) => return self.start(context),
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Leave,
            Some(MenuAction::Turned(item, step)) => self.turn(item, step, context),
            _ => {}
        }
        Navigation::Stay
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.demo_is_moving()
    }

    fn never_waits(&self, context: &Context) -> bool {
        context.has_news(&self.lobby_view)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(place) = context.member.as_ref().and_then(|member| member.place_of(self.me)) {
            return Navigation::Join(Box::new(Run::at(place)));
        }
        self.refresh(context);
        context.tick_demo();
        Navigation::Stay
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        let rows = self.rows(context);
        let Some(table) = self.table() else { return };
        let caption = self.caption(self.menu.selected(&rows), table, context);
        let (area, accent) =
            (ui.menu_layout(context, &caption, "Esc leave"), table.entry.info.accent);
        let lines = self.seat_lines(ui, table);
        let heights = [Constraint::Length(lines.len() as u16 + 1), Constraint::Fill(1)];
        let [seats, menu] = Layout::vertical(heights).areas(area);
        ui.lines(seats.inner(Margin::new(2, 0)), lines);
        self.menu.draw(ui, menu, &rows, accent);
    }
}

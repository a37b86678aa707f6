//! Waiting at a table: who has which seat, and each one's own choices. The host also sets the
//! match up, and starts it.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::text::capitalised;
use tuicade_engine::{MapFile, Setup};

use super::options::{self, Item};
use super::{Navigation, Screen, ScreenKind};
use crate::app::MatchConfig;
use crate::app::context::Context;
use crate::app::lobby::{LobbyView, Member, MemberId, Table};
use crate::app::run::Run;
use crate::app::saved::TableKey;
use crate::app::widgets::{Menu, MenuAction, MenuLayout, MenuRow, ScreenInput, SizedTable, Ui};

/// What this player wants is kept in the selection, where the options screen's selectors work on it.
pub struct TableScreen {
    me: MemberId,
    menu: Menu,
    view: Arc<LobbyView>,
}

/// Whether two setups differ in nothing that can be chosen.
fn are_alike(a: &Setup, b: &Setup) -> bool {
    let map = |setup: &Setup| setup.map.as_deref().map(MapFile::name).map(str::to_owned);
    (map(a), a.level, a.difficulty, &a.seats) == (map(b), b.level, b.difficulty, &b.seats)
}

impl TableScreen {
    pub fn new(me: MemberId, context: &mut Context) -> Self {
        let mut screen = Self { me, menu: Menu::default(), view: Arc::default() };
        screen.refresh(context);
        screen
    }

    fn table(&self) -> Option<&Table> {
        self.view.table_of(self.me).map(|(_, table)| table)
    }

    /// Catches up with the lobby, unless the table has gone from it.
    fn refresh(&mut self, context: &mut Context) {
        let Some(view) = context.player.member.as_ref().map(Member::view) else {
            return;
        };
        let Some((_, table)) = view.table_of(self.me) else { return };
        let shown = context.selection.config();
        if let Some(wish) = table.wish_of(self.me)
            && (table.entry != shown.entry || !are_alike(wish, &shown.setup))
        {
            context
                .selection
                .select(MatchConfig { setup: wish.clone(), ..MatchConfig::of(table.entry) });
        }
        self.view = view;
    }

    fn is_host(&self) -> bool {
        self.table().and_then(Table::host) == Some(self.me)
    }

    fn rows(&self, context: &Context) -> Vec<MenuRow<Item>> {
        let is_own =
            |row: &MenuRow<Item>| matches!(row.action, Item::Side | Item::Choice(_) | Item::Camera);
        let start = self.is_host().then(|| MenuRow::button(Item::Start, "Start"));
        let selectors =
            options::selectors(context).into_iter().filter(|row| self.is_host() || is_own(row));
        let leave = MenuRow::button(Item::Back, "Leave the table").starting_group();
        start.into_iter().chain(selectors).chain([leave]).collect()
    }

    fn turn(&mut self, item: Item, step: isize, context: &mut Context) {
        let mut wish = context.selection.config().setup.clone();
        if let Item::Side = item {
            let Some(seat) = self.table().and_then(|table| table.free_seats().next()) else {
                return context.outbox.notify("The other seat is taken.");
            };
            wish.seat_alone(context.selection.config().seat(), seat);
        } else {
            options::turn(item, step, context);
            wish = context.selection.config().setup.clone();
        }
        context.player.member.iter().for_each(|member| member.wish_for(wish.clone()));
        self.refresh(context);
    }

    fn start(&mut self, context: &mut Context) -> Navigation {
        self.refresh(context);
        if self.table().is_some_and(|table| table.players().len() == 1) {
            return Navigation::Start(context.selection.config().clone());
        }
        let seed = context.selection.next_seed();
        if let Some(Err(fault)) = context.player.member.as_ref().map(|member| member.start(seed)) {
            context.outbox.notify(&fault.to_string());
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
                let setup = &context.selection.config().setup;
                TableKey::of(table.entry.info, setup, context.selection.config().seat()).caption()
            }
            _ => options::caption(item, context),
        }
    }

    /// Who has which seat.
    fn seats(&self, ui: &Ui, table: &Table) -> SizedTable {
        let mut seats = SizedTable::default();
        for (seat, title) in table.seats().zip(table.entry.info.seats) {
            let (name, role) = match table.player_in(seat) {
                Some(player) if player == self.me => (self.view.name(player), theme::ACCENT),
                Some(player) => (self.view.name(player), theme::TEXT),
                None => ("· free ·", theme::QUIET),
            };
            let title = Line::styled(capitalised(title), ui.style(theme::QUIET));
            seats.push(ui.style(role), [title, Line::raw(name.to_owned())]);
        }
        seats
    }
}

impl Screen for TableScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Table
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match self.menu.handle(input, &self.rows(context), context) {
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

    fn ticks_when_covered(&self, context: &Context) -> bool {
        context.player.has_news(&self.view)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(place) =
            context.player.member.as_ref().and_then(|member| member.place_of(self.me))
        {
            return Navigation::Join(Box::new(Run::at(place)));
        }
        self.refresh(context);
        context.tick_demo();
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let rows = self.rows(context);
        let Some(table) = self.table() else { return };
        let caption = self.caption(self.menu.selected(&rows), table, context);
        let (area, accent) = (
            MenuLayout::render_with_demo(ui, context, &caption, "Esc leave"),
            table.entry.info.accent,
        );
        let seats = self.seats(ui, table);
        let host = table.host().filter(|&host| host != self.me);
        let heights = [seats.size().height, 1 + u16::from(host.is_some())].map(Constraint::Length);
        let [top, note, menu] =
            area.layout(&Layout::vertical([heights[0], heights[1], Constraint::Fill(1)]));
        ui.render(seats, top);
        if let Some(host) = host {
            let text = format!("{} will start", self.view.name(host));
            ui.render(Line::styled(text, ui.style(theme::COOL)).centered(), note);
        }
        self.menu.render(ui, menu, &rows, accent);
    }
}

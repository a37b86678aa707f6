//! Waiting at a table: who has which seat, and each one's own choices. The host also sets the
//! match up, and starts it.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::text::capitalised;
use tuicade_engine::{GameInfo, MapFile, Seat, Setup, Ticks};

use super::cup_table::CupTable;
use super::talk::{TALK_KEY, Talk, is_shortcut};
use crate::app::MatchConfig;
use crate::app::context::Context;
use crate::app::cup::whole_cup;
use crate::app::lobby::{Channel, Code, LobbyView, Member, MemberId, Table, absence};
use crate::app::run::{Run, Unranked};
use crate::app::saved::TableKey;
use crate::app::screens::cup::Ceremony;
use crate::app::screens::options::{self, Item as OptionItem};
use crate::app::screens::{Navigation, Screen, ScreenKind};
use crate::app::widgets::{
    ChatView, DemoView, Menu, MenuAction, MenuLayout, MenuRow, ScreenInput, SizedTable, Ui,
};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Start,
    Ready,
    Option(OptionItem),
    Private,
    Remove(MemberId),
    Talk,
    Leave,
}

/// This player's choices are kept in the selection, where the options screen's selectors work.
pub struct TableScreen {
    me: MemberId,
    menu: Menu,
    view: Arc<LobbyView>,
    cup: Option<CupTable>,
}

/// Whether two setups differ in nothing that can be chosen.
fn are_alike(a: &Setup, b: &Setup) -> bool {
    let map = |setup: &Setup| setup.map.as_deref().map(MapFile::name).map(str::to_owned);
    let rules = |setup: &Setup| (map(setup), setup.level, setup.difficulty, setup.mode, setup.cup);
    (rules(a), &a.seats) == (rules(b), &b.seats)
}

/// What a table will play: `Palm Lagoon, normal`, or `Ripple Cup, normal`.
pub(super) fn match_caption(info: &GameInfo, setup: &Setup, seat: Seat) -> String {
    match setup.cup {
        Some(cup) => format!("{}, {}", cup.title, setup.difficulty),
        None => TableKey::of(info, setup, seat).caption(),
    }
}

impl TableScreen {
    pub fn new(me: MemberId, context: &mut Context) -> Self {
        let mut screen = Self { me, menu: Menu::default(), view: Arc::default(), cup: None };
        screen.refresh(context);
        options::look_for_maps(context);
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
        if let Some(chosen) = table.setup_of(self.me)
            && (table.entry != shown.entry || !are_alike(chosen, &shown.setup))
        {
            context
                .selection
                .select(MatchConfig { setup: chosen.clone(), ..MatchConfig::of(table.entry) });
        }
        self.cup = CupTable::follow(self.cup.take(), self.me, &view, context);
        self.view = view;
    }

    /// The cup that is shown in place of the table's options.
    fn shown_cup(&self) -> Option<&CupTable> {
        self.cup.as_ref().filter(|cup| !cup.is_closed)
    }

    fn is_host(&self) -> bool {
        self.table().and_then(Table::host) == Some(self.me)
    }

    fn code(&self) -> Option<&Code> {
        self.view.codes.get(&self.view.table_of(self.me)?.0)
    }

    fn rows(&self, context: &Context) -> Vec<MenuRow<Item>> {
        let is_ready = self.table().is_some_and(|table| table.is_ready(self.me));
        let mut rows = vec![match (self.is_host(), is_ready) {
            (true, _) => MenuRow::button(Item::Start, "Start"),
            (false, false) => MenuRow::button(Item::Ready, "I am ready"),
            (false, true) => MenuRow::button(Item::Ready, "Wait for me"),
        }];
        let is_own = |row: &MenuRow<OptionItem>| {
            matches!(row.action, OptionItem::Side | OptionItem::Choice(_) | OptionItem::Camera)
        };
        let options =
            options::selectors(context).into_iter().filter(|row| self.is_host() || is_own(row));
        rows.extend(options.map(|row| row.map(Item::Option)));
        if self.is_host() {
            let code = self.code().map_or("no".into(), |code| format!("code {code}"));
            rows.push(MenuRow::selector(Item::Private, "Private", code));
            let others = self.table().into_iter().flat_map(Table::players).skip(1);
            rows.extend(others.map(|(other, _)| {
                MenuRow::detailed(Item::Remove(other), "Remove", self.view.name(other).into())
            }));
        }
        rows.push(MenuRow::detailed(Item::Talk, "Talk", TALK_KEY.key_label()).starting_group());
        rows.push(MenuRow::button(Item::Leave, "Leave the table"));
        rows
    }

    fn turn(&mut self, item: OptionItem, step: isize, context: &mut Context) {
        let mut chosen = context.selection.config().setup.clone();
        if let OptionItem::Side = item {
            let Some(seat) = self.table().and_then(|table| table.free_seats().next()) else {
                return context.outbox.notify("The other seat is taken.");
            };
            chosen.seat_alone(context.selection.config().seat(), seat);
        } else {
            options::turn(item, step, context);
            if item == OptionItem::Camera {
                return;
            }
            chosen = context.selection.config().setup.clone();
        }
        context.player.member.iter().for_each(|member| member.set_up(chosen.clone()));
        self.refresh(context);
    }

    fn start(&mut self, context: &mut Context) -> Navigation {
        self.refresh(context);
        if self.table().is_some_and(|table| table.players().len() == 1) {
            return Navigation::Start(whole_cup(context.selection.config().clone()));
        }
        let seed = context.selection.next_seed();
        if let Some(Err(fault)) = context.player.member.as_ref().map(|member| member.start(seed)) {
            context.outbox.notify(&fault);
        }
        Navigation::Stay
    }

    fn caption(&self, item: Item, table: &Table, context: &Context) -> String {
        let config = context.selection.config();
        match (item, table.unready()) {
            (Item::Start, _) if table.players().len() == 1 => match self.code() {
                Some(code) => format!("Friends choose Join by code, and enter {code}."),
                None => "Others can join from the lobby. Start when you are ready.".into(),
            },
            (Item::Start, Some(member)) => {
                format!("Waiting for {} to be ready.", self.view.name(member))
            }
            (Item::Start, None) => "Everyone is ready.".into(),
            (Item::Option(item), _) => options::caption(item, context),
            (Item::Private, _) => "Only those with the code can join, and nobody can watch.".into(),
            (Item::Remove(_), _) => "They can't come back to this table.".into(),
            (Item::Talk, _) => "Only those at this table can read it.".into(),
            (Item::Ready | Item::Leave, _) => {
                let info = table.entry.info;
                format!("{}: {}.", info.title, match_caption(info, &config.setup, config.seat()))
            }
        }
    }

    /// Who has which seat.
    fn seats(&self, ui: &Ui, table: &Table) -> SizedTable {
        let mut seats = SizedTable::default();
        let rivals =
            table.setup_of(self.me).and_then(|it| it.cup).map_or(&[][..], |cup| cup.rivals);
        for (seat, title) in table.seats().zip(table.entry.info.seats) {
            let (name, role) = match table.player_in(seat) {
                Some(player) if player == self.me => (self.view.name(player), theme::ACCENT),
                Some(player) => (self.view.name(player), theme::TEXT),
                None => (rivals.get(seat.index()).map_or("· free ·", |it| it.name), theme::QUIET),
            };
            let title = Line::styled(capitalised(title), ui.style(theme::QUIET));
            let is_ready = table
                .player_in(seat)
                .is_some_and(|it| table.is_ready(it) && table.host() != Some(it));
            let ready = Line::styled(if is_ready { "ok" } else { "  " }, ui.style(theme::GOOD));
            seats.push(ui.style(role), [title, Line::raw(name.to_owned()), ready]);
        }
        seats
    }
}

impl Screen for TableScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Table
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if let Some(cup) = self.cup.as_mut().filter(|cup| !cup.is_closed) {
            return cup.handle(input, context);
        }
        let rows = self.rows(context);
        let (item, step) = match self.menu.handle(input, &rows, context) {
            Some(MenuAction::Pressed(item)) => (item, 0),
            Some(MenuAction::Turned(item, step)) => (item, step),
            Some(MenuAction::Back) => (Item::Leave, 0),
            _ if is_shortcut(input, TALK_KEY, context) => (Item::Talk, 0),
            _ => return Navigation::Stay,
        };
        let (Some(member), Some((table, _))) =
            (&context.player.member, self.view.table_of(self.me))
        else {
            return Navigation::Leave;
        };
        match item {
            Item::Start => return self.start(context),
            Item::Talk => return Navigation::open(Talk::new(Channel::Table(table))),
            Item::Leave => return Navigation::Leave,
            Item::Ready => member.toggle_ready(),
            Item::Private => member.toggle_private(context.selection.next_seed()),
            Item::Remove(other) => member.remove_from_table(other),
            Item::Option(item) => self.turn(item, step, context),
        }
        self.refresh(context);
        Navigation::Stay
    }

    fn is_moving(&self, context: &Context) -> bool {
        let ceremony = self.shown_cup().and_then(CupTable::ceremony);
        ceremony.map_or_else(|| context.demo_is_moving(), Ceremony::is_moving)
    }

    fn ticks_when_covered(&self, context: &Context) -> bool {
        context.player.has_news(&self.view)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let Some(member) = &context.player.member else { return Navigation::Leave };
        if member.has_news(&self.view) {
            // In this order, since a match that starts meanwhile takes its table away.
            let is_at_table = member.view().table_of(self.me).is_some();
            if let Some(match_seat) = member.match_seat_of(self.me) {
                let is_late = absence(&match_seat.live_match.lock(), match_seat.seat) > Ticks::ZERO;
                let mut run = Run::at(match_seat);
                run.unranked = run.unranked.or(is_late.then_some(Unranked::Autopilot));
                return Navigation::Join(Box::new(run));
            } else if !is_at_table {
                context.outbox.notify("The table's host has removed you.");
                return Navigation::Leave;
            }
            // A row that comes or goes must not move the selection on to "Remove".
            let old_rows = self.rows(context);
            self.refresh(context);
            self.menu.follow(&old_rows, &self.rows(context));
        }
        self.cup.iter_mut().for_each(CupTable::tick);
        context.tick_demo();
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        if let Some(cup) = self.shown_cup() {
            return cup.render(&self.view, context, ui);
        }
        let rows = self.rows(context);
        let Some((id, table)) = self.view.table_of(self.me) else { return };
        let caption = self.caption(self.menu.selected(&rows), table, context);
        let MenuLayout { menu: area, picture } =
            MenuLayout::render(ui, &context.player, &caption, "Esc leave");
        let room = Rect { height: picture.height / 3, ..picture };
        let chat = ChatView::new(&self.view, Channel::Table(id), &context.player, room, ui.palette);
        let [demo, messages] = picture
            .layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(chat.height())]));
        ui.render_noting(DemoView(context, ui.palette), demo);
        ui.render(chat, messages);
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
        self.menu.render(ui, menu, &rows, table.entry.info.accent);
    }
}

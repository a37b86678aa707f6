//! Who is in the lobby, the tables to join and the matches to watch.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin, Size};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use tuicade_engine::draw::theme;
use tuicade_engine::text::capitalised;
use tuicade_engine::{GameEntry, Games, View, Viewer};
use unicode_width::UnicodeWidthStr;

use super::rename::Rename;
use super::watch::Watch;
use super::{Navigation, Screen, ScreenKind};
use crate::app::MatchConfig;
use crate::app::context::Context;
use crate::app::lobby::{GUEST_MARK, Identity, LobbyView, Member, MemberId, TableId};
use crate::app::saved::TableKey;
use crate::app::widgets::{
    DemoView, MatchPicture, Menu, MenuAction, MenuLayout, MenuRow, ScreenInput, Ui,
};

/// The list of who is in gets at most one row in this many of the window.
const NAME_LIST_SHARE: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Join(&'static GameEntry, TableId),
    Open(&'static GameEntry),
    Watch(&'static GameEntry, MemberId),
    Rename,
    Back,
}

pub struct LobbyScreen {
    menu: Menu,
    view: Arc<LobbyView>,
    /// Made once for each view of the lobby, since a full one has hundreds.
    rows: Vec<MenuRow<Item>>,
}

fn short_title(entry: &GameEntry) -> String {
    capitalised(entry.info.name)
}

fn rows(games: Games, view: &LobbyView, me: MemberId) -> Vec<MenuRow<Item>> {
    let open_tables = view.tables.iter().filter(|(_, table)| table.free_seats().count() > 0);
    let joins = open_tables.map(|(&id, table)| {
        let (info, taken) = (table.entry.info, table.players().len());
        let seats = format!("{taken} of {}", info.seats.len());
        MenuRow::detailed(
            Item::Join(table.entry, id),
            format!("Join {}", short_title(table.entry)),
            seats,
        )
    });
    let for_company = games.iter().filter(|entry| entry.info.seats.len() > 1);
    let opens = for_company.map(|entry| {
        MenuRow::button(Item::Open(entry), format!("New {} table", short_title(entry)))
    });
    let watches = view.matches().into_iter().map(|(entry, players)| {
        let who = match players[..] {
            [alone] => view.name(alone).to_owned(),
            _ => format!("{} people", players.len()),
        };
        let label = format!("Watch {}", short_title(entry));
        MenuRow::detailed(Item::Watch(entry, players[0]), label, who)
    });
    let rest = [
        MenuRow::detailed(Item::Rename, "Name", view.name(me).into()),
        MenuRow::button(Item::Back, "Back"),
    ];
    let groups: [Vec<_>; 4] = [joins.collect(), opens.collect(), watches.collect(), rest.into()];
    let mut rows = Vec::new();
    for mut group in groups.map(Vec::into_iter) {
        let is_first = rows.is_empty();
        rows.extend(group.next().map(|row| if is_first { row } else { row.starting_group() }));
        rows.extend(group);
    }
    rows
}

impl LobbyScreen {
    pub fn new(context: &mut Context) -> Self {
        let mut lobby = Self { menu: Menu::default(), view: Arc::default(), rows: Vec::new() };
        lobby.refresh(context);
        lobby
    }

    /// Catches up with the lobby. The selection stays on its item as rows come and go around it.
    fn refresh(&mut self, context: &mut Context) {
        let Some(member) = &context.player.member else { return };
        let view = member.view();
        if !Arc::ptr_eq(&view, &self.view) {
            let rows = rows(context.games, &view, member.id);
            self.menu.follow(&self.rows, &rows);
            (self.view, self.rows) = (view, rows);
        }
        if let Item::Join(entry, _) | Item::Open(entry) = self.menu.selected(&self.rows) {
            context.selection.select_game(entry);
        }
    }

    fn shows_a_match(&self) -> bool {
        matches!(self.menu.selected(&self.rows), Item::Watch(..))
    }

    fn caption(&self, member: &Member) -> String {
        match self.menu.selected(&self.rows) {
            Item::Join(entry, id) => {
                let table = &self.view.tables[&id];
                let host = table.host().unwrap_or(member.id);
                let board = (table.wish_of(host).zip(table.free_seats().next()))
                    .map(|(setup, seat)| TableKey::of(entry.info, setup, seat).caption());
                format!("{} is waiting: {}.", self.view.name(host), board.unwrap_or_default())
            }
            Item::Open(entry) => {
                let seats = entry.info.seats.len();
                format!("For up to {seats} people. The computer fills empty seats.")
            }
            Item::Watch(_, player) => {
                format!("Follow {}'s match, live.", self.view.name(player))
            }
            Item::Rename | Item::Back => match member.identity {
                Identity::Known(_) => "Your SSH key keeps your name and settings.".into(),
                Identity::Guest(_) => {
                    format!("{GUEST_MARK} marks a guest, whose name and settings are not kept.")
                }
            },
        }
    }

    /// Everyone's name, for as many as fit.
    fn name_list(&self, ui: &Ui, area: Size, me: MemberId) -> Vec<Line<'_>> {
        const GAP: &str = "  ";
        let heading = format!("{} here:", self.view.members.len());
        let mut lines = vec![Line::from(ui.text(heading, theme::COOL))];
        for (&id, presence) in &self.view.members {
            let name = &presence.name;
            let ink = if id == me { theme::ACCENT } else { theme::TEXT };
            let has_room =
                |line: &Line| line.width() + GAP.len() + name.width() <= area.width.into();
            let is_last_line = lines.len() == usize::from(area.height);
            match lines.last_mut().filter(|line| has_room(line)) {
                Some(line) => line.extend([ui.text(GAP, ink), ui.text(name, ink)]),
                None if is_last_line => break,
                None => lines.push(ui.text(name, ink).into()),
            }
        }
        lines
    }
}

impl Screen for LobbyScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let action = self.menu.handle(input, &self.rows, context);
        self.refresh(context);
        match action {
            Some(MenuAction::Pressed(Item::Join(entry, id))) => {
                Navigation::SitDown(Some(id), MatchConfig::of(entry))
            }
            Some(MenuAction::Pressed(Item::Open(entry))) => {
                Navigation::SitDown(None, MatchConfig::of(entry))
            }
            Some(MenuAction::Pressed(Item::Watch(_, player))) => {
                Watch::new(player, context).map_or(Navigation::Stay, Navigation::open)
            }
            Some(MenuAction::Pressed(Item::Rename)) => Navigation::open(Rename::default()),
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => Navigation::Back,
            _ => Navigation::Stay,
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.shows_a_match() || context.demo_is_moving() || context.player.has_news(&self.view)
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.refresh(context);
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.refresh(context);
        if !self.shows_a_match() {
            context.tick_demo();
        }
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let Some(member) = &context.player.member else { return };
        let MenuLayout { menu, picture: window } =
            MenuLayout::render(ui, &context.player, &self.caption(member), "Esc back");
        self.menu.render(ui, menu, &self.rows, theme::COOL);
        let room = Size::new(window.width - 2, window.height / NAME_LIST_SHARE);
        let name_list = self.name_list(ui, room, member.id);
        let heights = [Constraint::Fill(1), Constraint::Length(name_list.len() as u16)];
        let [picture, foot] = Layout::vertical(heights).areas(window);
        ui.fill(foot, theme::PANEL);
        ui.render(Paragraph::new(name_list), foot.inner(Margin::new(1, 0)));
        let watched = match self.menu.selected(&self.rows) {
            Item::Watch(_, player) => member.place_of(player),
            _ => None,
        };
        if let Some(place) = watched {
            let view = context.player.view(place.entry.info, place.seat);
            let (view, live_match) =
                (&View { viewer: Viewer::Spectator, ..view }, place.live_match.lock());
            ui.render_noting(
                MatchPicture { game: live_match.game(), view, palette: ui.palette },
                picture,
            );
        } else {
            ui.render_noting(DemoView(context, ui.palette), picture);
        }
    }
}

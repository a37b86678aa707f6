//! Who is in the lobby, the tables to join and the matches to watch.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tuicade_engine::draw::theme;
use tuicade_engine::text::capitalised;
use tuicade_engine::{GameEntry, Ticks, View, Viewer};

use super::big_screen::BigScreen;
use super::club::ClubScreen;
use super::join_by_code::JoinByCode;
use super::link_key::LinkKey;
use super::rename::Rename;
use super::table::match_caption;
use super::talk::{TALK_KEY, Talk, is_shortcut};
use super::watch::Watch;
use crate::app::context::Context;
use crate::app::lobby::{Channel, GUEST_MARK, Identity, LobbyView, Member, MemberId, TableId};
use crate::app::screens::{Navigation, Screen, ScreenKind};
use crate::app::widgets::{
    ChatView, DemoView, MatchPicture, Menu, MenuAction, MenuLayout, MenuRow, ScreenInput, Ui, group,
};
use crate::app::{Key, MatchConfig};

/// The list of who is in and the chat each get at most one row in this many of the window.
const LIST_SHARE: u16 = 4;
/// With more people on than this, their names and talk take the place of the demo, which would cost
/// the server as much for each of them as a match.
const CROWD: usize = 16;
/// After this long without a key, the picture of a selected match goes still, as the demo does.
const PREVIEW_FOR: Ticks = Ticks::secs(30);
const PLAY_ME_KEY: Key = Key::Char('c');

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Rejoin(&'static GameEntry, TableId),
    Join(&'static GameEntry, TableId),
    Open(&'static GameEntry),
    Watch(&'static GameEntry, MemberId),
    JoinByCode,
    BigScreen,
    PlayMe,
    Talk,
    Chat,
    Club,
    Rename,
    LinkKey,
    Back,
}

pub struct LobbyScreen {
    menu: Menu,
    view: Arc<LobbyView>,
    /// Made once for each view of the lobby, since a full one has hundreds.
    rows: Vec<MenuRow<Item>>,
    idle_for: Ticks,
}

fn short_title(entry: &GameEntry) -> String {
    capitalised(entry.info.name)
}

fn join_rows(view: &LobbyView, me: MemberId) -> impl Iterator<Item = MenuRow<Item>> {
    let rejoins = view.cups_for(me).map(|(id, cup)| {
        MenuRow::detailed(Item::Rejoin(cup.entry, id), "Rejoin", cup.state.title.clone())
    });
    let joins = view.open_tables().map(|(id, table)| {
        let label = format!("Join {}", short_title(table.entry));
        let seats = format!("{} of {}", table.players().len(), table.entry.info.seats.len());
        MenuRow::detailed(Item::Join(table.entry, id), label, seats)
    });
    let by_code = MenuRow::button(Item::JoinByCode, "Join by code");
    rejoins.chain(joins).chain((!view.codes.is_empty()).then_some(by_code))
}

fn watch_rows(view: &LobbyView) -> impl Iterator<Item = MenuRow<Item>> {
    view.matches().into_iter().map(|(entry, players)| {
        let who = match players[..] {
            [alone] => view.name(alone).to_owned(),
            _ => format!("{} people", players.len()),
        };
        let label = format!("Watch {}", short_title(entry));
        MenuRow::detailed(Item::Watch(entry, players[0]), label, who)
    })
}

fn rows(context: &Context, view: &LobbyView, me: MemberId) -> Vec<MenuRow<Item>> {
    let for_company = context.games.iter().filter(|entry| entry.info.seats.len() > 1);
    let opens = for_company.map(|entry| {
        MenuRow::button(Item::Open(entry), format!("New {} table", short_title(entry)))
    });
    let wants_match = view.members.get(&me).is_some_and(|me| me.wants_match);
    let play_me = if wants_match { "Withdraw \"play me\"" } else { "Say \"play me\"" };
    let chat = if context.player.settings().chat { "on" } else { "muted" };
    let rest = [
        Some(MenuRow::detailed(Item::PlayMe, play_me, PLAY_ME_KEY.key_label())),
        Some(MenuRow::detailed(Item::Talk, "Talk", TALK_KEY.key_label())),
        Some(MenuRow::selector(Item::Chat, "Chat", chat)),
        Some(MenuRow::button(Item::Club, "Ratings and replays")),
        Some(MenuRow::button(Item::BigScreen, "Big screen")),
        Some(MenuRow::detailed(Item::Rename, "Name", view.name(me).into())),
        context.player.id().map(|_| MenuRow::button(Item::LinkKey, "Link a key")),
        Some(MenuRow::button(Item::Back, "Back")),
    ];
    let groups: [Vec<_>; 4] = [
        join_rows(view, me).collect(),
        opens.collect(),
        watch_rows(view).collect(),
        rest.into_iter().flatten().collect(),
    ];
    let mut groups = groups.into_iter().filter(|rows| !rows.is_empty());
    groups.next().into_iter().flatten().chain(groups.flat_map(group)).collect()
}

impl LobbyScreen {
    pub fn new(context: &mut Context) -> Self {
        let mut lobby = Self {
            menu: Menu::default(),
            view: Arc::default(),
            rows: Vec::new(),
            idle_for: Ticks::ZERO,
        };
        lobby.refresh(context);
        lobby
    }

    /// Catches up with the lobby. The selection stays on its item as rows come and go around it.
    fn refresh(&mut self, context: &mut Context) {
        let Some(member) = &context.player.member else { return };
        let view = member.view();
        if !Arc::ptr_eq(&view, &self.view) {
            let rows = rows(context, &view, member.id);
            self.menu.follow(&self.rows, &rows);
            (self.view, self.rows) = (view, rows);
        }
        if let Item::Join(entry, _) | Item::Open(entry) = self.menu.selected(&self.rows)
            && self.shows_demo()
        {
            context.selection.select_game(entry);
        }
    }

    fn shows_a_match(&self) -> bool {
        matches!(self.menu.selected(&self.rows), Item::Watch(..))
    }

    fn shows_demo(&self) -> bool {
        !self.shows_a_match() && self.view.members.len() <= CROWD
    }

    fn caption(&self, member: &Member) -> String {
        match self.menu.selected(&self.rows) {
            Item::Rejoin(_, id) => {
                let cup = &self.view.cups[&id];
                let name = cup.seat_of(member.id, &self.view).map(|seat| cup.state.name(seat));
                format!("{}'s seat is kept: {}.", name.unwrap_or_default(), cup.state.stage())
            }
            Item::Join(entry, id) => {
                let table = &self.view.tables[&id];
                let host = table.host().unwrap_or(member.id);
                let caption = (table.setup_of(host).zip(table.free_seats().next()))
                    .map(|(setup, seat)| match_caption(entry.info, setup, seat));
                format!("{} is waiting: {}.", self.view.name(host), caption.unwrap_or_default())
            }
            Item::Open(entry) => {
                let seats = entry.info.seats.len();
                format!("For up to {seats} people. The computer fills empty seats.")
            }
            Item::Watch(_, player) => {
                format!("Follow {}'s match, live.", self.view.name(player))
            }
            Item::JoinByCode => "Whoever opened a private table has its code.".into(),
            Item::BigScreen => "Follow the liveliest match, with nobody at the keys.".into(),
            Item::PlayMe => "Show everyone here that you would like a match.".into(),
            Item::Talk | Item::Chat => {
                "Everyone in the lobby can read it. Nothing is stored.".into()
            }
            Item::Club => "Who has beaten whom, and matches to watch again.".into(),
            Item::LinkKey => "Be the same player with a second SSH key.".into(),
            Item::Rename | Item::Back => match member.identity {
                Identity::Known(_) => "Your SSH key keeps your name and settings.".into(),
                Identity::Guest(_) => {
                    format!("{GUEST_MARK} marks a guest, whose name and settings are not kept.")
                }
            },
        }
    }

    /// Everyone's name, for as many as fit. Those who want a match have a line of their own.
    fn name_list(&self, ui: &Ui, area: Size, me: MemberId) -> Vec<Line<'_>> {
        const GAP: &str = "  ";
        let everyone = || self.view.members.iter();
        let flow = |heading: Span<'static>, only_keen: bool, most_lines: u16| {
            let (mut used, mut lines) = (heading.width(), vec![Line::from(heading)]);
            for (&id, presence) in everyone().filter(|(_, it)| it.wants_match || !only_keen) {
                let name =
                    ui.text(&presence.name, if id == me { theme::ACCENT } else { theme::TEXT });
                let width = name.width();
                used += GAP.len() + width;
                let is_last_line = lines.len() >= usize::from(most_lines);
                match lines.last_mut().filter(|_| used <= area.width.into()) {
                    Some(line) => line.extend([GAP.into(), name]),
                    None if is_last_line => break,
                    None => {
                        used = width;
                        lines.push(name.into());
                    }
                }
            }
            lines
        };
        let anyone_keen = everyone().any(|(_, it)| it.wants_match);
        let mut lines =
            if anyone_keen { flow(ui.text("Play me:", theme::GOOD), true, 2) } else { Vec::new() };
        let heading = ui.text(format!("{} here:", self.view.members.len()), theme::COOL);
        lines.extend(flow(heading, false, area.height.saturating_sub(lines.len() as u16)));
        lines
    }

    fn act(&mut self, item: Item, context: &mut Context) -> Option<Navigation> {
        Some(match item {
            Item::Join(entry, id) | Item::Rejoin(entry, id) => {
                Navigation::SitDown(Some(id), MatchConfig::of(entry))
            }
            Item::Open(entry) => Navigation::SitDown(None, MatchConfig::of(entry)),
            Item::Watch(_, player) => Navigation::open(Watch::new(player, context)?),
            Item::JoinByCode => Navigation::open(JoinByCode::default()),
            Item::BigScreen => Navigation::open(BigScreen::default()),
            Item::Talk => Navigation::open(Talk::new(Channel::Lobby)),
            Item::Club => Navigation::open(ClubScreen::new(context)?),
            Item::Rename => Navigation::open(Rename::default()),
            Item::LinkKey => Navigation::open(LinkKey::default()),
            Item::Back => Navigation::Back,
            Item::PlayMe => {
                if context.may_send() {
                    context.player.member.as_ref()?.toggle_wants_match();
                }
                Navigation::Stay
            }
            Item::Chat => {
                context
                    .player
                    .change_settings(&mut context.outbox, |settings| settings.chat ^= true);
                // The rows show it, so they must be made again.
                self.view = Arc::default();
                Navigation::Stay
            }
        })
    }
}

impl Screen for LobbyScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        self.idle_for = Ticks::ZERO;
        let item = match self.menu.handle(input, &self.rows, context) {
            Some(MenuAction::Pressed(item) | MenuAction::Turned(item, _)) => Some(item),
            Some(MenuAction::Back) => Some(Item::Back),
            _ if is_shortcut(input, TALK_KEY, context) => Some(Item::Talk),
            _ if is_shortcut(input, PLAY_ME_KEY, context) => Some(Item::PlayMe),
            _ => None,
        };
        let next = item.and_then(|item| self.act(item, context));
        self.refresh(context);
        next.unwrap_or(Navigation::Stay)
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.shows_a_match() && self.idle_for < PREVIEW_FOR
            || self.shows_demo() && context.demo_is_moving()
            || context.player.has_news(&self.view)
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.refresh(context);
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.idle_for += Ticks::ONE;
        self.refresh(context);
        if self.shows_demo() {
            context.tick_demo();
        }
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let Some(member) = &context.player.member else { return };
        let MenuLayout { menu, picture: window } =
            MenuLayout::render(ui, &context.player, &self.caption(member), "Esc back");
        self.menu.render(ui, menu, &self.rows, theme::COOL);
        let has_picture = self.shows_a_match() || self.shows_demo();
        let mut room =
            Rect { height: window.height / if has_picture { LIST_SHARE } else { 2 }, ..window };
        let chat = ChatView::new(&self.view, Channel::Lobby, &context.player, room, ui.palette);
        if !has_picture {
            room.height = window.height - chat.height() - 1;
        }
        let name_list = self.name_list(ui, room.inner(Margin::new(1, 0)).as_size(), member.id);
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(name_list.len() as u16),
            Constraint::Length(chat.height()),
        ];
        let [picture, mut names, messages] = Layout::vertical(heights).areas(window);
        if !has_picture {
            names = picture.union(names);
        }
        ui.fill(names, theme::PANEL);
        ui.render(Paragraph::new(name_list), names.inner(Margin::new(1, 0)));
        ui.render(chat, messages);
        let watched = match self.menu.selected(&self.rows) {
            Item::Watch(_, player) => member.watchable_seat_of(player),
            _ => None,
        };
        if let Some(match_seat) = watched {
            let view = context.player.view(match_seat.entry.info, match_seat.seat);
            let (view, live_match) =
                (&View { viewer: Viewer::Spectator, ..view }, match_seat.live_match.lock());
            ui.render_noting(
                MatchPicture { game: live_match.game(), view, palette: ui.palette },
                picture,
            );
        } else if has_picture {
            ui.render_noting(DemoView(context, ui.palette), picture);
        }
    }
}

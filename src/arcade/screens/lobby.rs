//! Who is in the hall, the tables to join and the matches to watch.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin, Size};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::rename::Rename;
use super::watch::Watch;
use super::{Kind, Move, Screen};
use crate::arcade::booth::Booth;
use crate::arcade::hall::{Floor, GUEST_MARK, Identity, TableId, Visitor, VisitorId};
use crate::arcade::saved::Board;
use crate::arcade::widgets::{Menu, Pick, Row, Stage};
use crate::arcade::{Launch, Signal};
use crate::draw::theme;
use crate::games::{CABINETS, Cabinet, View, Viewer};
use crate::sim::text::capitalised;

/// The list of who is in gets at most one row in this many of the window.
const ROLL_SHARE: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Join(&'static Cabinet, TableId),
    Open(&'static Cabinet),
    Watch(&'static Cabinet, VisitorId),
    Rename,
    Back,
}

pub struct Lobby {
    menu: Menu,
    floor: Arc<Floor>,
    /// Made once for each floor, since a full hall has hundreds.
    rows: Vec<Row<Item>>,
}

fn short_title(cabinet: &Cabinet) -> String {
    capitalised(cabinet.about.name)
}

fn rows(floor: &Floor, me: VisitorId) -> Vec<Row<Item>> {
    let open_tables = floor.tables.iter().filter(|(_, table)| table.free_seats().count() > 0);
    let joins = open_tables.map(|(&id, table)| {
        let (about, taken) = (table.cabinet.about, table.sitters().len());
        let seats = format!("{taken} of {}", about.seats.len());
        Row::detailed(
            Item::Join(table.cabinet, id),
            format!("Join {}", short_title(table.cabinet)),
            seats,
        )
    });
    let for_company = CABINETS.iter().filter(|cabinet| cabinet.about.seats.len() > 1);
    let opens = for_company.map(|cabinet| {
        Row::button(Item::Open(cabinet), format!("New {} table", short_title(cabinet)))
    });
    let watches = floor.matches().into_iter().map(|(cabinet, players)| {
        let who = match players[..] {
            [alone] => floor.name(alone).to_owned(),
            _ => format!("{} people", players.len()),
        };
        let label = format!("Watch {}", short_title(cabinet));
        Row::detailed(Item::Watch(cabinet, players[0]), label, who)
    });
    let rest = [
        Row::detailed(Item::Rename, "Name", floor.name(me).into()),
        Row::button(Item::Back, "Back"),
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

impl Lobby {
    pub fn new(booth: &mut Booth) -> Self {
        let mut lobby = Self { menu: Menu::default(), floor: Arc::default(), rows: Vec::new() };
        lobby.refresh(booth);
        lobby
    }

    /// Catches up with the hall. The selection stays on its item as rows come and go around it.
    fn refresh(&mut self, booth: &mut Booth) {
        let Some(visitor) = &booth.visitor else { return };
        let floor = visitor.floor();
        if !Arc::ptr_eq(&floor, &self.floor) {
            let rows = rows(&floor, visitor.id);
            self.menu.follow(&self.rows, &rows);
            (self.floor, self.rows) = (floor, rows);
        }
        if let Item::Join(cabinet, _) | Item::Open(cabinet) = self.menu.selected(&self.rows)
            && cabinet != booth.demo.launch.cabinet
        {
            booth.show_demo(Launch::of(cabinet));
        }
    }

    fn shows_a_match(&self) -> bool {
        matches!(self.menu.selected(&self.rows), Item::Watch(..))
    }

    fn caption(&self, visitor: &Visitor) -> String {
        match self.menu.selected(&self.rows) {
            Item::Join(cabinet, id) => {
                let table = &self.floor.tables[&id];
                let host = table.host().unwrap_or(visitor.id);
                let board = (table.wish_of(host).zip(table.free_seats().next()))
                    .map(|(setup, seat)| Board::of(cabinet.about, setup, seat).caption());
                format!("{} is waiting: {}.", self.floor.name(host), board.unwrap_or_default())
            }
            Item::Open(cabinet) => {
                let seats = cabinet.about.seats.len();
                format!("For up to {seats} people. The computer fills empty seats.")
            }
            Item::Watch(_, player) => format!("Follow {}'s match, live.", self.floor.name(player)),
            Item::Rename | Item::Back => match visitor.identity {
                Identity::Known(_) => "Your SSH key keeps your name and settings.".into(),
                Identity::Guest(_) => {
                    format!("{GUEST_MARK} marks a guest, whose name and settings are not kept.")
                }
            },
        }
    }

    /// Everyone's name, for as many as fit.
    fn roll(&self, stage: &Stage, area: Size, me: VisitorId) -> Vec<Line<'_>> {
        const GAP: &str = "  ";
        let heading = format!("{} here:", self.floor.visitors.len());
        let mut lines = vec![Line::from(stage.text(heading, theme::COOL))];
        for (&id, presence) in &self.floor.visitors {
            let name = &presence.name;
            let ink = if id == me { theme::ACCENT } else { theme::TEXT };
            let has_room =
                |line: &Line| line.width() + GAP.len() + name.width() <= area.width.into();
            let is_last_line = lines.len() == usize::from(area.height);
            match lines.last_mut().filter(|line| has_room(line)) {
                Some(line) => line.extend([stage.text(GAP, ink), stage.text(name, ink)]),
                None if is_last_line => break,
                None => lines.push(stage.text(name, ink).into()),
            }
        }
        lines
    }
}

impl Screen for Lobby {
    fn kind(&self) -> Kind {
        Kind::Page
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match self.menu.handle(signal, &self.rows, booth) {
            Some(Pick::Pressed(Item::Join(cabinet, id))) => {
                Move::SitDown(Some(id), Launch::of(cabinet))
            }
            Some(Pick::Pressed(Item::Open(cabinet))) => Move::SitDown(None, Launch::of(cabinet)),
            Some(Pick::Pressed(Item::Watch(_, player))) => {
                Watch::new(player, booth).map_or(Move::Stay, Move::open)
            }
            Some(Pick::Pressed(Item::Rename)) => Move::open(Rename::default()),
            Some(Pick::Pressed(Item::Back) | Pick::Back) => Move::Back,
            _ => Move::Stay,
        }
    }

    fn is_moving(&self, booth: &Booth) -> bool {
        self.shows_a_match() || booth.demo_is_moving() || booth.has_news(&self.floor)
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        self.refresh(booth);
        if !self.shows_a_match() {
            booth.tick_demo();
        }
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        self.refresh(booth);
        let Some(visitor) = &booth.visitor else { return };
        let (menu, window) = stage.bare_parlour(booth, &self.caption(visitor), "Esc back");
        self.menu.draw(stage, menu, &self.rows, theme::COOL);
        let room = Size::new(window.width - 2, window.height / ROLL_SHARE);
        let roll = self.roll(stage, room, visitor.id);
        let heights = [Constraint::Fill(1), Constraint::Length(roll.len() as u16)];
        let [picture, foot] = Layout::vertical(heights).areas(window);
        stage.fill(foot, theme::PANEL);
        stage.lines(foot.inner(Margin::new(1, 0)), roll);
        let watched = match self.menu.selected(&self.rows) {
            Item::Watch(_, player) => visitor.place_of(player),
            _ => None,
        };
        if let Some(place) = watched {
            let view = View { viewer: Viewer::Spectator, ..booth.view(place.seat) };
            stage.picture(place.sitting.lock().game(), &view, picture);
        } else {
            stage.demo(booth, picture);
        }
    }
}

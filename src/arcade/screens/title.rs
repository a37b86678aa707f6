//! The list of games, with the selected one playing itself beside it.

use std::sync::Arc;

use super::credits::Credits;
use super::lobby::Lobby;
use super::options::Options;
use super::scores::Scores;
use super::settings::SettingsScreen;
use super::{Kind, Move, Screen};
use crate::arcade::booth::Booth;
use crate::arcade::hall::Floor;
use crate::arcade::widgets::{Menu, Pick, Row, Stage};
use crate::arcade::{Launch, Signal};
use crate::games::{CABINETS, Cabinet};

#[derive(Clone, Copy)]
enum Item {
    Lobby,
    Game(&'static Cabinet),
    Scores,
    Settings,
    Credits,
    Quit,
}

pub struct Title {
    menu: Menu,
    /// On a server, the hall as it was last seen.
    floor: Arc<Floor>,
}

impl Title {
    pub fn new(booth: &Booth) -> Self {
        let shown = CABINETS.iter().position(|cabinet| cabinet == booth.demo.launch.cabinet);
        let menu = Menu::on_row(shown.filter(|_| booth.visitor.is_none()).unwrap_or(0));
        Self { menu, floor: Arc::default() }
    }
}

fn rows(booth: &Booth) -> Vec<Row<Item>> {
    let lobby = booth.visitor.as_ref().map(|visitor| {
        Row::detailed(Item::Lobby, "Lobby", format!("{} here", visitor.floor().visitors.len()))
    });
    let games =
        CABINETS.iter().map(|cabinet| Row::button(Item::Game(cabinet), cabinet.about.title));
    let rest = [
        Row::button(Item::Scores, "High scores").starting_group(),
        Row::button(Item::Settings, "Settings"),
        Row::button(Item::Credits, "Credits"),
        Row::button(Item::Quit, "Quit"),
    ];
    lobby.into_iter().chain(games).chain(rest).collect()
}

impl Screen for Title {
    fn kind(&self) -> Kind {
        Kind::Parlour
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        let rows = rows(booth);
        let pick = self.menu.handle(signal, &rows, booth);
        if let Item::Game(cabinet) = self.menu.selected(&rows)
            && cabinet != booth.demo.launch.cabinet
        {
            booth.show_demo(Launch::of(cabinet));
        }
        match pick {
            Some(Pick::Pressed(Item::Lobby)) => Move::open(Lobby::new(booth)),
            Some(Pick::Pressed(Item::Game(_))) => Move::open(Options::new(booth)),
            Some(Pick::Pressed(Item::Scores)) => Move::open(Scores::new(booth)),
            Some(Pick::Pressed(Item::Settings)) => Move::open(SettingsScreen::default()),
            Some(Pick::Pressed(Item::Credits)) => Move::open(Credits::default()),
            Some(Pick::Pressed(Item::Quit)) => Move::Quit,
            // One Esc too many must not end the visit, so it only points to the way out.
            Some(Pick::Back) => {
                self.menu = Menu::on_row(rows.len() - 1);
                Move::Stay
            }
            _ => Move::Stay,
        }
    }

    fn is_moving(&self, booth: &Booth) -> bool {
        booth.demo_is_moving() || booth.has_news(&self.floor)
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        booth.visitor.iter().for_each(|visitor| self.floor = visitor.floor());
        booth.tick_demo();
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let (about, rows) = (booth.demo.launch.cabinet.about, rows(booth));
        let caption = match self.menu.selected(&rows) {
            Item::Lobby => "Play against other people, or watch them.",
            _ => about.tagline,
        };
        let area = stage.parlour(booth, caption, "Ctrl-C quit");
        self.menu.draw(stage, area, &rows, about.accent);
    }
}

//! The pause menu.

use ratatui::layout::{Margin, Size};

use super::settings::SettingsScreen;
use super::{Help, Move, Screen};
use crate::arcade::Signal;
use crate::arcade::bindings::Command;
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{Menu, Pick, Row, Stage};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Help,
    Settings,
    Leave,
}

#[derive(Default)]
pub struct Pause {
    menu: Menu,
}

fn rows(booth: &Booth) -> Vec<Row<Item>> {
    let mut rows = vec![
        Row::button(Item::Resume, "Resume"),
        Row::button(Item::Restart, "Restart"),
        Row::button(Item::Help, "Help"),
        Row::button(Item::Settings, "Settings"),
        Row::button(Item::Leave, "Leave"),
    ];
    rows.retain(|row| !(matches!(row.action, Item::Restart) && booth.has_company()));
    rows
}

impl Screen for Pause {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        if signal.pressed().and_then(|key| booth.command(key)) == Some(Command::Pause) {
            return Move::Back;
        }
        match self.menu.handle(signal, &rows(booth), booth) {
            Some(Pick::Pressed(Item::Resume) | Pick::Back) => Move::Back,
            Some(Pick::Pressed(Item::Restart)) => Move::again(booth),
            Some(Pick::Pressed(Item::Help)) => Move::open(Help::default()),
            Some(Pick::Pressed(Item::Settings)) => Move::open(SettingsScreen::default()),
            Some(Pick::Pressed(Item::Leave)) => Move::Leave,
            _ => Move::Stay,
        }
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let (rows, accent) = (rows(booth), booth.demo.launch.cabinet.about.accent);
        let title = if booth.has_company() { "Still in play" } else { "Paused" };
        let inside = stage.dialog(title, accent, Size::new(18, Menu::height(&rows) + 2));
        self.menu.draw(stage, inside.inner(Margin::new(0, 1)), &rows, accent);
    }
}

//! The pause menu.

use ratatui::layout::{Margin, Size};

use super::settings::SettingsScreen;
use super::{Help, Navigation, Screen};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, Ui};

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

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let mut rows = vec![
        MenuRow::button(Item::Resume, "Resume"),
        MenuRow::button(Item::Restart, "Restart"),
        MenuRow::button(Item::Help, "Help"),
        MenuRow::button(Item::Settings, "Settings"),
        MenuRow::button(Item::Leave, "Leave"),
    ];
    rows.retain(|row| !(matches!(row.action, Item::Restart) && context.is_shared_match()));
    rows
}

impl Screen for Pause {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if input.pressed().and_then(|key| context.player.command(key)) == Some(Command::Pause) {
            return Navigation::Back;
        }
        match self.menu.handle(input, &rows(context), context) {
            Some(MenuAction::Pressed(Item::Resume) | MenuAction::Back) => Navigation::Back,
            Some(MenuAction::Pressed(Item::Restart)) => Navigation::again(context),
            Some(MenuAction::Pressed(Item::Help)) => {
                Navigation::open(Help::new(context.selection.config().clone()))
            }
            Some(MenuAction::Pressed(Item::Settings)) => {
                Navigation::open(SettingsScreen::default())
            }
            Some(MenuAction::Pressed(Item::Leave)) => Navigation::Leave,
            _ => Navigation::Stay,
        }
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (rows, accent) = (rows(context), context.selection.info().accent);
        let title = if context.is_shared_match() { "Still in play" } else { "Paused" };
        let inside = ui.dialog(title, accent, Size::new(18, Menu::height(&rows) + 2));
        self.menu.render(ui, inside.inner(Margin::new(0, 1)), &rows, accent);
    }
}

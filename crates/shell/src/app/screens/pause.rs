//! The pause menu.

use ratatui::layout::{Margin, Size};

use super::settings::SettingsScreen;
use super::{Help, Navigation, Screen};
use crate::app::MatchConfig;
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, Ui};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Ghost,
    Help,
    Settings,
    Leave,
}

#[derive(Default)]
pub struct Pause {
    menu: Menu,
}

fn paused(context: &Context) -> &MatchConfig {
    context.run.as_ref().map_or(context.selection.config(), |run| &run.match_config)
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let mut rows = vec![
        MenuRow::button(Item::Resume, "Resume"),
        MenuRow::button(Item::Restart, "Restart"),
        MenuRow::button(Item::Help, "Help"),
        MenuRow::button(Item::Settings, "Settings"),
        MenuRow::button(Item::Leave, "Leave"),
    ];
    let may_restart = !context.is_shared_match() && !context.is_cup_round();
    rows.retain(|row| may_restart || !matches!(row.action, Item::Restart));
    let setup = context.run.as_ref().map(|run| &run.match_config.setup);
    rows.splice(2..2, setup.and_then(|setup| context.ghost_row(Item::Ghost, setup)));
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
                Navigation::open(Help::new(paused(context).clone()))
            }
            Some(MenuAction::Pressed(Item::Settings)) => {
                Navigation::open(SettingsScreen::default())
            }
            Some(MenuAction::Pressed(Item::Leave)) => Navigation::Leave,
            Some(MenuAction::Turned(_, step)) => {
                context.turn_ghost(step);
                Navigation::Stay
            }
            _ => Navigation::Stay,
        }
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (rows, accent) = (rows(context), paused(context).entry.info.accent);
        let title = if context.is_shared_match() { "Still in play" } else { "Paused" };
        let width = if rows.iter().any(|row| matches!(row.action, Item::Ghost)) { 20 } else { 18 };
        let inside = ui.dialog(title, accent, Size::new(width, Menu::height(&rows) + 2));
        self.menu.render(ui, inside.inner(Margin::new(0, 1)), &rows, accent);
    }
}

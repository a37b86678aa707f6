//! The list of games, with the selected one playing itself beside it.

use std::sync::Arc;

use tuicade_engine::GameEntry;

use super::credits::Credits;
use super::lobby::LobbyScreen;
use super::options::Options;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::{Navigation, Screen, ScreenKind};
use crate::app::context::{Context, Player};
use crate::app::lobby::LobbyView;
use crate::app::widgets::{Menu, MenuAction, MenuLayout, MenuRow, ScreenInput, Ui};

#[derive(Clone, Copy)]
enum Item {
    Lobby,
    Game(&'static GameEntry),
    Scores,
    Settings,
    Credits,
    Quit,
}

pub struct Title {
    menu: Menu,
    /// On a server, the lobby as it was last seen.
    view: Arc<LobbyView>,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let shown =
            context.games.iter().position(|entry| entry == context.selection.config().entry);
        let menu = Menu::on_row(shown.filter(|_| context.player.member.is_none()).unwrap_or(0));
        Self { menu, view: Arc::default() }
    }
}

/// Says who the server takes the player for, since an SSH agent may have offered another key.
fn greeting(player: &Player) -> String {
    match (player.id(), player.chosen_name()) {
        (Some(_), None) => {
            format!("This key is {}. Not you? See Link a key, in here.", player.name())
        }
        _ => format!("You are {}. Play others here, or watch them.", player.name()),
    }
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let lobby = context.player.member.as_ref().map(|member| {
        MenuRow::detailed(Item::Lobby, "Lobby", format!("{} here", member.view().members.len()))
    });
    let games =
        context.games.iter().map(|entry| MenuRow::button(Item::Game(entry), entry.info.title));
    let rest = [
        MenuRow::button(Item::Scores, "High scores").starting_group(),
        MenuRow::button(Item::Settings, "Settings"),
        MenuRow::button(Item::Credits, "Credits"),
        MenuRow::button(Item::Quit, "Quit"),
    ];
    lobby.into_iter().chain(games).chain(rest).collect()
}

impl Screen for Title {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let rows = rows(context);
        let pick = self.menu.handle(input, &rows, context);
        if let Item::Game(entry) = self.menu.selected(&rows) {
            context.selection.select_game(entry);
        }
        match pick {
            Some(MenuAction::Pressed(Item::Lobby)) => Navigation::open(LobbyScreen::new(context)),
            Some(MenuAction::Pressed(Item::Game(_))) => Navigation::open(Options::new(context)),
            Some(MenuAction::Pressed(Item::Scores)) => Navigation::open(ScoresScreen::new(context)),
            Some(MenuAction::Pressed(Item::Settings)) => {
                Navigation::open(SettingsScreen::default())
            }
            Some(MenuAction::Pressed(Item::Credits)) => Navigation::open(Credits::default()),
            Some(MenuAction::Pressed(Item::Quit)) => Navigation::Quit,
            // One Esc too many must not end the program, so it only points to the way out.
            Some(MenuAction::Back) => {
                self.menu = Menu::on_row(rows.len() - 1);
                Navigation::Stay
            }
            _ => Navigation::Stay,
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.demo_is_moving() || context.player.has_news(&self.view)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        context.player.member.iter().for_each(|member| self.view = member.view());
        context.tick_demo();
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (info, rows) = (context.selection.info(), rows(context));
        let caption = match self.menu.selected(&rows) {
            Item::Lobby => greeting(&context.player),
            _ => info.tagline.into(),
        };
        let area = MenuLayout::render_with_demo(ui, context, &caption, "Ctrl-C quit");
        self.menu.render(ui, area, &rows, info.accent);
    }
}

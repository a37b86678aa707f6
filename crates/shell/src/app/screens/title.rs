//! The list of games, with the selected one playing itself beside it.

use std::sync::Arc;

use tuicade_engine::{GameEntry, Medal};

use super::credits::Credits;
use super::daily::{DailyScreen, streak_sentence};
use super::lobby::LobbyScreen;
use super::medals::{MedalsScreen, tally};
use super::options::Options;
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::{Navigation, Screen, ScreenKind};
use crate::app::context::{Context, Player, Suggestion};
use crate::app::lobby::LobbyView;
use crate::app::widgets::{Menu, MenuAction, MenuPage, MenuRow, ScreenInput, Ui};

#[derive(Clone, Copy)]
enum Item {
    Lobby,
    Game(&'static GameEntry),
    Next(Suggestion),
    Daily,
    Medals,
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

    /// Has the demo play the game that the selected row is about.
    fn select_game(&self, context: &mut Context) {
        let entry = match self.menu.selected(&rows(context)) {
            Item::Game(entry) => entry,
            Item::Next(suggestion) => suggestion.entry(),
            _ => context.selection.config().entry,
        };
        context.selection.select_game(entry);
    }
}

/// Says who the server takes the player for, since an SSH agent may have offered another key.
fn greeting(player: &Player) -> String {
    match (player.id(), player.chosen_name()) {
        (Some(_), None) => {
            format!("You are {}. Choose a name or link a key in here.", player.name())
        }
        _ => format!("You are {}. Play others here, or watch them.", player.name()),
    }
}

fn all_medals(context: &Context) -> Vec<Option<Medal>> {
    context.games.iter().flat_map(|entry| context.player.progress().medals(entry.info)).collect()
}

/// How many of today's challenges have been played out, and the streak.
fn daily_standing(context: &Context) -> String {
    let (dailies, today) = (&context.player.progress().dailies, context.host.today);
    let played = format!("{}/{}", dailies.played_on(today), context.games.iter().len());
    match dailies.streak(today) {
        0 => format!("{played} today"),
        streak => format!("{played}, streak {streak}"),
    }
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let lobby = context.player.member.as_ref().map(|member| {
        MenuRow::detailed(Item::Lobby, "Lobby", format!("{} here", member.view().members.len()))
    });
    let (progress, suggestion) = (context.player.progress(), context.suggestion());
    let games = context.games.iter().map(|entry| {
        MenuRow::with_medals(Item::Game(entry), entry.info.title, progress.medals(entry.info))
    });
    let medals = all_medals(context);
    let won = format!("{}/{}", medals.iter().flatten().count(), medals.len());
    let rest = [
        MenuRow::detailed(Item::Next(suggestion), "Try next", suggestion.label()).starting_group(),
        MenuRow::detailed(Item::Daily, "Daily", daily_standing(context)),
        MenuRow::detailed(Item::Medals, "Medals", won),
        MenuRow::button(Item::Scores, "High scores"),
        MenuRow::button(Item::Settings, "Settings"),
        MenuRow::button(Item::Credits, "Credits"),
        MenuRow::button(Item::Quit, "Quit"),
    ];
    let rest =
        rest.into_iter().filter(|row| !(matches!(row.action, Item::Medals) && medals.is_empty()));
    lobby.into_iter().chain(games).chain(rest).collect()
}

impl Screen for Title {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let rows = rows(context);
        let pick = self.menu.handle(input, &rows, context);
        self.select_game(context);
        match pick {
            Some(MenuAction::Pressed(Item::Lobby)) => Navigation::open(LobbyScreen::new(context)),
            Some(MenuAction::Pressed(Item::Game(_))) => Navigation::open(Options::new(context)),
            Some(MenuAction::Pressed(Item::Next(suggestion))) => {
                Navigation::Select(suggestion.match_config(context))
            }
            Some(MenuAction::Pressed(Item::Daily)) => Navigation::open(DailyScreen::new(context)),
            Some(MenuAction::Pressed(Item::Medals)) => Navigation::open(MedalsScreen::default()),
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

    fn uncovered(&mut self, context: &mut Context) {
        self.select_game(context);
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.demo_is_moving() || context.player.has_news(&self.view)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(member) = &context.player.member {
            self.view = member.view();
        }
        context.tick_demo();
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let rows = rows(context);
        let caption = match self.menu.selected(&rows) {
            Item::Lobby => greeting(&context.player),
            Item::Next(suggestion) => {
                format!("{}: {}", suggestion.entry().info.title, suggestion.caption())
            }
            Item::Daily => streak_sentence(context),
            Item::Medals => tally(&all_medals(context)),
            Item::Game(entry) => entry.info.tagline.into(),
            Item::Scores => "The best runs, in a table for each way to play.".into(),
            Item::Settings => "Colours, zoom, speed, sound and keys.".into(),
            Item::Credits => "Who made this, and with what.".into(),
            Item::Quit => "Leave the arcade.".into(),
        };
        let page = MenuPage { caption: &caption, back: "Ctrl-C quit", card: Vec::new() };
        page.render(&self.menu, &rows, context, ui);
    }
}

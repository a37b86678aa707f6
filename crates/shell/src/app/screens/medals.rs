//! Every goal and cup of one game, with what has been won. Any can be played from here.

use tuicade_engine::{Cup, Difficulty, GameEntry, Goal, Medal};

use super::cup::cup_card;
use super::{Navigation, Screen, ScreenKind};
use crate::app::MatchConfig;
use crate::app::context::{Context, Suggestion};
use crate::app::medal_text::{next_medal, target_sentence};
use crate::app::widgets::{
    Menu, MenuAction, MenuPage, MenuRow, ScreenInput, Ui, group, target_lines, turned,
};

#[derive(Clone, Copy)]
enum Item {
    Game,
    Goal(&'static Goal),
    Cup(&'static Cup),
    Back,
}

/// It shows the selected game.
#[derive(Default)]
pub struct MedalsScreen {
    menu: Menu,
}

/// `3 of 8 medals`, with how many are gold.
pub fn tally(medals: &[Option<Medal>]) -> String {
    let won = medals.iter().flatten().count();
    let gold = medals.iter().filter(|&&it| it == Some(Medal::Gold)).count();
    let gold = if gold > 0 { format!(", {gold} of them gold") } else { String::new() };
    format!("{won} of {} medals{gold}", medals.len())
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let info = context.selection.info();
    let goals = info.goals.iter().map(|goal| {
        let medal = context.player.progress().medal(info, goal);
        MenuRow::with_medals(Item::Goal(goal), goal.title, vec![medal])
    });
    let cups = info.cups.iter().map(|cup| {
        let trophy = context.player.progress().cups.trophy(info.name, cup.name);
        MenuRow::with_medals(Item::Cup(cup), cup.title, vec![trophy])
    });
    let game = MenuRow::selector(Item::Game, "Game", info.title);
    let back = MenuRow::button(Item::Back, "Back").starting_group();
    [game].into_iter().chain(group(goals)).chain(cups).chain([back]).collect()
}

/// The medal to play for: the next one, or gold again.
fn aim(goal: &Goal, context: &Context) -> Medal {
    let held = context.player.progress().medal(context.selection.info(), goal);
    next_medal(held).unwrap_or(Medal::Gold)
}

fn match_for(goal: &Goal, context: &Context) -> MatchConfig {
    context.selection.fresh(context.selection.config().entry).for_medal(goal, aim(goal, context))
}

fn turn_game(step: isize, context: &mut Context) {
    let games: Vec<&'static GameEntry> = context.games.iter().collect();
    let shown = context.selection.config().entry;
    context.selection.select_game(turned(&games, step, |&entry| entry == shown));
}

impl Screen for MedalsScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match self.menu.handle(input, &rows(context), context) {
            Some(MenuAction::Turned(_, step)) => turn_game(step, context),
            Some(MenuAction::Selected(Item::Goal(goal))) => {
                context.selection.preview(&match_for(goal, context));
            }
            Some(MenuAction::Pressed(Item::Goal(goal))) => {
                return Navigation::Select(match_for(goal, context));
            }
            Some(MenuAction::Pressed(Item::Cup(cup))) => {
                let cup = Suggestion::Cup(context.selection.config().entry, cup);
                return Navigation::Select(cup.match_config(context));
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => {
                context.selection.end_preview();
                return Navigation::Back;
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let (info, progress, rows) =
            (context.selection.info(), context.player.progress(), rows(context));
        let (caption, card) = match self.menu.selected(&rows) {
            Item::Goal(goal) => (
                target_sentence(info, goal, aim(goal, context), Difficulty::Easy),
                target_lines(info, goal, progress.medal(info, goal), ui.palette),
            ),
            Item::Cup(cup) => (
                "Finish in the first three for a trophy.".into(),
                cup_card(info, cup, &progress.cups, ui),
            ),
            Item::Game | Item::Back => {
                (format!("{}: {}", info.title, tally(&progress.medals(info))), Vec::new())
            }
        };
        MenuPage { caption: &caption, back: "Esc back", card }
            .render(&self.menu, &rows, context, ui);
    }
}

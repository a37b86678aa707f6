//! The end of a match: how it went, where it ranks, and another go. It is a panel along the
//! bottom, so that the game's last scene stays in view.

mod summary;

use ratatui::layout::{Constraint, Layout, Rect};
use tuicade_engine::draw::theme;
use tuicade_engine::{Difficulty, Outcome, Phase, Ticks};

use self::summary::Summary;
use super::{Navigation, Replay, Screen};
use crate::app::context::Context;
use crate::app::lobby::Member;
use crate::app::recording::Recording;
use crate::app::run::Run;
use crate::app::widgets::{DIALOG_MARGIN, Menu, MenuAction, MenuRow, NameField, ScreenInput, Ui};
use crate::app::{InputEvent, MatchConfig, UiSound};

/// Keys that were meant for the game do nothing for this long, and for as long as they repeat.
const KEYS_IGNORED_FOR: Ticks = Ticks::millis(900);
const KEYS_IGNORED_AFTER_A_KEY: Ticks = Ticks::millis(100);
const BUTTON_ROWS: u16 = 1;

#[derive(Clone, Copy)]
enum Item {
    Again,
    Watch,
    Easier,
    Name,
    Leave,
}

enum State {
    IgnoringKeys { left: Ticks },
    Naming(NameField),
    Choosing,
}

pub struct ResultsScreen {
    menu: Menu,
    state: State,
}

fn has_won(run: &Run) -> bool {
    run.status().phase == Phase::Over(Outcome::Won)
}

fn is_ranked(context: &Context) -> bool {
    context.run.as_ref().is_some_and(|run| run.high_score("").is_some())
}

/// The same match one difficulty down, for someone who has just lost to the computer.
fn easier(context: &Context) -> Option<MatchConfig> {
    let run = context.run.as_ref().filter(|run| !has_won(run) && !context.is_shared_match())?;
    let mut match_config = run.match_config.clone();
    let below = [None, Some(Difficulty::Easy), Some(Difficulty::Normal)];
    match_config.setup.difficulty = match_config.setup.difficulty.pick(below)?;
    (match_config.setup.people().count() == 1 && !match_config.autopilot).then_some(match_config)
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let name = is_ranked(context).then(|| MenuRow::button(Item::Name, "Name"));
    let easier = easier(context).map(|_| MenuRow::button(Item::Easier, "Easier"));
    let (again, leave) =
        (MenuRow::button(Item::Again, "Play again"), MenuRow::button(Item::Leave, "Leave"));
    [Some(again), Some(MenuRow::button(Item::Watch, "Watch again")), easier, name, Some(leave)]
        .into_iter()
        .flatten()
        .collect()
}

impl ResultsScreen {
    pub fn new(context: &mut Context) -> Self {
        context.save_results();
        context.report_match();
        context.player.member.iter().for_each(Member::browse);
        context.outbox.play_sound(if context.run.as_ref().is_some_and(has_won) {
            UiSound::Won
        } else {
            UiSound::Lost
        });
        Self { menu: Menu::default(), state: State::IgnoringKeys { left: KEYS_IGNORED_FOR } }
    }
}

fn watch(context: &Context) -> Navigation {
    let replay = context.run.as_ref().and_then(|run| Replay::new(Recording::of(run), false).ok());
    replay.map_or(Navigation::Stay, Navigation::open)
}

fn play_easier(context: &mut Context) -> Navigation {
    let Some(match_config) = easier(context) else { return Navigation::Stay };
    // The game's options then show it too.
    context.selection.select(match_config.clone());
    Navigation::Start(match_config)
}

impl Screen for ResultsScreen {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match (&mut self.state, input.event) {
            (State::IgnoringKeys { left }, InputEvent::Key(..)) => {
                *left = KEYS_IGNORED_AFTER_A_KEY.max(*left);
            }
            (State::IgnoringKeys { .. }, _) => {}
            (State::Naming(field), _) => {
                if field.handle(input, context) {
                    context.save_results();
                    self.state = State::Choosing;
                }
            }
            (State::Choosing, _) => match self.menu.handle(input, &rows(context), context) {
                Some(MenuAction::Pressed(Item::Again)) => return Navigation::again(context),
                Some(MenuAction::Pressed(Item::Watch)) => return watch(context),
                Some(MenuAction::Pressed(Item::Easier)) => return play_easier(context),
                Some(MenuAction::Pressed(Item::Name)) => {
                    self.state = State::Naming(NameField::default());
                }
                Some(MenuAction::Pressed(Item::Leave) | MenuAction::Back) => {
                    return Navigation::Leave;
                }
                _ => {}
            },
        }
        Navigation::Stay
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.state, State::Naming(_))
    }

    fn is_moving(&self, _context: &Context) -> bool {
        matches!(self.state, State::IgnoringKeys { .. })
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.state = match self.state {
            State::IgnoringKeys { left } if left > Ticks::ONE => {
                State::IgnoringKeys { left: left - Ticks::ONE }
            }
            _ if is_ranked(context) && context.player.progress().name.is_none() => {
                State::Naming(NameField::default())
            }
            _ => State::Choosing,
        };
        Navigation::Stay
    }

    fn docked_height(&self, context: &Context) -> u16 {
        let summary = |run| Summary::new(context, run, context.palette()).height();
        context.run.as_ref().map_or(0, summary) + BUTTON_ROWS + 2 * DIALOG_MARGIN.vertical
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let Some(run) = &context.run else { return };
        let (title, accent) = match (run.match_config.setup.people().count(), has_won(run)) {
            (2.., _) => ("Match over", theme::ACCENT),
            (_, true) => ("You win!", theme::GOOD),
            (_, false) => ("Game over", theme::DANGER),
        };
        let height = self.docked_height(context).min(ui.area.height);
        let inside =
            ui.titled_box(title, accent, Rect { y: ui.area.bottom() - height, height, ..ui.area });
        let [summary, foot] = inside
            .layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(BUTTON_ROWS)]));
        ui.render(Summary::new(context, run, ui.palette), summary);
        match &self.state {
            State::IgnoringKeys { .. } => {}
            State::Naming(field) => field.render(ui, foot),
            State::Choosing => self.menu.render_across(ui, foot, &rows(context), theme::ACCENT),
        }
    }
}

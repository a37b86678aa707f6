//! The end of a match: how it went, where it ranks, and another go. It is a panel along the
//! bottom, so that the game's last scene stays in view.

mod progress;
mod summary;

use ratatui::layout::{Constraint, Layout, Rect};
use tuicade_engine::draw::{Role, theme};
use tuicade_engine::{Difficulty, Mode, Ticks};

use self::summary::Summary;
use super::play::asks_for_restart;
use super::{Navigation, Replay, Screen};
use crate::app::context::{Context, Suggestion};
use crate::app::lobby::Member;
use crate::app::recording::Recording;
use crate::app::run::Run;
use crate::app::widgets::{DIALOG_MARGIN, Menu, MenuAction, MenuRow, NameField, ScreenInput, Ui};
use crate::app::{InputEvent, MatchConfig, UiSound};

/// Keys that were meant for the game do nothing for this long, and for as long as they repeat.
const KEYS_IGNORED_FOR: Ticks = Ticks::millis(900);
const KEYS_IGNORED_AFTER_A_KEY: Ticks = Ticks::millis(100);
const BUTTON_ROWS: u16 = 1;
const WIDTH_FOR_ALL_BUTTONS: u16 = 68;

#[derive(Clone, Copy)]
enum Item {
    Again,
    Watch,
    Easier,
    Next(Suggestion),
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

fn is_ranked(context: &Context) -> bool {
    context.run.as_ref().is_some_and(|run| run.high_score("").is_some())
}

/// The same match one difficulty down, for someone who has just lost to the computer.
fn easier(context: &Context) -> Option<MatchConfig> {
    let run = context
        .run
        .as_ref()
        .filter(|run| !run.is_won() && run.table.is_none() && !run.match_config.has_fixed_options())
        .filter(|_| !context.is_cup_round())?;
    let mut match_config = run.match_config.clone();
    let below = [None, Some(Difficulty::Easy), Some(Difficulty::Normal)];
    match_config.setup.difficulty = match_config.setup.difficulty.pick(below)?;
    (match_config.setup.people().count() == 1 && !match_config.autopilot).then_some(match_config)
}

fn is_lesson(context: &Context) -> bool {
    context.run.as_ref().is_some_and(|run| run.match_config.setup.mode == Mode::Lesson)
}

/// What to try next. The smallest window has room for that or for Easier, which then comes first.
fn next(context: &Context) -> Option<Suggestion> {
    let has_room = context.host.size.width >= WIDTH_FOR_ALL_BUTTONS || easier(context).is_none();
    context.next_after_run().filter(|_| has_room)
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let next = next(context).map(|next| MenuRow::button(Item::Next(next), "Next"));
    // Nobody wants a lesson twice in a row.
    let (first, later) = if is_lesson(context) { (next, None) } else { (None, next) };
    let rows = [
        first,
        Some(MenuRow::button(
            Item::Again,
            if context.is_cup_round() { "Standings" } else { "Play again" },
        )),
        Some(MenuRow::button(Item::Watch, "Watch again")),
        easier(context).map(|_| MenuRow::button(Item::Easier, "Easier")),
        later,
        is_ranked(context).then(|| MenuRow::button(Item::Name, "Name")),
        Some(MenuRow::button(Item::Leave, "Leave")),
    ];
    rows.into_iter().flatten().collect()
}

impl ResultsScreen {
    pub fn new(context: &mut Context) -> Self {
        context.save_results();
        context.report_match();
        context.player.member.iter().for_each(Member::browse);
        context.outbox.play_sound(if context.run.as_ref().is_some_and(Run::is_won) {
            UiSound::Won
        } else {
            UiSound::Lost
        });
        Self { menu: Menu::default(), state: State::IgnoringKeys { left: KEYS_IGNORED_FOR } }
    }
}

fn title(run: &Run, context: &Context) -> (&'static str, Role) {
    let setup = &run.match_config.setup;
    let has_new_medal = run.finished_goals.iter().any(|finish| finish.new_medal.is_some());
    match (setup.mode, run.is_won()) {
        (Mode::Lesson, true) => ("Lesson done", theme::GOOD),
        (Mode::Lesson, false) => ("Lesson over", theme::ACCENT),
        (_, false) if context.is_cup_round() => ("Round over", theme::ACCENT),
        _ if setup.people().count() > 1 => ("Match over", theme::ACCENT),
        // A trial and a rush have nobody to beat, so getting to the end of one is no win.
        (Mode::Classic | Mode::Cup, true) => ("You win!", theme::GOOD),
        _ if has_new_medal => ("A new medal!", theme::ACCENT),
        (Mode::Trial, _) => ("Trial over", theme::ACCENT),
        (Mode::Rush, _) => ("Rush over", theme::ACCENT),
        (Mode::Classic | Mode::Cup, false) => ("Game over", theme::DANGER),
    }
}

fn play_easier(context: &mut Context) -> Navigation {
    let Some(match_config) = easier(context) else { return Navigation::Stay };
    context.selection.difficulty = match_config.setup.difficulty;
    Navigation::Select(match_config)
}

fn watch(context: &Context) -> Navigation {
    let replay = context.run.as_ref().and_then(|run| Replay::new(Recording::of(run), false).ok());
    replay.map_or(Navigation::Stay, Navigation::open)
}

impl Screen for ResultsScreen {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if !self.takes_every_key() && asks_for_restart(input, context) {
            return Navigation::again(context);
        }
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
                Some(MenuAction::Pressed(Item::Next(next))) => {
                    return Navigation::Select(next.match_config(context));
                }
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
        let (title, accent) = title(run, context);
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

//! The end of a match: how it went, where it ranks, and another go.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::{Outcome, Phase, Report, Ticks};
use unicode_width::UnicodeWidthStr;

use super::{Navigation, Replay, Screen};
use crate::app::context::Context;
use crate::app::lobby::Member;
use crate::app::recording::Recording;
use crate::app::run::Run;
use crate::app::widgets::{Menu, MenuAction, MenuRow, NameField, Ui, score_lines};
use crate::app::{InputEvent, UiSound};

/// Keys that were meant for the game do nothing for this long, and for as long as they repeat.
const DEAF_FOR: Ticks = Ticks::millis(900);
const DEAF_AFTER_A_KEY: Ticks = Ticks::millis(100);
const WIDTH: u16 = 56;
const SCORE_LINES: usize = 5;

#[derive(Clone, Copy)]
enum Item {
    Again,
    Watch,
    Name,
    Leave,
}

enum State {
    Deaf { left: Ticks },
    Naming(NameField),
    Choosing,
}

pub struct Results {
    menu: Menu,
    state: State,
}

fn has_won(run: &Run) -> bool {
    run.status().phase == Phase::Over(Outcome::Won)
}

fn is_ranked(context: &Context) -> bool {
    context.run.as_ref().is_some_and(|run| run.high_score("").is_some())
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let name = is_ranked(context).then(|| MenuRow::button(Item::Name, "Name"));
    let (again, leave) =
        (MenuRow::button(Item::Again, "Play again"), MenuRow::button(Item::Leave, "Leave"));
    [Some(again), Some(MenuRow::button(Item::Watch, "Watch again")), name, Some(leave)]
        .into_iter()
        .flatten()
        .collect()
}

impl Results {
    pub fn new(context: &mut Context) -> Self {
        context.save_results();
        context.member.iter().for_each(Member::browse);
        context.play_sound(if context.run.as_ref().is_some_and(has_won) {
            UiSound::Won
        } else {
            UiSound::Lost
        });
        Self { menu: Menu::default(), state: State::Deaf { left: DEAF_FOR } }
    }
}

fn watch(context: &Context) -> Navigation {
    let replay = context.run.as_ref().and_then(|run| Replay::new(Recording::of(run), false).ok());
    replay.map_or(Navigation::Stay, Navigation::open)
}

impl Screen for Results {
    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        match (&mut self.state, event) {
            (State::Deaf { left }, InputEvent::Key(..)) => *left = DEAF_AFTER_A_KEY.max(*left),
            (State::Deaf { .. }, _) => {}
            (State::Naming(field), _) => {
                if field.handle(event, context) {
                    context.save_results();
                    self.state = State::Choosing;
                }
            }
            (State::Choosing, _) => match self.menu.handle(event, &rows(context), context) {
                Some(MenuAction::Pressed(Item::Again)) => return Navigation::again(context),
                Some(MenuAction::Pressed(Item::Watch)) => return watch(context),
                Some(MenuAction::Pressed(Item::Name)) => {
                    self.state = State::Naming(NameField::default())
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

    fn is_moving(&self, _booth: &Context) -> bool {
        matches!(self.state, State::Deaf { .. })
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.state = match self.state {
            State::Deaf { left } if left > Ticks::ONE => State::Deaf { left: left - Ticks::ONE },
            _ if is_ranked(context) && context.profile.progress.name.is_none() => {
                State::Naming(NameField::default())
            }
            _ => State::Choosing,
        };
        Navigation::Stay
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        let Some(run) = &context.run else { return };
        let report = run.live_match.lock().game().report(run.seat);
        let mut lines = vec![Line::default()];
        lines.extend(ui.wrapped(&report.verdict, WIDTH, theme::TEXT));
        for section in [report_lines(ui, &report), ranking_lines(ui, context, run)] {
            lines.extend((!section.is_empty()).then(Line::default).into_iter().chain(section));
        }
        lines.extend([Line::default(), Line::default()]);

        let (title, accent) = match (run.launch.setup.people().count(), has_won(run)) {
            (2.., _) => ("Match over", theme::ACCENT),
            (_, true) => ("You win!", theme::GOOD),
            (_, false) => ("Game over", theme::DANGER),
        };
        let inside = ui.dialog(title, accent, Size::new(WIDTH, lines.len() as u16));
        ui.lines(inside, lines.into_iter().map(Line::centered));
        let foot = Rect { y: inside.bottom() - 1, height: 1, ..inside };
        match &self.state {
            State::Deaf { .. } => {}
            State::Naming(field) => field.draw(ui, foot),
            State::Choosing => self.menu.draw_across(ui, foot, &rows(context), theme::ACCENT),
        }
    }
}

/// The game's own table, with its columns lined up.
fn report_lines(ui: &Ui, report: &Report) -> Vec<Line<'static>> {
    let widest = |column: usize| {
        report.table.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let line = |(index, row): (usize, &Vec<String>)| {
        let cells = widths.iter().enumerate().map(|(column, width)| {
            let cell = row.get(column).map_or("", String::as_str);
            let spare = width - cell.width();
            let before = match column {
                _ if report.table.len() == 2 => spare / 2,
                0 => 0,
                _ => spare,
            };
            let gap = if column == 0 { 0 } else { 2 };
            format!("{}{cell}{}", " ".repeat(gap + before), " ".repeat(spare - before))
        });
        let (marker, ink) = match index {
            _ if report.own_row == Some(index) => ("►", theme::ACCENT),
            0 => (" ", theme::QUIET),
            _ => (" ", theme::TEXT),
        };
        ui.text(format!("{marker} {}  ", cells.collect::<String>()), ink).into()
    };
    report.table.iter().enumerate().map(line).collect()
}

fn ranking_lines(ui: &Ui, context: &Context, run: &Run) -> Vec<Line<'static>> {
    if let Some(reason) = run.unranked {
        return vec![ui.text(format!("Not ranked: {reason}."), theme::QUIET).into()];
    }
    let (board, own, scores) = (run.board(), run.high_score(""), context.scores.lock());
    let entries = scores.entries(&board);
    let own = own.and_then(|own| entries.iter().position(|high_score| high_score.run == own.run));
    let mut lines = score_lines(ui, &board, entries, own, 0..SCORE_LINES);
    if !lines.is_empty() {
        let heading = if own == Some(0) { "A new best" } else { "High scores" };
        lines.insert(0, ui.text(format!("{heading}: {}", board.caption()), theme::COOL).into());
    }
    lines
}

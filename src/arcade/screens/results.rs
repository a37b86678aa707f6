//! The end of a match: how it went, where it ranks, and another go.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Move, Replay, Screen};
use crate::arcade::booth::Booth;
use crate::arcade::hall::Visitor;
use crate::arcade::recording::Recording;
use crate::arcade::run::Run;
use crate::arcade::widgets::{Menu, NameField, Pick, Row, Stage, score_lines};
use crate::arcade::{Cue, Signal};
use crate::draw::theme;
use crate::games::{Outcome, Phase, Report};
use crate::sim::Ticks;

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

fn is_ranked(booth: &Booth) -> bool {
    booth.run.as_ref().is_some_and(|run| run.entry("").is_some())
}

fn rows(booth: &Booth) -> Vec<Row<Item>> {
    let name = is_ranked(booth).then(|| Row::button(Item::Name, "Name"));
    let (again, leave) =
        (Row::button(Item::Again, "Play again"), Row::button(Item::Leave, "Leave"));
    [Some(again), Some(Row::button(Item::Watch, "Watch again")), name, Some(leave)]
        .into_iter()
        .flatten()
        .collect()
}

impl Results {
    pub fn new(booth: &mut Booth) -> Self {
        booth.bank();
        booth.visitor.iter().for_each(Visitor::browse);
        booth.cue(if booth.run.as_ref().is_some_and(has_won) { Cue::Won } else { Cue::Lost });
        Self { menu: Menu::default(), state: State::Deaf { left: DEAF_FOR } }
    }
}

fn watch(booth: &Booth) -> Move {
    let replay = booth.run.as_ref().and_then(|run| Replay::new(Recording::of(run), false).ok());
    replay.map_or(Move::Stay, Move::open)
}

impl Screen for Results {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match (&mut self.state, signal) {
            (State::Deaf { left }, Signal::Key(..)) => *left = DEAF_AFTER_A_KEY.max(*left),
            (State::Deaf { .. }, _) => {}
            (State::Naming(field), _) => {
                if field.handle(signal, booth) {
                    booth.bank();
                    self.state = State::Choosing;
                }
            }
            (State::Choosing, _) => match self.menu.handle(signal, &rows(booth), booth) {
                Some(Pick::Pressed(Item::Again)) => return Move::again(booth),
                Some(Pick::Pressed(Item::Watch)) => return watch(booth),
                Some(Pick::Pressed(Item::Name)) => self.state = State::Naming(NameField::default()),
                Some(Pick::Pressed(Item::Leave) | Pick::Back) => return Move::Leave,
                _ => {}
            },
        }
        Move::Stay
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.state, State::Naming(_))
    }

    fn is_moving(&self, _booth: &Booth) -> bool {
        matches!(self.state, State::Deaf { .. })
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        self.state = match self.state {
            State::Deaf { left } if left > Ticks::ONE => State::Deaf { left: left - Ticks::ONE },
            _ if is_ranked(booth) && booth.profile.progress.name.is_none() => {
                State::Naming(NameField::default())
            }
            _ => State::Choosing,
        };
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let Some(run) = &booth.run else { return };
        let report = run.sitting.lock().game().report(run.seat);
        let mut lines = vec![Line::default()];
        lines.extend(stage.wrapped(&report.verdict, WIDTH, theme::TEXT));
        for section in [report_lines(stage, &report), ranking_lines(stage, booth, run)] {
            lines.extend((!section.is_empty()).then(Line::default).into_iter().chain(section));
        }
        lines.extend([Line::default(), Line::default()]);

        let (title, accent) = match (run.launch.setup.people().count(), has_won(run)) {
            (2.., _) => ("Match over", theme::ACCENT),
            (_, true) => ("You win!", theme::GOOD),
            (_, false) => ("Game over", theme::DANGER),
        };
        let inside = stage.dialog(title, accent, Size::new(WIDTH, lines.len() as u16));
        stage.lines(inside, lines.into_iter().map(Line::centered));
        let foot = Rect { y: inside.bottom() - 1, height: 1, ..inside };
        match &self.state {
            State::Deaf { .. } => {}
            State::Naming(field) => field.draw(stage, foot),
            State::Choosing => self.menu.draw_across(stage, foot, &rows(booth), theme::ACCENT),
        }
    }
}

/// The game's own table, with its columns lined up.
fn report_lines(stage: &Stage, report: &Report) -> Vec<Line<'static>> {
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
        stage.text(format!("{marker} {}  ", cells.collect::<String>()), ink).into()
    };
    report.table.iter().enumerate().map(line).collect()
}

fn ranking_lines(stage: &Stage, booth: &Booth, run: &Run) -> Vec<Line<'static>> {
    if let Some(reason) = run.unranked {
        return vec![stage.text(format!("Not ranked: {reason}."), theme::QUIET).into()];
    }
    let (board, own, scores) = (run.board(), run.entry(""), booth.scores.lock());
    let entries = scores.entries(&board);
    let own = own.and_then(|own| entries.iter().position(|entry| entry.run == own.run));
    let mut lines = score_lines(stage, &board, entries, own, 0..SCORE_LINES);
    if !lines.is_empty() {
        let heading = if own == Some(0) { "A new best" } else { "High scores" };
        lines.insert(0, stage.text(format!("{heading}: {}", board.caption()), theme::COOL).into());
    }
    lines
}

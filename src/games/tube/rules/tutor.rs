//! The lesson: the first maze, one slow monster that waits its turn, and robots to spare.

use std::sync::Arc;

use strum::VariantArray;
use tuicade_engine::{Difficulty, Event, Lesson, Ticks};

use super::monster::Mood;
use super::outcome::{Halt, Tally};
use super::robot::Robot;
use super::round::{OilCan, Round};
use super::stock::Stock;
use super::tuning::{DRAIN_WARNING, Pace};
use crate::games::tube::events::EventKind;
use crate::games::tube::map::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Task {
    /// Choose a way where the robot waits.
    Fork,
    /// Turn off while it rolls.
    Turn,
    TurnBack,
    /// Go over or under another pipe.
    Cross,
    PowerCell,
    Zap,
    Clear,
}

#[derive(Clone, Debug, Hash)]
pub struct Tutor {
    pub lesson: Lesson<Task>,
    /// The task that began last, which is still this one during its praise.
    task: Task,
}

impl Tutor {
    pub fn start(maze: Arc<Maze>) -> (Self, Round) {
        let pace = Pace {
            monster_percent: 60,
            scare: Ticks::secs(15),
            patience: Lesson::<Task>::PATIENCE * Task::VARIANTS.len() as u32,
            ..Pace::new(1, Difficulty::Easy, maze.depth())
        };
        let mut round = Round::new(maze, pace);
        round.oil_can = OilCan::Gone;
        (Self { lesson: Lesson::new(Task::VARIANTS), task: Task::Fork }, round)
    }

    /// Keeps the round as the task needs it, and says how the lesson ends, once it does.
    pub fn tick(&mut self, round: &mut Round) -> Option<Halt> {
        if let Some(task) = self.lesson.tick() {
            self.task = task;
            if round.stock.left() == 0 {
                round.stock = Stock::new(&round.maze);
            }
        }
        round.monsters.truncate(1);
        if self.task < Task::PowerCell {
            // Just too far off for the drain to glow, even after the next tick.
            round.monsters[0].mood = Mood::Waiting(round.clock + DRAIN_WARNING + Ticks(2));
        } else if round.scare.is_none() && self.task < Task::Clear {
            round.stock.replace_power_cells(&round.maze);
        }
        self.lesson.is_finished().then_some(Halt::Cleared)
    }

    /// Judges a tick of the round, which began with the robot as it was `before`.
    pub fn follow(&mut self, before: Robot, round: &Round, tally: Tally, events: &mut Vec<Event>) {
        let (maze, track) = (&*round.maze, round.robot.track);
        let has_turned = track.has_turned_off(before.track, maze);
        let is_done = self.lesson.task().is_some_and(|task| match task {
            Task::Fork => has_turned,
            Task::Turn => has_turned && !before.is_stuck(maze),
            Task::TurnBack => track.heading == before.track.heading.opposite(),
            Task::Cross => maze.is_crossing(track.nearest(maze)),
            Task::PowerCell => round.scare.is_some(),
            Task::Zap => tally.zaps > 0,
            Task::Clear => round.stock.left() == 0,
        });
        if is_done {
            self.lesson.pass();
            events.push(Event::new(EventKind::WellDone));
        }
    }
}

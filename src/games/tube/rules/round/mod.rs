//! One level in play: the robot, the monsters and the things to grab.

mod monsters;
mod scoring;

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use glam::Vec2;
use tuicade_engine::{DistanceField, Event, Input, Random, Ticks};

use super::chain::Chain;
use super::hint::Hint;
use super::monster::{Drive, Monster, Mood};
use super::outcome::{Fate, Halt, Tally};
use super::robot::Robot;
use super::stock::Stock;
use super::track::Track;
use super::tuning::{DRAIN_WARNING, Pace, RESERVE, SCARE_WARNING, SCENT};
use crate::games::tube::events::EventKind;
use crate::games::tube::map::{Maze, measure};

/// The last points won for a zap or an oil can, which the view shows where they were won.
#[derive(Clone, Copy, Debug)]
pub struct Prize {
    pub points: u32,
    pub place: Vec2,
    /// It grows even while play stands still.
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OilCan {
    /// It comes when half the nuts and bolts are gone.
    ToCome,
    Out {
        until: Ticks,
    },
    Gone,
}

impl OilCan {
    pub fn is_out(self) -> bool {
        matches!(self, Self::Out { .. })
    }
}

#[derive(Clone, Debug)]
pub struct Round {
    pub maze: Arc<Maze>,
    pub pace: Pace,
    pub stock: Stock,
    pub robot: Robot,
    pub monsters: Vec<Monster>,
    /// The steps to the robot, within [`SCENT`] of it.
    pub to_robot: DistanceField,
    /// The time that this robot has been moving.
    pub clock: Ticks,
    /// By `clock`, when the robot last grabbed anything.
    pub last_grab: Option<Ticks>,
    /// How much longer a power cell lasts.
    pub scare: Option<Ticks>,
    pub chain: Chain,
    pub oil_can: OilCan,
    pub prize: Option<Prize>,
    pub hint: Hint,
    /// No robot has been lost on this level.
    pub is_flawless: bool,
    /// How much longer play stands still.
    freeze: Ticks,
}

/// Leaves out what follows from the level or is only for show.
impl Hash for Round {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.pace, &self.stock, self.robot, &self.monsters).hash(hasher);
        (self.clock, self.last_grab, self.scare, self.oil_can, self.freeze).hash(hasher);
        (self.is_flawless, self.hint, self.chain).hash(hasher);
    }
}

impl Round {
    pub fn new(maze: Arc<Maze>, pace: Pace) -> Self {
        let stock = Stock::new(&maze);
        Self::opening(maze, pace, stock, OilCan::ToCome)
    }

    /// The same level for the next robot, with all that was collected still gone.
    pub fn for_next_life(&self) -> Self {
        let oil_can = if self.oil_can == OilCan::ToCome { OilCan::ToCome } else { OilCan::Gone };
        let opening = Self::opening(self.maze.clone(), self.pace, self.stock.clone(), oil_can);
        Self { is_flawless: false, hint: self.hint, chain: self.chain.broken(), ..opening }
    }

    fn opening(maze: Arc<Maze>, pace: Pace, stock: Stock, oil_can: OilCan) -> Self {
        let breeds =
            maze.monsters.iter().cycle().take(maze.monsters.len().max(pace.fewest_monsters));
        let monsters = (0..).zip(breeds).map(|(turn, &breed)| Monster {
            breed,
            mood: Mood::Waiting(pace.head_start + DRAIN_WARNING + pace.release_gap * turn),
            track: Track::at(&maze, maze.drain),
        });
        let mut round = Self {
            pace,
            stock,
            robot: Robot::new(&maze),
            monsters: monsters.collect(),
            to_robot: DistanceField::new(maze.blocks.len()),
            clock: Ticks::ZERO,
            last_grab: None,
            scare: None,
            chain: Chain::ONE_CELL,
            oil_can,
            prize: None,
            hint: Hint::Done,
            is_flawless: true,
            freeze: Ticks::ZERO,
            maze,
        };
        round.spread_scent();
        round
    }

    /// Carries on in another maze. `moved` says where each actor is in it.
    pub fn move_to(&mut self, maze: Maze, stock: Stock, moved: impl Fn(Track, &Maze) -> Track) {
        self.robot.track = moved(self.robot.track, &maze);
        for monster in &mut self.monsters {
            monster.track = moved(monster.track, &maze);
        }
        self.to_robot = DistanceField::new(maze.blocks.len());
        (self.maze, self.stock) = (Arc::new(maze), stock);
        self.spread_scent();
    }

    /// Plays one tick. Meetings are looked for after every move, and no move is longer than
    /// [`TOUCH`](super::tuning::TOUCH), so actors can never pass through each other.
    pub fn step(
        &mut self,
        input: Input,
        tally: &mut Tally,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> ControlFlow<Halt> {
        if let Some(prize) = &mut self.prize {
            prize.age += Ticks::ONE;
        }
        let before = self.robot.track;
        self.robot.steer(&self.maze, input, self.clock);
        self.meet(tally, events)?;
        if self.freeze > Ticks::ZERO {
            self.freeze = self.freeze - Ticks::ONE;
            return Continue(());
        }
        self.pass_time(events)?;
        self.robot.roll(&self.maze, self.pace.robot_speed, self.clock);
        self.hint = self.hint.after_move(&self.maze, before, self.robot.track);
        self.spread_scent();
        self.grab(tally, events)?;
        self.meet(tally, events)?;
        self.move_monsters(random, events);
        self.meet(tally, events)
    }

    /// The time since the robot last grabbed anything.
    pub fn idle(&self) -> Ticks {
        self.clock - self.last_grab.unwrap_or_default()
    }

    pub fn drive(&self) -> Drive {
        let Pace { chase, lull, patience, .. } = self.pace;
        if self.idle() >= patience {
            Drive::Hurry
        } else if self.clock.0 % (chase + lull).0 < chase.0 {
            Drive::Chase
        } else {
            Drive::Lull
        }
    }

    pub fn scare_left(&self) -> Ticks {
        self.scare.unwrap_or_default()
    }

    /// A power cell can be grabbed only while there is a monster to scare, so none is wasted.
    pub fn are_cells_charged(&self) -> bool {
        self.monsters.iter().any(Monster::is_loose)
    }

    fn event_at(&self, kind: EventKind, track: Track) -> Event {
        Event::new(kind).at(track.place(&self.maze))
    }

    fn pass_time(&mut self, events: &mut Vec<Event>) -> ControlFlow<Halt> {
        let before = self.drive();
        self.clock += Ticks::ONE;
        match self.drive() {
            drive if drive == before => {}
            Drive::Lull => self.change_moods(Mood::Prowling, Mood::Prowling, Monster::back_off),
            Drive::Chase => {}
            Drive::Hurry => events.push(Event::new(EventKind::Hurry).key_moment()),
        }
        if self.chain.tick() {
            events.push(Event::new(EventKind::ChainEnds));
        }
        if let Some(left) = &mut self.scare {
            *left = *left - Ticks::ONE;
            if *left == SCARE_WARNING {
                events.push(Event::new(EventKind::PowerLow));
            } else if *left == Ticks::ZERO {
                self.scare = None;
                self.change_moods(Mood::Scared, Mood::Prowling, |_, _, _| ());
            }
        }
        if self.oil_can == (OilCan::Out { until: self.clock }) {
            self.oil_can = OilCan::Gone;
        }
        if self.idle() >= self.pace.patience + RESERVE {
            return Break(Halt::LifeLost(Fate::RanFlat));
        }
        Continue(())
    }

    fn spread_scent(&mut self) {
        let block = self.robot.track.nearest(&self.maze);
        if self.to_robot.get(block.index()) != Some(0) {
            measure(&mut self.to_robot, &self.maze.blocks, [block], SCENT);
        }
    }
}

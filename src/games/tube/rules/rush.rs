//! Rush: five minutes in a maze whose halves take turns to be rebuilt, with robots to spare.

use std::sync::Arc;

use tuicade_engine::{Difficulty, Event, Random, Setup, Ticks};

use super::chain::Chain;
use super::outcome::{Halt, Tally};
use super::round::{OilCan, Round};
use super::stock::Stock;
use super::track::Track;
use super::tuning::Pace;
use crate::games::tube::events::EventKind;
use crate::games::tube::map::halves::{self, Half};
use crate::games::tube::map::{BlockId, Item, Maze};

pub const LENGTH: Ticks = Ticks::secs(5 * 60);
/// The seconds that are counted out at the end.
pub const LAST_STRETCH: Ticks = Ticks::secs(10);
pub const TOP_SPEED: u32 = 9;
/// How long the robot must survive for each step up in speed.
pub const SPEED_STEP: Ticks = Ticks::secs(15);
pub const SPEED_LOST: u32 = 3;
/// What each step adds to the robot's distance a tick.
const DISTANCE_PER_STEP: u32 = 4;
/// For clearing a half, and for the oil can, times the speed.
const HALF_POINTS: u32 = 100;
const OIL_CAN_POINTS: u32 = 250;
const HALVES_PER_OIL_CAN: u32 = 4;
/// On easy, normal and hard.
const MONSTERS: [usize; 3] = [5, 5, 7];
/// About the most steps from the drain in any shape.
const DEPTH: u32 = 20;

#[derive(Clone, Debug, Hash)]
pub struct Rush {
    seed: u64,
    difficulty: Difficulty,
    pub time_left: Ticks,
    /// From 1 to [`TOP_SPEED`]. It also multiplies the points for all but zaps.
    pub speed: u32,
    /// The time in play at this speed.
    pub speed_age: Ticks,
    pub halves_cleared: u32,
    /// The time since the last of them.
    pub refill_age: Ticks,
    pub robots_lost: u32,
}

impl Rush {
    pub fn start(setup: &Setup, random: &mut Random) -> (Self, Round) {
        let rush = Self {
            seed: setup.seed,
            difficulty: setup.difficulty,
            time_left: LENGTH,
            speed: 1,
            speed_age: Ticks::ZERO,
            halves_cleared: 0,
            refill_age: Ticks::ZERO,
            robots_lost: 0,
        };
        let mut round = Round::new(Arc::new(rush.maze()), rush.pace());
        round.stock = Stock::of(rush.trail(&round.maze, random));
        (round.chain, round.oil_can) = (Chain::TIMED, OilCan::Gone);
        (rush, round)
    }

    /// The half that has nuts and bolts in it. A robot that is not steered sets off to the left.
    pub fn stocked(&self) -> Half {
        if self.halves_cleared.is_multiple_of(2) { Half::Left } else { Half::Right }
    }

    /// Which of the rush's shapes a half has. The stocked one has the newest.
    pub fn shape(&self, half: Half) -> u32 {
        self.halves_cleared + u32::from(half == self.stocked())
    }

    /// Runs the clock, which does not stop for a lost robot. Says whether the time is up.
    pub fn tick(&mut self, events: &mut Vec<Event>) -> bool {
        self.time_left = self.time_left - Ticks::ONE;
        self.refill_age += Ticks::ONE;
        if self.time_left == Ticks::ZERO {
            events.push(Event::new(EventKind::TimeUp).key_moment());
        } else if self.time_left <= LAST_STRETCH && self.time_left.is_whole_seconds() {
            events.push(Event::new(EventKind::Count));
        }
        self.time_left == Ticks::ZERO
    }

    /// Updates the speed and the maze after a tick of the round, which ended with `halt`.
    pub fn follow(
        &mut self,
        halt: Option<Halt>,
        round: &mut Round,
        tally: &mut Tally,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        self.speed_age += Ticks::ONE;
        match halt {
            Some(Halt::Cleared) => {
                round.award(HALF_POINTS * self.speed, tally);
                self.refill(round, random);
                events.push(Event::new(EventKind::Refill));
            }
            Some(Halt::LifeLost(_)) => {
                self.robots_lost += 1;
                self.set_speed(self.speed.saturating_sub(SPEED_LOST).max(1), round);
            }
            None if self.speed_age >= SPEED_STEP && self.speed < TOP_SPEED => {
                self.set_speed(self.speed + 1, round);
                events.push(Event::new(EventKind::SpeedUp));
            }
            None => {}
        }
    }

    fn set_speed(&mut self, speed: u32, round: &mut Round) {
        (self.speed, self.speed_age) = (speed, Ticks::ZERO);
        round.pace = self.pace();
    }

    /// The first level's pace, except that speeds rise and scares shorten with the rush's speed.
    fn pace(&self) -> Pace {
        let [first, now] = [1, self.speed].map(|level| Pace::new(level, self.difficulty, DEPTH));
        Pace {
            robot_speed: first.robot_speed + DISTANCE_PER_STEP * (self.speed - 1),
            monster_percent: now.monster_percent,
            fewest_monsters: self.difficulty.pick(MONSTERS),
            scare: Ticks(first.scare.0.midpoint(now.scare.0)),
            head_start: Ticks::ZERO,
            release_gap: Ticks::millis(1200),
            oil_can_points: OIL_CAN_POINTS * self.speed,
            multiplier: self.speed,
            ..first
        }
    }

    fn maze(&self) -> Maze {
        halves::maze(self.seed, [Half::Left, Half::Right].map(|half| self.shape(half)))
    }

    /// What lies on each block: a trail through the stocked half, with a power cell at its end.
    fn trail(&self, maze: &Maze, random: &mut Random) -> Vec<Option<Item>> {
        let mut items = vec![None; maze.blocks.len()];
        let mut trail = halves::trail(maze, self.stocked(), random);
        trail.retain(|&block| !maze[block].is_obscured());
        for &block in &trail {
            let is_last = trail.last() == Some(&block);
            items[block.index()] = if is_last { Some(Item::PowerCell) } else { maze[block].item };
        }
        items
    }

    /// Rebuilds the half that the robot is not in. A power cell that was left in its own stays.
    fn refill(&mut self, round: &mut Round, random: &mut Random) {
        (self.halves_cleared, self.refill_age) = (self.halves_cleared + 1, Ticks::ZERO);
        let (old, maze, rebuilt) = (round.maze.clone(), self.maze(), self.stocked());
        let mut items = self.trail(&maze, random);
        for block in old.ids().filter(|&block| Half::of(old[block].place) != Some(rebuilt)) {
            if let Some(kept) = maze.counterpart(&old[block]) {
                items[kept.index()] = round.stock.at(block);
            }
        }
        round.move_to(maze, Stock::of(items), |track, maze| moved(track, &old, maze, rebuilt));
        if self.halves_cleared.is_multiple_of(HALVES_PER_OIL_CAN) && !round.oil_can.is_out() {
            round.oil_can = OilCan::ToCome;
        }
    }
}

/// Where an actor of the `old` maze is in the `new`. One whose pipe has gone is put on the nearest
/// block of the `rebuilt` half, which is never within the robot's reach.
fn moved(track: Track, old: &Maze, new: &Maze, rebuilt: Half) -> Track {
    let has_pipe = |&from: &BlockId| track.progress == 0 || new[from].link(track.heading).is_some();
    if let Some(from) = new.counterpart(&old[track.from]).filter(has_pipe) {
        return Track { from, ..track };
    }
    let place = old[track.nearest(old)].place;
    let blocks = new.ids().filter(|&block| Half::of(new[block].place) == Some(rebuilt));
    let nearest = blocks.min_by_key(|&block| new[block].place.manhattan_distance(place));
    Track::at(new, nearest.unwrap_or(new.drain))
}

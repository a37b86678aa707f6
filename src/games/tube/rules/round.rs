//! One level in play: the robot, the monsters and the things to grab.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use glam::Vec2;
use tuicade_engine::{DistanceField, Event, Input, Random, Ticks};

use super::chain::{self, Chain};
use super::hint::Hint;
use super::monster::{Drive, Monster, Mood};
use super::outcome::{Fate, Halt, Tally};
use super::pursuit::Pursuit;
use super::robot::Robot;
use super::stock::Stock;
use super::track::Track;
use super::tuning::{
    BOLT_POINTS, BONUS_STAY, CLEAR_POINTS, DRAIN_CLEARANCE, DRAIN_WARNING, FLAWLESS_POINTS,
    NUT_POINTS, POWER_CELL_POINTS, Pace, RECOVERY, RESERVE, SCARE_WARNING, SCENT, TAILING_PERCENT,
    TOUCH, ZAP_FREEZE,
};
use crate::games::tube::events::EventKind;
use crate::games::tube::map::{Item, Maze, measure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bonus {
    /// It comes when half the nuts and bolts are gone.
    ToCome,
    Out {
        until: Ticks,
    },
    Gone,
}

impl Bonus {
    pub fn is_out(self) -> bool {
        matches!(self, Self::Out { .. })
    }
}

/// The last points won for a zap or an oil can, which the view shows where they were won.
#[derive(Clone, Copy, Debug)]
pub struct Prize {
    pub points: u32,
    pub place: Vec2,
    /// It grows even while play stands still.
    pub age: Ticks,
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
    pub last_grab: Option<Ticks>,
    /// How much longer a power cell lasts.
    pub scare: Option<Ticks>,
    pub chain: Chain,
    pub bonus: Bonus,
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
        (self.clock, self.last_grab, self.scare, self.bonus, self.freeze).hash(hasher);
        (self.is_flawless, self.hint, self.chain).hash(hasher);
    }
}

impl Round {
    pub fn new(maze: Arc<Maze>, pace: Pace) -> Self {
        let stock = Stock::new(&maze);
        Self::opening(maze, pace, stock, Bonus::ToCome)
    }

    /// The same level for the next robot, with all that was collected still gone.
    pub fn for_next_life(&self) -> Self {
        let bonus = if self.bonus == Bonus::ToCome { Bonus::ToCome } else { Bonus::Gone };
        let opening = Self::opening(self.maze.clone(), self.pace, self.stock.clone(), bonus);
        Self { is_flawless: false, hint: self.hint, chain: self.chain.broken(), ..opening }
    }

    fn opening(maze: Arc<Maze>, pace: Pace, stock: Stock, bonus: Bonus) -> Self {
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
            bonus,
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
    /// [`TOUCH`], so actors can never pass through each other.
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
        for index in 0..self.monsters.len() {
            self.move_monster(index, random, events);
        }
        self.meet(tally, events)
    }

    /// What clearing the level earns.
    pub fn clear_points(&self) -> u32 {
        if self.is_flawless { FLAWLESS_POINTS } else { CLEAR_POINTS }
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

    /// Whether a monster is about to come out of the drain.
    pub fn is_due(&self, monster: &Monster) -> bool {
        matches!(monster.mood, Mood::Waiting(until) if until - self.clock <= DRAIN_WARNING)
    }

    /// No monster comes out during a scare, right beside the robot, or while a new player is
    /// still learning to steer.
    pub fn is_drain_shut(&self) -> bool {
        let robot_steps = self.to_robot.get(self.maze.drain.index());
        let is_learning = self.hint.holds_monsters_back() && self.drive() != Drive::Hurry;
        is_learning
            || self.scare.is_some()
            || robot_steps.is_some_and(|steps| steps <= DRAIN_CLEARANCE)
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
        if self.bonus == (Bonus::Out { until: self.clock }) {
            self.bonus = Bonus::Gone;
        }
        if self.idle() >= self.pace.patience + RESERVE {
            return Break(Halt::LifeLost(Fate::RanFlat));
        }
        Continue(())
    }

    fn change_moods(
        &mut self,
        from: Mood,
        to: Mood,
        react: fn(&mut Monster, &Maze, &DistanceField),
    ) {
        for monster in self.monsters.iter_mut().filter(|monster| monster.mood == from) {
            monster.mood = to;
            react(monster, &self.maze, &self.to_robot);
        }
    }

    fn spread_scent(&mut self) {
        let block = self.robot.track.nearest(&self.maze);
        if self.to_robot.get(block.index()) != Some(0) {
            measure(&mut self.to_robot, &self.maze.blocks, [block], SCENT);
        }
    }

    fn grab(&mut self, tally: &mut Tally, events: &mut Vec<Event>) -> ControlFlow<Halt> {
        let track = self.robot.track;
        let block = track.nearest(&self.maze);
        if block == self.maze.bonus && self.bonus.is_out() {
            (self.bonus, self.last_grab) = (Bonus::Gone, Some(self.clock));
            tally.bonuses += 1;
            self.award(self.pace.bonus_points, tally);
            events.push(self.event_at(EventKind::Bonus, track));
        }
        if self.stock.at(block) == Some(Item::PowerCell) && !self.are_cells_charged() {
            return Continue(());
        }
        let Some(item) = self.stock.take(block) else { return Continue(()) };
        self.last_grab = Some(self.clock);
        let (points, kind) = match item {
            Item::Bolt => (BOLT_POINTS, EventKind::Grab),
            Item::Nut => (NUT_POINTS, EventKind::Grab),
            Item::PowerCell => (POWER_CELL_POINTS, EventKind::PowerCell),
        };
        tally.score += points * self.pace.multiplier;
        events.push(self.event_at(kind, track));
        if item == Item::PowerCell {
            self.scare = Some(self.pace.scare);
            self.chain.grab_power_cell();
            self.hint = Hint::Done;
            self.change_moods(Mood::Prowling, Mood::Scared, Monster::back_off);
        } else {
            tally.parts += 1;
        }
        if self.stock.left() == 0 {
            return Break(Halt::Cleared);
        }
        if self.bonus == Bonus::ToCome && self.stock.left() <= self.stock.total() / 2 {
            self.bonus = Bonus::Out { until: self.clock + BONUS_STAY };
            let place = Track::at(&self.maze, self.maze.bonus);
            events.push(self.event_at(EventKind::BonusAppears, place));
        }
        Continue(())
    }

    /// Adds points, and shows them beside the robot.
    pub fn award(&mut self, points: u32, tally: &mut Tally) {
        tally.score += points;
        let place = self.robot.track.place(&self.maze);
        self.prize = Some(Prize { points, place, age: Ticks::ZERO });
    }

    fn meet(&mut self, tally: &mut Tally, events: &mut Vec<Event>) -> ControlFlow<Halt> {
        for index in 0..self.monsters.len() {
            let Monster { breed, mood, track } = self.monsters[index];
            if track.gap(self.robot.track, &self.maze).is_none_or(|gap| gap > TOUCH) {
                continue;
            }
            match mood {
                Mood::Prowling => return Break(Halt::LifeLost(Fate::CaughtBy(breed))),
                Mood::Scared => self.zap(index, tally, events),
                Mood::Waiting(_) | Mood::Zapped => {}
            }
        }
        Continue(())
    }

    fn zap(&mut self, index: usize, tally: &mut Tally, events: &mut Vec<Event>) {
        self.award(self.chain.points(), tally);
        self.chain.add_zap();
        tally.zaps += 1;
        tally.longest_chain = tally.longest_chain.max(self.chain.length());
        self.freeze = ZAP_FREEZE;
        let Monster { breed, track, .. } = self.monsters[index];
        let track = Track { from: track.nearest(&self.maze), progress: 0, ..track };
        self.monsters[index] = Monster { breed, mood: Mood::Zapped, track };
        events.push(self.event_at(EventKind::Zap, track));
        if self.chain.length() >= chain::LONGEST {
            events.push(Event::new(EventKind::FullChain));
        }
    }

    fn move_monster(&mut self, index: usize, random: &mut Random, events: &mut Vec<Event>) {
        let mut monster = self.monsters[index];
        if let Mood::Waiting(until) = monster.mood {
            if self.is_drain_shut() {
                // The whole queue waits, so that it still comes out one at a time.
                monster.mood = Mood::Waiting(until + Ticks::ONE);
            } else if until <= self.clock {
                monster.mood = Mood::Prowling;
                events.push(self.event_at(EventKind::Emerge, monster.track));
            }
        } else {
            let is_tailing =
                self.monsters.iter().any(|other| monster.is_tailing(other, &self.maze));
            let percent = if is_tailing { TAILING_PERCENT } else { 100 };
            let speed = monster.speed(&self.pace, self.drive()) * percent / 100;
            let Self { maze, monsters, to_robot, .. } = &*self;
            let pursuit = Pursuit { maze, monsters, to_robot, drive: self.drive() };
            monster.track.advance(maze, speed, |block, heading| {
                pursuit.choose(index, block, heading, random)
            });
            let is_home = monster.track.from == self.maze.drain && monster.track.progress == 0;
            if monster.mood == Mood::Zapped && is_home {
                monster.mood = Mood::Waiting(self.next_release());
                monster.track = Track::at(&self.maze, self.maze.drain);
                events.push(self.event_at(EventKind::Drain, monster.track));
            }
        }
        self.monsters[index] = monster;
    }

    /// When a monster that goes down the drain now may come back: after all who are ahead of it.
    fn next_release(&self) -> Ticks {
        let queue = self.monsters.iter().filter_map(|monster| match monster.mood {
            Mood::Waiting(until) => Some(until + DRAIN_WARNING),
            _ => None,
        });
        queue.fold(self.clock + RECOVERY, Ticks::max)
    }
}

//! Looks a few blocks ahead for the route with the most to grab and the least danger.
//!
//! It knows what a player does: where everyone is and how fast they go, but not what they will
//! choose. So it takes a monster to be on every path that it could follow.

use crate::games::tube::maze::{BlockId, Item, measure};
use crate::games::tube::rules::monster::Mood;
use crate::games::tube::rules::robot::Robot;
use crate::games::tube::rules::round::{Bonus, Round};
use crate::games::tube::rules::track::{BLOCK, Track};
use crate::games::tube::rules::tuning::{DRAIN_WARNING, TOUCH};
use crate::sim::{Direction, DistanceField, Ticks};

/// The blocks that it looks ahead, for the robot and for each monster.
const HORIZON: u32 = 8;
/// What a thing is worth for each block further off that it is.
const GAIN_FADE: f32 = 0.8;
const DANGER_FADE: f32 = 0.55;
const PART: f32 = 100.0;
const BONUS: f32 = 300.0;
const PREY: f32 = 400.0;
/// A power cell is worth this for each monster within the horizon, less one [`PART`].
const POWER_PER_MONSTER: f32 = 120.0;
/// The cost of each step between a block and the nearest nut or bolt.
const REMOTENESS: f32 = 12.0;
const CAUGHT: f32 = 12_000.0;
/// Turning back must be this much better, or the robot would dither.
const TURNING_BACK: f32 = 30.0;

#[derive(Clone, Debug)]
pub struct Scout {
    /// The soonest that a dangerous monster could be at each block that one can soon reach.
    threats: Vec<(BlockId, Ticks)>,
    to_parts: DistanceField,
    /// The level and the parts left when `to_parts` was measured.
    measured: Option<(u32, u32)>,
    /// The route being weighed, after any blocks that count as already emptied.
    route: Vec<BlockId>,
}

/// What a decision is made from.
pub struct Outlook<'a> {
    pub level: u32,
    pub round: &'a Round,
    pub robot: Robot,
    /// How far `robot` is ahead of the rest of the round in time.
    pub lead: Ticks,
    /// The blocks that it passed in that time.
    pub passed: &'a [BlockId],
}

impl Scout {
    pub fn new() -> Self {
        let to_parts = DistanceField::new(0);
        Self { threats: Vec::new(), to_parts, measured: None, route: Vec::new() }
    }

    /// The arrow to press now, if any.
    pub fn advise(&mut self, outlook: &Outlook) -> Option<Direction> {
        let Outlook { round, robot, .. } = outlook;
        self.measure_parts(outlook);
        self.find_threats(round);
        let track = robot.track;
        let mut back = track;
        back.reverse(&round.maze);
        let (onward, way) = self.weigh_start(outlook, track);
        if self.weigh_start(outlook, back).0 > onward + TURNING_BACK {
            return Some(back.heading);
        }
        let way = way.filter(|&way| way != back.heading || track.progress == 0)?;
        let is_set = robot.wish().unwrap_or(track.heading) == way;
        let is_bend = round.maze[track.to(&round.maze)].ways_on(track.heading).count() == 1;
        // Pressed too soon, the arrow would be taken as a late turn at the junction behind.
        let is_too_soon =
            track.progress > 0 && way != track.heading && robot.can_turn_now(&round.maze, way);
        (!is_set && !is_too_soon && (!is_bend || track.progress == 0)).then_some(way)
    }

    fn measure_parts(&mut self, Outlook { level, round, .. }: &Outlook) {
        let before = self.measured.replace((*level, round.stock.left()));
        if before.is_none_or(|(measured, _)| measured != *level) {
            self.to_parts = DistanceField::new(round.maze.blocks.len());
        }
        if before != self.measured {
            let parts = round.maze.ids().filter(|&block| round.stock.is_needed(block));
            measure(&mut self.to_parts, &round.maze.blocks, parts, DistanceField::UNBOUNDED);
        }
    }

    fn find_threats(&mut self, round: &Round) {
        self.threats.clear();
        for monster in &round.monsters {
            let (track, mut prowler) = (monster.track, *monster);
            prowler.mood = Mood::Prowling;
            let speed = prowler.speed(&round.pace, round.drive());
            let set_off = match monster.mood {
                Mood::Prowling => Ticks::ZERO,
                Mood::Scared if scare_left(round) < DRAIN_WARNING => Ticks::ZERO,
                Mood::Waiting(until) if until - round.clock < DRAIN_WARNING => until - round.clock,
                _ => continue,
            };
            self.threats.push((track.from, set_off));
            let arrival = set_off + Ticks(track.to_go() / speed);
            let next = track.to(&round.maze);
            self.spread(round, next, track.heading, arrival, Ticks(BLOCK / speed), HORIZON);
        }
        self.threats.sort_unstable_by_key(|&(block, when)| (block.index(), when));
        self.threats.dedup_by_key(|&mut (block, _)| block);
    }

    fn spread(
        &mut self,
        round: &Round,
        block: BlockId,
        heading: Direction,
        when: Ticks,
        stride: Ticks,
        steps: u32,
    ) {
        // Only blocks that the robot could reach within the horizon matter.
        let robot_steps = round.to_robot.get(block.index()).unwrap_or(u32::MAX);
        if robot_steps > HORIZON + steps {
            return;
        }
        self.threats.push((block, when));
        if steps > 0 {
            for (way, next) in round.maze[block].ways_on(heading) {
                self.spread(round, next, way, when + stride, stride, steps - 1);
            }
        }
    }

    fn weigh_start(&mut self, outlook: &Outlook, track: Track) -> (f32, Option<Direction>) {
        self.route.clear();
        self.route.extend(outlook.passed);
        self.weigh(outlook, track.to(&outlook.round.maze), track.heading, track.to_go(), 0)
    }

    /// The worth of the best route on through `block`, which is `distance` away and `steps` blocks
    /// into the route, and the way that it leaves by.
    fn weigh(
        &mut self,
        outlook: &Outlook,
        block: BlockId,
        heading: Direction,
        distance: u32,
        steps: u32,
    ) -> (f32, Option<Direction>) {
        let round = outlook.round;
        let clear_by = outlook.lead + Ticks((distance + TOUCH * 3 / 2) / round.pace.robot_speed);
        let threat = self.threats.binary_search_by_key(&block.index(), |(block, _)| block.index());
        let fade = |rate: f32| libm::powf(rate, distance as f32 / BLOCK as f32);
        if threat.is_ok_and(|found| self.threats[found].1 <= clear_by) {
            return (-CAUGHT * fade(DANGER_FADE), None);
        }
        let gain = self.gain(round, block) * fade(GAIN_FADE);
        let is_safe_now = round.stock.at(block) == Some(Item::PowerCell) && steps > 0;
        if steps == HORIZON || is_safe_now {
            return (gain, None);
        }
        self.route.push(block);
        let best = (round.maze[block].ways_on(heading))
            .map(|(way, next)| (self.weigh(outlook, next, way, distance + BLOCK, steps + 1).0, way))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        self.route.pop();
        best.map_or((gain, None), |(rest, way)| (gain + rest, Some(way)))
    }

    fn gain(&self, round: &Round, block: BlockId) -> f32 {
        let remoteness = |block: BlockId| self.to_parts.get(block.index()).unwrap_or(0) as f32;
        let nearer = remoteness(round.robot.track.nearest(&round.maze)) - remoteness(block);
        let found = match round.stock.at(block) {
            _ if self.route.contains(&block) => 0.0,
            Some(Item::PowerCell) => POWER_PER_MONSTER * pursuers(round) as f32 - PART,
            Some(_) => PART,
            None if block == round.maze.bonus && matches!(round.bonus, Bonus::Out { .. }) => BONUS,
            None => 0.0,
        };
        let has_prey = scare_left(round) > DRAIN_WARNING
            && (round.monsters.iter()).any(|m| m.mood == Mood::Scared && m.track.from == block);
        REMOTENESS * nearer + found + if has_prey { PREY } else { 0.0 }
    }
}

fn scare_left(round: &Round) -> Ticks {
    round.scare.map_or(Ticks::ZERO, |scare| scare.left)
}

/// The dangerous monsters within the horizon.
fn pursuers(round: &Round) -> usize {
    let prowlers = round.monsters.iter().filter(|monster| monster.mood == Mood::Prowling);
    let steps = prowlers.filter_map(|monster| round.to_robot.get(monster.track.from.index()));
    steps.filter(|&steps| steps <= HORIZON).count()
}

//! Looks a few blocks ahead for the route with the most to grab and the least danger.
//!
//! It knows what a player does: where everyone is and how fast they go, but not what they will
//! choose. So it takes a monster to be on every path that it could follow.

use tuicade_engine::{Direction, DistanceField, Ticks};

use crate::games::tube::map::{BlockId, Item, Maze, measure};
use crate::games::tube::rules::monster::{Drive, Monster, Mood};
use crate::games::tube::rules::robot::Robot;
use crate::games::tube::rules::round::Round;
use crate::games::tube::rules::track::{BLOCK, Track};
use crate::games::tube::rules::tuning::TOUCH;
use crate::games::tube::rules::tutor::Task;

/// The blocks that it looks ahead, for the robot and for each monster.
const HORIZON: u32 = 8;
/// A route is cut short once it has branched this many ways, to bound the work in any maze.
const MOST_ROUTES: u32 = 200;
/// How far past a block the robot must be by the time that a monster could get there.
const BERTH: u32 = TOUCH * 3 / 2;
/// With less of a scare left than this, it treats the monsters as dangerous.
const CAUTION: Ticks = Ticks::secs(1);
/// The share of a gain, or of a danger, that still counts one block further off.
const GAIN_FADE: f32 = 0.8;
const DANGER_FADE: f32 = 0.55;
// What each thing on a route is worth. A part is a nut or a bolt.
const PART: f32 = 100.0;
const OIL_CAN: f32 = 300.0;
const PREY: f32 = 400.0;
/// A power cell is worth this for each monster within the horizon, less one [`PART`].
const POWER_PER_MONSTER: f32 = 120.0;
/// The cost of each step between a block and the nearest goal.
const REMOTENESS: f32 = 12.0;
const CAUGHT: f32 = 12_000.0;
/// Turning back must be this much better, or the robot would dither.
const TURNING_BACK: f32 = 30.0;

#[derive(Clone, Debug)]
pub struct Scout {
    /// The soonest that a dangerous monster could be at each block that one can soon reach.
    threats: Vec<(BlockId, Ticks)>,
    to_goals: DistanceField,
    /// The counts of blocks and of parts left when `to_goals` was measured, so that it is measured
    /// again only when they change. None in a lesson, whose goals move.
    measured: Option<(usize, u32)>,
    /// The route being weighed, after any blocks that count as already emptied.
    route: Vec<BlockId>,
}

/// What a decision is made from.
pub struct Outlook<'a> {
    /// What a lesson is asking for.
    pub task: Option<Task>,
    pub round: &'a Round,
    pub robot: Robot,
    /// For a late player, how far ahead of `round` in time `robot` has been predicted.
    pub lead: Ticks,
    /// The blocks that it passed in that time.
    pub passed: &'a [BlockId],
}

/// The arrival at one block of a route.
#[derive(Clone, Copy)]
struct Leg {
    block: BlockId,
    heading: Direction,
    distance: u32,
    /// The blocks before it.
    steps: u32,
    /// The number of choices at each of those, multiplied together.
    routes: u32,
}

impl Leg {
    fn first(maze: &Maze, track: Track) -> Self {
        let (block, heading, distance) = (track.to(maze), track.heading, track.to_go());
        Self { block, heading, distance, steps: 0, routes: 1 }
    }

    /// The legs that can follow it, within the horizon.
    fn onward(self, maze: &Maze) -> impl Iterator<Item = Self> {
        let ways = maze[self.block].ways_on(self.heading);
        let (distance, steps) = (self.distance + BLOCK, self.steps + 1);
        let routes = self.routes * ways.clone().count() as u32;
        ways.filter(move |_| steps <= HORIZON && routes <= MOST_ROUTES)
            .map(move |(heading, block)| Self { block, heading, distance, steps, routes })
    }
}

impl Scout {
    pub fn new() -> Self {
        let to_goals = DistanceField::new(0);
        Self { threats: Vec::new(), to_goals, measured: None, route: Vec::new() }
    }

    /// The arrow to press now, if any.
    pub fn advise(&mut self, outlook: &Outlook) -> Option<Direction> {
        let Outlook { round, robot, .. } = outlook;
        self.measure_goals(outlook);
        self.find_threats(round);
        let track = robot.track;
        let mut back = track;
        back.reverse(&round.maze);
        if outlook.task == Some(Task::TurnBack) {
            return Some(back.heading);
        }
        let (onward, way) = self.weigh_start(outlook, track);
        if self.weigh_start(outlook, back).0 > onward + TURNING_BACK {
            return Some(back.heading);
        }
        let way = way.filter(|&way| way != back.heading || track.progress == 0)?;
        let is_set = robot.pending_turn().unwrap_or(track.heading) == way;
        let is_bend = round.maze[track.to(&round.maze)].ways_on(track.heading).count() == 1;
        // Pressed too soon, the arrow would be taken as a late turn at the junction behind.
        let is_too_soon =
            track.progress > 0 && way != track.heading && robot.can_turn_now(&round.maze, way);
        (!is_set && !is_too_soon && (!is_bend || track.progress == 0)).then_some(way)
    }

    fn measure_goals(&mut self, &Outlook { task, round, .. }: &Outlook) {
        let (maze, before) = (&round.maze, self.measured);
        self.measured = task.is_none().then_some((maze.blocks.len(), round.stock.left()));
        if before.map(|(blocks, _)| blocks) != Some(maze.blocks.len()) {
            self.to_goals = DistanceField::new(maze.blocks.len());
        }
        if before.is_none() || before != self.measured {
            let goals = maze.ids().filter(|&block| is_goal(round, task, block));
            measure(&mut self.to_goals, &maze.blocks, goals, DistanceField::UNBOUNDED);
        }
    }

    fn find_threats(&mut self, round: &Round) {
        self.threats.clear();
        for monster in &round.monsters {
            let set_off = match monster.mood {
                Mood::Prowling => Ticks::ZERO,
                Mood::Scared if round.scare_left() < CAUTION => Ticks::ZERO,
                // Hovering by the drain keeps it shut, so waiting for it to clear would never end.
                Mood::Waiting(_) if round.drive() == Drive::Hurry && round.is_drain_shut() => {
                    continue;
                }
                Mood::Waiting(until) if round.is_due(monster) => until - round.clock,
                _ => continue,
            };
            let prowler = Monster { mood: Mood::Prowling, ..*monster };
            let speed = prowler.speed(&round.pace, round.drive());
            self.threats.push((monster.track.from, set_off));
            self.spread(round, Leg::first(&round.maze, monster.track), set_off, speed);
        }
        self.threats.sort_unstable_by_key(|&(block, when)| (block.index(), when));
        self.threats.dedup_by_key(|&mut (block, _)| block);
    }

    /// Notes when a monster could be at each block of every route on from `leg`.
    fn spread(&mut self, round: &Round, leg: Leg, set_off: Ticks, speed: u32) {
        let robot_steps = round.to_robot.get(leg.block.index()).unwrap_or(u32::MAX);
        let could_meet = robot_steps <= 2 * HORIZON - leg.steps;
        if could_meet {
            self.threats.push((leg.block, set_off + Ticks(leg.distance / speed)));
            leg.onward(&round.maze).for_each(|next| self.spread(round, next, set_off, speed));
        }
    }

    fn weigh_start(&mut self, outlook: &Outlook, track: Track) -> (f32, Option<Direction>) {
        self.route.clear();
        self.route.extend(outlook.passed);
        self.weigh(outlook, Leg::first(&outlook.round.maze, track))
    }

    /// The worth of the best route on from `leg`, and the way that it leaves by.
    fn weigh(&mut self, outlook: &Outlook, leg: Leg) -> (f32, Option<Direction>) {
        let (round, block) = (outlook.round, leg.block);
        let clear_by = outlook.lead + Ticks((leg.distance + BERTH) / round.pace.robot_speed);
        let threat = self.threats.binary_search_by_key(&block.index(), |(block, _)| block.index());
        let fade = |rate: f32| libm::powf(rate, leg.distance as f32 / BLOCK as f32);
        if threat.is_ok_and(|found| self.threats[found].1 <= clear_by) {
            return (-CAUGHT * fade(DANGER_FADE), None);
        }
        let gain = self.gain(outlook, block) * fade(GAIN_FADE);
        let ends_all_danger = round.stock.at(block) == Some(Item::PowerCell)
            && round.are_cells_charged()
            && leg.steps > 0;
        if ends_all_danger {
            return (gain, None);
        }
        self.route.push(block);
        let best = (leg.onward(&round.maze))
            .map(|next| (self.weigh(outlook, next).0, next.heading))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        self.route.pop();
        best.map_or((gain, None), |(rest, way)| (gain + rest, Some(way)))
    }

    fn gain(&self, &Outlook { task, round, .. }: &Outlook, block: BlockId) -> f32 {
        let remoteness = |block: BlockId| self.to_goals.get(block.index()).unwrap_or(0) as f32;
        let nearer = remoteness(round.robot.track.nearest(&round.maze)) - remoteness(block);
        let found = match round.stock.at(block) {
            _ if self.route.contains(&block) => 0.0,
            Some(Item::PowerCell) if !round.are_cells_charged() => 0.0,
            Some(Item::PowerCell) if is_goal(round, task, block) => PREY,
            Some(Item::PowerCell) => POWER_PER_MONSTER * pursuers(round) as f32 - PART,
            Some(_) => PART,
            None if block == round.maze.oil_can && round.oil_can.is_out() => OIL_CAN,
            None => 0.0,
        };
        let has_prey = round.scare_left() > CAUTION && has_prey(round, block);
        REMOTENESS * nearer + found + if has_prey { PREY } else { 0.0 }
    }
}

/// Where to head for when there is nothing to be had nearby.
fn is_goal(round: &Round, task: Option<Task>, block: BlockId) -> bool {
    match task {
        Some(Task::Cross) => round.maze.is_crossing(block),
        // No monster comes out while the robot is beside the drain.
        Some(Task::PowerCell | Task::Zap) if !round.are_cells_charged() => {
            block == round.maze.start
        }
        Some(Task::Zap) if round.scare.is_some() => has_prey(round, block),
        Some(Task::PowerCell | Task::Zap) => round.stock.at(block) == Some(Item::PowerCell),
        _ => round.stock.is_needed(block),
    }
}

fn has_prey(round: &Round, block: BlockId) -> bool {
    round.monsters.iter().any(|monster| monster.mood == Mood::Scared && monster.track.from == block)
}

/// The dangerous monsters within the horizon.
fn pursuers(round: &Round) -> usize {
    let prowlers = round.monsters.iter().filter(|monster| monster.mood == Mood::Prowling);
    let steps = prowlers.filter_map(|monster| round.to_robot.get(monster.track.from.index()));
    steps.filter(|&steps| steps <= HORIZON).count()
}

//! What a bot is told: all that a player can see of the maze.

use glam::IVec2;
use tuicade_engine::{Direction, Ticks};

use super::map::Maze;
pub use super::map::{Breed, Item};
use super::rules::Tube;
use super::rules::monster::Mood;
use super::rules::track::{BLOCK, Track};

/// A game of Tube at one tick.
///
/// The maze is a graph of [`blocks`](Self::blocks), which refer to each other by index. To steer,
/// press a direction while the robot is on its way to the junction. The opposite of its heading
/// turns it round at once.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Observation {
    /// False during the countdown, and between lives and levels.
    pub is_playing: bool,
    /// The level's number, from 1.
    pub level: u32,
    /// The lives left, counting the one in play. A rush and the lesson replace each that is lost.
    pub lives: u32,
    /// In a rush, how much of it is left.
    pub time_left: Option<Ticks>,
    /// Every block. Their order is the same throughout a level, and in a rush until a refill.
    pub blocks: Vec<Block>,
    /// Where the robot is.
    pub robot: Position,
    /// The turn that the robot will take at its next chance.
    pub pending_turn: Option<Direction>,
    /// The robot's speed, in blocks a second. Monsters are slower, unless it dawdles.
    pub speed: f32,
    /// The monsters that are out of the drain, but for zapped ones, which are harmless.
    pub monsters: Vec<Monster>,
    /// How much longer a power cell lasts, or zero.
    pub power_left: Ticks,
    /// The block that monsters come out of.
    pub drain: usize,
    /// The block that the oil can is on, while it is out.
    pub oil_can: Option<usize>,
}

/// One step of pipe.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Block {
    /// Its column and row. Where pipes cross, two blocks share a place but no exit.
    pub place: IVec2,
    /// Each way out, with the block that it leads to.
    pub exits: Vec<(Direction, usize)>,
    /// What is still there to grab.
    pub item: Option<Item>,
}

/// A place on the way from one block to the next.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Position {
    /// The block last left.
    pub from: usize,
    /// The block that comes next. In the middle of a block, it is the same as `from`.
    pub to: usize,
    /// The way it faces.
    pub heading: Direction,
    /// How far along it is, from 0 up to 1.
    pub progress: f32,
}

/// A monster that can catch the robot, or be zapped by it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Monster {
    /// How it hunts.
    pub breed: Breed,
    /// Where it is.
    pub position: Position,
    /// Whether touching it zaps it.
    pub is_scared: bool,
}

impl Observation {
    pub(super) fn of(game: &Tube) -> Self {
        let (round, maze) = (&game.round, &*game.round.maze);
        let blocks = maze.ids().map(|id| Block {
            place: maze[id].place,
            exits: maze[id].ways().map(|(way, next)| (way, next.index())).collect(),
            item: round.stock.at(id),
        });
        let monsters = round.monsters.iter().filter(|it| it.is_loose()).map(|it| Monster {
            breed: it.breed,
            position: Position::of(maze, it.track),
            is_scared: it.mood == Mood::Scared,
        });
        Self {
            is_playing: game.campaign.is_playing(),
            level: game.campaign.level(),
            lives: game.campaign.lives(),
            time_left: game.rush().map(|rush| rush.time_left),
            blocks: blocks.collect(),
            robot: Position::of(maze, round.robot.track),
            pending_turn: round.robot.pending_turn(),
            speed: (round.pace.robot_speed * Ticks::PER_SECOND) as f32 / BLOCK as f32,
            monsters: monsters.collect(),
            power_left: round.scare_left(),
            drain: maze.drain.index(),
            oil_can: round.oil_can.is_out().then(|| maze.oil_can.index()),
        }
    }
}

impl Position {
    fn of(maze: &Maze, track: Track) -> Self {
        let (from, to) = (track.from.index(), track.to(maze).index());
        Self { from, to, heading: track.heading, progress: track.progress as f32 / BLOCK as f32 }
    }
}

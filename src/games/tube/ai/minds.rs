//! Which way a monster goes. Each choice is a look at the neighbours' numbers in one of two
//! distance fields, so no monster ever searches.

use rand::seq::IteratorRandom;
use tuicade_engine::{Direction, DistanceField, Random};

use crate::games::tube::map::{BlockId, Breed, Maze};
use crate::games::tube::rules::monster::{Drive, Mood};
use crate::games::tube::rules::round::Round;

/// This near the robot, a green monster goes straight for it, whoever else does.
const POUNCE_STEPS: u32 = 2;

/// The way out of `block` for the monster numbered `index`, which came in with `heading`.
/// Only a zapped one stops, at the drain.
pub fn choose(
    round: &Round,
    index: usize,
    block: BlockId,
    heading: Direction,
    random: &mut Random,
) -> Option<Direction> {
    let (maze, monster) = (&*round.maze, &round.monsters[index]);
    let ways = maze[block].ways_on(heading);
    // Outside the field counts as farthest.
    let steps = |block: BlockId| round.to_robot.get(block.index()).unwrap_or(u32::MAX);
    let has_scent = steps(block) != u32::MAX;
    let is_chasing = has_scent && round.drive() != Drive::Lull;
    let way = match (monster.mood, monster.breed) {
        (Mood::Zapped, _) => downhill(maze, &maze.to_drain, block),
        (Mood::Scared, _) => {
            let farthest = ways.clone().map(|(_, next)| steps(next)).max();
            ways.filter(|&(_, next)| Some(steps(next)) == farthest).choose(random)
        }
        (_, Breed::Red) if is_chasing => ways.min_by_key(|&(_, next)| steps(next)),
        (_, Breed::Green) if is_chasing => {
            let nearest = ways.clone().min_by_key(|&(_, next)| steps(next))?;
            let is_flanking = steps(block) > POUNCE_STEPS && is_taken(round, index, nearest.1);
            ways.min_by_key(|&way| (is_flanking && way == nearest, steps(way.1)))
        }
        _ => ways.choose(random),
    };
    way.map(|(way, _)| way)
}

/// A way to a neighbour that is one step nearer the field's source.
fn downhill(maze: &Maze, field: &DistanceField, block: BlockId) -> Option<(Direction, BlockId)> {
    let nearer = field.get(block.index())?.checked_sub(1)?;
    maze[block].ways().find(|(_, next)| field.get(next.index()) == Some(nearer))
}

/// Whether another chaser is already on the shortest way from `block` to the robot.
fn is_taken(round: &Round, index: usize, block: BlockId) -> bool {
    let maze = &*round.maze;
    let onward = |&block: &BlockId| downhill(maze, &round.to_robot, block).map(|(_, next)| next);
    std::iter::successors(Some(block), onward).any(|block| {
        round.monsters.iter().enumerate().any(|(other, monster)| {
            other != index
                && monster.is_chaser()
                && monster.mood == Mood::Prowling
                && monster.track.to(maze) == block
        })
    })
}

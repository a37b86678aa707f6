//! Which way a monster goes. It compares its neighbouring blocks in one of two distance fields,
//! so no monster ever searches.

use rand::seq::IteratorRandom;
use tuicade_engine::{Direction, DistanceField, Random};

use super::monster::{Drive, Monster, Mood};
use crate::games::tube::map::{BlockId, Breed, Maze};

/// This near the robot, a green monster goes straight for it even if another is ahead.
const POUNCE_STEPS: u32 = 2;

/// All that the monsters know when they choose a way.
pub struct Pursuit<'a> {
    pub maze: &'a Maze,
    pub monsters: &'a [Monster],
    pub to_robot: &'a DistanceField,
    pub drive: Drive,
}

impl Pursuit<'_> {
    /// The way out of `block` for the monster numbered `index`, which came in with `heading`.
    /// Only a zapped one stops, at the drain.
    pub fn choose(
        &self,
        index: usize,
        block: BlockId,
        heading: Direction,
        random: &mut Random,
    ) -> Option<Direction> {
        let (maze, monster) = (self.maze, &self.monsters[index]);
        let ways = maze[block].ways_on(heading);
        // Outside the field counts as farthest.
        let steps = |block: BlockId| self.to_robot.get(block.index()).unwrap_or(u32::MAX);
        let is_chasing = steps(block) != u32::MAX && self.drive != Drive::Lull;
        let way = match (monster.mood, monster.breed) {
            (Mood::Zapped, _) => downhill(maze, &maze.to_drain, block),
            (Mood::Scared, _) => {
                let farthest = ways.clone().map(|(_, next)| steps(next)).max();
                ways.filter(|&(_, next)| Some(steps(next)) == farthest).choose(random)
            }
            (_, Breed::Red) if is_chasing => ways.min_by_key(|&(_, next)| steps(next)),
            (_, Breed::Green) if is_chasing => {
                let nearest = ways.clone().min_by_key(|&(_, next)| steps(next))?;
                let is_flanking = steps(block) > POUNCE_STEPS && self.is_taken(index, nearest.1);
                ways.min_by_key(|&way| (is_flanking && way == nearest, steps(way.1)))
            }
            _ => ways.choose(random),
        };
        way.map(|(way, _)| way)
    }

    /// Whether a chaser other than `index` is on the shortest way from `block` to the robot.
    fn is_taken(&self, index: usize, block: BlockId) -> bool {
        let onward = |&block: &BlockId| Some(downhill(self.maze, self.to_robot, block)?.1);
        std::iter::successors(Some(block), onward).any(|block| {
            self.monsters.iter().enumerate().any(|(other, monster)| {
                other != index
                    && monster.is_chaser()
                    && monster.mood == Mood::Prowling
                    && monster.track.to(self.maze) == block
            })
        })
    }
}

/// A way to a neighbour that is one step nearer the field's source.
fn downhill(maze: &Maze, field: &DistanceField, block: BlockId) -> Option<(Direction, BlockId)> {
    let nearer = field.get(block.index())?.checked_sub(1)?;
    maze[block].ways().find(|(_, next)| field.get(next.index()) == Some(nearer))
}

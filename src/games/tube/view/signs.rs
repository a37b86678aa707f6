//! What is drawn over the maze: pointers past the window's edges, and the distance fields.

use glam::IVec2;
use tuicade_engine::draw::{Canvas, theme};

use super::actors;
use super::art::{GOLD, is_monster};
use super::lens::Lens;
use crate::games::tube::map::{BlockId, Lie};
use crate::games::tube::rules::monster::Mood;
use crate::games::tube::rules::round::Round;

/// A monster out of view is marked once it is this few steps from the robot.
const NEAR_STEPS: u32 = 10;

/// Marks the edge of the window where a monster is close behind it, so that none is a surprise.
pub fn point_to_monsters(canvas: &mut Canvas, lens: Lens, round: &Round, steady: bool) {
    let (first, last) = (canvas.origin(), canvas.origin() + canvas.size() - 1);
    for monster in &round.monsters {
        let middle = lens.actor(&round.maze, monster.track);
        let steps = round.to_robot.get(monster.track.from.index());
        let is_near = steps.is_some_and(|steps| steps <= NEAR_STEPS);
        let matters = matches!(monster.mood, Mood::Prowling | Mood::Scared);
        if is_near && matters && !canvas.shows(middle, 0) {
            let (edge, colour) =
                (middle.min(last).max(first), actors::colour(round, monster, steady));
            canvas.rect(edge - 2, IVec2::splat(5), theme::SHADOW);
            canvas.rect(edge - 1, IVec2::splat(3), colour);
        }
    }
}

/// Puts an arrow on each edge that has nuts or bolts beyond it, in line with the middle of them all.
pub fn point_to_parts(canvas: &mut Canvas, lens: Lens, round: &Round) {
    let Some((first, last)) = round.stock.bounds() else { return };
    let [first, last] = [first, last].map(|place| lens.middle(place) - canvas.origin());
    let (size, end) = (canvas.size(), canvas.cells() - 1);
    let inset = IVec2::new(4, 2);
    let aim = ((first + last) / IVec2::new(2, 4)).min(end - inset).max(inset);
    for (is_beyond, arrow, cell) in [
        (first.x < 0, " ◄ ", IVec2::new(0, aim.y)),
        (last.x >= size.x, " ► ", IVec2::new(end.x - 2, aim.y)),
        (first.y < 0, " ▲ ", IVec2::new(aim.x - 1, 0)),
        (last.y >= size.y, " ▼ ", IVec2::new(aim.x - 1, end.y)),
    ] {
        // An arrow must never hide a monster or its mark.
        let beneath = |x| canvas.get(canvas.origin() + cell * IVec2::new(1, 2) + IVec2::X * x);
        let hides = (0..3).filter_map(beneath).any(is_monster);
        if is_beyond && !hides {
            canvas.label_cell(cell, arrow, theme::SHADOW, Some(GOLD));
        }
    }
}

/// Writes both distance fields on the blocks. One under a bridge has its numbers to the side.
pub fn number_blocks(canvas: &mut Canvas, lens: Lens, round: &Round, blocks: &[BlockId]) {
    let maze = &round.maze;
    let fields = [(&round.to_robot, theme::ACCENT, 0), (&maze.to_drain, theme::COOL, 2)];
    for &block in blocks {
        let aside = if maze[block].lie == Lie::Under { lens.pitch / 2 } else { 0 };
        for (field, ink, drop) in fields {
            if let Some(steps) = field.get(block.index()) {
                let place = lens.middle(maze[block].place) + IVec2::new(aside, drop);
                canvas.label(place, &steps.to_string(), ink, Some(theme::SHADOW));
            }
        }
    }
}

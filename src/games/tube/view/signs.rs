//! What is drawn over the maze: marks for monsters just out of view, and the distance fields.

use glam::IVec2;
use tuicade_engine::draw::{Canvas, theme};

use super::actors;
use super::camera::Camera;
use super::lens::Lens;
use crate::games::tube::map::{BlockId, Lie};
use crate::games::tube::rules::round::Round;

/// A monster out of view is marked once it is this few steps from the robot.
const NEAR_STEPS: u32 = 10;

/// Marks the edge of the view where a monster is close behind it, so that none is a surprise.
pub fn point_to_monsters(
    canvas: &mut Canvas,
    camera: &Camera,
    round: &Round,
    reduced_motion: bool,
) {
    for monster in round.monsters.iter().filter(|monster| monster.is_loose()) {
        let middle = camera.actor(&round.maze, monster.track);
        let edge = camera.nearest_in_view(middle);
        let steps = round.to_robot.get(monster.track.from.index());
        if edge != middle && steps.is_some_and(|steps| steps <= NEAR_STEPS) {
            let reach = camera.lens.magnification();
            let mut square =
                |reach, role| canvas.rect(edge - reach, IVec2::splat(2 * reach + 1), role);
            square(reach + 1, theme::SHADOW);
            square(reach, actors::skin(round, monster, reduced_motion).body);
        }
    }
}

/// Writes the steps to the robot on each block, and the steps to the drain on the next row if
/// there is room. A block under a bridge has its numbers to the side.
pub fn number_blocks(canvas: &mut Canvas, lens: Lens, round: &Round, blocks: &[BlockId]) {
    let (maze, row) = (&round.maze, canvas.cell_size().y);
    let fields = [(&round.to_robot, theme::ACCENT, 0), (&maze.to_drain, theme::COOL, row)];
    for &block in blocks {
        let aside = if maze[block].lie == Lie::Under { lens.pitch / 2 } else { 0 };
        for (field, ink, drop) in fields.into_iter().filter(|&(.., drop)| drop * 3 <= lens.pitch) {
            if let Some(steps) = field.get(block.index()) {
                let place = lens.middle(maze[block].place) + IVec2::new(aside, drop);
                canvas.label(place, &steps.to_string(), ink, Some(theme::SHADOW));
            }
        }
    }
}

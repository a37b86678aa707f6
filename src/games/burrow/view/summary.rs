//! The picture over the results: both trails through all three strata, as large as they fit.

use glam::IVec2;
use tuicade_engine::draw::{Canvas, theme};

use super::plan::{Emphasis, Plan, Plans, TRAILS};
use super::scene::Scene;

/// The plans across and down, in each arrangement that it tries.
const GRIDS: [IVec2; 3] = [IVec2::new(3, 1), IVec2::new(2, 2), IVec2::new(1, 3)];
const GAP: IVec2 = IVec2::new(2, 0);
const KEY: [&str; 3] = ["mouse", "hunter", "both"];
/// The columns for each entry of the key.
const KEY_PITCH: i32 = 11;

/// The three plans as large as they fit, and the row that is left free below them.
fn arrange(earth: IVec2, canvas: &Canvas) -> (Plans, i32) {
    let room = canvas.cells() - IVec2::Y + GAP;
    let sizes = GRIDS.map(|grid| (grid, Plan::cells_within(room / grid - GAP, earth, canvas)));
    let (grid, cells) =
        sizes.into_iter().rev().max_by_key(|(_, cells)| cells.x).unwrap_or_default();
    let pitch = cells + IVec2::Y + GAP;
    let first = (room - pitch * grid) / 2;
    let plans = Plans([0, 1, 2].map(|stratum| {
        let corner = first + pitch * IVec2::new(stratum % grid.x, stratum / grid.x);
        Plan { stratum, corner, cells, earth }
    }));
    (plans, first.y + pitch.y * grid.y)
}

/// Fills the canvas with the plans, but for a row for a key, which it returns.
pub fn draw_plans(scene: &Scene, emphasis: Emphasis, canvas: &mut Canvas) -> i32 {
    canvas.clear(theme::SHADOW);
    let (plans, key_row) = arrange(scene.chart.size(), canvas);
    plans.0.iter().for_each(|plan| plan.draw(scene, emphasis, "", canvas));
    plans.mark_prizes(scene, canvas);
    scene.animals.iter().flatten().for_each(|body| plans.mark_animal(body, canvas));
    key_row
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    let key_row = draw_plans(scene, Emphasis::Trails, canvas);
    let key = IVec2::new((canvas.cells().x - 3 * KEY_PITCH) / 2 + 2, key_row);
    for ((entry, name), ink) in (0..).zip(KEY).zip(TRAILS) {
        let place = key + IVec2::X * entry * KEY_PITCH;
        let cell = canvas.cell_size();
        canvas.screen_rect(place * cell, cell * IVec2::new(2, 1), ink);
        canvas.label_cell(place + IVec2::X * 3, name, theme::QUIET, None);
    }
}

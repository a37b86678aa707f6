//! The floor, the table and the net. None of it moves, so it costs no bytes after the first frame.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::Canvas;

use super::art;
use super::layout::{Layout, fill};

const PLANK: IVec2 = IVec2::new(14, 4);
/// The lights' reflections: where each starts along the far side and how wide it is, as shares of
/// the table's length.
const SHEENS: [(f32, f32); 4] = [(0.24, 0.09), (0.36, 0.025), (0.76, 0.09), (0.88, 0.025)];
const SHEEN_SLANT: f32 = 0.17;

pub fn draw_floor(canvas: &mut Canvas) {
    canvas.backdrop(|left, row| {
        let stagger = left.y / PLANK.y * 5;
        for (x, pixel) in (stagger..).zip(row) {
            let is_dark = (x / PLANK.x + left.y / PLANK.y) % 2 == 0;
            *pixel = if is_dark { art::DARK_PLANK } else { art::PLANK };
        }
    });
}

pub fn draw_table(layout: &Layout, canvas: &mut Canvas) {
    let (from, to) = layout.table();
    let size = to - from;
    canvas.rect(from + IVec2::new(1, 1), size + IVec2::new(0, 3), art::FLOOR_SHADOW);
    canvas.rect(from.with_y(to.y + 1), size.with_y(1), art::TABLE_EDGE);
    canvas.rect(from - IVec2::Y, size + 2 * IVec2::Y, art::SIDE_LINE);
    canvas.rect(from, size, art::TABLE_TOP);

    let (from, to, length) = (from.as_vec2(), to.as_vec2(), size.x as f32);
    for (start, width) in SHEENS {
        let far = |share: f32| from + Vec2::X * share * length;
        let near = |share: f32| far(share - SHEEN_SLANT).with_y(to.y);
        let corners = [far(start), far(start + width), near(start + width), near(start)];
        canvas.polygon(&corners, art::TABLE_SHEEN);
    }
    let (line, middle) = (line_width(canvas), f32::midpoint(from.y, to.y));
    fill(canvas, from.with_y(middle), to.with_y(middle + line), art::CENTRE_LINE);
    fill(canvas, from, to.with_x(from.x + line), art::END_LINE);
    fill(canvas, from.with_x(to.x - line), to, art::END_LINE);
}

/// Half a world pixel, where the screen has it.
fn line_width(canvas: &Canvas) -> f32 {
    ((canvas.scale() + 1) / 2) as f32 / canvas.scale() as f32
}

pub fn draw_net(layout: &Layout, canvas: &mut Canvas) {
    let (from, to) = layout.table();
    let x = i32::midpoint(from.x, to.x) - 1;
    canvas.rect(from.with_x(x + 1), (to - from).with_x(2), art::TABLE_SHADOW);
    for y in from.y - 1..=to.y {
        canvas.dot(IVec2::new(x, y), art::NET[y.rem_euclid(2) as usize]);
    }
    for y in [from.y - 2, to.y] {
        canvas.rect(IVec2::new(x - 1, y), IVec2::new(3, 2), art::NET_POST);
    }
}

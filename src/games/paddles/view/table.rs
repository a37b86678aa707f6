//! The floor, the table and the net. None of it moves, so it costs no bytes after the first frame.

use std::iter::once;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::Canvas;
use tuicade_engine::noise;

use super::art;
use super::layout::Layout;
use crate::games::paddles::rules::{FOG_REACH, TABLE};

const PLANK: IVec2 = IVec2::new(14, 4);
/// The lights' reflections: where each starts along the far side and how wide it is, as shares of
/// the table's length.
const SHEENS: [(f32, f32); 4] = [(0.24, 0.09), (0.36, 0.025), (0.76, 0.09), (0.88, 0.025)];
const SHEEN_SLANT: f32 = 0.17;

pub fn draw_floor(canvas: &mut Canvas) {
    canvas.backdrop(|left, row| {
        let course = left.y / PLANK.y;
        let (first, cut) = (course + course * 5 / PLANK.x, PLANK.x - course * 5 % PLANK.x);
        let (part, whole) = row.split_at_mut(row.len().min(cut as usize));
        for (number, plank) in (first..).zip(once(part).chain(whole.chunks_mut(PLANK.x as usize))) {
            plank.fill(if number % 2 == 0 { art::DARK_PLANK } else { art::PLANK });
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
    canvas.block(from.with_y(middle), to.with_y(middle + line), art::CENTRE_LINE);
    canvas.block(from, to.with_x(from.x + line), art::END_LINE);
    canvas.block(from.with_x(to.x - line), to, art::END_LINE);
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

/// A bank of ragged wisps over the net, which hides all that is under it.
pub fn draw_fog(layout: &Layout, canvas: &mut Canvas) {
    let (from, to) = layout.table();
    let [left, right] = [-FOG_REACH, FOG_REACH].map(|x| layout.pixel(TABLE / 2.0 + Vec2::X * x).x);
    for y in from.y..to.y {
        let ragged = |salt, most: u32| (noise(y / 2, salt, 0) % most) as i32;
        let (start, end) = (left - ragged(0, 4), right + ragged(1, 4));
        canvas.rect(IVec2::new(start, y), IVec2::new(end - start, 1), art::FOG[0]);
        let (start, end) = (left + 1 + ragged(2, 6), right - 1 - ragged(3, 6));
        canvas.rect(IVec2::new(start, y), IVec2::new(end - start, 1), art::FOG[1]);
    }
}

//! The players, their paddles and the ball.

use glam::Vec2;
use tuicade_engine::draw::{Burst, Canvas, Role};
use tuicade_engine::{Seat, Ticks, View};

use super::art;
use super::layout::{Layout, inward};
use crate::games::paddles::rules::{BALL_RADIUS, Paddles, Stage, face_of, opponent};

/// How long a paddle shines after a return.
const FLASH: Ticks = Ticks::millis(100);
/// Between one dot of the ball's trail and the next.
const TRAIL_GAP: Ticks = Ticks(2);
/// The share of the way over the table at which the ball touches down, and the furthest that its
/// shadow strays, in table units.
const TOUCHDOWN: f32 = 0.72;
const HIGHEST: f32 = 3.0;

/// Seen from above, behind a paddle that is held in both hands.
pub fn draw_player(game: &Paddles, seat: Seat, layout: &Layout, canvas: &mut Canvas) {
    let (side, unit) = (seat.index(), layout.unit().max(0.6));
    let face = layout.point(Vec2::new(face_of(seat), game.paddle(seat).y));
    let neck = on_row(face, canvas) - Vec2::X * inward(seat) * 4.5 * unit;
    let to_units = Vec2::new(inward(seat), 1.0) / unit;
    canvas.shade(neck, Vec2::new(3.5, 4.2) * unit, |offset, beneath| {
        // Forward from the neck, and out to either side.
        let at = offset.with_y(offset.y.abs()) * to_units;
        let is_in =
            |centre: Vec2, radii: Vec2| ((at - centre) * radii.recip()).length_squared() <= 1.0;
        if is_in(Vec2::new(-0.6, 0.0), Vec2::splat(1.9)) {
            if at.x > 0.5 { art::SKIN } else { art::HAIR[side] }
        } else if is_in(Vec2::new(-1.0, 0.0), Vec2::new(2.1, 4.2)) {
            art::SHIRT[side]
        } else if is_in(Vec2::new(1.5, 3.0), Vec2::new(2.0, 0.75)) {
            art::SKIN
        } else {
            beneath
        }
    });
}

pub fn draw_paddle(game: &Paddles, seat: Seat, view: &View, layout: &Layout, canvas: &mut Canvas) {
    let face = snapped(layout.point(Vec2::new(face_of(seat), game.paddle(seat).y)), canvas);
    let reach = Vec2::Y * game.reach() * layout.unit_across();
    let depth = Vec2::X * -inward(seat) * layout.unit().round().max(1.0);
    let has_just_hit = game.stage == Stage::Rally
        && opponent(game.ball.receiver()) == seat
        && game.now - game.struck < FLASH;
    let rubber =
        if has_just_hit && !view.reduced_motion { art::FLASH } else { art::RUBBER[seat.index()] };
    let blade = reach * 0.8;
    canvas.block(face - blade, face + blade + 2.0 * depth, art::BLADE[seat.index()]);
    canvas.block(face - reach, face + reach + depth, rubber);
}

pub fn draw_ball(place: Vec2, role: Role, layout: &Layout, canvas: &mut Canvas) {
    spot(place, 1.2 * BALL_RADIUS, role, layout, canvas);
}

/// Only the shadow shows the ball's arc, so the ball itself is always where the rules have it.
pub fn draw_shadow(game: &Paddles, layout: &Layout, canvas: &mut Canvas) {
    let (ball, receiver) = (game.ball, game.ball.receiver());
    let start = face_of(opponent(receiver));
    let over = (ball.place.x - start) / (face_of(receiver) - start);
    let arc = if over < TOUCHDOWN { over / TOUCHDOWN } else { (over - TOUCHDOWN) / TOUCHDOWN };
    let height = 4.0 * arc * (1.0 - arc) * HIGHEST;
    let radius = (1.2 * BALL_RADIUS * layout.unit()).max(1.0);
    let to_top = Vec2::Y * radius.round();
    let centre =
        on_row(layout.point(ball.place + Vec2::new(0.6, 1.0) * height) - to_top, canvas) + to_top;
    canvas.shade(centre, Vec2::splat(radius), |offset, beneath| {
        let is_on_table = [art::TABLE_TOP, art::TABLE_SHEEN, art::CENTRE_LINE].contains(&beneath);
        if is_on_table && offset.length() <= radius { art::TABLE_SHADOW } else { beneath }
    });
}

/// The trail and the sparks are worked out by flying the ball backwards, so nothing is stored.
pub fn draw_trail(game: &Paddles, view: &View, layout: &Layout, canvas: &mut Canvas) {
    let flown = game.now - game.struck;
    let earlier = |by: Ticks| game.ball.after(-by.as_secs()).place;
    let trail = if game.is_wearing() { &art::HOT_TRAIL } else { &art::TRAIL };
    for (dot, radius) in [(2, 0.7), (1, 1.0)] {
        if TRAIL_GAP * dot <= flown {
            let role = trail[dot as usize - 1];
            spot(earlier(TRAIL_GAP * dot), radius * BALL_RADIUS, role, layout, canvas);
        }
    }
    if !view.reduced_motion {
        let sparks = Burst { fade: trail, ..art::SPARKS };
        canvas.burst(&sparks, layout.point(earlier(flown)), flown, game.struck.0 as i32);
    }
}

/// A disc that keeps its shape as it moves, and never shrinks to nothing.
fn spot(place: Vec2, radius: f32, role: Role, layout: &Layout, canvas: &mut Canvas) {
    let scale = canvas.scale() as f32;
    let pixels_across = (2.0 * radius * layout.unit().max(0.7) * scale).round().max(1.0);
    let to_corner = pixels_across / 2.0 / scale;
    let centre = snapped(layout.point(place) - to_corner, canvas) + to_corner;
    canvas.disc(centre, to_corner * 0.95, role);
}

/// The nearest corner of a screen pixel that is on a cell's top edge. Scenery that moves by whole
/// rows changes half as often, which saves far more bytes than the eye notices.
fn on_row(point: Vec2, canvas: &Canvas) -> Vec2 {
    let row = canvas.cell_size().y as f32 / canvas.scale() as f32;
    snapped(point.with_y((point.y / row).round() * row), canvas)
}

/// The nearest corner of a screen pixel.
fn snapped(point: Vec2, canvas: &Canvas) -> Vec2 {
    (point * canvas.scale() as f32).round() / canvas.scale() as f32
}

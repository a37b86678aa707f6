//! Marks laid over the cut-away that tell a player what they hear and where to go.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, Layer, Role, arrow, theme};

use super::art;
use super::grid::{PLOT_PIXELS, middle_of, pixel_at, point};
use crate::games::burrow::rules::animal::Animal;
use crate::games::burrow::rules::body::Stride;
use crate::games::burrow::rules::earth::Way;
use crate::games::burrow::rules::player::{Clue, Player, Sign};
use crate::games::burrow::view::inks;
use crate::games::burrow::view::scene::Scene;

/// How long a sound's ripples take to come in.
const RIPPLE_LIFE: Ticks = Ticks::millis(1200);
/// Ripples spread from this many pixels out toward the sound.
const RIPPLE_SOURCE: f32 = 23.0;
const RIPPLE_RADII: [f32; 3] = [5.0, 8.0, 11.0];
/// The cosine of half the angle that a ripple spans.
const RIPPLE_SPREAD: f32 = 0.7;
/// How far from the animal its next turn is shown, in pixels.
const ORDER_RADIUS: i32 = 9;
/// How far from the animal its claws strike rock, in pixels.
const KNOCK_RADIUS: i32 = 5;
const BELOW_ANIMAL: IVec2 = IVec2::new(0, 7);
/// How many moves of the route are dotted.
const DOTTED_MOVES: usize = 14;

/// Dots the route as far as it stays in this stratum, and rings the place to dig up or down.
pub fn draw_route(scene: &Scene, canvas: &mut Canvas) {
    let Some((guide, (objective, _))) = scene.guide.and_then(|it| Some((it, it.objective?))) else {
        return;
    };
    let ink = inks::objective(objective).1;
    let here = guide.route.moves().take_while(|(from, ..)| from.z == scene.stratum);
    for (from, way, _) in here.take(DOTTED_MOVES) {
        let (middle, step) = (middle_of(from), way.offset().truncate() * PLOT_PIXELS / 2);
        if way.is_flat() {
            canvas.dot(middle + step, ink);
            canvas.dot(middle + 2 * step, ink);
        } else {
            canvas.ring(point(middle), 2.6, 3.6, ink);
        }
    }
}

pub fn draw(scene: &Scene, player: &Player, canvas: &mut Canvas) {
    let (animal, now, lamp) = (&player.animal, scene.common.now, pixel_at(scene.lamp, canvas));
    let is_sound = |clue: &Clue| !matches!(clue.sign, Sign::Home | Sign::Sight);
    if let Some(clue) = player.clue_within(RIPPLE_LIFE, now).filter(is_sound) {
        draw_ripples(scene, clue, lamp, canvas);
    }
    if let Some((when, Way::Flat(direction))) = animal.bump {
        let rock = point(lamp + direction.offset() * KNOCK_RADIUS);
        canvas.burst(&art::SPARKS, rock, now - when, when.0 as i32);
    }
    if scene.common.is_counting_down() && scene.view.is_player() {
        canvas.tag_player(lamp + BELOW_ANIMAL, inks::badge(animal.body.kind).1);
    }
    draw_order(scene, animal, lamp, canvas);
}

/// The turn that will be taken at the next plot.
fn draw_order(scene: &Scene, animal: &Animal, lamp: IVec2, canvas: &mut Canvas) {
    let heading = animal.body.stride.map(Stride::heading);
    let is_waiting = heading.is_some() || scene.common.is_counting_down();
    if let Some(Way::Flat(turn)) = animal.order.filter(|&way| is_waiting && Some(way) != heading) {
        let arrow = arrow(turn.offset().as_vec2()).to_string();
        canvas.label(lamp + turn.offset() * ORDER_RADIUS, &arrow, theme::TEXT, None);
    }
}

/// Arcs that close in from where a sound came from, or whole rings if it was straight above or
/// below.
fn draw_ripples(scene: &Scene, clue: Clue, lamp: IVec2, canvas: &mut Canvas) {
    let toward = (middle_of(clue.spot) - lamp).as_vec2();
    let is_overhead = toward.length() < PLOT_PIXELS as f32;
    let (toward, age) = (toward.normalize_or_zero(), scene.common.now - clue.when);
    let shown = if scene.view.reduced_motion { 3 } else { 1 + age.0 * 4 / RIPPLE_LIFE.0 };
    let radii = &RIPPLE_RADII[..(shown as usize).min(RIPPLE_RADII.len())];
    let source = if is_overhead { Vec2::ZERO } else { toward * RIPPLE_SOURCE };
    // Without colour a figure is solid, and ripples would look like an animal.
    let layer = if canvas.palette().is_monochrome() { Layer::Ground } else { art::ECHO.layer };
    canvas.shade(point(lamp) + source, Vec2::splat(RIPPLE_RADII[2] + 1.0), |offset, beneath| {
        let distance = offset.length();
        let is_in_arc = is_overhead || -offset.dot(toward) > RIPPLE_SPREAD * distance;
        let is_on_ripple = radii.iter().any(|radius| (distance - radius).abs() < 0.5);
        if is_in_arc && is_on_ripple { Role { layer, ..art::ECHO } } else { beneath }
    });
}

//! Marks laid over the cut-away that tell a player what they hear and where to go.

use glam::{IVec2, Vec2};

use super::{PLOT_PIXELS, Scene, art, middle_of, point, words};
use crate::draw::{Canvas, theme};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::animal::Stride;
use crate::games::burrow::rules::earth::{Spot, Way};
use crate::games::burrow::rules::knowledge::{Clue, Player, Sign};
use crate::sim::Ticks;

/// How long a sound's ripples take to come in.
const RIPPLE_LIFE: Ticks = Ticks::millis(1200);
/// In pixels from the lamp.
const RIPPLE_RADII: [f32; 3] = [19.0, 16.0, 13.0];
/// The cosine of half the angle that a ripple spans.
const RIPPLE_SPREAD: f32 = 0.94;
/// How far from the lamp the pointer to the cheese sits, in pixels.
const POINTER_RADIUS: f32 = 17.0;
/// How far from the animal its next turn is shown, in pixels.
const ORDER_RADIUS: i32 = 8;

pub fn draw(scene: &Scene, player: &Player, canvas: &mut Canvas) {
    let (animal, now) = (&player.animal, scene.common.now);
    if let Some(clue) = player.clue_within(RIPPLE_LIFE, now).filter(|c| c.sign != Sign::Sight) {
        draw_ripples(scene, clue, canvas);
    }
    let is_wanted = animal.body.kind == Kind::Mouse || scene.common.portal.is_some();
    if let Some(prize) = words::nearest_prize(scene.common, player).filter(|_| is_wanted) {
        draw_pointer(scene, prize, canvas);
    }
    if let Some((when, Way::Flat(direction))) = animal.bump {
        let rock = point(scene.lamp + direction.offset() * 5);
        canvas.burst(&art::SPARKS, rock, now - when, when.0 as i32);
    }
    let heading = animal.body.stride.map(Stride::heading);
    let is_waiting = heading.is_some() || scene.common.is_counting_down();
    if let Some(Way::Flat(turn)) = animal.order.filter(|&way| is_waiting && Some(way) != heading) {
        let arrow = words::arrow(turn.offset());
        canvas.label(scene.lamp + turn.offset() * ORDER_RADIUS, arrow, theme::TEXT, None);
    }
}

/// Arcs that close in from where a sound came from, or whole rings if it was straight above or
/// below.
fn draw_ripples(scene: &Scene, clue: Clue, canvas: &mut Canvas) {
    let toward = (middle_of(clue.spot) - scene.lamp).as_vec2();
    let is_overhead = toward.length() < PLOT_PIXELS as f32;
    let (toward, age) = (toward.normalize_or_zero(), scene.common.now - clue.when);
    let shown = if scene.view.reduced_motion { 3 } else { 1 + age.0 * 4 / RIPPLE_LIFE.0 };
    let radii = &RIPPLE_RADII[..(shown as usize).min(RIPPLE_RADII.len())];
    let (middle, reach) = if is_overhead { (Vec2::ZERO, 20.0) } else { (toward * 16.0, 8.0) };
    canvas.shade(point(scene.lamp) + middle, Vec2::splat(reach), |offset, beneath| {
        let distance = (middle + offset).length();
        let is_in_arc = is_overhead || (middle + offset).dot(toward) > RIPPLE_SPREAD * distance;
        let ripple =
            radii.iter().map(|radius| distance - radius).find(|gap| (-0.6..1.4).contains(gap));
        match ripple.filter(|_| is_in_arc) {
            Some(..0.6) => art::ECHO,
            Some(_) => theme::SHADOW,
            None => beneath,
        }
    });
}

/// Points to a prize that is out of sight, and names the key for one in another stratum.
fn draw_pointer(scene: &Scene, prize: Spot, canvas: &mut Canvas) {
    let gap = middle_of(prize) - scene.lamp;
    let is_near = gap.as_vec2().length() <= POINTER_RADIUS + 4.0;
    let shaft =
        words::shaft_toward(prize.z - scene.stratum).map(|way| scene.view.key(way.button()));
    let (place, text) = match shaft {
        None if is_near => return,
        Some(key) if is_near => (gap - IVec2::Y * 6, format!(" {key} ")),
        _ => {
            let place = (gap.as_vec2().normalize() * POINTER_RADIUS).round().as_ivec2();
            (place, format!("{}{}", words::arrow(gap), shaft.unwrap_or_default()))
        }
    };
    let paper = if scene.common.portal.is_some() { art::PORTAL } else { art::CHEESE };
    canvas.label(scene.lamp + place, &text, theme::SHADOW, Some(paper));
}

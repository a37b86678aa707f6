//! Marks laid over the cut-away that tell a player what they hear and where to go.

use glam::{IVec2, Vec2};

use super::{PLOT_PIXELS, STALE, Scene, art, hud, middle_of, point};
use crate::draw::{Canvas, Role, arrow, theme};
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::animal::Stride;
use crate::games::burrow::rules::earth::{Spot, Way};
use crate::games::burrow::rules::knowledge::{Clue, Player, Sign};
use crate::sim::Ticks;

/// How long a sound's ripples take to come in.
const RIPPLE_LIFE: Ticks = Ticks::millis(1200);
/// Ripples spread from this many pixels out toward the sound.
const RIPPLE_SOURCE: f32 = 23.0;
const RIPPLE_RADII: [f32; 3] = [5.0, 8.0, 11.0];
/// The cosine of half the angle that a ripple spans.
const RIPPLE_SPREAD: f32 = 0.7;
/// How far from the lamp the pointer sits, in pixels.
const POINTER_RADIUS: f32 = 17.0;
/// How far from the animal its next turn is shown, in pixels.
const ORDER_RADIUS: i32 = 8;
const BELOW_ANIMAL: IVec2 = IVec2::new(0, 6);

pub fn draw(scene: &Scene, player: &Player, canvas: &mut Canvas) {
    let (animal, now) = (&player.animal, scene.common.now);
    if let Some(clue) = player.clue_within(RIPPLE_LIFE, now).filter(|c| c.sign != Sign::Sight) {
        draw_ripples(scene, clue, canvas);
    }
    if let Some((spot, paper)) = destination(scene, player).filter(|_| player.glimpse.is_none()) {
        draw_pointer(scene, spot, paper, canvas);
    }
    if let Some((when, Way::Flat(direction))) = animal.bump {
        let rock = point(scene.lamp + direction.offset() * 5);
        canvas.burst(&art::SPARKS, rock, now - when, when.0 as i32);
    }
    if scene.common.is_counting_down() {
        canvas.tag_player(scene.lamp + BELOW_ANIMAL, art::badge(animal.body.kind).1);
    }
    let heading = animal.body.stride.map(Stride::heading);
    let is_waiting = heading.is_some() || scene.common.is_counting_down();
    if let Some(Way::Flat(turn)) = animal.order.filter(|&way| is_waiting && Some(way) != heading) {
        let arrow = arrow(turn.offset().as_vec2()).to_string();
        canvas.label(scene.lamp + turn.offset() * ORDER_RADIUS, &arrow, theme::TEXT, None);
    }
}

/// Spectators see the animals only when they meet, and would else take the picture for a fault.
pub fn explain_empty_light(scene: &Scene, canvas: &mut Canvas) {
    canvas.tag(scene.lamp + 2 * BELOW_ANIMAL, "Both are hidden until they meet", theme::QUIET);
}

/// Where the player most likely wants to go, and in what colour to point there.
fn destination(scene: &Scene, player: &Player) -> Option<(Spot, Role)> {
    let common = scene.common;
    let portal = common.portal.map(|portal| (portal.spot, art::PORTAL));
    match player.animal.body.kind {
        Kind::Mouse => portal.or_else(|| Some((hud::nearest_prize(common, player)?, art::CHEESE))),
        Kind::Hunter => {
            player.clue_within(STALE, common.now).map(|clue| (clue.spot, art::PINK)).or(portal)
        }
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
    let source = if is_overhead { Vec2::ZERO } else { toward * RIPPLE_SOURCE };
    canvas.shade(
        point(scene.lamp) + source,
        Vec2::splat(RIPPLE_RADII[2] + 1.0),
        |offset, beneath| {
            let distance = offset.length();
            let is_in_arc = is_overhead || -offset.dot(toward) > RIPPLE_SPREAD * distance;
            let is_on_ripple = radii.iter().any(|radius| (distance - radius).abs() < 0.5);
            if is_in_arc && is_on_ripple { art::ECHO } else { beneath }
        },
    );
}

/// Points to a spot that is out of sight, and names the key for one in another stratum.
fn draw_pointer(scene: &Scene, spot: Spot, paper: Role, canvas: &mut Canvas) {
    let gap = middle_of(spot) - scene.lamp;
    let is_near = gap.as_vec2().length() <= POINTER_RADIUS + 4.0;
    let shaft = hud::shaft_toward(spot.z - scene.stratum).map(|way| scene.view.key(way.button()));
    let (place, text) = match shaft {
        None if is_near => return,
        Some(key) if is_near => (gap - IVec2::Y * 6, key.to_owned()),
        _ => {
            let place = (gap.as_vec2().normalize() * POINTER_RADIUS).round().as_ivec2();
            let key = shaft.map(|key| format!(" {key}")).unwrap_or_default();
            (place, format!("{}{key}", arrow(gap.as_vec2())))
        }
    };
    canvas.tag(scene.lamp + place, &text, paper);
}

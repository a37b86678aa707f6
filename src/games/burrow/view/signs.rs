//! Marks laid over the cut-away that tell a player what they hear and where to go.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, Role, arrow, theme};
use tuicade_engine::time::clock;

use super::advice::{NEWS, shaft_key};
use super::scene::Footage;
use super::{PLOT_PIXELS, STALE, Scene, art, middle_of, point};
use crate::games::burrow::rules::animal::{Animal, Stride};
use crate::games::burrow::rules::earth::{Spot, Way};
use crate::games::burrow::rules::knowledge::{Clue, Player, Sign};
use crate::games::burrow::rules::{Kind, MEAL};

/// How long a sound's ripples take to come in.
const RIPPLE_LIFE: Ticks = Ticks::millis(1200);
/// Ripples spread from this many pixels out toward the sound.
const RIPPLE_SOURCE: f32 = 23.0;
const RIPPLE_RADII: [f32; 3] = [5.0, 8.0, 11.0];
/// The cosine of half the angle that a ripple spans.
const RIPPLE_SPREAD: f32 = 0.7;
/// How far from the lamp a pointer sits, in pixels.
const POINTER_RADIUS: f32 = 19.0;
/// Something this many pixels from the lamp needs no arrow.
const IN_PLAIN_VIEW: f32 = 21.0;
/// How far above or below something in plain view its name goes, in pixels.
const BESIDE: f32 = 8.0;
/// Two pointers this close, in cells, would overlap.
const POINTER_CELLS: IVec2 = IVec2::new(11, 2);
/// How far from the animal its next turn is shown, in pixels.
const ORDER_RADIUS: i32 = 9;
/// How far from the animal its claws strike rock, in pixels.
const KNOCK_RADIUS: i32 = 5;
const BELOW_ANIMAL: IVec2 = IVec2::new(0, 7);
const MEAL_BAR: IVec2 = IVec2::new(14, 2);
/// How long the tally of cheese shows after a meal.
const TALLY_STAY: Ticks = Ticks::millis(1500);

/// Something worth pointing to.
struct Target {
    name: &'static str,
    spot: Spot,
    paper: Role,
}

pub fn draw(scene: &Scene, player: &Player, canvas: &mut Canvas) {
    let (animal, now) = (&player.animal, scene.common.now);
    let is_sound = |clue: &Clue| !matches!(clue.sign, Sign::Home | Sign::Sight);
    if let Some(clue) = player.clue_within(RIPPLE_LIFE, now).filter(is_sound) {
        draw_ripples(scene, clue, canvas);
    }
    if player.glimpse.is_none() {
        draw_pointers(scene, targets(scene, player), canvas);
    }
    if let Some((when, Way::Flat(direction))) = animal.bump {
        let rock = point(scene.lamp + direction.offset() * KNOCK_RADIUS);
        canvas.burst(&art::SPARKS, rock, now - when, when.0 as i32);
    }
    if scene.common.is_counting_down() && scene.view.is_player() {
        canvas.tag_player(scene.lamp + BELOW_ANIMAL, art::badge(animal.body.kind).1);
    }
    draw_order(scene, animal, canvas);
    if animal.body.kind == Kind::Mouse {
        draw_meal(scene, animal, canvas);
    }
}

/// Tells spectators of two people whether what they see is happening now.
pub fn draw_caption(scene: &Scene, canvas: &mut Canvas) {
    let Some((_, footage)) = scene.broadcast else { return };
    let (text, paper) = match footage {
        Footage::Live => ("LIVE".to_owned(), theme::DANGER),
        Footage::Replay(_) => ("REPLAY".to_owned(), art::PINK),
        Footage::LastSeen(kind, Ticks::ZERO) => {
            let (name, paper) = art::badge(kind);
            (format!("{name}, at the start"), paper)
        }
        Footage::LastSeen(kind, when) => {
            let ((name, paper), age) = (art::badge(kind), (scene.common.now - when).secs_left());
            (format!("{name}, last seen {} ago", clock(age)), paper)
        }
    };
    canvas.tag(scene.lamp + 2 * BELOW_ANIMAL, &text, paper);
}

/// The turn that will be taken at the next plot.
fn draw_order(scene: &Scene, animal: &Animal, canvas: &mut Canvas) {
    let heading = animal.body.stride.map(Stride::heading);
    let is_waiting = heading.is_some() || scene.common.is_counting_down();
    if let Some(Way::Flat(turn)) = animal.order.filter(|&way| is_waiting && Some(way) != heading) {
        let arrow = arrow(turn.offset().as_vec2()).to_string();
        canvas.label(scene.lamp + turn.offset() * ORDER_RADIUS, &arrow, theme::TEXT, None);
    }
}

/// A bar that fills while the mouse eats, and then how many pieces that makes.
fn draw_meal(scene: &Scene, mouse: &Animal, canvas: &mut Canvas) {
    let common = scene.common;
    // Clear of the cheese, which is ahead of it.
    let side = if mouse.body.facing.offset().y > 0 { -1 } else { 1 };
    let place = scene.lamp + side * (BELOW_ANIMAL + IVec2::Y);
    if mouse.meal > Ticks::ZERO {
        let corner = place - MEAL_BAR / 2;
        let eaten = (mouse.meal.fraction_of(MEAL) * MEAL_BAR.x as f32).ceil() as i32;
        canvas.rect(corner, MEAL_BAR, theme::EDGE);
        canvas.rect(corner, MEAL_BAR.with_x(eaten), art::CHEESE);
    } else if common.eaten.last().is_some_and(|meal| common.now - meal.when < TALLY_STAY) {
        let tally = format!("{} of {}", common.eaten.len(), common.preset.needed);
        canvas.tag(place, &tally, art::CHEESE);
    }
}

/// The other animal and the prize, as far as each matters to the player now.
fn targets(scene: &Scene, player: &Player) -> impl Iterator<Item = Target> {
    let (common, body) = (scene.common, player.animal.body);
    let target = |name, paper| move |spot| Target { name, spot, paper };
    let portal = common.portal.map(|portal| portal.spot).map(target("PORTAL", art::PORTAL));
    let targets = match body.kind {
        Kind::Mouse => {
            let threat = player.clue_within(NEWS, common.now).filter(|c| c.sign != Sign::Home);
            let cheese = || common.nearest_prize(body.at).map(target("CHEESE", art::CHEESE));
            [
                threat.map(|clue| clue.spot).map(target("HUNTER", theme::DANGER)),
                portal.or_else(cheese),
            ]
        }
        Kind::Hunter => {
            let clue = player.clue_within(STALE, common.now);
            [clue.map(|clue| clue.spot).map(target("MOUSE", art::PINK)), portal]
        }
    };
    targets.into_iter().flatten()
}

/// Names and points to what is out of sight, with the key for another stratum beneath. A pointer
/// gives way to the one before it.
fn draw_pointers(scene: &Scene, targets: impl Iterator<Item = Target>, canvas: &mut Canvas) {
    let lamp = canvas.to_screen(point(scene.lamp));
    let mut taken: Option<IVec2> = None;
    for Target { name, spot, paper } in targets {
        let gap = (middle_of(spot) - scene.lamp).as_vec2();
        let (offset, title) = match gap.length() <= IN_PLAIN_VIEW {
            true if spot.z == scene.stratum => continue,
            // On its far side, so as not to hide the animal.
            true => (gap + Vec2::Y * BESIDE.copysign(gap.y), name.to_owned()),
            false => (gap.normalize() * POINTER_RADIUS, format!("{name} {}", arrow(gap))),
        };
        let lines = [Some(title), shaft_key(scene, spot.z)];
        let width = lines.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0) + 2;
        let size = IVec2::new(width as i32, lines.iter().flatten().count() as i32);
        // The lamp is in the middle of the cut-away, which the pointer must not leave.
        let room = IVec2::new(2 * lamp.x as i32 - 1, canvas.cells().y);
        let middle = (lamp + offset * canvas.scale() as f32).as_ivec2() / IVec2::new(1, 2);
        let corner = (middle - size / 2).min(room - size).max(IVec2::ZERO);
        if taken.is_some_and(|other| (corner - other).abs().cmplt(POINTER_CELLS).all()) {
            continue;
        }
        taken = Some(corner);
        for (row, line) in (0..).zip(lines.iter().flatten()) {
            let text = format!("{line:^width$}");
            canvas.label_cell(corner + IVec2::Y * row, &text, theme::SHADOW, Some(paper));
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

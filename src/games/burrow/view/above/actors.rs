//! What stands in the cut-away: cheese, bombs, the portal, the animals and their dust.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Role, Sprite, theme};
use tuicade_engine::{Direction, Ticks};

use super::art;
use super::grid::{middle_of, pixel_at, point, spots_in_view, to_pixels};
use crate::games::burrow::rules::body::{Body, Gait};
use crate::games::burrow::rules::bombs::BLAST_REACH;
use crate::games::burrow::rules::earth::{Bomb, Spot};
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::{Kind, MEAL};
use crate::games::burrow::view::inks;
use crate::games::burrow::view::scene::Scene;

const FOOTFALL: Ticks = Ticks::millis(133);
const BLINK: Ticks = Ticks::millis(267);
const PORTAL_RADIUS: f32 = 6.5;
const BLAST_RING_LIFE: Ticks = Ticks::millis(400);
/// How far ahead of an animal's middle its claws are, in pixels.
const CLAWS: i32 = 5;
/// How far the hunter stands from the mouse that it holds, in pixels, so that both show.
const JAWS: i32 = 12;
const ROAR_SPOKES: i32 = 10;
const ROAR_RADIUS: f32 = 9.0;
/// Around a dazed head, and how many pixels from it.
const STARS: i32 = 3;
const STAR_ORBIT: f32 = 7.0;

/// `width` is the world pixels across the picture.
pub fn draw(scene: &Scene, width: i32, canvas: &mut Canvas) {
    draw_bombs(scene, width, canvas);
    draw_cheese(scene, canvas);
    if let Some(portal) = scene.common.portal.filter(|portal| portal.spot.z == scene.stratum) {
        draw_portal(scene, portal.spot, canvas);
    }
    let ending = scene.common.ending;
    match ending {
        Some((Ending::Caught(_), _)) => draw_catch(scene, canvas),
        Some((Ending::Escaped, _)) => {
            let hunter = scene.bodies().filter(|body| body.kind == Kind::Hunter);
            hunter.for_each(|body| draw_animal(scene, &body, canvas));
        }
        _ => scene.bodies().for_each(|body| draw_animal(scene, &body, canvas)),
    }
    for body in scene.animals.iter().flatten().filter(|body| body.at.z != scene.stratum) {
        draw_intruder(scene, body, canvas);
    }
    draw_blast(scene, canvas);
    let (centre, now) = (point(pixel_at(scene.lamp, canvas)), scene.common.now);
    match ending {
        Some((Ending::Escaped, when)) => canvas.burst(&art::GLITTER, centre, now - when, 0),
        Some((Ending::Caught(_), when)) => canvas.burst(&art::SCUFFLE, centre, now - when, 0),
        Some((Ending::TimeUp | Ending::LessonTimedOut(_), _)) | None => {}
    }
}

fn draw_bombs(scene: &Scene, width: i32, canvas: &mut Canvas) {
    for spot in spots_in_view(scene.stratum, width, canvas) {
        let (sprite, ink) = match scene.bomb_at(spot) {
            Some(Bomb::Loose) => (art::LOOSE_BOMB, art::LOOSE_INK),
            Some(Bomb::Armed { .. }) => {
                (art::ARMED_BOMB, art::ARMED_INK[scene.show_time().cycle(BLINK, 2)])
            }
            None => continue,
        };
        canvas.sprite_around(middle_of(spot), sprite, ink);
    }
}

fn draw_cheese(scene: &Scene, canvas: &mut Canvas) {
    let eater = scene.eater();
    for spot in scene.cheese().filter(|spot| spot.z == scene.stratum) {
        let Some(mouse) = eater.filter(|mouse| mouse.body.at == spot) else {
            canvas.sprite_around(middle_of(spot), art::WEDGE, art::WEDGE_INK);
            continue;
        };
        // Pushed ahead of the mouse, and bitten away from the near side.
        let (ahead, size) = (mouse.body.facing.offset(), art::WEDGE.size());
        let middle = middle_of(spot) + ahead * (CLAWS + 2);
        let bitten = (mouse.meal.fraction_of(MEAL) - 0.5) * size.dot(ahead).abs() as f32;
        for (offset, role) in art::WEDGE.pixels(art::WEDGE_INK) {
            if (offset - size / 2).dot(ahead) as f32 >= bitten - 1.0 {
                canvas.dot(middle + offset - size / 2, role);
            }
        }
        let (bite, age) = (mouse.meal.0 / art::CRUMBS.life.0, mouse.meal.0 % art::CRUMBS.life.0);
        canvas.burst(&art::CRUMBS, point(middle), Ticks(age), bite as i32);
    }
}

fn draw_portal(scene: &Scene, spot: Spot, canvas: &mut Canvas) {
    let turn = scene.show_time().cycle(FOOTFALL, inks::SWIRL.len()) as f32;
    canvas.shade(point(middle_of(spot)), Vec2::splat(PORTAL_RADIUS), |offset, beneath| {
        let depth = PORTAL_RADIUS - offset.length();
        let arm = || (offset.to_angle() / TAU + 1.0) * 8.0 + depth * 0.8 + turn;
        match depth {
            ..0.0 => beneath,
            0.0..1.0 => inks::PORTAL,
            _ => inks::SWIRL[arm() as usize % inks::SWIRL.len()],
        }
    });
}

fn draw_animal(scene: &Scene, body: &Body, canvas: &mut Canvas) {
    let (middle, now) = (pixel_at(body.place(), canvas), scene.common.now);
    let is_moving = body.stride.is_some() && scene.common.ending.is_none() && !body.is_held(now);
    let is_in_shaft = is_moving && body.stride.is_some_and(|stride| !stride.way.is_flat());
    // It corkscrews through a shaft.
    let spin = if is_in_shaft { scene.show_time().cycle(FOOTFALL, 4) } else { 0 };
    let facing = body.facing.turned(spin as i32);
    let (pictures, ink) = match body.kind {
        Kind::Mouse if facing.is_horizontal() && !is_in_shaft => {
            (art::MOUSE_ACROSS, art::MOUSE_INK)
        }
        Kind::Mouse => (art::MOUSE_ALONG, art::MOUSE_INK),
        Kind::Hunter => (art::HUNTER, art::HUNTER_INK),
    };
    let picture = pictures[if is_moving { now.cycle(FOOTFALL, 2) } else { 0 }];
    let ahead = if is_in_shaft { IVec2::ZERO } else { body.facing.offset() };
    if is_moving && (body.is_digging() || body.stride.is_some_and(|s| s.gait == Gait::Fall)) {
        draw_spoil(middle + ahead * CLAWS, now, canvas);
    }
    if is_moving && body.is_digging() && now < body.rushing_until {
        for streak in [-2, 2] {
            let start = point(middle - ahead * (CLAWS + 1) + ahead.perp() * streak);
            canvas.line(start, start - ahead.as_vec2() * 3.0, art::ECHO);
        }
    }
    draw_outlined(middle, picture.facing(facing), ink, canvas);
    if body.is_stunned(now) {
        draw_stars(scene, middle, canvas);
    } else if body.is_roaring(now) {
        draw_roar(scene, middle, canvas);
    }
}

/// The hunter holds the mouse by the tail. They lie across the screen, clear of the banner.
fn draw_catch(scene: &Scene, canvas: &mut Canvas) {
    let is_leftward = scene.bodies().any(|b| b.kind == Kind::Hunter && b.facing == Direction::Left);
    let facing = if is_leftward { Direction::Left } else { Direction::Right };
    let mouse = pixel_at(scene.lamp, canvas);
    let hunter = mouse - facing.offset() * JAWS;
    canvas.sprite_around(hunter, art::HUNTER[0].facing(facing), art::HUNTER_INK);
    canvas.sprite_around(mouse, art::MOUSE_ACROSS[0].facing(facing), art::MOUSE_INK);
    draw_stars(scene, mouse + facing.offset() * CLAWS, canvas);
}

/// A dark edge keeps pale fur apart from a lit floor.
fn draw_outlined(middle: IVec2, sprite: Sprite, ink: &[(char, Role)], canvas: &mut Canvas) {
    let corner = middle - sprite.size() / 2;
    for (offset, _) in sprite.letters() {
        for side in Direction::ALL {
            canvas.dot(corner + offset + side.offset(), art::OUTLINE);
        }
    }
    canvas.sprite(corner, sprite, ink);
}

/// Spokes that flare round the hunter.
fn draw_roar(scene: &Scene, middle: IVec2, canvas: &mut Canvas) {
    let inner = ROAR_RADIUS + scene.show_time().cycle(FOOTFALL, 2) as f32;
    for spoke in 0..ROAR_SPOKES {
        let outward = Vec2::from_angle(spoke as f32 * TAU / ROAR_SPOKES as f32);
        let [from, to] = [inner, inner + 2.0].map(|radius| point(middle) + outward * radius);
        canvas.line(from, to, inks::ALARM);
    }
}

fn draw_stars(scene: &Scene, middle: IVec2, canvas: &mut Canvas) {
    for star in 0..STARS {
        let angle = (star as f32 / STARS as f32 + scene.show_time().as_secs()) * TAU;
        let place = point(middle) + Vec2::from_angle(angle) * STAR_ORBIT;
        canvas.sprite_around(place.as_ivec2(), art::STAR, &[('s', inks::CHEESE)]);
    }
}

/// Two sprays overlap, so that the earth never stops flying.
fn draw_spoil(place: IVec2, now: Ticks, canvas: &mut Canvas) {
    let half = art::SPOIL.life.0 / 2;
    for spray in [0, 1] {
        let (number, age) = ((now.0 / half) as i32 - spray as i32, now.0 % half + spray * half);
        canvas.burst(&art::SPOIL, point(place), Ticks(age), number);
    }
}

/// An animal at the other end of a shaft shows as a pair of eyes in a hole.
fn draw_intruder(scene: &Scene, body: &Body, canvas: &mut Canvas) {
    if scene.common.ending.is_none() {
        let middle = pixel_at(body.place(), canvas);
        let eyes = if body.kind == Kind::Hunter { inks::ALARM } else { inks::PINK };
        draw_spoil(middle, scene.common.now, canvas);
        canvas.sprite_around(
            middle,
            art::EYES,
            &[('e', eyes), ('k', theme::SHADOW), ('w', inks::SPARK)],
        );
    }
}

fn draw_blast(scene: &Scene, canvas: &mut Canvas) {
    let Some(blast) = scene.common.blast.filter(|blast| blast.spot.z == scene.stratum) else {
        return;
    };
    let (centre, age) = (point(middle_of(blast.spot)), scene.common.now - blast.when);
    if age < BLAST_RING_LIFE && !scene.view.reduced_motion {
        let spent = age.fraction_of(BLAST_RING_LIFE);
        let radius = to_pixels(BLAST_REACH) as f32 * (0.5 + spent * 0.6);
        let colour = inks::FIREBALL[(spent * inks::FIREBALL.len() as f32) as usize];
        canvas.ring(centre, radius * spent * spent, radius, colour);
    }
    canvas.burst(&art::DEBRIS, centre, age, blast.when.0 as i32);
}

//! The sky and the land. Dawn comes up behind the hills as the pyramid is lit.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Role};
use tuicade_engine::random::unit_noise;
use tuicade_engine::time::eased;
use tuicade_engine::{Direction, noise};

use super::layout::Layout;
use super::lens::Lens;
use super::scene::Scene;
use super::surface::Surface;
use crate::games::pyramid::rules::blocks::Glow;

/// How many of the sky's bands show before any block is lit.
const NIGHT_BANDS: i32 = 4;
/// In a sky this many pixels high, each band is dithered into the next.
const DITHERED_SKY: i32 = 30;
/// The far hills go once round in this many blocks.
const PANORAMA: f32 = 24.0;
/// There is at most one star, or one fleck on the ground, in each patch of this many pixels.
const PATCH: IVec2 = IVec2::new(11, 6);
const STARS: [Role; 2] =
    [Role::ground(60, Ansi::DarkGrey, ' '), Role::ground(146, Ansi::Grey, ' ')];
const MOON: Role = Role::ground(188, Ansi::Grey, ' ');
const PROPS: i32 = 18;
/// How far a lit block's glow reaches over the ground, in blocks from its middle.
const GLOW_REACH: f32 = 1.05;

/// In 16 colours, and in none, the night is black.
const fn night(xterm: u8) -> Role {
    Role::ground(xterm, Ansi::Black, ' ')
}

pub fn draw(scene: &Scene, layout: Layout, lens: Lens, surface: &mut Surface) {
    let depth = scene.terrain().size.max_element() * lens.block.depth;
    let (horizon, sky_height) = if layout.fits {
        (surface.size.y * 2 / 5, surface.size.y * 2 / 5)
    } else {
        (-depth / 5, depth / 2)
    };
    let pan = (scene.quarters().rem_euclid(4.0) / 4.0 * PANORAMA * lens.block.width as f32) as i32;
    draw_sky(scene, horizon, sky_height, surface);
    draw_specks(scene, horizon - sky_height / 3, horizon, surface);
    if layout.fits && !layout.is_lettered {
        draw_moon(surface);
    }
    draw_hills(scene, lens, horizon, pan, surface);
    if !layout.is_lettered {
        draw_glow(scene, lens, horizon, surface);
        draw_props(scene, layout, lens, horizon, surface);
    }
}

fn draw_sky(scene: &Scene, horizon: i32, height: i32, surface: &mut Surface) {
    let is_dithered = height >= DITHERED_SKY;
    let sky = scene.landscape.sky;
    let bands = NIGHT_BANDS + (scene.share_lit() * (sky.len() as i32 - NIGHT_BANDS) as f32) as i32;
    // Lower bands are thinner, as in a real dawn.
    let band = |y: i32| {
        let down = 1.0 - ((horizon - y) as f32 / height.max(1) as f32).min(1.0);
        let nth = (down * (1.0 + down) / 2.0 * (bands + 1) as f32) as i32;
        night(sky[nth.min(bands - 1) as usize])
    };
    for y in surface.rows() {
        let role = if y < horizon { band(y) } else { night(scene.landscape.land.ground) };
        surface.fill(y, surface.columns(), role);
        if let Some(next) =
            (is_dithered && y + 1 < horizon).then(|| band(y + 1)).filter(|&it| it != role)
        {
            surface
                .columns()
                .filter(|x| x % 2 == 0)
                .for_each(|x| surface.dot(IVec2::new(x, y), next));
        }
    }
}

/// A crescent in the top left corner, which the slant of the blocks leaves free.
fn draw_moon(surface: &mut Surface) {
    let radius = (surface.size.y as f32 / 16.0).max(3.4);
    let (middle, reach) = (surface.size / IVec2::new(11, 9), radius as i32 + 1);
    for y in -reach..=reach {
        for offset in (-reach..=reach).map(|x| IVec2::new(x, y)) {
            let at = offset.as_vec2() / radius;
            if at.length() < 1.0 && at.distance(Vec2::new(0.62, -0.2)) > 0.8 {
                surface.dot(middle + offset, MOON);
            }
        }
    }
}

/// Stars above `haze`, and flecks on the ground below the horizon.
fn draw_specks(scene: &Scene, haze: i32, horizon: i32, surface: &mut Surface) {
    let (first, last) =
        (surface.origin.div_euclid(PATCH) - 1, (surface.origin + surface.size).div_euclid(PATCH));
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let bits = (noise(x, y, 0) >> 1) as i32;
            let at = IVec2::new(x, y) * PATCH + IVec2::new(bits >> 4, bits >> 12) % PATCH;
            match bits % 4 {
                star @ 0..2 if at.y < haze => surface.dot(at, STARS[star as usize]),
                0 if at.y > horizon => {
                    surface.fill(at.y, at.x..at.x + 3, night(scene.landscape.land.fleck));
                }
                _ => {}
            }
        }
    }
}

fn draw_hills(scene: &Scene, lens: Lens, horizon: i32, pan: i32, surface: &mut Surface) {
    let (hills, role) = (scene.landscape.hills, night(scene.landscape.land.hills));
    let count = (PANORAMA / hills.spacing / 2.0) as i32 * 2;
    // Tops and dips take turns.
    let level =
        |nth: i32| 0.5 * (nth.rem_euclid(2) as f32 + unit_noise(nth.rem_euclid(count), 1, 0));
    let top = |x: i32| {
        let along = (x + pan) as f32 / lens.block.width as f32 / PANORAMA * count as f32;
        let (nth, part) = (along.floor() as i32, along - along.floor());
        let part = if hills.is_rounded { eased(part) } else { part };
        let share = level(nth) + (level(nth + 1) - level(nth)) * part;
        let height = share * hills.height * lens.block.depth as f32 * 0.6;
        horizon - height as i32
    };
    surface.fill_columns(top, horizon, role);
}

/// Lit blocks at the edge throw a pool of light on the ground.
fn draw_glow(scene: &Scene, lens: Lens, horizon: i32, surface: &mut Surface) {
    let (terrain, role) = (scene.terrain(), night(scene.landscape.land.glow));
    let reach = IVec2::new(lens.block.width, lens.block.depth).as_vec2() * GLOW_REACH;
    let is_at_edge =
        |block: IVec2| Direction::ALL.iter().any(|way| terrain.height(block + way.offset()) == 0);
    for &block in &terrain.blocks {
        if scene.level.glow(block) != Glow::Lit || !is_at_edge(block) {
            continue;
        }
        let middle = lens.project(block.as_vec2().extend(0.0));
        for y in ((middle.y - reach.y) as i32).max(horizon)..=(middle.y + reach.y) as i32 {
            let down = (y as f32 + 0.5 - middle.y) / reach.y;
            let half = reach.x * (1.0 - down * down).max(0.0).sqrt();
            surface.fill(
                y,
                (middle.x - half).floor() as i32..(middle.x + half).floor() as i32,
                role,
            );
        }
    }
}

/// Stands trees and the like around the map, where they help the eye to follow a swing.
fn draw_props(scene: &Scene, layout: Layout, lens: Lens, horizon: i32, surface: &mut Surface) {
    let (terrain, (sprite, [a, b])) = (scene.terrain(), scene.landscape.prop);
    let legend = [('a', night(a)), ('b', night(b))];
    for prop in 0..PROPS {
        let bearing =
            Vec2::from_angle((prop as f32 + 0.6 * unit_noise(prop, 0, 0)) * TAU / PROPS as f32);
        let distance = terrain.size.as_vec2() / 2.0 + 1.2 + 2.0 * unit_noise(prop, 1, 0);
        let place = terrain.middle() + bearing / bearing.abs().max_element() * distance;
        let foot = lens.project(place.extend(0.0)).floor().as_ivec2();
        let is_cut_off =
            layout.fits && (foot.y > surface.size.y || foot.x < 3 || foot.x + 4 > surface.size.x);
        if foot.y > horizon && !is_cut_off {
            let top_left = foot - sprite.size() / IVec2::new(2, 1);
            sprite.pixels(&legend).for_each(|(pixel, role)| surface.dot(top_left + pixel, role));
        }
    }
}

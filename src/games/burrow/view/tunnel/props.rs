//! Cheese, bombs, the portal and the like. Each fills a circle of radius 1, and stands at 1.

use std::f32::consts::TAU;

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Role, theme};
use tuicade_engine::random::unit_noise;

use super::pen::{Paint, Pen, paint};
use crate::games::burrow::view::inks::{ALARM, CHEESE, FIREBALL, SPARK, SWIRL};

const RIND: Paint = [Role::figure(229, Ansi::BrightYellow, 'C'), CHEESE, CURD[2]];
const CURD: Paint = [
    Role::figure(220, Ansi::BrightYellow, 'C'),
    Role::figure(220, Ansi::BrightYellow, 'C'),
    Role::figure(178, Ansi::BrightYellow, 'C'),
];
const HOLE: Paint = [Role::detail(172, Ansi::Yellow, 'o'); 3];
const IRON: Paint = paint(Role::figure(234, Ansi::DarkGrey, 'b'), 234, 233);
const SHEEN: Paint = paint(Role::figure(250, Ansi::White, 'b'), 246, 238);
const FUSE: Paint = paint(Role::figure(230, Ansi::White, '/'), 187, 240);
const WARNING: Paint = [Role::detail(231, Ansi::White, '!'); 3];
const CRUMB_LIFE: Ticks = Ticks::millis(530);
const SPIN: Ticks = Ticks::millis(133);

/// A wedge, with the share that is `eaten` gone from its thin end.
pub fn cheese(pen: &mut Pen, eaten: f32) {
    let (tip, top) = (-1.2 + 2.0 * eaten, 0.15 - 0.3 * eaten);
    pen.polygon([[tip, top], [0.5, -0.75], [1.1, -0.2]], RIND);
    pen.polygon([[tip, top], [1.1, -0.2], [1.1, 0.9], [tip, 1.0]], CURD);
    for hole in [[-0.65, 0.55, 0.2], [0.05, 0.3, 0.17], [0.6, 0.55, 0.25]] {
        if hole[0] > tip {
            pen.disc(hole, HOLE);
        }
    }
}

/// What flies from cheese that is being eaten.
pub fn crumbs(pen: &mut Pen, time: Ticks) {
    for crumb in 0..4 {
        let time = time.0 + CRUMB_LIFE.0 * crumb / 4;
        let flown = Ticks(time % CRUMB_LIFE.0).fraction_of(CRUMB_LIFE);
        let aside = unit_noise(crumb as i32, (time / CRUMB_LIFE.0) as i32, 0) * 4.0 - 2.0;
        pen.glint([aside * flown, flown * (flown * 5.0 - 4.8), 0.09], RIND);
    }
}

/// An iron ball. An armed one is red and marked, and its fuse spits in time with `armed`.
pub fn bomb(pen: &mut Pen, armed: Option<Ticks>) {
    pen.stroke(&[[0.0, -0.7, 0.12], [0.2, -1.2, 0.11], [0.65, -1.3, 0.1]], FUSE);
    pen.polygon([[-0.3, -0.9], [0.3, -0.9], [0.3, -0.4], [-0.3, -0.4]], SHEEN);
    pen.disc([0.0, 0.2, 0.85], SHEEN);
    let Some(time) = armed else {
        pen.disc([0.06, 0.26, 0.74], IRON);
        return pen.disc([-0.22, -0.02, 0.17], SHEEN);
    };
    pen.disc([0.0, 0.2, 0.85], [ALARM; 3]);
    pen.stroke(&[[0.0, -0.25, 0.16], [0.0, 0.25, 0.12]], WARNING);
    pen.disc([0.0, 0.68, 0.15], WARNING);
    pen.glint([0.75, -1.35, if time.blinks(SPIN) { 0.4 } else { 0.22 }], [SPARK; 3]);
}

pub fn portal(pen: &mut Pen, time: Ticks) {
    let turn = time.cycle(SPIN, SWIRL.len()) as f32;
    pen.shade(1.0, |point| {
        let radius = point.length();
        let arm = || (point.to_angle() / TAU + 1.0) * 8.0 + (1.0 - radius) * 5.0 + turn;
        match radius {
            1.0.. => None,
            0.88.. => Some(SWIRL[0]),
            0.16.. => Some(SWIRL[arm() as usize % SWIRL.len()]),
            _ => Some(theme::TEXT),
        }
    });
}

/// A blast that has run `spent` of its course.
pub fn fireball(pen: &mut Pen, spent: f32) {
    let stage = (spent * FIREBALL.len() as f32) as usize;
    for (layer, size) in [(stage + 1, 1.0), (stage, 0.6)] {
        let paint = [FIREBALL[layer.min(FIREBALL.len() - 1)]; 3];
        pen.disc([0.0, 0.0, size * 0.8 * (1.0 - spent * spent)], paint);
        for puff in 0..7 {
            let reach = (0.3 + 0.7 * spent) * (0.6 + 0.4 * unit_noise(puff, 0, 0));
            let centre = Vec2::from_angle(puff as f32 * TAU / 7.0) * reach * size;
            pen.disc([centre.x, centre.y, size * (0.55 - 0.35 * spent)], paint);
        }
    }
}

/// The stars that circle a dazed head.
pub fn stars(pen: &mut Pen, time: Ticks) {
    for star in 0..3 {
        let orbit = Vec2::from_angle((star as f32 / 3.0 + time.as_secs()) * TAU);
        let (x, y) = (orbit.x * 0.75, orbit.y * 0.15 - 0.85);
        pen.stroke(&[[x - 0.14, y, 0.05], [x + 0.14, y, 0.05]], [SPARK; 3]);
        pen.stroke(&[[x, y - 0.14, 0.05], [x, y + 0.14, 0.05]], [SPARK; 3]);
        pen.glint([x, y, 0.07], [SPARK; 3]);
    }
}

/// A ring seen at a slant, for where to dig up or down. An arrow would be taken for `↑` or `↓`.
pub fn target(pen: &mut Pen, role: Role) {
    pen.oval([0.0, 0.0], [1.6, 0.75], [theme::SHADOW; 3]);
    pen.oval([0.0, 0.0], [1.35, 0.55], [role; 3]);
    pen.oval([0.0, 0.0], [0.9, 0.25], [theme::SHADOW; 3]);
}

/// An arrow that points along `toward`, which is a unit long.
pub fn arrow(pen: &mut Pen, toward: Vec2, role: Role) {
    let at = |x, y| Vec2::new(x, y).rotate(toward).to_array();
    for (grown, role) in [(0.24, theme::SHADOW), (0.0, role)] {
        let (wide, thick) = (0.95 + grown * 1.6, 0.28 + grown);
        pen.polygon([at(1.1 + grown * 1.4, 0.0), at(-grown, wide), at(-grown, -wide)], [role; 3]);
        let tail = -1.0 - grown;
        pen.polygon(
            [at(0.1, thick), at(tail, thick), at(tail, -thick), at(0.1, -thick)],
            [role; 3],
        );
    }
}

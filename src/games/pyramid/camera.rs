//! The camera, which stands a little to the right of one face and swings to keep the hero in view.
//!
//! It belongs to the rules, because it gives the arrow keys their meaning.

use std::f32::consts::FRAC_PI_2;
use std::hash::{Hash, Hasher};

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::time::eased;
use tuicade_engine::{Direction, Ticks};

use super::terrain::Terrain;

/// How far off face-on the camera stands, in radians. Its tangent is 2/5, so that with the three
/// lengths below a block's edges are whole pixels, and every block is drawn alike.
const SKEW: f32 = 0.380_506_38;
/// The pixels that one block's width takes across the screen: the square root of 116.
pub const ACROSS: f32 = 10.770_33;
/// The pixels down the screen for one block's width towards the camera.
pub const DOWN: f32 = ACROSS / 2.0;
/// The pixels up the screen for one step of height.
pub const RISE: f32 = 5.0;

pub const SWING: Ticks = Ticks::millis(333);
/// How many blocks the hero may stray past a corner before the camera follows. This also keeps
/// it still around the summit, where every hop is a change of face.
const STICKINESS: f32 = 2.5;
/// How long the hero may be out of sight, from taking off. It is enough to hop straight on, so that
/// passing behind a block does not turn the whole picture.
const PATIENCE: Ticks = Ticks::millis(350);
/// When the camera has lost the hero, a view is this many blocks worse for each next hop that it
/// would hide too.
const BLIND_SPOT: f32 = 2.0;
/// How far the hero may get from the middle of the picture before it pans, in pixels.
const SLACK: Vec2 = Vec2::new(12.0, 5.0);
/// The share of the remaining distance that a pan covers each tick.
const PAN_EASE: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Swing {
    /// Clockwise, or negative for the other way.
    quarters: i32,
    age: Ticks,
}

#[derive(Clone, Debug)]
pub struct Camera {
    /// The way that is up the screen, until a swing has ended.
    ahead: Direction,
    swing: Option<Swing>,
    /// How long the hero has been out of sight.
    lost_for: Ticks,
    /// The point in the middle of the picture.
    pub focus: Vec3,
}

impl Hash for Camera {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.ahead, self.swing, self.lost_for).hash(hasher);
    }
}

impl Camera {
    pub fn on(terrain: &Terrain, hero: IVec2) -> Self {
        let ahead = best_view(terrain, hero, Direction::Up);
        Self { ahead, swing: None, lost_for: Ticks::ZERO, focus: terrain.top(hero) }
    }

    /// Advances a tick, and says whether a swing began.
    pub fn follow(&mut self, terrain: &Terrain, hero: IVec2) -> bool {
        let gap = terrain.top(hero) - self.focus;
        let slacks = (project(self.right(), gap).abs() / SLACK).max_element().max(1.0);
        self.focus += gap * (1.0 - slacks.recip()) * PAN_EASE;
        if let Some(swing) = &mut self.swing {
            swing.age += Ticks::ONE;
        }
        if let Some(swing) = self.swing.take_if(|swing| swing.age == SWING) {
            (self.ahead, self.lost_for) = (self.ahead.turned(swing.quarters), Ticks::ZERO);
        }
        if self.is_swinging() {
            return false;
        }
        let is_lost = !is_in_sight(terrain, hero, self.ahead);
        self.lost_for = if is_lost { self.lost_for + Ticks::ONE } else { Ticks::ZERO };
        if is_lost && self.lost_for < PATIENCE {
            return false;
        }
        let quarters = self.ahead.quarters_to(best_view(terrain, hero, self.ahead));
        self.swing = (quarters != 0).then_some(Swing { quarters, age: Ticks::ZERO });
        self.is_swinging()
    }

    pub fn is_swinging(&self) -> bool {
        self.swing.is_some()
    }

    /// The way on the map that an arrow key points. Keys keep their old meaning to the end of a
    /// swing, since whoever presses one is answering the picture of a moment ago.
    pub fn way_of(&self, arrow: Direction) -> Direction {
        arrow.turned(Direction::Up.quarters_to(self.ahead))
    }

    /// The unit vector on the map that points to the right of the screen.
    pub fn right(&self) -> Vec2 {
        let swung = self
            .swing
            .map_or(0.0, |Swing { quarters, age }| quarters as f32 * eased(age.fraction_of(SWING)));
        right_at(self.ahead.index() as f32 + swung)
    }
}

/// The pixels across and down the screen that a move covers, for a camera with this `right`.
pub fn project(right: Vec2, offset: Vec3) -> Vec2 {
    let (across, toward) = (right.dot(offset.truncate()), right.perp_dot(offset.truncate()));
    Vec2::new(ACROSS * across, DOWN * toward - RISE * offset.z)
}

fn right_at(quarters: f32) -> Vec2 {
    Vec2::from_angle(quarters * FRAC_PI_2 - SKEW)
}

/// Whether the hero on this block can be seen from some side.
pub fn can_show(terrain: &Terrain, block: IVec2) -> bool {
    Direction::ALL.into_iter().any(|ahead| is_in_sight(terrain, block, ahead))
}

/// Of the ways to look that show the hero, the one that faces the hero's side of the map.
fn best_view(terrain: &Terrain, hero: IVec2, current: Direction) -> Direction {
    let size = terrain.size.as_vec2();
    let outward = (hero.as_vec2() - (size - 1.0) / 2.0) * size.min_element() / size;
    let is_lost = !is_in_sight(terrain, hero, current);
    let merit = |ahead: Direction| {
        let habit = [STICKINESS, 0.0, -0.25][current.quarters_to(ahead).unsigned_abs() as usize];
        let hidden =
            terrain.hops(hero).filter(|&(_, next)| is_lost && !is_in_sight(terrain, next, ahead));
        habit - outward.dot(ahead.offset().as_vec2()) - BLIND_SPOT * hidden.count() as f32
    };
    let mut views = Direction::ALL;
    views.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
    views.into_iter().find(|&ahead| is_in_sight(terrain, hero, ahead)).unwrap_or(current)
}

/// Whether nothing stands between the camera and the ankles of someone on a block.
fn is_in_sight(terrain: &Terrain, block: IVec2, ahead: Direction) -> bool {
    const ANKLES: f32 = 0.2;
    const STRIDE: f32 = 0.2;
    let stride = right_at(ahead.index() as f32).perp().extend(DOWN / RISE) * STRIDE;
    let ankles = terrain.top(block) + Vec3::Z * ANKLES;
    std::iter::successors(Some(ankles), |&point| Some(point + stride))
        .take_while(|point| point.z < terrain.peak as f32)
        .all(|point| terrain.height(point.truncate().round().as_ivec2()) as f32 <= point.z)
}

//! The camera, which looks at one face of the pyramid and swings round to the hero's.
//!
//! It belongs to the rules, because it gives the arrow keys their meaning. So that an arrow always
//! hops the way that it points on the screen, the camera swings only while the player is resting,
//! and an arrow pressed during a swing turns it back.

use std::f32::consts::FRAC_PI_2;
use std::hash::{Hash, Hasher};

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::time::eased;
use tuicade_engine::{Direction, Ticks};

use super::terrain::Terrain;

/// Longer than a slow player's reaction time, so that nobody's key arrives after a swing that
/// they had not seen begin.
pub const SWING: Ticks = Ticks::millis(500);
/// How many times faster a swing is undone. It is over before the hop that undid it.
const UNDO_SPEED: u32 = 3;
/// The shortest rest that starts a swing. A held key is silent for less before it repeats.
pub const REST: Ticks = Ticks::millis(800);
/// A rest must also outlast the gap between the last two arrows, by this much.
const BEYOND_RHYTHM: Ticks = Ticks::millis(400);
/// Arrows further apart than this leave time to watch a whole swing, and are no rhythm.
const SLOWEST_RHYTHM: Ticks = Ticks::millis(1800);
/// How many blocks the hero may be past a corner before the camera follows. This also keeps it
/// still around the summit, where every hop is a change of face.
const STICKINESS: f32 = 2.5;
/// How many blocks the hero may get from the focus before it follows.
const SLACK: f32 = 1.2;
/// The share of the remaining distance that the focus covers each tick.
const PAN_EASE: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Swing {
    /// Clockwise, or negative for the other way.
    quarters: i32,
    progress: Ticks,
    is_undone: bool,
}

#[derive(Clone, Debug)]
pub struct Camera {
    /// The way on the map that is up the screen, until a swing has ended.
    ahead: Direction,
    swing: Option<Swing>,
    since_arrow: Ticks,
    /// How long after the last arrow a swing may begin.
    rest: Ticks,
    /// The middle of a picture that is too small for the whole map.
    pub focus: Vec3,
}

impl Hash for Camera {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.ahead, self.swing, self.since_arrow, self.rest).hash(hasher);
    }
}

impl Camera {
    pub fn on(terrain: &Terrain, hero: IVec2) -> Self {
        let (ahead, focus) = (best_view(terrain, hero, Direction::Up), terrain.top(hero));
        Self { ahead, swing: None, since_arrow: SLOWEST_RHYTHM, rest: REST, focus }
    }

    /// Advances a tick, and says whether a swing began. None does unless it `may_swing`.
    pub fn follow(&mut self, terrain: &Terrain, hero: IVec2, may_swing: bool) -> bool {
        let gap = terrain.top(hero) - self.focus;
        let slacks = (gap.truncate().abs().max_element() / SLACK).max(1.0);
        self.focus += gap * (1.0 - slacks.recip()) * PAN_EASE;
        self.since_arrow += Ticks::ONE;
        if self.swing.is_some() {
            self.turn();
            return false;
        }
        if may_swing && self.since_arrow >= self.rest {
            let quarters = self.ahead.quarters_to(best_view(terrain, hero, self.ahead));
            let swing = Swing { quarters, progress: Ticks::ZERO, is_undone: false };
            self.swing = (quarters != 0).then_some(swing);
        }
        self.is_swinging()
    }

    fn turn(&mut self) {
        let Some(swing) = &mut self.swing else { return };
        if swing.is_undone {
            swing.progress = swing.progress - Ticks(UNDO_SPEED);
        } else {
            swing.progress += Ticks::ONE;
        }
        if swing.progress == SWING {
            self.ahead = self.ahead.turned(swing.quarters);
        }
        self.swing.take_if(|swing| [Ticks::ZERO, SWING].contains(&swing.progress));
    }

    /// Takes in an arrow key, and gives the way on the map that it points.
    pub fn steer(&mut self, arrow: Direction) -> Direction {
        let gap = std::mem::take(&mut self.since_arrow);
        self.rest = if gap < SLOWEST_RHYTHM { REST.max(gap + BEYOND_RHYTHM) } else { REST };
        if let Some(swing) = &mut self.swing {
            swing.is_undone = true;
        }
        self.way_of(arrow)
    }

    pub fn is_swinging(&self) -> bool {
        self.swing.is_some()
    }

    /// The way on the map that an arrow key points.
    pub fn way_of(&self, arrow: Direction) -> Direction {
        arrow.turned(Direction::Up.quarters_to(self.ahead))
    }

    /// The arrow key that points a way on the map.
    pub fn arrow_for(&self, way: Direction) -> Direction {
        way.turned(self.ahead.quarters_to(Direction::Up))
    }

    /// How far the camera has gone round from looking up the map, in quarter turns clockwise.
    pub fn quarters(&self) -> f32 {
        let swung = |swing: Swing| swing.quarters as f32 * eased(swing.progress.fraction_of(SWING));
        self.ahead.index() as f32 + self.swing.map_or(0.0, swung)
    }

    /// The unit vector on the map that points to the right of the screen.
    pub fn right(&self) -> Vec2 {
        Vec2::from_angle(self.quarters() * FRAC_PI_2)
    }
}

/// The ways that the camera may look. A wide map is never seen end on, since screens are wide too.
pub fn views(terrain: &Terrain) -> &'static [Direction] {
    let is_wide = 2 * terrain.size.x > 3 * terrain.size.y;
    if is_wide { &[Direction::Up, Direction::Down] } else { &Direction::ALL }
}

/// Of the ways to look that show the hero, the one that faces the hero's side of the map.
fn best_view(terrain: &Terrain, hero: IVec2, current: Direction) -> Direction {
    let size = terrain.size.as_vec2();
    let outward = (hero.as_vec2() - terrain.middle()) * size.min_element() / size;
    let merit = |ahead: Direction| {
        let habit = [STICKINESS, 0.0, -0.25][current.quarters_to(ahead).unsigned_abs() as usize];
        habit - outward.dot(ahead.offset().as_vec2())
    };
    let mut views = views(terrain).to_vec();
    views.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
    views.iter().copied().find(|&ahead| is_in_sight(terrain, hero, ahead)).unwrap_or(views[0])
}

/// Whether a block's top shows. The camera is high enough to see over stairs, but not over walls.
fn is_in_sight(terrain: &Terrain, block: IVec2, ahead: Direction) -> bool {
    let rise =
        |blocks: i32| terrain.height(block - ahead.offset() * blocks) - terrain.height(block);
    (1..terrain.peak).all(|blocks| rise(blocks) < 2 * blocks)
}

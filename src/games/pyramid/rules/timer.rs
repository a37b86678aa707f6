//! Stretches of time, from which rules and animation are both worked out.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::Ticks;

use crate::games::pyramid::terrain::Terrain;

/// The default timer ran out before the match began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer {
    began: Ticks,
    lasts: Ticks,
}

impl Timer {
    pub fn new(began: Ticks, lasts: Ticks) -> Self {
        Self { began, lasts }
    }

    pub fn age(self, now: Ticks) -> Ticks {
        now - self.began
    }

    pub fn left(self, now: Ticks) -> Ticks {
        self.began + self.lasts - now
    }

    pub fn is_up(self, now: Ticks) -> bool {
        self.left(now) == Ticks::ZERO
    }

    /// From 0 to 1.
    pub fn progress(self, now: Ticks) -> f32 {
        self.age(now).fraction_of(self.lasts)
    }
}

/// A move from one place to the next, by the hero, an enemy or a rock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hop {
    pub from: IVec2,
    pub to: IVec2,
    pub timer: Timer,
}

impl Hop {
    /// Where the mover is, seen from above.
    pub fn spot(self, now: Ticks) -> Vec2 {
        self.from.as_vec2().lerp(self.to.as_vec2(), self.timer.progress(now))
    }

    /// Where the mover is on an arc that rises `lift` steps above the straight line.
    pub fn arc(self, terrain: &Terrain, now: Ticks, lift: f32) -> Vec3 {
        let progress = self.timer.progress(now);
        let straight = terrain.top(self.from).lerp(terrain.top(self.to), progress);
        straight + Vec3::Z * lift * 4.0 * progress * (1.0 - progress)
    }
}

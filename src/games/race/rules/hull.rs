//! Hulls as oriented boxes.

use glam::Vec2;

use super::relative_to;

#[derive(Clone, Copy, Debug)]
pub struct Hull {
    pub centre: Vec2,
    /// The unit vector to the bow.
    pub ahead: Vec2,
    /// Half the length and half the beam.
    pub half: Vec2,
}

impl Hull {
    /// A small round thing, such as a pylon.
    pub fn post(centre: Vec2, radius: f32) -> Self {
        Self { centre, ahead: Vec2::X, half: Vec2::splat(radius) }
    }

    /// How far the hull reaches from its centre along a unit vector.
    pub fn reach(&self, axis: Vec2) -> f32 {
        self.half.dot(relative_to(self.ahead, axis).abs())
    }

    /// The shortest move that takes this hull out of another, if they overlap.
    pub fn escape(&self, other: &Self) -> Option<Vec2> {
        let apart = self.centre - other.centre;
        let radii = self.half.element_sum() + other.half.element_sum();
        if apart.length_squared() > radii * radii {
            return None;
        }
        let mut shortest = (f32::MAX, Vec2::ZERO);
        for axis in [self.ahead, self.ahead.perp(), other.ahead, other.ahead.perp()] {
            let overlap = self.reach(axis) + other.reach(axis) - apart.dot(axis).abs();
            if overlap <= 0.0 {
                return None;
            }
            if overlap < shortest.0 {
                shortest = (overlap, axis * apart.dot(axis).signum());
            }
        }
        Some(shortest.1 * shortest.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hull(x: f32, y: f32, ahead: Vec2) -> Hull {
        Hull { centre: Vec2::new(x, y), ahead, half: Vec2::new(4.0, 2.0) }
    }

    #[test]
    fn boats_may_run_closer_abreast_than_nose_to_tail() {
        let first = hull(0.0, 0.0, Vec2::X);
        assert_eq!(hull(0.0, 5.0, Vec2::X).escape(&first), None);
        assert_eq!(hull(7.0, 0.0, Vec2::X).escape(&first), Some(Vec2::X));
        assert_eq!(hull(0.0, -5.0, Vec2::Y).escape(&first), Some(Vec2::NEG_Y));
    }
}

//! The marshal's boat, which patrols to and fro across the course and gives way to nobody.

use std::f32::consts::TAU;

use glam::Vec2;
use tuicade_engine::Ticks;

use super::geometry::angle_in_cycle;
use super::{Boat, Hull, IncidentLog};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Site, Water};

const HALF_HULL: Vec2 = Vec2::new(4.5, 2.2);
/// In pixels a second, in mid-channel. It slows to turn at each end.
const TOP_SPEED: f32 = 10.0;
/// The least and the most that it goes to each side of its mark, in pixels.
const SWEEP: (f32, f32) = (6.0, 26.0);
/// Half the distance between its way out and its way back.
const TURNING_RADIUS: f32 = 4.0;
/// It keeps this far from the shore, so that a racer can't be pinned against it.
const DEPTH: f32 = 10.0;
const SIREN_RANGE: f32 = 36.0;
const SIREN_EVERY: Ticks = Ticks::millis(2900);

#[derive(Clone, Debug)]
pub struct Marshal {
    pub hull: Hull,
    /// In pixels a second.
    pub velocity: Vec2,
    /// It goes round an ellipse with this middle and these two half axes.
    middle: Vec2,
    along: Vec2,
    across: Vec2,
    period: Ticks,
}

impl Marshal {
    pub fn new(site: Site, water: &Water) -> Self {
        let (least, most) = SWEEP;
        let right = site.ahead.perp();
        let [to_left, to_right] =
            [-right, right].map(|way| water.room(site.place, way, DEPTH, most));
        let sweep = f32::midpoint(to_left, to_right).max(least);
        let middle = site.place + right * (to_right - to_left) / 2.0;
        Self {
            hull: Hull { centre: middle, ahead: right, half: HALF_HULL },
            velocity: Vec2::ZERO,
            middle,
            along: site.ahead * TURNING_RADIUS,
            across: right * sweep,
            period: Ticks::millis((1000.0 * TAU * sweep / TOP_SPEED) as u32),
        }
    }

    pub(super) fn patrol(&mut self, time: Ticks, racers: &[Boat], log: &mut IncidentLog) {
        let phase = Vec2::from_angle(angle_in_cycle(time, self.period));
        let centre = self.middle + self.across * phase.y + self.along * phase.x;
        self.velocity =
            (self.across * phase.x - self.along * phase.y) * TAU / self.period.as_secs();
        (self.hull.centre, self.hull.ahead) = (centre, self.velocity.normalize());

        let is_coming = |boat: &&Boat| {
            boat.place.distance(centre) < SIREN_RANGE
                && boat.velocity.dot(centre - boat.place) > 0.0
        };
        if let Some(racer) = racers.iter().find(is_coming)
            && !log.within(SIREN_EVERY).any(|incident| incident.what == EventKind::Siren)
        {
            log.note(EventKind::Siren, racer).place = Some(centre);
        }
    }
}

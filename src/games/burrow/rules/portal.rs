//! The way out. It opens a good dig from the mouse, and will not stay where the hunter waits.

use tuicade_engine::{Event, Ticks};

use super::common::Portal;
use super::earth::{Spot, paces};
use super::kind::Kind;
use super::state::Burrow;
use crate::games::burrow::events::EventKind;

/// How far from the mouse it opens, as a share of the earth's width and length together.
const FIRST_DISTANCE_PERCENT: i32 = 60;
/// How many paces from the mouse it moves to, which is near enough to make waiting a mistake.
const LATER_DISTANCE: i32 = 10;
/// A hunter within this many paces, and nearer than the mouse, is waiting at it.
const GUARD_REACH: i32 = 4;
/// The time that the hunter may wait, in all, before the portal moves.
const PATIENCE: Ticks = Ticks::secs(5);

impl Burrow {
    pub(super) fn tend_portal(&mut self, events: &mut Vec<Event>) {
        let Some(portal) = self.common.portal else {
            if self.common.eaten.len() >= self.common.preset.needed {
                let span = self.earth.size().element_sum();
                self.open_portal(span * FIRST_DISTANCE_PERCENT / 100, events);
            }
            return;
        };
        let [mouse, hunter] = Kind::BOTH.map(|kind| paces(self.body(kind).at, portal.spot));
        if hunter <= GUARD_REACH && hunter < mouse {
            self.guarded_for += Ticks::ONE;
        }
        if self.guarded_for >= PATIENCE {
            self.open_portal(LATER_DISTANCE, events);
        }
    }

    /// Picks the empty chamber nearest to `distance` from the mouse, and away from the hunter.
    fn open_portal(&mut self, distance: i32, events: &mut Vec<Event>) {
        let [mouse, hunter] = Kind::BOTH.map(|kind| self.body(kind).at);
        let old = self.common.portal.map(|portal| portal.spot);
        let is_free = |spot: &Spot| Some(*spot) != old && !self.common.cheese.contains(spot);
        let drawback = |spot: &Spot| {
            let head_start = (paces(mouse, *spot) - paces(hunter, *spot)).max(0);
            (paces(mouse, *spot) - distance).abs() + head_start
        };
        if let Some(spot) = self.chambers.iter().copied().filter(is_free).min_by_key(drawback) {
            self.open_portal_at(spot, events);
        }
    }

    pub(super) fn open_portal_at(&mut self, spot: Spot, events: &mut Vec<Event>) {
        let (opened_at, has_moved) = (self.common.now, self.common.portal.is_some());
        self.common.portal = Some(Portal { spot, opened_at, has_moved });
        self.guarded_for = Ticks::ZERO;
        events.push(Event::new(EventKind::Portal).key_moment());
    }
}

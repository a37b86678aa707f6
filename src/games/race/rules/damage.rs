//! Damage, which costs speed until a pit mends it. All amounts are shares of the most there can be.

use tuicade_engine::Ticks;

use super::{Boat, IncidentLog};
use crate::games::race::events::EventKind;

/// For each pixel a second of closing speed over `HARMLESS_CLOSING`.
pub const KNOCK: f32 = 0.01;
/// In pixels a second.
pub const HARMLESS_CLOSING: f32 = 5.0;
pub const BIRD_STRIKE: f32 = 0.06;
pub const FLOAT: f32 = 0.08;
pub const WRECK: f32 = 0.3;

/// From here a boat smokes.
const HEAVY: f32 = 0.5;
/// The share of its speed that a boat has lost at the worst.
const SPEED_LOST: f32 = 0.1;
const REPAIR_TIME: Ticks = Ticks::millis(1500);

impl Boat {
    pub fn take_damage(&mut self, amount: f32, log: &mut IncidentLog) {
        let was_smoking = self.is_smoking();
        self.damage = (self.damage + amount).min(1.0);
        if self.is_smoking() && !was_smoking {
            log.note(EventKind::Damaged, self);
        }
    }

    pub fn is_smoking(&self) -> bool {
        self.damage >= HEAVY
    }

    /// The share of its top speed that its damage leaves it.
    pub fn speed_after_damage(&self) -> f32 {
        1.0 - SPEED_LOST * self.damage
    }

    /// One tick of a crew's work.
    pub fn repair(&mut self, log: &mut IncidentLog) {
        let was_damaged = self.damage > 0.0;
        self.damage = (self.damage - Ticks::ONE.fraction_of(REPAIR_TIME)).max(0.0);
        if was_damaged && self.damage <= 0.0 {
            log.note(EventKind::Repaired, self);
        }
    }
}

//! What a boat's picture remembers: its wake, and how far the camera leads it. Play ignores both.

use std::collections::VecDeque;

use glam::Vec2;
use tuicade_engine::Ticks;

use super::Boat;

const RIPPLE_EVERY: Ticks = Ticks(8);
pub const RIPPLES: usize = 6;
/// The share of the way to its goal that the camera's lead would go in a second.
const LEAD_RATE: f32 = 2.2;
// How far the camera leads a boat at the dock, and one that has stopped later.
const STARTING_LEAD: f32 = 0.75;
const RESTING_LEAD: f32 = 0.4;

/// Where the stern was at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Ripple {
    pub place: Vec2,
    pub ahead: Vec2,
    /// The boat's share of its top speed.
    pub pace: f32,
    pub is_smoky: bool,
}

#[derive(Clone, Debug)]
pub struct Trail {
    /// Newest first.
    pub wake: VecDeque<Ripple>,
    /// Where the camera looks from the boat, up to a length of 1.
    pub lead: Vec2,
}

impl Trail {
    pub fn new(ahead: Vec2) -> Self {
        Self { wake: VecDeque::with_capacity(RIPPLES), lead: ahead * STARTING_LEAD }
    }
}

impl Boat {
    pub fn leave_trail(&mut self, now: Ticks) {
        // A spill is watched in the middle of the picture, clear of its headline.
        let is_afloat = self.is_upright();
        let (pace, least_lead) = if is_afloat { (self.pace(), RESTING_LEAD) } else { (0.0, 0.0) };
        let goal = self.ahead * (least_lead + pace).min(1.0);
        self.trail.lead = self.trail.lead.lerp(goal, LEAD_RATE * Ticks::STEP_SECONDS);
        if now.0.is_multiple_of(RIPPLE_EVERY.0) {
            let pace = if self.is_airborne() { 0.0 } else { pace };
            self.trail.wake.truncate(RIPPLES - 1);
            let is_smoky = self.is_smoking();
            let ripple = Ripple { place: self.stern(), ahead: self.ahead, pace, is_smoky };
            self.trail.wake.push_front(ripple);
        }
    }
}

//! What a boat's picture remembers: its wake, and how far the camera leads it. Play ignores both.

use std::collections::VecDeque;

use glam::Vec2;
use tuicade_engine::Ticks;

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

    /// Advances one tick. `pace` is `None` for a flipped or wrecked boat, which the camera centres
    /// on to keep it clear of the banner.
    pub(super) fn follow(&mut self, now: Ticks, pace: Option<f32>, stern: Ripple) {
        let goal = stern.ahead * pace.map_or(0.0, |pace| (RESTING_LEAD + pace).min(1.0));
        self.lead = self.lead.lerp(goal, LEAD_RATE * Ticks::STEP_SECONDS);
        if now.0.is_multiple_of(RIPPLE_EVERY.0) {
            self.wake.truncate(RIPPLES - 1);
            self.wake.push_front(stern);
        }
    }
}

//! What a pilot keeps from one tick to the next.

use glam::Vec2;
use tuicade_engine::{Seat, Ticks};

use super::automaton::State;
use super::character::Character;
use super::skill::Skill;

#[derive(Clone, Debug)]
pub struct Pilot {
    pub(super) seat: Seat,
    pub(super) skill: Skill,
    /// In a cup.
    pub(super) character: Option<Character>,
    /// Seeds the chance by which it notices or overlooks each pickup, float and flock.
    pub(super) noise_seed: i32,
    /// How long after the gun it opens the throttle.
    pub(super) start_delay: Ticks,
    /// It stops for fuel once the rest of the race takes fewer tanks than this.
    pub(super) pit_window: f32,
    pub state: State,
    /// When it entered its state, or last planned its path.
    pub(super) since: Ticks,
    /// How long it has been trying to move, and failing.
    pub(super) stalled_for: Ticks,
    /// Where it would go with nothing in its way.
    pub(super) goal: Vec2,
    pub plan: Plan,
    /// The way back to the line, last place first.
    pub path: Vec<Vec2>,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub target: Vec2,
    /// A share of the boat's top speed, where 1 is flat out and less than 0 is astern.
    pub pace: f32,
    pub drops_float: bool,
}

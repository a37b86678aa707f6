//! What a game must provide. The shell does the rest.

use std::any::Any;
use std::hash::Hash;

use glam::Vec2;

use super::{Results, Setup, View};
use crate::draw::{Canvas, Hud};
use crate::{Event, Input, Listener, MapError, Seat, Soundscape, Ticks};

/// How long a game shows its goal and its keys before play begins.
pub const COUNTDOWN: Ticks = Ticks::secs(3);

/// The whole state of one match. `Hash` must cover what decides play, since it is the checksum.
pub trait Game: Clone + Hash + Send + 'static {
    /// Plays the computer's seats, the menu's demo, and for anyone who drops out.
    type Autopilot: Autopilot<Self>;

    /// Sets a match up. All chance must follow from the setup's seed.
    fn start(setup: &Setup) -> Result<Self, MapError>;

    /// Advances one tick, with one input for each seat. Whatever they are, the match must end.
    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>);

    /// Called every tick, so it must be cheap.
    fn status(&self, seat: Seat) -> Status;

    /// How the match went for a seat, once it is over.
    fn results(&self, seat: Seat) -> Results;

    /// Draws on a canvas of any size, from nothing but the arguments. `autopilots` has one for
    /// each seat that is being driven, so that the overlay can show its thinking.
    fn draw(&self, view: &View, autopilots: &[Option<Self::Autopilot>], canvas: &mut Canvas)
    -> Hud;

    /// Where a seat listens from, and what it hears apart from events.
    fn soundscape(&self, _seat: Seat) -> Soundscape {
        Soundscape::new(Listener::ANYWHERE, Vec::new())
    }

    /// For bots: what the seat may know, as a public type of the game's own.
    fn observe(&self, _seat: Seat) -> Box<dyn Any> {
        Box::new(())
    }

    /// For games with [cameras](crate::GameInfo::cameras): what a key means when seen through
    /// one. Recordings keep the answer, so the rules never know of cameras.
    fn interpret(&self, _seat: Seat, _camera: &str, input: Input) -> Input {
        input
    }

    /// For a camera that turns: the way through the world that is to the right of the screen. It
    /// replaces the [listener's](crate::Listener::right), so that sounds come from the right side.
    fn screen_right(&self, _seat: Seat, _camera: &str) -> Option<Vec2> {
        None
    }

    /// For games with ghosts: where the seat is, on each tick that its clock runs.
    fn pose(&self, _seat: Seat) -> Option<Pose> {
        None
    }
}

/// Plays a seat through the same inputs as a person, knowing only what that seat can.
pub trait Autopilot<G>: Clone + Send {
    /// Takes over a seat, which may be at any tick of a match.
    fn take_over(game: &G, setup: &Setup, seat: Seat) -> Self;

    /// What the seat does on the next tick.
    fn input(&mut self, game: &G) -> Input;
}

/// How a match ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The seat won, or cleared all that it was set.
    Won,
    /// It did not.
    Lost,
}

/// How far a match has got. All seats are in the same phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before play first begins, while the goal and the keys are shown.
    Countdown,
    /// In play, or in the animations between lives and levels and at the end.
    Playing,
    /// Nothing more will happen.
    Over(Outcome),
}

/// Where one seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// How far the match has got.
    pub phase: Phase,
    /// Points so far, or a time in hundredths of a second once there is one.
    pub score: Option<u32>,
    /// The level in play, from 1.
    pub level: u32,
}

/// A ghost's place and heading in radians, which stay meaningful when the rules change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In the game's own world units.
    pub place: Vec2,
    /// In radians.
    pub heading: f32,
}

//! What a game must provide. The shell does the rest.

use std::any::Any;
use std::hash::Hash;

use glam::Vec2;

use crate::draw::{Canvas, Hud};
use crate::{
    Event, Input, Listener, MapError, Pose, Results, Seat, Setup, Soundscape, Status, Ticks, View,
};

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

    /// A seat's phase, score and level. It is called every tick, so it must be cheap.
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

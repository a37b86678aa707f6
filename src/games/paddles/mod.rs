//! Paddles: table tennis, first to seven.
//!
//! Where the ball meets a paddle sets its angle, and every return is faster than the last.
//!
//! Most terminals never report a release, so a tap moves a paddle one step, and a held key keeps it
//! moving for as long as the repeats come. `rules::paddle` joins the two without a stall.

mod ai;
mod daily;
mod events;
mod goals;
pub mod observation;
mod results;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::any::Any;

use glam::Vec2;
use strum::VariantNames;
use tuicade_engine::draw::{Canvas, Hud};
use tuicade_engine::{
    Briefing, Button, Control, Event, Game, GameEntry, GameInfo, Input, Listener, MapError, Mode,
    Results, Seat, Seating, Setup, Soundscape, Status, View, built_in_sounds,
};

use self::rules::{Paddles, shares_keyboard};

pub const ENTRY: GameEntry = GameEntry::of::<Paddles>(&INFO);

static INFO: GameInfo = GameInfo {
    name: "paddles",
    title: "Paddles",
    tagline: "Table tennis, for one or two at a keyboard",
    accent: view::ACCENT,
    rules: &[
        "Tap to move your paddle one step, or hold to keep it moving.",
        "The nearer the end of the paddle, the steeper the return.",
        "Every return is faster than the last, and a long rally wears the paddles down.",
        "For two players, choose that side in the options: the letters play left, the arrows right.",
    ],
    briefing,
    seats: &["Left", "Right"],
    seating: Seating::SharedKeyboard,
    modes: &[(Mode::Lesson, "Learn to move, return and aim, in about a minute")],
    goals: &goals::GOALS,
    challenge: daily::challenge,
    events: events::EventKind::VARIANTS,
    sounds: built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/paddles"),
    ..GameInfo::DEFAULT
};

fn briefing(setup: &Setup, seat: Seat) -> Briefing {
    let goal = match seat {
        _ if setup.mode == Mode::Lesson => "One thing at a time. You can't lose.",
        _ if shares_keyboard(setup) => "First to seven. The letters play left, the arrows right.",
        Seat::FIRST => "You are on the left. First to seven wins.",
        _ => "You are on the right. First to seven wins.",
    };
    Briefing { goal, controls: &[Control(&[Button::Up, Button::Down], "tap to step, hold to run")] }
}

impl Game for Paddles {
    type Autopilot = ai::Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        Ok(Self::new(setup))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.advance(inputs, events);
    }

    fn status(&self, seat: Seat) -> Status {
        Status { phase: self.phase_for(seat), score: Some(self.score(seat)), level: 1 }
    }

    fn results(&self, seat: Seat) -> Results {
        results::results(self, seat)
    }

    fn draw(&self, view: &View, autopilots: &[Option<ai::Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, autopilots, canvas)
    }

    fn observe(&self, seat: Seat) -> Box<dyn Any> {
        Box::new(observation::Observation::of(self, seat))
    }

    fn soundscape(&self, _seat: Seat) -> Soundscape {
        // From the middle of the near side, where the whole table is at full volume.
        let (place, width) = (rules::TABLE * Vec2::new(0.5, 1.0), rules::TABLE.x);
        let listener = Listener { place, right: Vec2::X, near: width, far: 2.0 * width };
        Soundscape::new(listener, Vec::new())
    }
}

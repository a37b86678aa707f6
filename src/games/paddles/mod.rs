//! Paddles: table tennis, first to seven.
//!
//! Where the ball meets a paddle sets its angle, and every return is faster than the last.
//!
//! Most terminals never report a release, so a tap moves a paddle one step, and a held key keeps it
//! moving for as long as the repeats come. `rules::paddle` joins the two without a stall.

mod ai;
mod daily;
mod events;
pub mod observation;
mod rules;
mod scoreboard;
#[cfg(test)]
mod tests;
mod view;

use std::any::Any;

use glam::Vec2;
use strum::VariantNames;
use tuicade_engine::Difficulty::{Easy, Normal};
use tuicade_engine::draw::{Canvas, Hud};
use tuicade_engine::{
    Briefing, Button, Control, Event, Game, GameEntry, GameInfo, Goal, Input, Listener, MapError,
    Mode, Occupant, Results, Scoring, Seat, Seating, Setup, Soundscape, Status, Target, View,
    built_in_sounds,
};

use self::rules::{Paddles, terms};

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
    // A win by 7-6 scores 900, and no loss does. A win by 7-1 scores 1,900.
    goals: &[Goal {
        name: "match",
        title: "Beat the computer",
        targets: [Target(900, Easy), Target(900, Normal), Target(1900, Normal)],
        ..Goal::DEFAULT
    }],
    challenge: daily::challenge,
    scoring: Scoring::Points,
    events: events::EventKind::VARIANTS,
    sounds: built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/paddles"),
    ..GameInfo::DEFAULT
};

/// People who met in a lobby have names, and a keyboard each.
fn shares_keyboard(setup: &Setup) -> bool {
    setup.people().filter(|&seat| setup.seat(seat).name.is_none()).count() > 1
}

fn name_of(setup: &Setup, seat: Seat) -> Option<&str> {
    let computer = terms::difficulty_of(setup).pick(["Dawdle", "Spinner", "Lightning"]);
    let seat = setup.seat(seat);
    seat.name.as_deref().or((seat.occupant == Occupant::Computer).then_some(computer))
}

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
        scoreboard::results(self, seat)
    }

    fn draw(&self, view: &View, autopilots: &[Option<ai::Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, autopilots, canvas);
        scoreboard::hud(self, view)
    }

    fn observe(&self, seat: Seat) -> Box<dyn Any> {
        Box::new(observation::Observation::of(self, seat))
    }

    fn soundscape(&self, _seat: Seat) -> Soundscape {
        let (place, width) = (rules::TABLE * Vec2::new(0.5, 1.0), rules::TABLE.x);
        let listener = Listener { place, right: Vec2::X, near: width, far: 2.0 * width };
        Soundscape::new(listener, Vec::new())
    }
}

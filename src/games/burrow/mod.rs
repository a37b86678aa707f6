//! Burrow: hide and seek underground. A mouse and a hunter dig by moving, through three strata.
//! The mouse must eat its cheese and reach the portal that then opens; the hunter wins by catching
//! it, or when the clock runs out. Digging is slow and can be heard, open tunnels are quick and
//! quiet, and bombs stun and cave in.
//!
//! The key idea: the rules keep a record of what each side has perceived, apart from the truth.
//! Views and autopilots read only that record, so neither can give a secret away.

mod ai;
mod controls;
mod daily;
mod editing;
mod events;
mod goals;
mod map;
pub mod observation;
mod results;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

use std::any::Any;

use glam::Vec2;
use strum::VariantNames;
use tuicade_engine::draw::{Canvas, Hud};
use tuicade_engine::{
    Briefing, Button, Control, Event, Game, GameEntry, GameInfo, Input, MapError, MapFile, Mode,
    Outcome, Phase, Results, Seat, Seating, Setup, Soundscape, Status, View, built_in_maps,
};

use self::controls::Camera;
use self::events::{EventKind, LoopKind};
use self::map::Preset;
use self::rules::{Burrow, Kind};

static MAPS: [MapFile; 4] = built_in_maps!("burrow": "garden", "meadow", "warren", "quarry");

pub const ENTRY: GameEntry = GameEntry::of::<Burrow>(&INFO);

static INFO: GameInfo = GameInfo {
    name: "burrow",
    title: "Burrow",
    tagline: "Hide and seek, three strata underground",
    accent: view::CHEESE,
    rules: &[
        "Mouse: eat the cheese (▲), then reach the portal (O).",
        "Hunter: catch the mouse, or outlast the clock.",
        "The tag at the top names the next key to press.",
        "Digging is slow and is heard (!). Tunnels are quick and quiet.",
        "When the hunter roars, turn, dive or drop a bomb behind you.",
        "Moss marks a side tunnel. Cracked earth drops you through.",
        "Eating gives away the mouse's trail. Late on, it squeaks too.",
    ],
    briefing,
    lower_and_raise: Some(["dig or climb down", "dig or climb up"]),
    seats: &Kind::NAMES,
    seating: Seating::AnySide,
    maps: &MAPS,
    editing: Some(&editing::EDITING),
    modes: &[(Mode::Lesson, "Learn to steer, dig and hide, in about a minute")],
    goals: &goals::GOALS,
    challenge: daily::challenge,
    cameras: &Camera::ALL,
    events: EventKind::VARIANTS,
    loops: LoopKind::VARIANTS,
    sounds: tuicade_engine::built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/burrow"),
    ..GameInfo::DEFAULT
};

fn briefing(_setup: &Setup, seat: Seat) -> Briefing {
    let goal = match Kind::of(seat) {
        Kind::Mouse => "You are the mouse: eat cheese, then reach the portal.",
        Kind::Hunter => "You are the hunter: listen for the mouse, and catch it.",
    };
    let controls = &[
        Control(Control::ARROWS, "steer"),
        Control(&[Button::Lower], "down"),
        Control(&[Button::Raise], "up"),
        Control(&[Button::Action], "bomb"),
    ];
    Briefing { goal, controls }
}

impl Game for Burrow {
    type Autopilot = ai::Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        if setup.mode == Mode::Lesson {
            return Ok(Self::lesson(setup));
        }
        Ok(Self::new(*setup.map_or(&MAPS[0]).load::<Preset>()?, setup))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.advance(inputs, events);
    }

    fn status(&self, seat: Seat) -> Status {
        let kind = Kind::of(seat);
        let phase = if self.common.is_over() {
            Phase::Over(if self.common.has_won(kind) { Outcome::Won } else { Outcome::Lost })
        } else if self.common.is_counting_down() {
            Phase::Countdown
        } else {
            Phase::Playing
        };
        Status { phase, score: Some(results::score(&self.common, kind)), level: 1 }
    }

    fn results(&self, seat: Seat) -> Results {
        results::results(self, Kind::of(seat))
    }

    fn draw(&self, view: &View, autopilots: &[Option<ai::Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, autopilots, canvas)
    }

    fn interpret(&self, seat: Seat, camera: &str, input: Input) -> Input {
        Camera::named(camera).interpret(self.player(Kind::of(seat)), input)
    }

    fn screen_right(&self, seat: Seat, camera: &str) -> Option<Vec2> {
        let right = self.body(Kind::of(seat)).facing.turned(1).offset().as_vec2();
        (Camera::named(camera) == Camera::Tunnel).then_some(right)
    }

    fn observe(&self, seat: Seat) -> Box<dyn Any> {
        Box::new(observation::Observation::of(self, Kind::of(seat)))
    }

    fn soundscape(&self, seat: Seat) -> Soundscape {
        sound::soundscape(&self.common, self.player(Kind::of(seat)))
    }
}

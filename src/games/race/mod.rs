//! The jet boat race. Four boats run down a river, lap a lake and leave by another river, taking
//! numbered pylons in order. Nobody has the fuel to finish without a pit stop. A boat's time is its
//! clock, plus penalties for missed pylons, less what its flags were worth; the lowest time wins.
//!
//! Controls latch, unless a player picks the classic ones. A key sets the throttle or the *wanted*
//! heading, and the hull swings round to it, so the game needs no key releases and forgives a slow
//! link.

mod advice;
mod ai;
mod cups;
mod daily;
mod editing;
mod events;
mod goals;
mod map;
pub mod observation;
mod results;
mod rules;
mod sound;
mod speech;
mod splits;
#[cfg(test)]
mod tests;
mod view;

use std::any::Any;

use strum::VariantNames;
use tuicade_engine::draw::{Canvas, Hud, theme};
use tuicade_engine::{
    Briefing, Button, Control, Event, Game, GameEntry, GameInfo, Input, Levels, MapError, MapFile,
    Mode, Outcome, Phase, Pose, Results, Scoring, Seat, Seating, Setup, Soundscape, Status, Ticks,
    View, built_in_maps,
};

use self::ai::Pilot;
use self::events::{EventKind, LoopKind};
use self::observation::Observation;
use self::rules::{BOAT, Race, RaceStage, SEAT_NAMES, STEERING, Steering, steering};

static MAPS: [MapFile; 8] = built_in_maps!("race": "lagoon", "fjord", "bayou", "canyon", "eight", "glacier", "harbour", "torrent");

static LESSON: [MapFile; 1] = built_in_maps!("race": "lesson");

pub const ENTRY: GameEntry = GameEntry::of::<Race>(&INFO);

static INFO: GameInfo = GameInfo {
    name: "race",
    title: "Jet Boat Race",
    tagline: "Three laps, four boats and not enough fuel",
    accent: theme::COOL,
    rules: &[
        "One press sets you going. Time it to the GO for a boost.",
        "Follow the arrows. Tuck into a rival's wake to go faster.",
        "One tank won't last: brake by a yellow pit ring to refuel and mend.",
        "A long turn at full speed flips you. Ease off at the warning.",
        "Flags take seconds off, missed pylons add them. Lowest time wins.",
    ],
    briefing,
    lower_and_raise: Some(["brake, or go astern", "full throttle"]),
    seats: &SEAT_NAMES,
    seating: Seating::First,
    maps: &MAPS,
    editing: Some(&editing::EDITING),
    levels: Levels::Single,
    modes: &[
        (Mode::Lesson, "A minute on the water: steering, pylons, floats and pits"),
        (Mode::Cup, "Four courses against the same rivals, for a trophy"),
        (Mode::Trial, "Alone against the clock and a ghost"),
    ],
    goals: &goals::GOALS,
    cups: &cups::CUPS,
    challenge: daily::challenge,
    choices: &[BOAT, STEERING],
    cameras: &[],
    scoring: Scoring::Time,
    events: EventKind::VARIANTS,
    loops: LoopKind::VARIANTS,
    sounds: tuicade_engine::built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/race"),
};

fn briefing(setup: &Setup, seat: Seat) -> Briefing {
    const FLOAT: Control = Control(&[Button::Action], "drop float");
    let controls: &[Control] = match steering(setup, seat) {
        Steering::Rudder => &[
            Control(&[Button::Up], "go"),
            Control(&[Button::Left, Button::Right], "steer"),
            Control(&[Button::Down], "brake"),
            FLOAT,
        ],
        Steering::Classic => &[
            Control(&[Button::Up], "hold to go"),
            Control(&[Button::Left, Button::Right], "steer"),
            Control(&[Button::Down], "brake"),
            FLOAT,
        ],
        Steering::Point => {
            &[Control(Control::ARROWS, "head that way"), Control(&[Button::Lower], "brake"), FLOAT]
        }
    };
    // The float comes last, and a time trial has none.
    let controls = &controls[..controls.len() - usize::from(setup.mode == Mode::Trial)];
    Briefing { goal: "Red pylons on your left, green on your right. Pit once.", controls }
}

impl Game for Race {
    type Autopilot = Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        let map = if setup.mode == Mode::Lesson { &LESSON[0] } else { setup.map_or(&MAPS[0]) };
        Ok(Self::new(map.load()?, setup))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.advance(inputs);
        events.extend(self.log.events());
    }

    fn status(&self, seat: Seat) -> Status {
        let phase = match self.stage {
            RaceStage::FlyOver | RaceStage::Countdown { .. } => Phase::Countdown,
            RaceStage::Racing | RaceStage::Podium { .. } => Phase::Playing,
            RaceStage::Over if self.has_won(seat) => Phase::Over(Outcome::Won),
            RaceStage::Over => Phase::Over(Outcome::Lost),
        };
        Status { phase, score: self.boat(seat).card.total().map(Ticks::hundredths), level: 1 }
    }

    fn results(&self, seat: Seat) -> Results {
        results::results(self, seat)
    }

    fn draw(&self, view: &View, pilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, pilots, canvas)
    }

    fn soundscape(&self, seat: Seat) -> Soundscape {
        sound::soundscape(self, seat)
    }

    fn observe(&self, seat: Seat) -> Box<dyn Any> {
        Box::new(Observation::of(self, seat))
    }

    fn pose(&self, seat: Seat) -> Option<Pose> {
        let boat = self.boat(seat);
        let is_timed = self.stage == RaceStage::Racing && boat.card.finished.is_none();
        is_timed.then_some(Pose { place: boat.place, heading: boat.heading })
    }
}

//! The jet boat race. Four boats run down a river, lap a lake and leave by another river, taking
//! numbered pylons in order. Nobody has the fuel to finish without a pit stop. A boat's time is its
//! clock, plus penalties for missed pylons, less what its flags were worth; the lowest time wins.
//!
//! Controls latch, unless a player picks the classic ones. A key sets the throttle or the *wanted*
//! heading, and the hull swings round to it, so the game needs no key releases and forgives a slow
//! link.

mod advice;
mod ai;
mod editing;
mod events;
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

use strum::{VariantArray, VariantNames};
use tuicade_engine::draw::{Canvas, Hud, theme};
use tuicade_engine::{
    Briefing, Button, Choice, Control, Event, Game, GameEntry, GameInfo, Input, Levels, MapError,
    MapFile, Occupant, Outcome, Phase, Pose, Results, Scoring, Seat, Seating, Setup, Soundscape,
    Status, Ticks, View, built_in_maps,
};

use self::ai::Pilot;
use self::events::{EventKind, LoopKind};
use self::observation::Observation;
use self::rules::{Race, Stage, Steering};

static MAPS: [MapFile; 8] = built_in_maps!("race": "lagoon", "fjord", "bayou", "canyon", "eight", "glacier", "harbour", "torrent");

pub const ENTRY: GameEntry = GameEntry::of::<Race>(&INFO);

static INFO: GameInfo = GameInfo {
    name: "race",
    title: "Jet Boat Race",
    tagline: "Three laps, four boats and not enough fuel",
    accent: theme::COOL,
    rules: &[
        "The throttle stays open. Open it right on GO for a boost.",
        "Follow the arrows. Tuck into a rival's wake to go faster.",
        "One tank won't last: brake by a yellow pit ring to refuel and mend.",
        "A long turn at full speed flips you. Ease off at the warning.",
        "Flags take seconds off, missed pylons add them. Lowest time wins.",
    ],
    briefing,
    lower_and_raise: Some(["brake, or go astern", "full throttle"]),
    seats: &["Gold", "Flame", "Orchid", "Aqua"],
    seating: Seating::First,
    maps: &MAPS,
    editing: Some(&editing::EDITING),
    levels: Levels::Single,
    choices: &[BOAT, STEERING],
    cameras: &[],
    scoring: Scoring::Time,
    events: EventKind::VARIANTS,
    loops: LoopKind::VARIANTS,
    sounds: tuicade_engine::built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/race"),
};

/// In the order of [`rules::Model`].
const BOAT: Choice = Choice {
    name: "boat",
    needs_releases: &[],
    options: &[
        ("otter", "speed ■■■·  pickup ■■··  handling ■■··  best in the fjord"),
        ("marlin", "speed ■■■■  pickup ■···  handling ■···  best in the lagoon"),
        ("wasp", "speed ■···  pickup ■■■■  handling ■···  best in the canyon"),
        ("manta", "speed ■■··  pickup ■■··  handling ■■■■  best in the bayou"),
    ],
};

/// In the order of [`Steering`].
pub const STEERING: Choice = Choice {
    name: "steering",
    needs_releases: &["classic"],
    options: &[
        ("point", "An arrow heads that way; a tap turns half as far"),
        ("rudder", "Left and right turn the boat, a step for each press"),
        ("classic", "The rudder: hold Up to go, and let go to slow"),
    ],
};

/// The computer takes the rudder, which is the finer control for one who is never late.
fn steering(setup: &Setup, seat: Seat) -> Steering {
    let seat = setup.seat(seat);
    match (seat.picked(&STEERING), seat.occupant) {
        (None, Occupant::Computer) => Steering::Rudder,
        (pick, _) => Steering::VARIANTS[pick.unwrap_or(0)],
    }
}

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
    Briefing { goal: "Red pylons on your left, green on your right. Pit once.", controls }
}

impl Game for Race {
    type Autopilot = Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        Ok(Self::new(setup.map_or(&MAPS[0]).load()?, setup))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.advance(inputs);
        events.extend(self.log.events());
    }

    fn status(&self, seat: Seat) -> Status {
        let phase = match self.stage {
            Stage::FlyOver | Stage::Countdown { .. } => Phase::Countdown,
            Stage::Racing | Stage::Podium { .. } => Phase::Playing,
            Stage::Over if self.winner() == Some(seat) => Phase::Over(Outcome::Won),
            Stage::Over => Phase::Over(Outcome::Lost),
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
        let is_timed = self.stage == Stage::Racing && boat.card.finished.is_none();
        is_timed.then_some(Pose { place: boat.place, heading: boat.heading })
    }
}

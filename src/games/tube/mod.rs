//! Tube: a robot with a claw collects every nut and bolt in a pipe that passes over and under
//! itself, while monsters hunt it. A power cell scares them for a while, and then they can be
//! zapped. There are three lives, and each level is faster than the last.
//!
//! A rush and the lesson play the same `Round` as a level does, and change it between ticks.
//!
//! The key idea is that the maze is a graph, not a grid. Where pipes cross, two blocks share a
//! place and nothing else, so no rule needs to know about crossings: actors meet, turn and measure
//! distance only along links.

mod ai;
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

use strum::VariantNames;
use tuicade_engine::draw::{Canvas, Hud};
use tuicade_engine::{
    Briefing, Control, Event, Game, GameEntry, GameInfo, Input, Levels, MapError, MapFile, Mode,
    Results, Scoring, Seat, Seating, Setup, Soundscape, Status, View, built_in_maps,
};

use self::events::{EventKind, LoopKind};
use self::rules::Tube;

static MAPS: [MapFile; 8] = built_in_maps!("tube":
    "first-fix", "flyover", "pretzel", "long-run", "cloverleaf", "basket", "boiler-room", "gordian",
);

pub const ENTRY: GameEntry = GameEntry::of::<Tube>(&INFO);

static INFO: GameInfo = GameInfo {
    name: "tube",
    title: "Tube",
    tagline: "Nuts, bolts and monsters in a knot of pipes",
    accent: view::ACCENT,
    rules: &[
        "The robot takes bends by itself: you steer at junctions.",
        "Copper pipes pass over the others, and you can't turn there.",
        "Red monsters chase you, green ones cut you off and blue ones wander.",
        "A pink power cell scares them: zap them for 200 to 1,600 points.",
        "A lamp on a steel cover shows who is inside.",
    ],
    briefing,
    seats: &["Robot"],
    seating: Seating::First,
    maps: &MAPS,
    editing: Some(&editing::EDITING),
    levels: Levels::Campaign,
    modes: &[
        (Mode::Lesson, "Learn to steer, cross and zap, in about a minute"),
        (Mode::Rush, "Five minutes in a maze that keeps changing: chain the zaps"),
    ],
    goals: &goals::GOALS,
    challenge: daily::challenge,
    scoring: Scoring::Points,
    events: EventKind::VARIANTS,
    loops: LoopKind::VARIANTS,
    sounds: tuicade_engine::built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/tube"),
    ..GameInfo::DEFAULT
};

fn briefing(setup: &Setup, _: Seat) -> Briefing {
    let goal = match setup.mode {
        Mode::Lesson => "One thing at a time. You can't lose.",
        Mode::Rush => "Five minutes: follow each trail, and chain your zaps.",
        _ => "Grab every nut and bolt. Pink cells let you zap monsters.",
    };
    Briefing { goal, controls: &[Control(Control::ARROWS, "steer")] }
}

impl Game for Tube {
    type Autopilot = ai::Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        Self::new(setup, &MAPS, setup.daily.map(daily::terms))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.advance(inputs[0], events);
    }

    fn status(&self, _: Seat) -> Status {
        self.campaign.status(self.tally.score)
    }

    fn results(&self, _: Seat) -> Results {
        results::results(self)
    }

    fn draw(&self, view: &View, _: &[Option<ai::Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, canvas)
    }

    fn observe(&self, _: Seat) -> Box<dyn Any> {
        Box::new(observation::Observation::of(self))
    }

    fn soundscape(&self, _: Seat) -> Soundscape {
        sound::soundscape(self)
    }
}

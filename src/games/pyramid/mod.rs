//! Pyramid: Wick the candle hops over a stepped pyramid to light every block, while snuffers hunt
//! along the rows that they can see. Rocks, bombs and frost fight back. There are three lives.
//!
//! The key idea is that the game is played on a flat grid of heights. Those decide every hop, line
//! of sight and tumble; the third dimension is only how the grid is drawn, and the one thing that
//! the camera changes in the rules is which way each arrow key points.

mod ai;
mod camera;
mod daily;
mod editing;
mod events;
mod goals;
mod map;
pub mod observation;
mod results;
mod rules;
mod terrain;
#[cfg(test)]
mod tests;
mod view;

use std::any::Any;

use strum::VariantNames;
use tuicade_engine::draw::{Canvas, Hud, theme};
use tuicade_engine::{
    Briefing, Button, Control, Event, Game, GameEntry, GameInfo, Input, Levels, Listener, MapError,
    MapFile, Mode, Results, Seat, Setup, Soundscape, Status, View, built_in_maps,
};

use self::ai::Pilot;
use self::events::EventKind;
use self::rules::{Pyramid, plan};

static MAPS: [MapFile; plan::RULES.len()] = built_in_maps!(
    "pyramid": "mound", "stairs", "great", "twins", "crater", "spiral", "altar", "crown"
);

pub const ENTRY: GameEntry = GameEntry::of::<Pyramid>(&INFO);

static INFO: GameInfo = GameInfo {
    name: "pyramid",
    title: "Pyramid",
    tagline: "Light every block, on all four faces",
    accent: theme::ACCENT,
    rules: &[
        "Land on every block to light it. Streaks and speed pay more.",
        "Snuffers see along a row. Red blocks are about to be hit: hop aside.",
        "Land on a rock to pick it up. A throw turns to any snuffer in line.",
        "Bombs and ice hit the dotted blocks around them, once. Frozen snuffers shatter at a touch.",
        "Arrows hop as they point. Rest, and the view turns to your side.",
    ],
    briefing: |_, _| Briefing {
        goal: "You are the candle. Light every block; dodge the snuffers.",
        controls: &[
            Control(Control::ARROWS, "hop"),
            Control(&[Button::Action], "throw a rock"),
            Control(&[Button::Lower, Button::Raise], "turn"),
        ],
    },
    lower_and_raise: Some(["turn left on the spot", "turn right on the spot"]),
    seats: &["Wick"],
    maps: &MAPS,
    editing: Some(&editing::EDITING),
    levels: Levels::Campaign,
    modes: &[(Mode::Lesson, "Learn to hop, dodge and throw, in about a minute")],
    goals: &goals::GOALS,
    challenge: daily::challenge,
    events: EventKind::VARIANTS,
    sounds: tuicade_engine::built_in_sounds!("$CARGO_MANIFEST_DIR/sounds/pyramid"),
    ..GameInfo::DEFAULT
};

/// In blocks: sounds are at full volume up to the first distance, and silent from the second.
const EARSHOT: (f32, f32) = (2.0, 14.0);

impl Game for Pyramid {
    type Autopilot = Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        Self::new(setup, &MAPS, setup.daily.map(daily::twist))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.advance(inputs[0], events);
    }

    fn status(&self, _: Seat) -> Status {
        self.campaign.status(self.level.score)
    }

    fn results(&self, _: Seat) -> Results {
        results::results(self)
    }

    fn draw(&self, view: &View, autopilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, autopilots.first().and_then(Option::as_ref), canvas)
    }

    fn observe(&self, _: Seat) -> Box<dyn Any> {
        Box::new(observation::Observation::of(self))
    }

    fn soundscape(&self, _: Seat) -> Soundscape {
        let (level, (near, far)) = (&self.level, EARSHOT);
        let (place, right) = (level.hero.spot(level.now), level.camera.right());
        Soundscape::new(Listener { place, right, near, far }, Vec::new())
    }
}

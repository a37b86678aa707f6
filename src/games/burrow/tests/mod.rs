//! Scenes built by hand in plain soil, and whole matches.

mod clumsy;
mod figures;
mod guide;
mod inside;
mod matches;
mod modes;
mod moving;
mod pictures;
mod presets;
mod rules;
mod secrets;

use glam::IVec2;
use ratatui::buffer::Buffer;
use tuicade_engine::testing::{Picture, Play, STANDARD, count, own_map};
use tuicade_engine::{
    Autopilot, Button, COUNTDOWN, Direction, Event, Game, Input, Setup, Ticks, View, Viewer,
};

use super::ai::Pilot;
use super::rules::animal::Animal;
use super::rules::earth::{Earth, Ground, Spot, Way};
use super::rules::player::Player;
use super::rules::{Burrow, Kind};
use super::{EventKind, INFO};

const HOME: Spot = Spot::new(10, 10, 0);
const FAR: Spot = Spot::new(70, 37, 2);
const EAST: Way = Way::Flat(Direction::Right);
const SOUTH: Way = Way::Flat(Direction::Down);

fn setup(seed: u64) -> Setup {
    Setup { seed, ..Setup::new(&INFO) }
}

fn between_people(seed: u64) -> Setup {
    let mut setup = setup(seed);
    setup.seat_people(&Kind::BOTH.map(Kind::seat));
    setup
}

fn view_of(kind: Kind, camera: &'static str) -> View {
    View { camera, ..View::of(kind.seat()) }
}

fn spectator(kind: Kind) -> View {
    View { viewer: Viewer::Spectator, overlay: true, ..View::of(kind.seat()) }
}

/// A large earth of nothing but soil, with the mouse at home, the hunter far off, and the countdown
/// over.
fn plain_soil() -> Burrow {
    let mut game = Burrow::start(&Setup { map: Some(own_map("")), ..between_people(0) }).unwrap();
    game.earth = Earth::of_soil(game.earth.size());
    game.broadcast.chart = game.earth.clone();
    game.common.now = COUNTDOWN;
    game.common.cheese = (0..10).map(|x| Spot::new(x, 30, 1)).collect();
    game.put(Kind::Mouse, HOME);
    game.put(Kind::Hunter, FAR);
    game
}

fn from_home(x: i32, y: i32) -> Spot {
    HOME + IVec2::new(x, y).extend(0)
}

fn heard_by(kind: Kind, event: EventKind, events: &[Event]) -> usize {
    let heard = events.iter().filter(|event| event.audience.contains(kind.seat()));
    count(&heard.copied().collect::<Vec<_>>(), event)
}

impl Burrow {
    /// Starts an animal afresh at `spot`.
    fn put(&mut self, kind: Kind, spot: Spot) {
        self.earth.hollow(spot, kind.bore());
        self.players[kind as usize] =
            Player::new(Animal::new(kind, spot, 100), self.earth.geology());
    }

    fn animal(&mut self, kind: Kind) -> &mut Animal {
        &mut self.players[kind as usize].animal
    }

    fn tunnel(&mut self, mut spot: Spot, ways: &[Way], ground: Ground) {
        self.earth.hollow(spot, ground);
        for &way in ways {
            self.earth.bore(spot, way, ground);
            spot += way.offset();
        }
    }

    fn press_as(&mut self, kind: Kind, button: Button) -> Vec<Event> {
        self.give_to(kind.seat(), Input::Press(button))
    }

    /// Waits for an animal to come to `spot`, and says how long it took.
    fn wait_to_reach(&mut self, kind: Kind, spot: Spot) -> Ticks {
        self.wait_until(|game| game.body(kind).at == spot)
    }

    /// One tick, in which any seat without a pilot does nothing.
    fn fly(&mut self, pilots: &mut [Option<Pilot>; 2]) -> Vec<Event> {
        let inputs = pilots.each_mut().map(|p| p.as_mut().map_or(Input::Idle, |p| p.input(self)));
        let mut events = Vec::new();
        self.advance(&inputs, &mut events);
        events
    }

    /// The picture and both rows of text, at 80x24.
    fn frame(&self, view: &View, pilots: &[Option<Pilot>]) -> (Buffer, String) {
        let picture = Picture::with_pilots(self, view, pilots, STANDARD);
        (picture.buffer(), format!("{:?}", picture.hud))
    }
}

fn pilots(setup: &Setup) -> [Option<Pilot>; 2] {
    Kind::BOTH.map(|kind| Some(Pilot::new(setup, kind.seat())))
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&super::ENTRY);
}

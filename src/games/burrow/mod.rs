//! Burrow: hide and seek underground. A mouse and a hunter dig by moving, through three strata.
//! The mouse must eat five pieces of cheese and reach the portal that then opens; the hunter wins
//! by catching it, or when the clock runs out. Digging is slow and can be heard, open tunnels are
//! quick and quiet, and bombs stun and cave in.
//!
//! The key idea: the rules keep a record of what each side has perceived, apart from the truth.
//! Views and autopilots read only that record, so neither can give a secret away.

mod ai;
mod happening;
#[cfg(test)]
pub mod late_player;
mod map;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use glam::Vec2;
use strum::VariantNames;

use self::happening::{Happening, Hum};
use self::map::Preset;
pub use self::rules::Burrow;
use self::rules::earth::paces;
use self::rules::{Kind, heard_at};
use super::{
    About, Briefing, Control, Game, Levels, Outcome, Phase, Report, Scoring, Seating, Setup,
    Status, View,
};
use crate::draw::{Canvas, Hud};
use crate::sim::map_file::built_in_maps;
use crate::sim::time::clock;
use crate::sim::{
    Button, Drone, Event, Input, Listener, MapError, MapFile, Seat, Soundscape, Ticks,
};

static MAPS: [MapFile; 3] = built_in_maps!("burrow": "meadow", "warren", "quarry");

pub static ABOUT: About = About {
    name: "burrow",
    title: "Burrow",
    tagline: "Hide and seek, three strata underground",
    accent: view::CHEESE,
    rules: &[
        "Mouse: eat five cheeses (▲), then reach the portal (O).",
        "Hunter: catch the mouse, or outlast the clock.",
        "Digging is slow and is heard (!). Tunnels are quick and quiet.",
        "Cracked earth drops you into the tunnel below.",
        "A dropped bomb stuns whoever runs over it, and caves in.",
        "Eating gives the mouse away. Late on, so do its squeaks.",
        "The portal moves if the hunter waits at it.",
    ],
    briefing,
    seats: &["mouse", "hunter"],
    seating: Seating::AnySide,
    maps: &MAPS,
    levels: Levels::Single,
    choices: &[],
    scoring: Scoring::Points,
    events: Happening::VARIANTS,
    drones: Hum::VARIANTS,
};

const WIN_POINTS: u32 = 1000;
/// For each piece that the mouse ate, or that a winning hunter kept from it.
const CHEESE_POINTS: u32 = 200;
/// For each second left, to the winner.
const SECOND_POINTS: u32 = 5;

/// In plots: sounds are at full volume this near, and silent this far.
const HEARING: (f32, f32) = (3.0, 45.0);
/// A heart beats faster for a sign of the other animal this fresh and this many paces near.
const THRILL: (Ticks, i32) = (Ticks::secs(4), 10);

fn briefing(_setup: &Setup, seat: Seat) -> Briefing {
    let goal = match Kind::of(seat) {
        Kind::Mouse => "You are the mouse: eat cheese, then reach the portal.",
        Kind::Hunter => "You are the hunter: listen for the mouse, and catch it.",
    };
    let controls = &[
        Control(Control::ARROWS, "dig"),
        Control(&[Button::Lower], "down"),
        Control(&[Button::Raise], "up"),
        Control(&[Button::Action], "bomb"),
    ];
    Briefing { goal, controls }
}

impl Burrow {
    /// What a side has earned for cheese, for winning and for time.
    fn points(&self, kind: Kind) -> [u32; 3] {
        let common = &self.common;
        let won = u32::from(common.ending.is_some_and(|(ending, _)| ending.winner() == kind));
        let cheese = match kind {
            Kind::Mouse => common.eaten.len() as u32,
            Kind::Hunter => won * (common.preset.needed - common.eaten.len()) as u32,
        };
        let seconds = won * common.time_left().secs_left();
        [cheese * CHEESE_POINTS, won * WIN_POINTS, seconds * SECOND_POINTS]
    }
}

impl Game for Burrow {
    type Autopilot = ai::Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        Ok(Self::new(*setup.map_or(&MAPS[0]).load::<Preset>()?, setup))
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.tick(inputs, events);
    }

    fn status(&self, seat: Seat) -> Status {
        let kind = Kind::of(seat);
        let phase = match self.common.ending {
            Some((ending, _)) if self.common.is_over() => {
                Phase::Over(if ending.winner() == kind { Outcome::Won } else { Outcome::Lost })
            }
            _ if self.common.is_counting_down() => Phase::Countdown,
            _ => Phase::Playing,
        };
        Status { phase, score: Some(self.points(kind).iter().sum()), level: 1 }
    }

    fn report(&self, seat: Seat) -> Report {
        let (common, kind) = (&self.common, Kind::of(seat));
        let cheese = match kind {
            Kind::Mouse => format!("Cheese eaten: {}", common.eaten.len()),
            Kind::Hunter => format!("Cheese saved: {}", common.preset.needed - common.eaten.len()),
        };
        let time = format!("Time left: {}", clock(common.time_left().secs_left()));
        let rows = [cheese, "Winning".into(), time].into_iter().zip(self.points(kind));
        let mut table = vec![vec![String::new(), "Points".into()]];
        table.extend(rows.map(|(what, points)| vec![what, points.to_string()]));
        let verdict = common.ending.map_or("", |(ending, _)| ending.verdict()).into();
        Report { verdict, table, own_row: None }
    }

    fn draw(&self, view: &View, autopilots: &[Option<ai::Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, autopilots, canvas)
    }

    fn soundscape(&self, seat: Seat) -> Soundscape {
        let (common, player) = (&self.common, self.player(Kind::of(seat)));
        let (at, (near, far), (fresh, close)) = (player.animal.body.at, HEARING, THRILL);
        let hum = |hum: Hum, place, pitch, volume| Drone {
            name: hum.into(),
            source: 0,
            place,
            pitch,
            volume,
        };
        let heartbeat = player.clue_within(fresh, common.now).and_then(|clue| {
            let thrill = 1.0 - paces(clue.spot, at) as f32 / close as f32;
            (thrill > 0.0).then(|| hum(Hum::Heartbeat, None, 1.0 + thrill / 2.0, thrill))
        });
        let shimmer = common.portal.map(|p| hum(Hum::Shimmer, Some(heard_at(p.spot)), 1.0, 0.6));
        let drones = heartbeat.into_iter().chain(shimmer).filter(|_| common.ending.is_none());
        let listener = Listener { place: heard_at(at), right: Vec2::X, near, far };
        Soundscape { listener, drones: drones.collect() }
    }
}

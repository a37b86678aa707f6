//! What spectators of two people are shown. One of them may be a player's friend, so it is only
//! what both sides know: where each started, their meetings, blasts, and the mouse's way to each
//! piece of cheese once it has been eaten.

use std::collections::VecDeque;

use glam::IVec2;
use tuicade_engine::Ticks;

use super::animal::{Animal, MEAL, Progress};
use super::body::{Body, PLOT};
use super::earth::{Earth, Spot, Way, cross};
use super::kind::Kind;

/// A replay is sped up, since it digs every plot again and must end before the next meal.
const REPLAY_SPEED_PERCENT: i32 = 130;

/// The moves from one meal to the next, each with the plot that it left.
pub type Journey = VecDeque<(Spot, Way)>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Broadcast {
    pub chart: Earth,
    /// Both animals, while they see each other.
    pub encounter: Option<[Body; 2]>,
    /// Where each was when both last knew, and when that was.
    pub last_seen: [(Body, Ticks); 2],
    /// The last meeting or blast.
    pub incident: Option<Incident>,
    pub replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Incident {
    /// In steps.
    pub place: IVec2,
    pub stratum: i32,
    pub when: Ticks,
}

/// A stand-in for the mouse, which retraces its last journey.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replay {
    pub mouse: Animal,
    pub cheese: Spot,
    to_come: Journey,
}

impl Broadcast {
    /// `chambers` are the middles of those that everyone knows of.
    pub fn new(mut chart: Earth, chambers: &[Spot], animals: [Body; 2]) -> Self {
        chambers.iter().copied().flat_map(cross).for_each(|spot| chart.vault(spot));
        let last_seen = animals.map(|body| (body, Ticks::ZERO));
        Self { chart, encounter: None, last_seen, incident: None, replay: None }
    }

    pub fn show_encounter(&mut self, bodies @ [mouse, hunter]: [Body; 2], when: Ticks) {
        let place = (mouse.place() + hunter.place()) / 2;
        self.incident = Some(Incident { place, stratum: mouse.at.z, when });
        self.last_seen = bodies.map(|body| (Body { stride: None, ..body }, when));
    }

    pub fn show_blast(&mut self, spot: Spot, when: Ticks) {
        self.chart.cave_in(spot, &[]);
        self.incident = Some(Incident { place: spot.truncate() * PLOT, stratum: spot.z, when });
    }

    pub fn show_meal(&mut self, cheese: Spot, journey: Journey, when: Ticks) {
        // A replay that is cut short still leaves its tunnel on the chart.
        let unplayed = self.replay.take().map(|replay| replay.to_come).unwrap_or_default();
        for (from, way) in unplayed {
            self.chart.bore(from, way, Kind::Mouse.bore());
        }
        let mut mouse = Animal::new(Kind::Mouse, cheese, REPLAY_SPEED_PERCENT);
        self.last_seen[Kind::Mouse as usize] = (mouse.body, when);
        mouse.body.at = journey.front().map_or(cheese, |&(from, _)| from);
        self.replay = Some(Replay { mouse, cheese, to_come: journey });
    }

    pub fn advance(&mut self, now: Ticks) {
        let Some(Replay { mouse, to_come, .. }) = &mut self.replay else { return };
        let Some(&(from, way)) = to_come.front() else {
            mouse.meal += Ticks::ONE;
            self.replay.take_if(|replay| replay.mouse.meal == MEAL);
            return;
        };
        (mouse.body.at, mouse.order) = (from, Some(way));
        if let Some(Progress::Arrived(_)) = mouse.advance(&self.chart, now, 100, None) {
            self.chart.bore(from, way, Kind::Mouse.bore());
            to_come.pop_front();
        }
    }
}

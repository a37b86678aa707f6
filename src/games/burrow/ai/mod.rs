//! The autopilot, which plays either animal from what that seat has seen and heard.
//!
//! It picks an aim, plans a route on the seat's own chart, and presses keys to follow it.

mod hunter;
mod mouse;
mod outlook;

use rand::RngExt;
use tuicade_engine::{
    Autopilot, Button, Difficulty, Input, Occupant, Seat, Setup, Stream, Ticks, noise,
};

use self::outlook::{Aim, Outlook};
use super::rules::body::Stride;
use super::rules::earth::{Bomb, Spot, Way};
use super::rules::guide::{BOMB_DREAD, dread, threat};
use super::rules::route::Route;
use super::rules::senses::ROAR;
use super::rules::tutor::Task;
use super::rules::{Burrow, Kind};

/// How often it thinks again while nothing else prompts it, by difficulty.
const THINK_EVERY: [Ticks; 3] = [Ticks::millis(900), Ticks::millis(400), Ticks::millis(200)];
/// How long it takes to react to the hunter's roar, as a person would.
const STARTLE: Ticks = Ticks::millis(400);
/// How many in a hundred of the other side's bombs it steers around, by difficulty.
const WARINESS: [u32; 3] = [0, 20, 50];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pilot {
    kind: Kind,
    skill: Difficulty,
    /// Decides which bombs it overlooks.
    salt: i32,
    search: hunter::Search,
    aim: Option<Aim>,
    route: Route,
    thought_at: Option<Ticks>,
    /// A bomb that its route goes over, for want of a better way.
    braved: Option<Spot>,
}

impl Autopilot<Burrow> for Pilot {
    fn take_over(_game: &Burrow, setup: &Setup, seat: Seat) -> Self {
        Self::new(setup, seat)
    }

    fn input(&mut self, game: &Burrow) -> Input {
        if game.task() == Some(Task::Bomb) {
            return Input::Press(Button::Action);
        }
        let outlook = Outlook { common: &game.common, player: game.player(self.kind) };
        self.choose(&outlook).map_or(Input::Idle, Input::Press)
    }
}

impl Pilot {
    pub fn new(setup: &Setup, seat: Seat) -> Self {
        let skill = match setup.seat(seat).occupant {
            Occupant::Person => Difficulty::Normal,
            Occupant::Computer => setup.difficulty,
        };
        let salt = Stream::Autopilot(seat).seeded(setup.seed).random();
        Self {
            kind: Kind::of(seat),
            skill,
            salt,
            search: hunter::Search::default(),
            aim: None,
            route: Route::default(),
            thought_at: None,
            braved: None,
        }
    }

    /// What it is after and how it means to get there, for the overlay.
    pub fn intent(&self) -> Option<(Aim, &Route)> {
        self.aim.map(|aim| (aim, &self.route))
    }

    fn choose(&mut self, outlook: &Outlook) -> Option<Button> {
        let (common, animal) = (outlook.common, &outlook.player.animal);
        let is_out = common.ending.is_some() || animal.body.is_held(common.now);
        // Wait if the stride has only begun, or the turn would apply to the plot just left.
        let is_early = animal.body.stride.is_some_and(Stride::has_just_begun);
        let roar_left = outlook.player.glimpse.map(|other| other.roaring_until - common.now);
        let is_startled = roar_left.is_some_and(|left| left > ROAR - STARTLE);
        if common.is_counting_down() || is_out || is_early || is_startled {
            return None;
        }
        if self.wants_to_drop(outlook) {
            return Some(Button::Action);
        }
        let back = animal.body.stride.filter(|s| !s.retreating).map(|s| s.way.opposite());
        if let Some(back) = back.filter(|_| self.balks(outlook)) {
            return Some(back.button());
        }
        let way = self.way_on(outlook)?;
        if Some(way) == back && self.aim.is_some_and(|aim| !aim.purpose.is_urgent()) {
            // What it came for may be in the plot ahead.
            return None;
        }
        (animal.next_way(&outlook.player.chart) != Some(way)).then(|| way.button())
    }

    /// Whether a bomb has shown up in the plot ahead, which its route did not reckon with.
    fn balks(&self, outlook: &Outlook) -> bool {
        self.avoids(outlook, outlook.here()) && self.braved != Some(outlook.here())
    }

    fn wants_to_drop(&self, outlook: &Outlook) -> bool {
        let (animal, chart) = (&outlook.player.animal, &outlook.player.chart);
        let is_able = animal.bombs > 0
            && !animal.has_just_dropped(outlook.common.now)
            && chart.plot(animal.body.at).bomb.is_none()
            && !outlook.common.prizes().contains(&animal.body.at);
        is_able
            && match self.kind {
                Kind::Mouse => mouse::wants_to_drop(outlook),
                Kind::Hunter => hunter::wants_to_drop(outlook),
            }
    }

    /// The way to take from the next plot.
    fn way_on(&mut self, outlook: &Outlook) -> Option<Way> {
        let (here, chart) = (outlook.here(), &outlook.player.chart);
        let age = self.thought_at.map(|then| outlook.common.now - then);
        let is_due = age.is_none_or(|age| age >= self.skill.pick(THINK_EVERY));
        let planned_from_here = self.route.start() == Some(here);
        let step = self.route.way_from(here, chart);
        let is_route_safe = step.is_some_and(|(_, next)| !self.avoids(outlook, next));
        if is_due || !(is_route_safe || planned_from_here) {
            self.think(outlook, is_route_safe);
            return self.route.way_from(here, chart).map(|(way, _)| way);
        }
        step.map(|(way, _)| way)
    }

    fn think(&mut self, outlook: &Outlook, is_route_safe: bool) {
        let aim = match self.kind {
            Kind::Mouse => mouse::aim(outlook, self.aim),
            Kind::Hunter => self.search.aim(outlook, self.aim),
        };
        let has_news = outlook.player.clue.is_some_and(|clue| Some(clue.when) >= self.thought_at);
        if aim != self.aim || has_news || !is_route_safe {
            let threat = threat(outlook.player, outlook.common.now);
            let dread = |spot| {
                let bomb = if self.avoids(outlook, spot) { BOMB_DREAD } else { 0 };
                bomb + dread(threat, spot)
            };
            let ends = (outlook.here(), aim.map_or(outlook.here(), |aim| aim.spot));
            self.route =
                Route::plan(&outlook.player.animal.body, &outlook.player.chart, ends, dread);
            let mut ahead = self.route.moves().map(|(.., to)| to);
            self.braved = ahead.find(|&spot| self.avoids(outlook, spot));
        }
        (self.aim, self.thought_at) = (aim, Some(outlook.common.now));
    }

    /// Whether it minds an armed bomb at `spot`: always its own, and the other side's by skill.
    fn avoids(&self, outlook: &Outlook, spot: Spot) -> bool {
        let Some(Bomb::Armed { by }) = outlook.player.chart.plot(spot).bomb else { return false };
        by == self.kind || noise(spot.x, spot.y, self.salt) % 100 < self.skill.pick(WARINESS)
    }
}

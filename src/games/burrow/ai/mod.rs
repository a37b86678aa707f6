//! The autopilot, which plays either animal from what that seat has seen and heard.
//!
//! A mind picks an aim, a route is planned on the seat's own chart, and keys are pressed to
//! follow it.

mod hunter;
mod mouse;
mod route;

use rand::RngExt;
use tuicade_engine::{
    Autopilot, Button, Difficulty, Input, Occupant, Seat, Setup, Stream, Ticks, noise,
};

use self::route::Route;
use super::rules::animal::Stride;
use super::rules::bombs::MOST_CARRIED;
use super::rules::earth::{Bomb, Ground, Spot, Way, around, paces};
use super::rules::knowledge::{Common, Player};
use super::rules::{Burrow, Kind};

/// How often it thinks again while nothing else prompts it, by difficulty.
const THINK_EVERY: [Ticks; 3] = [Ticks::millis(900), Ticks::millis(400), Ticks::millis(200)];
/// How many in a hundred of the other side's bombs it steers around, by difficulty.
const WARINESS: [u32; 3] = [0, 20, 50];
/// What it would pay, in ticks, to miss an armed bomb.
const BOMB_DREAD: i32 = 400;
/// How many plots it goes out of its way for a loose bomb.
const FETCH_REACH: i32 = 3;

/// All that a mind may go by.
struct Outlook<'a> {
    common: &'a Common,
    player: &'a Player,
}

impl Outlook<'_> {
    /// The plot where the next choice is made.
    fn here(&self) -> Spot {
        self.player.animal.body.next_stop()
    }

    /// A loose bomb nearby, or the one that it has already set out for.
    fn bomb_to_fetch(&self, last: Option<Aim>) -> Option<Spot> {
        let (here, chart) = (self.here(), &self.player.chart);
        if self.player.animal.bombs == MOST_CARRIED {
            return None;
        }
        let is_handy = |&spot: &Spot| {
            let plot = chart.plot(spot);
            plot.bomb == Some(Bomb::Loose) && plot.ground != Ground::Crust && spot != here
        };
        let nearest = || around(here, FETCH_REACH).filter(is_handy).min_by_key(|&s| paces(s, here));
        last.filter(|aim| aim.purpose == Purpose::Fetch)
            .map(|aim| aim.spot)
            .filter(is_handy)
            .or_else(nearest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Forage,
    Eat,
    Flee,
    Escape,
    Fetch,
    Patrol,
    Listen,
    Track,
    Chase,
}

impl Purpose {
    /// Whether it is worth turning back for between plots.
    fn is_urgent(self) -> bool {
        matches!(self, Self::Flee | Self::Chase)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub purpose: Purpose,
    pub spot: Spot,
}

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
        let (search, aim, route, thought_at, braved) = Default::default();
        Self { kind: Kind::of(seat), skill, salt, search, aim, route, thought_at, braved }
    }

    /// What it is after and how it means to get there, for the overlay.
    pub fn intent(&self) -> Option<(Aim, &[Spot])> {
        self.aim.map(|aim| (aim, self.route.spots()))
    }

    fn choose(&mut self, outlook: &Outlook) -> Option<Button> {
        let (common, animal) = (outlook.common, &outlook.player.animal);
        let is_out = common.ending.is_some() || animal.body.is_stunned(common.now);
        // A turn pressed early in a stride would be taken at the plot just left.
        let is_early = animal.body.stride.is_some_and(Stride::has_just_begun);
        if common.is_counting_down() || is_out || is_early {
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
        let coming = animal.order.or_else(|| animal.momentum(&outlook.player.chart));
        (coming != Some(way)).then(|| way.button())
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
        let planned_from_here = self.route.spots().last() == Some(&here);
        let step = self.route.way_from(here, chart);
        let is_sound = step.is_some_and(|(_, next)| !self.avoids(outlook, next));
        if is_due || !(is_sound || planned_from_here) {
            self.think(outlook, is_sound);
            return self.route.way_from(here, chart).map(|(way, _)| way);
        }
        step.map(|(way, _)| way)
    }

    fn think(&mut self, outlook: &Outlook, route_is_sound: bool) {
        let aim = match self.kind {
            Kind::Mouse => mouse::aim(outlook, self.aim),
            Kind::Hunter => self.search.aim(outlook, self.aim),
        };
        let has_news = outlook.player.clue.is_some_and(|clue| Some(clue.when) >= self.thought_at);
        if aim != self.aim || has_news || !route_is_sound {
            let fear = (self.kind == Kind::Mouse).then(|| mouse::dread(outlook));
            let dread = |spot| {
                let bomb = if self.avoids(outlook, spot) { BOMB_DREAD } else { 0 };
                bomb + fear.as_ref().map_or(0, |fear| fear(spot))
            };
            let ends = (outlook.here(), aim.map_or(outlook.here(), |aim| aim.spot));
            self.route = Route::plan(self.kind, &outlook.player.chart, ends, dread);
            let mut ahead = self.route.spots().iter().rev().copied();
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

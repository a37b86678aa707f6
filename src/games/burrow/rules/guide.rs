//! The way that a player is shown: to cheese, the portal or the mouse, and round what is in the
//! way.
//!
//! It is planned from that side's own knowledge, and kept until the animal leaves it, so that the
//! advice does not waver.

use tuicade_engine::Ticks;

use super::animal::MEAL;
use super::body::Gait;
use super::common::Common;
use super::earth::{Bomb, Earth, Spot, Way, paces};
use super::kind::Kind;
use super::player::{Player, Sign};
use super::route::Route;

/// How long the mouse is led clear of a sign of the hunter.
const FEAR: Ticks = Ticks::secs(6);
/// Routes bend around the hunter from this many paces.
const BERTH: i32 = 7;
/// The cost in ticks of a plot within [`BERTH`], times the square of how far within it is.
const BERTH_DREAD: i32 = 7;
/// The cost in ticks that a route is charged for crossing an armed bomb.
pub const BOMB_DREAD: i32 = 400;
/// Cheese within this many paces of the hunter seems further off than it is.
const RISKY: i32 = 12;
/// Another piece must seem this many paces nearer to be worth a change of mind.
const LOYALTY: i32 = 5;
/// About how long the hunter takes over a pace of tunnel.
const CHARGING_PACE: Ticks = Ticks::millis(370);
/// The lead over the hunter, in paces, that a person needs to have after a meal.
const MARGIN: i32 = 3;
/// How many moves ahead the route is checked against the chart.
const CHECKED_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Objective {
    Cheese,
    Portal,
    /// The last sign of the mouse.
    Mouse,
}

impl Objective {
    /// What the mouse is after now.
    fn prize(common: &Common) -> Self {
        if common.portal.is_some() { Self::Portal } else { Self::Cheese }
    }
}

/// The next key that the route needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub way: Way,
    /// The plot at which the key takes effect.
    pub spot: Spot,
    /// The plots to go first. With none, it is time to press.
    pub after: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Guide {
    pub objective: Option<(Objective, Spot)>,
    pub route: Route,
    /// Where the hunter was thought to be when the route was planned.
    threat: Option<Spot>,
    /// An armed bomb that the route goes over, for want of a better way.
    braved: Option<Spot>,
    /// The time of the last clue that the hunter followed to its end.
    spent_clue: Option<Ticks>,
}

/// Where the mouse should fear the hunter.
pub fn threat(player: &Player, now: Ticks) -> Option<Spot> {
    let is_mouse = player.animal.body.kind == Kind::Mouse;
    player.clue_within(FEAR, now).filter(|_| is_mouse).map(|clue| clue.spot)
}

/// The cost in ticks that the mouse's route is charged for `spot`, for being near the hunter.
pub fn dread(threat: Option<Spot>, spot: Spot) -> i32 {
    threat.map_or(0, |hunter| (BERTH - paces(hunter, spot)).max(0).pow(2) * BERTH_DREAD)
}

/// How many paces off a prize seems to the mouse: further if the hunter is near it, and nearer if
/// it is the `chosen` one.
pub fn remoteness(from: Spot, prize: Spot, threat: Option<Spot>, chosen: Option<Spot>) -> i32 {
    let own = paces(from, prize);
    let risk = threat.map_or(0, |hunter| {
        let hunters = paces(hunter, prize);
        let hunters_nearness = (RISKY - hunters).max(0);
        let lead_lacking = (own + BERTH - hunters).clamp(0, 2 * BERTH);
        2 * (hunters_nearness + lead_lacking)
    });
    own + risk - if chosen == Some(prize) { LOYALTY } else { 0 }
}

/// Whether the mouse can see the hunter sitting at the portal. It is then best to hang back until
/// the portal moves.
pub fn is_portal_guarded(common: &Common, player: &Player) -> bool {
    player.pursuer(common.now).zip(common.portal).is_some_and(|(hunter, portal)| {
        hunter.stride.is_none() && paces(hunter.at, portal.spot) <= 1
    })
}

/// Whether the mouse is eating, with time to finish before any hunter in sight is upon it.
fn can_finish_meal(player: &Player, now: Ticks) -> bool {
    let (meal, at) = (player.animal.meal, player.animal.body.at);
    meal > Ticks::ZERO
        && player.glimpse.is_none_or(|hunter| {
            let approach = CHARGING_PACE * (paces(hunter.at, at) - MARGIN).max(0) as u32;
            MEAL - meal < approach + (hunter.stunned_until - now)
        })
}

fn is_mined(chart: &Earth, spot: Spot) -> bool {
    matches!(chart.plot(spot).bomb, Some(Bomb::Armed { .. }))
}

impl Guide {
    /// Plans again if the objective or the threat has changed, or the route no longer serves.
    pub fn update(&mut self, common: &Common, player: &Player) {
        let (body, chart) = (&player.animal.body, &player.chart);
        let from = match body.stride {
            Some(stride) if body.turning_point() != body.at => chart.landing(body.at, stride.way),
            _ => body.at,
        };
        let threat = threat(player, common.now);
        let objective = match body.kind {
            Kind::Mouse if can_finish_meal(player, common.now) => {
                Some((Objective::Cheese, body.at))
            }
            Kind::Mouse if is_portal_guarded(common, player) => None,
            Kind::Mouse => self.prize(common, from, threat),
            Kind::Hunter => self.quarry(common, player),
        };
        let is_current = (objective, threat) == (self.objective, self.threat);
        if is_current && self.route.skip_to(from) && self.still_holds(chart) {
            return;
        }
        let dread = |spot| dread(threat, spot) + BOMB_DREAD * i32::from(is_mined(chart, spot));
        let to = objective.map_or(from, |(_, spot)| spot);
        self.route = Route::plan(body, chart, (from, to), dread);
        self.braved = self.route.moves().map(|(.., to)| to).find(|&to| is_mined(chart, to));
        (self.objective, self.threat) = (objective, threat);
    }

    fn still_holds(&self, chart: &Earth) -> bool {
        self.route.moves().take(CHECKED_MOVES).all(|(from, way, to)| {
            chart.landing(from, way) == to && (!is_mined(chart, to) || self.braved.is_some())
        })
    }

    fn prize(
        &self,
        common: &Common,
        from: Spot,
        threat: Option<Spot>,
    ) -> Option<(Objective, Spot)> {
        let (chosen, prizes) = (self.objective.map(|(_, spot)| spot), common.prizes().iter());
        let spot = prizes.min_by_key(|&&prize| remoteness(from, prize, threat, chosen))?;
        Some((Objective::prize(common), *spot))
    }

    /// The last sign of the mouse, and after that the prize nearest to it.
    fn quarry(&mut self, common: &Common, player: &Player) -> Option<(Objective, Spot)> {
        let clue = player.clue?;
        if clue.spot == player.animal.body.at && player.glimpse.is_none() {
            self.spent_clue = Some(clue.when);
        }
        if self.spent_clue != Some(clue.when) && clue.sign != Sign::Home {
            return Some((Objective::Mouse, clue.spot));
        }
        common.nearest_prize(clue.spot).map(|spot| (Objective::prize(common), spot))
    }

    /// The first move of the route that the animal would not make by itself.
    pub fn cue(&self, player: &Player) -> Option<Cue> {
        let (animal, chart) = (&player.animal, &player.chart);
        let underway = animal.body.stride.filter(|stride| stride.has_just_begun());
        // The way that the animal would take from each plot in turn, with no key pressed.
        let mut unprompted = underway.map(|stride| stride.way).or_else(|| animal.next_way(chart));
        for (after, (from, way, to)) in self.route.moves().enumerate() {
            if unprompted != Some(way) {
                return Some(Cue { way, spot: from, after });
            }
            let is_digging = animal.body.kind.gait(chart, from, way) == Some(Gait::Dig);
            let goes_on =
                way.is_flat() && to.z == from.z && (is_digging || chart.plot(to).opens(way));
            unprompted = goes_on.then_some(way);
            if after == 0 && underway.is_some() {
                unprompted = animal.next_way(chart);
            }
        }
        None
    }
}

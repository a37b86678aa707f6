//! A quick way to a spot with few turns, by an animal's own chart.

use pathfinding::directed::astar::astar;
use tuicade_engine::Direction;

use super::body::{Body, Gait, PLOT};
use super::earth::{Earth, Spot, Way};

/// What a change of way is reckoned to cost, in ticks. Routes with few turns are easy to follow.
const TURN_COST: i32 = 10;

/// A plot on a route, and the way that led into it.
pub type Stop = (Spot, Way);

/// The stops from the goal back to the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route(Vec<Stop>);

impl Route {
    /// `dread` is what it costs to enter a spot, in ticks, over the time that it takes. The route
    /// is empty if there is no way.
    pub fn plan(
        body: &Body,
        chart: &Earth,
        (from, goal): (Spot, Spot),
        dread: impl Fn(Spot) -> i32,
    ) -> Self {
        let kind = body.kind;
        let ticks = |gait, way| PLOT / kind.speed(gait, way);
        let (ticks, dread) = (&ticks, &dread);
        let moves = |&(spot, came): &Stop| {
            Way::ALL.into_iter().filter_map(move |way| {
                let (gait, to) = (kind.gait(chart, spot, way)?, chart.landing(spot, way));
                Some(((to, way), ticks(gait, way) + dread(to) + TURN_COST * i32::from(way != came)))
            })
        };
        // The estimate assumes digging all the way. That overstates the cost, which keeps the
        // search narrow, and it still takes any tunnel that leads the right way.
        let across = ticks(Gait::Dig, Way::Flat(Direction::Right));
        let digging = Spot::new(across, across, ticks(Gait::Dig, Way::Lower));
        let estimate = |&(spot, _): &Stop| (goal - spot).abs().dot(digging);
        let start = (from, Way::Flat(body.facing));
        let mut stops = astar(&start, moves, estimate, |stop| stop.0 == goal).unwrap_or_default().0;
        stops.reverse();
        Self(stops)
    }

    pub fn start(&self) -> Option<Spot> {
        self.0.last().map(|&(spot, _)| spot)
    }

    /// Each move in order: the plot that it leaves, its way, and where it ends.
    pub fn moves(&self) -> impl Iterator<Item = (Spot, Way, Spot)> {
        self.0.windows(2).rev().map(|pair| (pair[1].0, pair[0].1, pair[0].0))
    }

    /// Drops what comes before `spot`, and says whether the route passes there.
    pub fn skip_to(&mut self, spot: Spot) -> bool {
        let place = self.0.iter().rposition(|stop| stop.0 == spot);
        place.inspect(|place| self.0.truncate(place + 1)).is_some()
    }

    /// The way on from `spot` and where it leads, if the route passes there and still holds.
    pub fn way_from(&mut self, spot: Spot, chart: &Earth) -> Option<(Way, Spot)> {
        let (_, way, next) = self.skip_to(spot).then(|| self.moves().next())??;
        (chart.landing(spot, way) == next).then_some((way, next))
    }
}

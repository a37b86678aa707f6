//! The quickest way to a spot, by an animal's own chart.

use pathfinding::directed::astar::astar;
use tuicade_engine::Direction;

use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::animal::{Gait, PLOT};
use crate::games::burrow::rules::earth::{Earth, Ground, Spot, Way};

/// The spots still to visit, from the goal back to the next one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(Vec<Spot>);

impl Route {
    /// `dread` is what it costs to enter a spot, in ticks, over the time that it takes.
    pub fn plan(
        kind: Kind,
        chart: &Earth,
        (from, goal): (Spot, Spot),
        dread: impl Fn(Spot) -> i32,
    ) -> Self {
        let ticks = |gait, way| PLOT / kind.speed(gait, way);
        let (ticks, dread) = (&ticks, &dread);
        let moves = |&spot: &Spot| {
            Way::ALL.into_iter().filter_map(move |way| {
                let (gait, to) = (kind.gait(chart, spot, way)?, landing(chart, spot, way));
                Some((to, ticks(gait, way) + dread(to)))
            })
        };
        // Reckoning on digging all the way keeps the search narrow. It still takes any tunnel
        // that leads the right way.
        let across = ticks(Gait::Dig, Way::Flat(Direction::Right));
        let digging = Spot::new(across, across, ticks(Gait::Dig, Way::Lower));
        let estimate = |&spot: &Spot| (goal - spot).abs().dot(digging);
        let mut spots = astar(&from, moves, estimate, |&spot| spot == goal).unwrap_or_default().0;
        spots.reverse();
        Self(spots)
    }

    pub fn spots(&self) -> &[Spot] {
        &self.0
    }

    /// The way on from `spot` and where it leads, if the route passes there and still holds.
    pub fn way_from(&mut self, spot: Spot, chart: &Earth) -> Option<(Way, Spot)> {
        let place = self.0.iter().rposition(|&stop| stop == spot)?;
        self.0.truncate(place + 1);
        let next = self.0[place.checked_sub(1)?];
        let way = Way::ALL.into_iter().find(|&way| landing(chart, spot, way) == next)?;
        Some((way, next))
    }
}

/// Where a move ends, which is a stratum lower if it crosses crust.
fn landing(chart: &Earth, from: Spot, way: Way) -> Spot {
    let to = from + way.offset();
    let falls = way.is_flat() && chart.ground(to) == Ground::Crust;
    if falls { to + Way::Lower.offset() } else { to }
}

//! What the autopilot knows, and what it can decide to do.

use crate::games::burrow::rules::bombs::MOST_CARRIED;
use crate::games::burrow::rules::common::Common;
use crate::games::burrow::rules::earth::{Bomb, Ground, Spot, around, paces};
use crate::games::burrow::rules::player::Player;

/// How many plots it goes out of its way for a loose bomb.
const FETCH_REACH: i32 = 3;

/// All that it may go by.
pub struct Outlook<'a> {
    pub common: &'a Common,
    pub player: &'a Player,
}

impl Outlook<'_> {
    /// The plot where the next choice is made.
    pub fn here(&self) -> Spot {
        self.player.animal.body.next_stop()
    }

    /// A loose bomb nearby, or the one that it has already set out for.
    pub fn bomb_to_fetch(&self, last: Option<Aim>) -> Option<Spot> {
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
    Wait,
    Fetch,
    Patrol,
    Listen,
    Track,
    Chase,
}

impl Purpose {
    /// Whether it is worth turning back for between plots.
    pub fn is_urgent(self) -> bool {
        matches!(self, Self::Flee | Self::Chase)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub purpose: Purpose,
    pub spot: Spot,
}

//! The hunter's plan: chase what it sees, follow tracks and sounds, and else guess the next meal.

use tuicade_engine::Ticks;

use super::outlook::{Aim, Outlook, Purpose};
use crate::games::burrow::rules::earth::{Ground, Spot, Way, around, paces};
use crate::games::burrow::rules::player::Sign;

/// How long a sign of the mouse is worth going to.
const WARM: Ticks = Ticks::secs(6);
/// If a sign is more than this many paces off, it heads the mouse off instead of going there.
const NEAR: i32 = 20;
/// Within this many paces of a sound, it has learnt all that the sound can tell.
const ARRIVED: i32 = 1;
/// It notices the mouse's run this many plots away.
const TRACKING_REACH: i32 = 2;
/// How many plots along a run it looks ahead.
const TRACKING_DEPTH: usize = 6;

/// What it remembers of its own search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Prizes that it has called at since the mouse last ate.
    checked: Vec<Spot>,
    /// How many the mouse had eaten when `checked` was last cleared.
    meals: usize,
    /// The time of the last clue that it followed to its end.
    spent_clue: Option<Ticks>,
}

impl Search {
    pub fn aim(&mut self, outlook: &Outlook, last: Option<Aim>) -> Option<Aim> {
        let (here, player) = (outlook.here(), outlook.player);
        if let Some(mouse) = player.glimpse {
            let spot = if mouse.next_stop() == here { mouse.at } else { mouse.next_stop() };
            return Some(Aim { purpose: Purpose::Chase, spot });
        }
        let warm = player.clue_within(WARM, outlook.common.now);
        let warm = warm.filter(|clue| Some(clue.when) != self.spent_clue);
        let leads_on = |end: &Spot| warm.is_none_or(|c| paces(*end, c.spot) <= paces(here, c.spot));
        if let Some(spot) = tracks(outlook).filter(leads_on) {
            return Some(Aim { purpose: Purpose::Track, spot });
        }
        if let Some(clue) = warm {
            let distance = paces(here, clue.spot);
            if distance <= ARRIVED {
                self.spent_clue = Some(clue.when);
            } else if distance <= NEAR || clue.sign == Sign::Squeak {
                return Some(Aim { purpose: Purpose::Listen, spot: clue.spot });
            }
        }
        let bomb = outlook.bomb_to_fetch(last).map(|spot| Aim { purpose: Purpose::Fetch, spot });
        bomb.or_else(|| self.patrol(outlook, last))
    }

    /// Heads for the prize that the mouse is likeliest to want, of those it can reach in time.
    fn patrol(&mut self, outlook: &Outlook, last: Option<Aim>) -> Option<Aim> {
        let (here, common) = (outlook.here(), outlook.common);
        if self.meals != common.eaten.len() {
            self.meals = common.eaten.len();
            self.checked.clear();
        }
        if common.prizes().contains(&here) && !self.checked.contains(&here) {
            self.checked.push(here);
        }
        let mouse = outlook.player.clue.map(|clue| clue.spot);
        let remoteness = |prize: &&Spot| {
            let loyalty = i32::from(last.is_some_and(|aim| aim.spot == **prize));
            paces(here, **prize) + mouse.map_or(0, |mouse| 2 * paces(mouse, **prize)) - loyalty
        };
        let unchecked = common.prizes().iter().filter(|prize| !self.checked.contains(prize));
        if let Some(&spot) = unchecked.min_by_key(remoteness) {
            return Some(Aim { purpose: Purpose::Patrol, spot });
        }
        // Waiting would only move the portal, so it goes out to meet the mouse.
        let meeting = mouse.filter(|&mouse| common.portal.is_some() && mouse != here);
        if meeting.is_none() {
            self.checked.clear();
        }
        meeting.map(|spot| Aim { purpose: Purpose::Listen, spot })
    }
}

/// Where the nearest of the mouse's runs leads, going by the heading of its rings.
fn tracks(outlook: &Outlook) -> Option<Spot> {
    let (here, chart) = (outlook.here(), &outlook.player.chart);
    // A run goes on through an exit into more run that heads away, or into a plot not yet seen.
    let onward = |&spot: &Spot| {
        let leads_on = |way: &Way| {
            let next = chart.plot(spot + way.offset());
            let is_unseen = !next.opens(way.opposite());
            is_unseen || (next.ground == Ground::Run && next.heading == *way)
        };
        let plot = chart.plot(spot);
        let mut exits = plot.exits().filter(|&way| way != plot.heading.opposite());
        exits.find(leads_on).map(|way| spot + way.offset())
    };
    let is_fresh = |&spot: &Spot| {
        let came_by_run = spot == here && chart.ground(spot) != Ground::Chamber;
        (chart.ground(spot) == Ground::Run || came_by_run) && onward(&spot).is_some()
    };
    let start = around(here, TRACKING_REACH).filter(is_fresh).min_by_key(|&s| paces(s, here))?;
    let end = std::iter::successors(Some(start), onward).take(TRACKING_DEPTH).last();
    end.filter(|&end| end != here)
}

/// It drops a bomb on its way out from cheese or the portal, where the mouse must come.
pub fn wants_to_drop(outlook: &Outlook) -> bool {
    let at = outlook.player.animal.body.at;
    let is_leaving = |&prize: &Spot| paces(prize, at) == 1 && paces(prize, outlook.here()) > 1;
    outlook.player.glimpse.is_none() && outlook.common.prizes().iter().any(is_leaving)
}

//! The mouse's mind: go for the safest cheese, keep clear of the hunter, and mine the way behind.

use super::{Aim, Outlook, Purpose};
use crate::games::burrow::rules::MEAL;
use crate::games::burrow::rules::earth::{Ground, Spot, paces};
use crate::sim::Ticks;

/// How long a sign of the hunter is feared.
const FEAR: Ticks = Ticks::secs(7);
/// A hunter within this many paces is on its tail.
const CHASED: i32 = 4;
/// Cheese within this many paces of the hunter seems further off than it is.
const UNSAFE: i32 = 14;
/// Another piece must seem this many paces nearer to be worth a change of mind.
const LOYALTY: i32 = 5;
/// Routes bend around the hunter from this many paces.
const BERTH: i32 = 6;
const TICKS_PER_PACE_OF_BERTH: i32 = 14;
/// About how long the hunter takes over a pace.
const HUNTER_PACE: Ticks = Ticks::millis(450);
const BETWEEN_BOMBS: Ticks = Ticks::secs(3);

fn threat(outlook: &Outlook) -> Option<Spot> {
    outlook.player.clue_within(FEAR, outlook.common.now).map(|clue| clue.spot)
}

pub fn aim(outlook: &Outlook, last: Option<Aim>) -> Option<Aim> {
    let (here, threat) = (outlook.here(), threat(outlook));
    let gap = threat.map_or(i32::MAX, |hunter| paces(hunter, here));
    let meal = outlook.player.animal.meal;
    if meal > Ticks::ZERO && HUNTER_PACE * (gap - 1).max(0) as u32 >= MEAL - meal {
        return Some(Aim { purpose: Purpose::Eat, spot: here });
    }
    if let Some(bomb) = outlook.bomb_to_fetch().filter(|&bomb| gap > CHASED + paces(bomb, here)) {
        return Some(Aim { purpose: Purpose::Fetch, spot: bomb });
    }
    let seeming = |&&prize: &&Spot| {
        let risk = threat.map_or(0, |hunter| {
            let (his, mine) = (paces(hunter, prize), paces(here, prize));
            2 * (UNSAFE - his).max(0) + 2 * (mine + CHASED - his).clamp(0, 2 * CHASED)
        });
        let loyalty = if last.is_some_and(|aim| aim.spot == prize) { LOYALTY } else { 0 };
        paces(here, prize) + risk - loyalty
    };
    let spot = *outlook.common.prizes().iter().min_by_key(seeming)?;
    let purpose = match outlook.common.portal {
        _ if gap <= CHASED => Purpose::Flee,
        Some(_) => Purpose::Escape,
        None => Purpose::Forage,
    };
    Some(Aim { purpose, spot })
}

/// What it would pay, in ticks, to keep out of each spot.
pub fn dread(outlook: &Outlook) -> impl Fn(Spot) -> i32 + use<> {
    let threat = threat(outlook);
    move |spot| {
        let closeness = threat.map_or(0, |hunter| (BERTH - paces(hunter, spot)).max(0));
        closeness * closeness * TICKS_PER_PACE_OF_BERTH / 2
    }
}

/// A bomb is best left in a tunnel that the hunter is coming along.
pub fn wants_to_drop(outlook: &Outlook) -> bool {
    let (animal, now) = (&outlook.player.animal, outlook.common.now);
    let is_behind = |hunter: Spot| {
        let gap = paces(hunter, animal.body.at);
        gap <= CHASED && paces(hunter, outlook.here()) > gap
    };
    outlook.player.clue_within(Ticks::secs(1), now).is_some_and(|clue| is_behind(clue.spot))
        && outlook.player.chart.ground(animal.body.at) != Ground::Chamber
        && animal.dropped_at.is_none_or(|then| now - then > BETWEEN_BOMBS)
}

//! The mouse's plan: go for the safest cheese, keep clear of the hunter, and mine the way behind.

use tuicade_engine::Ticks;

use super::outlook::{Aim, Outlook, Purpose};
use crate::games::burrow::rules::MEAL;
use crate::games::burrow::rules::earth::{Ground, Spot, paces};
use crate::games::burrow::rules::guide::{self, is_portal_guarded, remoteness};

/// A hunter within this many paces is on its tail.
const CHASED: i32 = 4;
/// About how long the hunter takes over a pace.
const HUNTER_PACE: Ticks = Ticks::millis(550);
/// The lead over the hunter, in paces, that it wants to have after a meal.
const HEAD_START: i32 = 2;
/// Cheese that it would have no time to eat seems this many paces further off.
const TRAP: i32 = 60;
/// It mines the way into a chamber when the hunter is within this many paces.
const FOLLOWED: i32 = 12;
/// It drops a bomb only on a sign of the hunter this fresh.
const ALARM: Ticks = Ticks::secs(2);

fn threat(outlook: &Outlook) -> Option<Spot> {
    guide::threat(outlook.player, outlook.common.now)
}

/// About how long it could stay at `spot` and still get away.
fn respite(outlook: &Outlook, spot: Spot) -> Ticks {
    let stunned_until = outlook.player.glimpse.map_or(Ticks::ZERO, |hunter| hunter.stunned_until);
    threat(outlook).map_or(MEAL, |hunter| {
        let approach = HUNTER_PACE * (paces(hunter, spot) - HEAD_START).max(0) as u32;
        approach + (stunned_until - outlook.common.now)
    })
}

pub fn aim(outlook: &Outlook, last: Option<Aim>) -> Option<Aim> {
    let (here, threat) = (outlook.here(), threat(outlook));
    let gap = threat.map_or(i32::MAX, |hunter| paces(hunter, here));
    let meal = outlook.player.animal.meal;
    if meal > Ticks::ZERO && respite(outlook, here) >= MEAL - meal {
        return Some(Aim { purpose: Purpose::Eat, spot: here });
    }
    if is_portal_guarded(outlook.common, outlook.player) {
        return Some(Aim { purpose: Purpose::Wait, spot: here });
    }
    if let Some(bomb) = outlook.bomb_to_fetch(last).filter(|&bomb| gap > CHASED + paces(bomb, here))
    {
        return Some(Aim { purpose: Purpose::Fetch, spot: bomb });
    }
    let cost = |&&prize: &&Spot| {
        let is_trap = outlook.common.portal.is_none() && respite(outlook, prize) < MEAL;
        remoteness(here, prize, threat, last.map(|aim| aim.spot)) + TRAP * i32::from(is_trap)
    };
    let spot = *outlook.common.prizes().iter().min_by_key(cost)?;
    let purpose = match outlook.common.portal {
        _ if gap <= CHASED => Purpose::Flee,
        Some(_) => Purpose::Escape,
        None => Purpose::Forage,
    };
    Some(Aim { purpose, spot })
}

/// A bomb is best left in a tunnel that the hunter is coming along.
pub fn wants_to_drop(outlook: &Outlook) -> bool {
    let (animal, now) = (&outlook.player.animal, outlook.common.now);
    let ground = |spot| outlook.player.chart.ground(spot);
    let is_at_door = ground(outlook.here()) == Ground::Chamber && animal.bombs > 1;
    let is_behind = |hunter: Spot| {
        let gap = paces(hunter, animal.body.at);
        gap <= if is_at_door { FOLLOWED } else { CHASED } && paces(hunter, outlook.here()) > gap
    };
    outlook.player.clue_within(ALARM, now).is_some_and(|clue| is_behind(clue.spot))
        && ground(animal.body.at) != Ground::Chamber
        && animal.is_bomb_worth_dropping(now)
}

//! How a race compares with the ghost's.

use glam::Vec2;
use tuicade_engine::BestRun;

use super::map::{Gate, Pickup};
use super::rules::{Card, PICKUP_REACH, Race, penalty};

/// How many seconds behind the ghost a boat was at its last gate, with each one's flags and missed
/// pylons counted. The ghost's run is judged again from its places, so one of any age will serve.
pub fn gap_to_ghost(card: &Card, ghost: &BestRun, race: &Race) -> Option<f32> {
    let passed = race.course.gates[..card.next_gate].iter().filter(|gate| gate.has_line()).count();
    let split = ghost.splits(|ghost| splits(ghost, race)).get(passed.checked_sub(1)?)?;
    Some(card.split.as_secs() - split)
}

/// The ghost's seconds at each gate that has a line, as far as it got.
fn splits(ghost: &BestRun, race: &Race) -> Vec<f32> {
    let taken_at = |flag: Vec2| {
        let is_near = |place: &Vec2| place.distance_squared(flag) < PICKUP_REACH * PICKUP_REACH;
        ghost.places.iter().position(is_near)
    };
    let flags: Vec<_> = race.course.places_of(Pickup::Flag).filter_map(taken_at).collect();
    let worth = &race.terms.flag_worth;
    let mean_worth = (*worth.start() + *worth.end()).as_secs() / 2.0;
    let (mut moves, mut penalties) = (ghost.places.array_windows().enumerate(), 0.0);
    let split = |gate: &Gate| {
        let (sample, share) = moves.find_map(|(sample, &[from, to])| {
            penalties += penalty(gate.crossing(from, to)?).as_secs();
            Some((sample, gate.beyond(from) / (gate.beyond(from) - gate.beyond(to))))
        })?;
        let credit = flags.iter().filter(|&&taken| taken <= sample).count() as f32 * mean_worth;
        Some((sample as f32 + share) * ghost.every.as_secs() + penalties - credit)
    };
    race.course.gates.iter().filter(|gate| gate.has_line()).map_while(split).collect()
}

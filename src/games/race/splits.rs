//! How a race compares with the ghost's.

use glam::Vec2;
use tuicade_engine::BestRun;

use super::map::Pickup;
use super::rules::{Card, PICKUP_REACH, Race, penalty};

/// How many seconds behind the ghost a boat was at its last gate, with each one's flags and missed
/// pylons counted. The ghost's run is judged again from its places, so one of any age will serve.
pub fn gap_to_ghost(card: &Card, ghost: &BestRun, race: &Race) -> Option<f32> {
    let mut moves = ghost.places.array_windows().enumerate();
    let (mut reached, mut penalties) = (None, 0.0);
    for gate in race.course.gates[..card.next_gate].iter().filter(|gate| gate.has_line()) {
        reached = Some(moves.find_map(|(sample, &[from, to])| {
            penalties += penalty(gate.crossing(from, to)?).as_secs();
            Some((sample, gate.beyond(from) / (gate.beyond(from) - gate.beyond(to))))
        })?);
    }
    let (sample, share) = reached?;
    let clock = (sample as f32 + share) * ghost.every.as_secs();
    Some(card.split.as_secs() - (clock + penalties - credit(&ghost.places[..=sample], race)))
}

/// The seconds that the flags along a path are worth, on average.
fn credit(path: &[Vec2], race: &Race) -> f32 {
    let is_taken = |flag: &Vec2| {
        path.iter().any(|place| place.distance_squared(*flag) < PICKUP_REACH * PICKUP_REACH)
    };
    let (flags, worth) = (race.course.places_of(Pickup::Flag), &race.terms.flag_worth);
    flags.filter(is_taken).count() as f32 * (*worth.start() + *worth.end()).as_secs() / 2.0
}

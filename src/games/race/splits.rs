//! How a race compares with the player's best on its course.

use tuicade_engine::BestRun;

use super::map::Course;
use super::rules::{Card, penalty};

/// How many seconds behind the best run a boat was at its last gate, counting the pylons that each
/// had missed. The best run is judged again from its places, so one of any age will serve.
pub fn gap_to_best(card: &Card, best: &BestRun, course: &Course) -> Option<f32> {
    let mut moves = (0u32..).zip(best.places.array_windows());
    let (mut clock, mut penalties) = (None, 0.0);
    for gate in &course.gates[..card.next_gate] {
        clock = Some(moves.find_map(|(sample, &[from, to])| {
            penalties += penalty(gate.crossing(from, to)?).as_secs();
            let share = gate.beyond(from) / (gate.beyond(from) - gate.beyond(to));
            Some((sample as f32 + share) * best.every.as_secs())
        })?);
    }
    Some(card.split.as_secs() - clock? - penalties)
}

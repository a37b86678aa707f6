//! Makes a day's challenge that is known to be winnable.

use tuicade_engine::{Autopilot, Difficulty, Outcome, Phase, Seat, Setup};

use super::ai::Pilot;
use super::rules::Paddles;
use super::rules::terms::twists_on;

/// The autopilot wins at least half of the seeds under any twists, so these are ample.
const SEEDS_TRIED: u64 = 64;

/// Against the gentlest opponent, but with two twists and seldom an arrow.
///
/// The seed decides each serve and each of the opponent's mistakes, so some are much harder than
/// others. The challenge has the day's first seed that the autopilot wins.
pub fn challenge(setup: &mut Setup) -> String {
    setup.difficulty = Difficulty::Easy;
    let mut seeds = (0..SEEDS_TRIED).map(|turn| setup.seed.wrapping_add(turn));
    let won = seeds.find(|&seed| autopilot_wins(&Setup { seed, ..setup.clone() }));
    setup.seed = won.unwrap_or(setup.seed);
    let twists = setup.daily.into_iter().flat_map(twists_on);
    twists.map(|(name, _)| name).collect::<Vec<_>>().join(", and ")
}

fn autopilot_wins(setup: &Setup) -> bool {
    let (mut game, mut events) = (Paddles::new(setup), Vec::new());
    let mut pilots = [Seat(0), Seat(1)].map(|seat| Pilot::take_over(&game, setup, seat));
    loop {
        if let Phase::Over(outcome) = game.phase_for(Seat::FIRST) {
            return outcome == Outcome::Won;
        }
        let inputs = pilots.each_mut().map(|pilot| pilot.input(&game));
        game.advance(&inputs, &mut events);
    }
}

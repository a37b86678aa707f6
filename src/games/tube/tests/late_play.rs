//! Tube, played late and with presses alone.

use tuicade_engine::testing::late_player::{self, LATE, LATE_ON_A_SLOW_LINK};
use tuicade_engine::testing::one_level;
use tuicade_engine::{Difficulty, Outcome, Phase, Seat, Setup, Ticks};

use crate::games::tube::INFO;
use crate::games::tube::late_player::Reckoner;

const SEEDS: usize = 20;
const GENTLEST: (u32, Difficulty) = (1, Difficulty::Easy);

/// `allowed_for` is how late the player believes that they are.
fn clears((level, difficulty): (u32, Difficulty), late: Ticks, allowed_for: Ticks) -> usize {
    let is_cleared = |&seed: &u64| {
        let setup = Setup { difficulty, ..one_level(&INFO, level, seed) };
        let played = late_player::play(
            &crate::games::tube::ENTRY,
            setup,
            late,
            &mut Reckoner::new(allowed_for),
        );
        played.status(Seat::FIRST).phase == Phase::Over(Outcome::Won)
    };
    let clears = (0..SEEDS as u64).filter(is_cleared).count();
    let (late, allowed_for) = (late.0, allowed_for.0);
    println!("level {level}, {difficulty}, {late} ticks late, allowing {allowed_for}: {clears}");
    clears
}

#[test]
fn a_late_player_clears_level_one_on_easy() {
    assert!(clears(GENTLEST, LATE, LATE) >= SEEDS * 3 / 4);
}

#[test]
fn so_does_one_who_makes_no_allowance_for_being_late() {
    assert!(clears(GENTLEST, LATE, Ticks::ZERO) > SEEDS / 2);
}

#[test]
fn so_does_one_on_a_slow_link() {
    assert!(clears(GENTLEST, LATE_ON_A_SLOW_LINK, LATE_ON_A_SLOW_LINK) > SEEDS / 2);
}

#[test]
fn on_normal_a_late_player_clears_the_first_maze_but_seldom_the_eighth() {
    let wins = [1, 8].map(|level| clears((level, Difficulty::Normal), LATE, LATE));
    assert!(wins[0] >= SEEDS * 9 / 10 && (1..SEEDS / 2).contains(&wins[1]), "{wins:?}");
}

//! Tube, played late and with presses alone.

use super::late_driver::{self, LATE, LATE_ON_A_SLOW_LINK};
use crate::games::tube::ABOUT;
use crate::games::tube::late_player::Reckoner;
use crate::games::{Difficulty, Length, Outcome, Phase, Setup};
use crate::sim::{Seat, Ticks};

const SEEDS: usize = 20;

/// `allowed_for` is how late the player believes that they are.
fn clears_of_level_one(late: Ticks, allowed_for: Ticks) -> usize {
    let clears = |&seed: &u64| {
        let (difficulty, length) = (Difficulty::Easy, Length::OneLevel);
        let setup = Setup { seed, difficulty, length, ..Setup::new(&ABOUT) };
        let played = late_driver::play(ABOUT.name, setup, late, &mut Reckoner::new(allowed_for));
        played.status(Seat::FIRST).phase == Phase::Over(Outcome::Won)
    };
    let clears = (0..SEEDS as u64).filter(clears).count();
    println!("{} ticks late: allowing for {}: {clears} of {SEEDS}", late.0, allowed_for.0);
    clears
}

#[test]
fn a_late_player_clears_level_one_on_easy() {
    assert!(clears_of_level_one(LATE, LATE) >= SEEDS * 3 / 4);
}

#[test]
fn so_does_one_who_makes_no_allowance_for_being_late() {
    assert!(clears_of_level_one(LATE, Ticks::ZERO) > SEEDS / 2);
}

#[test]
fn so_does_one_on_a_slow_link() {
    assert!(clears_of_level_one(LATE_ON_A_SLOW_LINK, LATE_ON_A_SLOW_LINK) > SEEDS / 2);
}

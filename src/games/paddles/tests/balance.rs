//! Who beats the computer, at each difficulty.

use strum::VariantArray;
use tuicade_engine::testing::late_player::{self, LATE};
use tuicade_engine::testing::seeds;
use tuicade_engine::{Difficulty, Match, Seat, Setup, autopilot_wins};

use super::players::{Newcomer, Regular};
use crate::games::paddles::rules::Paddles;
use crate::games::paddles::{ENTRY, INFO};

/// The percentage of matches won on easy, normal and hard.
fn wins(who: &str, is_won: impl Fn(Setup) -> bool) -> [usize; 3] {
    let wins = std::array::from_fn(|index| {
        let difficulty = Difficulty::VARIANTS[index];
        let setups = seeds(40).map(|seed| Setup { seed, difficulty, ..Setup::new(&INFO) });
        100 * setups.filter(|setup| is_won(setup.clone())).count() / seeds(40).count()
    });
    println!("{who} wins {wins:?} percent on easy, normal and hard");
    wins
}

fn is_won(game: &Match) -> bool {
    game.status(Seat::FIRST).phase.is_won()
}

#[test]
fn the_computer_gets_harder_to_beat() {
    let [easy, normal, hard] = wins("the autopilot", |setup| autopilot_wins::<Paddles>(&setup));
    assert!(easy >= 80 && (30..=70).contains(&normal) && hard <= 20);
}

#[test]
fn a_clumsy_newcomer_wins_about_half_on_easy_and_seldom_on_hard() {
    let [easy, _, hard] = wins("a newcomer", |setup| {
        is_won(&late_player::play_clumsily(&ENTRY, setup, &mut Newcomer))
    });
    assert!((35..=70).contains(&easy) && hard <= 5);
}

#[test]
fn a_practised_player_can_win_at_any_difficulty_by_taps_alone() {
    let [easy, normal, hard] = wins("a practised player", |setup| {
        is_won(&late_player::play(&ENTRY, setup, LATE, &mut Regular::default()))
    });
    assert!(easy >= 90 && normal >= 50 && (25..=85).contains(&hard));
}

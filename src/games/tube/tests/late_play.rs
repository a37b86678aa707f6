//! Tube, played late and with presses alone. `--nocapture` prints the counts.

use tuicade_engine::testing::late_player::{self, CLUMSY_LATE, LATE, LATE_ON_A_SLOW_LINK};
use tuicade_engine::testing::{one_level, seeds};
use tuicade_engine::{Difficulty, Match, Outcome, Phase, Seat, Setup, Ticks};

use super::players::TubePlayer;
use crate::games::tube::{ENTRY, INFO};

/// The percentage of seeds on which `play` clears one level with three lives.
fn clear_rate(
    who: &str,
    level: u32,
    difficulty: Difficulty,
    play: impl Fn(Setup) -> Match,
) -> usize {
    let is_cleared = |&seed: &u64| {
        let played = play(Setup { difficulty, ..one_level(&INFO, level, seed) });
        played.status(Seat::FIRST).phase == Phase::Over(Outcome::Won)
    };
    let rate = 100 * seeds(50).filter(is_cleared).count() / seeds(50).count();
    println!("{who}, level {level}, {difficulty}: {rate}%");
    rate
}

fn clumsy(level: u32, difficulty: Difficulty) -> usize {
    clear_rate("clumsy", level, difficulty, |setup| {
        late_player::play_clumsily(&ENTRY, setup, &mut TubePlayer::new(CLUMSY_LATE))
    })
}

/// `allowed_for` is how late the player believes that they are.
fn practised(level: u32, difficulty: Difficulty, late: Ticks, allowed_for: Ticks) -> usize {
    let who = format!("{} ticks late, allowing {}", late.0, allowed_for.0);
    clear_rate(&who, level, difficulty, |setup| {
        late_player::play(&ENTRY, setup, late, &mut TubePlayer::new(allowed_for))
    })
}

#[test]
fn a_clumsy_player_clears_the_first_two_levels_on_easy_and_seldom_on_hard() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| [1, 2].map(|level| clumsy(level, difficulty)));
    assert!(easy[0] * easy[1] >= 90 * 100, "{easy:?}");
    assert!(normal.iter().all(|&rate| rate >= 50), "{normal:?}");
    assert!(hard.iter().all(|&rate| rate < 50) && hard[0] * hard[1] <= 10 * 100, "{hard:?}");
}

#[test]
fn a_player_who_makes_no_allowance_for_being_late_clears_level_one_on_easy() {
    assert!(practised(1, Difficulty::Easy, LATE, Ticks::ZERO) > 50);
}

#[test]
fn a_player_on_a_slow_link_clears_level_one_on_easy() {
    assert!(practised(1, Difficulty::Easy, LATE_ON_A_SLOW_LINK, LATE_ON_A_SLOW_LINK) >= 90);
}

#[test]
fn on_normal_a_practised_player_clears_the_first_maze_but_seldom_the_eighth() {
    let rates = [1, 8].map(|level| practised(level, Difficulty::Normal, LATE, LATE));
    assert!(rates[0] >= 90 && (1..50).contains(&rates[1]), "{rates:?}");
}

//! The race, played late and with nothing but key presses. `TUICADE_SEEDS` raises the samples.

use tuicade_engine::testing::late_player::{LATE, LATE_ON_A_SLOW_LINK, play, play_clumsily};
use tuicade_engine::{Difficulty, Match, Outcome, Phase, Setup, Ticks};

use super::drivers::{Habit, Newcomer, Regular};
use super::{ME, sweep, sweep_on};
use crate::games::race::rules::{Race, Steering};
use crate::games::race::{ENTRY, MAPS, STEERING};

#[derive(Debug, Default)]
struct Tally {
    races: usize,
    /// Having pitted.
    finished: usize,
    won: usize,
    mean_seconds: f32,
}

impl FromIterator<Match> for Tally {
    fn from_iter<I: IntoIterator<Item = Match>>(games: I) -> Self {
        let mut tally = Self::default();
        for game in games {
            let card = &game.state::<Race>().boat(ME).card;
            tally.races += 1;
            tally.won += usize::from(game.status(ME).phase == Phase::Over(Outcome::Won));
            if let Some(time) = card.total().filter(|_| card.pit_stops > 0) {
                tally.finished += 1;
                tally.mean_seconds += (time.as_secs() - tally.mean_seconds) / tally.finished as f32;
            }
        }
        tally
    }
}

pub fn newcomer(setup: Setup) -> Match {
    play_clumsily(&ENTRY, setup, &mut Newcomer::default())
}

fn regular(difficulty: Difficulty, steering: Steering, habit: Habit, late: Ticks) -> Tally {
    // A rammer wins about one race in twenty, which a smaller sample could not tell from one in ten.
    let sample = if habit == Habit::RamsEveryone { 3 } else { 1 };
    let race = |mut setup: Setup| {
        setup.seats[ME.index()].pick(&STEERING, steering as usize);
        play(&ENTRY, setup, late, &mut Regular::new(habit, late))
    };
    let tally = sweep(difficulty, sample).map(race).collect();
    println!("{difficulty}, {steering:?}, {habit:?}, {late:?}: {tally:.1?}");
    tally
}

#[test]
fn on_easy_a_clumsy_newcomer_finishes_nine_races_in_ten_on_every_course_having_pitted() {
    for map in &MAPS {
        let tally: Tally = sweep_on(map, Difficulty::Easy, 3).map(newcomer).collect();
        println!("easy, {}: {tally:.1?}", map.name());
        assert!(10 * tally.finished >= 9 * tally.races, "{}", map.name());
    }
}

#[test]
fn a_clumsy_newcomer_mostly_finishes_on_normal_and_seldom_wins_on_hard() {
    let [normal, hard] = [Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| sweep(difficulty, 1).map(newcomer).collect::<Tally>());
    println!("normal: {normal:.1?}\nhard: {hard:.1?}");
    assert!(4 * normal.finished >= 3 * normal.races && 20 * hard.won <= hard.races);
}

#[test]
fn a_regular_finishes_every_race_wins_most_on_easy_and_loses_most_on_hard() {
    for steering in [Steering::Point, Steering::Rudder] {
        let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
            .map(|difficulty| regular(difficulty, steering, Habit::Sensible, LATE));
        assert!([&easy, &normal, &hard].iter().all(|tally| tally.finished == tally.races));
        assert!(2 * easy.won > easy.races && 2 * hard.won < hard.races);
    }
}

#[test]
fn on_a_slow_link_a_regular_still_finishes_every_race() {
    let tally = regular(Difficulty::Easy, Steering::Point, Habit::Sensible, LATE_ON_A_SLOW_LINK);
    assert_eq!(tally.finished, tally.races);
}

#[test]
fn mindless_play_loses_on_normal() {
    for habit in [Habit::NeverPits, Habit::IgnoresPylons, Habit::RamsEveryone] {
        let tally = regular(Difficulty::Normal, Steering::Point, habit, LATE);
        assert!(10 * tally.won < tally.races, "{habit:?}");
    }
}

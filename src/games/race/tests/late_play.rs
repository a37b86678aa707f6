//! The race, played late and with nothing but key presses. `TUICADE_SEEDS` raises the samples.

use tuicade_engine::testing::late_player::{LATE, LATE_ON_A_SLOW_LINK, play};
use tuicade_engine::{Difficulty, Outcome, Phase, Seat, Ticks};

use crate::games::race::STEERING;
use crate::games::race::late_player::{Driver, Habit, Touch};
use crate::games::race::tests::sweep;

#[derive(Clone, Copy, Debug)]
struct Trial {
    difficulty: Difficulty,
    habit: Habit,
    touch: Touch,
    steering: &'static str,
    late: Ticks,
}

const USUAL: Trial = Trial {
    difficulty: Difficulty::Normal,
    habit: Habit::Sensible,
    touch: Touch::Holds,
    steering: STEERING.options[0].0,
    late: LATE,
};

#[derive(Debug, Default)]
struct Tally {
    races: usize,
    finished: usize,
    won: usize,
    mean_seconds: f32,
}

impl Trial {
    fn run(self, seeds: u64) -> Tally {
        let mut tally = Tally::default();
        for mut setup in sweep(self.difficulty, seeds) {
            let steering = STEERING.options.iter().position(|&(name, _)| name == self.steering);
            setup.seats[0].pick(&STEERING, steering.unwrap());
            let mut driver = Driver::new(self.touch, self.habit, self.late);
            let game = play(&crate::games::race::ENTRY, setup, self.late, &mut driver);
            let status = game.status(Seat::FIRST);
            tally.races += 1;
            tally.won += usize::from(status.phase == Phase::Over(Outcome::Won));
            if let Some(hundredths) = status.score {
                tally.finished += 1;
                let seconds = hundredths as f32 / 100.0;
                tally.mean_seconds += (seconds - tally.mean_seconds) / tally.finished as f32;
            } else if self.habit == Habit::Sensible {
                let (map, seed) = (game.setup().map.as_ref().unwrap().name(), game.setup().seed);
                println!("{map}, seed {seed}: {}", game.results(Seat::FIRST).verdict);
            }
        }
        println!("{self:?}\n  {tally:.1?}");
        tally
    }
}

#[test]
fn a_late_driver_finishes_every_race_wins_most_on_easy_and_loses_most_on_hard() {
    for (touch, steering) in [(Touch::Holds, "point"), (Touch::Taps, "rudder")] {
        let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
            .map(|difficulty| Trial { difficulty, touch, steering, ..USUAL }.run(1));
        assert!([&easy, &normal, &hard].iter().all(|tally| tally.finished == tally.races));
        assert!(2 * easy.won > easy.races && 2 * hard.won < hard.races);
    }
}

#[test]
fn on_a_slow_link_the_default_steering_still_finishes_and_beats_the_rudder() {
    let slow = Trial { difficulty: Difficulty::Easy, late: LATE_ON_A_SLOW_LINK, ..USUAL };
    let (default, rudder) = (slow.run(1), Trial { steering: "rudder", ..slow }.run(1));
    assert_eq!(default.finished, default.races);
    assert!(default.won > rudder.won);
}

#[test]
fn mindless_play_loses_on_normal() {
    for habit in [Habit::NeverPits, Habit::IgnoresPylons, Habit::RamsEveryone] {
        let tally = Trial { habit, ..USUAL }.run(1);
        assert!(10 * tally.won < tally.races, "{habit:?}");
    }
}

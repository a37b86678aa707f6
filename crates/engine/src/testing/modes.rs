//! Checks of a game's lesson, medals and daily challenges.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::{PATIENCE, STANDARD, seeds};
use crate::draw::{Canvas, Palette, Zoom};
use crate::{
    Date, Feed, GameEntry, GameInfo, Goal, GoalTracker, Input, Length, Match, Medal, Mode, Phase,
    Seat, Setup, Ticks, View,
};

/// The seeds on which each medal may be tried for.
const MEDAL_TRIES: u64 = 24;
/// The tries that the autopilot gets at each day's challenge.
const DAILY_TRIES: u32 = 5;
const LESSON_LENGTH: RangeInclusive<Ticks> = Ticks::secs(15)..=Ticks::secs(150);

/// Plays a match to its end with the autopilot in every seat. The first person's seat does nothing
/// until play has gone on for `idle`.
pub fn autopilot_plays(entry: &'static GameEntry, setup: Setup, mut idle: Ticks) -> Match {
    let own = setup.first_person();
    let mut game = entry.start(setup).unwrap();
    while !game.is_over() {
        assert!(game.now() < PATIENCE, "the match never ended");
        let is_idle = idle > Ticks::ZERO;
        if is_idle && game.status(own).phase == Phase::Playing {
            idle = idle - Ticks::ONE;
        }
        game.step(
            |seat| if is_idle && seat == own { Feed::Given(Input::Idle) } else { Feed::Autopilot },
        );
    }
    game
}

/// Checks that `clumsy`, which plays a match to its end, earns the bronze of each goal, and that
/// the autopilot earns its gold.
pub fn check_goals(entry: &'static GameEntry, clumsy: impl Fn(Setup) -> Match) {
    let expert = |setup| autopilot_plays(entry, setup, Ticks::ZERO);
    for goal in entry.info.goals {
        assert!(earns(entry.info, goal, Medal::Bronze, &clumsy), "no bronze for {}", goal.name);
        assert!(earns(entry.info, goal, Medal::Gold, expert), "no gold for {}", goal.name);
    }
}

fn earns(info: &GameInfo, goal: &Goal, medal: Medal, play: impl Fn(Setup) -> Match) -> bool {
    let length = if goal.is_a_level(info) { Length::OneLevel } else { Length::WholeGame };
    (0..MEDAL_TRIES).any(|seed| {
        let setup = Setup { seed, length, difficulty: goal.target(medal).1, ..goal.setup(info) };
        let status = play(setup.clone()).status(goal.seat);
        let attempt = GoalTracker::new(&setup, goal.seat).follow(info, &setup, status);
        attempt.is_some_and(|attempt| attempt.goal == goal && attempt.medal >= Some(medal))
    })
}

/// Checks that the autopilot wins each day's challenge in a few tries, for `days` days from the
/// start of 2027, or as many as `TUICADE_SEEDS` says.
pub fn check_challenges(entry: &'static GameEntry, days: u64) {
    let first: Date = "2027-01-01".parse().unwrap();
    for date in seeds(days).map(|day| first.plus_days(day as i32)) {
        let (setup, about) = Setup::daily(entry.info, date);
        assert!(about.width() <= GameInfo::LINE_COLUMNS, "too wide: {about}");
        // The match is the same on each try, so the tries differ in how soon they set off.
        let wins = |attempt| {
            let game = autopilot_plays(entry, setup.clone(), Ticks(13 * attempt));
            game.status(setup.first_person()).phase.is_won()
        };
        assert!((0..DAILY_TRIES).any(wins), "{date} was not won: {about}");
    }
}

/// Checks that the lesson opens on its first step, and that `clumsy` finishes it in about a minute.
/// So must the autopilot, even when it first does nothing for that long.
pub fn check_lesson(entry: &'static GameEntry, clumsy: impl Fn(Setup) -> Match) {
    for seed in seeds(4) {
        let setup = Setup { seed, mode: Mode::Lesson, ..Setup::new(entry.info) };
        let mut canvas = Canvas::new(STANDARD, Palette::default(), Zoom::Auto);
        let hud = entry.start(setup.clone()).unwrap().draw(&View::of(Seat::FIRST), &mut canvas);
        assert_eq!(hud.instruction.map(|it| it.number), Some(1), "no first step shows");
        let is_done = |game: &Match| {
            game.status(Seat::FIRST).phase.is_won()
                && game.results(Seat::FIRST).has_placed(Seat::FIRST)
        };
        let game = clumsy(setup.clone());
        assert!(
            is_done(&game) && LESSON_LENGTH.contains(&game.now()),
            "seed {seed}: {:?}",
            game.now()
        );
        assert!(
            is_done(&autopilot_plays(entry, setup, Ticks::secs(60))),
            "seed {seed}, begun late"
        );
    }
}

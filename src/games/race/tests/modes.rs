//! Medals, cups, the time trial and the daily challenge.

use std::collections::BTreeSet;

use strum::VariantArray;
use tuicade_engine::Input::Idle;
use tuicade_engine::checksum::Checksum;
use tuicade_engine::testing::{
    Picture, Play, STANDARD, autopilot_plays, check_challenges, check_goals,
};
use tuicade_engine::{
    BestRun, Date, Difficulty, Game, Goal, MapFile, Medal, Mode, Outcome, Phase, Seat, Setup,
    Ticks, View,
};

use super::people::newcomer;
use super::{Heat, ME, sweep};
use crate::games::race::ai::{Character, State};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Pickup, Scenery};
use crate::games::race::rules::{Race, RaceStage, Twist};
use crate::games::race::splits::gap_to_ghost;
use crate::games::race::{ENTRY, INFO, MAPS};

fn trial(goal: &Goal) -> Setup {
    Setup { mode: Mode::Trial, ..goal.setup(&INFO) }
}

#[test]
fn each_course_has_a_bronze_for_the_clumsy_and_a_gold_for_the_autopilot() {
    assert!(INFO.goals.iter().map(|it| it.title.to_owned()).eq(MAPS.iter().map(MapFile::title)));
    check_goals(&ENTRY, newcomer);
}

#[test]
fn the_gold_ghost_makes_the_gold_time_with_under_three_seconds_to_spare() {
    for goal in INFO.goals {
        let status = autopilot_plays(&ENTRY, trial(goal), Ticks::ZERO).status(ME);
        let (time, gold) = (status.score.unwrap(), goal.target(Medal::Gold).0);
        assert!((time..time + 300).contains(&gold), "{}: {time}", goal.name);
        assert_eq!(status.phase, Phase::Over(Outcome::Won));
    }
}

#[test]
fn a_trial_is_alone_starts_in_a_second_and_has_no_podium() {
    let setup = trial(&INFO.goals[0]);
    let mut race = Race::start(&setup).unwrap();
    assert!(race.wait_until(|race| race.stage == RaceStage::Racing) < Ticks::millis(1100));
    race.autopilot_until(&setup, |race| race.boat(ME).card.finished.is_some());
    assert!(race.wait_until(Race::has_ended) < Ticks::secs(2));
    assert_eq!((race.boats.len(), race.results(ME).details.len()), (1, 4));
    assert!((INFO.briefing)(&setup, ME).controls.iter().all(|it| !it.1.contains("float")));
}

#[test]
fn a_trials_verdict_lists_the_laps_or_gives_the_best_if_they_do_not_fit() {
    let mut race = Race::at_the_gun(&trial(&INFO.goals[0]));
    let verdicts = [3, 9].map(|laps| {
        race.me().card.laps = (0..laps).map(|lap| Ticks::secs(50 - lap)).collect();
        race.me().card.finished = Some(Ticks::secs(500));
        race.results(ME).verdict
    });
    assert_eq!(verdicts, ["Laps: 50.0, 49.0, 48.0 s", "Best of 9 laps: 42.0 s"]);
}

#[test]
fn neither_the_seed_nor_the_flags_taken_change_what_a_trial_meets() {
    let bayou = trial(&INFO.goals[2]);
    let [first, second] =
        [1, 2].map(|seed| Heat::new(&Setup { seed, ..bayou.clone() }).run(|_| {}));
    assert_eq!(Checksum::of(&first), Checksum::of(&second));

    let mut idle = Race::start(&bayou).unwrap();
    idle.wait(first.log.now);
    let traffic = |race: &Race| race.surroundings.fishing_boats[0].hull.centre;
    assert!(first.boat(ME).card.credit > Ticks::ZERO && traffic(&first) == traffic(&idle));
}

#[test]
fn against_its_own_ghost_a_run_is_level_at_every_split_flags_and_all() {
    let (setup, mut places) = (trial(&INFO.goals[0]), Vec::new());
    Heat::new(&setup).run(|Heat { race, .. }| {
        places.extend(race.pose(ME).filter(|_| race.clock.0 % 6 == 0).map(|pose| pose.place));
    });
    let view = View { best_run: Some(BestRun::new(places, Ticks(6)).into()), ..View::of(ME) };
    let race = Heat::new(&setup).run(|Heat { race, .. }| {
        if race.saw(EventKind::PylonTaken) {
            let gap = gap_to_ghost(&race.boat(ME).card, view.best_run.as_ref().unwrap(), race);
            assert!(gap.unwrap().abs() < 0.03, "{gap:?} at {:?}", race.clock);
            let is_first = race.boat(ME).card.next_gate == 1;
            assert!(!is_first || Picture::of(race, &view, STANDARD).text().contains("+0.0"));
        }
    });
    assert!(race.boat(ME).card.credit > Ticks::ZERO);
}

/// What a rival did over a cup.
#[derive(Debug, Default)]
struct Record {
    /// Pixels gained on the average rival, in the first third of each race and in the last.
    early_gain: f32,
    late_gain: f32,
    flags: usize,
    attacks: usize,
    floats_in_gates: usize,
}

fn records(cup: usize, difficulty: Difficulty) -> [Record; Seat::MOST] {
    let (cup, mut records) = (&INFO.cups[cup], <[Record; Seat::MOST]>::default());
    let is_round = |it: &Setup| cup.maps.contains(&it.map.as_ref().unwrap().name());
    for setup in sweep(difficulty, 1).filter(is_round) {
        let setup = Setup { mode: Mode::Cup, cup: Some(cup), ..setup };
        Heat::new(&setup).run(|Heat { race, pilots }| {
            let mean = race.others(ME).map(|boat| boat.velocity.length()).sum::<f32>() / 3.0;
            let is_open = race.stage == RaceStage::Racing && race.first_finish().is_none();
            for (boat, record) in race.boats.iter().zip(&mut records).filter(|_| is_open) {
                let gain = (boat.velocity.length() - mean) * Ticks::STEP_SECONDS;
                match boat.card.along / race.course.route.length() {
                    ..0.33 => record.early_gain += gain,
                    0.66.. => record.late_gain += gain,
                    _ => {}
                }
                let did = |what, within| usize::from(race.log.has(what, boat.seat, within));
                record.flags += did(EventKind::Flag, Ticks::ONE);
                record.attacks += usize::from(pilots[boat.seat.index()].state == State::Attack);
                record.floats_in_gates += did(EventKind::FloatDropped, Ticks::ONE)
                    * did(EventKind::PylonTaken, Ticks(30));
            }
        });
    }
    records
}

#[test]
fn each_rival_of_the_cups_drives_as_it_is_said_to() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal] {
        let [_, dash, maggie, tarn] = records(0, difficulty);
        let [_, brick, vesper, _] = records(1, difficulty);
        let all = format!("{dash:.0?}\n{maggie:.0?}\n{tarn:.0?}\n{brick:.0?}\n{vesper:.0?}");
        // That is two lengths in each of four races.
        assert!(dash.early_gain > 80.0 && dash.late_gain < -80.0, "{all}");
        assert!(tarn.early_gain < -80.0 && tarn.late_gain > 80.0, "{all}");
        assert!(maggie.flags > dash.flags.max(tarn.flags), "{all}");
        assert!(brick.attacks > 300 && vesper.attacks + dash.attacks == 0, "{all}");
        assert!(vesper.floats_in_gates >= 4, "{all}");
    }
}

#[test]
fn a_cup_names_its_rivals_and_places_those_who_are_still_out() {
    let cup = &INFO.cups[0];
    let mut race =
        Race::at_the_gun(&Setup { mode: Mode::Cup, cup: Some(cup), ..Setup::new(&INFO) });
    race.me().card.finished = Some(race.clock);
    race.boats[3].place = race.course.gates[0].place - race.course.gates[0].ahead * 20.0;
    race.wait_until(Race::has_ended);
    let standings = race.results(ME).standings;
    assert!(standings.iter().map(|standing| standing.place).eq([1, 2, 3, 4].map(Some)));
    assert_eq!([&standings[0].name, &standings[1].name], ["Gold", "Tarn"]);
    assert!(Character::VARIANTS.iter().all(|it| it.rival().about.len() <= 40));
}

#[test]
fn the_autopilot_wins_each_days_challenge() {
    check_challenges(&ENTRY, 7);
}

#[test]
fn no_challenge_comes_twice_in_eight_weeks() {
    let about = |day| Setup::daily(&INFO, Date::EPOCH.plus_days(day)).1;
    assert_eq!((0..56).map(about).collect::<BTreeSet<_>>().len(), 56);
}

#[test]
fn each_twist_does_what_it_says() {
    for date in (0..7).map(|day| Date::EPOCH.plus_days(day)) {
        let mut race = Race::at_the_gun(&Setup::daily(&INFO, date).0);
        let course = race.course.clone();
        let mut take = |pickup| {
            race.me().place = course.places_of(pickup).next().unwrap();
            race.give(Idle);
        };
        take(Pickup::Flag);
        take(Pickup::Boost);
        let boat = race.boat(ME);
        let signs = [
            (Twist::Gale, course.wind.length() > 5.0),
            (Twist::Freeze, course.route.waypoints.iter().all(|it| course.is_icy(it.place))),
            (Twist::Night, course.scenery == Scenery::Night),
            (Twist::FloatFight, boat.supplies.floats == 6),
            (Twist::OneDesign, race.boats.iter().all(|other| other.model == boat.model)),
            (Twist::FlagDay, boat.card.credit > Ticks::secs(2)),
            (Twist::Afterburners, boat.boosted_until > race.log.now + Ticks::secs(4)),
        ];
        assert!(signs.iter().all(|&(it, shows)| shows == (it == Twist::of(date))), "{signs:?}");
    }
}

//! The running of a race: the start, pylons, fuel, flags and the result.

use glam::Vec2;
use tuicade_engine::Button::{Action, Down, Left, Right, Up};
use tuicade_engine::Input::{Idle, Press};
use tuicade_engine::checksum::Checksum;
use tuicade_engine::testing::Play;
use tuicade_engine::{Difficulty, Feed, Game, Outcome, Phase, Seat, Setup, Standing, Ticks};

use super::{Heat, ME, each_course, example};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Line, Pickup};
use crate::games::race::observation::Observation;
use crate::games::race::rules::{Condition, Model, Race, RaceStage, Steering, Throttle};
use crate::games::race::{BOAT, ENTRY, INFO, STEERING};

fn is_counting_down(race: &Race) -> bool {
    matches!(race.stage, RaceStage::Countdown { .. })
}

#[test]
fn the_fly_over_is_skipped_once_every_person_has_pressed_a_key() {
    let mut setup = Setup::new(&INFO);
    setup.seat_people(&[ME, Seat(2)]);
    let mut race = Race::start(&setup).unwrap();
    race.give(Press(Right));
    assert_eq!(race.stage, RaceStage::FlyOver);
    race.advance(&[Idle, Idle, Press(Action), Idle]);
    assert!(is_counting_down(&race));
}

#[test]
fn people_get_the_boats_that_they_chose_and_the_computer_takes_the_rest() {
    let mut setup = Setup::new(&INFO);
    setup.seat_people(&[Seat(1), Seat(3)]);
    setup.seats[1].pick(&BOAT, 2);
    setup.seats[3].name = Some("Zoë".into());
    let race = Race::start(&setup).unwrap();
    let models: Vec<_> = race.boats.iter().map(|boat| boat.model).collect();
    assert_eq!(models, [Model::Marlin, Model::Wasp, Model::Manta, Model::Otter]);
    assert!(race.results(ME).standings.iter().any(|standing| standing.name == "Zoë"));
}

#[test]
fn only_a_well_timed_start_gives_a_boost() {
    let is_boosted = |millis| {
        let mut race = Race::start(&Setup::new(&INFO)).unwrap();
        race.wait_until(is_counting_down);
        race.wait(Ticks::millis(millis));
        race.keep_giving(Press(Right), Ticks(50));
        race.wait_until(|race| race.clock > Ticks::millis(900));
        race.me().pace() > 1.1
    };
    assert_eq!([2400, 2900, 3300, 3700].map(is_boosted), [false, true, true, false]);
}

/// The penalty for passing the first pylon this far to its proper side.
fn penalty_at(offset: f32) -> Ticks {
    let mut race = Race::under_way();
    let gate = race.course.gates[0];
    race.launch(ME, gate.place + gate.open_side() * offset - gate.ahead * 8.0, gate.ahead);
    race.wait_until(|race| race.boat(ME).card.next_gate == 1);
    assert_eq!(race.saw(EventKind::PylonMissed), offset < 0.0);
    race.me().card.penalty
}

#[test]
fn a_miss_costs_more_than_going_out_to_the_pylon_and_back() {
    assert_eq!(penalty_at(6.0), Ticks::ZERO);
    for width in [6.0, 20.0, 45.0] {
        assert!(penalty_at(-width).as_secs() > 1.0 + 2.0 * width / Model::FASTEST);
    }
}

#[test]
fn the_finish_does_not_count_before_the_pylons() {
    let mut race = Race::under_way();
    let finish = *race.course.gates.last().unwrap();
    race.launch(ME, finish.place - finish.ahead * 8.0, finish.ahead);
    race.wait(Ticks::secs(1));
    assert!(finish.beyond(race.me().place) > 0.0);
    assert_eq!(race.me().card.finished, None);
}

#[test]
fn a_tank_and_every_can_do_not_last_even_the_shortest_way_round() {
    for mut race in each_course() {
        let course = race.course.clone();
        race.launch(ME, course.route.point(20.0, Line::Driving), course.route.direction(0.0));
        let from = race.me().place;
        race.wait(Ticks::millis(500));
        let tank_range = race.me().place.distance(from) / (1.0 - race.me().supplies.fuel);

        race.me().supplies.fuel = 0.5;
        for can in course.places_of(Pickup::FuelCan).chain(course.places_of(Pickup::FuelCan)) {
            race.me().place = can;
            race.give(Idle);
        }
        let tanks = race.me().supplies.fuel + 0.5;
        let pylon_to_pylon = course.gates.windows(2).map(|two| two[0].place.distance(two[1].place));
        let (range, shortest) = (tanks * tank_range, pylon_to_pylon.sum::<f32>());
        assert!(tanks > 1.05 && range < shortest, "{range} of {shortest}");
    }
}

#[test]
fn a_boost_pickup_takes_a_boat_past_its_top_speed() {
    let mut race = each_course().next().unwrap();
    let boost = race.course.places_of(Pickup::Boost).next().unwrap();
    race.launch(ME, boost, Vec2::X);
    race.wait(Ticks::millis(150));
    assert!(race.me().pace() > 1.1);
}

#[test]
fn boosts_come_back_but_flags_and_cans_do_not() {
    let mut race = each_course().next().unwrap();
    for (pickup, kind, times) in [
        (Pickup::Boost, EventKind::Boost, 2),
        (Pickup::Flag, EventKind::Flag, 1),
        (Pickup::FuelCan, EventKind::FuelCan, 1),
    ] {
        let place = race.course.places_of(pickup).next().unwrap();
        let taken = (0..Ticks::secs(10).0).filter(|_| {
            race.me().place = place;
            race.give(Idle);
            race.saw(kind)
        });
        assert_eq!(taken.count(), times, "{pickup:?}");
    }
}

#[test]
fn flags_are_there_once_for_each_boat_and_worth_about_a_twentieth_of_the_race() {
    for mut race in each_course() {
        let quickest = race.course.route.length() / Model::FASTEST;
        for seat in [0, 1] {
            for flag in race.course.places_of(Pickup::Flag).collect::<Vec<_>>().repeat(3) {
                race.boats[seat].place = flag;
                race.give(Idle);
            }
            let share = race.boats[seat].card.credit.as_secs() / quickest;
            assert!((0.025..=0.055).contains(&share), "{share}");
        }
        assert_ne!(race.boats[0].card.credit, race.boats[1].card.credit);
    }
}

#[test]
fn the_lowest_time_wins_and_the_results_show_the_sum() {
    let mut race = Race::under_way();
    let cards = [(62, 0, 3), (60, 0, 0), (58, 4, 1)];
    for (boat, (clock, penalty, credit)) in race.boats.iter_mut().zip(cards) {
        boat.card.finished = Some(Ticks::secs(clock));
        (boat.card.penalty, boat.card.credit) = (Ticks::secs(penalty), Ticks::secs(credit));
    }
    race.wait_until(|race| race.stage == RaceStage::Over);
    let (status, report) = (race.status(ME), race.results(ME));
    assert_eq!((status.phase, status.score), (Phase::Over(Outcome::Won), Some(5900)));
    let line = |Standing { place, name, stats: times, .. }: &Standing| {
        let times: Vec<_> = times.iter().map(ToString::to_string).collect();
        format!("{place:?} {name}|{}", times.join("|"))
    };
    assert_eq!(
        report.standings.iter().map(line).collect::<Vec<_>>(),
        [
            "Some(1) Gold|1:02.00|·|-3.0|0:59.00",
            "Some(2) Flame|1:00.00|·|·|1:00.00",
            "Some(3) Orchid|0:58.00|+4.0|-1.0|1:01.00",
            "None Aqua|-|-|-|-",
        ]
    );
    assert_eq!(race.results(Seat(1)).verdict, "Gold won by 1.00 s, thanks to flags.");
}

#[test]
fn the_race_closes_45_seconds_after_the_first_finisher() {
    let mut heat = Heat::new(&example());
    while heat.race.stage != RaceStage::Over {
        heat.step(Some(Idle));
    }
    assert_eq!(heat.race.clock, heat.race.first_finish().unwrap() + Ticks::secs(45));
    assert_eq!(heat.race.status(ME).score, None);
}

#[test]
fn a_race_that_nobody_runs_still_ends() {
    let mut race = Race::under_way();
    race.wait_until(|race| race.stage == RaceStage::Over);
    assert_eq!(race.status(ME).phase, Phase::Over(Outcome::Lost));
}

#[test]
fn a_finisher_may_skip_the_wait_only_when_nobody_can_beat_their_time() {
    let mut race = Race::under_way();
    race.me().card.finished = Some(race.clock);
    race.me().card.penalty = Ticks::secs(5);
    let waited = race.play_until(|_| Press(Action), |race| race.stage != RaceStage::Racing);
    assert!((Ticks::secs(5)..Ticks::secs(10)).contains(&waited));
}

#[test]
fn keys_tried_during_the_countdown_open_the_throttle_but_do_not_turn_the_boat() {
    let mut race = Race::start(&Setup::new(&INFO)).unwrap();
    race.wait_until(is_counting_down);
    let heading = race.me().helm.wanted();
    race.press(Down);
    assert_eq!((race.me().helm.wanted(), race.me().helm.throttle), (heading, Throttle::Full));
}

#[test]
fn a_loser_is_told_when_spills_made_the_difference() {
    let mut race = Race::under_way();
    let until = race.log.now + Ticks::secs(3);
    race.me().disable(Condition::Wrecked { until });
    race.wait_until(|race| race.boat(ME).is_racing());
    race.boats[1].card.finished = Some(Ticks::secs(60));
    let verdicts = [62, 64].map(|clock| {
        race.me().card.finished = Some(Ticks::secs(clock));
        race.stage = RaceStage::Over;
        race.results(ME).verdict
    });
    assert_eq!(verdicts, ["Flame won by 2.00 s: spills cost you.", "Flame won by 4.00 s."]);
}

#[test]
fn nobody_wins_a_race_that_nobody_finishes() {
    let mut race = Race::under_way();
    race.wait_for(EventKind::Podium);
    assert_eq!(race.log.recent().find(|it| it.what == EventKind::Podium).unwrap().who, None);
}

#[test]
fn the_standing_counts_missed_pylons_and_flags_while_the_race_is_on() {
    let mut race = Race::under_way();
    race.me().card.along = 100.0;
    assert_eq!(race.rank(ME), 0);
    race.me().card.penalty = Ticks::secs(42);
    assert_eq!(race.rank(ME), 3);
    race.me().card.credit = Ticks::secs(40);
    assert_eq!(race.rank(ME), 0);
}

#[test]
fn lap_times_add_up_to_the_clock() {
    for boat in &Heat::new(&example()).run(|_| {}).boats {
        let [first, second, third] = boat.card.laps[..] else { panic!("{:?}", boat.card.laps) };
        assert_eq!(Some(first + second + third), boat.card.finished);
    }
}

#[test]
fn the_checksum_covers_the_random_state() {
    // The two differ only in what the next flag will be worth.
    let [first, second] = [0, 4].map(|seed| Race::start(&Setup { seed, ..example() }).unwrap());
    assert_eq!(Checksum::of(&first.boats), Checksum::of(&second.boats));
    assert_ne!(Checksum::of(&first), Checksum::of(&second));
}

#[test]
fn a_bot_that_knows_only_what_it_observes_pits_and_finishes() {
    let mut setup = Setup { difficulty: Difficulty::Easy, ..Setup::new(&INFO) };
    setup.seats[ME.index()].pick(&STEERING, Steering::Rudder as usize);
    let mut game = ENTRY.start(setup).unwrap();
    while !game.is_over() {
        let seen = game.observe::<Observation>(ME).unwrap();
        let turn = Vec2::from_angle(seen.wanted_heading).angle_to(seen.aim - seen.boat.place);
        let input = match turn {
            _ if !seen.is_at_full_throttle => Press(Up),
            ..-0.3 => Press(Left),
            0.3.. => Press(Right),
            _ => Idle,
        };
        game.step(|seat| if seat == ME { Feed::Given(input) } else { Feed::Autopilot });
    }
    let card = &game.state::<Race>().boat(ME).card;
    assert!(card.finished.is_some() && card.pit_stops > 0 && card.penalty == Ticks::ZERO);
}

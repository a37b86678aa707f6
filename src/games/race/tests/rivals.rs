//! The rivals, over whole races. `TUICADE_SEEDS=200` runs the full sweeps.

use glam::Vec2;
use strum::VariantArray;
use tuicade_engine::{Difficulty, Input, MapFile, Seat, Setup, Ticks};

use super::{Heat, ME, example, sweep, sweep_on};
use crate::games::race::ai::State;
use crate::games::race::rules::{Boat, RaceStage};
use crate::games::race::{BOAT, INFO, MAPS};

/// A boat is stuck for as long as it stays this near one spot, which is over two lengths.
const SPOT: f32 = 25.0;
/// About how many seconds chance puts between two boats in one race.
const LUCK: f32 = 3.0;

/// Times a boat at one spot, leaving out its pit stop and any wait to be restarted.
#[derive(Clone, Copy, Default)]
struct Stopwatch {
    spot: Vec2,
    stuck_for: Ticks,
}

impl Stopwatch {
    fn watch(&mut self, boat: &Boat) -> Ticks {
        if boat.place.distance(self.spot) > SPOT {
            *self = Self { spot: boat.place, stuck_for: Ticks::ZERO };
        } else if boat.is_racing() && boat.pit_stop.is_none() {
            self.stuck_for += Ticks::ONE;
        }
        self.stuck_for
    }
}

fn label(setup: &Setup) -> String {
    format!("{} on {}, seed {}", setup.map.as_ref().unwrap().name(), setup.difficulty, setup.seed)
}

#[test]
fn every_boat_finishes_having_refuelled_and_none_is_stuck_for_five_seconds() {
    let (mut longest, mut times) = (Ticks::ZERO, Vec::new());
    for setup in Difficulty::VARIANTS.iter().flat_map(|&difficulty| sweep(difficulty, 1)) {
        let (mut watches, mut stuck) = ([Stopwatch::default(); Seat::MOST], Ticks::ZERO);
        let race = Heat::new(&setup).run(|Heat { race, .. }| {
            if race.stage == RaceStage::Racing {
                let times = watches.iter_mut().zip(&race.boats).map(|(it, boat)| it.watch(boat));
                stuck = times.fold(stuck, Ticks::max);
            }
        });
        assert!(stuck <= Ticks::secs(5), "stuck for {stuck:?}: {}", label(&setup));
        longest = longest.max(stuck);
        for boat in &race.boats {
            times.push(boat.card.finished.unwrap_or_else(|| panic!("{}", label(&setup))));
            assert!(boat.card.pit_stops > 0, "{}", label(&setup));
        }
    }
    times.sort();
    let [least, median, most] = [0, times.len() / 2, times.len() - 1].map(|at| times[at].as_secs());
    println!(
        "stuck {:.1} s at most; {least:.0} to {most:.0} s, median {median:.0}",
        longest.as_secs()
    );
    assert!((120.0..180.0).contains(&median));
}

/// The states that the first seat goes through when it is put down somewhere awkward.
fn states_from(place: Vec2, way: Vec2) -> Vec<State> {
    let mut heat = Heat::new(&example());
    while heat.race.boat(ME).card.next_gate < 2 {
        heat.step(None);
    }
    heat.race.launch(ME, place, way);
    let mut states = Vec::new();
    let race = heat.run(|heat| states.push(heat.pilots[ME.index()].state));
    assert!(race.boat(ME).card.finished.is_some());
    states.dedup();
    states
}

#[test]
fn a_pilot_behind_an_island_finds_its_way_back_to_the_line() {
    assert!(states_from(Vec2::new(130.0, 68.0), Vec2::X).contains(&State::Recover));
}

#[test]
fn a_pilot_that_is_held_fast_backs_up_and_then_goes_on() {
    let mut heat = Heat::new(&example());
    while heat.race.clock < Ticks::secs(3) {
        heat.step(None);
    }
    while heat.pilots[1].state != State::Collided {
        heat.race.boats.iter_mut().for_each(|boat| boat.velocity = Vec2::ZERO);
        heat.step(None);
        assert!(heat.race.clock < Ticks::secs(5));
    }
    (0..20).for_each(|_| heat.step(None));
    assert!(heat.race.boats[1].velocity.dot(heat.race.boats[1].ahead) < -3.0);
    assert!(heat.run(|_| {}).boats[1].card.finished.is_some());
}

#[test]
fn every_other_state_comes_up_in_ordinary_races_and_one_rival_attacks_at_a_time() {
    let mut unseen = State::VARIANTS.to_vec();
    unseen.retain(|state| !matches!(state, State::Collided | State::Recover));
    for setup in sweep(Difficulty::Hard, 2) {
        Heat::new(&setup).run(|Heat { race, pilots }| {
            unseen.retain(|&state| pilots[1..].iter().all(|pilot| pilot.state != state));
            let at_the_helm = pilots.iter().zip(&race.boats).filter(|(_, boat)| boat.is_racing());
            assert!(at_the_helm.filter(|(pilot, _)| pilot.state == State::Attack).count() <= 1);
        });
    }
    assert_eq!(unseen, []);
}

#[test]
fn nobody_attacks_on_easy() {
    for setup in sweep(Difficulty::Easy, 1) {
        Heat::new(&setup).run(|Heat { race, pilots }| {
            assert!(race.floats.is_empty());
            assert!(pilots.iter().all(|pilot| pilot.state != State::Attack));
        });
    }
}

/// Each model's mean time on a course, among hard rivals, and the number of races behind it.
fn mean_times(map: &'static MapFile) -> ([f32; 4], usize) {
    let race = |mut setup: Setup| {
        setup.seat_people(&[]);
        Heat::new(&setup).run(|_| {})
    };
    let races: Vec<_> = sweep_on(map, Difficulty::Hard, 4).map(race).collect();
    let mut means = [0.0; 4];
    for boat in races.iter().flat_map(|race| &race.boats) {
        means[boat.model as usize] += boat.card.total().unwrap().as_secs() / races.len() as f32;
    }
    (means, races.len())
}

#[test]
fn no_boat_is_best_on_every_course_and_each_is_on_the_one_that_its_blurb_names() {
    // How far behind the best each model is, on the course that suits it least.
    let mut worst = [0.0f32; 4];
    for map in &MAPS {
        let ((means, races), name) = (mean_times(map), map.name());
        println!("{name}: {means:.1?}");
        let best = means.into_iter().fold(f32::MAX, f32::min);
        worst = std::array::from_fn(|model| worst[model].max(means[model] - best));
        let at_home = BOAT.options.iter().position(|(_, blurb)| blurb.ends_with(name));
        let luck = LUCK / (races as f32).sqrt();
        assert!(at_home.is_none_or(|model| means[model] < best + luck), "{name}: {means:?}");
    }
    assert!(worst.iter().all(|&behind| behind > 0.5), "{worst:?}");
}

#[test]
fn the_autopilot_can_take_over_in_the_middle_of_a_race() {
    let setup = example();
    let mut heat = Heat::new(&setup);
    (0..1500).for_each(|_| heat.step(None));
    let race = Heat { race: heat.race, ..Heat::new(&setup) }.run(|_| {});
    assert!(race.boats.iter().all(|boat| boat.card.finished.is_some()));
}

#[test]
fn rivals_wait_for_a_person_who_is_far_behind_except_on_hard() {
    let pace_with_a_lead = |difficulty, lead: f32| {
        let mut heat = Heat::new(&Setup { difficulty, ..Setup::new(&INFO) });
        while heat.race.boats[1].card.along < lead {
            heat.step(Some(Input::Idle));
        }
        heat.pilots[1].plan.pace
    };
    let [near, far] = [100.0, 300.0].map(|lead| pace_with_a_lead(Difficulty::Normal, lead));
    assert!(near > 0.8 && far < 0.7, "{near} {far}");
    assert!(pace_with_a_lead(Difficulty::Hard, 300.0) >= 1.0);
}

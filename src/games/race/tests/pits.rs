//! Being called to a pit, getting there, and what the crew does.

use glam::Vec2;
use strum::VariantArray;
use tuicade_engine::Button::{self, Down, Lower, Right, Up};
use tuicade_engine::Input::{Idle, Press, Repeat};
use tuicade_engine::testing::Play;
use tuicade_engine::{Difficulty, Setup, Ticks};

use super::{ME, each_course, example};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Line, PIT_RADIUS};
use crate::games::race::rules::{IncidentLog, Model, Race, Steering, Throttle};

/// Running down the line towards the first pit, and called to it.
fn called_in(difficulty: Difficulty) -> (Race, Vec2) {
    let mut race = Race::at_the_gun(&Setup { difficulty, ..example() });
    let pit = race.course.pit_visits[0];
    race.launch(ME, race.course.route.point(pit.along - 40.0, Line::Driving), Vec2::X);
    (race.me().card.next_gate, race.me().supplies.fuel) = (1, 0.1);
    race.wait_until(|race| race.saw(EventKind::LowFuel));
    assert_eq!(race.me().pit_call, Some(pit));
    (race, pit.place)
}

#[test]
fn the_warning_comes_four_seconds_or_more_before_a_pit_that_is_in_range() {
    for race in each_course() {
        let course = &race.course;
        // The fuel that a pixel of progress takes, from cutting corners to wandering badly.
        for thirst in [0.92, 1.0, 1.05, 1.1, 1.2, 1.3, 1.5] {
            let (mut boat, mut log) = (race.boat(ME).clone(), IncidentLog::default());
            let tanks_per_pixel = thirst * boat.fuel_to_finish(course) / course.route.length();
            let warning = (0..course.route.length() as u32).find_map(|_| {
                boat.card.along += 1.0;
                boat.supplies.fuel -= tanks_per_pixel;
                boat.update_pit_call(course, &mut log);
                boat.pit_call
            });
            let distance = warning.unwrap().along - boat.card.along;
            assert!(distance > 4.0 * Model::FASTEST, "{} {thirst}: {distance}", course.title);
            assert!(distance * tanks_per_pixel < boat.supplies.fuel, "{} {thirst}", course.title);
        }
    }
}

#[test]
fn from_anywhere_the_way_to_a_pit_is_over_water() {
    for mut race in each_course() {
        let course = race.course.clone();
        let is_reachable = course.water.reachable_from(race.me().place);
        for &pit in &course.pit_visits[..2] {
            let grid = (0..121).map(|at| Vec2::new((at % 11) as f32, (at / 11) as f32) - 5.0);
            let places = grid.map(|offset| pit.place + offset * 14.0);
            for place in places.filter(|&at| is_reachable(at) && course.water.depth(at) > 3.0) {
                let boat = race.me();
                boat.card.next_gate = course.gates.partition_point(|gate| gate.along < pit.along);
                (boat.place, boat.pit_call) = (place, Some(pit));
                boat.card.along = boat.card.locate(place, &course);
                let way = boat.way_to_pit(&course);
                assert!(course.water.is_clear(place, way, 0.0), "{}: {place}", course.title);
            }
        }
    }
}

#[test]
fn on_easy_a_stop_needs_no_key() {
    let (mut race, pit) = called_in(Difficulty::Easy);
    assert!(race.wait_until(|race| race.saw(EventKind::Refuel)) < Ticks::secs(3));
    assert!(race.me().place.distance(pit) < PIT_RADIUS);
    race.wait_until(|race| race.saw(EventKind::TankFull));
    race.wait(Ticks::millis(1500));
    assert!(race.me().pace() > 0.6 && race.me().velocity.x > 0.0);
}

#[test]
fn on_normal_one_press_of_the_brake_nearby_is_enough_and_without_it_the_next_pit_calls() {
    let (mut race, pit) = called_in(Difficulty::Normal);
    let mut heedless = race.clone();
    heedless.wait(Ticks::secs(3));
    assert_eq!(heedless.me().pit_call, Some(race.course.pit_visits[1]));

    race.give(Press(Down));
    race.wait_until(|race| race.saw(EventKind::Refuel));
    assert!(race.me().place.distance(pit) < PIT_RADIUS && race.me().pace() < 0.25);
    assert!(race.wait_until(|race| race.saw(EventKind::TankFull)) < Ticks::secs(3));
    race.wait(Ticks::secs(1));
    assert_eq!((race.me().helm.throttle, race.me().card.pit_stops), (Throttle::Stop, 1));
    race.give(Press(Up));
    assert_eq!((race.me().pit_stop, race.me().pit_call), (None, None));
}

#[test]
fn no_stray_key_ends_a_stop_before_the_boat_has_enough_fuel() {
    for &stray in Button::VARIANTS {
        let (mut race, _) = called_in(Difficulty::Normal);
        race.me().helm.steering = Steering::Point;
        race.give(Press(Lower));
        race.wait_until(|race| race.boat(ME).pit_stop.is_some());
        let is_done = |race: &Race| race.boat(ME).has_enough_fuel(&race.course);
        assert!(race.play_until(|_| Repeat(stray), is_done) < Ticks::secs(5), "{stray}");
        race.give(Press(Right));
        assert_eq!(race.me().helm.throttle, Throttle::Full);
    }
}

#[test]
fn an_empty_boat_crawls() {
    let (mut race, _) = called_in(Difficulty::Normal);
    race.me().supplies.fuel = 0.001;
    race.wait_until(|race| race.saw(EventKind::OutOfFuel));
    race.wait(Ticks::secs(2));
    assert!((0.3..0.4).contains(&race.me().pace()));
}

#[test]
fn a_boat_that_was_not_called_can_stop_in_the_ring_to_be_mended() {
    let mut race = Race::under_way();
    race.launch(ME, race.course.pit_visits[0].place - Vec2::X * 8.0, Vec2::X);
    race.me().damage = 0.8;
    race.give(Idle);
    assert_eq!(race.me().pit_stop, None);
    race.give(Press(Down));
    assert!(race.wait_until(|race| race.saw(EventKind::Repaired)) < Ticks::secs(3));
    assert!(race.me().damage <= 0.0);
}

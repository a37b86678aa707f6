//! What lies in a boat's way, and the damage that it does.

use glam::Vec2;
use tuicade_engine::Button::Right;
use tuicade_engine::Input::{Idle, Press, Repeat};
use tuicade_engine::testing::Play;
use tuicade_engine::{Seat, Ticks};

use super::{ME, OPEN_WATER, each_course};
use crate::games::race::events::EventKind;
use crate::games::race::map::{Feature, Line, Site};
use crate::games::race::rules::{Race, Throttle};

/// A race on the first course that has a feature, and where that is.
fn course_with(feature: Feature) -> (Race, Site) {
    let site = |race: &Race| race.course.sites(feature).next();
    each_course().find_map(|race| site(&race).map(|site| (race, site))).unwrap()
}

/// Sets off flat out at a site, from a little way before it.
fn running_at(feature: Feature) -> (Race, Site) {
    let (mut race, site) = course_with(feature);
    race.launch(ME, site.place - site.ahead * 18.0, site.ahead);
    (race, site)
}

/// Whether something happens to the first seat within a second.
fn soon(race: &mut Race, what: EventKind) -> bool {
    race.wait(Ticks::secs(1));
    race.log.has(what, ME, Ticks::secs(1))
}

#[test]
fn a_fishing_boat_is_solid() {
    let mut race = each_course().find(|race| !race.surroundings.fishing_boats.is_empty()).unwrap();
    let hull = race.surroundings.fishing_boats[0].hull;
    race.launch(ME, hull.centre - hull.ahead.perp() * 9.0, hull.ahead.perp());
    assert!(race.wait_until(|race| race.saw(EventKind::Bump)) < Ticks::millis(500));
}

#[test]
fn a_wave_slows_a_fast_boat() {
    let surf = |race: &Race| race.course.all(Feature::Surf).next();
    let mut race = each_course().find(|race| surf(race).is_some()).unwrap();
    race.launch(ME, surf(&race).unwrap(), Vec2::X);
    race.give(Idle);
    assert!(race.saw(EventKind::Wave) && race.me().pace() < 0.9);
}

#[test]
fn ramps_and_big_waves_throw_a_boat_in_the_air_where_it_cannot_steer() {
    for feature in [Feature::Ramp, Feature::BigWave] {
        let (mut race, _) = running_at(feature);
        assert!(race.wait_until(|race| race.saw(EventKind::Jump)) < Ticks::secs(1));
        let heading = race.me().heading;
        let flight = race.play_until(|_| Repeat(Right), |race| race.saw(EventKind::Landing));
        assert!(flight > Ticks::millis(500) && (race.me().heading - heading).abs() < 0.001);
        race.wait(Ticks::millis(300));
        assert!((race.me().heading - heading).abs() > 0.3, "the helm was not obeyed on landing");
    }
}

#[test]
fn a_jump_clears_a_boat_in_the_crossing() {
    let (mut race, ramp) = running_at(Feature::Ramp);
    race.boats[1].place = ramp.place + ramp.ahead * 22.0;
    race.wait_until(|race| race.saw(EventKind::Landing));
    assert!((race.me().place - race.boat(Seat(1)).place).dot(ramp.ahead) > 8.0);
    assert!(race.boats.iter().all(|boat| boat.damage <= 0.0));
}

#[test]
fn a_slow_boat_stays_on_the_water() {
    let (mut race, wave) = course_with(Feature::BigWave);
    race.launch(ME, wave.place - wave.ahead * 4.0, wave.ahead);
    (race.me().helm.throttle, race.me().velocity) = (Throttle::Half, wave.ahead * 5.0);
    assert!(!soon(&mut race, EventKind::Jump));
    assert!((race.me().place - wave.place).dot(wave.ahead) > 2.0);
}

#[test]
fn birds_are_hit_by_the_boat_that_puts_them_up_and_not_by_the_next() {
    for kind in [Feature::Ducks, Feature::Geese] {
        let (mut race, flock) = running_at(kind);
        assert!(soon(&mut race, EventKind::BirdStrike));
        assert!(race.me().pace() < 0.85 && race.me().damage > 0.0);
        race.launch(ME, flock.place - flock.ahead * 18.0, flock.ahead);
        assert!(!soon(&mut race, EventKind::BirdStrike));
    }
}

#[test]
fn a_marshal_crosses_the_course_and_is_solid() {
    let (mut race, site) = course_with(Feature::Marshal);
    let offset =
        |race: &Race| site.ahead.perp_dot(race.surroundings.marshals[0].hull.centre - site.place);
    race.wait_until(|race| offset(race) > 5.0);
    race.wait_until(|race| offset(race) < -5.0);
    race.launch(ME, race.surroundings.marshals[0].hull.centre - site.ahead * 10.0, site.ahead);
    assert!(soon(&mut race, EventKind::Bump));
}

#[test]
fn a_boat_slides_farther_on_ice() {
    let mut race = each_course().find(|race| race.course.ice.is_some()).unwrap();
    let course = race.course.clone();
    let mut slide = |is_icy| {
        let line = (4..).map(|step| course.route.point(10.0 * step as f32, Line::Driving));
        let corners = [Vec2::ZERO, Vec2::new(20.0, 0.0), Vec2::new(20.0, 10.0)];
        let is_room = |at: Vec2| course.is_icy(at) == is_icy && course.water.depth(at) > 6.0;
        let place = line.take(200).find(|&at| corners.iter().all(|&to| is_room(at + to))).unwrap();
        race.launch(ME, place, Vec2::X);
        race.keep_giving(Repeat(Right), Ticks::millis(600));
        let boat = race.boat(ME);
        boat.velocity.angle_to(boat.ahead)
    };
    assert!(slide(true) > 1.4 * slide(false));
}

#[test]
fn a_current_carries_a_boat_and_is_slack_by_the_bank() {
    let upstream = |race: &Race| {
        let mut waypoints = race.course.route.onward(0.0).map(|(along, it)| (along, it.place));
        let against = |&(along, place): &(f32, Vec2)| {
            race.course.current(place).dot(race.course.route.direction(along)) < -6.9
        };
        waypoints.find(against).map(|(_, place)| place)
    };
    let (mut race, middle) =
        each_course().find_map(|race| upstream(&race).map(|place| (race, place))).unwrap();
    let flow = race.course.current(middle);
    race.me().place = middle;
    race.wait(Ticks::secs(1));
    assert!(race.me().place.distance(middle + flow) < 0.5);
    let across = flow.normalize().perp();
    let by_the_bank = middle + across * race.course.water.room(middle, across, 6.0, 50.0);
    assert!(race.course.current(by_the_bank).length() < flow.length() / 2.0);
}

#[test]
fn knocks_add_up_to_damage_which_costs_some_speed() {
    let mut race = Race::under_way();
    for _ in 0..3 {
        race.launch(ME, OPEN_WATER, Vec2::NEG_X);
        race.wait_for(EventKind::ShoreHit);
    }
    assert!(race.saw(EventKind::Damaged));
    race.launch(ME, OPEN_WATER - Vec2::X * 30.0, Vec2::X);
    race.keep_giving(Press(tuicade_engine::Button::Up), Ticks::secs(2));
    assert!((0.9..0.96).contains(&race.me().pace()));
}

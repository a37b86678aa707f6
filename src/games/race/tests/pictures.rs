//! What the picture must show.

use glam::Vec2;
use ratatui::layout::Size;
use tuicade_engine::draw::theme;
use tuicade_engine::testing::{IN_TMUX, Picture, Play, SMALLEST};
use tuicade_engine::{Button, Difficulty, Game, Input, Pose, Setup, Ticks, View};

use super::{Heat, ME, OPEN_WATER, sweep};
use crate::games::race::events::EventKind;
use crate::games::race::rules::{Condition, Helm, Model, Race, STEP, Stage, Steering, Throttle};
use crate::games::race::{INFO, view};

fn picture(race: &Race) -> Picture {
    Picture::of(race, &View::of(ME), IN_TMUX)
}

/// The first seat alone in the middle of the first course, with the camera settled.
fn cruising(way: Vec2) -> Race {
    let mut race = Race::start(&Setup::new(&INFO)).unwrap();
    race.wait_until(|race| race.clock == Ticks::secs(1));
    race.me().model = Model::Marlin;
    for _ in 0..150 {
        race.launch(ME, Vec2::new(440.0, 130.0), way);
        race.give(Input::Idle);
    }
    race
}

#[test]
fn at_top_speed_a_second_of_water_shows_ahead_in_every_direction() {
    for way in (0..16).map(|point| Vec2::from_angle(point as f32 * STEP)) {
        let race = cruising(way);
        let ahead = race.boat(ME).place + way * Model::FASTEST;
        for size in [SMALLEST, IN_TMUX, Size::new(160, 48)] {
            let canvas = Picture::of(&race, &View::of(ME), size).canvas;
            assert!(canvas.shows(ahead.floor().as_ivec2(), 0), "{way} at {size}");
        }
    }
}

#[test]
fn the_boat_holds_still_on_the_screen_while_the_world_scrolls_by_whole_cells() {
    let trim = view::livery(ME).trim;
    for point in [1, 2, 4, 11] {
        let mut race = cruising(Vec2::from_angle(point as f32 * STEP));
        let first = picture(&race);
        for _ in 0..20 {
            race.give(Input::Idle);
            assert_eq!(picture(&race).places_of(trim), first.places_of(trim));
        }
        assert!(!first.places_of(trim).is_empty());
        assert_ne!(picture(&race).canvas.origin(), first.canvas.origin());
    }
}

#[test]
fn the_camera_stays_on_the_map_and_the_next_pylon_is_always_named() {
    for setup in sweep(Difficulty::Normal, 1) {
        Heat::new(&setup).run(|Heat { race, .. }| {
            let boat = race.boat(ME);
            let Some(pylon) = race.course.gate(boat.card.next_gate).pylon else { return };
            if race.clock.0 % 47 == 1 && boat.is_racing() {
                let picture = picture(race);
                let canvas = &picture.canvas;
                let far_corner = canvas.origin() + canvas.size() - race.course.water.size();
                assert!(canvas.origin().min_element() >= 0 && far_corner.max_element() <= 0);
                let tag = format!(" {} ", pylon.number);
                assert!(picture.text().contains(&tag), "tick {:?}", race.log.now);
            }
        });
    }
}

#[test]
fn low_fuel_brings_an_arrow_to_a_pit() {
    let mut race = cruising(Vec2::X);
    assert!(!picture(&race).text().contains("PIT"));
    race.me().stores.fuel = 0.2;
    assert!(picture(&race).text().contains("PIT ↘"));
}

#[test]
fn a_ghost_is_drawn_where_the_best_run_was() {
    let race = cruising(Vec2::X);
    let place = race.boat(ME).place + Vec2::new(20.0, -8.0);
    let haunted = View { ghost: Some(Pose { place, heading: 0.0 }), ..View::of(ME) };
    let at_ghost = |view: &View| Picture::of(&race, view, IN_TMUX).canvas.get(place.as_ivec2());
    assert_ne!(at_ghost(&haunted), at_ghost(&View::of(ME)));
}

#[test]
fn the_overlay_names_waypoints_and_states() {
    let mut heat = Heat::new(&Setup::new(&INFO));
    while !heat.race.log.has(EventKind::FlyingStart, ME, Ticks::ONE) {
        heat.step(None);
    }

    let pilots: Vec<_> = heat.pilots.into_iter().map(Some).collect();
    let view = View { overlay: true, ..View::of(ME) };
    let text = Picture::with_pilots(&heat.race, &view, &pilots, Size::new(140, 30)).text();
    assert!(text.contains("Start") && text.contains("b 100%"));
}

/// The arrow that the tag beside the boat asks for.
fn key_asked_for(race: &Race) -> Option<Button> {
    let (text, view) = (picture(race).text(), View::of(ME));
    let arrows = [Button::Up, Button::Right, Button::Down, Button::Left];
    arrows.into_iter().find(|&arrow| text.contains(&format!("press {}", view.key(arrow))))
}

#[test]
fn a_driver_who_only_does_as_the_tags_say_gets_off_the_dock_and_off_the_shore() {
    let mut race = Race::under_way();
    assert_eq!(key_asked_for(&race), Some(Button::Right));

    race.launch(ME, OPEN_WATER, Vec2::NEG_Y);
    race.me().helm = Helm::new(Steering::Point, Vec2::NEG_Y);
    race.me().helm.throttle = Throttle::Full;
    race.wait(Ticks::secs(4));
    assert!(race.me().is_stalled());
    for _ in 0..6 {
        race.give(key_asked_for(&race).map_or(Input::Idle, Input::Press));
        race.wait(Ticks::millis(500));
    }
    assert!(race.me().velocity.x > Model::FASTEST / 2.0);
}

#[test]
fn the_pointer_to_a_pit_never_hides_the_one_to_the_next_pylon() {
    let mut race = Race::under_way();
    let (gate, pit) = (race.course.gates[0].mouth(), Vec2::new(154.0, 20.0));
    race.me().stores.fuel = 0.2;
    assert_eq!(race.boat(ME).pit_to_make_for(&race.course), Some(pit));
    race.me().place = gate + (gate - pit).normalize() * 75.0;
    let text = Picture::of(&race, &View::of(ME), SMALLEST).text();
    assert!(text.contains(" PIT →") && text.contains(" 1 →"), "{text}");
}

#[test]
fn a_spill_is_named_in_large_letters() {
    let mut race = cruising(Vec2::X);
    assert!(picture(&race).places_of(theme::DANGER).is_empty());
    let until = race.log.now + Ticks::secs(1);
    for condition in [Condition::Flipped { until }, Condition::Wrecked { until }] {
        race.me().disable(condition);
        assert!(!picture(&race).places_of(theme::DANGER).is_empty());
    }
}

#[test]
fn the_podium_is_cleared_away_before_the_results_are_laid_over_it() {
    let mut race = Race::under_way();
    race.me().card.finished = Some(race.clock);
    race.wait_until(|race| matches!(race.stage, Stage::Podium { .. }));
    assert!(picture(&race).text().contains("YOU"));
    race.wait_until(|race| race.stage == Stage::Over);
    assert!(!picture(&race).text().contains(char::is_alphanumeric));
}

//! What the picture must show.

use glam::{IVec2, Vec2};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use strum::VariantArray;
use tuicade_engine::draw::{Palette, Zoom, theme};
use tuicade_engine::testing::{IN_TMUX, Picture, Play, SMALLEST};
use tuicade_engine::{
    BestRun, Button, Difficulty, Game, Input, Mode, Pose, Setup, Ticks, View, Viewer,
};

use super::{Heat, ME, OPEN_WATER, each_course, example, sweep};
use crate::games::race::events::EventKind;
use crate::games::race::rules::{
    Condition, Helm, Model, Race, RaceStage, STEP, Steering, Throttle,
};
use crate::games::race::splits::gap_to_ghost;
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
            let Some(pylon) = race.course.gate(boat.card.next_gate).pylon() else { return };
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
fn a_call_to_a_pit_turns_the_arrows_yellow_and_says_how_far_off_it_is() {
    let mut heat = Heat::new(&Setup { difficulty: Difficulty::Easy, ..Setup::new(&INFO) });
    let is_yellow = |race: &Race| {
        picture(race).pixels().any(|(_, role)| role.xterm == 229 && b"<>^v".contains(&role.ascii))
    };
    while !heat.race.saw(EventKind::LowFuel) {
        assert!(heat.race.clock.0 % 500 != 1 || !is_yellow(&heat.race));
        heat.step(None);
    }
    assert!(picture(&heat.race).text().contains("PIT 8 s") && is_yellow(&heat.race));
}

#[test]
fn a_large_window_shows_twice_as_far_each_way_unless_the_player_wants_it_near() {
    let race = cruising(Vec2::X);
    let size = |zoom| Picture::of(&race, &View { zoom, ..View::of(ME) }, Size::new(160, 48));
    let sizes = [Zoom::Near, Zoom::Auto].map(|zoom| size(zoom).canvas.size());
    assert_eq!(sizes, [IVec2::new(80, 48), IVec2::new(160, 96)]);
}

#[test]
fn the_mini_map_hides_no_pylon_and_no_boat() {
    for setup in sweep(Difficulty::Normal, 1).take(3) {
        Heat::new(&setup).run(|Heat { race, .. }| {
            if race.stage != RaceStage::Racing || race.clock.0 % 61 != 60 {
                return;
            }
            let canvas = picture(race).canvas;
            let pylons = race.course.pylons.iter().map(|pylon| pylon.place);
            let boats = race.boats.iter().filter(|it| it.is_solid(race.log.now));
            for place in pylons.chain(boats.map(|boat| boat.place)) {
                let shown = canvas.get(place.floor().as_ivec2());
                assert!(shown.is_none_or(|role| role.xterm != theme::NIGHT.xterm), "{place}");
            }
        });
    }
}

#[test]
fn the_mini_maps_letters_give_way_to_a_boat() {
    let mut race = cruising(Vec2::X);
    let before = picture(&race);
    let cell = before.text().chars().position(|symbol| symbol == '@').unwrap() as i32;
    race.boats[1].place = (before.canvas.origin() + IVec2::new(cell % 80, cell / 80 * 2)).as_vec2();
    assert!(!picture(&race).text().contains('@'));
}

#[test]
fn a_boat_comes_to_a_point_at_every_heading() {
    let livery = view::livery(ME);
    for way in (0..16).map(|point| Vec2::from_angle(point as f32 * STEP)) {
        let mut race = cruising(way);
        for &model in Model::VARIANTS {
            race.me().model = model;
            let demo = View { viewer: Viewer::Demo, ..View::of(ME) };
            let picture = Picture::of(&race, &demo, IN_TMUX);
            let hull = [livery.paint, livery.trim].map(|role| picture.places_of(role)).concat();
            let ahead = |pixel: &IVec2| pixel.as_vec2().dot(way);
            let (stern, bow) =
                hull.iter().map(ahead).fold((99.0, -99.0), |(a, b), at| (at.min(a), at.max(b)));
            let near =
                |end: f32| hull.iter().filter(|pixel| (ahead(pixel) - end).abs() < 1.5).count();
            assert!(bow - stern > 7.5 && near(bow) <= 4, "{model:?} at {way}");
        }
    }
}

#[test]
fn the_gap_to_the_best_run_counts_its_time_and_its_missed_pylons() {
    let mut places = Vec::new();
    let mut at_third_gate = None;
    Heat::new(&Setup { mode: Mode::Trial, ..example() }).run(|Heat { race, .. }| {
        places.extend(race.pose(ME).filter(|_| race.clock.0 % 6 == 0).map(|pose| pose.place));
        if at_third_gate.is_none() && race.boat(ME).card.next_gate == 3 {
            at_third_gate = Some(race.clone());
        }
    });
    let mut race = at_third_gate.unwrap();
    let best = |places: &[Vec2]| BestRun::new(places.to_vec(), Ticks(6));
    let gap = |race: &Race, places: &[Vec2]| gap_to_ghost(&race.boat(ME).card, &best(places), race);
    assert!(gap(&race, &places).unwrap().abs() < 0.03);
    race.me().card.split += Ticks::millis(1500);
    assert!((gap(&race, &places).unwrap() - 1.5).abs() < 0.03);

    let view = View { best_run: Some(best(&places).into()), ..View::of(ME) };
    let mut row = Buffer::empty(Rect::new(0, 0, 80, 1));
    Picture::of(&race, &view, IN_TMUX).hud.gauges(Palette::default()).render(row.area, &mut row);
    assert!(row.content.iter().map(Cell::symbol).collect::<String>().contains("GHOST +1.5"));

    let first = race.course.gates[0];
    let near_it = places.iter_mut().take(150).filter(|at| first.beyond(**at).abs() < 6.0);
    near_it.for_each(|at| *at -= first.open_side() * 16.0);
    assert!(gap(&race, &places).unwrap() < -0.4);
    places.truncate(5);
    assert_eq!(gap(&race, &places), None);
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
    race.me().pit_call = Some(race.course.pit_visits[0]);
    race.me().place = gate + (gate - pit).normalize() * 75.0;
    let text = Picture::of(&race, &View::of(ME), SMALLEST).text();
    assert!(text.contains(" PIT") && text.contains(" 1 →"), "{text}");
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
fn the_podium_and_the_dock_name_the_player_and_the_podium_fits_what_the_results_leave() {
    let mut setup = example();
    setup.seats[ME.index()].name = Some("Zoë".into());
    let mut race = Race::start(&setup).unwrap();
    race.wait_until(|race| race.stage != RaceStage::FlyOver);
    assert!(picture(&race).text().contains("Zoë"));
    race.wait_until(|race| race.stage == RaceStage::Racing);
    race.me().card.finished = Some(race.clock);
    race.wait_until(|race| race.stage == RaceStage::Over);
    for size in [Size::new(60, 6), Size::new(80, 12), IN_TMUX, Size::new(160, 38)] {
        let picture = Picture::of(&race, &View::of(ME), size);
        assert!(picture.text().contains("Zoë"), "{size}");
        assert!(picture.places_of(view::livery(ME).paint).len() > 20, "{size}");
    }
}

#[test]
fn a_boat_wedged_in_a_gap_too_narrow_for_it_is_told_the_way_out() {
    let mut race = each_course().find(|race| race.course.title == "Heron Bayou").unwrap();
    let gap = Vec2::new(238.0, 194.0);
    race.launch(ME, gap + Vec2::X * 6.0, Vec2::NEG_X);
    (race.me().helm.steering, race.me().card.next_gate) = (Steering::Point, 8);
    race.wait(Ticks::secs(3));
    assert!(race.me().place.distance(gap) < 4.0 && key_asked_for(&race).is_some());
    let way = race.boat(ME).way_round(&race.course);
    assert!(race.course.water.is_clear(race.boat(ME).place, way, 2.0));
}

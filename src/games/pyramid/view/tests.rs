use ratatui::layout::Size;
use tuicade_engine::testing::{Picture, Play, SMALLEST, STANDARD, setup_on};
use tuicade_engine::{Game, Seat, Setup, Viewer};

use super::*;
use crate::games::pyramid::camera::Camera;
use crate::games::pyramid::rules::enemy::{Enemy, EnemyState, Mind};
use crate::games::pyramid::rules::timer::Timer;
use crate::games::pyramid::{INFO, MAPS};

/// A level in play, with nobody on it but the hero.
fn deserted(level: u32) -> Pyramid {
    let mut game = Pyramid::start(&Setup { level, ..Setup::new(&INFO) }).unwrap();
    game.wait_until(|game| game.campaign.is_playing());
    game.level.now = Ticks::secs(1);
    game.level.enemies.clear();
    game.level.rocks.clear();
    game.level.charms.clear();
    game
}

#[test]
fn the_hero_shows_on_every_block_once_the_camera_settles_from_any_side() {
    let view = View::of(Seat::FIRST);
    for level in 1..=MAPS.len() as u32 {
        let mut game = deserted(level);
        let site = game.level.site.clone();
        let (terrain, last) = (&site.terrain, site.terrain.size - 1);
        let sides = [last.with_x(last.x / 2), last.with_y(last.y / 2)].map(|at| [at, last - at]);
        for (&block, &from) in terrain
            .blocks
            .iter()
            .flat_map(|block| sides.as_flattened().iter().map(move |from| (block, from)))
        {
            (game.level.camera, game.level.hero.block) = (Camera::on(terrain, from), block);
            (0..Ticks::PER_SECOND).for_each(|_| game.level.move_camera(&mut Vec::new()));
            assert!(!game.level.camera.is_swinging());
            for cells in [STANDARD, SMALLEST] {
                let picture = Picture::of(&game, &view, cells);
                let shown = art::WICK_LEGEND.iter().filter(|(_, role)| *role != art::PUPIL);
                let shown: usize = shown.map(|&(_, role)| picture.places_of(role).len()).sum();
                assert!(shown >= 28, "{shown} pixels on level {level} at {block} in {cells}");
            }
        }
    }
}

#[test]
fn a_hidden_hero_shows_through_the_blocks_but_a_hidden_enemy_only_once_it_hunts() {
    let wall = "start: 6 3\n---\n111111111\n123455555\n123455555";
    let mut game = Pyramid::start(&setup_on(&INFO, wall)).unwrap();
    game.wait_until(|game| game.level.present_enemies().count() > 0);
    game.level.enemies.truncate(1);
    (game.level.hero.block, game.level.enemies[0].block) = (IVec2::new(6, 0), IVec2::new(4, 0));
    let picture = Picture::of(&game, &View::of(Seat::FIRST), Size::new(100, 40));
    assert!(picture.places_of(art::SILHOUETTE).len() > 20);
    assert_eq!(picture.places_of(art::Mood::CALM.dot()).len(), 4);
    assert_eq!(picture.places_of(art::Mood::CALM.shade()), []);

    game.level.enemies[0].mind = Mind::Pouncing;
    let shade = art::Mood::of(&game.level.enemies[0]).shade();
    let picture = Picture::of(&game, &View::of(Seat::FIRST), Size::new(100, 40));
    assert!(picture.places_of(shade).len() > 20);
}

#[test]
fn an_enemy_beyond_the_picture_is_pointed_out_once_it_hunts() {
    let (mut game, view) = (deserted(3), View::of(Seat::FIRST));
    let block = IVec2::new(0, game.level.hero.block.y);
    let state = EnemyState::Poised(Timer::default());
    game.level.enemies.push(Enemy { block, state, ..Enemy::away(Timer::default()) });
    assert!(!Picture::of(&game, &view, STANDARD).text().contains('!'));
    game.level.enemies[0].mind = Mind::Chasing { last_seen: game.level.hero.block };
    assert!(Picture::of(&game, &view, STANDARD).text().contains("!←"));
}

#[test]
fn no_banner_is_left_under_the_results() {
    let mut game = Pyramid::start(&Setup::new(&INFO)).unwrap();
    game.wait_until(Play::has_ended);
    assert!(hud::banner(&Shot::of(&game, &View::of(Seat::FIRST))).is_none());
}

#[test]
fn a_settled_camera_draws_the_same_scenery_wherever_it_pans() {
    let (mut game, view) = (deserted(3), View { viewer: Viewer::Demo, ..View::of(Seat::FIRST) });
    let [before, after] = [0.0, 0.77].map(|pan| {
        game.level.camera.focus += pan;
        Picture::of(&game, &view, STANDARD).canvas
    });
    assert_ne!(before.origin(), after.origin());
    for pixel in (0..80 * 42).map(|index| before.origin() + IVec2::new(index % 80, index / 80)) {
        assert!(after.get(pixel).is_none_or(|role| before.get(pixel) == Some(role)), "{pixel}");
    }
}

#[test]
fn with_reduced_motion_a_still_level_is_a_still_picture() {
    let mut game = deserted(1);
    let calm = View { reduced_motion: true, ..View::of(Seat::FIRST) };
    let first = Picture::of(&game, &calm, STANDARD);
    for _ in 0..Ticks::PER_SECOND {
        game.wait(Ticks::ONE);
        assert!(Picture::of(&game, &calm, STANDARD).pixels().eq(first.pixels()));
    }
}

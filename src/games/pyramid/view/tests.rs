use glam::IVec2;
use ratatui::layout::Size;
use tuicade_engine::draw::{Palette, Zoom};
use tuicade_engine::testing::{
    IN_TMUX, OCTANTS, PLAIN_TEXT, Picture, Play, SMALLEST, STANDARD, setup_on,
};
use tuicade_engine::{Direction, Game, Seat, Setup, Ticks, Viewer};
use unicode_width::UnicodeWidthStr;

use super::art::Mood;
use super::stones::Tone;
use super::*;
use crate::games::pyramid::camera::Camera;
use crate::games::pyramid::rules::enemy::{Enemy, EnemyState, Mind};
use crate::games::pyramid::rules::timer::{Hop, Timer};
use crate::games::pyramid::{INFO, MAPS};

fn player() -> View {
    View::of(Seat::FIRST)
}

/// A match in play, with nobody on the pyramid but the hero.
fn deserted(setup: &Setup) -> Pyramid {
    let mut game = Pyramid::start(setup).unwrap();
    game.wait_until(|game| game.level.now == Ticks::secs(1));
    game.level.enemies.clear();
    game.level.rocks.clear();
    game.level.charms.clear();
    game
}

fn level(level: u32) -> Pyramid {
    deserted(&Setup { level, ..Setup::new(&INFO) })
}

fn enemy_at(block: IVec2) -> Enemy {
    Enemy { block, state: EnemyState::Poised(Timer::default()), ..Enemy::away(Timer::default()) }
}

fn layout(number: u32, cells: Size, palette: Palette, zoom: Zoom) -> Layout {
    Layout::choose(
        level(number).level.terrain(),
        zoom,
        true,
        &mut Canvas::new(cells, palette, zoom),
    )
}

#[test]
fn the_first_two_levels_fit_80x23_and_every_level_fits_a_larger_or_finer_picture() {
    for palette in [Palette::default(), PLAIN_TEXT] {
        assert!((1..=2).all(|number| layout(number, IN_TMUX, palette, Zoom::Auto).fits));
    }
    for number in 1..=MAPS.len() as u32 {
        assert!(layout(number, Size::new(120, 33), Palette::default(), Zoom::Auto).fits);
        assert!(layout(number, STANDARD, OCTANTS, Zoom::Auto).fits);
        assert!(layout(number, STANDARD, Palette::default(), Zoom::Far).fits);
    }
    assert!(!layout(1, STANDARD, Palette::default(), Zoom::Near).fits);
}

#[test]
fn only_a_map_that_does_not_fit_has_a_mini_map() {
    let has_one =
        |number| Picture::of(&level(number), &player(), STANDARD).text().contains("% lit");
    assert_eq!([1, 2, 3].map(has_one), [false, false, true]);
}

#[test]
fn lighting_any_block_of_the_first_two_levels_shows_from_where_the_camera_starts() {
    for (number, palette) in [(1, Palette::default()), (2, Palette::default()), (1, PLAIN_TEXT)] {
        let mut game = level(number);
        let board = game.level.board.clone();
        // Away in a corner of the map, so that it covers nothing.
        game.level.hero.block = IVec2::splat(-9);
        let draw = |game: &Pyramid| Picture::in_palette(game, &player(), IN_TMUX, palette).buffer();
        for &block in board.terrain.blocks.iter().filter(|&&block| block != board.start) {
            let mut lit = game.clone();
            lit.level.blocks.visit(&board.terrain, block);
            assert!(draw(&game).diff(&draw(&lit)).len() >= 2, "level {number} at {block}");
        }
    }
}

#[test]
fn the_hero_shows_on_every_block_from_every_side() {
    for number in 1..=MAPS.len() as u32 {
        let mut game = level(number);
        let board = game.level.board.clone();
        let terrain = &board.terrain;
        for side in Direction::ALL {
            for &block in &terrain.blocks {
                game.level.camera =
                    Camera::on(terrain, terrain.size / 2 + side.offset() * terrain.size / 2);
                (game.level.hero.block, game.level.camera.focus) = (block, terrain.top(block));
                let picture = Picture::of(&game, &player(), SMALLEST);
                let shown =
                    picture.pixels().filter(|(_, role)| role.ascii == art::WAX.ascii).count();
                assert!(shown >= 12, "{shown} pixels on level {number} at {block}");
            }
        }
    }
}

#[test]
fn the_hero_enemies_and_dark_blocks_all_show_through_a_wall() {
    let mut game = deserted(&setup_on(&INFO, "start: 6 3\n---\n111111111\n123455555\n123455555"));
    game.level.hero.block = IVec2::new(6, 0);
    game.level.enemies.push(enemy_at(IVec2::new(4, 0)));
    let picture = Picture::of(&game, &player(), STANDARD);
    assert!(picture.places_of(art::SILHOUETTE).len() > 12);
    assert!(picture.places_of(Mood::CALM.shade()).len() > 12);
    assert!(!picture.places_of(art::HIDDEN_BLOCK).is_empty());
}

#[test]
fn an_enemy_beyond_the_picture_is_pointed_out_once_it_hunts() {
    let mut game = level(3);
    game.level.enemies.push(enemy_at(game.level.hero.block.with_x(0)));
    assert!(!Picture::of(&game, &player(), STANDARD).text().contains('!'));
    game.level.enemies[0].mind = Mind::Chasing { last_seen: game.level.hero.block };
    assert!(Picture::of(&game, &player(), STANDARD).text().contains("!←"));
}

#[test]
fn a_hopping_enemys_legs_shuffle() {
    let (mut game, block) = (level(1), IVec2::new(1, 6));
    let legs = [1, 5].map(|age| {
        // So slow a hop that nothing else moves.
        let timer = Timer::new(game.level.now - Ticks(age), Ticks::secs(3600));
        let state = EnemyState::Hopping(Hop { from: block, to: block, timer });
        game.level.enemies = vec![Enemy { state, ..enemy_at(block) }];
        Picture::of(&game, &player(), STANDARD).places_of(Mood::CALM.shade())
    });
    assert_ne!(legs[0], legs[1]);
}

#[test]
fn blocks_keep_their_edges_all_through_a_swing() {
    let mut game = level(1);
    game.level.hero.block = IVec2::new(3, 0);
    let seam = Scene::of(&game, &player()).landscape.dark.role(Tone::Seam, 0, '/');
    let seams = |game: &Pyramid| Picture::of(game, &player(), STANDARD).places_of(seam).len();
    let at_rest = seams(&game);
    game.wait_until(|game| game.level.camera.is_swinging());
    while game.level.camera.is_swinging() {
        assert!(seams(&game) > at_rest / 2);
        game.wait(Ticks::ONE);
    }
}

#[test]
fn every_levels_news_fits_the_smallest_window() {
    for level in 1..=Setup::LAST_LEVEL {
        let news = hud::news(&Pyramid::start(&Setup { level, ..Setup::new(&INFO) }).unwrap().level);
        assert!(news.width() <= 58, "{news}");
    }
}

#[test]
fn the_news_speaks_of_snuffers_only_on_a_map_that_has_them() {
    let has_warning = |enemies: u32| {
        let setup = setup_on(&INFO, &format!("enemies: {enemies}\n---\n1111"));
        hud::news(&Pyramid::start(&Setup { level: 4, ..setup }).unwrap().level).contains("snuffers")
    };
    assert_eq!([0, 1].map(has_warning), [false, true]);
}

#[test]
fn no_banner_is_left_under_the_results() {
    let mut game = Pyramid::start(&Setup::new(&INFO)).unwrap();
    game.wait_until(Play::has_ended);
    assert!(hud::banner(&Scene::of(&game, &player())).is_none());
}

#[test]
fn a_settled_camera_draws_the_same_scenery_wherever_it_pans() {
    let (mut game, view) = (level(3), View { viewer: Viewer::Demo, ..player() });
    let [before, after] = [0.0, 1.77].map(|pan| {
        game.level.camera.focus -= pan;
        Picture::of(&game, &view, STANDARD).canvas
    });
    assert_ne!(before.origin(), after.origin());
    for pixel in (0..80 * 42).map(|index| before.origin() + IVec2::new(index % 80, index / 80)) {
        assert!(after.get(pixel).is_none_or(|role| before.get(pixel) == Some(role)), "{pixel}");
    }
}

#[test]
fn with_reduced_motion_a_still_level_is_a_still_picture() {
    let mut game = level(1);
    let calm = View { reduced_motion: true, ..player() };
    let first = Picture::of(&game, &calm, STANDARD);
    for _ in 0..Ticks::PER_SECOND {
        game.wait(Ticks::ONE);
        assert!(Picture::of(&game, &calm, STANDARD).pixels().eq(first.pixels()));
    }
}

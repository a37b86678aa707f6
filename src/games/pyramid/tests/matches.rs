use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;
use tuicade_engine::testing::{Picture, Play, SMALLEST};
use tuicade_engine::{Button, Game, Outcome, Seat, View};

use super::*;
use crate::games::pyramid::Pyramid;
use crate::games::pyramid::observation::{Glow, Observation, Rule};
use crate::games::pyramid::rules::{Fate, LIVES, points};

/// Mashes keys, and checks on every tick that nobody leaves the blocks or attacks unannounced.
fn mash(setup: &Setup, ticks: u32) -> Pyramid {
    let (mut game, mut keys) = (Pyramid::start(setup).unwrap(), Stream::Rules.seeded(setup.seed));
    for _ in 0..ticks {
        let button = *Button::VARIANTS.choose(&mut keys).unwrap();
        let inputs = [Input::Press(button), Input::Repeat(button), Input::Release(button)];
        let input = inputs.get(keys.random_range(0..12)).copied().unwrap_or_default();
        let (hero, enemies) = (game.level.hero.block, game.level.enemies.clone());
        game.give(input);
        if game.campaign.outcome().is_some() {
            break;
        }
        let (level, terrain) = (&game.level, game.level.terrain());
        let block = level.hero.block;
        assert!(block == hero || terrain.way_between(hero, block).is_some(), "{setup:?}");
        assert!(terrain.height(block) > 0, "{setup:?}");
        for (enemy, before) in level.enemies.iter().zip(enemies).filter(|(it, _)| it.is_present()) {
            let sharers = level.present_enemies().filter(|other| other.block == enemy.block);
            assert!(terrain.height(enemy.block) > 0 && sharers.count() == 1, "{setup:?}");
            let leaps_at_hero = enemy.block == block && before.block != block;
            assert!(!leaps_at_hero || before.is_attacking() || before.is_winding_up(), "{setup:?}");
        }
    }
    game
}

#[test]
fn no_keys_take_anyone_off_the_pyramid() {
    for seed in 0..32 {
        mash(&Setup { difficulty: Difficulty::Hard, ..setup(seed as u32 + 1, seed) }, 4000);
    }
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(256))]

    #[test]
    fn any_map_that_loads_can_be_played_and_drawn(
        picture in "([12223.]{1,4}\n){1,4}",
        enemies in 0..=8,
        level in 1..=40u32,
    ) {
        let map = own_map(&format!("enemies: {enemies}\n---\n{picture}"));
        if map.load::<Board>().is_ok() {
            let game = mash(&Setup { map: Some(map), ..setup(level, 0) }, 900);
            Picture::of(&game, &View::of(Seat::FIRST), SMALLEST);
        }
    }
}

#[test]
fn the_autopilot_clears_the_first_level_on_nine_seeds_in_ten_within_a_minute() {
    let clears = (0..40).filter(|&seed| {
        let mut game = Pyramid::start(&setup(1, seed)).unwrap();
        game.autopilot_until(&setup(1, seed), |_| false);
        game.campaign.outcome() == Some(Outcome::Won) && game.campaign.now() < Ticks::secs(60)
    });
    assert!(clears.count() >= 36);
}

#[test]
fn the_autopilot_can_clear_every_map_under_every_rule() {
    for (number, file) in (1..).zip(&MAPS) {
        for rule in [Rule::Once, Rule::Twice, Rule::Flip] {
            let is_cleared = |seed| {
                let mut game = Pyramid::start(&setup(number, seed)).unwrap();
                let (board, plan) = (game.level.board, Plan { rule, ..game.level.plan });
                game.level = Level::new(board, plan, Stream::Rules.seeded(seed));
                game.autopilot_until(&setup(1, seed), |_| false);
                game.campaign.outcome() == Some(Outcome::Won)
            };
            assert!((0..3).any(is_cleared), "{} under {rule:?}", file.name());
        }
    }
}

#[test]
fn a_clear_pays_for_speed_and_the_score_carries_over() {
    let mut game = Pyramid::start(&Setup::new(&INFO)).unwrap();
    game.autopilot_until(&setup(1, 0), |game| game.campaign.halted_by() == Some(Halt::Cleared));
    let (score, bonus) = (game.level.score, game.level.bonus());
    assert!(bonus > 0 && score >= 48 * points::VISIT + points::CLEAR + bonus);
    game.wait_until(|game| game.level.plan.number == 2);
    assert_eq!((game.level.score, game.level.board.title.as_str()), (score, "Four Stairs"));
}

#[test]
fn a_chosen_map_serves_for_every_level() {
    let map = Some(own_map("title: Mine\n---\n11\n11"));
    let mut game = Pyramid::start(&Setup { map, level: 4, ..Setup::new(&INFO) }).unwrap();
    game.autopilot_until(&setup(1, 0), |game| game.level.plan.number == 5);
    assert_eq!((game.level.board.title.as_str(), game.level.plan.rule), ("Mine", Rule::Twice));
}

#[test]
fn lit_blocks_survive_a_death_and_the_third_death_ends_the_game() {
    let mut game = Pyramid::start(&setup(1, 0)).unwrap();
    game.autopilot_until(&setup(1, 0), |game| game.level.blocks.unlit() == 30);
    game.wait_until(|game| game.campaign.lives() < LIVES && game.campaign.is_playing());
    assert_eq!((game.campaign.lives(), game.level.blocks.unlit()), (2, 30));
    assert!(!game.level.hero.safety.is_up(game.level.now));
    game.wait_until(Play::has_ended);
    assert_eq!((game.campaign.lives(), game.campaign.outcome()), (0, Some(Outcome::Lost)));
}

#[test]
fn a_match_without_enemies_still_ends() {
    let map = Some(own_map("enemies: 0\n---\n11\n11"));
    let mut game = Pyramid::start(&Setup { map, ..setup(1, 0) }).unwrap();
    game.wait_until(Play::has_ended);
    assert_eq!(game.campaign.halted_by(), Some(Halt::LifeLost(Fate::OutOfTime)));
}

#[test]
fn a_bot_can_clear_the_first_level_from_its_observations_alone() {
    let setup = Setup { difficulty: Difficulty::Easy, ..setup(1, 0) };
    let mut game = Pyramid::start(&setup).unwrap();
    let bot = |game: &Pyramid| {
        let seen = game.observe(Seat::FIRST).downcast::<Observation>().unwrap();
        let unlit = || seen.blocks.iter().filter(|block| block.glow != Glow::Lit);
        let cost = |to: IVec2| {
            let is_beside_enemy =
                seen.enemies.iter().any(|it| it.place.manhattan_distance(to) <= 1);
            (is_beside_enemy, unlit().map(|block| block.place.manhattan_distance(to)).min())
        };
        let hop = seen.block(seen.hero).unwrap().hops.iter().min_by_key(|hop| cost(hop.1)).unwrap();
        if seen.is_hero_free { Input::Press(seen.arrow_for(hop.0).into()) } else { Input::Idle }
    };
    game.play_until(bot, Play::has_ended);
    assert_eq!(game.campaign.outcome(), Some(Outcome::Won));
}

#[test]
fn the_seed_places_the_charms() {
    let charms = |seed| {
        let game = Pyramid::start(&setup(3, seed)).unwrap();
        game.level.charms.iter().map(|charm| charm.block).collect::<Vec<_>>()
    };
    assert_eq!(charms(1), charms(1));
    assert_ne!(charms(1), charms(2));
}

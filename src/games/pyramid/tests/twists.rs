use strum::VariantArray;
use tuicade_engine::Direction::{Down, Left, Right, Up};

use super::*;
use crate::games::pyramid::rules::Fate;
use crate::games::pyramid::rules::blocks::Glow;
use crate::games::pyramid::rules::enemy::Breed;
use crate::games::pyramid::rules::moth::Moth;
use crate::games::pyramid::rules::points::VISIT;
use crate::games::pyramid::rules::twists::WICK_WARNING;
use crate::games::pyramid::rules::weather::Element;

const WEATHER: [(Twist, Element); 2] =
    [(Twist::Rain, Element::Rain), (Twist::Gusts, Element::Wind)];

fn plan(level: u32, difficulty: Difficulty) -> Plan {
    let board = MAPS[(level as usize - 1) % MAPS.len()].load::<Board>().unwrap();
    Plan::of(level, difficulty, &board)
}

#[test]
fn each_twist_first_comes_alone_and_the_last_level_has_them_all() {
    for &difficulty in Difficulty::VARIANTS {
        for &twist in Twist::VARIANTS {
            let debut = twist.debut(difficulty);
            assert!((1..debut).all(|level| !plan(level, difficulty).has(twist)));
            assert_eq!(plan(debut, difficulty).twists().collect::<Vec<_>>(), [twist]);
        }
        assert!([5, 7].iter().all(|&new_rule| plan(new_rule, difficulty).twists().count() == 0));
        assert_eq!(plan(Setup::LAST_LEVEL, difficulty).twists().count(), Twist::VARIANTS.len());
    }
}

#[test]
fn a_map_without_enemies_has_no_twists() {
    let board = read("enemies: 0\n---\n1111").unwrap();
    assert_eq!(Plan::of(Setup::LAST_LEVEL, Difficulty::Hard, &board).twists().count(), 0);
}

#[test]
fn no_moth_comes_where_blocks_flip() {
    let board = read("rule: flip\nenemies: 1\n---\n1111").unwrap();
    for level in 1..=Setup::LAST_LEVEL {
        assert!(!Plan::of(level, Difficulty::Normal, &board).has(Twist::Moth), "level {level}");
    }
}

/// A moth has just settled on the only lit block that the hero is not on.
fn moth_at_rest() -> Rig {
    let mut rig = Rig::with_twist(Twist::Moth, PLAIN, at(3, 3));
    rig.hop(Up);
    rig.until(|rig| rig.heard(EventKind::Flutter) == 1);
    assert_eq!(rig.level.moth.and_then(Moth::block), Some(at(3, 3)));
    rig
}

#[test]
fn a_moth_sits_for_a_while_and_then_its_block_goes_out_and_earns_nothing_again() {
    let mut rig = moth_at_rest();
    assert!(rig.until(|rig| rig.level.glow(at(3, 3)) == Glow::Dark) > Ticks::secs(1));
    rig.hop(Down);
    assert_eq!((rig.level.glow(at(3, 3)), rig.level.score), (Glow::Lit, VISIT));
}

#[test]
fn a_moth_is_caught_at_a_touch() {
    let mut rig = moth_at_rest();
    rig.hop(Down);
    rig.wait(Ticks::secs(5));
    assert_eq!((rig.heard(EventKind::Kill), rig.heard(EventKind::Unlight), rig.halt), (1, 0, None));
}

#[test]
fn even_the_quickest_weather_marks_the_heros_block_700_ms_before_it_strikes() {
    for (twist, element) in WEATHER {
        let mut rig = Rig::with_twist(twist, PLAIN, at(3, 3));
        rig.level.plan.pace = plan(Setup::LAST_LEVEL, Difficulty::Hard).pace;
        rig.until(|rig| rig.level.time_to_strike(at(3, 3)).is_some());
        assert!(rig.until(|rig| rig.halt.is_some()) >= Ticks::millis(700));
        assert_eq!(rig.halt, Some(Halt::LifeLost(Fate::Struck(element))));
    }
}

#[test]
fn one_hop_at_the_last_moment_escapes_any_weather_even_in_a_corridor() {
    for (twist, _) in WEATHER {
        for picture in [PLAIN, "11111111111111", "11111111111\n1\n1"] {
            let mut rig = Rig::with_twist(twist, picture, at(0, 0));
            for _ in 0..10 {
                let hero = rig.level.hero.block;
                rig.until(|rig| rig.level.time_to_strike(hero) == Some(Ticks::ONE));
                let is_safe = |hop: &(Direction, IVec2)| rig.level.time_to_strike(hop.1).is_none();
                let (way, _) = rig.level.terrain().hops(hero).find(is_safe).unwrap();
                rig.hop(way);
            }
            assert!(!matches!(rig.halt, Some(Halt::LifeLost(_))), "{twist:?} on {picture}");
        }
    }
}

#[test]
fn a_stalker_finds_a_hero_whom_it_cannot_see_and_still_winds_up() {
    let mut rig = Rig::new("1111\n...1\n1111", at(0, 0));
    let stalker = rig.post(at(0, 2), Left);
    (stalker.breed, stalker.state) = (Breed::Stalker, EnemyState::Resting(Timer::default()));
    rig.until(|rig| rig.enemy().is_winding_up());
    assert_eq!((rig.enemy().block, rig.heard(EventKind::EnemyHop)), (at(3, 0), 5));
    rig.until(|rig| rig.halt == Some(Halt::LifeLost(Fate::Caught)));
}

#[test]
fn a_short_wick_lasts_while_blocks_are_lit_and_warns_before_it_goes_out() {
    let mut rig = Rig::with_twist(Twist::ShortWick, PLAIN, at(0, 4));
    for _ in 0..5 {
        rig.wait(Ticks::secs(3));
        rig.hop(Right);
    }
    rig.until(|rig| rig.heard(EventKind::Gutter) == 1);
    assert_eq!(rig.until(|rig| rig.halt.is_some()), WICK_WARNING);
    assert_eq!(rig.halt, Some(Halt::LifeLost(Fate::Guttered)));
}

use tuicade_engine::Button;
use tuicade_engine::Direction::{Down, Left, Right, Up};

use super::*;
use crate::games::pyramid::rules::Context;
use crate::games::pyramid::rules::blocks::Glow;
use crate::games::pyramid::rules::charm::{Charm, FROST, Power};
use crate::games::pyramid::rules::hero::HeroState;
use crate::games::pyramid::rules::points::VISIT;
use crate::games::pyramid::rules::rock::Rock;

const THROW: Input = Input::Press(Button::Action);

/// The hero has just landed on a charm at (3, 2), among enemies that look away.
fn set_off(power: Power, enemies: &[IVec2]) -> Rig {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    rig.level.charms.push(Charm::new(power, at(3, 2), rig.level.terrain()));
    for &block in enemies {
        rig.post(block, Up);
    }
    rig.hop(Up);
    rig
}

fn survivors(rig: &Rig) -> Vec<IVec2> {
    rig.level.present_enemies().map(|enemy| enemy.block).collect()
}

#[test]
fn a_bomb_kills_in_its_area_and_pays_more_for_each_of_a_crowd() {
    let lone = set_off(Power::Bomb, &[at(5, 2), at(6, 2), at(5, 1)]);
    assert_eq!(survivors(&lone), [at(6, 2), at(5, 1)]);
    let crowd = set_off(Power::Bomb, &[at(5, 2), at(2, 1), at(3, 0)]);
    assert_eq!(survivors(&crowd), []);
    assert_eq!(crowd.level.score - VISIT, 9 * (lone.level.score - VISIT));
}

#[test]
fn a_charm_works_once() {
    for (power, sound) in [(Power::Bomb, EventKind::Bomb), (Power::Freeze, EventKind::Freeze)] {
        let mut rig = set_off(power, &[]);
        rig.wait(FROST);
        rig.post(at(5, 2), Up);
        rig.hop(Down);
        rig.hop(Up);
        assert_eq!(rig.heard(sound), 1);
        assert!(rig.enemy().is_present() && !rig.enemy().is_frozen());
    }
}

#[test]
fn a_freeze_holds_its_area_and_warns_before_the_thaw() {
    let mut rig = set_off(Power::Freeze, &[at(5, 2), at(6, 0)]);
    assert!(rig.enemy().is_frozen() && !rig.level.enemies[1].is_frozen());
    rig.until(|rig| rig.heard(EventKind::Crack) == 1);
    assert!(rig.until(|rig| !rig.enemy().is_frozen()) >= Ticks::secs(1));
    assert_eq!((rig.enemy().block, rig.heard(EventKind::Thaw)), (at(5, 2), 1));
    assert!(rig.level.frost.is_none());
}

#[test]
fn an_enemy_that_charges_into_a_frost_freezes_too() {
    let mut rig = set_off(Power::Freeze, &[]);
    rig.post(at(0, 2), Right);
    rig.until(|rig| rig.enemy().is_frozen());
    assert_eq!((rig.enemy().block, rig.halt), (at(1, 2), None));
}

#[test]
fn each_kill_in_a_frost_raises_the_multiplier() {
    let mut rig = set_off(Power::Freeze, &[at(4, 2), at(5, 2)]);
    rig.hop(Right);
    rig.hop(Right);
    let points: Vec<_> = rig.level.kills.iter().rev().map(|kill| kill.points).collect();
    assert_eq!((points, rig.heard(EventKind::Shatter), rig.halt), (vec![400, 600], 2, None));
}

#[test]
fn the_hero_bends_for_a_rock_and_carries_only_one() {
    let mut rig = Rig::new(PLAIN, at(0, 4));
    rig.level.rocks = vec![Rock::Lying(at(1, 4)), Rock::Lying(at(2, 4))];
    rig.level.hero.head(Right);
    rig.until(|rig| matches!(rig.level.hero.state, HeroState::Lifting(_)));
    rig.hop(Right);
    assert_eq!(rig.level.rocks, [Rock::Carried, Rock::Lying(at(2, 4))]);
}

#[test]
fn a_rock_flies_then_tumbles_down_the_steps_killing_on_its_way_and_comes_back() {
    let mut rig = Rig::new(picture("great"), at(6, 6));
    rig.level.rocks.push(Rock::Carried);
    for block in [at(6, 8), at(6, 12), at(7, 10)] {
        rig.post(block, Down);
    }
    rig.feed(THROW);
    rig.until(|rig| matches!(rig.level.rocks[0], Rock::Tumbling { .. }));
    assert_eq!(survivors(&rig), [at(6, 12), at(7, 10)]);
    rig.until(|rig| matches!(rig.level.rocks[0], Rock::Broken(..)));
    assert_eq!(survivors(&rig), [at(7, 10)]);
    rig.until(|rig| matches!(rig.level.rocks[0], Rock::Lying(_)));
}

#[test]
fn a_wall_stops_a_rock() {
    let mut rig = Rig::new("1131\n1221", at(0, 0));
    rig.level.rocks.push(Rock::Carried);
    rig.level.hero.facing = Right;
    rig.post(at(3, 0), Up);
    rig.feed(THROW);
    rig.until(|rig| matches!(rig.level.rocks[0], Rock::Broken(..)));
    assert_eq!(survivors(&rig), [at(3, 0)]);
}

#[test]
fn the_hero_is_safe_for_a_moment_after_a_death() {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    rig.level.respawn();
    rig.post(at(3, 3), Up);
    assert!(rig.until(|rig| rig.halt.is_some()) > Ticks::secs(1));
}

#[test]
fn the_hero_can_turn_and_throw_in_mid_hop() {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    rig.level.rocks.push(Rock::Carried);
    rig.feed(Input::Press(Button::Down));
    rig.feed(Input::Press(Button::Left));
    rig.feed(THROW);
    assert!(matches!(rig.level.hero.state, HeroState::Hopping { has_thrown: true, .. }));
    assert!(matches!(rig.level.rocks[0], Rock::Flying { way: Left, .. }));
}

#[test]
fn a_throw_turns_to_an_enemy_in_line() {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    rig.level.rocks.push(Rock::Carried);
    rig.post(at(6, 3), Up);
    rig.feed(THROW);
    rig.until(|rig| rig.heard(EventKind::Kill) == 1);
    assert_eq!(rig.level.hero.facing, Right);
}

fn stone_every_enemy(rig: &mut Rig) {
    let prey = survivors(rig);
    let cx = &mut Context {
        terrain: &rig.level.board.terrain,
        now: rig.level.now,
        events: &mut rig.events,
    };
    rig.level.rocks = prey.into_iter().map(|block| Rock::thrown(block, Up, cx)).collect();
    rig.feed(Input::Idle);
}

#[test]
fn an_enemy_is_worth_less_once_it_has_come_back() {
    let mut rig = set_off(Power::Bomb, &[at(5, 2)]);
    rig.until(|rig| rig.enemy().is_present());
    stone_every_enemy(&mut rig);
    let points: Vec<_> = rig.level.kills.iter().rev().map(|kill| kill.points).collect();
    assert_eq!(points, [200, 25]);
}

#[test]
fn killing_every_enemy_as_it_returns_loses_points() {
    let mut rig = Rig::new(PLAIN, at(0, 0));
    let (start, returning) = (rig.level.bonus(), Enemy::away(Timer::default()));
    rig.level.enemies = vec![Enemy { has_died: true, ..returning }; 8];
    while rig.halt.is_none() {
        stone_every_enemy(&mut rig);
    }
    assert!(rig.heard(EventKind::Kill) > 100);
    assert!((1..start).contains(&(rig.level.score + rig.level.bonus())));
}

#[test]
fn each_rule_changes_a_block_in_its_own_way() {
    use Glow::{Dark, Ember, Lit};
    for (rule, expected) in
        [("once", [Lit; 3]), ("twice", [Ember, Lit, Lit]), ("flip", [Lit, Dark, Lit])]
    {
        let mut rig = Rig::with_keys(&format!("rule: {rule}"), PLAIN, at(3, 3));
        let glows = [(); 3].map(|()| {
            rig.hop(Up);
            rig.hop(Down);
            rig.level.glow(at(3, 2))
        });
        assert_eq!(glows, expected, "{rule}");
    }
}

#[test]
fn a_streak_of_fresh_blocks_pays_more_until_it_is_broken() {
    let mut rig = Rig::new(picture("great"), at(0, 12));
    (0..11).for_each(|_| rig.hop(Right));
    assert_eq!(rig.level.score, 12 * VISIT);
    rig.hop(Left);
    rig.hop(Up);
    assert_eq!(rig.level.score, 13 * VISIT);
}

#[test]
fn flipping_blocks_to_and_fro_earns_nothing() {
    let mut rig = Rig::with_keys("rule: flip", PLAIN, at(3, 3));
    [Up, Down].repeat(20).into_iter().for_each(|way| rig.hop(way));
    assert_eq!(rig.level.score, VISIT);
}

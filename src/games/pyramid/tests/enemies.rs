use tuicade_engine::Direction::{Down, Left, Right, Up};

use super::*;
use crate::games::pyramid::rules::Fate;
use crate::games::pyramid::rules::enemy::Mind;
use crate::games::pyramid::rules::timer::Hop;

const CAUGHT: Option<Halt> = Some(Halt::LifeLost(Fate::Caught));

/// An enemy that lands at (3, 2) on the next tick, facing up, with the hero at `hero`.
fn landing_near(hero: IVec2) -> Rig {
    let mut rig = Rig::new(PLAIN, hero);
    let hop = Hop { from: at(3, 2), to: at(3, 2), timer: Timer::default() };
    rig.post(hop.to, Up).state = EnemyState::Hopping(hop);
    rig.feed(Input::Idle);
    rig
}

fn notices(enemy: IVec2, facing: Direction, hero: IVec2) -> bool {
    let mut rig = Rig::new(picture("great"), hero);
    rig.post(enemy, facing);
    rig.feed(Input::Idle);
    rig.enemy().is_attacking() && rig.heard(EventKind::Notice) == 1
}

#[test]
fn an_enemy_that_lands_beside_the_hero_turns_the_shortest_way_and_pounces() {
    let cases: [(IVec2, &[Direction]); 4] =
        [(at(3, 1), &[Up]), (at(4, 2), &[Right]), (at(2, 2), &[Left]), (at(3, 3), &[Right, Down])];
    for (hero, turns) in cases {
        let mut rig = landing_near(hero);
        assert_eq!(rig.enemy().mind, Mind::Pouncing);
        let mut facings = Vec::new();
        for _ in 0..Ticks::secs(2).0 {
            facings.push(rig.enemy().facing);
            rig.feed(Input::Idle);
        }
        facings.dedup();
        assert_eq!((&facings[..], rig.halt), (turns, CAUGHT));
    }
}

#[test]
fn a_pounce_goes_to_where_the_hero_was() {
    let mut rig = landing_near(at(4, 2));
    rig.hop(Down);
    rig.until(|rig| rig.enemy().block == at(4, 2));
    assert_eq!(rig.halt, None);
}

#[test]
fn a_hero_on_the_diagonal_is_not_one_hop_away() {
    assert_eq!(landing_near(at(4, 3)).enemy().mind, Mind::Wandering);
}

#[test]
fn an_enemy_sees_up_to_the_crest_but_not_over_it() {
    assert!(notices(at(6, 12), Up, at(6, 6)));
    assert!(!notices(at(6, 12), Up, at(6, 5)));
    assert!(notices(at(6, 6), Up, at(6, 0)), "from the top, the whole way down shows");
}

#[test]
fn an_enemy_sees_along_a_ridge_to_its_far_end() {
    assert!(notices(at(0, 10), Right, at(10, 10)));
    assert!(!notices(at(0, 10), Right, at(11, 10)), "it looks uphill, so the far slope is hidden");
    assert!(notices(at(2, 10), Right, at(12, 10)), "it stands on the ridge");
}

#[test]
fn an_enemy_sees_only_ahead_and_only_where_it_could_hop() {
    assert!(!notices(at(4, 12), Right, at(2, 12)));
    assert!(!notices(at(4, 12), Right, at(6, 11)));
    let mut rig = Rig::new("1131\n1221\n1111", at(3, 0));
    rig.post(at(0, 0), Right);
    rig.feed(Input::Idle);
    assert_eq!(rig.enemy().mind, Mind::Wandering);
}

#[test]
fn a_chase_follows_the_path_until_it_catches_the_hero() {
    let mut rig = Rig::new(PLAIN, at(4, 2));
    rig.post(at(0, 2), Right);
    rig.hop(Right);
    rig.hop(Right);
    rig.until(|rig| rig.halt == CAUGHT);
    assert_eq!((rig.enemy().block, rig.heard(EventKind::Notice)), (at(6, 2), 1));
}

/// The hero steps two blocks off the path of an enemy that has begun to charge.
fn sidestep(enemies_remember: bool) -> Rig {
    let mut rig = Rig::new(PLAIN, at(5, 2));
    rig.level.plan.memory_from = if enemies_remember { 1 } else { 2 };
    rig.post(at(0, 2), Right);
    rig.until(|rig| rig.enemy().block == at(1, 2));
    rig.hop(Up);
    rig.hop(Up);
    rig
}

#[test]
fn a_chase_ends_when_the_hero_leaves_the_path() {
    assert_eq!(sidestep(false).enemy().mind, Mind::Wandering);
}

#[test]
fn stepping_in_and_out_of_its_sight_does_not_pin_an_enemy_down() {
    for enemies_remember in [false, true] {
        let mut rig = Rig::new(PLAIN, at(6, 2));
        rig.level.plan.memory_from = if enemies_remember { 1 } else { 2 };
        rig.post(at(0, 2), Right);
        rig.feed(Input::Idle);
        for _ in 0..10 {
            rig.hop(Up);
            rig.hop(Down);
            rig.wait(Ticks::millis(260));
        }
        assert_ne!(rig.enemy().block, at(0, 2));
    }
}

#[test]
fn an_enemy_with_a_memory_follows_round_the_corner() {
    let mut rig = sidestep(true);
    assert_eq!(rig.enemy().mind, Mind::Tracking { corner: at(5, 2), way: Up });
    rig.until(|rig| rig.halt == CAUGHT);
    assert_eq!((rig.enemy().facing, rig.heard(EventKind::Notice)), (Up, 2));
}

#[test]
fn an_enemy_that_finds_nobody_round_the_corner_gives_up() {
    let mut rig = sidestep(true);
    (0..3).for_each(|_| rig.hop(Left));
    rig.until(|rig| rig.enemy().mind == Mind::Wandering);
    assert_eq!((rig.enemy().block, rig.halt), (at(5, 0), None));
}

#[test]
fn even_the_quickest_enemy_winds_up_for_400_ms() {
    let mut rig = Rig::new(PLAIN, at(1, 2));
    rig.level.plan.pace = Plan::of(Setup::LAST_LEVEL, Difficulty::Hard, &rig.level.board).pace;
    rig.post(at(0, 2), Right);
    rig.feed(Input::Idle);
    let wind_up = rig.until(|rig| !rig.enemy().is_winding_up());
    assert!(wind_up >= Ticks::millis(400), "{wind_up:?}");
}

#[test]
fn a_killed_enemy_comes_back_with_a_warning_away_from_the_hero() {
    let mut rig = Rig::new(PLAIN, at(0, 0));
    rig.level.enemies.push(Enemy::away(Timer::default()));
    rig.until(|rig| rig.heard(EventKind::Warning) == 1);
    assert!(rig.enemy().block.manhattan_distance(at(0, 0)) >= 4);
    assert!(rig.until(|rig| rig.enemy().is_present()) >= Ticks::secs(1));
}

#[test]
fn hopping_onto_a_calm_enemy_is_told_apart_from_being_caught() {
    let mut rig = Rig::new(PLAIN, at(3, 3));
    rig.post(at(3, 2), Direction::Up);
    rig.hop(Direction::Up);
    assert_eq!(rig.halt, Some(Halt::LifeLost(Fate::Collided)));
}

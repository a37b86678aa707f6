//! Power cells, points, lives and the course of a game.

use tuicade_engine::Direction::{Down, Left, Right, Up};
use tuicade_engine::testing::{Play, setup_on};
use tuicade_engine::{Difficulty, Game, Input, Length, Outcome, Setup, Ticks};

use super::{YARD, playing, quiet_yard};
use crate::games::tube::events::EventKind;
use crate::games::tube::map::Breed;
use crate::games::tube::rules::monster::{Drive, Mood};
use crate::games::tube::rules::round::OilCan;
use crate::games::tube::rules::track::BLOCK;
use crate::games::tube::rules::tuning::{EXTRA_LIFE_SCORE, OIL_CAN_STAY, Pace, SCARE_WARNING};
use crate::games::tube::rules::{Fate, Halt, Stage};
use crate::games::tube::{INFO, Tube};

const CORRIDOR: &str = "---\nM---+---+---+---o---o---o---R";

fn grab_power_cell(game: &mut Tube) {
    // A cell is charged only while a monster is out, so the last one steps out for a moment.
    let last = game.round.monsters.len() - 1;
    let waiting = game.round.monsters[last];
    game.put_monster(last, [5, 0], Left, 1);
    game.put_robot([1, 2], Down, 1);
    game.wait_for(EventKind::PowerCell);
    game.round.monsters[last] = waiting;
}

#[test]
fn a_power_cell_is_left_where_it_is_while_there_is_nobody_to_scare() {
    let mut game = quiet_yard();
    game.put_robot([1, 2], Down, 1);
    game.wait_until(|game| game.robot_place() == [2, 3]);
    assert!(game.round.scare.is_none());
    grab_power_cell(&mut game);
    assert!(game.round.scare.is_some());
}

#[test]
fn zaps_on_one_power_cell_double_up_to_1600() {
    let mut game = quiet_yard();
    grab_power_cell(&mut game);
    let points = [0, 1, 2, 3, 4].map(|index| {
        let before = game.tally.score;
        game.put_robot([0, 2], Right, 0);
        game.put_monster(index, [0, 2], Right, 0);
        game.wait_for(EventKind::Zap);
        game.tally.score - before
    });
    assert_eq!(points, [200, 400, 800, 1600, 1600]);
}

#[test]
fn a_second_power_cell_starts_again_at_200() {
    let mut game = playing(&setup_on(&INFO, "monsters: red red\n---\nM---o---o---o---*---*---R"));
    game.put_monster(1, [0, 0], Right, 1);
    for index in [0, 1] {
        game.wait_for(EventKind::PowerCell);
        let before = game.tally.score;
        game.put_monster(index, game.robot_place(), Left, 0);
        game.wait_for(EventKind::Zap);
        assert_eq!(game.tally.score - before, 200);
    }
}

#[test]
fn a_scared_monster_is_slower() {
    let stride = |game: &mut Tube| {
        game.put_monster(0, [5, 0], Left, 1);
        game.wait(Ticks::ONE);
        game.round.monsters[0].track.progress
    };
    let mut game = quiet_yard();
    let prowling = stride(&mut game);
    grab_power_cell(&mut game);
    assert!(stride(&mut game) < prowling);
}

#[test]
fn a_scared_monster_turns_away_and_a_warning_comes_before_it_recovers() {
    let mut game = quiet_yard();
    game.put_monster(0, [5, 3], Left, 1);
    grab_power_cell(&mut game);
    let monster = game.round.monsters[0];
    assert_eq!((monster.mood, monster.track.heading), (Mood::Scared, Right));

    game.put_robot([0, 2], Right, 0);
    game.press(Left);
    game.wait_for(EventKind::PowerLow);
    game.wait(SCARE_WARNING - Ticks::ONE);
    assert_eq!(game.round.monsters[0].mood, Mood::Scared);
    game.wait(Ticks::ONE);
    assert_eq!(game.round.monsters[0].mood, Mood::Prowling);
}

#[test]
fn a_zapped_monster_comes_back_later() {
    let mut game = quiet_yard();
    game.round.monsters.truncate(1);
    grab_power_cell(&mut game);
    game.put_monster(0, [2, 3], Left, 1);
    game.wait_for(EventKind::Zap);
    game.wait_for(EventKind::Drain);
    game.put_robot([4, 2], Right, 1);
    game.wait_until(|game| game.round.scare.is_none());
    game.wait(Ticks::secs(2));
    assert!(!game.round.monsters[0].is_out());
    game.wait_for(EventKind::Emerge);
}

#[test]
fn a_green_monster_takes_another_way_than_the_red_one_ahead() {
    let heading_after = |has_leader| {
        let mut game = quiet_yard();
        game.put_robot([0, 2], Right, 0);
        game.press(Left);
        game.put_monster(1, [5, 1], Down, BLOCK - 1);
        if has_leader {
            game.put_monster(0, [3, 2], Left, 1);
        }
        game.wait(Ticks(2));
        game.round.monsters[1].track.heading
    };
    assert_eq!([false, true].map(heading_after), [Left, Down]);
}

#[test]
fn two_monsters_in_one_spot_spread_out() {
    let mut game = quiet_yard();
    game.put_monster(0, [5, 0], Left, 1);
    game.put_monster(3, [5, 0], Left, 1);
    game.wait(Ticks(45));
    let [first, second] = [0, 3].map(|red| game.round.monsters[red].track);
    assert!(first.gap(second, &game.round.maze).is_none_or(|gap| gap > BLOCK / 2));
}

#[test]
fn monsters_come_out_one_at_a_time_and_never_beside_the_robot() {
    let out = |game: &Tube| game.round.monsters.iter().filter(|monster| monster.is_out()).count();
    let mut game = playing(&setup_on(&INFO, YARD));
    game.put_robot([1, 1], Up, 1);
    game.wait(Ticks::secs(10));
    assert_eq!((out(&game), game.campaign.lives()), (0, 3));
    game.put_robot([4, 2], Right, 1);
    game.wait_for(EventKind::Emerge);
    game.wait(Ticks::secs(1));
    assert_eq!(out(&game), 1);
}

#[test]
fn the_first_levels_give_the_robot_a_head_start() {
    let waits = [1, 3, 4].map(|level| {
        let mut game = playing(&Setup { level, ..setup_on(&INFO, YARD) });
        game.put_robot([4, 2], Right, 1);
        game.wait_until(|game| game.round.monsters[0].is_out())
    });
    assert_eq!(waits, [3, 2, 1].map(Ticks::secs));
}

#[test]
fn the_chase_has_lulls_until_the_robot_dawdles() {
    let mut game = quiet_yard();
    let mut drives = Vec::new();
    while game.campaign.is_playing() {
        drives.push(game.round.drive());
        game.give(Input::Idle);
    }
    drives.dedup();
    assert_eq!(drives, [Drive::Chase, Drive::Lull, Drive::Chase, Drive::Hurry]);
    assert_eq!(game.campaign.stage(), Stage::Halted(Halt::LifeLost(Fate::RanFlat)));
}

#[test]
fn the_oil_can_comes_at_half_way_and_does_not_stay() {
    let mut game = playing(&setup_on(&INFO, "---\nM---o---o---B---o---o---R"));
    game.wait_for(EventKind::BonusAppears);
    assert_eq!(game.round.stock.left(), 2);
    let mut dawdler = game.clone();
    game.wait_for(EventKind::Bonus);
    assert_eq!(game.tally.score, 2 * 20 + 500);

    dawdler.round.monsters.clear();
    dawdler.press(Right);
    dawdler.wait(OIL_CAN_STAY);
    assert_eq!((dawdler.round.oil_can, dawdler.tally.oil_cans), (OilCan::Gone, 0));
}

#[test]
fn three_lives_are_lost_and_what_was_collected_stays_collected() {
    let mut game = playing(&setup_on(&INFO, YARD));
    game.wait_for(EventKind::Death);
    let left = game.round.stock.left();
    game.wait_for(EventKind::Go);
    assert_eq!((game.campaign.lives(), game.round.stock.left()), (2, left));
    game.wait_for(EventKind::GameOver);
    assert!(matches!(
        game.campaign.stage(),
        Stage::Over(Halt::LifeLost(Fate::CaughtBy(Breed::Red)))
    ));
    assert_eq!((game.campaign.lives(), game.campaign.outcome()), (0, Some(Outcome::Lost)));
}

#[test]
fn a_clear_pays_more_if_no_robot_was_lost_on_the_level() {
    let [flawless, scratched] = [false, true].map(|has_lost_one| {
        let mut game = playing(&setup_on(&INFO, CORRIDOR));
        if has_lost_one {
            game.round = game.round.for_next_life();
        }
        game.wait_for(EventKind::Clear);
        game.tally.score
    });
    assert_eq!([flawless, scratched], [1060, 310]);
}

#[test]
fn there_is_one_extra_life() {
    let mut game = quiet_yard();
    game.tally.score = EXTRA_LIFE_SCORE - 1;
    game.wait_for(EventKind::ExtraLife);
    game.tally.score *= 3;
    game.wait(Ticks::secs(1));
    assert_eq!(game.campaign.lives(), 4);
}

#[test]
fn a_chosen_map_is_used_for_every_level_unless_only_one_is_asked_for() {
    let mut game = playing(&Setup { level: 4, ..setup_on(&INFO, CORRIDOR) });
    game.wait_for(EventKind::Go);
    assert_eq!((game.campaign.level(), game.round.stock.left()), (5, 3));

    for (level, length) in [(4, Length::OneLevel), (Setup::LAST_LEVEL, Length::WholeGame)] {
        let mut game = playing(&Setup { level, length, ..setup_on(&INFO, CORRIDOR) });
        game.wait_until(|game| game.campaign.outcome().is_some());
        assert_eq!((game.campaign.level(), game.campaign.outcome()), (level, Some(Outcome::Won)));
    }
}

#[test]
fn each_level_has_its_own_maze() {
    let title = |level| {
        let game = Tube::start(&Setup { level, ..Setup::new(&INFO) }).unwrap();
        game.round.maze.title.clone()
    };
    assert_eq!([1, 8, 9].map(title), ["First Fix", "Gordian", "Uncharted"]);
}

#[test]
fn later_levels_are_faster_with_shorter_scares_but_chasers_never_match_the_robot() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let [first, middle, last] = [1, 8, 99].map(|level| Pace::new(level, difficulty, 9));
        assert!(first.robot_speed < middle.robot_speed && middle.robot_speed < last.robot_speed);
        assert!(first.scare > middle.scare && middle.scare > last.scare);
        assert!(last.scare > SCARE_WARNING && last.monster_percent < 100);
    }
}

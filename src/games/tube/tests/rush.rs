//! Rush: its clock, its halves, its speed and its chain.

use tuicade_engine::Direction::Up;
use tuicade_engine::testing::{Play, count, seeds};
use tuicade_engine::{Autopilot, Input, Mode, Outcome, Seat, Setup, Ticks};

use super::playing;
use crate::games::tube::ai::Pilot;
use crate::games::tube::events::EventKind;
use crate::games::tube::map::halves::{self, Half, SPINE};
use crate::games::tube::map::{Item, Maze};
use crate::games::tube::rules::chain::{Chain, HOLD};
use crate::games::tube::rules::monster::Mood;
use crate::games::tube::rules::round::{OilCan, Round};
use crate::games::tube::rules::rush::{LENGTH, SPEED_STEP, TOP_SPEED};
use crate::games::tube::rules::stock::Stock;
use crate::games::tube::{INFO, Tube};

fn setup(seed: u64) -> Setup {
    Setup { seed, mode: Mode::Rush, ..Setup::new(&INFO) }
}

/// With every monster kept down the drain, and a battery that lasts.
fn quiet_rush() -> Tube {
    let mut game = playing(&setup(0));
    game.round.monsters.iter_mut().for_each(|monster| monster.mood = Mood::Waiting(LENGTH));
    game.round.pace.patience = LENGTH;
    game
}

/// Puts a monster on the robot, in a mood.
fn meet(game: &mut Tube, mood: Mood) -> u32 {
    let before = game.tally.score;
    game.round.stock = Stock::of(vec![None; game.round.maze.blocks.len()]);
    game.round.monsters[0].mood = mood;
    game.round.monsters[0].track = game.round.robot.track;
    game.give(Input::Idle);
    game.round.monsters[0].mood = Mood::Waiting(LENGTH);
    game.tally.score - before
}

/// Each block of a half, with its ways out.
fn shape(maze: &Maze, half: Half) -> Vec<String> {
    let blocks = maze.blocks.iter().filter(|block| Half::of(block.place) == Some(half));
    blocks
        .map(|it| format!("{:?}", (it.place, it.lie, it.links.map(|way| way.is_some()))))
        .collect()
}

fn check_refill(before: &Round, after: &Round, rebuilt: Half) {
    let (maze, kept) = (&*after.maze, if rebuilt == Half::Left { Half::Right } else { Half::Left });
    assert_eq!(shape(&before.maze, kept), shape(maze, kept));
    assert_ne!(shape(&before.maze, rebuilt), shape(maze, rebuilt));
    let stocked = maze.ids().filter(|&block| after.stock.is_needed(block));
    assert!(stocked.map(|block| Half::of(maze[block].place)).all(|half| half == Some(rebuilt)));
    assert!(after.stock.left() >= 5);
    assert!(before.robot.track.place(&before.maze).distance(after.robot.track.place(maze)) < 0.6);
    for (was, is) in before.monsters.iter().zip(&after.monsters) {
        let (from, to) = (was.track.place(&before.maze), is.track.place(maze));
        let is_in_rebuilt = Half::of(to.as_ivec2()) == Some(rebuilt);
        assert!(from.distance(to) <= if is_in_rebuilt { 2.0 } else { 0.6 }, "{from} to {to}");
        assert!(is.track.progress == 0 || maze[is.track.from].link(is.track.heading).is_some());
    }
}

#[test]
fn clearing_one_half_rebuilds_and_stocks_the_other_and_leaves_the_actors_in_their_pipes() {
    for seed in seeds(2) {
        let mut game = playing(&setup(seed));
        let mut pilot = Pilot::take_over(&game, &setup(seed), Seat::FIRST);
        while !game.has_ended() {
            let before = (game.round.stock.left() == 1).then(|| game.round.clone());
            let input = pilot.input(&game);
            if count(&game.give(input), EventKind::Refill) > 0 {
                check_refill(&before.unwrap(), &game.round, game.rush().unwrap().stocked());
            }
        }
        assert!(game.rush().unwrap().halves_cleared >= 10, "seed {seed}");
    }
}

#[test]
fn any_two_halves_make_a_maze_with_no_dead_end() {
    for shape in 0..60 {
        let maze = halves::maze(7, [shape, shape + 1]);
        assert!(maze.blocks.iter().all(|block| block.ways().count() > 1), "shape {shape}");
    }
}

#[test]
fn a_power_cell_that_is_passed_over_stays_until_its_half_is_rebuilt() {
    let mut game = quiet_rush();
    for halves in 1..=3 {
        game.autopilot_until(&setup(0), |game| game.rush().unwrap().halves_cleared == halves);
        let Round { maze, stock, .. } = &game.round;
        assert_eq!(maze.ids().filter(|&id| stock.at(id) == Some(Item::PowerCell)).count(), 2);
    }
}

#[test]
fn it_lasts_five_minutes_however_many_robots_are_lost_and_counts_out_the_last_ten_seconds() {
    let mut game = playing(&setup(0));
    let events = game.wait(LENGTH - Ticks::ONE);
    assert!(count(&events, EventKind::Death) > 5);
    assert_eq!([EventKind::Count, EventKind::TimeUp].map(|kind| count(&events, kind)), [10, 1]);
    assert!(game.wait_until(Play::has_ended) <= Ticks::secs(2));
    assert_eq!(game.campaign.outcome(), Some(Outcome::Won));
}

#[test]
fn speed_rises_with_survival_up_to_a_limit_and_a_loss_takes_some_back() {
    let mut game = quiet_rush();
    let slowest = game.round.pace.robot_speed;
    let speed = |game: &Tube| (game.rush().unwrap().speed, game.round.pace.multiplier);
    for step in 1..=TOP_SPEED + 1 {
        assert_eq!(speed(&game), (step.min(TOP_SPEED), step.min(TOP_SPEED)));
        game.round.last_grab = Some(game.round.clock);
        game.wait(SPEED_STEP);
    }
    assert!(game.round.pace.robot_speed > slowest * 3 / 2);
    meet(&mut game, Mood::Prowling);
    game.wait_for(EventKind::Go);
    assert_eq!(speed(&game), (6, 6));
}

#[test]
fn what_is_grabbed_counts_as_many_times_as_the_speed() {
    let mut game = quiet_rush();
    game.round.pace.multiplier = 7;
    game.put_robot([SPINE, 10], Up, 0);
    game.autopilot_until(&setup(0), |game| game.tally.parts == 1);
    assert!([70, 140].contains(&game.tally.score), "{}", game.tally.score);
}

#[test]
fn a_chain_outlasts_its_power_cell_and_pays_more_for_each_zap_up_to_ten() {
    let mut game = quiet_rush();
    let points: Vec<_> = (0..12)
        .map(|_| {
            game.round.chain.grab_power_cell();
            meet(&mut game, Mood::Scared) / 400
        })
        .collect();
    assert_eq!(points, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]);
    assert_eq!(game.tally.longest_chain, 12);
}

#[test]
fn a_chain_ends_with_the_robot_or_when_no_zap_comes_in_time() {
    let mut game = quiet_rush();
    meet(&mut game, Mood::Scared);
    let mut caught = game.clone();
    assert_eq!(count(&game.wait(HOLD - Ticks::ONE), EventKind::ChainEnds), 0);
    assert_eq!(count(&game.wait(Ticks::secs(1)), EventKind::ChainEnds), 1);
    meet(&mut caught, Mood::Prowling);
    caught.wait_for(EventKind::Go);
    assert_eq!([game.round.chain, caught.round.chain], [Chain::TIMED; 2]);
}

#[test]
fn a_half_pays_by_the_speed_and_every_fourth_brings_the_oil_can() {
    let mut game = quiet_rush();
    for halves in 1..=5 {
        game.autopilot_until(&setup(0), |game| game.rush().unwrap().halves_cleared == halves);
        assert_eq!(game.round.prize.unwrap().points, 100 * game.rush().unwrap().speed);
        assert_eq!(game.round.oil_can == OilCan::ToCome, halves == 4);
    }
}

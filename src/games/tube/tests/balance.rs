//! How hard the game is for the autopilot, and that it can't be stalled.

use pathfinding::prelude::bfs;
use tuicade_engine::testing::{Play, one_level};
use tuicade_engine::{Input, Setup, autopilot_wins};

use super::playing;
use crate::games::tube::map::{BlockId, Maze};
use crate::games::tube::rules::track::Track;
use crate::games::tube::rules::tuning::{LATE_TURN, LIVES};
use crate::games::tube::rules::{Fate, Halt, Stage};
use crate::games::tube::{INFO, MAPS, Tube};

fn autopilot_clears(level: u32, seed: u64) -> bool {
    autopilot_wins::<Tube>(&one_level(&INFO, level, seed))
}

#[test]
fn the_autopilot_nearly_always_clears_level_one_and_loses_more_as_levels_rise() {
    let wins =
        [1, 9, 20].map(|level| (0..20).filter(|&seed| autopilot_clears(level, seed)).count());
    assert!(wins[0] >= 18 && wins[0] > wins[1] && wins[1] > wins[2], "{wins:?}");
}

#[test]
fn the_designed_mazes_cost_the_autopilot_ever_more_lives() {
    let lives_lost = |level, seed| {
        let setup = one_level(&INFO, level, seed);
        let mut game = playing(&setup);
        game.autopilot_until(&setup, |_| false);
        LIVES + u32::from(game.extra_life_at.is_some()) - game.campaign.lives()
    };
    let lost = [2, 5, 8].map(|level| (0..20).map(|seed| lives_lost(level, seed)).sum::<u32>());
    assert!(lost[0] + 5 <= lost[1] && lost[1] + 5 <= lost[2], "{lost:?}");
}

#[test]
fn the_autopilot_can_clear_every_shipped_maze() {
    for level in 1..=MAPS.len() as u32 {
        assert!((0..10).any(|seed| autopilot_clears(level, seed)), "level {level}");
    }
}

/// The shortest loop that leaves `block` for `next`, if there is one.
fn loop_through(maze: &Maze, block: BlockId, next: BlockId) -> Option<Vec<BlockId>> {
    let onward = |&from: &BlockId| {
        maze[from].ways().map(|(_, to)| to).filter(move |&to| (from, to) != (next, block))
    };
    bfs(&next, onward, |&reached| reached == block)
}

/// Steers round `ring` without a slip until the robot is lost, or the level is clear.
fn circle(mut game: Tube, ring: &[BlockId]) -> Stage {
    let maze = game.round.maze.clone();
    let way_on = |block| {
        let next = ring[(ring.iter().position(|&b| b == block).unwrap() + 1) % ring.len()];
        maze[block].ways().find(|&(_, to)| to == next).unwrap().0
    };
    game.round.robot.track = Track { from: ring[0], heading: way_on(ring[0]), progress: 0 };
    while game.campaign.is_playing() {
        let track = game.round.robot.track;
        let turn = Input::Press(way_on(track.to(&maze)).into());
        game.give(if track.progress > LATE_TURN { turn } else { Input::Idle });
    }
    game.campaign.stage()
}

#[test]
fn circling_any_loop_gets_the_robot_caught_before_its_battery_runs_flat() {
    for level in 1..=MAPS.len() as u32 {
        let game = playing(&one_level(&INFO, level, 0));
        let maze = &game.round.maze;
        for block in maze.ids().filter(|&block| maze[block].is_junction()) {
            for ring in maze[block].ways().filter_map(|(_, next)| loop_through(maze, block, next)) {
                let end = circle(game.clone(), &ring);
                let is_caught = matches!(end, Stage::Halted(Halt::LifeLost(Fate::CaughtBy(_))));
                assert!(is_caught, "level {level}, from {}: {end:?}", maze[block].place);
            }
        }
    }
}

#[test]
fn the_autopilot_gets_a_last_bolt_beside_a_drain_that_it_is_keeping_shut() {
    let setup = Setup::daily(&INFO, "2027-08-06".parse().unwrap()).0;
    assert!(autopilot_wins::<Tube>(&setup));
}

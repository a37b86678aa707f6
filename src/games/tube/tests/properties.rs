//! What must hold in every generated maze, whatever the player does.

use pathfinding::prelude::dijkstra_all;
use rand::RngExt;
use rand::seq::IndexedRandom;
use tuicade_engine::testing::{Play, setup_on};
use tuicade_engine::{Direction, Input, Setup, Stream, Ticks};

use super::playing;
use crate::games::tube::map::{BlockId, Breed, Lie, Maze, endless};
use crate::games::tube::rules::monster::{Drive, Monster, Mood};
use crate::games::tube::rules::round::Round;
use crate::games::tube::rules::track::Track;
use crate::games::tube::rules::tuning::SCENT;
use crate::games::tube::{INFO, MAPS, Tube};

fn generated_level(seed: u64) -> u32 {
    MAPS.len() as u32 + 1 + seed as u32 % 24
}

fn generated_mazes() -> impl Iterator<Item = (u64, Maze)> {
    (0..150).map(|seed| (seed, endless::maze(seed, generated_level(seed))))
}

/// Each block's steps from `source`, by a search that shares no code with the game's.
fn plain_search(maze: &Maze, source: BlockId) -> Vec<Option<u32>> {
    let found = dijkstra_all(&source, |&block| maze[block].ways().map(|(_, next)| (next, 1)));
    let steps = |block| if block == source { Some(0) } else { found.get(&block).map(|f| f.1) };
    maze.ids().map(steps).collect()
}

/// Calls `check` with the round before and after each tick of random play.
fn watch_random_play(seeds: u64, mut check: impl FnMut(u64, &Round, &Round)) {
    for seed in 0..seeds {
        let mut game = playing(&Setup { seed, level: generated_level(seed), ..Setup::new(&INFO) });
        let random = &mut Stream::Layout(0).seeded(seed);
        while game.campaign.outcome().is_none() {
            let press = Input::Press((*Direction::ALL.choose(random).unwrap()).into());
            let before = (game.campaign.is_playing()).then(|| game.round.clone());
            game.give(if random.random_ratio(1, 25) { press } else { Input::Idle });
            before.inspect(|before| check(seed, before, &game.round));
        }
    }
}

#[test]
fn links_are_mutual_and_join_neighbouring_places() {
    for (seed, maze) in generated_mazes() {
        for block in maze.ids() {
            for (way, next) in maze[block].ways() {
                assert_eq!(maze[next].link(way.opposite()), Some(block), "seed {seed}");
                assert_eq!(maze[next].place, maze[block].place + way.offset(), "seed {seed}");
            }
        }
    }
}

#[test]
fn generated_mazes_are_connected_with_loops_and_crossings() {
    for (seed, maze) in generated_mazes() {
        assert!(plain_search(&maze, maze.start).iter().all(Option::is_some), "seed {seed}");
        let links = maze.blocks.iter().map(|block| block.ways().count()).sum::<usize>() / 2;
        let loops = links + 1 - maze.blocks.len();
        assert!(loops >= 8, "seed {seed} has {loops} loops");
        assert!(maze.blocks.iter().any(|block| block.lie == Lie::Under), "seed {seed}");
    }
}

#[test]
fn the_drains_field_equals_a_plain_search() {
    for (seed, maze) in generated_mazes() {
        let field: Vec<_> = maze.ids().map(|block| maze.to_drain.get(block.index())).collect();
        assert_eq!(field, plain_search(&maze, maze.drain), "seed {seed}");
    }
}

#[test]
fn the_robots_field_equals_a_plain_search_within_its_radius_and_is_empty_beyond() {
    watch_random_play(6, |seed, before, round| {
        let (maze, block) = (&round.maze, round.robot.track.nearest(&round.maze));
        if before.robot.track.nearest(maze) != block {
            for (index, steps) in plain_search(maze, block).into_iter().enumerate() {
                let expected = steps.filter(|&steps| steps <= SCENT);
                assert_eq!(round.to_robot.get(index), expected, "seed {seed}");
            }
        }
    });
}

#[test]
fn a_zapped_monster_arrives_in_exactly_its_blocks_number_of_steps() {
    let steps_home = |mut game: Tube, block: BlockId| {
        let track = Track::at(&game.round.maze, block);
        game.round.monsters = vec![Monster { breed: Breed::Red, mood: Mood::Zapped, track }];
        let mut steps = 0;
        while game.round.monsters[0].mood == Mood::Zapped {
            let before = game.round.monsters[0].track.from;
            game.wait(Ticks::ONE);
            steps += u32::from(game.round.monsters[0].track.from != before);
        }
        steps
    };
    for seed in 0..8 {
        let game = playing(&Setup { seed, level: generated_level(seed), ..Setup::new(&INFO) });
        for block in game.round.maze.ids() {
            let number = game.round.maze.to_drain.get(block.index());
            assert_eq!(Some(steps_home(game.clone(), block)), number, "seed {seed}");
        }
    }
}

#[test]
fn a_blue_monster_reverses_only_at_a_dead_end_and_a_chaser_also_when_its_mood_changes() {
    let mut at_dead_ends = 0;
    let mut check = |seed, before: &Round, round: &Round| {
        for (was, is) in before.monsters.iter().zip(&round.monsters) {
            if was.is_loose() && is.is_loose() && is.track.heading == was.track.heading.opposite() {
                let is_dead_end = round.maze[is.track.from].ways().count() == 1;
                let has_changed = was.mood != is.mood || before.drive() != round.drive();
                assert!(is_dead_end || is.is_chaser() && has_changed, "seed {seed}: {is:?}");
                at_dead_ends += u32::from(is_dead_end && !is.is_chaser());
            }
        }
    };
    watch_random_play(20, &mut check);

    // Generated mazes have no dead ends, so this corridor shows the other half of the rule.
    let corridor = "monsters: blue\n---\nM---+---+---+---+---+---+---o---R";
    let mut game = playing(&setup_on(&INFO, corridor));
    game.press(Direction::Right);
    game.put_monster(0, [1, 0], Direction::Left, 1);
    for _ in 0..60 {
        let before = game.round.clone();
        game.wait(Ticks::ONE);
        check(0, &before, &game.round);
    }
    assert_eq!(at_dead_ends, 1);
}

#[test]
fn red_monsters_step_nearest_the_robot_and_scared_ones_farthest() {
    let mut choices = [0, 0];
    watch_random_play(20, |seed, before, round| {
        let steps = |block: BlockId| round.to_robot.get(block.index()).unwrap_or(u32::MAX);
        for (was, is) in before.monsters.iter().zip(&round.monsters) {
            let has_chosen = was.track.to(&round.maze) == is.track.from && is.track.progress > 0;
            if !has_chosen || was.mood != is.mood || before.drive() != round.drive() {
                continue;
            }
            let options = round.maze[is.track.from].ways_on(was.track.heading);
            let options = options.map(|(_, next)| steps(next));
            let chosen = Some(steps(is.track.to(&round.maze)));
            let is_chasing = round.drive() != Drive::Lull && steps(is.track.from) <= SCENT;
            if is.mood == Mood::Scared {
                assert_eq!(chosen, options.max(), "seed {seed}");
                choices[0] += 1;
            } else if is.mood == Mood::Prowling && is.breed == Breed::Red && is_chasing {
                assert_eq!(chosen, options.min(), "seed {seed}");
                choices[1] += 1;
            }
        }
    });
    assert!(choices.iter().all(|&count| count > 100), "{choices:?}");
}

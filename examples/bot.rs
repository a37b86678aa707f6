//! A bot that clears the first level of Tube, and prints its match as a recording.
//!
//! ```sh
//! cargo run --example bot > bot.script
//! tuicade replay bot.script
//! ```

use std::collections::VecDeque;

use tuicade::tube::Observation;
use tuicade::{Direction, Error, Headless, Input, Simulation};

/// The ticks between decisions.
const MOVE: usize = 6;
/// How many moves ahead a plan is tried.
const LOOKAHEAD: usize = 20;

fn main() -> Result<(), Error> {
    let game = play(0)?;
    let status = game.status();
    eprintln!("{} with {} points", status.outcome, status.score.unwrap_or(0));
    print!("{}", game.recording());
    Ok(())
}

fn play(seed: u64) -> Result<Simulation, Error> {
    let mut game = Headless::game("tube").seed(seed).option("length", "one-level").simulate()?;
    while !game.is_over() {
        // Head for the nearest item, unless a copy of the match shows that another way is safer.
        let ways = [way_to_an_item(&observe(&game))].into_iter().chain(Direction::ALL.map(Some));
        let safest = ways.min_by_key(|&way| LOOKAHEAD - moves_survived(game.clone(), way));
        steer(&mut game, safest.flatten());
    }
    Ok(game)
}

fn observe(game: &Simulation) -> Observation {
    game.observe().expect("this is a match of Tube")
}

fn steer(game: &mut Simulation, way: Option<Direction>) {
    game.step(way.map_or(Input::Idle, |way| Input::Press(way.into())));
    (1..MOVE).for_each(|_| game.step(Input::Idle));
}

/// Keeps to `way` for a while, then goes for items.
fn moves_survived(mut game: Simulation, way: Option<Direction>) -> usize {
    let lives = observe(&game).lives;
    let is_fatal = |nth: &usize| {
        let way = if *nth < 3 { way } else { way_to_an_item(&observe(&game)) };
        steer(&mut game, way);
        observe(&game).lives < lives
    };
    (0..LOOKAHEAD).find(is_fatal).unwrap_or(LOOKAHEAD)
}

/// A breadth-first search from the next block, which keeps clear of monsters.
fn way_to_an_item(seen: &Observation) -> Option<Direction> {
    let mut is_closed = vec![false; seen.blocks.len()];
    is_closed[seen.robot.to] = true;
    for monster in seen.monsters.iter().filter(|monster| !monster.is_scared) {
        is_closed[monster.position.to] = true;
    }
    let mut queue: VecDeque<_> = seen.blocks[seen.robot.to].exits.iter().copied().collect();
    if seen.blocks[seen.robot.to].item.is_some() {
        queue.retain(|&(_, block)| block != seen.robot.from);
    }
    while let Some((first_step, block)) = queue.pop_front() {
        if !std::mem::replace(&mut is_closed[block], true) {
            if seen.blocks[block].item.is_some() {
                return Some(first_step);
            }
            queue.extend(seen.blocks[block].exits.iter().map(|&(_, next)| (first_step, next)));
        }
    }
    None
}

#[test]
fn the_bot_clears_the_level_and_its_recording_replays() -> Result<(), Error> {
    for seed in tuicade_engine::testing::seeds(1) {
        let game = play(seed)?;
        assert_eq!(game.status().outcome, tuicade::Ending::Won, "seed {seed}");
        assert_eq!(Headless::script(&game.recording()).start()?.status(), Some(game.status()));
    }
    Ok(())
}

//! How matches go on each preset, with the autopilot on both sides.

use tuicade_engine::testing::{count, seeds};
use tuicade_engine::{Game, MapChoice, MapFile, Setup, Ticks};

use super::{pilots, setup};
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::{Burrow, Kind};
use crate::games::burrow::{EventKind, MAPS};

/// What happened in one match.
struct Story {
    ending: Ending,
    length: Ticks,
    /// The first and the last sighting of each encounter.
    encounters: Vec<(Ticks, Ticks)>,
}

impl Story {
    fn of(map: &'static MapFile, seed: u64) -> Self {
        let setup = Setup { map: Some(MapChoice::BuiltIn(map)), ..setup(seed) };
        let (mut game, mut pilots) = (Burrow::start(&setup).unwrap(), pilots(&setup));
        let mut encounters = Vec::new();
        loop {
            let (events, time) = (game.fly(&mut pilots), game.common.elapsed());
            if count(&events, EventKind::Spotted) > 0 {
                encounters.push((time, time));
            }
            if let (Some(last), Some(_)) = (encounters.last_mut(), game.player(Kind::Mouse).glimpse)
            {
                last.1 = time;
            }
            if let Some((ending, _)) = game.common.ending {
                return Self { ending, length: time, encounters };
            }
        }
    }

    fn first_sighting(&self) -> Ticks {
        self.encounters.first().map_or(Ticks(u32::MAX), |first| first.0)
    }

    /// How long the chase lasted that ended in a catch.
    fn last_chase(&self) -> Option<Ticks> {
        let last = self.encounters.last().filter(|_| matches!(self.ending, Ending::Caught(_)));
        last.map(|&(from, to)| to - from)
    }
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn the_animals_meet_early_and_often_and_each_side_wins_a_fair_share() {
    for map in &MAPS {
        let stories: Vec<_> = seeds(20).map(|seed| Story::of(map, seed)).collect();
        let ended = |ending| stories.iter().filter(|story| story.ending == ending).count();
        let first = median(stories.iter().map(Story::first_sighting));
        let encounters = median(stories.iter().map(|story| story.encounters.len()));
        let chase = median(stories.iter().filter_map(Story::last_chase));
        let escapes = 100 * ended(Ending::Escaped) / stories.len();
        println!(
            "{}: the mouse wins {escapes}%, the clock ends {}; medians: first sighting {:.0} s, \
             {encounters} encounters, last chase {:.1} s, length {:.0} s",
            map.name(),
            ended(Ending::TimeUp),
            first.as_secs(),
            chase.as_secs(),
            median(stories.iter().map(|story| story.length)).as_secs(),
        );
        assert!(first <= Ticks::secs(40) && encounters >= 2 && chase >= Ticks::secs(2));
        // A few matches say less than the full sweep does.
        let fair = if stories.len() >= 200 { 40..=60 } else { 25..=75 };
        assert!(fair.contains(&escapes), "{}", map.name());
    }
}

//! `tuicade simulate`: the autopilot plays one match per seed, as fast as it can.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use tuicade_engine::{Feed, Games, Length, Match, Mode, Outcome, Phase, Seat, Ticks};

use super::match_flags::MatchFlags;
use super::progress::Progress;
use crate::hosts::headless::{Ending, LONGEST_RUN, Status};

const EXAMPLES: &str = "\
Examples:
  tuicade simulate race --seeds 0..100 --difficulty hard
  tuicade simulate tube --level 3 --seeds 0..50 | grep -c '\"outcome\":\"won\"'";

/// A game's own verdict means nothing until its match is over.
const UNFINISHED_VERDICT: &str = "The match was still going after four hours.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Simulate {
    /// The game to play
    #[arg(ignore_case = true)]
    game: String,
    /// The seeds from A up to, but not including, B
    #[arg(long, value_name = "A..B", default_value = "0..10", value_parser = seeds)]
    #[arg(conflicts_with_all = ["seed", "daily"])]
    seeds: Range<u64>,
    /// Play on through the levels, instead of stopping after one
    #[arg(long, conflicts_with = "daily")]
    whole_game: bool,
    #[command(flatten)]
    flags: MatchFlags,
}

impl Simulate {
    pub fn run(self, games: Games) -> Result<()> {
        let mut match_config = self.flags.match_config(games, &self.game)?;
        let setup = &mut match_config.setup;
        if !self.whole_game && setup.daily.is_none() && setup.mode == Mode::Classic {
            setup.length = Length::OneLevel;
        }
        let only_seed = setup.daily.map(|_| setup.seed).or(self.flags.seed());
        let Range { start, end } = self.seeds;
        let (first, count) = only_seed.map_or((start, end - start), |seed| (seed, 1));
        let progress = Progress::new("seeds", Some(count));
        for done in 0..count {
            match_config.setup.seed = first + done;
            let result = AutopilotResult::of(match_config.start()?);
            progress.print(&(serde_json::to_string(&result)? + "\n"))?;
            progress.reach(done + 1);
        }
        Ok(())
    }
}

fn seeds(text: &str) -> Result<Range<u64>, &'static str> {
    let bounds = text.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..b.parse().ok()?));
    bounds.filter(|seeds| !seeds.is_empty()).ok_or("expected A..B with A below B, such as 0..100")
}

/// How a match went with the autopilot in every seat.
#[derive(Serialize)]
pub struct AutopilotResult {
    seed: u64,
    /// For the first seat, as are the score, the level and the verdict.
    pub outcome: Ending,
    score: Option<u32>,
    level: u32,
    pub ticks: u32,
    checksum: String,
    pub verdict: String,
    winners: Vec<u8>,
    scores: Vec<Option<u32>>,
    /// How often each event happened.
    events: BTreeMap<&'static str, u32>,
}

impl AutopilotResult {
    pub fn of(game: Match) -> Self {
        Self::within(LONGEST_RUN, game)
    }

    fn within(limit: Ticks, mut game: Match) -> Self {
        let mut events = BTreeMap::new();
        while !game.is_over() && game.now() < limit {
            game.step(|_| Feed::Autopilot);
            game.events().iter().for_each(|event| *events.entry(event.name).or_default() += 1);
        }
        let Status { outcome, score, level, ticks, checksum, .. } = Status::of(&game, Seat::FIRST);
        let seats = Seat::all(game.setup().seats.len());
        let has_won = |&seat: &Seat| game.status(seat).phase == Phase::Over(Outcome::Won);
        let verdict = if game.is_over() {
            game.results(Seat::FIRST).verdict
        } else {
            UNFINISHED_VERDICT.into()
        };
        Self {
            seed: game.setup().seed,
            outcome,
            score,
            level,
            ticks,
            checksum,
            verdict,
            winners: seats.clone().filter(has_won).map(|seat| seat.0).collect(),
            scores: seats.map(|seat| game.status(seat).score).collect(),
            events,
        }
    }
}

#[cfg(test)]
mod tests {
    use tuicade::GAMES;

    use super::*;
    use crate::app::MatchConfig;

    #[test]
    fn a_match_that_is_cut_off_claims_no_ending() {
        for game in ["race", "tube", "pyramid", "burrow", "paddles"] {
            let started = MatchConfig::of(GAMES.find(game).unwrap()).start().unwrap();
            let AutopilotResult { outcome, verdict, .. } =
                AutopilotResult::within(Ticks::secs(5), started);
            assert_eq!((outcome, &*verdict), (Ending::Unfinished, UNFINISHED_VERDICT), "{game}");
        }
    }
}

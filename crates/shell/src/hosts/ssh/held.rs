//! The games of players who have been cut off, kept for a while in case they come back.

use std::collections::VecDeque;
use std::time::Instant;

use tuicade_engine::GameEntry;

use super::limits::HELD_FOR;
use crate::app::lobby::Identity;
use crate::app::run::Run;

struct Held {
    player: Identity,
    run: Run,
    until: Instant,
}

pub struct HeldRuns {
    /// Oldest first.
    runs: VecDeque<Held>,
    capacity: usize,
}

impl HeldRuns {
    pub fn new(capacity: usize) -> Self {
        Self { runs: VecDeque::new(), capacity }
    }

    pub fn len(&self) -> usize {
        self.runs.len()
    }

    pub fn hold(&mut self, player: Identity, run: Run, now: Instant) {
        if self.runs.len() == self.capacity {
            self.runs.pop_front();
        }
        self.runs.push_back(Held { player, run, until: now + HELD_FOR });
    }

    /// Takes out a player's latest run, or their latest run of `game`.
    pub fn claim(
        &mut self,
        player: &Identity,
        game: Option<&GameEntry>,
        now: Instant,
    ) -> Option<Run> {
        self.sweep(now);
        let is_wanted = |held: &Held| {
            held.player == *player && game.is_none_or(|game| game == held.run.match_config.entry)
        };
        Some(self.runs.remove(self.runs.iter().rposition(is_wanted)?)?.run)
    }

    pub fn forget(&mut self, player: &Identity) {
        self.runs.retain(|held| held.player != *player);
    }

    pub fn sweep(&mut self, now: Instant) {
        self.runs.retain(|held| now < held.until);
    }
}

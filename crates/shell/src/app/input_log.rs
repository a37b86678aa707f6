//! What fed each seat on each tick: with the setup, all that is needed to play a match again.

use tuicade_engine::{Feed, Seat, Ticks};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputLog {
    /// For each seat, the ticks on which its feed changed. A seat begins with the autopilot.
    changes: [Vec<(Ticks, Feed)>; Seat::MOST],
    length: Ticks,
}

impl InputLog {
    /// Notes the feed of the step that begins at `now`. Steps must be noted in order.
    pub fn note(&mut self, now: Ticks, seat: Seat, feed: Feed) {
        self.length = now + Ticks::ONE;
        let changes = &mut self.changes[seat.index()];
        if changes.last().map_or(Feed::Autopilot, |&(_, last)| last) != feed {
            changes.push((now, feed));
        }
    }

    /// The steps that were begun, so that a recording of a crash goes as far as the crash.
    pub fn length(&self) -> Ticks {
        self.length
    }

    /// How often anyone's feed has changed since a tick, which is how busy the players are.
    pub fn changes_since(&self, since: Ticks) -> usize {
        self.changes.iter().map(|it| it.len() - it.partition_point(|&(at, _)| at < since)).sum()
    }

    /// The feed of the step that begins at `now`.
    pub fn feed(&self, now: Ticks, seat: Seat) -> Feed {
        let changes = &self.changes[seat.index()];
        let so_far = &changes[..changes.partition_point(|&(at, _)| at <= now)];
        so_far.last().map_or(Feed::Autopilot, |&(_, feed)| feed)
    }
}

//! What a player on a server does that reaches other people.

use std::time::Duration;

use tuicade_engine::Standing;
use tuicade_engine::checksum::Checksum;

use super::Context;
use crate::app::lobby::Channel;
use crate::app::recording::Recording;
use crate::app::run::Run;
use crate::app::saved::{Finisher, MatchRecord};
use crate::app::{Request, ServerRequest, UiSound};

/// Messages, guesses at codes and replays may come this often, after a few at once.
const SEND_EVERY: Duration = Duration::from_secs(2);
const SEND_BURST: u32 = 5;

impl Context {
    /// Counts one message or guess against the player's rate, or else tells them to wait.
    pub fn may_send(&mut self) -> bool {
        let full_at = self.allowance_full_at.max(self.host.now) + SEND_EVERY;
        if full_at > self.host.now + SEND_EVERY * SEND_BURST {
            self.outbox.play_sound(UiSound::Refuse);
            self.outbox.notify("Not so fast: wait a moment.");
            return false;
        }
        self.allowance_full_at = full_at;
        true
    }

    /// Says whether it was sent.
    pub fn say(&mut self, channel: Channel, text: &str) -> bool {
        let may_send = self.may_send();
        if may_send && let Some(member) = &self.player.member {
            member.say(channel, text);
        }
        may_send
    }

    /// Tells the club of a run that has just ended, if it was against people or set a record.
    pub fn report_match(&mut self) {
        let (Some(run), Some(member)) = (&self.run, &self.player.member) else { return };
        let (table, own) = (run.table_key(), run.high_score(""));
        let best = self.player.scores.lock().entries(&table).first().map(|best| best.run.clone());
        // Each day has new tables, whose best runs would soon push out those of every course.
        let is_record = table.daily.is_none() && own.is_some_and(|own| Some(own.run) == best);
        let is_first_to_tell = !std::mem::replace(&mut run.live_match.lock().is_reported, true);
        let is_private = run.table.is_some_and(|table| member.view().codes.contains_key(&table));
        if is_record || is_first_to_tell && run.table.is_some() {
            let seed_and_end = {
                let live_match = run.live_match.lock();
                (live_match.game().setup().seed, live_match.game().checksum().to_string())
            };
            let id = Checksum::of(&seed_and_end).to_string();
            let record = MatchRecord { id, table, finishers: self.finishers(run), is_record };
            member.with_lobby(|lobby| lobby.club.enter(record.clone()));
            // A private match counts, but nobody gets to watch it.
            let script = (!is_private).then(|| Recording::of(run).to_string());
            self.outbox.ask(Request::Server(ServerRequest::SaveMatch(record, script)));
        }
    }

    fn finishers(&self, run: &Run) -> Vec<Finisher> {
        let (own_name, live_match) = (self.player.name(), run.live_match.lock());
        let setup = live_match.game().setup();
        let finisher = |Standing { seat, place, .. }| {
            let player = match run.table {
                Some(_) => live_match.known_players.get(&seat),
                None => self.player.id(),
            };
            Finisher {
                player: player.cloned(),
                name: setup.seat(seat).name.clone().unwrap_or_else(|| own_name.clone()),
                seat: seat.0,
                place: place.filter(|_| live_match.has_person_in(seat)),
            }
        };
        let standings = live_match.game().results(run.seat).standings.into_iter();
        let people = standings.filter(|it| setup.people().any(|seat| seat == it.seat));
        let mut finishers: Vec<_> = people.map(finisher).collect();
        finishers.sort_by_key(|it| it.place.unwrap_or(u8::MAX));
        finishers
    }
}

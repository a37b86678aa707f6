//! What a server remembers of matches between people: who beat whom, ratings, and replays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TableKey;
use crate::app::lobby::PlayerId;

/// The matches between people that are kept to watch again, and the record runs beside those.
const RECENT_MATCHES: usize = 50;
const RECORD_RUNS: usize = 200;
/// Elo ratings: where everyone starts, and the most that one match can move one.
const FIRST_RATING: i32 = 1000;
const LARGEST_CHANGE: f64 = 32.0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    /// By game, and then by player.
    pub ratings: BTreeMap<String, BTreeMap<PlayerId, i32>>,
    /// How often each player has finished ahead of each other.
    wins: BTreeMap<PlayerId, BTreeMap<PlayerId, u32>>,
    /// Oldest first.
    pub matches: Vec<MatchRecord>,
}

/// One finished match. It describes itself, so it outlives its game's rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRecord {
    /// Names the file of its recording.
    pub id: String,
    pub table: TableKey,
    /// The people in it, best first.
    pub finishers: Vec<Finisher>,
    /// Whether it holds the top score of its table.
    pub is_record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finisher {
    /// None for a guest.
    pub player: Option<PlayerId>,
    pub name: String,
    pub seat: u8,
    /// None for someone who did not finish, or who had left.
    pub place: Option<u8>,
}

impl MatchRecord {
    pub fn is_between_people(&self) -> bool {
        self.finishers.len() > 1
    }

    /// Each pair of different known players of whom the first beat the second.
    fn wins(&self) -> impl Iterator<Item = (&PlayerId, &PlayerId)> {
        let known = || self.finishers.iter().filter_map(|it| Some((it.player.as_ref()?, it.place)));
        let beat = |ours: Option<u8>, theirs: Option<u8>| {
            ours.is_some_and(|ours| theirs.is_none_or(|it| ours < it))
        };
        known().flat_map(move |(winner, ours)| {
            let losers =
                known().filter(move |&(other, theirs)| other != winner && beat(ours, theirs));
            losers.map(move |(loser, _)| (winner, loser))
        })
    }
}

impl Club {
    /// How often `player` has beaten `other`.
    pub fn wins(&self, player: &PlayerId, other: &PlayerId) -> u32 {
        self.wins.get(player).and_then(|wins| wins.get(other)).copied().unwrap_or(0)
    }

    /// Counts a match, once however often it is entered.
    pub fn enter(&mut self, record: MatchRecord) {
        for old in
            self.matches.iter_mut().filter(|old| record.is_record && old.table == record.table)
        {
            old.is_record = false;
        }
        if let Some(old) = self.matches.iter_mut().find(|old| old.id == record.id) {
            old.is_record |= record.is_record;
        } else {
            self.rate(&record);
            self.matches.push(record);
        }
        self.drop_old_matches();
    }

    fn rate(&mut self, record: &MatchRecord) {
        let before = |player| {
            let ratings = self.ratings.get(&record.table.game);
            ratings.and_then(|it| it.get(player)).copied().unwrap_or(FIRST_RATING)
        };
        let opponents = record.finishers.iter().filter(|it| it.player.is_some()).count().max(2) - 1;
        let stake = |(winner, loser)| {
            let lead = f64::from(before(winner)) - f64::from(before(loser));
            let surprise = 1.0 / (1.0 + libm::exp10(lead / 400.0));
            (winner, loser, (LARGEST_CHANGE * surprise / opponents as f64).round() as i32)
        };
        for (winner, loser, points) in record.wins().map(stake).collect::<Vec<_>>() {
            let wins =
                self.wins.entry(winner.clone()).or_default().entry(loser.clone()).or_default();
            *wins = wins.saturating_add(1);
            let ratings = self.ratings.entry(record.table.game.clone()).or_default();
            for (player, change) in [(winner, points), (loser, -points)] {
                let rating = ratings.entry(player.clone()).or_insert(FIRST_RATING);
                *rating = rating.saturating_add(change);
            }
        }
    }

    fn drop_old_matches(&mut self) {
        let (mut recent, mut records) = (0, 0);
        self.matches.reverse();
        self.matches.retain(|it| {
            recent += usize::from(it.is_between_people());
            records += usize::from(it.is_record);
            it.is_between_people() && recent <= RECENT_MATCHES
                || it.is_record && records <= RECORD_RUNS
        });
        self.matches.reverse();
    }

    /// Takes out all that involves a player, or else a guest of this `name`.
    pub fn extract(&mut self, player: Option<&PlayerId>, name: &str) -> Self {
        let is_them =
            |it: &Finisher| it.player.as_ref() == player && (player.is_some() || it.name == name);
        let matches = self.matches.extract_if(.., |it| it.finishers.iter().any(is_them)).collect();
        let mut taken = Self { matches, ..Self::default() };
        let Some(player) = player else { return taken };
        for (game, ratings) in &mut self.ratings {
            taken
                .ratings
                .extend(ratings.remove_entry(player).map(|own| (game.clone(), [own].into())));
        }
        taken.wins.extend(self.wins.remove_entry(player));
        for (other, wins) in &mut self.wins {
            taken.wins.extend(wins.remove_entry(player).map(|own| (other.clone(), [own].into())));
        }
        taken
    }

    /// Puts back what was [extracted](Self::extract).
    pub fn merge(&mut self, mut other: Self) {
        for (game, ratings) in other.ratings {
            self.ratings.entry(game).or_default().extend(ratings);
        }
        for (player, wins) in other.wins {
            self.wins.entry(player).or_default().extend(wins);
        }
        other.matches.retain(|old| self.matches.iter().all(|kept| kept.id != old.id));
        for old in &mut other.matches {
            old.is_record &= !self.matches.iter().any(|it| it.is_record && it.table == old.table);
        }
        self.matches.splice(..0, other.matches);
        self.drop_old_matches();
    }
}

#[cfg(test)]
mod tests {
    use tuicade::GAMES;
    use tuicade_engine::{Seat, Setup};

    use super::*;

    fn id(name: &str) -> PlayerId {
        PlayerId(name.into())
    }

    /// A race that these finished in order. A name with `~` is a guest's, and one with `!` left.
    fn race(number: usize, names: &str) -> MatchRecord {
        let info = GAMES.first().info;
        let finisher = |(seat, name): (u8, &str)| Finisher {
            player: (!name.starts_with('~')).then(|| id(name.trim_end_matches('!'))),
            name: name.into(),
            seat,
            place: (!name.ends_with('!')).then_some(seat + 1),
        };
        MatchRecord {
            id: number.to_string(),
            table: TableKey::of(info, &Setup::new(info), Seat::FIRST),
            finishers: (0..).zip(names.split(' ')).map(finisher).collect(),
            is_record: false,
        }
    }

    #[test]
    fn a_win_counts_once_between_known_players_and_an_upset_counts_for_more() {
        let mut club = Club::default();
        for record in [race(1, "ada ~guest bob"), race(1, "ada ~guest bob"), race(2, "ada ada")] {
            club.enter(record);
        }
        let ratings = |club: &Club| ["ada", "bob"].map(|it| club.ratings["race"][&id(it)]);
        assert_eq!((club.wins(&id("ada"), &id("bob")), ratings(&club)), (1, [1016, 984]));
        club.enter(race(3, "bob ada!"));
        assert_eq!(ratings(&club), [999, 1001]);
        club.enter(race(4, "bob! ada!"));
        assert_eq!(club.wins(&id("bob"), &id("ada")), 1);
    }

    #[test]
    fn old_matches_go_but_a_record_run_stays_until_it_is_beaten() {
        let mut club = Club::default();
        club.enter(MatchRecord { is_record: true, ..race(0, "ada") });
        (1..=80).for_each(|number| club.enter(race(number, "ada bob")));
        assert_eq!((club.matches.len(), &*club.matches[0].id), (RECENT_MATCHES + 1, "0"));
        club.enter(MatchRecord { is_record: true, ..race(80, "ada bob") });
        assert_eq!((club.matches.len(), club.wins(&id("ada"), &id("bob"))), (RECENT_MATCHES, 80));
    }

    #[test]
    fn a_player_is_taken_out_whole_and_can_be_put_back() {
        let mut club = Club::default();
        (0..)
            .zip(["ada bob", "bob ada", "bob cy"])
            .for_each(|(n, names)| club.enter(race(n, names)));
        let before = club.clone();
        let taken = club.extract(Some(&id("ada")), "ada");
        assert!(!format!("{club:?}").contains("ada") && club.matches.len() == 1);
        club.merge(taken);
        assert_eq!(club, before);
    }
}

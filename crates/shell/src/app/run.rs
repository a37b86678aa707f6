//! One viewer's go at a match: which seats are theirs, and what it counts for.

use tuicade_engine::{
    Attempt, Button, Goal, GoalTracker, KeyAction, MapError, Medal, Mode, Scoring, Seat, Status,
    Ticks,
};

use super::live_match::LiveMatch;
use super::lobby::{MatchSeat, TableId};
use super::saved::{Ghost, GhostKey, HighScore, TableKey};
use super::shared::Shared;
use super::{Key, MatchConfig};

/// Why a run's score is left off the tables.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    #[strum(to_string = "the autopilot played")]
    Autopilot,
    #[strum(to_string = "the AI overlay was on")]
    Overlay,
    #[strum(to_string = "the seed was chosen")]
    ChosenSeed,
    #[strum(to_string = "the game was slowed")]
    Slowed,
    #[strum(to_string = "two shared the keyboard")]
    SharedKeyboard,
    #[strum(to_string = "the opponent was a person")]
    AgainstPeople,
    #[strum(to_string = "it was a lesson")]
    Lesson,
    #[strum(to_string = "it is another day's challenge")]
    AnotherDay,
}

/// A goal that a run has played to its end.
#[derive(Clone, Copy, Debug)]
pub struct FinishedGoal {
    pub attempt: Attempt,
    /// The medal that it won, if that is better than any the player had.
    pub new_medal: Option<Medal>,
}

pub struct Run {
    /// With the seat, tells this run from all others.
    pub(super) id: u64,
    pub match_config: MatchConfig,
    pub live_match: Shared<LiveMatch>,
    /// The seat whose view is drawn.
    pub seat: Seat,
    /// On a shared keyboard, the seat that the arrows play.
    arrows_seat: Seat,
    pub unranked: Option<Unranked>,
    pub tracker: GoalTracker,
    /// Oldest first. A campaign has one for each level that was cleared.
    pub finished_goals: Vec<FinishedGoal>,
    /// The best run on this map, to race against.
    pub ghost: Option<Ghost>,
    /// Where the players met, if others are playing too. Such a match never pauses.
    pub table: Option<TableId>,
    /// This viewer's count of such a match's ticks.
    pub(super) count: Ticks,
}

impl Run {
    /// `name` is the player's, which the game shows unless two share the keyboard.
    pub(super) fn start(
        mut match_config: MatchConfig,
        name: Option<String>,
    ) -> Result<Self, MapError> {
        let seat = match_config.seat();
        let arrows_seat = match_config.setup.people().last().unwrap_or_default();
        match_config.setup.seats[seat.index()].name = name.filter(|_| seat == arrows_seat);
        let mut live_match = LiveMatch::new(match_config.start()?);
        if !match_config.autopilot {
            match_config.setup.people().for_each(|seat| live_match.sit(seat));
        }
        let reasons = [
            (match_config.setup.mode == Mode::Lesson, Unranked::Lesson),
            (match_config.autopilot, Unranked::Autopilot),
            (match_config.overlay, Unranked::Overlay),
            (match_config.keeps_seed, Unranked::ChosenSeed),
            (seat != arrows_seat, Unranked::SharedKeyboard),
        ];
        let unranked = reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason));
        let (live_match, entry) = (Shared::new(live_match), match_config.entry);
        let match_seat = MatchSeat { entry, live_match, seat, table: None };
        Ok(Self { match_config, arrows_seat, unranked, ..Self::at(match_seat) })
    }

    /// A run in a match that has been started already.
    pub(super) fn at(MatchSeat { entry, live_match, seat, table }: MatchSeat) -> Self {
        let mut setup = live_match.lock().game().setup().clone();
        setup.seat_alone(seat, seat);
        // A time means the same whoever else was racing. Points depend on the opponent.
        let is_comparable = table.is_none() || entry.info.scoring == Scoring::Time;
        Self {
            id: setup.seed,
            tracker: GoalTracker::new(&setup, seat),
            finished_goals: Vec::new(),
            match_config: MatchConfig { setup, ..MatchConfig::of(entry) },
            live_match,
            seat,
            arrows_seat: seat,
            unranked: (!is_comparable).then_some(Unranked::AgainstPeople),
            ghost: None,
            table,
            count: Ticks::ZERO,
        }
    }

    pub(super) fn match_seat(&self) -> MatchSeat {
        let (entry, live_match) = (self.match_config.entry, self.live_match.clone());
        MatchSeat { entry, live_match, seat: self.seat, table: self.table }
    }

    pub fn status(&self) -> Status {
        self.live_match.lock().game().status(self.seat)
    }

    /// The goal in play. There is none where people play each other for points.
    pub fn goal(&self) -> Option<&'static Goal> {
        let is_duel = self.match_config.setup.people().count() > 1
            || self.unranked == Some(Unranked::AgainstPeople);
        self.tracker
            .goal(self.match_config.entry.info, &self.match_config.setup)
            .filter(|_| !is_duel)
    }

    pub(super) fn handle_key(
        &self,
        key: Key,
        button: Button,
        action: KeyAction,
        camera: &'static str,
    ) {
        let (seat, other) = match key {
            Key::Char(_) => (self.seat, self.arrows_seat),
            _ => (self.arrows_seat, self.seat),
        };
        let mut live_match = self.live_match.lock();
        live_match.handle_key(seat, button, action, camera);
        if other != seat {
            live_match.keyboard_taken(other);
        }
    }

    pub(super) fn release_keys(&self) {
        let mut live_match = self.live_match.lock();
        live_match.release_keys(self.seat);
        if self.arrows_seat != self.seat {
            live_match.release_keys(self.arrows_seat);
        }
    }

    /// Whether one key starts it again.
    pub fn restarts_at_once(&self) -> bool {
        self.match_config.setup.mode == Mode::Trial && self.table.is_none()
    }

    /// A lesson can't be lost, but one with a skipped task gives no place, and is not won either.
    pub fn is_won(&self) -> bool {
        let has_placed = || self.live_match.lock().game().results(self.seat).has_placed(self.seat);
        self.status().phase.is_won()
            && (self.match_config.setup.mode != Mode::Lesson || has_placed())
    }

    pub(super) fn table_key(&self) -> TableKey {
        TableKey::of(self.match_config.entry.info, &self.match_config.setup, self.seat)
    }

    pub(super) fn ghost_key(&self) -> GhostKey {
        GhostKey::of(&self.table_key())
    }

    /// The run's line in its score table, if it has earned one.
    pub(super) fn high_score(&self, name: &str) -> Option<HighScore> {
        let Status { score, level, .. } = self.status();
        let score = score.filter(|&score| score > 0 && self.unranked.is_none())?;
        let run = format!("{:x}-{}", self.id, self.seat.0);
        Some(HighScore::new(run, name, score, level))
    }
}

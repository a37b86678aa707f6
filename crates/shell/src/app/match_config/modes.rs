//! The options that say how a game is played: its mode, a cup's round, or a day's challenge.

use strum::VariantNames;
use tuicade_engine::parse::{number, position, unknown_name};
use tuicade_engine::{Cup, Date, Goal, MapChoice, Medal, Mode, Setup};

use super::MatchConfig;

impl MatchConfig {
    /// Plays in another mode. A cup starts as the game's first, at its first round.
    pub fn set_mode(&mut self, mode: Mode) -> Result<(), String> {
        let info = self.entry.info;
        let offered = || [Mode::Classic].into_iter().chain(info.modes.iter().map(|it| it.0));
        if !offered().any(|it| it == mode) {
            let known = offered().map(|it| it.to_string()).collect::<Vec<_>>().join(", ");
            return Err(format!("{} has no {mode} mode: choose from {known}", info.name));
        }
        if let Some(cup) = self.setup.cup.filter(|_| mode != Mode::Cup) {
            return Err(format!("the {} cup can't be played in {mode} mode", cup.name));
        }
        if mode == Mode::Cup && self.setup.cup.is_none() {
            let has_map = |cup: &&Cup| self.round_of(cup).is_some();
            let cup = info.cups.iter().find(has_map).or(info.cups.first());
            self.join_cup(cup.ok_or_else(|| format!("{} has no cups", info.name))?);
        }
        self.setup.mode = mode;
        Ok(())
    }

    /// Plays one round of a cup, counted from 0.
    pub fn set_round(&mut self, cup: &'static Cup, round: usize) {
        let map = cup.maps.get(round).and_then(|name| self.entry.info.map(name));
        (self.setup.mode, self.setup.cup) = (Mode::Cup, Some(cup));
        self.setup.map = map.map(MapChoice::BuiltIn);
    }

    /// Which round of its cup this is, counted from 0.
    pub fn round(&self) -> Option<usize> {
        self.round_of(self.setup.cup?)
    }

    /// Plays a day's challenge instead, with those of the player's choices that it leaves open.
    pub fn daily(&self, date: Date) -> Self {
        let (mut setup, about) = Setup::daily(self.entry.info, date);
        let seat = setup.first_person();
        for choice in self.entry.info.choices {
            let (fixed, own) = (setup.seat(seat), self.setup.seat(self.seat()));
            if let Some(option) = fixed.picked(choice).or(own.picked(choice)) {
                setup.seats[seat.index()].pick(choice, option);
            }
        }
        Self { setup, challenge: Some(about), keeps_seed: false, ..self.clone() }
    }

    /// Plays for one of a goal's medals instead, on the easiest difficulty that can earn it.
    pub fn for_medal(&self, goal: &Goal, medal: Medal) -> Self {
        let (difficulty, seats) = (goal.target(medal).1, self.setup.seats.clone());
        let mut setup = Setup { difficulty, seats, ..goal.setup(self.entry.info) };
        setup.seat_alone(self.seat(), goal.seat);
        Self { setup, ..self.clone() }
    }

    /// Whether it is a lesson or a day's challenge, whose options the player did not choose.
    pub fn has_fixed_options(&self) -> bool {
        self.setup.daily.is_some() || self.setup.mode == Mode::Lesson
    }

    /// Whether the map is the player's to choose.
    pub fn takes_any_map(&self) -> bool {
        self.setup.daily.is_none() && matches!(self.setup.mode, Mode::Classic | Mode::Trial)
    }

    pub(super) fn read_mode(&mut self, name: &str) -> Result<(), String> {
        let known = Mode::VARIANTS.iter().copied();
        self.set_mode(name.parse().map_err(|_| unknown_name("mode", name, known))?)
    }

    pub(super) fn read_cup(&mut self, name: &str) -> Result<(), String> {
        let (cups, round) = (self.entry.info.cups, self.round());
        self.require_cup_mode()?;
        let cup = &cups[position("cup", name, cups.iter().map(|cup| cup.name))?];
        match round {
            Some(round) => self.set_round(cup, round),
            None => self.join_cup(cup),
        }
        Ok(())
    }

    pub(super) fn read_round(&mut self, round: &str) -> Result<(), String> {
        self.require_cup_mode()?;
        self.set_mode(Mode::Cup)?;
        if let Some(cup) = self.setup.cup {
            self.set_round(cup, number("round", round, 1..=cup.maps.len())? - 1);
        }
        Ok(())
    }

    pub(super) fn read_daily(&mut self, date: &str) -> Result<(), String> {
        let daily = self.daily(date.parse()?);
        let (usual, fixed) = (Self::of(self.entry).rules(), daily.rules());
        let mut chosen = self.rules().into_iter().filter(|it| !usual.contains(it));
        if let Some((option, _)) =
            chosen.find(|it| self.setup.daily.is_none() && !fixed.contains(it))
        {
            return Err(fixed_by_daily(option));
        }
        *self = daily;
        Ok(())
    }

    /// Says why the options can't go together, if they can't.
    pub(super) fn check(&self) -> Result<(), String> {
        let setup = &self.setup;
        if let Some(date) = setup.daily {
            let (own, fixed) = (self.rules(), self.daily(date).rules());
            let differs = |it: &&_| own.contains(it) != fixed.contains(it);
            let changed = own.iter().chain(&fixed).find(differs);
            return changed.map_or(Ok(()), |(option, _)| Err(fixed_by_daily(option)));
        }
        match (setup.mode, setup.cup) {
            (_, Some(cup)) if self.round().is_none() => {
                Err(format!("the {} cup has its own maps: {}", cup.name, cup.maps.join(", ")))
            }
            (mode @ (Mode::Lesson | Mode::Rush), _) if setup.map.is_some() || setup.level > 1 => {
                Err(format!("a {mode} has its own map and level: leave them out"))
            }
            (mode @ (Mode::Lesson | Mode::Trial), _) if setup.people().count() > 1 => {
                Err(format!("a {mode} is for one player: choose one seat"))
            }
            _ => Ok(()),
        }
    }

    fn require_cup_mode(&self) -> Result<(), String> {
        match self.setup.mode {
            _ if self.entry.info.cups.is_empty() => {
                Err(format!("{} has no cups", self.entry.info.name))
            }
            Mode::Classic | Mode::Cup => Ok(()),
            mode => Err(format!("a cup can't be played in {mode} mode")),
        }
    }

    /// A map that has been chosen stays, and so says which round it is.
    fn join_cup(&mut self, cup: &'static Cup) {
        let chosen = self.setup.map.take();
        self.set_round(cup, 0);
        self.setup.map = chosen.or(self.setup.map.take());
    }

    fn round_of(&self, cup: &Cup) -> Option<usize> {
        let Some(MapChoice::BuiltIn(map)) = self.setup.map else { return None };
        cup.maps.iter().position(|&name| name == map.name())
    }
}

fn fixed_by_daily(option: &str) -> String {
    format!("the daily challenge is the same for everyone, so its {option} can't be chosen")
}

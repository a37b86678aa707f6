//! Everything that decides a match before its first tick.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::checksum::Checksum;
use crate::{Choice, Cup, Date, GameInfo, MapChoice, MapFile, Mode, Seat};

/// How well the computer plays, and how forgiving the rules are.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Difficulty {
    /// For a first game, or a slow link.
    Easy,
    /// The game as designed.
    #[default]
    Normal,
    /// For those who have beaten it.
    Hard,
}

impl Difficulty {
    /// This difficulty's value from a tuning table of easy, normal and hard.
    pub const fn pick<T: Copy>(self, table: [T; 3]) -> T {
        table[self as usize]
    }
}

/// Whom a seat was set up for. The autopilot may still stand in for a person at any tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occupant {
    /// Someone at a keyboard.
    Person,
    /// An opponent, whose skill is the match's difficulty.
    Computer,
}

/// How far a game of levels goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Length {
    /// Until the last life, or the last level.
    #[default]
    WholeGame,
    /// Clearing the first level wins the match.
    OneLevel,
}

/// Who has one seat, and what they chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatSetup {
    /// Whom it is for.
    pub occupant: Occupant,
    /// Shown to other players, and never read by the rules.
    pub name: Option<String>,
    /// The option picked for each choice that was made, by the choice's name.
    picks: Vec<(&'static str, usize)>,
}

impl SeatSetup {
    const EMPTY: Self = Self { occupant: Occupant::Computer, name: None, picks: Vec::new() };

    /// The index of the option picked, if one was.
    pub fn picked(&self, choice: &Choice) -> Option<usize> {
        self.picks.iter().find(|(name, _)| *name == choice.name).map(|&(_, option)| option)
    }

    /// Picks one of a choice's options, by its index.
    pub fn pick(&mut self, choice: &Choice, option: usize) {
        self.picks.retain(|(name, _)| *name != choice.name);
        self.picks.push((choice.name, option % choice.options.len()));
    }
}

/// Everything that decides a match before its first tick.
#[derive(Clone, Debug)]
pub struct Setup {
    /// What all chance follows from.
    pub seed: u64,
    /// With none, the game's first map or its campaign.
    pub map: Option<MapChoice>,
    /// From 1 to [`Self::LAST_LEVEL`].
    pub level: u32,
    /// How well the computer plays, and how forgiving the rules are.
    pub difficulty: Difficulty,
    /// How far a game of levels goes.
    pub length: Length,
    /// The way of playing.
    pub mode: Mode,
    /// In [`Mode::Cup`], the cup that this is a round of.
    pub cup: Option<&'static Cup>,
    /// The day whose challenge this is.
    pub daily: Option<Date>,
    /// One for each of the game's seats.
    pub seats: Vec<SeatSetup>,
}

impl Setup {
    /// Clearing it wins any game of levels.
    pub const LAST_LEVEL: u32 = 99;

    /// A person in the first seat, and the computer in any others.
    pub fn new(info: &GameInfo) -> Self {
        let mut seats = vec![SeatSetup::EMPTY; info.seats.len()];
        seats[0].occupant = Occupant::Person;
        Self {
            seed: 0,
            map: None,
            level: 1,
            difficulty: Difficulty::default(),
            length: Length::default(),
            mode: Mode::default(),
            cup: None,
            daily: None,
            seats,
        }
    }

    /// A day's challenge, which is the same on every machine, and what is special about it.
    pub fn daily(info: &GameInfo, date: Date) -> (Self, String) {
        let seed = Checksum::of(&(info.name, date.days_since(Date::EPOCH))).0;
        let mut setup = Self { seed, daily: Some(date), ..Self::new(info) };
        let about = (info.challenge)(&mut setup);
        (setup, about)
    }

    /// Puts people in exactly these seats.
    pub fn seat_people(&mut self, people: &[Seat]) {
        for (seat, setup) in Seat::all(Seat::MOST).zip(&mut self.seats) {
            let is_person = people.contains(&seat);
            setup.occupant = if is_person { Occupant::Person } else { Occupant::Computer };
        }
    }

    /// Moves one person's choices to a seat, and forgets all names and everyone else.
    pub fn seat_alone(&mut self, from: Seat, to: Seat) {
        let picks = self.seat(from).picks.clone();
        self.seats.fill(SeatSetup::EMPTY);
        self.seats[to.index()] = SeatSetup { occupant: Occupant::Person, name: None, picks };
    }

    /// The seats that were set up for people.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(|&seat| self.seat(seat).occupant == Occupant::Person)
    }

    /// The first seat that was set up for a person, or else the first seat.
    pub fn first_person(&self) -> Seat {
        self.people().next().unwrap_or(Seat::FIRST)
    }

    /// One seat's part.
    pub fn seat(&self, seat: Seat) -> &SeatSetup {
        &self.seats[seat.index()]
    }

    /// The levels of the match. Clearing the last of them wins it.
    pub fn levels(&self) -> RangeInclusive<u32> {
        match self.length {
            Length::WholeGame => self.level..=Self::LAST_LEVEL,
            Length::OneLevel => self.level..=self.level,
        }
    }

    /// The chosen map, or else `default`.
    pub fn map_or<'a>(&'a self, default: &'a MapFile) -> &'a MapFile {
        self.map.as_deref().unwrap_or(default)
    }
}

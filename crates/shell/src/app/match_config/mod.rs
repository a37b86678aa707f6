//! A match as people ask for it: a game and named options. The command line, a script's header and
//! the library all use these words.

mod modes;

use strum::VariantNames;
use tuicade_engine::parse::{number, position, unknown_name, words};
use tuicade_engine::text::sanitized;
use tuicade_engine::{
    Difficulty, GameEntry, GameInfo, Games, Length, Levels, MapChoice, MapError, MapFile, Match,
    Mode, Seat, Setup,
};

/// In the order in which to set them, since some decide what the others may be.
const COMMON_OPTIONS: [&str; 10] =
    ["daily", "mode", "cup", "round", "seed", "map", "level", "difficulty", "length", "seat"];
const LENGTHS: [(&str, Length); 2] =
    [("whole-game", Length::WholeGame), ("one-level", Length::OneLevel)];

/// A match to start, and to start again on a retry.
#[derive(Clone, Debug)]
pub struct MatchConfig {
    pub entry: &'static GameEntry,
    /// The viewer has every seat that is set up for a person.
    pub setup: Setup,
    /// What is special about the match, if it is a day's challenge.
    pub challenge: Option<String>,
    /// Play `setup.seed` every time, unranked, and not a fresh seed.
    pub keeps_seed: bool,
    /// The autopilot stands in for the viewer.
    pub autopilot: bool,
    pub overlay: bool,
}

impl MatchConfig {
    /// An ordinary match with a game's default options.
    pub fn of(entry: &'static GameEntry) -> Self {
        let setup = Setup::new(entry.info);
        Self { entry, setup, challenge: None, keeps_seed: false, autopilot: false, overlay: false }
    }

    pub fn named(games: Games, game: &str) -> Result<Self, String> {
        games.find(game).map(Self::of)
    }

    pub fn start(&self) -> Result<Match, MapError> {
        self.entry.start(self.setup.clone())
    }

    /// Sets an option from its name and value, in any letter case. A `map` is a built-in one.
    pub fn set(&mut self, games: Games, option: &str, value: &str) -> Result<(), String> {
        let mut changed = self.clone();
        changed.set_unchecked(games, option, value)?;
        changed.check().map(|()| *self = changed)
    }

    /// Plays on a map of the player's own.
    pub fn set_own_map(&mut self, map: MapChoice) -> Result<(), String> {
        self.setup.map = Some(map);
        self.check()
    }

    /// Options that come in any order are to be set in the order of this.
    pub fn precedence(option: &str) -> usize {
        COMMON_OPTIONS.iter().position(|&it| it == option).unwrap_or(COMMON_OPTIONS.len())
    }

    fn set_unchecked(&mut self, games: Games, option: &str, value: &str) -> Result<(), String> {
        let (info, setup) = (self.entry.info, &mut self.setup);
        match option.to_lowercase().as_str() {
            "daily" => self.read_daily(value)?,
            "mode" => self.read_mode(value)?,
            "cup" => self.read_cup(value)?,
            "round" => self.read_round(value)?,
            "seed" => (setup.seed, self.keeps_seed) = (number(option, value, 0..=u64::MAX)?, true),
            "map" => {
                let index = position("map", value, info.maps.iter().map(MapFile::name))?;
                setup.map = Some(MapChoice::BuiltIn(&info.maps[index]));
            }
            "level" => setup.level = level(info, value)?,
            "difficulty" => {
                let known = Difficulty::VARIANTS.iter().copied();
                setup.difficulty = value.parse().map_err(|_| unknown_name(option, value, known))?;
            }
            "length" => {
                setup.length = LENGTHS[position(option, value, LENGTHS.map(|(name, _)| name))?].1;
            }
            "seat" => self.seat_people(value)?,
            choice => self.choose(games, choice, value)?,
        }
        Ok(())
    }

    /// The options that would [`set`](Self::set) this match up again.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        let mut options = self.rules();
        if let Some(date) = self.setup.daily {
            options.retain(|(option, _)| !COMMON_OPTIONS.contains(option));
            options.insert(0, ("daily", date.to_string()));
        }
        options
    }

    /// The options that the setup amounts to, whether they were chosen or follow from a date.
    fn rules(&self) -> Vec<(&'static str, String)> {
        let (info, setup) = (self.entry.info, &self.setup);
        let people: Vec<_> = setup.people().map(|seat| seat.0.to_string()).collect();
        let length = LENGTHS.iter().find(|&&(_, length)| length == setup.length);
        let common = [
            ("mode", (setup.mode != Mode::Classic).then(|| setup.mode.to_string())),
            ("cup", setup.cup.map(|cup| cup.name.to_owned())),
            ("seed", Some(setup.seed.to_string())),
            ("map", setup.map.as_ref().map(|map| map.name().to_owned())),
            ("level", (info.levels != Levels::Single).then(|| setup.level.to_string())),
            ("difficulty", Some(setup.difficulty.to_string())),
            ("length", length.map(|&(name, _)| name.to_owned())),
            ("seat", Some(people.join(","))),
        ];
        let chosen = info.choices.iter().map(|choice| {
            let picks: Vec<_> =
                setup.people().map(|seat| setup.seat(seat).picked(choice)).collect();
            let mut names: Vec<_> =
                picks.iter().map(|pick| choice.options[pick.unwrap_or(0)].0).collect();
            if names.iter().all(|name| *name == names[0]) {
                names.truncate(1);
            }
            (choice.name, picks.iter().any(Option::is_some).then(|| names.join(",")))
        });
        common.into_iter().chain(chosen).filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// Moves the player, with what they have chosen, to each seat of a list.
    fn seat_people(&mut self, seats: &str) -> Result<(), String> {
        let player = self.setup.seat(self.seat()).clone();
        self.setup.seats = Setup::new(self.entry.info).seats;
        self.setup.seat_people(&[]);
        // An empty list is reported as one unknown seat.
        let names = Some(words(seats)).filter(|names| !names.is_empty());
        for name in names.unwrap_or_else(|| vec![seats]) {
            self.setup.seats[seat(self.entry.info, name)?.index()] = player.clone();
        }
        Ok(())
    }

    fn choose(&mut self, games: Games, name: &str, value: &str) -> Result<(), String> {
        let info = self.entry.info;
        let Some(choice) = info.choices.iter().find(|choice| choice.name == name) else {
            if games.iter().flat_map(|other| other.info.choices).any(|c| c.name == name) {
                return Err(format!("{} has no {name} to choose", info.name));
            }
            let known = COMMON_OPTIONS.into_iter().chain(info.choices.iter().map(|c| c.name));
            return Err(unknown_name(&format!("{} option", info.name), name, known));
        };
        // One option is for everyone, and a list has one for each person.
        let (people, values) = (self.setup.people().collect::<Vec<_>>(), words(value));
        let values = if values.len() == people.len() { values } else { vec![value; people.len()] };
        for (person, value) in people.into_iter().zip(values) {
            let option = position(name, value, choice.options.iter().map(|&(name, _)| name))?;
            self.setup.seats[person.index()].pick(choice, option);
        }
        Ok(())
    }

    /// The seat that the match is seen from.
    pub fn seat(&self) -> Seat {
        self.setup.first_person()
    }
}

/// One of a game's seats, by its number or its name.
pub fn seat(info: &GameInfo, name: &str) -> Result<Seat, String> {
    let named = info.seats.iter().position(|seat| seat.eq_ignore_ascii_case(name));
    let index = named.or_else(|| name.parse().ok()).filter(|&index| index < info.seats.len());
    index.map(|index| Seat(index as u8)).ok_or_else(|| {
        let seats = info.seats.iter().enumerate().map(|(index, seat)| format!("{index} ({seat})"));
        let seats = seats.collect::<Vec<_>>().join(", ");
        format!("{} has no seat '{}': choose from {seats}", info.name, sanitized(name))
    })
}

fn level(info: &GameInfo, value: &str) -> Result<u32, String> {
    match (number("level", value, 1..=Setup::LAST_LEVEL)?, info.levels) {
        (2.., Levels::Single) => Err(format!("{} has no levels: choose a map", info.name)),
        (level, _) => Ok(level),
    }
}

#[cfg(test)]
mod tests {
    use tuicade::GAMES;

    use super::*;

    fn race(options: &[(&str, &str)]) -> MatchConfig {
        let mut match_config = MatchConfig::named(GAMES, "Race").unwrap();
        for (option, value) in options {
            match_config.set(GAMES, option, value).unwrap();
        }
        match_config
    }

    #[test]
    fn a_choice_goes_with_the_player_whichever_is_set_first() {
        let boat = &MatchConfig::named(GAMES, "race").unwrap().entry.info.choices[0];
        let (pick, seat) = ((boat.name, boat.options[1].0), ("seat", "2"));
        for match_config in [race(&[pick, seat]), race(&[seat, pick])] {
            let picks: Vec<_> =
                match_config.setup.seats.iter().map(|seat| seat.picked(boat)).collect();
            assert_eq!((match_config.seat(), picks), (Seat(2), vec![None, None, Some(1), None]));
        }
    }
}

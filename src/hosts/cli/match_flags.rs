//! The flags that say which match to play, shared by `play`, `render` and `simulate`.

use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use strum::VariantNames;

use super::{WrongUsage, files};
use crate::arcade::Launch;
use crate::games::{CABINETS, Choice, Difficulty};

#[derive(Args)]
#[command(next_help_heading = "Match")]
pub struct MatchFlags {
    /// What all chance in the match follows from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A built-in map's name, or your own map's file
    #[arg(long, value_name = "NAME|FILE", value_hint = clap::ValueHint::FilePath)]
    map: Option<String>,
    /// The level to start on, in a game with levels
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// How well the computer plays, and how forgiving the rules are
    #[arg(long, value_parser = Difficulty::VARIANTS.to_vec(), ignore_case = true)]
    difficulty: Option<String>,
    /// The seat to take, counted from 0, or 0,1 for two on one keyboard
    #[arg(long, value_name = "N")]
    seat: Option<String>,
    #[command(flatten)]
    choices: Choices,
    /// Show what the AI is thinking
    #[arg(long)]
    pub overlay: bool,
}

impl MatchFlags {
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn book(&self, game: &str) -> Result<Launch> {
        self.amend(Launch::named(game).map_err(WrongUsage)?)
    }

    /// `launch`, with whatever these flags change.
    pub fn amend(&self, mut launch: Launch) -> Result<Launch> {
        for (option, value) in self.options() {
            match launch.set(option, &value) {
                Err(_) if option == "map" && names_a_file(&value) => {
                    launch.setup.map = Some(files::read_map(value.as_ref())?);
                }
                outcome => outcome.map_err(WrongUsage)?,
            }
        }
        Ok(Launch { overlay: self.overlay, ..launch })
    }

    /// Each flag that was given, and its value.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> {
        let common = [
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("map", self.map.clone()),
            ("level", self.level.map(|level| level.to_string())),
            ("difficulty", self.difficulty.clone()),
            ("seat", self.seat.clone()),
        ];
        let given = common.into_iter().filter_map(|(option, value)| Some((option, value?)));
        given.chain(self.choices.0.clone())
    }
}

fn names_a_file(map: &str) -> bool {
    map.contains(['.', '/', '\\']) || Path::new(map).exists()
}

/// The name of every game, for help, completions and suggestions.
pub fn game_names() -> Vec<PossibleValue> {
    let abouts = CABINETS.iter().map(|cabinet| cabinet.about);
    abouts.map(|about| PossibleValue::new(about.name).help(about.tagline)).collect()
}

/// A flag for each thing that some game lets a seat choose, such as `--boat`.
struct Choices(Vec<(&'static str, String)>);

impl Choices {
    /// Every game's choices, each with the name of its game.
    fn all() -> impl Iterator<Item = (&'static str, &'static Choice)> {
        let abouts = CABINETS.iter().map(|cabinet| cabinet.about);
        abouts.flat_map(|about| about.choices.iter().map(|choice| (about.name, choice)))
    }

    fn names() -> std::collections::BTreeSet<&'static str> {
        Self::all().map(|(_, choice)| choice.name).collect()
    }

    fn flag(name: &'static str) -> Arg {
        let offers = || Self::all().filter(|(_, choice)| choice.name == name);
        let games: Vec<_> = offers().map(|(game, _)| game).collect();
        let options = offers().flat_map(|(_, choice)| choice.options);
        let values = options.map(|&(option, about)| PossibleValue::new(option).help(about));
        Arg::new(name)
            .long(name)
            .value_name("NAME")
            .help(format!("Your {name}, in {}", games.join(" or ")))
            .value_parser(PossibleValuesParser::new(values))
            .ignore_case(true)
    }
}

impl Args for Choices {
    fn augment_args(command: Command) -> Command {
        command.args(Self::names().into_iter().map(Self::flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Choices {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(Self::names().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

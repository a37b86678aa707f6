//! The flags that say which match to play, shared by `play`, `render` and `simulate`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgGroup, ArgMatches, Args, Command, FromArgMatches, Id};
use strum::VariantNames;
use tuicade_engine::{Date, Difficulty, Games, Mode};

use super::{WrongUsage, files};
use crate::app::MatchConfig;
use crate::hosts::calendar;

const TODAY: &str = "today";

#[derive(Args)]
#[command(next_help_heading = "Match")]
pub struct MatchFlags {
    /// The way of playing. Not every game has every mode
    #[arg(long, value_name = "NAME", value_parser = Mode::VARIANTS.to_vec(), ignore_case = true)]
    mode: Option<String>,
    /// The day's challenge, which is the same for everyone [default: today's, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1, default_missing_value = TODAY)]
    #[arg(value_parser = day)]
    daily: Option<Date>,
    /// The cup to play, in a game with cups
    #[arg(long, value_name = "NAME")]
    cup: Option<String>,
    /// One round of a cup, from 1
    #[arg(long, value_name = "N")]
    round: Option<u32>,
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

    /// What `--map` names, in case it is a file.
    pub fn map_file(&self) -> Option<&Path> {
        self.map.as_deref().map(Path::new)
    }

    pub fn match_config(&self, games: Games, game: &str) -> Result<MatchConfig> {
        self.amend(games, MatchConfig::named(games, game).map_err(WrongUsage)?)
    }

    /// `match_config`, with whatever these flags change.
    pub fn amend(&self, games: Games, mut match_config: MatchConfig) -> Result<MatchConfig> {
        for (option, value) in self.options() {
            match match_config.set(games, option, &value) {
                Err(_) if option == "map" && names_a_file(&value) => {
                    match_config
                        .set_own_map(files::read_map(value.as_ref())?)
                        .map_err(WrongUsage)?;
                }
                outcome => outcome.map_err(WrongUsage)?,
            }
        }
        Ok(MatchConfig { overlay: self.overlay || match_config.overlay, ..match_config })
    }

    /// Each flag that was given, and its value.
    pub fn options(&self) -> impl Iterator<Item = (&str, String)> {
        let common = [
            ("daily", self.daily.map(String::from)),
            ("mode", self.mode.clone()),
            ("cup", self.cup.clone()),
            ("round", self.round.map(|round| round.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("map", self.map.clone()),
            ("level", self.level.map(|level| level.to_string())),
            ("difficulty", self.difficulty.clone()),
            ("seat", self.seat.clone()),
        ];
        let given = common.into_iter().filter_map(|(option, value)| Some((option, value?)));
        given.chain(self.choices.0.iter().map(|(name, value)| (name.as_str(), value.clone())))
    }
}

fn day(text: &str) -> Result<Date, String> {
    if text == TODAY { Ok(calendar::today()) } else { text.parse() }
}

fn names_a_file(map: &str) -> bool {
    map.contains(['.', '/', '\\']) || Path::new(map).exists()
}

/// Completes a command that has these flags and a `game` argument, which also takes `others`.
pub fn describe(command: Command, games: Games, others: &[PossibleValue]) -> Command {
    let names =
        games.iter().map(|entry| PossibleValue::new(entry.info.name).help(entry.info.tagline));
    let names = PossibleValuesParser::new(names.chain(others.iter().cloned()));
    let choices: BTreeSet<_> =
        games.iter().flat_map(|entry| entry.info.choices).map(|choice| choice.name).collect();
    command
        .mut_arg("game", |arg| arg.value_parser(names))
        .args(choices.into_iter().map(|name| choice_flag(games, name)))
}

/// The flag for something that some game lets a seat choose, such as `--boat`.
fn choice_flag(games: Games, name: &'static str) -> Arg {
    let offers = games.iter().filter_map(|entry| {
        Some((entry.info.name, entry.info.choices.iter().find(|choice| choice.name == name)?))
    });
    let offered_in: Vec<_> = offers.clone().map(|(game, _)| game).collect();
    let options = offers.flat_map(|(_, choice)| choice.options);
    let values = options.map(|&(option, help)| PossibleValue::new(option).help(help));
    Arg::new(name)
        .long(name)
        .value_name("NAME")
        .help(format!("Your {name}, in {}", offered_in.join(" or ")))
        .help_heading("Match")
        .value_parser(PossibleValuesParser::new(values))
        .ignore_case(true)
        .group(Choices::GROUP)
}

/// The name and value of each [`choice_flag`] that was given.
struct Choices(Vec<(String, String)>);

impl Choices {
    const GROUP: &str = "choices";
}

impl Args for Choices {
    fn augment_args(command: Command) -> Command {
        command.group(ArgGroup::new(Self::GROUP).multiple(true))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Choices {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            |id: &Id| Some((id.to_string(), matches.get_one::<String>(id.as_str())?.clone()));
        Ok(Self(matches.get_many(Self::GROUP).into_iter().flatten().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

//! `tuicade render`: any moment of any screen, from the arguments alone.

mod format;
mod job;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::PossibleValue;
use clap::{Args, Command};
use ratatui::layout::Size;
use tuicade_engine::parse::unknown_name;
use tuicade_engine::{Games, Ticks};

pub use self::format::Format;
pub use self::job::Job;
use self::job::Stop;
use super::compare::{self, Failures};
use super::display_flags::DisplayFlags;
use super::match_flags::{self, MatchFlags};
use super::{WrongUsage, files};
use crate::app::script::{self, Script};
use crate::app::{MatchConfig, Overrides};
use crate::hosts::headless::LONGEST_RUN;
use crate::hosts::headless::playback::event_names;

const MENU: &str = "menu";

const UNTIL_HELP: &str =
    "Stop at one of the game's events, a script's checkpoint, or 'over' for the match's end";

const EXAMPLES: &str = "\
Examples:
  tuicade render race --autopilot --tick 600 --format ansi
  tuicade render tube --autopilot --until zap --check zap.snap --update
  tuicade render tube --autopilot --until zap --check zap.snap
  tuicade render --script bug.script --format cast > bug.cast
  tuicade render menu --size 120x40 --format svg > menu.svg

The output depends on the arguments alone: the seed is 0, and 'auto' is 256 colours and Unicode.
Only --daily without a date reads the clock.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Render {
    /// What to open on, unless the script's header says
    #[arg(ignore_case = true, required_unless_present = "script")]
    game: Option<String>,
    /// Let the autopilot play your seat
    #[arg(long)]
    autopilot: bool,
    /// Follow a script or a recording, and print the frame at each checkpoint, or else its last
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Columns and rows [default: 80x24]
    #[arg(long, value_name = "WxH", value_parser = script::size)]
    size: Option<Size>,
    /// Stop at this tick, of 60 a second, or at a time such as 90s [default: 0]
    #[arg(long, value_name = "N", value_parser = moment)]
    tick: Option<Ticks>,
    #[arg(long, value_name = "EVENT", conflicts_with = "tick")]
    #[arg(help = UNTIL_HELP)]
    until: Option<String>,
    /// Leave everything before this tick out of a cast, a movie or a wav
    #[arg(long, value_name = "N", value_parser = moment)]
    from: Option<Ticks>,
    /// How to write the frame [default: by the extension of --check's file; without one, text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Compare with a file, and exit 1 if they differ, instead of printing
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
    /// Write --check's file
    #[arg(long, requires = "check")]
    update: bool,
    /// Write an HTML page with expected, found and the difference, for --check
    #[arg(long, value_name = "FILE", requires = "check", conflicts_with = "update")]
    report: Option<PathBuf>,
    #[command(flatten)]
    flags: MatchFlags,
    #[command(flatten)]
    display: DisplayFlags,
}

/// Adds what depends on the list of games to the command's flags.
pub fn describe(command: Command, games: Games) -> Command {
    let menu = PossibleValue::new(MENU).help("The title screen, from which keys reach the rest");
    match_flags::describe(command, games, &[menu])
        .mut_arg("until", |arg| arg.long_help(until_help(games)))
}

fn until_help(games: Games) -> String {
    let games = games.iter().map(|entry| {
        let events = format!("- {}: {}", entry.info.name, entry.info.events.join(", "));
        textwrap::fill(&events, textwrap::Options::new(70).subsequent_indent("  "))
    });
    format!("{UNTIL_HELP}\n\nEvents:\n{}", games.collect::<Vec<_>>().join("\n"))
}

fn moment(word: &str) -> Result<Ticks, String> {
    let moment = Some(script::duration(word)?).filter(|&moment| moment <= LONGEST_RUN);
    moment.ok_or_else(|| format!("the last tick is {}, four hours in", LONGEST_RUN.0))
}

impl Render {
    pub fn run(self, games: Games, earlier: Overrides) -> Result<()> {
        let job = self.job(games, earlier)?;
        let inputs = self.script.as_deref().into_iter().chain(self.flags.map_file());
        match &self.check {
            Some(file) if self.update => {
                files::ensure_not_input(file, inputs)?;
                compare::update(&job, file)
            }
            Some(file) => {
                if let Some(report) = &self.report {
                    compare::check_report_file(report, inputs.chain([file.as_path()]))?;
                }
                self.check(&job, file)
            }
            None => {
                let mut out = BufWriter::new(io::stdout().lock());
                let written = job.write(&mut out).and_then(|()| Ok(out.flush()?));
                match written {
                    Err(error) if error.is::<io::Error>() => {
                        Err(error).context("can't write the output")
                    }
                    other => other,
                }
            }
        }
    }

    fn check(&self, job: &Job, file: &Path) -> Result<()> {
        let name = file.display();
        ensure!(file.exists(), "{name} does not exist: to make it, run this again with --update");
        let mut failures = Failures::new(self.report.is_some());
        let checked = compare::check(job, file, &mut failures);
        if let Err(error) = &checked {
            failures.note_in_report(&format!("{name} could not be checked"), &format!("{error:#}"));
        }
        let matches = failures.is_empty() && checked.is_ok();
        let summary = format!("{name} {}", if matches { "matches" } else { "does not match" });
        failures.finish(&summary, self.report.as_deref())?;
        checked?;
        ensure!(matches, "{summary}\n{}", compare::ADVICE);
        Ok(())
    }

    fn job(&self, games: Games, earlier: Overrides) -> Result<Job> {
        let script = self.script(games, earlier)?;
        let format = match (self.format, &self.check) {
            (Some(format), _) => format,
            (None, Some(file)) => Format::of_file(file)?,
            (None, None) => Format::Text,
        };
        let (stop, from) = (self.stop(&script)?, self.from.unwrap_or_default());
        let job = Job { script, stop, format, from, shows_progress: true };
        let has_length = job.stop != Stop::EndOfScript || !job.script.steps.is_empty();
        let mistake = if format.has_duration() && !has_length {
            "say how long to run, with --tick, --until or --script"
        } else if !format.has_duration() && self.from.is_some() {
            "--from needs --format cast, movie or wav"
        } else if format == Format::Svg && job.has_named_frames() {
            "an svg is one frame: choose a checkpoint with --until"
        } else {
            return Ok(job);
        };
        bail!(WrongUsage(mistake.to_owned()))
    }

    /// The script, or an empty one, with the flags in place of what its header says.
    fn script(&self, games: Games, earlier: Overrides) -> Result<Script> {
        let read = |file| files::read_script(games, file);
        let mut script = self.script.as_deref().map_or(Ok(Script::empty(games)), read)?;
        let named = script.match_config.as_ref().map(|match_config| match_config.entry.info.name);
        let game = self.game.as_deref().or(named).unwrap_or(MENU).to_lowercase();
        if let Some(named) = named.filter(|&named| named != game) {
            bail!(WrongUsage(format!("{} is a script for {named}, not {game}", script.file)));
        }
        if game == MENU {
            let mut changes = self.flags.options().map(|(option, _)| option);
            let switches = [("autopilot", self.autopilot), ("overlay", self.flags.overlay)];
            let switch = switches.into_iter().find_map(|(name, is_on)| is_on.then_some(name));
            if let Some(option) = changes.find(|&option| option != "seed").or(switch) {
                bail!(WrongUsage(format!("--{option} needs a game, not the menu")));
            }
        } else {
            let new = || {
                MatchConfig::named(games, &game).map(|mut match_config| {
                    match_config.setup.seed = script.menu_seed;
                    match_config
                })
            };
            let match_config =
                script.match_config.clone().map_or_else(new, Ok).map_err(WrongUsage)?;
            let mut amended = self.flags.amend(games, match_config)?;
            amended.autopilot |= self.autopilot;
            script.change_match(amended).map_err(WrongUsage)?;
        }
        Ok(Script {
            size: self.size.or(script.size),
            menu_seed: self.flags.seed().unwrap_or(script.menu_seed),
            overrides: self.display.over(earlier).over(script.overrides),
            ..script
        })
    }

    fn stop(&self, script: &Script) -> Result<Stop, WrongUsage> {
        let Some(name) = self.until.as_ref().map(|name| name.to_lowercase()) else {
            return Ok(self.tick.map_or(Stop::EndOfScript, Stop::Tick));
        };
        let game = script
            .match_config
            .as_ref()
            .map(|match_config| Games::new(std::slice::from_ref(match_config.entry)));
        let events = || game.unwrap_or(script.games).iter().flat_map(|game| event_names(game.info));
        if script.checkpoints().any(|checkpoint| checkpoint == name) {
            Ok(Stop::Checkpoint(name))
        } else if events().any(|event| event == name) {
            Ok(Stop::Event(name))
        } else {
            let known = script.checkpoints().chain(events().map(|event| -> &str { event }));
            Err(WrongUsage(unknown_name("event", &name, known)))
        }
    }
}

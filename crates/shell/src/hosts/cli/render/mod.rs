//! `tuicade render`: any moment of any screen, from the arguments alone.

mod camera;
mod verify;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::builder::PossibleValue;
use clap::{Args, Command};
use ratatui::layout::Size;
use tuicade_engine::parse::unknown_name;
use tuicade_engine::{Games, Ticks};

use self::camera::{Camera, Format};
use super::display_flags::DisplayFlags;
use super::match_flags::{self, MatchFlags};
use super::progress::Progress;
use super::{WrongUsage, files, print};
use crate::app::script::{self, Script};
use crate::app::{AppConfig, MatchConfig, Overrides};
use crate::hosts::headless::playback::{Moment, event_names};
use crate::hosts::headless::{Headless, LONGEST_RUN};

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

The output depends on the arguments alone: the seed is 0, and 'auto' is 256 colours and Unicode.";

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
    /// How to write the frame [default: by the extension of --check's file, or else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Compare with a file, and exit 1 if they differ, instead of printing
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
    /// Write --check's file
    #[arg(long, requires = "check")]
    update: bool,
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

/// Where a render ends.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Stop {
    EndOfScript,
    Tick(Ticks),
    Checkpoint(String),
    Event(String),
}

impl Stop {
    fn has_come(&self, headless: &Headless, moment: Moment) -> bool {
        match (self, moment) {
            (Self::Tick(tick), Moment::BeforeTick) => headless.now() >= *tick,
            (Self::Event(event), Moment::BeforeTick) => headless.has_reached(event),
            (Self::Checkpoint(wanted), Moment::Checkpoint(name)) => wanted == name,
            _ => false,
        }
    }
}

impl Render {
    pub fn run(self, games: Games, earlier: Overrides) -> Result<()> {
        let overrides = self.display.over(earlier);
        let script = self.script(games)?;
        if let Some(file) = self.check.as_ref().filter(|_| self.update) {
            files::ensure_not_input(
                file,
                self.script.as_deref().into_iter().chain(self.flags.map_file()),
            )?;
        }
        let stop = self.stop(&script)?;
        let by_extension = || Format::of_file(self.check.as_ref()?);
        let format = self.format.or_else(by_extension).unwrap_or(Format::Text);
        let mut camera = Camera::new(format, &script, &stop, self.from, overrides.fps)?;

        let mut config = AppConfig { overrides, ..script.config() };
        config.seed = self.flags.seed().unwrap_or(config.seed);
        let mut headless = Headless::open(config)?;
        shoot(&mut headless, &script, &stop, &mut camera)?;
        let output = camera.finish(&mut headless)?;
        match &self.check {
            Some(file) if self.update => files::write_with(file, |out| Ok(out.write_all(&output)?)),
            Some(file) => verify::check(file, &output),
            None => print(output),
        }
    }

    /// The script, or an empty one, with the flags in place of what its header says.
    fn script(&self, games: Games) -> Result<Script> {
        let mut script = self
            .script
            .as_deref()
            .map_or(Ok(Script::empty(games)), |path| files::read_script(games, path))?;
        let named = script.launch.as_ref().map(|launch| launch.entry.info.name);
        let game = self.game.as_deref().or(named).unwrap_or(MENU).to_lowercase();
        if let Some(named) = named.filter(|&named| named != game) {
            bail!(WrongUsage(format!("{} is a script for {named}, not {game}", script.file)));
        }
        let mut changes = self.flags.options().map(|(option, _)| option);
        if game == MENU {
            let switches = [("autopilot", self.autopilot), ("overlay", self.flags.overlay)];
            let switch = switches.into_iter().find_map(|(name, is_on)| is_on.then_some(name));
            if let Some(option) = changes.find(|&option| option != "seed").or(switch) {
                bail!(WrongUsage(format!("--{option} needs a game, not the menu")));
            }
        } else {
            let launch = script.launch.take().map_or_else(|| MatchConfig::named(games, &game), Ok);
            let launch = launch.map_err(WrongUsage)?;
            let amended = self.flags.amend(games, launch.clone())?;
            let is_recording = script.made_by.is_some();
            ensure!(
                !is_recording || amended.options() == launch.options(),
                WrongUsage(format!("{} is a recording, whose options can't change", script.file))
            );
            script.launch = Some(MatchConfig { autopilot: self.autopilot, ..amended });
        }
        Ok(Script { size: self.size.or(script.size), ..script })
    }

    fn stop(&self, script: &Script) -> Result<Stop, WrongUsage> {
        let Some(name) = self.until.as_ref().map(|name| name.to_lowercase()) else {
            return Ok(self.tick.map_or(Stop::EndOfScript, Stop::Tick));
        };
        let game =
            script.launch.as_ref().map(|launch| Games::new(std::slice::from_ref(launch.entry)));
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

/// Runs the script before the camera, then lets time pass if the stop is still to come.
fn shoot(headless: &mut Headless, script: &Script, stop: &Stop, camera: &mut Camera) -> Result<()> {
    let length = match stop {
        Stop::Tick(tick) => Some(*tick),
        Stop::EndOfScript => script.length(),
        Stop::Checkpoint(_) | Stop::Event(_) => None,
    };
    let progress = Progress::new("ticks", length.map(|length| length.0.into()));
    let mut watch = |headless: &mut Headless, moment: Moment| {
        progress.reach(headless.now().0.into());
        if stop.has_come(headless, moment) || camera.watch(headless, moment).is_break() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    headless.perform(script, &mut watch)?;
    if matches!(stop, Stop::Tick(_) | Stop::Event(_)) {
        while watch(headless, Moment::BeforeTick).is_continue() {
            if let Stop::Event(event) = stop {
                headless.may_reach(event).map_err(|cause| anyhow!(cause))?;
            }
            headless.advance(1);
        }
    }
    Ok(())
}

//! The command line: what it accepts, which command runs, and how failure is reported.

#[cfg(feature = "serve")]
mod admin;
mod check;
mod compare;
mod display_flags;
mod edit;
mod man;
mod match_flags;
mod play;
mod progress;
mod render;
mod replay;
mod scores;
#[cfg(feature = "serve")]
mod serve;
mod show;
mod simulate;
mod test;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use tuicade_engine::Games;
use tuicade_engine::text::sanitized;

use self::display_flags::DisplayFlags;
use super::{calendar, files};
use crate::app::Overrides;

const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;

const ABOUT: &str =
    "A terminal arcade: real-time games in coloured character cells, local or over SSH";

const EXAMPLES: &str = "\
Examples:
  tuicade                          Open the menu
  tuicade play race                Go straight to a game
  tuicade render tube --tick 300   Print one frame, with no terminal needed
  tuicade help render              Read about one command

Exit codes: 0 fine, 1 failed, 2 wrong usage.";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  source <(tuicade completions bash)
  tuicade completions fish > ~/.config/fish/completions/tuicade.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  tuicade man ~/.local/share/man/man1";

#[derive(Parser)]
#[command(name = "tuicade", version, about = ABOUT, after_help = EXAMPLES)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    display: DisplayFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(play::Play),
    /// Print any moment of any screen, or check it against a file, with no terminal
    Render(render::Render),
    /// Run every NAME.script under a folder against its NAME.snap
    Test(test::Test),
    /// Print a stored snapshot in colour
    Show(show::Show),
    /// Watch a recording, with pause, step, speed and seeking
    Replay(replay::Replay),
    /// Let the autopilot play many seeds, and print a line of JSON for each
    Simulate(simulate::Simulate),
    /// Make or change a map in the editor
    Edit(edit::Edit),
    /// Validate map files, and let the autopilot try them
    Check(check::Check),
    /// List your high scores
    Scores(scores::Scores),
    /// Run the arcade as an SSH server, with matches between people
    #[cfg(feature = "serve")]
    Serve(serve::Serve),
    /// See who is on a server, remove someone, reload its files, or drain it
    #[cfg(feature = "serve")]
    Admin(admin::Admin),
    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(after_help = MAN_EXAMPLES)]
    Man {
        /// Where to put tuicade.1, and a page for each command
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

/// A mistake on the command line that only shows once the game is known.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongUsage(String);

/// The commands, with the names, choices and events of these games.
fn command_line(games: Games) -> clap::Command {
    let with_cameras = |command| display_flags::describe(command, games);
    with_cameras(CommandLine::command()).mut_subcommands(with_cameras).mut_subcommands(|command| {
        match command.get_name() {
            "play" | "simulate" => match_flags::describe(command, games, &[]),
            "render" => render::describe(command, games),
            _ => command,
        }
    })
}

/// Runs the program on this process's arguments: the menu of `games`, or any other command.
pub fn run(games: Games) -> ExitCode {
    let line = (command_line(games).try_get_matches())
        .and_then(|matches| CommandLine::from_arg_matches(&matches))
        .unwrap_or_else(|error| point_to_play(games, error).exit());
    match execute(games, line) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(&error);
            ExitCode::from(if error.is::<WrongUsage>() { WRONG_USAGE } else { FAILED })
        }
    }
}

fn execute(games: Games, line: CommandLine) -> Result<()> {
    calendar::named_date()?;
    let earlier = line.display.over(Overrides::default());
    let Some(command) = line.command else { return play::menu(games, earlier) };
    match command {
        Command::Play(play) => play.run(games, earlier),
        Command::Render(render) => render.run(games, earlier),
        Command::Test(test) => test.run(games),
        Command::Show(show) => show.run(),
        Command::Replay(replay) => replay.run(games, earlier),
        Command::Simulate(simulate) => simulate.run(games),
        Command::Edit(edit) => edit.run(games, earlier),
        Command::Check(check) => check.run(games),
        Command::Scores(scores) => scores.run(),
        #[cfg(feature = "serve")]
        Command::Serve(serve) => serve.run(games),
        #[cfg(feature = "serve")]
        Command::Admin(admin) => admin.run(games),
        Command::Completions { shell } => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(games), "tuicade", &mut script);
            print(&script)
        }
        Command::Man { folder } => man::write_pages(command_line(games), &folder),
    }
}

/// Answers `tuicade race` with the command that was meant.
fn point_to_play(games: Games, mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::InvalidSubcommand
        && let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && let Ok(entry) = games.find(word)
    {
        let command = ContextValue::String(format!("play {}", entry.info.name));
        error.insert(ContextKind::SuggestedSubcommand, command);
    }
    error
}

/// Whether output went to a program such as `head` that has read all that it wants.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes.as_ref()).and_then(|()| out.flush()).context("can't write the output")
}

fn print_error(error: &anyhow::Error) {
    let lines: Vec<_> = format!("{error:#}").lines().map(sanitized).collect();
    // With standard error gone, the exit code is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
}

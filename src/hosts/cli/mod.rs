//! The command line: what it accepts, which command runs, and how failure is reported.

mod check;
mod display_flags;
mod match_flags;
mod play;
mod progress;
mod render;
mod replay;

mod scores;
#[cfg(feature = "serve")]
mod serve;
mod simulate;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use self::display_flags::DisplayFlags;
use super::files;
use crate::arcade::Overrides;
use crate::games;
use crate::sim::text::plain;

const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;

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

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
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
    /// Watch a recording, with pause, step, speed and seeking
    Replay(replay::Replay),
    /// Let the autopilot play many seeds, and print a line of JSON for each
    Simulate(simulate::Simulate),
    /// Validate map files, and let the autopilot try them
    Check(check::Check),
    /// List your high scores
    Scores(scores::Scores),
    /// Run the arcade as an SSH server, with matches between people
    #[cfg(feature = "serve")]
    Serve(serve::Serve),
    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// A mistake on the command line that only shows once the game is known.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongUsage(String);

/// Runs the `tuicade` program.
pub fn run() -> ExitCode {
    let line = CommandLine::try_parse().unwrap_or_else(|error| point_to_play(error).exit());
    match execute(line) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error);
            ExitCode::from(if error.is::<WrongUsage>() { WRONG_USAGE } else { FAILED })
        }
    }
}

fn execute(line: CommandLine) -> Result<()> {
    let earlier = line.display.over(Overrides::default());
    let Some(command) = line.command else { return play::menu(earlier) };
    match command {
        Command::Play(play) => play.run(earlier),
        Command::Render(render) => render.run(earlier),
        Command::Replay(replay) => replay.run(earlier),
        Command::Simulate(simulate) => simulate.run(),
        Command::Check(check) => check.run(),
        Command::Scores(scores) => scores.run(),
        #[cfg(feature = "serve")]
        Command::Serve(serve) => serve.run(),
        Command::Completions { shell } => {
            // Straight to a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "tuicade", &mut script);
            print(&script)
        }
    }
}

/// Answers `tuicade race` with the command that was meant.
fn point_to_play(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::InvalidSubcommand
        && let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && let Ok(cabinet) = games::find(word)
    {
        let command = ContextValue::String(format!("play {}", cabinet.about.name));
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

fn complain(error: &anyhow::Error) {
    let lines: Vec<_> = format!("{error:#}").lines().map(plain).collect();
    // With standard error gone, the exit code is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
}

//! `tuicade scores`: every stored high-score table.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::print;
use crate::app::saved::Scoreboard;
use crate::hosts::store::{SCORES_FILE, StorePaths, read_scores};

const EXAMPLES: &str = "\
Examples:
  tuicade scores
  tuicade scores --data /var/lib/tuicade
  tuicade scores --json | jq '.tables[] | select(.game == \"race\") | .entries[0]'";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Scores {
    /// Print JSON, where times are in hundredths of a second
    #[arg(long)]
    json: bool,
    /// Read the tables in a server's data folder, and not your own
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Scores {
    pub fn run(self) -> Result<()> {
        let scores = read_scores(&match self.data {
            Some(folder) if folder.is_dir() => folder.join(SCORES_FILE),
            Some(folder) => bail!("{} is not a folder", folder.display()),
            None => {
                StorePaths::usual().context("there is no home folder to keep scores in")?.scores
            }
        })?;
        print(if self.json { serde_json::to_string(&scores)? + "\n" } else { listing(&scores)? })
    }
}

fn listing(scores: &Scoreboard) -> Result<String> {
    let mut text = String::new();
    for table in &scores.tables {
        writeln!(
            text,
            "{}{}",
            if text.is_empty() { "" } else { "\n" },
            scores.heading(&table.table_key)
        )?;
        for (rank, high_score) in table.entries.iter().enumerate() {
            writeln!(text, "{}", table.table_key.line(rank, high_score).trim_end())?;
        }
    }
    Ok(if text.is_empty() { "No scores yet.\n".into() } else { text })
}

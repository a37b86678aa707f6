//! `tuicade edit`: the map editor, on a file.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use tuicade_engine::editing::MapText;
use tuicade_engine::{GameEntry, Games};

use super::display_flags::DisplayFlags;
use super::{WrongUsage, files};
use crate::app::editor::OpenedMap;
use crate::app::{AppConfig, Overrides};
use crate::hosts::local;
use crate::hosts::store::{StorePaths, read_if_present};

const EXAMPLES: &str = "\
Examples:
  tuicade edit my-course.txt --game race
  tuicade edit my-course.txt

The editor shows its keys, and ? explains them.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Edit {
    /// The map's file, which need not exist yet
    file: PathBuf,
    /// The game that it is for, if no 'game:' line in it says
    #[arg(long)]
    game: Option<String>,
    #[command(flatten)]
    display: DisplayFlags,
}

impl Edit {
    pub fn run(self, games: Games, earlier: Overrides) -> Result<()> {
        let store = StorePaths::usual().context("there is no home folder to keep drafts in")?;
        let (text, draft) = (read_if_present(&self.file)?, store.read_draft(&self.file)?);
        let texts = text.iter().chain(draft.iter().map(|draft| &draft.text));
        let named = texts.into_iter().find_map(|text| MapText::new(text).value("game"));
        let entry = self.entry(games, named.as_deref())?;
        let config = AppConfig { overrides: self.display.over(earlier), ..local::config(games)? };
        files::check_writable(&self.file)?;
        let edit = Some(OpenedMap { entry, path: self.file, text, draft });
        local::play(AppConfig { edit, ..config }, |_| Ok(()))
    }

    /// The game that the flag names, or else the one that the map does.
    fn entry(&self, games: Games, named: Option<&str>) -> Result<&'static GameEntry> {
        let file = self.file.display();
        let entry = match (&self.game, named) {
            (Some(game), _) => games.find(game).map_err(WrongUsage)?,
            (None, Some(game)) => games.find(game).map_err(|it| anyhow::anyhow!("{file}: {it}"))?,
            (None, None) => {
                let editable = games.iter().filter(|entry| entry.info.editing.is_some());
                let list = editable.map(|entry| entry.info.name).collect::<Vec<_>>().join(", ");
                Err(WrongUsage(format!("say which game {file} is for, with --game: {list}")))?
            }
        };
        let name = entry.info.name;
        if let Some(other) = named.and_then(|game| games.find(game).ok()) {
            let clash = format!("{file} is a map for {}, not {name}", other.info.name);
            ensure!(other == entry, WrongUsage(clash));
        }
        ensure!(entry.info.editing.is_some(), WrongUsage(format!("{name} has no maps to edit")));
        Ok(entry)
    }
}

//! What the editor asks of the store: opening, saving, and a draft of every unsaved change.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tuicade_engine::editing::MapText;
use tuicade_engine::{GameEntry, MapChoice};

use super::panels::Panel;
use super::questions::Question;
use super::stroke::Pen;
use super::{Editor, Exit};
use crate::app::context::Context;
use crate::app::screens::Navigation;
use crate::app::{StoreRequest, UiSound};

/// A map's file as it was found.
#[derive(Clone, Debug)]
pub struct OpenedMap {
    pub entry: &'static GameEntry,
    pub path: PathBuf,
    /// None if there is no such file yet.
    pub text: Option<String>,
    pub draft: Option<Draft>,
}

/// Work that has not been saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// What the file held when the work began.
    pub base: Option<String>,
}

#[derive(Clone, Debug)]
pub enum EditRequest {
    /// With no path, a new file among the player's own maps.
    Open { entry: &'static GameEntry, path: Option<PathBuf> },
    /// Writes the text, unless the file holds something other than its base.
    Save { path: PathBuf, draft: Draft },
    /// With no draft, forgets the one that is kept.
    KeepDraft { path: PathBuf, draft: Option<Draft> },
}

/// The answer to [`EditRequest::Save`].
#[derive(Clone, Debug)]
pub enum SaveOutcome {
    /// The file now holds this.
    Written(String),
    /// Something else has put this in the file, which is left alone.
    ChangedOnDisk(String),
    Failed(String),
}

/// What the editor knows of its file.
pub struct FileState {
    /// What a save expects to find there.
    pub base: Option<String>,
    /// What was last seen there.
    saved: MapText,
    /// The map that the store's draft, or its lack of one, stands for.
    drafted: MapText,
    /// The maps that have been sent to be saved, oldest first, and where to go after each.
    saving: Vec<(MapText, Option<Exit>)>,
    /// An earlier draft, until the player has said what to do with it.
    pub offered_draft: Option<Draft>,
    /// What something else has written in the file, until the player has said which to keep.
    pub changed_on_disk: Option<String>,
}

impl FileState {
    pub fn new(base: Option<String>, map: &MapText, offered_draft: Option<Draft>) -> Self {
        let (saved, drafted) = (map.clone(), map.clone());
        Self { base, saved, drafted, saving: Vec::new(), offered_draft, changed_on_disk: None }
    }

    /// Takes this as what the file holds, so that a save may replace it.
    pub fn accept(&mut self, text: String) -> MapText {
        self.saved = MapText::new(&text);
        self.base = Some(text);
        self.saved.clone()
    }
}

impl Editor {
    pub(super) fn is_modified(&self) -> bool {
        *self.map() != self.file.saved
    }

    fn draft(&self) -> Draft {
        Draft { text: self.map().to_string(), base: self.file.base.clone() }
    }

    pub(super) fn send_draft(&self, draft: Option<Draft>, context: &mut Context) {
        let request = EditRequest::KeepDraft { path: self.path.clone(), draft };
        context.outbox.ask_store(StoreRequest::Edit(request));
    }

    /// Every change is stored as it is made, so no way of ending can lose it. A drag waits for
    /// its end, and a map that is only being offered is no work yet.
    pub(super) fn keep_draft(&mut self, context: &mut Context) {
        let is_dragging = self.stroke.as_ref().is_some_and(|stroke| stroke.pen == Pen::Mouse);
        if !is_dragging && self.panel != Some(Panel::Starters) && self.file.drafted != *self.map() {
            self.renew_draft(context);
        }
    }

    pub(super) fn renew_draft(&mut self, context: &mut Context) {
        self.file.drafted = self.map().clone();
        self.send_draft(self.is_modified().then(|| self.draft()), context);
    }

    pub(super) fn save(&mut self, then: Option<Exit>, context: &mut Context) {
        self.file.saving.push((self.map().clone(), then));
        let request = EditRequest::Save { path: self.path.clone(), draft: self.draft() };
        context.outbox.ask_store(StoreRequest::Edit(request));
    }

    pub(super) fn finish_saving(
        &mut self,
        outcome: SaveOutcome,
        context: &mut Context,
    ) -> Navigation {
        if self.file.saving.is_empty() {
            return Navigation::Stay;
        }
        let (map, then) = self.file.saving.remove(0);
        match outcome {
            SaveOutcome::Written(text) => {
                (self.file.base, self.file.saved) = (Some(text), map);
                self.renew_draft(context);
                context.outbox.notify(&format!("Saved {}", self.path.display()));
                if let Some(exit) = then.filter(|_| !self.is_modified()) {
                    return self.leave(exit, context);
                }
            }
            SaveOutcome::ChangedOnDisk(text) => {
                self.lift_pen();
                self.file.changed_on_disk = Some(text);
                self.open(Panel::Question(Question::Overwrite(then)));
            }
            SaveOutcome::Failed(cause) => {
                context.outbox.play_sound(UiSound::Refuse);
                context.outbox.notify(&format!("Not saved: {cause}. Your draft is kept."));
            }
        }
        Navigation::Stay
    }

    /// Back in the options, the saved map is the chosen one if it can be played.
    pub(super) fn leave(&self, exit: Exit, context: &mut Context) -> Navigation {
        if exit == Exit::Quit {
            return Navigation::Quit;
        }
        if let Some(text) = self.file.base.clone() {
            let mut config = context.selection.config().clone();
            config.setup.map = Some(MapChoice::own(self.path.display().to_string(), text));
            if config.start().is_ok() {
                context.selection.select(config);
            }
        }
        context.outbox.ask_store(StoreRequest::ListMaps { game: self.entry.info.name });
        Navigation::Back
    }
}

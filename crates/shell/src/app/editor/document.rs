//! The map's text, with undo and redo.

use std::mem;

use tuicade_engine::editing::MapText;

pub struct Document {
    map: MapText,
    /// The map as it was before an edit that is still under way.
    before: Option<MapText>,
    /// Whole maps, which share their unchanged lines.
    undone: Vec<MapText>,
    done: Vec<MapText>,
    has_changed: bool,
}

impl Document {
    pub fn new(map: MapText) -> Self {
        Self { map, before: None, undone: Vec::new(), done: Vec::new(), has_changed: true }
    }

    pub fn map(&self) -> &MapText {
        &self.map
    }

    /// Whether the map may have changed since the last call.
    pub fn take_change(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }

    /// Shows an edit in place of any that is under way, until it is committed or cancelled.
    pub fn try_edit(&mut self, edit: impl FnOnce(&mut MapText)) {
        self.map = self.before.get_or_insert_with(|| self.map.clone()).clone();
        edit(&mut self.map);
        self.has_changed = true;
    }

    /// Makes the edit under way one step of the history, if it changed anything.
    pub fn commit(&mut self) {
        if let Some(before) = self.before.take().filter(|before| *before != self.map) {
            self.done.push(before);
            self.undone.clear();
        }
    }

    pub fn cancel(&mut self) {
        self.try_edit(|_| {});
        self.before = None;
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut MapText)) {
        self.try_edit(edit);
        self.commit();
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.has_changed = true;
        self.done.pop().map(|map| self.undone.push(mem::replace(&mut self.map, map))).is_some()
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        self.has_changed = true;
        self.undone.pop().map(|map| self.done.push(mem::replace(&mut self.map, map))).is_some()
    }
}

//! The map editor: one screen for every game, which gives only its [`Editing`].
//!
//! It edits the file's own text, and finds faults by starting a match on it.

mod bars;
mod commands;
mod document;
mod drawing;
mod header_form;
mod layout;
mod panels;
mod plan;
mod questions;
mod review;
mod saving;
mod stroke;
#[cfg(test)]
mod tests;
mod viewport;

use std::path::PathBuf;

use glam::IVec2;
use tuicade_engine::draw::theme;
use tuicade_engine::editing::{Editing, MapText, Tool};
use tuicade_engine::{GameEntry, KeyAction, Ticks};

use self::document::Document;
use self::header_form::HeaderForm;
use self::layout::Split;
use self::panels::Panel;
pub use self::plan::whole_map;
use self::questions::Question;
use self::review::Review;
pub use self::saving::{Draft, EditRequest, OpenedMap, SaveOutcome};
use self::stroke::{Shape, Stroke};
use self::viewport::Viewport;
use super::context::Context;
use super::screens::{Navigation, Screen, ScreenKind};
use super::widgets::{Menu, ScreenInput, Target, Ui};
use super::{InputEvent, Key};
use crate::app::StoreReply;

/// A picture of more characters than this is checked only once the drawing has paused.
const QUICK_TO_CHECK: i32 = 15_000;
const PAUSE_BEFORE_CHECK: Ticks = Ticks::millis(250);

/// Where leaving the editor goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Back,
    Quit,
}

pub struct Editor {
    entry: &'static GameEntry,
    editing: &'static Editing,
    path: PathBuf,
    exit: Exit,
    document: Document,
    file: saving::FileState,
    review: Review,
    /// How long until the review catches up with the document, while it is behind.
    review_in: Option<Ticks>,
    /// The fault that was last gone to.
    fault: Option<usize>,
    cursor: IVec2,
    viewport: Viewport,
    split: Split,
    /// What the plan needs, when it shares the window.
    plan_columns: u16,
    tool: usize,
    shape: Shape,
    stroke: Option<Stroke>,
    panel: Option<Panel>,
    /// The open panel's.
    menu: Menu,
    form: HeaderForm,
    /// For generated maps.
    seed: u64,
}

impl Editor {
    /// `None` for a game that has no editor.
    pub fn new(opened: OpenedMap, exit: Exit, context: &mut Context) -> Option<Self> {
        let OpenedMap { entry, path, text, draft } = opened;
        let editing = entry.info.editing?;
        context.selection.select_game(entry);
        let map = MapText::new(text.as_deref().unwrap_or_default());
        let draft = draft.filter(|draft| Some(&draft.text) != text.as_ref());
        let mut editor = Self {
            review: Review::of(entry, editing, &map),
            file: saving::FileState::new(text, &map, draft),
            document: Document::new(map),
            entry,
            editing,
            path,
            exit,
            review_in: None,
            fault: None,
            cursor: IVec2::ZERO,
            viewport: Viewport::new(editing),
            split: Split::Plan,
            plan_columns: 0,
            tool: 0,
            shape: Shape::Brush,
            stroke: None,
            panel: None,
            menu: Menu::default(),
            form: HeaderForm::default(),
            seed: context.selection.next_seed(),
        };
        if editor.file.offered_draft.is_some() {
            editor.open(Panel::Question(Question::RestoreDraft));
        } else {
            editor.begin(context);
        }
        Some(editor)
    }

    /// Starts work on the document, or offers maps to start from if it is empty.
    fn begin(&mut self, context: &Context) {
        if self.map().header().next().is_none() && self.map().size().x == 0 {
            self.open(Panel::Starters);
            self.show_starter(0);
        } else {
            self.close_panel();
            self.check();
            self.cursor = (self.squares() - 1).max(IVec2::ZERO) / 2;
            self.split = self.usual_split(context.host.size);
            self.centre_view(context);
        }
    }

    fn map(&self) -> &MapText {
        self.document.map()
    }

    /// The squares across and down, as far as the game allows.
    fn squares(&self) -> IVec2 {
        plan::squares(self.editing, self.map())
    }

    fn has_picture(&self) -> bool {
        !self.editing.tools.is_empty()
    }

    fn tool(&self) -> &'static Tool {
        &self.editing.tools[self.tool]
    }

    /// Brings the faults and the picture up to date.
    fn check(&mut self) {
        self.review_in = None;
        if self.review.map != *self.map() {
            self.review = Review::of(self.entry, self.editing, self.map());
            self.fault = None;
        }
    }

    /// Whether letters are commands for now, and not a list's or a field's.
    fn takes_commands(&self) -> bool {
        self.panel.is_none_or(|panel| panel == Panel::Header && !self.form.is_typing())
    }

    fn route(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if input.is_click() {
            context.outbox.dismiss_notice();
        }
        if matches!(input.event, InputEvent::Resized(_)) {
            self.centre_view(context);
        }
        if let Some(Key::Ctrl(letter)) = input.pressed() {
            return self.control(letter, context);
        }
        if self.takes_commands()
            && let Some(next) = self.command(input, context)
        {
            return next;
        }
        match self.panel {
            Some(panel) => return self.handle_panel(panel, input, context),
            None => self.handle_drawing(input.event, context),
        }
        Navigation::Stay
    }

    /// Follows up whatever has just been done to the document.
    fn after_change(&mut self, context: &mut Context) {
        if self.document.take_change() {
            let size = self.map().size();
            let is_quick = size.x.saturating_mul(size.y) <= QUICK_TO_CHECK;
            self.review_in = Some(if is_quick { Ticks::ONE } else { PAUSE_BEFORE_CHECK });
        }
        if self.stroke.is_none() {
            self.widen_plan();
        }
        self.keep_draft(context);
    }
}

impl Screen for Editor {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Editor
    }

    fn handle(&mut self, mut input: ScreenInput, context: &mut Context) -> Navigation {
        if let (true, Some(Target::Key(key))) = (input.is_click(), input.target) {
            input = ScreenInput { event: InputEvent::Key(key, KeyAction::Typed), target: None };
        }
        let next = self.route(input, context);
        self.after_change(context);
        next
    }

    fn receive(&mut self, reply: StoreReply, context: &mut Context) -> Navigation {
        let StoreReply::Saved(outcome) = reply else { return Navigation::Stay };
        let next = self.finish_saving(outcome, context);
        self.after_change(context);
        next
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.review_in.is_some()
    }

    fn tick(&mut self, _context: &mut Context) -> Navigation {
        self.review_in = self.review_in.map(|wait| wait - Ticks::ONE);
        if self.review_in == Some(Ticks::ZERO) {
            self.check();
        }
        Navigation::Stay
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let areas = self.areas(ui.area);
        ui.fill(ui.area, theme::PANEL);
        self.render_pictures(&areas, ui);
        // A long fault may cover the foot of a list beside the map, but never a question.
        if let Some(panel) = self.panel.filter(|_| self.has_side_panel()) {
            self.render_panel(panel, areas.side, ui);
        }
        self.render_bars(&areas, ui);
        if let Some(panel) = self.panel.filter(|_| !self.has_side_panel()) {
            self.render_panel(panel, areas.side, ui);
        }
    }
}

impl From<Exit> for Navigation {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Back => Self::Back,
            Exit::Quit => Self::Quit,
        }
    }
}

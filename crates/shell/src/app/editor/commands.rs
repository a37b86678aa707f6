//! The keys that do something to the map or the view, and what each does.

use tuicade_engine::{MapChoice, Mode, Setup};

use super::layout::Split;
use super::panels::Panel;
use super::questions::Question;
use super::stroke::Shape;
use super::{Editor, Exit};
use crate::app::context::Context;
use crate::app::screens::Navigation;
use crate::app::widgets::{ScreenInput, cycled, turned};
use crate::app::{Key, MatchConfig, UiSound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Dab,
    Pen,
    Erase,
    Palette,
    Shape,
    Undo,
    Redo,
    NextFault,
    Whole,
    View,
    Header,
    Resize,
    Play,
    Autopilot,
    Save,
    Leave,
    Help,
}

/// Each command's key, its word in the key bar and its line in the help.
pub const COMMANDS: [(Command, Key, &str, &str); 17] = [
    (Command::Dab, Key::Char(' '), "draw", "Use the tool here, as a click does"),
    (Command::Pen, Key::Enter, "drag", "Pen down, move, pen up: as a drag does"),
    (Command::Erase, Key::Char('x'), "erase", "Erase what is here"),
    (Command::Palette, Key::Tab, "palette", "List the tools, each with its own key"),
    (Command::Shape, Key::Char('b'), "brush", "Brush, wide brush, line, box or fill"),
    (Command::Undo, Key::Char('u'), "undo", "Undo, as far back as you like"),
    (Command::Redo, Key::Char('r'), "redo", "Redo"),
    (Command::NextFault, Key::Char('n'), "fault", "Go to the next fault"),
    (Command::Whole, Key::Char('z'), "whole", "See the whole map, or zoom back in"),
    (Command::View, Key::Char('v'), "view", "The plan, the game's view, or both"),
    (Command::Header, Key::Char('e'), "header", "Edit the title and the other keys"),
    (Command::Resize, Key::Char('g'), "size", "Grow or trim the map at any edge"),
    (Command::Play, Key::Char('p'), "play", "Play it; Esc and Leave come back here"),
    (Command::Autopilot, Key::Char('a'), "autopilot", "Watch the autopilot try it"),
    (Command::Save, Key::Char('s'), "save", "Save, even with faults"),
    (Command::Leave, Key::Esc, "leave", "Drop the stroke, or leave"),
    (Command::Help, Key::Char('?'), "help", "Show this"),
];

impl Editor {
    pub(super) fn offers(&self, command: Command) -> bool {
        use Command::{Autopilot, Help, Leave, NextFault, Play, Redo, Save, Undo, View};
        match command {
            Undo | Redo | NextFault | Play | Autopilot | Save | Help => true,
            Leave if !self.has_picture() => true,
            _ if self.panel == Some(Panel::Header) || !self.has_picture() => false,
            View => self.review.preview.has_scene(),
            _ => true,
        }
    }

    /// Carries out a command or picks a tool, if that is what the input is.
    pub(super) fn command(
        &mut self,
        input: ScreenInput,
        context: &mut Context,
    ) -> Option<Navigation> {
        let key = match input.typed()?.unshifted() {
            Key::Backspace => Key::Char('x'),
            key => key,
        };
        let tool = self.editing.tools.iter().position(|tool| Key::Char(tool.key) == key);
        if let Some(tool) = tool.filter(|_| self.panel.is_none()) {
            self.lift_pen();
            self.tool = tool;
            return Some(Navigation::Stay);
        }
        let &(command, ..) = COMMANDS.iter().find(|it| it.1 == key && self.offers(it.0))?;
        let may_repeat = matches!(command, Command::Undo | Command::Redo | Command::NextFault);
        (may_repeat || input.pressed().is_some()).then(|| self.run(command, context))
    }

    /// Ctrl-S saves. Ctrl-C asks first, and a second one quits and leaves the draft.
    pub(super) fn control(&mut self, letter: char, context: &mut Context) -> Navigation {
        match (letter, self.panel) {
            ('c', Some(Panel::Question(_) | Panel::Starters)) => Navigation::Quit,
            ('c', _) => {
                self.lift_pen();
                self.ask_to_leave(Exit::Quit, context)
            }
            ('s', None | Some(Panel::Header)) => self.run(Command::Save, context),
            _ => Navigation::Stay,
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Navigation {
        if command == Command::Leave && self.stroke.take().is_some() {
            self.document.cancel();
            return Navigation::Stay;
        }
        if !matches!(command, Command::Dab | Command::Pen | Command::Whole | Command::View) {
            self.lift_pen();
        }
        match command {
            Command::Dab => self.dab(),
            Command::Pen => self.toggle_pen(),
            Command::Erase => self.erase(),
            Command::Palette => self.open(Panel::Palette),
            Command::Shape => self.next_shape(),
            Command::Undo | Command::Redo => self.retrace(command, context),
            Command::NextFault => self.next_fault(context),
            Command::Whole => {
                self.viewport.is_whole ^= true;
                self.centre_view(context);
            }
            Command::View => self.next_split(context),
            Command::Header => self.open(Panel::Header),
            Command::Resize => self.open(Panel::Resize),
            Command::Play => return self.play(false, context),
            Command::Autopilot => return self.play(true, context),
            Command::Save => self.save(None, context),
            Command::Leave => return self.ask_to_leave(self.exit, context),
            Command::Help => self.open(Panel::Help),
        }
        Navigation::Stay
    }

    fn next_shape(&mut self) {
        let (shapes, shape) = (Shape::all_for(self.tool()), self.shape.for_tool(self.tool()));
        self.shape = turned(shapes, 1, |&it| it == shape);
    }

    fn next_split(&mut self, context: &Context) {
        self.split = match self.split {
            Split::Plan => Split::Both,
            Split::Both => Split::Scene,
            Split::Scene => Split::Plan,
        };
        self.centre_view(context);
    }

    fn retrace(&mut self, command: Command, context: &mut Context) {
        if !(if command == Command::Undo { self.document.undo() } else { self.document.redo() }) {
            context.outbox.play_sound(UiSound::Refuse);
        }
    }

    /// Goes to its square, or to its line in the header's form.
    fn next_fault(&mut self, context: &Context) {
        self.check();
        let index = self.fault.map_or(0, |last| cycled(last, 1, self.review.faults.len()));
        let Some(fault) = self.review.faults.get(index) else { return };
        let (line, square) = (fault.line, fault.square);
        self.fault = Some(index);
        self.close_panel();
        match (square, self.form_row_of(line)) {
            (Some(square), _) if self.has_picture() => self.go_to(square, context),
            (_, Some(row)) => self.open_on(Panel::Header, row),
            _ => {}
        }
    }

    /// This text as a match. Its seed is fixed, so it is not ranked and a retry is the same.
    fn play(&mut self, autopilot: bool, context: &mut Context) -> Navigation {
        self.check();
        if !self.review.faults.is_empty() {
            context.outbox.play_sound(UiSound::Refuse);
            context.outbox.notify("A map with faults can't be played. N goes to the next one.");
            return Navigation::Stay;
        }
        let map = MapChoice::own(self.path.display().to_string(), self.map().to_string());
        // Previews are of seed 0 too.
        let (chosen, mode) = (context.selection.config().setup.clone(), Mode::Classic);
        let setup = Setup { map: Some(map), seed: 0, mode, cup: None, daily: None, ..chosen };
        let config = MatchConfig { setup, keeps_seed: true, ..MatchConfig::of(self.entry) };
        Navigation::Start(MatchConfig { autopilot, ..config })
    }

    fn ask_to_leave(&mut self, exit: Exit, context: &mut Context) -> Navigation {
        if !self.is_modified() {
            return self.leave(exit, context);
        }
        self.open(Panel::Question(Question::SaveFirst(exit)));
        Navigation::Stay
    }
}

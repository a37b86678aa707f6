//! Rebinding keys.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;

use super::{Move, Screen};
use crate::arcade::bindings::{Bindings, Clash, Command};
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{Menu, Pick, Row, Stage};
use crate::arcade::{Cue, Key, Signal};
use crate::draw::theme;
use crate::sim::text::capitalised;

#[derive(Clone, Copy)]
enum Item {
    Command(Command),
    Reset,
    Back,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Browsing,
    /// Waiting for a command's new key, perhaps after one was refused.
    Listening(Command, Option<Clash>),
}

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    state: State,
}

fn rows(bindings: &Bindings) -> Vec<Row<Item>> {
    let commands = Bindings::commands().map(|command| {
        let keys: Vec<_> = bindings.keys(command).map(Key::legend).collect();
        Row::detailed(Item::Command(command), capitalised(&command.to_string()), keys.join(" "))
    });
    let reset = Row::button(Item::Reset, "Reset all").starting_group();
    commands.chain([reset, Row::button(Item::Back, "Back")]).collect()
}

impl Keys {
    fn listen(&mut self, command: Command, key: Key, booth: &mut Booth) {
        let rebound = match key {
            Key::Esc => Ok(()),
            _ => booth.adjust(|settings| settings.bindings.rebind(command, &[key])),
        };
        booth.cue(if rebound.is_ok() { Cue::Choose } else { Cue::Refuse });
        self.state = rebound
            .map_or_else(|clash| State::Listening(command, Some(clash)), |()| State::Browsing);
    }
}

impl Screen for Keys {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        if let State::Listening(command, _) = self.state {
            signal.pressed().inspect(|&key| self.listen(command, key, booth));
            return Move::Stay;
        }
        match self.menu.handle(signal, &rows(&booth.settings().bindings), booth) {
            Some(Pick::Pressed(Item::Command(command))) => {
                self.state = State::Listening(command, None);
            }
            Some(Pick::Pressed(Item::Reset)) => {
                booth.adjust(|settings| settings.bindings = Bindings::default());
            }
            Some(Pick::Pressed(Item::Back) | Pick::Back) => return Move::Back,
            _ => {}
        }
        Move::Stay
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.state, State::Listening(..))
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let rows = rows(&booth.settings().bindings);
        let (note, ink) = match self.state {
            State::Browsing => ("The arrows, Enter and Esc always work.".into(), theme::TEXT),
            State::Listening(command, None) => {
                (format!("Press the new key for {command}, or Esc."), theme::ACCENT)
            }
            State::Listening(_, Some(clash)) => (format!("{clash}. Try another."), theme::DANGER),
        };
        let heights = [1, Menu::height(&rows) + 1, 1];
        let inside = stage.dialog("Keys", theme::COOL, Size::new(54, heights.iter().sum()));
        let [_, menu, foot] = Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(30));
        self.menu.draw(stage, menu, &rows, theme::COOL);
        stage.put(Line::from(stage.text(note, ink)).centered(), foot);
    }
}

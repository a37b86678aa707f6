//! Choosing the name that others in the hall see.

use ratatui::layout::{Constraint, Size};

use super::{Move, Screen};
use crate::arcade::Signal;
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{NameField, Stage};
use crate::draw::theme;

#[derive(Default)]
pub struct Rename(NameField);

impl Screen for Rename {
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        if self.0.handle(signal, booth) { Move::Back } else { Move::Stay }
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn draw(&mut self, stage: &mut Stage, _booth: &mut Booth) {
        let inside = stage.dialog("Name", theme::ACCENT, Size::new(38, 3));
        self.0.draw(stage, inside.centered_vertically(Constraint::Length(1)));
    }
}

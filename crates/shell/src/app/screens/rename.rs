//! Choosing the name that others in the hall see.

use ratatui::layout::{Constraint, Size};
use tuicade_engine::draw::theme;

use super::{Navigation, Screen};
use crate::app::InputEvent;
use crate::app::context::Context;
use crate::app::widgets::{NameField, Ui};

#[derive(Default)]
pub struct Rename(NameField);

impl Screen for Rename {
    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        if self.0.handle(event, context) { Navigation::Back } else { Navigation::Stay }
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn draw(&mut self, ui: &mut Ui, _booth: &mut Context) {
        let inside = ui.dialog("Name", theme::ACCENT, Size::new(38, 3));
        self.0.draw(ui, inside.centered_vertically(Constraint::Length(1)));
    }
}

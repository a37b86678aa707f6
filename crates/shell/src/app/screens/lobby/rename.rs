//! Choosing the name that others in the lobby see.

use ratatui::layout::{Constraint, Size};
use tuicade_engine::draw::theme;

use crate::app::context::Context;
use crate::app::screens::{Navigation, Screen};
use crate::app::widgets::{NameField, ScreenInput, Ui};

#[derive(Default)]
pub struct Rename(NameField);

impl Screen for Rename {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if self.0.handle(input, context) { Navigation::Back } else { Navigation::Stay }
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let inside = ui.dialog("Name", theme::ACCENT, Size::new(38, 3));
        self.0.render(ui, inside.centered_vertically(Constraint::Length(1)));
    }
}

//! Joining a private table by its code.

use ratatui::layout::{Constraint, Size};
use tuicade_engine::draw::theme;

use crate::app::MatchConfig;
use crate::app::context::Context;
use crate::app::lobby::Code;
use crate::app::screens::{Navigation, Screen};
use crate::app::widgets::{ScreenInput, TextField, Typing, Ui};

pub struct JoinByCode(TextField);

impl Default for JoinByCode {
    fn default() -> Self {
        Self(TextField::new(Code::TABLE_LETTERS as usize))
    }
}

impl Screen for JoinByCode {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        match self.0.handle(input, &mut context.outbox) {
            Typing::Cancelled => return Navigation::Back,
            Typing::Entered if context.may_send() => {}
            _ => return Navigation::Stay,
        }
        let code = Code::typed(&std::mem::take(&mut self.0.text));
        let Some((table, entry)) =
            context.player.member.as_ref().and_then(|it| it.enter_code(&code))
        else {
            context.outbox.notify("No table that is waiting has that code.");
            return Navigation::Stay;
        };
        Navigation::SitDown(Some(table), MatchConfig::of(entry))
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let inside = ui.dialog("Private table", theme::COOL, Size::new(38, 3));
        let line = self.0.line(ui, "Its code: ", "  then Enter").centered();
        ui.render(line, inside.centered_vertically(Constraint::Length(1)));
    }
}

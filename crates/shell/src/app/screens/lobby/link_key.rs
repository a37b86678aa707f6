//! Giving one profile a second SSH key.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Text};
use tuicade_engine::draw::theme;

use crate::app::context::Context;
use crate::app::lobby::Code;
use crate::app::screens::{Navigation, Screen};
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, TextField, Typing, Ui, wrapped};
use crate::app::{Request, ServerRequest, StoreReply};

const SIZE: Size = Size::new(54, 9);

#[derive(Clone, Copy)]
enum Item {
    Make,
    Use,
    Back,
}

#[derive(Default)]
enum State {
    #[default]
    Choosing,
    Showing(Code),
    Entering(TextField),
}

#[derive(Default)]
pub struct LinkKey {
    menu: Menu,
    state: State,
}

fn rows() -> [MenuRow<Item>; 3] {
    [
        MenuRow::button(Item::Make, "Keep this profile: make a code"),
        MenuRow::button(Item::Use, "Use my other profile: enter its code"),
        MenuRow::button(Item::Back, "Back"),
    ]
}

impl Screen for LinkKey {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if let State::Entering(field) = &mut self.state {
            match field.handle(input, &mut context.outbox) {
                Typing::Entered if context.may_send() => {
                    let code = Code::typed(&std::mem::take(&mut field.text));
                    context.outbox.ask(Request::Server(ServerRequest::UseLinkCode(code)));
                }
                Typing::Cancelled => self.state = State::Choosing,
                _ => {}
            }
            return Navigation::Stay;
        }
        match self.menu.handle(input, &rows(), context) {
            Some(MenuAction::Pressed(Item::Make)) if context.may_send() => {
                context.outbox.ask(Request::Server(ServerRequest::MakeLinkCode));
            }
            Some(MenuAction::Pressed(Item::Use)) => {
                self.state = State::Entering(TextField::new(Code::LINK_LETTERS as usize));
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.state, State::Entering(_))
    }

    fn receive(&mut self, reply: StoreReply, _context: &mut Context) -> Navigation {
        if let StoreReply::LinkCode(code) = reply {
            self.state = State::Showing(code);
        }
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let inside = ui.dialog("Link a key", theme::COOL, SIZE);
        let [_, text, menu] = inside.layout(&Layout::vertical([1, 5, 3].map(Constraint::Length)));
        let name = context.player.name();
        let (words, last) = match &self.state {
            State::Choosing => (
                format!(
                    "This SSH key is known as {name}. A code lets a second key share one name, with its settings and scores."
                ),
                Line::default(),
            ),
            State::Showing(code) => (
                format!(
                    "Connect with your other key within ten minutes, and enter this under Link a key. Whoever has it can become {name}, so tell nobody."
                ),
                Line::styled(code.to_string(), ui.style(theme::ACCENT)),
            ),
            State::Entering(field) => (
                format!(
                    "Make a code while connected with the key whose profile you want. This key then stops being {name}."
                ),
                field.line(ui, "The code: ", "  then Enter"),
            ),
        };
        let mut lines = wrapped(&words, text.width, ui.style(theme::TEXT));
        lines.push(last.centered());
        ui.render(Text::from(lines), text);
        if !self.takes_every_key() {
            self.menu.render(
                ui,
                menu.centered_horizontally(Constraint::Length(42)),
                &rows(),
                theme::COOL,
            );
        }
    }
}

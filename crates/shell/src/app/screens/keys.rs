//! Rebinding keys.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::text::capitalised;

use super::{Navigation, Screen};
use crate::app::bindings::{Bindings, Clash, Command};
use crate::app::context::Context;
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, Ui};
use crate::app::{Key, UiSound};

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

fn rows(bindings: &Bindings) -> Vec<MenuRow<Item>> {
    let commands = Bindings::commands().map(|command| {
        let keys: Vec<_> = bindings.keys(command).map(Key::key_label).collect();
        MenuRow::detailed(Item::Command(command), capitalised(&command.to_string()), keys.join(" "))
    });
    let reset = MenuRow::button(Item::Reset, "Reset all").starting_group();
    commands.chain([reset, MenuRow::button(Item::Back, "Back")]).collect()
}

impl Keys {
    fn listen(&mut self, command: Command, key: Key, context: &mut Context) {
        let rebound = match key {
            Key::Esc => Ok(()),
            _ => context.player.change_settings(&mut context.outbox, |settings| {
                settings.bindings.rebind(command, &[key])
            }),
        };
        context.outbox.play_sound(if rebound.is_ok() { UiSound::Choose } else { UiSound::Refuse });
        self.state = rebound
            .map_or_else(|clash| State::Listening(command, Some(clash)), |()| State::Browsing);
    }
}

impl Screen for Keys {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        if let State::Listening(command, _) = self.state {
            input.pressed().inspect(|&key| self.listen(command, key, context));
            return Navigation::Stay;
        }
        match self.menu.handle(input, &rows(&context.player.settings().bindings), context) {
            Some(MenuAction::Pressed(Item::Command(command))) => {
                self.state = State::Listening(command, None);
            }
            Some(MenuAction::Pressed(Item::Reset)) => {
                context.player.change_settings(&mut context.outbox, |settings| {
                    settings.bindings = Bindings::default();
                });
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    fn takes_every_key(&self) -> bool {
        matches!(self.state, State::Listening(..))
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let rows = rows(&context.player.settings().bindings);
        let (note, ink) = match self.state {
            State::Browsing => ("The arrows, Enter and Esc always work.".into(), theme::TEXT),
            State::Listening(command, None) => {
                (format!("Press the new key for {command}, or Esc."), theme::ACCENT)
            }
            State::Listening(_, Some(clash)) => (format!("{clash}. Try another."), theme::DANGER),
        };
        let heights = [1, Menu::height(&rows) + 1, 1];
        let inside = ui.dialog("Keys", theme::COOL, Size::new(54, heights.iter().sum()));
        let [_, menu, foot] = Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(30));
        self.menu.render(ui, menu, &rows, theme::COOL);
        ui.render(Line::from(ui.text(note, ink)).centered(), foot);
    }
}

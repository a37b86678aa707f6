//! Fields that a player types in.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::text::sanitized;
use unicode_width::UnicodeWidthStr;

use super::{ScreenInput, Ui};
use crate::app::context::{Context, Outbox};
use crate::app::saved::Profile;
use crate::app::{Key, UiSound};

/// One line of text, which only takes what is safe to show to others.
pub struct TextField {
    pub text: String,
    columns: usize,
}

/// Where a key has left a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    GoesOn,
    Entered,
    Cancelled,
}

impl TextField {
    pub fn new(columns: usize) -> Self {
        Self { text: String::new(), columns }
    }

    pub fn handle(&mut self, input: ScreenInput, outbox: &mut Outbox) -> Typing {
        match input.typed().or(input.is_click().then_some(Key::Enter)) {
            Some(Key::Char(letter)) => {
                let longer = format!("{}{letter}", self.text);
                let is_fit = longer.width() <= self.columns && sanitized(&longer) == longer;
                outbox.play_sound(if is_fit { UiSound::Move } else { UiSound::Refuse });
                if is_fit {
                    longer.trim_start().clone_into(&mut self.text);
                }
            }
            Some(Key::Backspace) => {
                outbox.play_sound(UiSound::Back);
                self.text.pop();
            }
            Some(Key::Enter) => return Typing::Entered,
            Some(Key::Esc) => return Typing::Cancelled,
            _ => {}
        }
        Typing::GoesOn
    }

    /// The text and the room left for more, between two labels.
    pub fn line<'a>(&self, ui: &Ui, before: &'a str, after: &'a str) -> Line<'a> {
        let room = "·".repeat(self.columns.saturating_sub(self.text.width()));
        Line::from(vec![
            ui.text(before, theme::TEXT),
            ui.text(format!("{}█", self.text), theme::ACCENT),
            ui.text(room + after, theme::QUIET),
        ])
    }
}

pub struct NameField(TextField);

impl Default for NameField {
    fn default() -> Self {
        Self(TextField::new(Profile::NAME_COLUMNS))
    }
}

impl NameField {
    /// Takes one key, and says whether the player has finished with the field.
    pub fn handle(&mut self, input: ScreenInput, context: &mut Context) -> bool {
        let Context { player, outbox, .. } = context;
        let typing = self.0.handle(input, outbox);
        if typing != Typing::Entered {
            return typing == Typing::Cancelled;
        }
        let refusal = player.rename(self.0.text.trim(), outbox).err();
        outbox.play_sound(if refusal.is_some() { UiSound::Refuse } else { UiSound::Choose });
        refusal.inspect(|refusal| outbox.notify(refusal)).is_none()
    }

    pub fn render(&self, ui: &mut Ui, row: Rect) {
        ui.render(self.0.line(ui, "Your name: ", "  then Enter").centered(), row);
    }
}

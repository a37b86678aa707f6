//! The field that a player types their name in.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::text::sanitized;
use unicode_width::UnicodeWidthStr;

use super::{ScreenInput, Ui};
use crate::app::context::Context;
use crate::app::saved::Profile;
use crate::app::{Key, UiSound};

#[derive(Default)]
pub struct NameField {
    typed: String,
}

impl NameField {
    /// Takes one key, and says whether the player has finished with the field.
    pub fn handle(&mut self, input: ScreenInput, context: &mut Context) -> bool {
        match input.typed().or(input.is_click().then_some(Key::Enter)) {
            Some(Key::Char(letter)) => {
                let longer = format!("{}{letter}", self.typed);
                let is_fit =
                    longer.width() <= Profile::NAME_COLUMNS && sanitized(&longer) == longer;
                context.outbox.play_sound(if is_fit { UiSound::Move } else { UiSound::Refuse });
                if is_fit {
                    longer.trim_start().clone_into(&mut self.typed);
                }
            }
            Some(Key::Backspace) => {
                context.outbox.play_sound(UiSound::Back);
                self.typed.pop();
            }
            Some(Key::Enter) => return self.submit(context),
            key => return key == Some(Key::Esc),
        }
        false
    }

    fn submit(&self, context: &mut Context) -> bool {
        let refusal = context.player.rename(self.typed.trim(), &mut context.outbox).err();
        context.outbox.play_sound(if refusal.is_some() {
            UiSound::Refuse
        } else {
            UiSound::Choose
        });
        refusal.inspect(|refusal| context.outbox.notify(refusal)).is_none()
    }

    pub fn render(&self, ui: &mut Ui, row: Rect) {
        let padding = "·".repeat(Profile::NAME_COLUMNS.saturating_sub(self.typed.width()));
        let field = vec![
            ui.text("Your name: ", theme::TEXT),
            ui.text(format!("{}█", self.typed), theme::ACCENT),
            ui.text(format!("{padding}  then Enter"), theme::QUIET),
        ];
        ui.render(Line::from(field).centered(), row);
    }
}

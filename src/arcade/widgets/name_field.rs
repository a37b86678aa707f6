//! The field that a player types their name in.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Stage;
use crate::arcade::booth::Booth;
use crate::arcade::saved::Profile;
use crate::arcade::{Cue, Key, Signal};
use crate::draw::theme;
use crate::sim::text::plain;

#[derive(Default)]
pub struct NameField {
    typed: String,
}

impl NameField {
    /// Takes one key, and says whether the player has finished with the field.
    pub fn handle(&mut self, signal: Signal, booth: &mut Booth) -> bool {
        match signal.typed().or(matches!(signal, Signal::Clicked(_)).then_some(Key::Enter)) {
            Some(Key::Char(letter)) => {
                let longer = format!("{}{letter}", self.typed);
                let is_fit = longer.width() <= Profile::NAME_COLUMNS && plain(&longer) == longer;
                booth.cue(if is_fit { Cue::Move } else { Cue::Refuse });
                if is_fit {
                    longer.trim_start().clone_into(&mut self.typed);
                }
            }
            Some(Key::Backspace) => {
                booth.cue(Cue::Back);
                self.typed.pop();
            }
            Some(Key::Enter) => return self.submit(booth),
            key => return key == Some(Key::Esc),
        }
        false
    }

    fn submit(&self, booth: &mut Booth) -> bool {
        let refusal = booth.rename(self.typed.trim()).err();
        booth.cue(if refusal.is_some() { Cue::Refuse } else { Cue::Choose });
        refusal.inspect(|refusal| booth.notify(refusal)).is_none()
    }

    pub fn draw(&self, stage: &mut Stage, row: Rect) {
        let padding = "·".repeat(Profile::NAME_COLUMNS.saturating_sub(self.typed.width()));
        let field = vec![
            stage.text("Your name: ", theme::TEXT),
            stage.text(format!("{}█", self.typed), theme::ACCENT),
            stage.text(format!("{padding}  then Enter"), theme::QUIET),
        ];
        stage.put(Line::from(field).centered(), row);
    }
}

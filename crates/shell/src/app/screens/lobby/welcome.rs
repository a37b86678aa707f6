//! The server's own greeting.

use ratatui::layout::Size;
use ratatui::text::{Line, Text};
use tuicade_engine::draw::theme;
use tuicade_engine::text::sanitized;

use crate::app::context::Context;
use crate::app::screens::{Navigation, Screen};
use crate::app::widgets::{DIALOG_MARGIN, ScreenInput, Ui, wrapped};

const WIDEST: u16 = 64;
const FOOT: &str = "Press any key";

pub struct Welcome(pub String);

impl Screen for Welcome {
    fn handle(&mut self, input: ScreenInput, _context: &mut Context) -> Navigation {
        if input.is_any_key() { Navigation::Back } else { Navigation::Stay }
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let room = ui.area.inner(DIALOG_MARGIN);
        let wrap = |line| wrapped(&sanitized(line), room.width.min(WIDEST), ui.style(theme::TEXT));
        let lines = self.0.lines().flat_map(wrap).take(usize::from(room.height) - 2);
        let foot = Line::styled(FOOT, ui.style(theme::QUIET)).right_aligned();
        let text: Text = lines.chain([Line::default(), foot]).collect();
        let inside =
            ui.dialog("Welcome", theme::COOL, Size::new(text.width() as u16, text.height() as u16));
        ui.render(text, inside);
    }
}

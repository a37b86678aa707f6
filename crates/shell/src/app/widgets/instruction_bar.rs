//! What a lesson asks for, in a row of its own so that it hides none of the picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tuicade_engine::draw::{Instruction, Palette, Panel, theme};
use unicode_width::UnicodeWidthStr;

pub struct InstructionBar<'a> {
    /// With none, the bar only says that this is a lesson.
    pub instruction: Option<&'a Instruction>,
    pub palette: Palette,
}

impl Widget for InstructionBar<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        let Some(&Instruction { ref text, number, of, is_done }) = self.instruction else {
            Panel(self.palette.style(theme::QUIET, theme::PANEL)).render(row, buf);
            return Line::raw("LESSON").centered().render(row, buf);
        };
        let paper = if is_done { theme::GOOD } else { theme::COOL };
        Panel(self.palette.style(theme::SHADOW, paper)).render(row, buf);
        // The console's font has no check mark, but it has the root sign.
        let tick = if self.palette.is_ascii() { "OK" } else { "√" };
        let pips = "●".repeat(number - usize::from(!is_done));
        let pips = format!("{pips:○<of$}");
        let inside = row.inner(Margin::new(1, 0));
        let long = (format!("Step {number} of {of}"), pips);
        let has_room = text.width() + 2 * (long.0.width() + 2) <= inside.width.into();
        let (step, pips) = if has_room { long } else { (format!("{number}/{of}"), String::new()) };
        let step =
            if is_done { format!("{tick} {}", if has_room { "Done" } else { "" }) } else { step };
        let words = if has_room {
            inside
        } else {
            Rect { x: inside.x + 4, width: inside.width.saturating_sub(4), ..inside }
        };
        Line::raw(step).render(inside, buf);
        Line::raw(pips).right_aligned().render(inside, buf);
        Line::raw(text).bold().centered().render(words, buf);
    }
}

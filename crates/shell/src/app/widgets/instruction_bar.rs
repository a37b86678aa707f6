//! What a lesson asks for, in a row of its own so that it hides none of the picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tuicade_engine::draw::{Instruction, Palette, Panel, theme};
use unicode_width::UnicodeWidthStr;

/// The room for `Step 1 of 4` and for `1/4`, each with a gap.
const LONG_COLUMNS: usize = 13;
const SHORT_COLUMNS: u16 = 4;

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
        let mut inside = row.inner(Margin::new(1, 0));
        // The console's font has no check mark, but it has the root sign.
        let tick = if self.palette.is_ascii() { "OK" } else { "√" };
        let (long, short) = if is_done {
            (format!("{tick} Done"), tick.to_owned())
        } else {
            (format!("Step {number} of {of}"), format!("{number}/{of}"))
        };
        if text.width() + 2 * LONG_COLUMNS <= inside.width.into() {
            let pips = format!("{:○<of$}", "●".repeat(number - usize::from(!is_done)));
            Line::raw(long).render(inside, buf);
            Line::raw(pips).right_aligned().render(inside, buf);
        } else {
            Line::raw(short).render(inside, buf);
            inside = Rect { x: inside.x + SHORT_COLUMNS, ..inside }.intersection(inside);
        }
        Line::raw(text).bold().centered().render(inside, buf);
    }
}

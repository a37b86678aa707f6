//! Measuring text and tables, so that a dialog can be as large as what it holds.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Row, Table, Widget};
use tuicade_engine::text::sanitized;
use unicode_width::UnicodeWidthStr;

use crate::app::saved::Profile;

const CUT_MARK: &str = "...";
const COLUMN_GAP: u16 = 2;
/// A guest's mark, and a number in place of a name, may add to what a player can type.
const WIDEST_NAME: u16 = Profile::NAME_COLUMNS as u16 + 2;
/// More than any window has, and few enough that sums of widths fit a `u16`.
const MOST_COLUMNS: usize = 10_000;

/// `text`, or as much of it as fits in `width` with a mark to say so.
pub fn shortened(text: &str, width: u16) -> Cow<'_, str> {
    if text.width() <= width.into() {
        return text.into();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    let kept = starts.take_while(|start| start.width() + CUT_MARK.len() <= width.into()).last();
    format!("{}{CUT_MARK}", kept.unwrap_or_default()).into()
}

/// A stored name, made safe to show and too short to crowd the rest of a table out.
pub fn short_name(name: &str) -> String {
    shortened(&sanitized(name), WIDEST_NAME).into_owned()
}

/// The width of some text as a layout takes it. Stored text can be of any length.
pub fn columns(width: usize) -> u16 {
    width.min(MOST_COLUMNS) as u16
}

/// `text` in lines of at most `width` columns. A `Paragraph` wraps too, but can't say how tall it
/// will be.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width).max(1));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// A centred ratatui table whose columns are each as wide as their widest cell.
#[derive(Default)]
pub struct SizedTable {
    rows: Vec<Row<'static>>,
    widths: Vec<u16>,
    heading: Option<Line<'static>>,
}

impl SizedTable {
    pub fn push(&mut self, style: Style, cells: impl IntoIterator<Item = Line<'static>>) {
        let cells: Vec<_> = cells.into_iter().collect();
        self.widths.resize(self.widths.len().max(cells.len()), 0);
        for (width, cell) in self.widths.iter_mut().zip(&cells) {
            *width = columns(cell.width()).max(*width);
        }
        self.rows.push(Row::new(cells).style(style));
    }

    /// With a line above that is centred over all the columns.
    pub fn headed(self, heading: Line<'static>) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn size(&self) -> Size {
        let width = columns(self.widths.iter().map(|width| usize::from(width + COLUMN_GAP)).sum());
        Size::new(
            width.saturating_sub(COLUMN_GAP),
            self.rows.len() as u16 + u16::from(self.heading.is_some()),
        )
    }
}

impl Widget for SizedTable {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let table = Table::new(self.rows, self.widths.into_iter().map(Constraint::Length));
        let block =
            self.heading.into_iter().fold(Block::new(), |block, line| block.title(line.centered()));
        table.block(block).column_spacing(COLUMN_GAP).flex(Flex::Center).render(area, buf);
    }
}

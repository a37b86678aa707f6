//! How two pictures differ.

mod regions;
mod side_by_side;
mod summary;

use std::fmt;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};

use crate::AsBuffer;
use crate::picture::Picture;

/// Two pictures that don't look the same.
///
/// It displays as a few lines, however much has changed: text first, then the styles of text, then
/// backgrounds and pixels by region. Rows and columns count from 1.
///
/// ```
/// use ratatui::{buffer::Buffer, style::Stylize};
/// use tuicade_snapshot::Difference;
///
/// let expected = Buffer::with_lines(["3 files".into(), "Saved".green()]);
/// let found = Buffer::with_lines(["4 files".into(), "Saved".red()]);
/// assert_eq!(Difference::between(&expected, &found).unwrap().to_string(), r#"row 1, column 1, text: expected "3", found "4"
/// row 2, columns 1 to 5, style of "Saved": expected green, found red"#);
/// ```
#[derive(Clone, Debug)]
pub struct Difference {
    expected: Buffer,
    found: Buffer,
    changed: Vec<Position>,
}

impl Difference {
    /// `None` if the two look the same, even when different cells give that look: a red `▀` on
    /// blue is a blue `▄` on red, and the foreground colour of a space does not count.
    pub fn between(expected: &impl AsBuffer, found: &impl AsBuffer) -> Option<Self> {
        let (expected, found) = (expected.as_buffer(), found.as_buffer());
        let (old, new) = (Picture::of(expected), Picture::of(found));
        if old == new {
            return None;
        }
        let whole = Rect::from(old.size).union(new.size.into());
        let changed = whole.positions().filter(|&at| old.get(at) != new.get(at)).collect();
        Some(Self { expected: expected.clone(), found: found.clone(), changed })
    }

    /// The picture that was wanted.
    pub fn expected(&self) -> &Buffer {
        &self.expected
    }

    /// The picture that came instead.
    pub fn found(&self) -> &Buffer {
        &self.found
    }

    /// The cells that look different, row by row, counting from 0 at the picture's top left.
    pub fn cells(&self) -> &[Position] {
        &self.changed
    }

    /// A box around each cluster of changed cells, the one with most cells first.
    pub fn regions(&self) -> Vec<Rect> {
        regions::clusters(&self.changed).iter().map(|cells| regions::bounds(cells)).collect()
    }

    /// Both pictures in colour, for a terminal that is `columns` wide.
    ///
    /// It shows the rows around the changes. If the two don't fit across, it shows the columns
    /// around the largest change, and says which.
    pub fn side_by_side(&self, columns: u16) -> String {
        side_by_side::draw(self, columns)
    }

    /// Large enough for either picture.
    pub(crate) fn size(&self) -> Size {
        let (old, new) = (self.expected.area, self.found.area);
        Size::new(old.width.max(new.width), old.height.max(new.height))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = summary::lines(&Picture::of(&self.expected), &Picture::of(&self.found));
        f.write_str(&lines.join("\n"))
    }
}

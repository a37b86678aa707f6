//! A frame being drawn for one viewer, and the furniture that all screens share.

use std::borrow::Cow;

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};
use tuicade_engine::draw::{Canvas, Frame, Palette, Role, theme};

pub struct Ui<'a> {
    pub frame: &'a mut Frame,
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
    /// What is being drawn will have a dialog over it.
    pub is_backdrop: bool,
}

/// A dialog's border and padding on each side.
const DIALOG_MARGIN: Margin = Margin::new(2, 1);
/// Ends text that has been cut short.
pub(super) const CUT_MARK: &str = "...";

impl Ui<'_> {
    pub fn area(&self) -> Rect {
        self.frame.area()
    }

    /// Text for a panel or a dialog.
    pub fn text<'t>(&self, text: impl Into<Cow<'t, str>>, ink: Role) -> Span<'t> {
        Span::styled(text, self.palette.style(ink, theme::PANEL))
    }

    pub fn fill(&mut self, area: Rect, paper: Role) {
        self.frame.fill(area, paper);
    }

    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        self.frame.put(widget, area);
    }

    /// Puts one line on each row of `area`, for as many as fit.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        lines.into_iter().zip(area.rows()).for_each(|(line, row)| self.line(line, row));
    }

    /// Puts a line on a row. One that is too long keeps its beginning, and shows that it is cut.
    pub fn line(&mut self, line: Line, row: Rect) {
        if line.width() <= row.width.into() {
            return self.put(line, row);
        }
        let style = line.spans.last().map(|span| span.style).unwrap_or_default();
        let widths = [Constraint::Fill(1), Constraint::Length(CUT_MARK.len() as u16)];
        let [kept, mark] = Layout::horizontal(widths).areas(row);
        self.put(line.left_aligned(), kept);
        self.put(Span::styled(CUT_MARK, style), mark);
    }

    /// `text` broken into lines of at most `width` columns.
    pub fn wrapped(&self, text: &str, width: u16, ink: Role) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, usize::from(width).max(1));
        lines.into_iter().map(|line| self.text(line.into_owned(), ink).into()).collect()
    }

    /// The room inside the largest dialog that fits.
    pub fn dialog_room(&self) -> Size {
        self.area().inner(DIALOG_MARGIN).as_size()
    }

    /// Draws a titled box in the middle of the window, and gives the room inside it.
    pub fn dialog(&mut self, title: &str, accent: Role, inside: Size) -> Rect {
        let width = Constraint::Length(inside.width + 2 * DIALOG_MARGIN.horizontal);
        let height = Constraint::Length(inside.height + 2 * DIALOG_MARGIN.vertical);
        let area = self.area().centered(width, height);
        self.fill(area, theme::PANEL);
        let title = Span::styled(format!(" {title} "), self.palette.style(theme::SHADOW, accent));
        let border = Block::bordered().border_style(self.palette.style(accent, theme::PANEL));
        self.put(border.title(Line::from(title).centered()), area);
        area.inner(DIALOG_MARGIN)
    }

    /// A warning across the top of the window, on at most `rows` rows.
    pub fn notice(&mut self, text: &str, rows: u16) {
        let area = self.area();
        let style = self.palette.style(theme::SHADOW, theme::ACCENT);
        let mut lines = crate::app::message::wrap(text, area.width - 2);
        if lines.len() > rows.into() {
            let unseen = lines.drain(usize::from(rows) - 1..).count();
            let remedy = if rows < area.height { "pause" } else { "enlarge the window" };
            lines.push(format!("({unseen} more lines: {remedy} to read on)").into());
        }
        for (line, row) in lines.into_iter().zip(area.rows()) {
            self.fill(row, theme::ACCENT);
            self.put(Span::styled(line, style), row.inner(Margin::new(1, 0)));
        }
    }

    pub fn too_small(&mut self, least: Size) {
        let area = self.area();
        self.fill(area, theme::PANEL);
        let text = format!("Needs {least}, has {}. Enlarge the window to go on.", area.as_size());
        let lines = self.wrapped(&text, area.width, theme::TEXT);
        let middle = area.centered_vertically(Constraint::Length(lines.len() as u16));
        self.lines(middle, lines.into_iter().map(Line::centered));
    }
}

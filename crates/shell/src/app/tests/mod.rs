//! Scenario tests of the whole app, on the built-in games.

mod driver;
mod odd_saves;
mod progress;
mod random_input;
mod screens;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;

use super::App;

impl App {
    pub fn buffer(&self) -> Buffer {
        let Ok(mut terminal) =
            Terminal::new(TestBackend::new(self.size().width, self.size().height));
        let Ok(frame) = terminal.draw(|frame| _ = self.draw(frame));
        frame.buffer.clone()
    }

    /// The symbols of each row.
    pub fn rows(&self) -> Vec<String> {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        rows.map(|row| row.iter().map(Cell::symbol).collect()).collect()
    }

    /// Where some text is on the screen.
    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        let rows = self.rows();
        let place = (0..).zip(&rows).find_map(|(y, row)| {
            Some(Position::new(row[..row.find(text)?].chars().count() as u16, y))
        });
        place.unwrap_or_else(|| panic!("no '{text}' in\n{}", rows.join("\n")))
    }
}

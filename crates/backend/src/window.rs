//! What is known of the terminal's window, and of which part of it is the app's.
//!
//! ratatui does not tell a backend its viewport, so that is worked out from what it asks for.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use ratatui_core::backend::WindowSize;
use ratatui_core::layout::{Position, Rect, Size};

/// The part of the window whose cells may be moved or painted again.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub area: Rect,
    /// Whether nobody else has anything in the area's rows.
    pub has_whole_rows: bool,
    /// Whether the area is sure to end where the window does.
    pub is_at_right: bool,
    pub is_at_bottom: bool,
}

/// The questions that only this process's own terminal can answer.
#[derive(Clone, Copy, Debug)]
pub struct Queries {
    pub size: fn() -> io::Result<Size>,
    pub window_size: fn() -> io::Result<WindowSize>,
    pub cursor: fn() -> io::Result<Position>,
}

#[cfg(feature = "crossterm")]
impl Queries {
    pub const CROSSTERM: Self = Self {
        size: || crossterm::terminal::size().map(Size::from),
        window_size: || {
            let size = crossterm::terminal::window_size()?;
            let columns_rows = Size::new(size.columns, size.rows);
            Ok(WindowSize { columns_rows, pixels: Size::new(size.width, size.height) })
        },
        cursor: || crossterm::cursor::position().map(Position::from),
    };
}

#[derive(Debug, Default)]
pub struct Window {
    /// How to ask the terminal, unless its size is given.
    pub queries: Option<Queries>,
    /// The last size given or reported. `Backend::size` has only a shared reference.
    size: AtomicU32,
    was_asked: AtomicBool,
    /// How many draws in a row came after a question about the size.
    draws_after_asking: u8,
    pub is_inline: bool,
    pub is_exclusive: bool,
    pub may_be_larger: bool,
}

impl Window {
    pub fn last_size(&self) -> Size {
        let bits = self.size.load(Relaxed);
        Size::new((bits >> 16) as u16, bits as u16)
    }

    pub fn set_size(&self, size: Size) {
        self.size.store(u32::from(size.width) << 16 | u32::from(size.height), Relaxed);
    }

    pub fn ask_size(&self) -> io::Result<Size> {
        if let Some(queries) = self.queries {
            self.set_size((queries.size)()?);
        }
        self.was_asked.store(true, Relaxed);
        Ok(self.last_size())
    }

    pub fn count_draw(&mut self) {
        let was_asked = self.was_asked.swap(false, Relaxed);
        self.draws_after_asking =
            if was_asked { self.draws_after_asking.saturating_add(1) } else { 0 };
    }

    /// Whether the viewport follows the window's width. ratatui then asks for the size before every
    /// draw, where for a fixed viewport it does so only to clear it.
    fn is_followed(&self) -> bool {
        self.is_exclusive || self.draws_after_asking >= 2
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_exclusive || self.is_followed() && !self.is_inline
    }

    /// The app's part of the window, given the area that it has `drawn` in.
    pub fn bounds(&self, drawn: Rect) -> Bounds {
        let whole = Rect::from(self.last_size());
        let area = match whole.union(drawn) == whole {
            true if self.is_fullscreen() => whole,
            true if self.is_followed() => Rect { x: 0, width: whole.width, ..drawn },
            _ => drawn,
        };
        let reaches_right = area.right() == whole.right();
        // A size that the viewport does not follow may be out of date, or another terminal's.
        let is_true = self.is_followed() || self.queries.is_none();
        let is_exact = is_true && !self.may_be_larger;
        Bounds {
            area,
            has_whole_rows: is_true && area.left() == 0 && reaches_right,
            is_at_right: is_exact && reaches_right,
            is_at_bottom: is_exact && area.bottom() == whole.bottom(),
        }
    }
}

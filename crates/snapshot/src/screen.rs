//! The ratatui types that hold a picture.

use ratatui_core::backend::TestBackend;
use ratatui_core::buffer::Buffer;
use ratatui_core::terminal::{CompletedFrame, Terminal};

/// Anything that holds a picture: a `Buffer`, a `TestBackend`, a `Terminal` on one, or the frame
/// that `Terminal::draw` returns.
pub trait Screen {
    /// The cells of the picture.
    fn as_buffer(&self) -> &Buffer;
}

impl Screen for Buffer {
    fn as_buffer(&self) -> &Buffer {
        self
    }
}

impl Screen for TestBackend {
    fn as_buffer(&self) -> &Buffer {
        self.buffer()
    }
}

impl Screen for Terminal<TestBackend> {
    fn as_buffer(&self) -> &Buffer {
        self.backend().buffer()
    }
}

impl Screen for CompletedFrame<'_> {
    fn as_buffer(&self) -> &Buffer {
        self.buffer
    }
}

impl<T: Screen + ?Sized> Screen for &T {
    fn as_buffer(&self) -> &Buffer {
        T::as_buffer(self)
    }
}

impl<T: Screen + ?Sized> Screen for &mut T {
    fn as_buffer(&self) -> &Buffer {
        T::as_buffer(self)
    }
}

//! The ratatui types that hold a picture.

use ratatui_core::backend::TestBackend;
use ratatui_core::buffer::Buffer;
use ratatui_core::terminal::{CompletedFrame, Terminal};

/// Anything that holds a picture: a `Buffer`, a `TestBackend`, a `Terminal` on one, or the frame
/// that `Terminal::draw` returns.
pub trait AsBuffer {
    /// The cells of the picture.
    fn as_buffer(&self) -> &Buffer;
}

impl AsBuffer for Buffer {
    fn as_buffer(&self) -> &Buffer {
        self
    }
}

impl AsBuffer for TestBackend {
    fn as_buffer(&self) -> &Buffer {
        self.buffer()
    }
}

impl AsBuffer for Terminal<TestBackend> {
    fn as_buffer(&self) -> &Buffer {
        self.backend().buffer()
    }
}

impl AsBuffer for CompletedFrame<'_> {
    fn as_buffer(&self) -> &Buffer {
        self.buffer
    }
}

impl<T: AsBuffer + ?Sized> AsBuffer for &T {
    fn as_buffer(&self) -> &Buffer {
        T::as_buffer(self)
    }
}

impl<T: AsBuffer + ?Sized> AsBuffer for &mut T {
    fn as_buffer(&self) -> &Buffer {
        T::as_buffer(self)
    }
}

//! A reader that shows its bytes to a callback on their way through.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};

/// A read fails if `inspect` does.
pub struct InspectedReader<R, F> {
    reader: R,
    inspect: F,
}

impl<R, F: FnMut(&[u8]) -> io::Result<()>> InspectedReader<R, F> {
    pub fn new(reader: R, inspect: F) -> Self {
        Self { reader, inspect }
    }
}

impl<R, F> AsyncRead for InspectedReader<R, F>
where
    R: AsyncRead + Unpin,
    F: FnMut(&[u8]) -> io::Result<()> + Unpin,
{
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        let outcome = (self.inspect)(&buffer.filled()[before..]);
        // A read that fails must have read nothing.
        Poll::Ready(outcome.inspect_err(|_| buffer.set_filled(before)))
    }
}

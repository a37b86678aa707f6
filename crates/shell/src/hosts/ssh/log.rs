//! The server's log. One thread writes it, so a terminal stopped by Ctrl-S or a pipe that nobody
//! reads never holds up a match.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{panic, thread};

use tracing::error;
use tuicade_engine::text::sanitized;

use super::limits::QUEUED_LOG_LINES;

/// How long a server that is stopping waits for its last lines to be written.
const FLUSH_TIME: Duration = Duration::from_secs(1);

/// Dropping this writes the lines that are still queued, unless the output is blocked.
pub struct Log {
    queue: LineQueue,
    /// Closes when the writing thread ends.
    finished: Receiver<()>,
}

/// Takes one line in each write, and drops it if the queue is full.
#[derive(Clone)]
struct LineQueue {
    sender: SyncSender<Message>,
    dropped: Arc<AtomicU64>,
}

enum Message {
    Line(Vec<u8>),
    Stop,
}

impl Log {
    /// Sends this process's `tracing` events and panics to standard error.
    pub fn install() -> Self {
        let log = Self::writing_to(io::stderr());
        let queue = log.queue.clone();
        let format = tracing_subscriber::fmt().with_writer(move || queue.clone());
        format.with_target(false).log_internal_errors(false).init();
        // The default hook would write from the thread that panicked, and could block it.
        panic::set_hook(Box::new(|it| error!("{}", sanitized(&it.to_string().replace('\n', " ")))));
        log
    }

    fn writing_to(output: impl Write + Send + 'static) -> Self {
        let (sender, messages) = mpsc::sync_channel(QUEUED_LOG_LINES);
        let (running, finished) = mpsc::channel();
        let queue = LineQueue { sender, dropped: Arc::default() };
        let dropped = Arc::clone(&queue.dropped);
        thread::spawn(move || {
            write_lines(&messages, &dropped, output);
            drop(running);
        });
        Self { queue, finished }
    }
}

fn write_lines(messages: &Receiver<Message>, dropped: &AtomicU64, mut output: impl Write) {
    while let Ok(Message::Line(line)) = messages.recv() {
        _ = output.write_all(&line);
        if let count @ 1.. = dropped.swap(0, Ordering::Relaxed) {
            _ = writeln!(output, "WARN the log was blocked, and lost lines dropped={count}");
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        _ = self.queue.sender.try_send(Message::Stop);
        _ = self.finished.recv_timeout(FLUSH_TIME);
    }
}

impl Write for LineQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.sender.try_send(Message::Line(line.to_vec())).is_err() {
            self.dropped.fetch_add(1, Ordering::Relaxed);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use super::*;

    #[test]
    fn an_unread_pipe_blocks_nobody_and_every_line_is_written_or_counted() {
        const LINES: usize = 20_000;
        let (reader, writer) = io::pipe().unwrap();
        let mut log = Log::writing_to(writer);
        for _ in 0..LINES {
            log.queue.write_all(format!("{:99}\n", "joined").as_bytes()).unwrap();
        }
        let (mut written, mut dropped) = (0, 0);
        for line in BufReader::new(reader).lines().map(Result::unwrap) {
            match line.split_once("dropped=") {
                Some((_, count)) => dropped += count.parse::<usize>().unwrap(),
                None => written += 1,
            }
            if written + dropped >= LINES {
                break;
            }
        }
        assert!(written >= QUEUED_LOG_LINES && dropped > 0);
        assert_eq!(written + dropped, LINES);
    }
}

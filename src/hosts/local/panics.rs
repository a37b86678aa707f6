//! Keeps a panic's message until the terminal can show it.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

type Payload = Box<dyn Any + Send>;

pub struct Panic {
    messages: String,
    payload: Payload,
}

/// Runs `work`. The usual report of a panic would go to the alternate screen and vanish with it.
pub fn hold_back<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    let (sender, messages) = mpsc::channel();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = sender.send(match Backtrace::capture() {
            trace if trace.status() == BacktraceStatus::Captured => {
                format!("tuicade {panic}\n{trace}")
            }
            _ => format!("tuicade {panic}\n"),
        });
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual);
    outcome.map_err(|payload| Panic { messages: messages.try_iter().collect(), payload })
}

impl Panic {
    /// Prints the message, and gives what is needed to go on unwinding.
    pub fn tell(self) -> Payload {
        let _ = io::stderr().write_all(self.messages.as_bytes());
        self.payload
    }
}

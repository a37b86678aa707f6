//! Keeps a panic's message until the terminal can show it.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::thread;

/// Runs `work`, and also returns the reports of any panics meanwhile, on any thread. Printed at
/// once, they would go to the alternate screen and vanish with it.
pub fn hold_back<T>(work: impl FnOnce() -> T) -> (thread::Result<T>, String) {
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
    (outcome, messages.try_iter().collect())
}

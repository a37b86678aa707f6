//! The thread that writes, so that no tick waits for a disk.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

/// Does jobs in order. Clones share one thread, which starts with the first job.
#[derive(Clone, Default)]
pub struct WriterThread(Arc<OnceLock<Sender<Job>>>);

impl WriterThread {
    pub fn later(&self, job: impl FnOnce() + Send + 'static) {
        let jobs = self.0.get_or_init(|| {
            let (sender, jobs) = mpsc::channel::<Job>();
            thread::spawn(move || {
                for job in jobs {
                    // A server's players share this thread, so one's panic must not end it.
                    _ = panic::catch_unwind(AssertUnwindSafe(job));
                }
            });
            sender
        });
        // The thread runs for as long as there is a sender.
        _ = jobs.send(Box::new(job));
    }

    /// Waits for every job so far.
    #[cfg(any(test, feature = "serve"))]
    pub fn flush(&self) {
        self.flush_within(Duration::MAX);
    }

    /// Waits for every job so far, and says whether they were done within `limit`.
    pub fn flush_within(&self, limit: Duration) -> bool {
        if self.0.get().is_none() {
            return true;
        }
        let (done, wait) = mpsc::channel::<()>();
        self.later(move || drop(done));
        wait.recv_timeout(limit) != Err(RecvTimeoutError::Timeout)
    }
}

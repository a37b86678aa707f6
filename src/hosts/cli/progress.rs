//! A progress bar on standard error, for work that takes a while with a terminal watching.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is over sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(unit: &'static str, total: u64) -> Self {
        let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {prefix}, {eta} left");
        let style = style.expect("the template is valid").progress_chars("=> ");
        let bar = ProgressBar::new(total).with_style(style).with_prefix(unit);
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn reach(&self, done: u64) {
        if self.shows() {
            self.0.set_position(done);
        }
    }

    /// Prints above the bar, in case standard output is the same terminal.
    pub fn print(&self, text: &str) -> anyhow::Result<()> {
        if self.shows() { self.0.suspend(|| super::print(text)) } else { super::print(text) }
    }

    fn shows(&self) -> bool {
        !self.0.is_hidden() && self.0.elapsed() > PATIENCE
    }
}

//! A progress bar on standard error, for work that takes a while with a terminal watching.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is over sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Progress(ProgressBar);

impl Progress {
    /// A bar, or just a count if the `total` is not known.
    pub fn new(unit: &'static str, total: Option<u64>) -> Self {
        let (bar, template) = match total {
            Some(total) => (ProgressBar::new(total), "[{bar:30}] {pos}/{len} {prefix}, {eta} left"),
            None => (ProgressBar::no_length(), "{pos} {prefix}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = bar.with_style(style.progress_chars("=> ")).with_prefix(unit);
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

//! Failures, gathered as text for standard error and as an HTML report.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;
use ratatui::buffer::Buffer;
use tuicade_engine::text::sanitized;
use tuicade_snapshot::{Difference, Report};

use crate::hosts::files;

/// Of one file's failures, only the first few are drawn in the terminal.
const MOST_DRAWN: usize = 5;

#[derive(Clone)]
pub struct Failures {
    count: usize,
    text: String,
    report: Option<Report>,
    /// The width of standard error, if it is a terminal that shows colour.
    color_columns: Option<u16>,
}

impl Failures {
    pub fn new(wants_report: bool) -> Self {
        let has_color = io::stderr().is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let columns = || crossterm::terminal::size().map_or(80, |(columns, _)| columns);
        let report = wants_report.then(|| Report::new(""));
        Self { count: 0, text: String::new(), report, color_columns: has_color.then(columns) }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// For changes that were accepted, which are still worth a look.
    pub fn for_report_only(self) -> Self {
        Self { count: 0, text: String::new(), ..self }
    }

    pub fn add_difference(&mut self, title: &str, difference: &Difference) {
        self.report.iter_mut().for_each(|report| report.add_difference(title, difference));
        self.add(title, &difference.to_string(), |columns| Some(difference.side_by_side(columns)));
    }

    pub fn add_picture(&mut self, title: &str, message: &str, picture: &Buffer) {
        self.report.iter_mut().for_each(|report| report.add_picture(title, message, picture));
        let fits = |columns| picture.area.width <= columns;
        self.add(title, message, |columns| fits(columns).then(|| tuicade_snapshot::ansi(picture)));
    }

    pub fn add_message(&mut self, title: &str, message: &str) {
        self.note_in_report(title, message);
        self.add(title, message, |_| None);
    }

    /// For an error that reaches standard error some other way.
    pub fn note_in_report(&mut self, title: &str, message: &str) {
        self.report.iter_mut().for_each(|report| report.add_message(title, message));
    }

    fn add(&mut self, title: &str, message: &str, draw: impl FnOnce(u16) -> Option<String>) {
        self.count += 1;
        let details = message.lines().map(|line| format!("  {}", sanitized(line)));
        let drawn = self.color_columns.filter(|_| self.count <= MOST_DRAWN).and_then(draw);
        for line in [sanitized(title)].into_iter().chain(details).chain(drawn) {
            self.text.extend([&line, "\n"]);
        }
        self.text.push('\n');
    }

    pub fn append(&mut self, other: Self) {
        self.count += other.count;
        self.text += &other.text;
        if let Some((report, other)) = self.report.as_mut().zip(other.report) {
            report.append(other);
        }
    }

    /// Prints the failures, and writes the report if there is a file for it.
    pub fn finish(self, summary: &str, report_file: Option<&Path>) -> Result<()> {
        // With standard error gone, the exit code still tells.
        let _ = io::stderr().write_all(self.text.as_bytes());
        let Some((file, entries)) = report_file.zip(self.report) else { return Ok(()) };
        let mut page = Report::new(summary);
        page.append(entries);
        files::write_with(file, |out| Ok(write!(out, "{page}")?))
    }
}

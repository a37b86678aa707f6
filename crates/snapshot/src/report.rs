//! Failures as one HTML page.

use std::collections::HashSet;
use std::fmt::{self, Write};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Size};

use crate::picture::Picture;
use crate::svg::{self, CELL_HEIGHT, CELL_WIDTH, Pen, escape};
use crate::{AsBuffer, Difference};

/// A browser slows to a crawl on much more than this.
const MOST_PICTURE_BYTES: usize = 64 << 20;

/// One HTML page with the expected picture, the found one and the difference for each failure.
///
/// It displays as the page, which has no scripts and loads nothing. Once it holds 64 MiB of
/// pictures, further failures are given in words alone.
///
/// ```
/// use ratatui::buffer::Buffer;
/// use tuicade_snapshot::{Difference, Report};
///
/// let (expected, found) = (Buffer::with_lines(["yes"]), Buffer::with_lines(["no "]));
/// let mut report = Report::new("Dialogs");
/// if let Some(difference) = Difference::between(&expected, &found) {
///     report.add_difference("confirm", &difference);
/// }
/// assert!(report.to_string().starts_with("<!DOCTYPE html>"));
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    title: String,
    entries: Vec<Entry>,
    picture_bytes: usize,
}

/// All three are HTML.
#[derive(Clone, Debug)]
struct Entry {
    name: String,
    message: String,
    figures: String,
}

impl Report {
    /// A page with nothing on it yet.
    pub fn new(title: &str) -> Self {
        Self { title: escape(title), entries: Vec::new(), picture_bytes: 0 }
    }

    /// Adds a picture that is not as expected.
    pub fn add_difference(&mut self, name: &str, difference: &Difference) {
        let (expected, found) = (difference.expected(), difference.found());
        let id = format!(
            "found-{:x}",
            BuildHasherDefault::<DefaultHasher>::new().hash_one((name, found))
        );
        let named = format!("<g id=\"{id}\">{}</g>", elements(found));
        let marked = format!("<use href=\"#{id}\"/>{}", marks(difference));
        let figures = [
            figure("Expected", expected.area.as_size(), &elements(expected)),
            figure("Found", found.area.as_size(), &named),
            figure("Difference", difference.size(), &marked),
        ];
        self.add(name, &difference.to_string(), figures.concat());
    }

    /// Adds a picture with nothing to compare it to, such as one that has no snapshot yet.
    pub fn add_picture(&mut self, name: &str, message: &str, screen: &impl AsBuffer) {
        let buffer = screen.as_buffer();
        self.add(name, message, figure("", buffer.area.as_size(), &elements(buffer)));
    }

    /// Adds a failure that has no picture.
    pub fn add_message(&mut self, name: &str, message: &str) {
        self.add(name, message, String::new());
    }

    /// Adds everything from another page, such as one that another thread gathered.
    pub fn append(&mut self, other: Self) {
        for entry in other.entries {
            self.push(entry);
        }
    }

    fn add(&mut self, name: &str, message: &str, figures: String) {
        self.push(Entry { name: escape(name), message: escape(message), figures });
    }

    fn push(&mut self, mut entry: Entry) {
        if self.picture_bytes >= MOST_PICTURE_BYTES && !entry.figures.is_empty() {
            entry.figures = "<p>This page has no room for more pictures.</p>".into();
        }
        self.picture_bytes += entry.figures.len();
        self.entries.push(entry);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, page_style, svg_style) = (&self.title, include_str!("report.css"), svg::STYLE);
        writeln!(
            f,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{page_style}{svg_style}\n</style>\n</head>\n<body>\n<h1>{title}</h1>"
        )?;
        if self.entries.len() > 1 {
            writeln!(f, "<nav><ol>")?;
            for (number, Entry { name, .. }) in (1..).zip(&self.entries) {
                writeln!(f, "<li><a href=\"#entry-{number}\">{name}</a></li>")?;
            }
            writeln!(f, "</ol></nav>")?;
        }
        if self.entries.iter().any(|entry| !entry.figures.is_empty()) {
            writeln!(
                f,
                "<input type=\"checkbox\" id=\"large\"> <label for=\"large\">Full size</label>"
            )?;
        }
        for (number, Entry { name, message, figures }) in (1..).zip(&self.entries) {
            writeln!(
                f,
                "<section id=\"entry-{number}\">\n<h2>{name}</h2>\n<pre>{message}</pre>\n\
                 <div class=\"pictures\">\n{figures}</div>\n</section>"
            )?;
        }
        writeln!(f, "</body>\n</html>")
    }
}

fn elements(buffer: &Buffer) -> String {
    svg::elements(&Picture::of(buffer))
}

fn figure(caption: &str, size: Size, elements: &str) -> String {
    let (width, height) = svg::extent(size);
    format!(
        "<figure><figcaption>{caption}</figcaption><svg role=\"img\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n{elements}</svg></figure>\n"
    )
}

/// Fades the cells that are as expected, and draws a box around each region of the others.
fn marks(difference: &Difference) -> String {
    let size = difference.size();
    let changed: HashSet<_> = difference.cells().iter().collect();
    let mut pen = Pen::default();
    for y in 0..size.height {
        let row: Vec<_> = (0..size.width).map(|x| changed.contains(&Position::new(x, y))).collect();
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if !run[0] {
                pen.stroke(x, y.into(), run.len());
            }
            x += run.len();
        }
    }
    let mut marks =
        format!("<path class=\"unchanged\" transform=\"translate(0 .5)\" d=\"{}\"/>", pen.path);
    for region in difference.regions() {
        let _ = write!(
            marks,
            "<rect class=\"region\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"/>",
            region.x, region.y, region.width, region.height
        );
    }
    format!("<g transform=\"scale({CELL_WIDTH} {CELL_HEIGHT})\">{marks}</g>")
}

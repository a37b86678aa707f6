//! Several named frames in one file.

use std::io::{self, Write};

use ratatui_core::buffer::Buffer;

use super::read::{ReadError, read};

const HEADING: &str = "=== ";

/// One frame of a file that may hold several, each under a line like `=== paused`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section<'a> {
    /// Empty for a frame with no heading.
    pub name: &'a str,
    /// What follows the heading.
    pub text: &'a str,
    lines_before: usize,
}

impl Section<'_> {
    /// Reads the frame as a snapshot.
    ///
    /// # Errors
    /// As [`read`], with lines counted from the start of the whole file.
    pub fn read(&self) -> Result<Buffer, ReadError> {
        read(self.text).map_err(|error| error.after(self.lines_before))
    }

    /// Writes a frame under its heading. Put an empty line between two frames.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(out: &mut impl Write, name: &str, text: &str) -> io::Result<()> {
        writeln!(out, "{HEADING}{name}\n{}", text.strip_suffix('\n').unwrap_or(text))
    }
}

/// Splits a file into its frames. A file with no headings is one frame with no name.
///
/// ```
/// use ratatui::buffer::Buffer;
/// use tuicade_snapshot::{Section, sections, snap};
///
/// let mut file = Vec::new();
/// Section::write(&mut file, "greeting", &snap(&Buffer::with_lines(["Hello"])))?;
/// let frames = sections(str::from_utf8(&file)?);
/// assert_eq!(frames[0].name, "greeting");
/// assert_eq!(frames[0].read()?, Buffer::with_lines(["Hello"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sections(file: &str) -> Vec<Section<'_>> {
    let file = file.trim_start_matches('\u{feff}');
    if !file.starts_with(HEADING) {
        return vec![Section { name: "", text: file, lines_before: 0 }];
    }
    let mut sections: Vec<Section> = Vec::new();
    let (mut start, mut end, mut follows_gap) = (0, 0, true);
    for (number, line) in (1..).zip(file.split_inclusive('\n')) {
        end += line.len();
        if let Some(name) = line.strip_prefix(HEADING).filter(|_| follows_gap) {
            sections.push(Section { name: name.trim_end(), text: "", lines_before: number });
            start = end;
        }
        follows_gap = line.trim_end().is_empty();
        if let Some(section) = sections.last_mut().filter(|_| !follows_gap) {
            section.text = &file[start..end];
        }
    }
    sections
}

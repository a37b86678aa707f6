//! Writes a snapshot.

use std::fmt::{self, Write};
use std::ops::Range;

use ratatui_core::buffer::{Buffer, Cell};

use super::{EDGE, INK, PIXELS, SIGNATURE, SYMBOLS, TEXT, VERSION, legend, symbols};
use crate::AsBuffer;
use crate::picture::{
    Picture, Pixels, REPLACEMENT, Resolution, SeenCell, block_mask, excerpt, pixel_line,
};
use crate::style::{CellColor, TextStyle};

/// A row with more runs of styled text than this is written as one line with a legend.
const MOST_RUNS: usize = 12;

/// The picture as plain text that keeps every symbol, colour and modifier.
///
/// ```
/// use ratatui::{buffer::Buffer, style::Stylize, text::Line};
///
/// let buffer = Buffer::with_lines([Line::from_iter(["Disk ".into(), "full".red().bold()])]);
/// assert_eq!(tuicade_snapshot::snap(&buffer), "\
/// tuicade snap 2 9x1
///
/// text
///   1 |Disk full|
///
/// ink
///   1 6-9     red+bold  full
/// ");
/// ```
pub fn snap(screen: &impl AsBuffer) -> String {
    let buffer = screen.as_buffer();
    let resolution = clearest_resolution(buffer);
    let picture = Picture::at(resolution, buffer);
    let mut parts = Parts::default();
    for (number, row) in (1..).zip(picture.rows()) {
        // Writing to a string can't fail.
        let _ = parts.add_row(number, row, resolution);
    }
    let Parts { text, symbols, ink, pixels } = parts;
    let mut snapshot = format!("{SIGNATURE} {VERSION} {}\n", picture.size);
    for (name, lines) in [(TEXT, text), (SYMBOLS, symbols), (INK, ink), (PIXELS, pixels)] {
        if !lines.is_empty() {
            snapshot.extend(["\n", name, "\n", &lines]);
        }
    }
    snapshot
}

/// Any resolution keeps everything. Art reads best as pixels, but the blocks of a gauge, a chart or
/// a scroll bar read best among the text.
fn clearest_resolution(buffer: &Buffer) -> Resolution {
    let (mut has_upper_half, mut has_lower_half, mut has_bars) = (false, false, false);
    for symbol in buffer.content.iter().map(Cell::symbol).filter(|symbol| symbol.len() > 1) {
        match symbol.parse() {
            Ok('▀') => has_upper_half = true,
            Ok('▄') => has_lower_half = true,
            Ok('▁'..='▇') => has_bars = true,
            Ok('\u{10000}'..) if block_mask(symbol).is_some() => return Resolution::Octants,
            _ => {}
        }
    }
    if has_upper_half || has_lower_half && !has_bars {
        Resolution::HalfBlocks
    } else {
        Resolution::Cells
    }
}

/// The lines of each part of a snapshot.
#[derive(Default)]
struct Parts {
    text: String,
    symbols: String,
    ink: String,
    pixels: String,
}

impl Parts {
    fn add_row(&mut self, number: u32, row: &[SeenCell], resolution: Resolution) -> fmt::Result {
        if resolution == Resolution::Cells || row.iter().any(|cell| cell.glyph.is_some()) {
            self.add_text(number, row)?;
            self.add_ink(number, row)?;
        }
        if row.iter().any(|cell| cell.pixels != Pixels::solid(CellColor::Paper)) {
            self.add_pixels(number, row, resolution)?;
        }
        Ok(())
    }

    fn add_text(&mut self, number: u32, row: &[SeenCell]) -> fmt::Result {
        write!(self.text, "{number:3} {EDGE}")?;
        let mut previous = " ";
        for (x, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_covered()) {
            previous = match cell.glyph {
                None => " ",
                Some(glyph) if symbols::can_follow(previous, glyph) => glyph.symbol,
                Some(glyph) => {
                    let width = usize::from(glyph.width);
                    let (columns, quoted) = (columns(x..x + width), symbols::quote(glyph.symbol));
                    writeln!(self.symbols, "{number:3} {columns:7} {quoted}")?;
                    self.text.push_str(&REPLACEMENT.repeat(width - 1));
                    REPLACEMENT
                }
            };
            self.text.push_str(previous);
        }
        writeln!(self.text, "{EDGE}")
    }

    fn add_ink(&mut self, number: u32, row: &[SeenCell]) -> fmt::Result {
        let runs = styled_runs(row);
        if runs.len() > MOST_RUNS {
            write!(self.ink, "{number:3} ")?;
            let styles: Vec<_> = row.iter().map(SeenCell::style).collect();
            return legend::write(&mut self.ink, &styles);
        }
        for (run, style) in runs {
            let (words, columns) = (excerpt(&row[run.clone()]), columns(run));
            let line = format!("{number:3} {columns:7} {style}  {words}");
            writeln!(self.ink, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn add_pixels(&mut self, number: u32, row: &[SeenCell], resolution: Resolution) -> fmt::Result {
        for y in 0..resolution.per_cell().1 {
            match y {
                0 => write!(self.pixels, "{number:3} ")?,
                _ => self.pixels.push_str("    "),
            }
            let colors = pixel_line(row, resolution, y)
                .map(|color| (color != CellColor::Paper).then_some(TextStyle::colored(color)));
            legend::write(&mut self.pixels, &colors.collect::<Vec<_>>())?;
        }
        Ok(())
    }
}

/// The stretches of a row in one style, less the plain ones. A run goes on over spaces, unless its
/// style would show on them.
fn styled_runs(row: &[SeenCell]) -> Vec<(Range<usize>, TextStyle)> {
    let mut runs: Vec<(Range<usize>, TextStyle)> = Vec::new();
    for (x, style) in row.iter().enumerate().filter_map(|(x, cell)| Some((x, cell.style()?))) {
        match runs.last_mut() {
            Some((run, last)) if *last == style && (run.end == x || !style.shows_on_space()) => {
                run.end = x + 1;
            }
            _ => runs.push((x..x + 1, style)),
        }
    }
    runs.retain(|&(_, style)| style != TextStyle::PLAIN);
    runs
}

/// `7` or `7-12`, counting from 1.
fn columns(run: Range<usize>) -> String {
    if run.len() == 1 { run.end.to_string() } else { format!("{}-{}", run.start + 1, run.end) }
}

//! Reads a snapshot back into a buffer.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU16;
use std::ops::Range;

use ratatui_core::buffer::{Buffer, Cell, CellDiffOption};
use ratatui_core::layout::{Rect, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::{EDGE, INK, PIXELS, SIGNATURE, SYMBOLS, TEXT, VERSION, legend, symbols};
use crate::picture::{Pixels, Resolution, symbol_width};
use crate::style::{CellColor, TextStyle};

/// Keeps a damaged first line from asking for gigabytes.
const MOST_CELLS: usize = 4_000_000;

/// Why some text is not a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: usize,
    cause: String,
}

impl ReadError {
    pub(super) fn after(self, lines_before: usize) -> Self {
        Self { line: self.line + lines_before, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ReadError {}

/// Reads a snapshot of this or any earlier release, and gives a buffer that looks the same.
///
/// CRLF line ends, a byte-order mark, trailing spaces and the header of an insta file are ignored.
///
/// # Errors
/// If the text is damaged, is of a later version, or describes over four million cells.
///
/// ```
/// use ratatui::style::Color;
///
/// let buffer = tuicade_snapshot::read("tuicade snap 2 2x1\ntext\n1 |ok|\nink\n1 1-2 green")?;
/// assert_eq!((buffer[(1, 0)].symbol(), buffer[(1, 0)].fg), ("k", Color::Green));
/// # Ok::<(), tuicade_snapshot::ReadError>(())
/// ```
pub fn read(snapshot: &str) -> Result<Buffer, ReadError> {
    let lines = snapshot.trim_start_matches('\u{feff}').lines().map(str::trim);
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).peekable();
    if lines.next_if(|&(_, line)| line == "---").is_some() {
        lines.find(|&(_, line)| line == "---");
    }
    let (line, header) = lines.next().unwrap_or((1, ""));
    let size = read_header(header).map_err(|cause| ReadError { line, cause })?;

    let (width, height) = (usize::from(size.width), usize::from(size.height));
    let mut drafts = vec![Draft::BLANK; width * height];
    let mut part = "";
    while let Some((line, text)) = lines.next() {
        if [TEXT, SYMBOLS, INK, PIXELS].contains(&text) {
            part = text;
            continue;
        }
        let at_line = |cause| ReadError { line, cause };
        let (y, text) = read_row_number(text, height).map_err(at_line)?;
        let row = &mut drafts[y * width..][..width];
        match part {
            TEXT => read_text(row, text),
            SYMBOLS => read_symbol(row, text),
            INK => read_ink(row, text),
            PIXELS => {
                let more = std::iter::from_fn(|| lines.next_if(|(_, next)| next.starts_with(EDGE)));
                let group: Vec<_> = [(line, text)].into_iter().chain(more).collect();
                Ok(read_pixels(row, &group)?)
            }
            _ => Err(format!("expected {TEXT}, {SYMBOLS}, {INK} or {PIXELS}")),
        }
        .map_err(at_line)?;
    }
    let area = Rect::new(0, 0, size.width, size.height);
    Ok(Buffer { area, content: drafts.iter().map(Draft::to_cell).collect() })
}

/// What has been read about one cell so far.
#[derive(Clone)]
struct Draft<'a> {
    symbol: Cow<'a, str>,
    width: u16,
    style: TextStyle,
    pixels: Pixels,
}

impl Draft<'_> {
    const BLANK: Self = Self {
        symbol: Cow::Borrowed(" "),
        width: 1,
        style: TextStyle::PLAIN,
        pixels: Pixels::solid(CellColor::Paper),
    };

    fn to_cell(&self) -> Cell {
        let mut cell = Cell::EMPTY;
        if self.symbol == " " && self.width == 1 && !self.style.shows_on_space() {
            self.pixels.apply(&mut cell);
            return cell;
        }
        self.style.apply(self.pixels.color(0), cell.set_symbol(&self.symbol));
        let is_forced = self.width != symbol_width(&self.symbol).max(1);
        if let Some(width) = NonZeroU16::new(self.width).filter(|_| is_forced) {
            cell.set_diff_option(CellDiffOption::ForcedWidth(width));
        }
        cell
    }
}

fn read_header(header: &str) -> Result<Size, String> {
    let fields = || {
        let (version, size) = header.strip_prefix(SIGNATURE)?.trim_start().split_once(' ')?;
        let (width, height) = size.split_once('x')?;
        Some((version.parse::<u32>().ok()?, Size::new(width.parse().ok()?, height.parse().ok()?)))
    };
    match fields() {
        None => Err(format!("a snapshot starts with a line like '{SIGNATURE} {VERSION} 80x24'")),
        Some((version, _)) if !(1..=VERSION).contains(&version) => {
            Err(format!("this is format {version}, and this release reads 1 to {VERSION}"))
        }
        Some((_, size)) if usize::from(size.width) * usize::from(size.height) > MOST_CELLS => {
            Err(format!("{size} is over the limit of {MOST_CELLS} cells"))
        }
        Some((_, size)) => Ok(size),
    }
}

/// A line's first word, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The row's index from 0, and the rest of the line.
fn read_row_number(text: &str, height: usize) -> Result<(usize, &str), String> {
    let (number, rest) = split_word(text);
    let number = number.parse().ok().filter(|number| (1..=height).contains(number));
    Ok((number.ok_or_else(|| format!("expected a row number from 1 to {height}"))? - 1, rest))
}

/// The indices from 0 of columns like `7-12`, and the rest of the line.
fn read_columns(text: &str, width: usize) -> Result<(Range<usize>, &str), String> {
    let (columns, rest) = split_word(text);
    let (first, last) = columns.split_once('-').unwrap_or((columns, columns));
    match (first.parse::<usize>(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last && last <= width => {
            Ok((first - 1..last, rest))
        }
        _ => Err(format!("expected columns from 1 to {width}, found {columns:?}")),
    }
}

fn read_text<'a>(row: &mut [Draft<'a>], text: &'a str) -> Result<(), String> {
    let text = text.strip_prefix(EDGE).and_then(|text| text.strip_suffix(EDGE));
    let mut x = 0;
    for symbol in text.ok_or("the text needs a | at each end")?.graphemes(true) {
        let width = symbol_width(symbol).max(1);
        if let Some(draft) = row.get_mut(x) {
            (draft.symbol, draft.width) = (symbol.into(), width);
        }
        x += usize::from(width);
    }
    if x == row.len() { Ok(()) } else { Err(format!("expected {} columns, found {x}", row.len())) }
}

fn read_symbol(row: &mut [Draft], text: &str) -> Result<(), String> {
    let (columns, quoted) = read_columns(text, row.len())?;
    let symbol = symbols::unquote(quoted).ok_or("expected a symbol in quotes")?;
    let drafts = &mut row[columns];
    for covered in &mut drafts[1..] {
        covered.symbol = " ".into();
    }
    (drafts[0].symbol, drafts[0].width) = (symbol.into(), drafts.len() as u16);
    Ok(())
}

fn read_ink(row: &mut [Draft], text: &str) -> Result<(), String> {
    if text.starts_with(EDGE) {
        for (style, draft) in legend::read(text, row.len())?.into_iter().zip(row) {
            draft.style = style.unwrap_or(TextStyle::PLAIN);
        }
    } else {
        let (columns, rest) = read_columns(text, row.len())?;
        let style = legend::read_style(split_word(rest).0)?;
        row[columns].iter_mut().for_each(|draft| draft.style = style);
    }
    Ok(())
}

/// The number of a row's `lines` gives its resolution.
fn read_pixels(row: &mut [Draft], lines: &[(usize, &str)]) -> Result<(), ReadError> {
    let at_row = |cause| ReadError { line: lines[0].0, cause };
    let (across, down) = [Resolution::Cells, Resolution::HalfBlocks, Resolution::Octants]
        .map(Resolution::per_cell)
        .into_iter()
        .find(|&(_, down)| down == lines.len())
        .ok_or_else(|| at_row(format!("expected 1, 2 or 4 lines, found {}", lines.len())))?;
    let read_line = |&(line, text)| {
        legend::read(text, row.len() * across).map_err(|cause| ReadError { line, cause })
    };
    let colors = lines.iter().map(read_line).collect::<Result<Vec<_>, _>>()?;
    for (x, draft) in row.iter_mut().enumerate() {
        let color = |index: usize| {
            let style = colors[index / 2 * down / 4][x * across + index % across];
            style.map_or(CellColor::Paper, |style| style.color)
        };
        draft.pixels = Pixels::from_colors(std::array::from_fn(color))
            .ok_or_else(|| at_row(format!("column {} has more than two colours", x + 1)))?;
    }
    Ok(())
}

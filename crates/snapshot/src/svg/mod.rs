//! A picture for a browser. Pixels and box lines are shapes, so no font leaves seams between them.

mod animation;
mod glyphs;

use std::collections::BTreeMap;
use std::fmt::Write;

use ratatui_core::layout::Size;

pub use self::animation::Animation;
use crate::AsBuffer;
use crate::picture::{Picture, Resolution, pixel_line};
use crate::style::Hex;

pub const CELL_WIDTH: usize = 10;
pub const CELL_HEIGHT: usize = 20;
pub const STYLE: &str = "path{shape-rendering:crispEdges;fill:none}\
    text{font:16.6px 'DejaVu Sans Mono',Menlo,Consolas,monospace;white-space:pre}";

/// The picture as an SVG document, in xterm's colours, with cells of 10 by 20 units.
///
/// Half blocks, quadrants, octants and bars are drawn as rectangles, and need no font.
///
/// ```
/// let svg = tuicade_snapshot::svg(&ratatui::buffer::Buffer::with_lines(["1<2"]));
/// assert!(svg.starts_with("<svg") && svg.contains(">1&lt;2</text>"));
/// ```
pub fn svg(screen: &impl AsBuffer) -> String {
    let picture = Picture::of(screen.as_buffer());
    document(picture.size, &elements(&picture))
}

pub fn elements(picture: &Picture) -> String {
    let glyphs = picture.rows().enumerate().map(|(y, row)| glyphs::row(y, row));
    pixels(picture, None) + &glyphs.collect::<String>()
}

/// The width and height of a picture in SVG units.
pub fn extent(size: Size) -> (usize, usize) {
    (usize::from(size.width) * CELL_WIDTH, usize::from(size.height) * CELL_HEIGHT)
}

fn document(size: Size, body: &str) -> String {
    let (width, height) = extent(size);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" xml:space=\"preserve\">\n\
         <style>{STYLE}</style>\n{body}</svg>\n"
    )
}

/// Paints a picture's pixels over those of `beneath`, skipping runs that are right already.
fn pixels(picture: &Picture, beneath: Option<&Picture>) -> String {
    let cells = [picture].into_iter().chain(beneath).flat_map(|picture| &picture.cells);
    // Half blocks are the coarsest pixels that are square.
    let resolution =
        cells.map(|cell| cell.pixels.resolution()).fold(Resolution::HalfBlocks, Ord::max);
    let (across, down) = resolution.per_cell();
    let line = |picture: &Picture, y: usize| -> Vec<_> {
        let row = picture.rows().nth(y / down).unwrap_or_default();
        pixel_line(row, resolution, y % down).collect()
    };

    let mut pens: BTreeMap<Hex, Pen> = BTreeMap::new();
    for y in 0..usize::from(picture.size.height) * down {
        let (new, old) = (line(picture, y), beneath.map(|old| line(old, y)).unwrap_or_default());
        let mut x = 0;
        for run in new.chunk_by(PartialEq::eq) {
            if old.get(x..x + run.len()) != Some(run) {
                pens.entry(Hex(run[0].rgb())).or_default().stroke(x, y, run.len());
            }
            x += run.len();
        }
    }
    let paths: String = pens.iter().map(|(&color, pen)| path(color, &pen.path)).collect();
    format!("<g transform=\"scale({})translate(0 .5)\">\n{paths}</g>\n", CELL_WIDTH / across)
}

/// Draws each rectangle as a stroke one pixel thick, which is the shortest way to write it.
#[derive(Default)]
pub struct Pen {
    pub path: String,
    at: (isize, isize),
}

impl Pen {
    pub fn stroke(&mut self, x: usize, y: usize, length: usize) {
        let (x, y) = (x as isize, y as isize);
        let _ = write!(self.path, "m{} {}h{length}", x - self.at.0, y - self.at.1);
        self.at = (x + length as isize, y);
    }
}

fn path(color: Hex, path: &str) -> String {
    format!("<path stroke=\"{color}\" d=\"{path}\"/>\n")
}

/// Text that is safe between tags, in SVG or HTML.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

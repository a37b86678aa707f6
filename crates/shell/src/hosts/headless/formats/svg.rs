//! A frame as a picture for a browser. Pixels and box lines are shapes, so no font leaves seams.

use std::collections::BTreeMap;
use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthStr;

use super::picture::{Letter, Spot, Tone, picture};

/// The side of a pixel, and so the width of a cell, in the picture's units.
const PIXEL: usize = 10;
const BASELINE: usize = 15;
const STYLE: &str = "path{shape-rendering:crispEdges;fill:none}\
    text{font:16.6px 'DejaVu Sans Mono',Menlo,Consolas,monospace;white-space:pre}";

/// Box-drawing glyphs, as paths from the middle of their cell.
const BOX_LINES: [(&str, &str); 8] = [
    ("─", "m-5 0h10"),
    ("│", "m0-10v20"),
    ("┌", "m5 0h-5v10"),
    ("┐", "m-5 0h5v10"),
    ("└", "m5 0h-5v-10"),
    ("┘", "m-5 0h5v-10"),
    ("├", "h5m-5-10v20"),
    ("┤", "h-5m5-10v20"),
];

pub fn svg(buffer: &Buffer) -> String {
    let rows = picture(buffer);
    let letters: String = rows.iter().enumerate().map(|(y, row)| row_of_letters(y, row)).collect();
    document(buffer.area.as_size(), &(pixels(&rows, &[]) + &letters))
}

pub fn document(size: Size, body: &str) -> String {
    let (width, height) = (usize::from(size.width) * PIXEL, usize::from(size.height) * 2 * PIXEL);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" xml:space=\"preserve\">\n\
         <style>{STYLE}</style>\n{body}</svg>\n"
    )
}

/// Paints the pixels of `rows` over `beneath`, skipping runs that are right already.
pub fn pixels(rows: &[Vec<Spot>], beneath: &[Vec<Spot>]) -> String {
    let mut pens: BTreeMap<String, Pen> = BTreeMap::new();
    for y in 0..2 * rows.len() {
        let line = |rows: &[Vec<Spot>]| -> Vec<Tone> {
            rows.get(y / 2).into_iter().flatten().map(|spot| spot.pixels[y % 2]).collect()
        };
        let (line, old) = (line(rows), line(beneath));
        let mut x = 0;
        for run in line.chunk_by(PartialEq::eq) {
            if old.get(x..x + run.len()) != Some(run) {
                pens.entry(run[0].hex()).or_default().handle_key(x, y, run.len());
            }
            x += run.len();
        }
    }
    let paths: String = pens.iter().map(|(color, pen)| path(color, &pen.path)).collect();
    format!("<g transform=\"scale({PIXEL})translate(0 .5)\">\n{paths}</g>\n")
}

/// Draws runs of one colour as strokes a pixel thick, which are shorter to write than rectangles.
#[derive(Default)]
struct Pen {
    path: String,
    at: (isize, isize),
}

impl Pen {
    fn handle_key(&mut self, x: usize, y: usize, length: usize) {
        let (x, y) = (x as isize, y as isize);
        let _ = write!(self.path, "m{} {}h{length}", x - self.at.0, y - self.at.1);
        self.at = (x + length as isize, y);
    }
}

fn path(color: &str, path: &str) -> String {
    format!("<path stroke=\"{color}\" d=\"{path}\"/>\n")
}

pub fn row_of_letters(y: usize, row: &[Spot]) -> String {
    let mut elements = String::new();
    let mut x = 0;
    for word in row.chunk_by(|a, b| a.letter.zip(b.letter).is_some_and(|(a, b)| joins(a, b))) {
        if let Some(letter) = word[0].letter.filter(|letter| !letter.glyph.is_empty()) {
            let glyphs = word.iter().filter_map(|spot| Some(spot.letter?.glyph));
            elements += &element(x * PIXEL, y * 2 * PIXEL, letter, glyphs);
        }
        x += word.len();
    }
    elements
}

/// Only ASCII is sure to be in the font and so evenly spaced. Any other glyph is placed by itself.
fn joins(left: Letter, right: Letter) -> bool {
    let is_ascii = |letter: Letter| letter.glyph.len() == 1;
    let is_rule = left.glyph == "─" && right.glyph == "─";
    (left.ink, left.effects) == (right.ink, right.effects)
        && (is_rule || is_ascii(left) && is_ascii(right))
}

fn element<'a>(x: usize, y: usize, first: Letter, glyphs: impl Iterator<Item = &'a str>) -> String {
    let (word, color) = (glyphs.collect::<String>(), first.ink.hex());
    let width = word.width() * PIXEL;
    if let Some((_, line)) = BOX_LINES.iter().find(|(glyph, _)| *glyph == first.glyph) {
        let rest = if width > PIXEL { format!("h{}", width - PIXEL) } else { String::new() };
        return path(&color, &format!("M{} {}{line}{rest}", x + PIXEL / 2, y + PIXEL));
    }
    let place = if word == first.glyph {
        format!("x=\"{}\" text-anchor=\"middle\"", x + width / 2)
    } else {
        format!("x=\"{x}\" textLength=\"{width}\"")
    };
    let bold = first.effects.contains(Modifier::BOLD);
    let weight = if bold { " style=\"font-weight:bold\"" } else { "" };
    format!(
        "<text {place} y=\"{}\" fill=\"{color}\"{weight}>{}</text>\n",
        y + BASELINE,
        escape(&word)
    )
}

fn escape(text: &str) -> String {
    // The last two are not characters that XML allows.
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "?")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hosts::headless::formats::tests::sample;

    #[test]
    fn pixels_are_strokes_and_markup_in_text_stays_text() {
        let svg = svg(&sample());
        assert!(svg.contains(r##"<path stroke="#ffd700" d="m2 2h2m1 0h1m-2 1h2"/>"##), "{svg}");
        assert!(svg.contains(">&lt;</text>") && svg.contains(">a|&amp;</text>"), "{svg}");
        assert!(
            svg.contains(r##"x="20" text-anchor="middle" y="15" fill="#ffffff">名<"##),
            "{svg}"
        );
    }
}

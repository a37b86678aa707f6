//! The glyphs of a row as SVG elements.

use ratatui_core::style::{Color, Modifier};

use super::{CELL_HEIGHT, CELL_WIDTH, escape, path};
use crate::picture::{Glyph, SeenCell, block_mask, printed_text};
use crate::style::{CellColor, Hex, TextStyle};

/// Distances from the top of a cell.
const BASELINE: usize = 15;
const UNDERLINE: usize = 18;
const STRIKE: usize = 10;

/// Box-drawing symbols, as paths from the middle of their cell.
const BOX_LINES: [(&str, &str); 15] = [
    ("─", "m-5 0h10"),
    ("│", "m0-10v20"),
    ("┌", "m5 0h-5v10"),
    ("┐", "m-5 0h5v10"),
    ("└", "m5 0h-5v-10"),
    ("┘", "m-5 0h5v-10"),
    ("├", "h5m-5-10v20"),
    ("┤", "h-5m5-10v20"),
    ("┬", "v10m-5-10h10"),
    ("┴", "v-10m-5 10h10"),
    ("┼", "m-5 0h10m-5-10v20"),
    ("╭", "m5 0q-5 0-5 5v5"),
    ("╮", "m-5 0q5 0 5 5v5"),
    ("╰", "m5 0q-5 0-5-5v-5"),
    ("╯", "m-5 0q5 0 5-5v-5"),
];

pub fn row(y: usize, row: &[SeenCell]) -> String {
    let mut elements = String::new();
    let mut x = 0;
    for word in row.chunk_by(|a, b| a.glyph.zip(b.glyph).is_some_and(|(a, b)| joins(a, b))) {
        let is_visible = |glyph: &Glyph| !glyph.style.modifiers.contains(Modifier::HIDDEN);
        if let Some(first) = word[0].glyph.filter(is_visible) {
            let (left, top, width) = (x * CELL_WIDTH, y * CELL_HEIGHT, word.len() * CELL_WIDTH);
            let color = color(first.style, word[0].pixels.color(0));
            elements += &Word { first, text: printed_text(word), left, top, width, color }.draw();
        }
        x += word.len();
    }
    elements
}

/// Only ASCII is sure to be in the font, and so evenly spaced. Other glyphs are placed one by one.
fn joins(left: Glyph, right: Glyph) -> bool {
    let is_ascii = |glyph: Glyph| glyph.symbol.len() == 1;
    let is_rule = left.symbol == "─" && right.symbol == "─";
    right.width == 0 || left.style == right.style && (is_rule || is_ascii(left) && is_ascii(right))
}

/// Dim text is drawn halfway to its background.
fn color(style: TextStyle, background: CellColor) -> Hex {
    let (fg, bg) = (style.color.rgb(), background.rgb());
    let is_dim = style.modifiers.contains(Modifier::DIM);
    Hex(if is_dim { std::array::from_fn(|i| fg[i].midpoint(bg[i])) } else { fg })
}

/// Glyphs of one style that are drawn as one element.
struct Word<'a> {
    first: Glyph<'a>,
    text: String,
    left: usize,
    top: usize,
    width: usize,
    color: Hex,
}

impl Word<'_> {
    fn draw(&self) -> String {
        let style = self.first.style;
        let mut elements = self.box_line().or_else(|| self.block()).unwrap_or_else(|| self.text());
        let line =
            |color, y| path(color, &format!("M{} {}h{}", self.left, self.top + y, self.width));
        if style.modifiers.contains(Modifier::UNDERLINED) {
            let own = (style.underline != Color::Reset).then_some(CellColor::Set(style.underline));
            elements += &line(own.map_or(self.color, |own| Hex(own.rgb())), UNDERLINE);
        }
        if style.modifiers.contains(Modifier::CROSSED_OUT) {
            elements += &line(self.color, STRIKE);
        }
        elements
    }

    fn box_line(&self) -> Option<String> {
        let (_, line) = BOX_LINES.iter().find(|(symbol, _)| *symbol == self.first.symbol)?;
        let more = self.width - CELL_WIDTH;
        let rest = if more > 0 { format!("h{more}") } else { String::new() };
        let (x, y) = (self.left + CELL_WIDTH / 2, self.top + CELL_HEIGHT / 2);
        Some(path(self.color, &format!("M{x} {y}{line}{rest}")))
    }

    /// The bars of charts and gauges, and blocks whose modifiers kept them from being pixels.
    fn block(&self) -> Option<String> {
        // Each is a left, a top, a width and a height, in eighths of the cell.
        let parts: Vec<[u32; 4]> = match self.first.symbol.parse().ok()? {
            bar @ '▁'..='▇' => {
                let height = u32::from(bar) - u32::from('▀');
                vec![[0, 8 - height, 8, height]]
            }
            bar @ '▉'..='▏' => vec![[0, 0, u32::from('▐') - u32::from(bar), 8]],
            _ => {
                let mask = block_mask(self.first.symbol).filter(|&mask| mask != 0)?;
                let filled = (0..8).filter(|index| mask >> index & 1 == 1);
                filled.map(|index| [index % 2 * 4, index / 2 * 2, 4, 2]).collect()
            }
        };
        let Self { left, top, color, .. } = *self;
        let rectangle = |part: [u32; 4]| {
            let [x, width] = [part[0], part[2]].map(|n| f64::from(n) * CELL_WIDTH as f64 / 8.0);
            let [y, height] = [part[1], part[3]].map(|n| f64::from(n) * CELL_HEIGHT as f64 / 8.0);
            let (x, y) = (left as f64 + x, top as f64 + y);
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{color}\" \
                 shape-rendering=\"crispEdges\"/>\n"
            )
        };
        Some(parts.into_iter().map(rectangle).collect())
    }

    fn text(&self) -> String {
        let Self { first, left, top, width, color, .. } = *self;
        let place = if self.text == first.symbol {
            format!("x=\"{}\" text-anchor=\"middle\"", left + width / 2)
        } else {
            format!("x=\"{left}\" textLength=\"{width}\"")
        };
        let has = |modifier| first.style.modifiers.contains(modifier);
        let font = match (has(Modifier::BOLD), has(Modifier::ITALIC)) {
            (false, false) => "",
            (true, false) => " style=\"font-weight:bold\"",
            (false, true) => " style=\"font-style:italic\"",
            (true, true) => " style=\"font-weight:bold;font-style:italic\"",
        };
        let (y, text) = (top + BASELINE, escape(&self.text));
        format!("<text {place} y=\"{y}\" fill=\"{color}\"{font}>{text}</text>\n")
    }
}

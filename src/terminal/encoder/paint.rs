//! Paints strokes one pen at a time.
//!
//! A change of colour costs two or three times as much as a move of the cursor, so the screen is
//! not painted row by row. All the strokes of one pen go together, and the next pen is whichever
//! is cheapest to take up.

use ratatui::buffer::Cell;

use super::Grid;
use super::look::{Glyph, Look, Tint};
use super::strokes::Stroke;
use super::wire::{Pen, Wire};

/// A gap up to this wide is cheaper to print over with spaces than to jump.
const BRIDGE: usize = 3;
/// The bytes that one more colour in a change of pen costs.
const COLOR_BYTES: usize = 9;
/// How many batches are weighed as the next, which bounds the work for a frame of many colours.
const LOOK_AHEAD: usize = 32;

/// All the strokes of one pen.
struct Batch<'a> {
    pen: Pen,
    strokes: &'a [Stroke],
    /// Whether they are all half blocks, which look the same with ink and paper swapped.
    can_swap: bool,
}

impl<'a> Batch<'a> {
    fn new(strokes: &'a [Stroke], wanted: &Grid) -> Self {
        let pen = strokes[0].pen;
        let mut looks = strokes.iter().flat_map(|it| &wanted.row(it.row())[it.columns()]);
        let can_swap = pen.ink.suits_paper()
            && pen.paper != Tint::DEFAULT_PAPER
            && looks.all(|look| look.glyph() == Glyph::PIXELS && look.solid().is_none());
        Self { pen, strokes, can_swap }
    }

    /// The pen to use after `held`, and the bytes that its colours cost.
    fn best_pen(&self, held: Pen) -> (Pen, usize) {
        let price = |pen: Pen| {
            COLOR_BYTES * (usize::from(pen.ink != held.ink) + usize::from(pen.paper != held.paper))
        };
        let straight = self.pen.or(held);
        let swapped = Pen { ink: straight.paper, paper: straight.ink, ..straight };
        let pen =
            if self.can_swap && price(swapped) < price(straight) { swapped } else { straight };
        (pen, price(pen))
    }
}

/// Paints `strokes` of `wanted`, which was read from `cells`.
pub fn paint(wire: &mut Wire, strokes: &[Stroke], wanted: &Grid, cells: &[Cell], has_blocks: bool) {
    let by_pen = strokes.chunk_by(|one, next| one.pen == next.pen);
    let mut batches: Vec<_> = by_pen.map(|same| Batch::new(same, wanted)).collect();
    let width = usize::from(wanted.size.width);
    while let Some((place, pen)) = cheapest(&batches, wire) {
        wire.take_pen(pen);
        for &stroke in batches.remove(place).strokes {
            draw(
                wire,
                stroke,
                wanted.row(stroke.row()),
                &cells[stroke.row() * width..],
                has_blocks,
            );
        }
    }
}

fn cheapest(batches: &[Batch], wire: &Wire) -> Option<(usize, Pen)> {
    let (mut best, mut least) = (None, usize::MAX);
    for (place, batch) in batches.iter().enumerate().take(LOOK_AHEAD) {
        let (pen, pen_bytes) = batch.best_pen(wire.pen());
        if pen_bytes < least {
            let first = batch.strokes[0];
            let bytes = pen_bytes + wire.fare(first.columns().start, first.row());
            if bytes < least {
                (best, least) = (Some((place, pen)), bytes);
            }
        }
    }
    best
}

fn draw(wire: &mut Wire, stroke: Stroke, row: &[Look], cells: &[Cell], has_blocks: bool) {
    let (Pen { paper, modifier, .. }, columns) = (wire.pen(), stroke.columns());
    let has_spaces = modifier.is_empty() && (paper.suits_paper() || !has_blocks);
    let is_blank = |look: &Look| has_spaces && look.solid() == Some(paper);
    match wire.column_in(stroke.row()).and_then(|column| row.get(column..columns.start)) {
        Some(gap) if gap.len() <= BRIDGE && gap.iter().all(is_blank) => {
            (0..gap.len()).for_each(|_| wire.print(" "));
        }
        _ => wire.move_to(columns.start, stroke.row()),
    }
    for (x, &look) in columns.clone().zip(&row[columns.clone()]) {
        if look.glyph() == Glyph::PIXELS {
            match (look.ink() == paper, look.paper() == paper) {
                (true, true) if has_spaces => wire.print(" "),
                (false, true) => wire.print("▀"),
                (true, false) => wire.print("▄"),
                _ => wire.print("█"),
            }
        } else if let Some(letter) = look.glyph().as_char() {
            wire.print(letter.encode_utf8(&mut [0; 4]));
        } else {
            wire.print(cells[x].symbol());
            wire.lose_column();
            if x + 1 < columns.end {
                wire.move_to(x + 1, stroke.row());
            }
        }
    }
    if columns.end == row.len() {
        wire.lose_column();
    }
}

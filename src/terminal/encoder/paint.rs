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
const COLOR_BYTES: i32 = 9;
/// The bytes that a full block costs beyond a space.
const BLOCK_BYTES: i32 = 2;
/// How many batches are weighed as the next, which bounds the work for a frame of many colours.
const LOOK_AHEAD: usize = 32;

/// All the strokes of one pen.
struct Batch<'a> {
    pen: Pen,
    strokes: &'a [Stroke],
    /// What it would cost to paint them with ink and paper swapped, if that can be done.
    swap_bytes: Option<i32>,
}

impl<'a> Batch<'a> {
    fn new(strokes: &'a [Stroke], wanted: &Grid, has_blocks: bool) -> Self {
        let pen = strokes[0].pen;
        let looks = strokes.iter().flat_map(|stroke| &wanted.row(stroke.row())[stroke.columns()]);
        let extra = |look: &Look| match look.solid() {
            Some(tint) => Some(if tint == pen.paper { BLOCK_BYTES } else { -BLOCK_BYTES }),
            None => (look.glyph() == Glyph::PIXELS).then_some(0),
        };
        let can_swap = has_blocks && pen.ink.suits_paper() && pen.paper != Tint::DEFAULT_PAPER;
        Self { pen, strokes, swap_bytes: if can_swap { looks.map(extra).sum() } else { None } }
    }

    /// The pen to use after `held`, and the bytes that it costs.
    fn best_pen(&self, held: Pen) -> (Pen, i32) {
        let priced = |pen: Pen, extra| {
            let pen = pen.or(held);
            let changes = i32::from(pen.ink != held.ink) + i32::from(pen.paper != held.paper);
            (pen, COLOR_BYTES * changes + extra)
        };
        let straight = priced(self.pen, 0);
        let swapped = Pen { ink: self.pen.paper, paper: self.pen.ink, ..self.pen };
        let swapped = self.swap_bytes.map(|extra| priced(swapped, extra));
        swapped.filter(|swapped| swapped.1 < straight.1).unwrap_or(straight)
    }
}

/// Paints `strokes` of `wanted`, which was read from `cells`.
pub fn paint(wire: &mut Wire, strokes: &[Stroke], wanted: &Grid, cells: &[Cell], has_blocks: bool) {
    let by_pen = strokes.chunk_by(|one, next| one.pen == next.pen);
    let mut batches: Vec<_> = by_pen.map(|same| Batch::new(same, wanted, has_blocks)).collect();
    let width = usize::from(wanted.size.width);
    while let Some((place, pen)) = cheapest(&batches, wire) {
        wire.take_pen(pen);
        for &stroke in batches.remove(place).strokes {
            draw(wire, stroke, wanted.row(stroke.row()), &cells[stroke.row() * width..]);
        }
    }
}

fn cheapest(batches: &[Batch], wire: &Wire) -> Option<(usize, Pen)> {
    let (mut best, mut least) = (None, i32::MAX);
    for (place, batch) in batches.iter().enumerate().take(LOOK_AHEAD) {
        let (pen, pen_bytes) = batch.best_pen(wire.pen());
        if pen_bytes < least {
            let first = batch.strokes[0];
            let bytes = pen_bytes + wire.fare(first.columns().start, first.row()) as i32;
            if bytes < least {
                (best, least) = (Some((place, pen)), bytes);
            }
        }
    }
    best
}

fn draw(wire: &mut Wire, stroke: Stroke, row: &[Look], cells: &[Cell]) {
    let (Pen { paper, modifier, .. }, columns) = (wire.pen(), stroke.columns());
    let is_blank = |look: &Look| look.solid() == Some(paper) && modifier.is_empty();
    match wire.column_in(stroke.row()).and_then(|column| row.get(column..columns.start)) {
        Some(gap) if gap.len() <= BRIDGE && gap.iter().all(is_blank) => {
            (0..gap.len()).for_each(|_| wire.print(" "));
        }
        _ => wire.move_to(columns.start, stroke.row()),
    }
    for (x, &look) in columns.clone().zip(&row[columns.clone()]) {
        if look.glyph() == Glyph::PIXELS {
            match (look.ink() == paper, look.paper() == paper) {
                (true, true) => wire.print(" "),
                (false, true) => wire.print("▀"),
                (true, false) => wire.print("▄"),
                (false, false) => wire.print("█"),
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

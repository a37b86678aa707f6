//! Paints strokes one pen at a time.
//!
//! A change of colour costs two or three times as much as a move of the cursor, so the screen is
//! not painted row by row. All the strokes of one pen go together, and the next pen is whichever
//! is cheapest to take up.

use tuicade_engine::draw::Frame;
use tuicade_engine::draw::look::{Glyph, Look};

use super::strokes::{Stroke, is_a_space};
use super::wire::{Pen, Wire};

/// A gap up to this wide is cheaper to print over with spaces than to jump.
const BRIDGE: usize = 3;
/// The bytes that one more colour in a change of pen costs.
const COLOR_BYTES: usize = 9;
/// How many batches are weighed as the next, which bounds the work for a frame of many colours.
const NEXT_BATCHES: usize = 32;

/// All the strokes of one pen, in reading order.
struct Batch<'a> {
    pen: Pen,
    strokes: &'a [Stroke],
    /// Whether they are all half blocks, which look the same with ink and paper swapped.
    can_swap: bool,
}

impl<'a> Batch<'a> {
    fn new(strokes: &'a [Stroke], wanted: &Frame) -> Self {
        let pen = strokes[0].pen;
        let mut looks = strokes.iter().flat_map(|it| &wanted.row(it.row())[it.columns()]);
        let can_swap = pen.ink.is_some_and(|ink| wanted.palette().color.suits_paper(ink))
            && looks.all(|look| look.glyph() == Glyph::Pixels && look.solid().is_none());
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

/// Paints `strokes` of the frame that is `wanted`.
pub fn paint(wire: &mut Wire, strokes: &[Stroke], wanted: &Frame) {
    let by_pen = strokes.chunk_by(|one, next| one.pen == next.pen);
    let mut batches: Vec<_> = by_pen.map(|same| Batch::new(same, wanted)).collect();
    while let Some((place, pen)) = cheapest(&batches, wire) {
        wire.take_pen(pen);
        for &stroke in batches.remove(place).strokes {
            draw(wire, stroke, wanted);
        }
    }
}

fn cheapest(batches: &[Batch], wire: &Wire) -> Option<(usize, Pen)> {
    let (mut best, mut least) = (None, usize::MAX);
    for (place, batch) in batches.iter().enumerate().take(NEXT_BATCHES) {
        let (pen, pen_bytes) = batch.best_pen(wire.pen());
        // A plain batch comes free after any other on its paper, so it is worth putting off.
        let pen_bytes = if batch.pen.ink.is_none() { 2 * pen_bytes } else { pen_bytes };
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

fn draw(wire: &mut Wire, stroke: Stroke, wanted: &Frame) {
    let (y, columns, pen) = (stroke.row(), stroke.columns(), wire.pen());
    let row = wanted.row(y);
    let blank = pen.paper.filter(|&paper| !pen.is_reversed && is_a_space(paper, wanted.palette()));
    let blank = blank.map(|paper| Look::pixels(paper, paper));
    match wire.column_in(y).and_then(|column| row.get(column..columns.start)) {
        Some(gap) if gap.len() <= BRIDGE && gap.iter().all(|&look| Some(look) == blank) => {
            (0..gap.len()).for_each(|_| wire.print(" "));
        }
        _ => wire.move_to(columns.start, y),
    }
    for (x, &look) in columns.clone().zip(&row[columns.clone()]) {
        let is_paper = |tint| Some(tint) == pen.paper;
        match (look.glyph(), is_paper(look.colors().ink), is_paper(look.colors().paper)) {
            _ if Some(look) == blank => wire.print(" "),
            (Glyph::Pixels, false, true) => wire.print("▀"),
            (Glyph::Pixels, true, false) => wire.print("▄"),
            (Glyph::Pixels, ..) => wire.print("█"),
            (Glyph::Letter(letter), ..) => wire.print(letter.encode_utf8(&mut [0; 4])),
            (Glyph::Rare { index, .. }, ..) => {
                wire.print(&wanted.rare_symbols()[usize::from(index)]);
                wire.lose_column();
                if x + 1 < columns.end {
                    wire.move_to(x + 1, y);
                }
            }
            (Glyph::Covered, ..) => {}
        }
    }
    if columns.end == row.len() {
        wire.lose_column();
    }
}

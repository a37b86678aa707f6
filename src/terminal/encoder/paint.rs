//! Paints strokes one pen at a time.
//!
//! A change of colour costs two or three times as much as a move of the cursor, so the screen is
//! not painted row by row. All the strokes of one pen go together, and the next pen is whichever
//! is cheapest to take up.

use super::Screen;
use super::strokes::{Stroke, is_a_space};
use super::wire::{Pen, Wire};
use crate::draw::Frame;
use crate::draw::look::{Glyph, Look};

/// A gap up to this wide is cheaper to print over with spaces than to jump.
const BRIDGE: usize = 3;
/// The bytes that one more colour in a change of pen costs.
const COLOR_BYTES: usize = 9;
/// How many batches are weighed as the next, which bounds the work for a frame of many colours.
const NEXT_BATCHES: usize = 32;
/// How many strokes are weighed as the next.
const NEXT_STROKES: usize = 6;
/// A move that costs more than this is no better than starting again from the top.
const NEARBY_BYTES: usize = 6;

/// All the strokes of one pen, in reading order.
struct Batch<'a> {
    pen: Pen,
    strokes: &'a mut [Stroke],
    /// Whether they are all half blocks, which look the same with ink and paper swapped.
    can_swap: bool,
}

impl<'a> Batch<'a> {
    fn new(strokes: &'a mut [Stroke], wanted: &Frame) -> Self {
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

/// Paints `strokes` of the frame that is `wanted`, and notes that they are `shown`.
pub fn paint(wire: &mut Wire, strokes: &mut [Stroke], shown: &mut Screen, wanted: &Frame) {
    let by_pen = strokes.chunk_by_mut(|one, next| one.pen == next.pen);
    let mut batches: Vec<_> = by_pen.map(|same| Batch::new(same, wanted)).collect();
    while let Some((place, pen)) = cheapest(&batches, wire) {
        wire.take_pen(pen);
        let mut left = batches.remove(place).strokes;
        while !left.is_empty() {
            left = follow_edge(wire, left, shown, wanted);
        }
    }
}

fn cheapest(batches: &[Batch], wire: &Wire) -> Option<(usize, Pen)> {
    let (mut best, mut least) = (None, usize::MAX);
    for (place, batch) in batches.iter().enumerate().take(NEXT_BATCHES) {
        let (pen, pen_bytes) = batch.best_pen(wire.pen());
        if pen_bytes < least {
            let bytes = pen_bytes + fare(wire, batch.strokes[0]);
            if bytes < least {
                (best, least) = (Some((place, pen)), bytes);
            }
        }
    }
    best
}

fn fare(wire: &Wire, stroke: Stroke) -> usize {
    wire.fare(stroke.columns().start, stroke.row())
}

/// Paints the first stroke and goes on down the screen for as long as another is nearby, since
/// what changes is mostly the edges of things. Gives back the rest, still in order.
fn follow_edge<'a>(
    wire: &mut Wire,
    strokes: &'a mut [Stroke],
    shown: &mut Screen,
    wanted: &Frame,
) -> &'a mut [Stroke] {
    let (mut painted, mut next) = (0, Some(0));
    while let Some(at) = next {
        draw(wire, strokes[at], shown, wanted);
        strokes.copy_within(painted..at, painted + 1);
        painted += 1;
        let ahead = (at + 1..strokes.len()).take(NEXT_STROKES);
        let nearest = ahead.map(|other| (fare(wire, strokes[other]), other)).min();
        next = nearest.filter(|&(bytes, _)| bytes <= NEARBY_BYTES).map(|(_, other)| other);
    }
    &mut strokes[painted..]
}

fn draw(wire: &mut Wire, stroke: Stroke, shown: &mut Screen, wanted: &Frame) {
    let (y, columns, pen) = (stroke.row(), stroke.columns(), wire.pen());
    let (row, old) = (wanted.row(y), shown.rows_mut(y..y + 1));
    let blank = pen.paper.filter(|&paper| !pen.is_reversed && is_a_space(paper, wanted.palette()));
    let blank = blank.map(|paper| Look::pixels(paper, paper));
    // A cell that is still to be painted may be spoilt, unless it is half of something.
    let may_blank =
        |x: usize| Some(row[x]) == blank || old[x] != row[x] && row[x].glyph() == Glyph::Pixels;
    match wire.column_in(y).filter(|&from| from <= columns.start).map(|from| from..columns.start) {
        Some(gap) if gap.len() <= BRIDGE && gap.clone().all(may_blank) => {
            gap.for_each(|_| wire.print(" "));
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
            (Glyph::Rare { index, is_wide }, ..) => {
                old[x + usize::from(is_wide)] = row[x + usize::from(is_wide)];
                wire.print(&wanted.rare_symbols()[usize::from(index)]);
                wire.lose_column();
                if x + 1 < columns.end {
                    wire.move_to(x + 1, y);
                }
            }
            (Glyph::Covered, ..) => {}
        }
        old[x] = look;
    }
    if columns.end == row.len() {
        wire.lose_column();
    }
}

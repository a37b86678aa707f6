//! Repaints the cells that differ, changing the pen as seldom as it can.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::look::{Glyph, Look, Tint};
use super::wire::{Pen, Wire};
use crate::draw::GlyphMode;

/// A gap up to this wide is cheaper to print over with spaces than to jump.
const BRIDGE: usize = 3;
/// Up to this many full blocks, at three bytes each, are cheaper than new paper and spaces.
const BLOCK_RUN: usize = 5;

/// Paints one row of a frame over what the terminal shows there.
pub fn row(
    wire: &mut Wire,
    y: usize,
    (shown, wanted): (&[Look], &[Look]),
    cells: &[Cell],
    glyphs: GlyphMode,
) {
    for (x, (&old, &look)) in shown.iter().zip(wanted).enumerate() {
        if old == look || look.glyph == Glyph::COVERED {
            continue;
        }
        approach(wire, x, y, wanted);
        if look.glyph == Glyph::PIXELS {
            let (pen, symbol) = pixels(wire.pen(), &wanted[x..], glyphs);
            wire.take_pen(pen);
            wire.print(symbol);
        } else {
            text(wire, look, &cells[x]);
        }
        if x + 1 == wanted.len() {
            wire.lose_column();
        }
    }
}

fn approach(wire: &mut Wire, x: usize, y: usize, wanted: &[Look]) {
    let pen = wire.pen();
    let is_blank = |look: &Look| look.solid() == Some(pen.paper) && pen.modifier.is_empty();
    match wire.column_in(y).and_then(|from| wanted.get(from..x)) {
        Some(gap) if gap.len() <= BRIDGE && gap.iter().all(is_blank) => {
            gap.iter().for_each(|_| wire.print(" "));
        }
        _ => wire.move_to(x, y),
    }
}

fn text(wire: &mut Wire, look: Look, cell: &Cell) {
    wire.take_pen(Pen { ink: look.ink, paper: look.paper, modifier: look.modifier });
    if let Some(letter) = look.glyph.as_char() {
        wire.print(letter.encode_utf8(&mut [0; 4]));
    } else {
        wire.print(cell.symbol());
        wire.lose_column();
    }
}

/// The pen nearest to `held`, and the symbol, that show the pixels of the first of `ahead`.
fn pixels(held: Pen, ahead: &[Look], glyphs: GlyphMode) -> (Pen, &'static str) {
    let Look { ink: top, paper: bottom, .. } = ahead[0];
    let pen = |ink, paper| Pen { ink, paper, modifier: Modifier::empty() };
    if top == bottom {
        let is_short = || ahead.get(BLOCK_RUN).is_none_or(|&later| later != ahead[0]);
        let saves_a_change = held.paper != top && held.ink == top && is_short();
        let as_ink = glyphs == GlyphMode::Unicode && (!top.suits_paper() || saves_a_change);
        return if as_ink { (pen(top, held.paper), "█") } else { (pen(held.ink, top), " ") };
    }
    let merit = |ink: Tint, paper: Tint| {
        let is_possible = ink.suits_ink() && paper != Tint::DEFAULT_INK;
        let kept = u8::from(ink == held.ink) + u8::from(paper == held.paper);
        let leads_on = ahead.get(1).and_then(|next| next.solid()) == Some(paper);
        (is_possible, paper.suits_paper(), kept, leads_on)
    };
    if merit(bottom, top) > merit(top, bottom) {
        (pen(bottom, top), "▄")
    } else {
        (pen(top, bottom), "▀")
    }
}

//! Chooses the character and the two colours that show each cell's pixels.

use std::iter::zip;
use std::sync::LazyLock;

use ratatui::buffer::Cell;
use ratatui::symbols::pixel::OCTANTS;
use tuicade_snapshot::xterm;

use super::{Ansi, ColorMode, GlyphMode, Layer, Palette, Role, theme};

/// How much a wrong colour matters on each [`Layer`], in its order.
const LAYER_WEIGHTS: [u8; 3] = [1, 6, 10];

/// A cell for each of the [`OCTANTS`]. Copying one is much quicker than making it.
static OCTANT_CELLS: LazyLock<[Cell; 256]> = LazyLock::new(|| OCTANTS.map(Cell::from));

/// Makes a row of `cells` show `pixels`, which are all the rows of pixels that it covers.
pub(super) fn paint_row(palette: Palette, cells: &mut [Cell], pixels: &[Role]) {
    let (mode, size) = (palette.color, palette.glyphs.cell());
    let width = pixels.len() / size.y as usize;
    let pairs = pixels.iter().zip(&pixels[width..]).map(|(&top, &bottom)| [top, bottom]);
    let eights = || {
        let [a, b, c, d] = [0, 1, 2, 3].map(|y| pixels[y * width..][..width].as_chunks::<2>().0);
        zip(zip(a, b), zip(c, d))
            .map(|((a, b), (c, d))| [a[0], a[1], b[0], b[1], c[0], c[1], d[0], d[1]])
    };
    // Each mode has a loop of its own, since this is the hottest code in a frame.
    match (palette.glyphs, mode) {
        (GlyphMode::Unicode, ColorMode::None) => fill(cells, pairs.map(silhouette)),
        (GlyphMode::Unicode, ColorMode::Xterm256) => usual_row(cells, pixels, &pixels[width..]),
        (GlyphMode::Unicode, _) => {
            for (cell, [top, bottom]) in zip(cells, pairs) {
                half_blocks(cell, mode, mode.index(top), mode.index(bottom));
            }
        }
        (GlyphMode::Octants, ColorMode::None) => fill(cells, eights().map(silhouette)),
        (GlyphMode::Octants, ColorMode::Xterm256) => {
            zip(cells, eights()).for_each(|(cell, it)| octants(cell, ColorMode::Xterm256, it));
        }
        (GlyphMode::Octants, _) => {
            zip(cells, eights()).for_each(|(cell, eight)| octants(cell, mode, eight));
        }
        (GlyphMode::Ascii, _) => fill(cells, pairs.map(|pair| lettered(mode, pair))),
    }
}

/// Half blocks in 256 colours. On its own, the loop has registers for all that it needs.
#[inline(never)]
fn usual_row(cells: &mut [Cell], top: &[Role], bottom: &[Role]) {
    for (cell, (top, bottom)) in zip(cells, zip(top, bottom)) {
        half_blocks(cell, ColorMode::Xterm256, top.xterm, bottom.xterm);
    }
}

#[inline]
fn fill(cells: &mut [Cell], new: impl Iterator<Item = Cell>) {
    cells.iter_mut().zip(new).for_each(|(cell, new)| *cell = new);
}

#[inline]
fn colored(mut cell: Cell, mode: ColorMode, fg: u8, bg: u8) -> Cell {
    (cell.fg, cell.bg) = (mode.color(fg), mode.color(bg));
    cell
}

/// The Linux console shows a bright background as its dark twin.
#[inline]
fn is_safe_background(mode: ColorMode, index: u8) -> bool {
    mode != ColorMode::Ansi16 || index < Ansi::DarkGrey as u8
}

// These write in place, which is quicker than making a cell and then moving it.

#[inline]
fn solid(cell: &mut Cell, mode: ColorMode, index: u8) {
    if is_safe_background(mode, index) {
        *cell = Cell::EMPTY;
    } else {
        *cell = const { Cell::new("█") };
        cell.fg = mode.color(index);
    }
    cell.bg = mode.color(index);
}

#[inline]
fn half_blocks(cell: &mut Cell, mode: ColorMode, top: u8, bottom: u8) {
    if top == bottom {
        solid(cell, mode, top);
    } else if is_safe_background(mode, bottom) {
        *cell = const { Cell::new("▀") };
        (cell.fg, cell.bg) = (mode.color(top), mode.color(bottom));
    } else {
        *cell = const { Cell::new("▄") };
        (cell.fg, cell.bg) = (mode.color(bottom), mode.color(top));
    }
}

/// Depends on the cell's own pixels alone, so a picture that scrolls by whole cells keeps still.
#[expect(clippy::inline_always, reason = "most cells are one colour, and need no call")]
#[inline(always)]
fn octants(cell: &mut Cell, mode: ColorMode, pixels: [Role; 8]) {
    let indices = pixels.map(|role| mode.index(role));
    let (mut fg, mut bits) = (indices[0], gather(ones_where(indices, indices[0])));
    let Some(mut bg) = indices.get(bits.trailing_ones() as usize).copied() else {
        return solid(cell, mode, fg);
    };
    if bits | gather(ones_where(indices, bg)) != u8::MAX {
        (fg, bg, bits) = best_pair(indices, &pixels);
    }
    if !is_safe_background(mode, bg) {
        (fg, bg, bits) = (bg, fg, !bits);
    }
    *cell = colored(OCTANT_CELLS[usize::from(bits)].clone(), mode, fg, bg);
}

/// A word with 1 in each byte. Multiplying by it adds up another's bytes, in the top one.
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// A word with 1 in each byte where `indices` has `index`. All eight are compared at once.
#[inline]
fn ones_where(indices: [u8; 8], index: u8) -> u64 {
    const LOW_BITS: u64 = 0x7f * ONES;
    let differences = u64::from_le_bytes(indices) ^ (u64::from(index) * ONES);
    !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS) >> 7
}

/// The low bit of each of a word's bytes: an index into [`OCTANTS`].
#[inline]
fn gather(ones: u64) -> u8 {
    (ones.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// One of the colours in a cell.
#[derive(Clone, Copy, Default)]
struct Patch {
    index: u8,
    bits: u8,
    weight: u32,
}

/// The two of a cell's colours that stand in best for the rest, with figures counting most, and
/// the pixels that take the first.
fn best_pair(indices: [u8; 8], pixels: &[Role; 8]) -> (u8, u8, u8) {
    let weights = u64::from_le_bytes(pixels.map(|role| LAYER_WEIGHTS[role.layer as usize]));
    let (mut patches, mut count, mut seen) = ([Patch::default(); 8], 0, 0u8);
    while let Some(&index) = indices.get(seen.trailing_ones() as usize) {
        let ones = ones_where(indices, index);
        let weight = (weights & (ones * 0xff)).wrapping_mul(ONES) >> 56;
        patches[count] = Patch { index, bits: gather(ones), weight: weight as u32 };
        (seen, count) = (seen | gather(ones), count + 1);
    }
    let (patches, distances) = (&patches[..count], &*DISTANCES);
    let from = |index: u8| &distances[usize::from(index)];
    let mut best = u64::MAX;
    for (nth, a) in patches.iter().enumerate() {
        for b in &patches[nth + 1..] {
            let (to_a, to_b, mut error) = (from(a.index), from(b.index), 0);
            for patch in patches {
                let index = usize::from(patch.index);
                error += patch.weight * u32::from(to_a[index].min(to_b[index]));
            }
            best = best.min(u64::from(error) << 16 | u64::from(a.index) << 8 | u64::from(b.index));
        }
    }
    let [bg, fg, ..] = best.to_le_bytes();
    let is_fg =
        |patch: &&Patch| from(fg)[usize::from(patch.index)] <= from(bg)[usize::from(patch.index)];
    (fg, bg, patches.iter().filter(is_fg).fold(0, |bits, patch| bits | patch.bits))
}

/// How unlike each two colours look. The eye is keenest on green and dullest on blue.
static DISTANCES: LazyLock<Box<[[u16; 256]; 256]>> = LazyLock::new(|| {
    let colors: [_; 256] = std::array::from_fn(|index| xterm::rgb(index as u8));
    let distance = |a: [u8; 3], b: [u8; 3]| {
        let gap = |part: usize| u16::from(a[part].abs_diff(b[part]));
        3 * gap(0) + 4 * gap(1) + 2 * gap(2)
    };
    let rows: Vec<_> = colors.iter().map(|&a| colors.map(|b| distance(a, b))).collect();
    rows.try_into().expect("there is a row for each colour")
});

/// Pixels without colour: figures are solid, and the rest is texture.
fn silhouette<const PIXELS: usize>(pixels: [Role; PIXELS]) -> Cell {
    let layers = std::array::from_fn(|bit| pixels[bit * PIXELS / 8].layer as u8);
    match gather(ones_where(layers, Layer::Figure as u8)) {
        0 => char::from(
            pixels.into_iter().reduce(|a, b| in_order([a, b])[0]).map_or(b' ', |role| role.ascii),
        )
        .into(),
        bits => OCTANT_CELLS[usize::from(bits)].clone(),
    }
}

/// Two pixels, with the one that gets to show its character first. Thin lines must survive beside
/// blank ground.
fn in_order([a, b]: [Role; 2]) -> [Role; 2] {
    let rank = |role: Role| (role.layer, role.ascii != b' ');
    if rank(b) > rank(a) { [b, a] } else { [a, b] }
}

/// The ASCII character that stands for two pixels.
fn lettered(mode: ColorMode, pair: [Role; 2]) -> Cell {
    let [front, back] = in_order(pair);
    let (letter, fg, bg) = (char::from(front.ascii).into(), mode.index(front), mode.index(back));
    // Two shades of one thing make one solid cell, since one lettered on the other is noise.
    let is_one_thing = fg == bg || (front.layer, front.ascii) == (back.layer, back.ascii);
    if mode == ColorMode::None || !is_one_thing {
        colored(letter, mode, fg, bg)
    } else if front.layer == Layer::Ground {
        colored(Cell::EMPTY, mode, bg, bg)
    } else {
        colored(letter, mode, mode.index(theme::SHADOW), fg)
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Modifier};

    use super::*;

    const SEA: Role = Role::ground(27, Ansi::Blue, '~');
    const SAND: Role = Role::ground(229, Ansi::Yellow, '.');
    const BOAT: Role = Role::figure(196, Ansi::BrightRed, '#');

    fn cell_of(color: ColorMode, pixels: &[Role]) -> Cell {
        let glyphs = if pixels.len() == 8 { GlyphMode::Octants } else { GlyphMode::Unicode };
        let mut cells = [Cell::new("what was there").set_style(Modifier::BOLD).clone()];
        paint_row(Palette { color, glyphs }, &mut cells, pixels);
        let [cell] = cells;
        assert_eq!(cell.modifier, Modifier::empty());
        cell
    }

    #[test]
    fn two_colours_in_an_octant_are_exact() {
        let cell = cell_of(ColorMode::Xterm256, &[SAND, SEA, SAND, SEA, SEA, SEA, SEA, SEA]);
        assert_eq!(
            (cell.symbol(), cell.fg, cell.bg),
            ("▘", Color::Indexed(229), Color::Indexed(27))
        );
    }

    #[test]
    fn one_pixel_of_a_figure_wins_over_more_of_the_ground() {
        let cell = cell_of(ColorMode::Xterm256, &[SEA, SEA, SEA, SEA, BOAT, SAND, SAND, SAND]);
        assert!([cell.fg, cell.bg].contains(&Color::Indexed(BOAT.xterm)), "{cell:?}");
    }

    #[test]
    fn a_bright_colour_is_not_the_background_of_a_dark_one() {
        let eight = [SEA, SEA, SEA, SEA, BOAT, BOAT, BOAT, BOAT];
        for cell in [&[SEA, BOAT][..], &eight].map(|pixels| cell_of(ColorMode::Ansi16, pixels)) {
            assert_eq!((cell.symbol(), cell.fg, cell.bg), ("▄", Color::LightRed, Color::Blue));
        }
    }

    #[test]
    fn without_colour_figures_are_solid_and_ground_is_texture() {
        let symbol = |pair| silhouette(pair).symbol().to_owned();
        assert_eq!(
            [[BOAT, SEA], [SEA, BOAT], [BOAT; 2], [SEA, SAND]].map(symbol),
            ["▀", "▄", "█", "~"]
        );
    }
}

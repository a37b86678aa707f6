//! Chooses the character and the two colours that show each cell's pixels.

use ratatui::buffer::Cell;
use ratatui::symbols::pixel::OCTANTS;

use super::palette::xterm_rgb;
use super::{Ansi, ColorMode, GlyphMode, Layer, Palette, Role, theme};

/// How much a wrong colour matters on each [`Layer`], in its order.
const LAYER_WEIGHTS: [u32; 3] = [1, 6, 10];

/// Makes a row of `cells` show `pixels`, which are all the rows of pixels that it covers.
pub(super) fn paint_row(palette: Palette, cells: &mut [Cell], pixels: &[Role]) {
    let (mode, size) = (palette.color, palette.glyphs.cell());
    let width = pixels.len() / size.y as usize;
    let pairs = pixels.iter().zip(&pixels[width..]).map(|(&top, &bottom)| [top, bottom]);
    let eights = (0..width / 2).map(|x| -> [Role; 8] {
        std::array::from_fn(|bit| pixels[bit / 2 * width + 2 * x + bit % 2])
    });
    // Each mode has a loop of its own, since this is the hottest code in a frame.
    match (palette.glyphs, mode) {
        (GlyphMode::Unicode, ColorMode::None) => fill(cells, pairs.map(silhouette)),
        (GlyphMode::Unicode, ColorMode::Xterm256) => {
            fill(cells, pairs.map(|pair| half_blocks(ColorMode::Xterm256, pair)));
        }
        (GlyphMode::Unicode, _) => fill(cells, pairs.map(|pair| half_blocks(mode, pair))),
        (GlyphMode::Octants, ColorMode::None) => fill(cells, eights.map(silhouette)),
        (GlyphMode::Octants, _) => fill(cells, eights.map(|eight| octants(mode, eight))),
        (GlyphMode::Ascii, _) => fill(cells, pairs.map(|pair| lettered(mode, pair))),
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

#[inline]
fn solid(mode: ColorMode, index: u8) -> Cell {
    if is_safe_background(mode, index) {
        let mut cell = Cell::EMPTY;
        cell.bg = mode.color(index);
        cell
    } else {
        colored(const { Cell::new("█") }, mode, index, index)
    }
}

#[inline]
fn half_blocks(mode: ColorMode, [top, bottom]: [Role; 2]) -> Cell {
    let (top, bottom) = (mode.index(top), mode.index(bottom));
    if top == bottom {
        solid(mode, top)
    } else if is_safe_background(mode, bottom) {
        colored(const { Cell::new("▀") }, mode, top, bottom)
    } else {
        colored(const { Cell::new("▄") }, mode, bottom, top)
    }
}

/// Depends on the cell's own pixels alone, so a picture that scrolls by whole cells keeps still.
fn octants(mode: ColorMode, pixels: [Role; 8]) -> Cell {
    let indices = pixels.map(|role| mode.index(role));
    let first = indices[0];
    let Some(&second) = indices.iter().find(|&&index| index != first) else {
        return solid(mode, first);
    };
    let (mut fg, mut bg) = (first, second);
    let mut is_fg = indices.map(|index| index == fg);
    if indices.iter().any(|&index| index != fg && index != bg) {
        (fg, bg) = best_pair(indices, pixels);
        is_fg = indices.map(|index| distance(index, fg) <= distance(index, bg));
    }
    let mut bits = bits_of(is_fg);
    if !is_safe_background(mode, bg) {
        (fg, bg, bits) = (bg, fg, !bits);
    }
    colored(OCTANTS[usize::from(bits)].into(), mode, fg, bg)
}

/// The two of a cell's colours that stand in best for the rest, with figures counting most.
fn best_pair(indices: [u8; 8], pixels: [Role; 8]) -> (u8, u8) {
    let (mut tally, mut count) = ([(0, 0); 8], 0);
    for (index, role) in indices.into_iter().zip(pixels) {
        let slot = tally[..count].iter().position(|&(known, _)| known == index).unwrap_or(count);
        tally[slot] = (index, tally[slot].1 + LAYER_WEIGHTS[role.layer as usize]);
        count = count.max(slot + 1);
    }
    let tally = &tally[..count];
    let mut best = (u32::MAX, (0, 0));
    for (nth, &(a, _)) in tally.iter().enumerate() {
        for &(b, _) in &tally[nth + 1..] {
            let errors =
                tally.iter().map(|&(c, weight)| weight * distance(c, a).min(distance(c, b)));
            best = best.min((errors.sum(), (a, b)));
        }
    }
    best.1
}

/// How unlike two colours look. The eye is keenest on green and dullest on blue.
fn distance(a: u8, b: u8) -> u32 {
    static RGB: [[u8; 3]; 256] = {
        let (mut table, mut index) = ([[0; 3]; 256], 0);
        while index < table.len() {
            table[index] = xterm_rgb(index as u8);
            index += 1;
        }
        table
    };
    let gap =
        |part: usize| u32::from(RGB[usize::from(a)][part].abs_diff(RGB[usize::from(b)][part]));
    3 * gap(0) + 4 * gap(1) + 2 * gap(2)
}

/// An index into [`OCTANTS`].
fn bits_of(is_set: [bool; 8]) -> u8 {
    is_set.into_iter().rfold(0, |bits, is_set| bits << 1 | u8::from(is_set))
}

/// Pixels without colour: figures are solid, and the rest is texture.
fn silhouette<const PIXELS: usize>(pixels: [Role; PIXELS]) -> Cell {
    let is_figure = std::array::from_fn(|bit| pixels[bit * PIXELS / 8].layer == Layer::Figure);
    match bits_of(is_figure) {
        0 => char::from(
            pixels.into_iter().reduce(|a, b| in_order([a, b])[0]).map_or(b' ', |role| role.ascii),
        )
        .into(),
        bits => OCTANTS[usize::from(bits)].into(),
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
    use ratatui::style::Color;

    use super::*;

    const SEA: Role = Role::ground(27, Ansi::Blue, '~');
    const SAND: Role = Role::ground(229, Ansi::Yellow, '.');
    const BOAT: Role = Role::figure(196, Ansi::BrightRed, '#');

    #[test]
    fn two_colours_in_an_octant_are_exact() {
        let cell = octants(ColorMode::Xterm256, [SAND, SEA, SAND, SEA, SEA, SEA, SEA, SEA]);
        assert_eq!(
            (cell.symbol(), cell.fg, cell.bg),
            ("▘", Color::Indexed(229), Color::Indexed(27))
        );
    }

    #[test]
    fn one_pixel_of_a_figure_wins_over_more_of_the_ground() {
        let cell = octants(ColorMode::Xterm256, [SEA, SEA, SEA, SEA, BOAT, SAND, SAND, SAND]);
        assert!([cell.fg, cell.bg].contains(&Color::Indexed(BOAT.xterm)), "{cell:?}");
    }

    #[test]
    fn a_bright_colour_is_not_the_background_of_a_dark_one() {
        let eight = [SEA, SEA, SEA, SEA, BOAT, BOAT, BOAT, BOAT];
        for cell in [half_blocks(ColorMode::Ansi16, [SEA, BOAT]), octants(ColorMode::Ansi16, eight)]
        {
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

//! A line of colours as symbols with a legend: `|..@@.| .=233 @=231`.
//!
//! The brighter a colour, the denser its symbol, so the lines still look like the picture. Each
//! line has its own legend, so a changed pixel changes its line and no other.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::{self, Write};

use super::EDGE;
use crate::style::TextStyle;

/// From faint to dense.
const RAMP: &[u8] =
    b".`',:-~;^!/+*<>?rczvxtjfunlio1s7yeak23hp45bdq69JLYCTFVXZUPAEKGHDOSRQ08&%BNWM#@";

/// For more colours than the ramp has symbols: narrow letters, then enough private-use characters
/// for the widest possible buffer.
fn spare_symbols() -> impl Iterator<Item = char> {
    ('Ā'..='ʯ').chain('Ѐ'..='ҁ').chain('Ҋ'..='ԯ').chain('ᐁ'..='ᙬ').chain('\u{f0000}'..)
}

/// Writes one line. `None` is a space, with no entry in the legend.
pub fn write(out: &mut String, line: &[Option<TextStyle>]) -> fmt::Result {
    let mut indices = HashMap::new();
    let mut counts: Vec<(TextStyle, usize)> = Vec::new();
    let mut runs = Vec::new();
    for run in line.chunk_by(PartialEq::eq) {
        let index = run[0].map(|style| {
            let index = *indices.entry(style).or_insert(counts.len());
            if index == counts.len() {
                counts.push((style, 0));
            }
            counts[index].1 += run.len();
            index
        });
        runs.push((index, run.len()));
    }

    // The styles that cover most choose first, so that wide areas keep one symbol down the page.
    let mut order: Vec<_> = (0..counts.len()).collect();
    order.sort_by_key(|&index| Reverse(counts[index].1));
    let mut symbols = vec![' '; counts.len()];
    let mut choose = symbol_chooser();
    for &index in &order {
        symbols[index] = choose(counts[index].0);
    }

    out.push(EDGE);
    for (index, length) in runs {
        out.extend(std::iter::repeat_n(index.map_or(' ', |index| symbols[index]), length));
    }
    out.push(EDGE);
    order
        .into_iter()
        .try_for_each(|index| write!(out, " {}={}", symbols[index], counts[index].0))?;
    writeln!(out)
}

/// Gives each style the free symbol that is nearest to its brightness.
fn symbol_chooser() -> impl FnMut(TextStyle) -> char {
    let mut free: u128 = (1 << RAMP.len()) - 1;
    let mut spares = spare_symbols();
    move |style| {
        if free == 0 {
            return spares.next().expect("there are more spares than pixels in a line");
        }
        let [red, green, blue] = style.color.rgb().map(usize::from);
        let brightness = (3 * red + 6 * green + blue) / 10;
        // Squaring leaves the faint symbols to scenery, so that figures stand out.
        let wanted = brightness * brightness * (RAMP.len() - 1) / (255 * 255);
        let place = match free >> wanted {
            0 => free.ilog2() as usize,
            denser => wanted + denser.trailing_zeros() as usize,
        };
        free &= !(1 << place);
        RAMP[place].into()
    }
}

/// Reads a line that should be `length` symbols long.
pub fn read(line: &str, length: usize) -> Result<Vec<Option<TextStyle>>, String> {
    let parts = line.strip_prefix(EDGE).and_then(|line| line.split_once(EDGE));
    let (symbols, legend) = parts.ok_or("the colours need a | at each end")?;
    let mut styles = HashMap::from([(' ', None)]);
    for entry in legend.split_ascii_whitespace() {
        let (symbol, name) = entry
            .split_once('=')
            .and_then(|(symbol, name)| Some((symbol.parse().ok()?, name)))
            .ok_or_else(|| format!("{entry:?} is not of the form SYMBOL=COLOUR"))?;
        styles.insert(symbol, Some(read_style(name)?));
    }
    let look_up = |symbol| {
        styles.get(&symbol).copied().ok_or_else(|| format!("{symbol:?} is not in the legend"))
    };
    let line = symbols.chars().map(look_up).collect::<Result<Vec<_>, _>>()?;
    if line.len() != length {
        return Err(format!("expected {length} colours, found {}", line.len()));
    }
    Ok(line)
}

pub fn read_style(name: &str) -> Result<TextStyle, String> {
    TextStyle::parse(name).ok_or_else(|| format!("{name:?} is not a colour or a style"))
}

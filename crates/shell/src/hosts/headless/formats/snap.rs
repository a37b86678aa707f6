//! Snapshots: plain text that keeps every glyph and colour, and still looks like the picture.
//!
//! A colour is written as a symbol that is the denser the brighter it is. Each line carries its own
//! legend, so whatever happens to a pixel changes its line and no other.

use std::fmt::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::picture::{Letter, Spot, Tone, effect_names, picture};

pub const SIGNATURE: &str = "tuicade snap 1";
pub const TEXT: &str = "text";
pub const PIXELS: &str = "pixels";
pub const INK: &str = "ink";
pub const EDGE: char = '|';

/// From faint to dense. With the same symbol for two colours of a line, one takes the next along.
const RAMP: &str = ".`',:-~;^!/+*<>?rczvxtjfunlio1s7yeak23hp45bdq69JLYCTFVXZUPAEKGHDOSRQ08&%BNWM#@";
/// For a line with more colours than the ramp has symbols: narrow letters, over 400 of them.
const SPARE_SYMBOLS: std::ops::RangeFrom<char> = 'Ā'..;

pub fn snap(buffer: &Buffer) -> String {
    let mut snap = format!("{SIGNATURE} {}x{}\n", buffer.area.width, buffer.area.height);
    write_sections(&mut snap, &picture(buffer)).expect("writing to a string");
    snap
}

fn write_sections(out: &mut String, rows: &[Vec<Spot>]) -> fmt::Result {
    let numbered = || (1..).zip(rows);
    let lettered = || numbered().filter(|(_, row)| row.iter().any(|spot| spot.letter.is_some()));

    writeln!(out, "\n{TEXT}")?;
    for (number, row) in lettered() {
        let glyphs: String = row.iter().map(|spot| spot.letter.map_or(" ", |l| l.glyph)).collect();
        writeln!(out, "{number:3} {EDGE}{glyphs}{EDGE}")?;
    }
    writeln!(out, "\n{PIXELS}")?;
    for (number, row) in numbered() {
        let half = |half: usize| keyed(row.iter().map(|spot| Some(spot.pixels[half].into())));
        writeln!(out, "{number:3} {}\n    {}", half(0), half(1))?;
    }
    writeln!(out, "\n{INK}")?;
    for (number, row) in lettered() {
        let inks = keyed(row.iter().map(|spot| spot.letter.map(Paint::from)));
        writeln!(out, "{number:3} {inks}")?;
    }
    Ok(())
}

/// What one symbol stands for.
#[derive(Clone, Copy, PartialEq)]
struct Paint(Tone, Modifier);

impl From<Tone> for Paint {
    fn from(tone: Tone) -> Self {
        Self(tone, Modifier::empty())
    }
}

impl From<Letter<'_>> for Paint {
    fn from(letter: Letter) -> Self {
        Self(letter.ink, letter.effects - Modifier::REVERSED)
    }
}

impl Paint {
    fn name(self) -> String {
        effect_names(self.1).fold(self.0.to_string(), |name, effect| format!("{name}+{effect}"))
    }

    /// Where on the ramp this paint would like to be. Squaring the brightness leaves the faint
    /// symbols to scenery, so that figures stand out.
    fn rank(self) -> usize {
        let [red, green, blue] = self.0.rgb().map(usize::from);
        let brightness = (3 * red + 6 * green + blue) / 10;
        brightness * brightness * (RAMP.len() - 1) / (255 * 255)
    }
}

/// A line of symbols between edges, then its legend: `|..@@.| .=233 @=231`.
fn keyed(line: impl Iterator<Item = Option<Paint>> + Clone) -> String {
    let key_label = key_label(line.clone().flatten());
    let symbol = |paint| key_label.iter().find(|&&(_, known)| Some(known) == paint);
    let symbols: String =
        line.map(|paint| symbol(paint).map_or(' ', |high_score| high_score.0)).collect();
    let entries = key_label.iter().map(|(symbol, paint)| format!(" {symbol}={}", paint.name()));
    [format!("{EDGE}{symbols}{EDGE}")].into_iter().chain(entries).collect()
}

/// The paints that cover most choose first, so that wide areas keep one symbol from line to line.
fn key_label(line: impl Iterator<Item = Paint>) -> Vec<(char, Paint)> {
    let mut counts: Vec<(Paint, usize)> = Vec::new();
    for paint in line {
        match counts.iter_mut().find(|(known, _)| *known == paint) {
            Some((_, count)) => *count += 1,
            None => counts.push((paint, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let mut key_label: Vec<(char, Paint)> = Vec::new();
    for (paint, _) in counts {
        let (fainter, denser) = RAMP.split_at(paint.rank());
        let mut liked = denser.chars().chain(fainter.chars().rev()).chain(SPARE_SYMBOLS);
        let free = liked.find(|symbol| key_label.iter().all(|(taken, _)| taken != symbol));
        key_label.extend(free.map(|symbol| (symbol, paint)));
    }
    key_label
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;
    use crate::hosts::headless::formats::tests::sample;

    #[test]
    fn a_snapshot_shows_text_pixels_and_ink() {
        let expected = "\
tuicade snap 1 8x2

text
  1 |<名> a|&|

pixels
  1 |........| .=233
    |........| .=233
  2 |--YY-Y--| -=24 Y=220
    |----YY--| -=24 Y=220

ink
  1 |@@@@ YYY| @=231 Y=220+bold
";
        assert_eq!(snap(&sample()), expected);
    }

    #[test]
    fn a_pixel_changed_to_any_colour_is_a_one_line_diff() {
        let before = snap(&sample());
        for index in (16..=255).filter(|&index| index != 220) {
            let mut buffer = sample();
            buffer[(2, 1)].fg = Color::Indexed(index);
            let after = snap(&buffer);
            assert_eq!(after.lines().count(), before.lines().count());
            assert_eq!(before.lines().zip(after.lines()).filter(|(a, b)| a != b).count(), 1);
        }
    }

    #[test]
    fn cells_that_look_alike_are_written_alike() {
        let mut buffer = sample();
        buffer[(2, 1)].set_char('▄').modifier = Modifier::REVERSED;
        assert_eq!(snap(&buffer), snap(&sample()));
    }
}

//! Symbols that can't stand in a line of text: controls, lone accents, or two that would join.

use std::fmt::Write;

use unicode_segmentation::UnicodeSegmentation;

use crate::picture::Glyph;

/// Whether a reader will find this glyph again, as one symbol, when it is written after `previous`.
pub fn can_follow(previous: &str, glyph: Glyph) -> bool {
    let pieces = [previous, glyph.symbol, " "];
    glyph.is_simple() || glyph.is_printable() && pieces.concat().graphemes(true).eq(pieces)
}

/// The symbol in quotes, with all but visible ASCII written like `\u{1b}`.
pub fn quote(symbol: &str) -> String {
    let mut quoted = String::from('"');
    for c in symbol.chars() {
        if c.is_ascii_graphic() && c != '\\' {
            quoted.push(c);
        } else {
            let _ = write!(quoted, "{}", c.escape_unicode());
        }
    }
    quoted + "\""
}

pub fn unquote(quoted: &str) -> Option<String> {
    let mut pieces = quoted.strip_prefix('"')?.strip_suffix('"')?.split('\\');
    let mut symbol = pieces.next()?.to_owned();
    for piece in pieces {
        let (digits, rest) = piece.strip_prefix("u{")?.split_once('}')?;
        symbol.push(char::from_u32(u32::from_str_radix(digits, 16).ok()?)?);
        symbol.push_str(rest);
    }
    Some(symbol)
}

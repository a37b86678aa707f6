//! Keeps to the symbols that the Linux console's font has, which are those of code page 437.

use ratatui::buffer::Buffer;

const SYMBOLS: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂¢£¥₧¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬\
                       ╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀∞∩≡±≥≤⌠⌡÷≈°∙·√²■";

/// Other symbols, by the one that stands in for them.
const STAND_INS: [(char, &str); 16] = [
    ('•', "●"),
    ('/', "↗↙╱"),
    ('\\', "↖↘╲"),
    ('►', "▶▸▷"),
    ('◄', "◀◂◁"),
    ('♦', "◆◇"),
    ('x', "×✗✕"),
    ('√', "✓✔"),
    ('-', "–—−"),
    ('.', "…"),
    ('─', "━"),
    ('│', "┃"),
    ('┌', "╭"),
    ('┐', "╮"),
    ('└', "╰"),
    ('┘', "╯"),
];

/// Replaces each symbol that the font lacks. Letters stay, since a console is often given a font
/// for its owner's language.
pub fn substitute(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let symbol = cell.symbol();
        let is_shown = symbol.is_ascii()
            || matches!(symbol, "▀" | "▄" | "█")
            || symbol.starts_with(char::is_alphanumeric)
            || SYMBOLS.contains(symbol);
        if !is_shown {
            let stand_in = STAND_INS.iter().find(|(_, symbols)| symbols.contains(symbol));
            cell.set_char(stand_in.map_or('*', |&(stand_in, _)| stand_in));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_symbols_are_replaced_and_names_are_not() {
        let mut buffer = Buffer::with_lines(["●↗↙★ ♥▀→ Zoë Жора"]);
        substitute(&mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["•//* ♥▀→ Zoë Жора"]));
    }
}

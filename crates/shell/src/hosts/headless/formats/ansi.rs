//! A frame as coloured lines, to `cat` in a terminal or show in a CI log.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::picture::basic_index;
use super::{rows, shown};

const EFFECT_CODES: [(Modifier, &str); 5] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::ITALIC, ";3"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const PLAIN: &str = "\x1b[0m";

/// Each line sets and clears its own colours. No newline follows the last, which would scroll the
/// first off a terminal of the frame's size.
pub fn ansi(buffer: &Buffer) -> String {
    rows(buffer).map(line).collect::<Vec<_>>().join("\n")
}

pub fn line(row: &[Cell]) -> String {
    let mut line = String::new();
    let mut current = PLAIN.to_owned();
    for cell in shown(row) {
        let wanted = style(cell);
        if wanted != current {
            line += &wanted;
            current = wanted;
        }
        line += cell.symbol();
    }
    if current != PLAIN {
        line += PLAIN;
    }
    line
}

fn style(cell: &Cell) -> String {
    let effects = EFFECT_CODES.iter().filter(|(effect, _)| cell.modifier.contains(*effect));
    let effects: String = effects.map(|&(_, code)| code).collect();
    format!("\x1b[0{effects}{}{}m", color(cell.fg, FOREGROUND), color(cell.bg, BACKGROUND))
}

fn color(color: Color, base: u8) -> String {
    match (color, basic_index(color)) {
        (Color::Rgb(red, green, blue), _) => format!(";{};2;{red};{green};{blue}", base + 8),
        (Color::Indexed(index), _) => format!(";{};5;{index}", base + 8),
        (_, Some(dark @ 0..8)) => format!(";{}", base + dark),
        (_, Some(bright)) => format!(";{}", base + 60 + bright - 8),
        (_, None) => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hosts::headless::formats::tests::sample;

    #[test]
    fn a_terminal_of_the_same_size_shows_the_frame() {
        let mut buffer = sample();
        buffer[(0, 1)].set_fg(Color::LightRed).set_bg(Color::Blue).modifier = Modifier::REVERSED;
        buffer[(1, 1)].set_fg(Color::Rgb(1, 2, 3)).set_bg(Color::Reset);
        let mut terminal = vt100::Parser::new(2.try_into().unwrap(), 8.try_into().unwrap(), 0);
        terminal.process(ansi(&buffer).replace('\n', "\r\n").as_bytes());

        let look = |row, column| {
            let cell = terminal.screen().cell(row, column).unwrap();
            (cell.contents(), cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse())
        };
        let (index, rgb) = (vt100::Color::Idx, vt100::Color::Rgb);
        assert_eq!(look(0, 1), ("名", index(231), index(233), false, false));
        assert_eq!(look(0, 7), ("&", index(220), index(233), true, false));
        assert_eq!(look(1, 0), (" ", index(9), index(4), false, true));
        assert_eq!(look(1, 1), (" ", rgb(1, 2, 3), vt100::Color::Default, false, false));
    }
}

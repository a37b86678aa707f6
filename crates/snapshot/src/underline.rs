//! The colour of an underline, which a `Cell` has only under ratatui's `underline-color` feature.
//!
//! Turning that feature on from here would break the build of any app whose backend has it off, and
//! a feature of our own would lose colours until it was asked for. So this works either way.

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Style};

/// Where `Style` has a method of this name, that one is called instead.
#[allow(dead_code, reason = "it is unused when the feature is on")]
trait WithoutTheFeature: Sized {
    fn underline_color(self, _: Color) -> Self {
        self
    }
}

impl WithoutTheFeature for Style {}

pub fn set_color(cell: &mut Cell, color: Color) {
    cell.set_style(Style::new().underline_color(color));
}

/// A field that may not exist can only be read from the `Debug` form.
pub fn color(cell: &Cell) -> Color {
    let mut blank = Cell::EMPTY;
    let fields = format!("{:?}", blank.set_style(cell.style()));
    let field = fields.split_once("underline_color: ").and_then(|(_, rest)| from_debug(rest));
    field.unwrap_or(Color::Reset)
}

/// The colour whose `Debug` form `text` starts with.
fn from_debug(text: &str) -> Option<Color> {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let variant = words.next()?;
    let mut number = || words.next()?.parse().ok();
    match variant {
        "Rgb" => Some(Color::Rgb(number()?, number()?, number()?)),
        "Indexed" => number().map(Color::Indexed),
        name => name.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_colour_is_read_from_its_debug_form() {
        for color in [Color::Reset, Color::LightRed, Color::Indexed(9), Color::Rgb(1, 20, 255)] {
            assert_eq!(from_debug(&format!("{color:?}, modifier: NONE")), Some(color));
        }
    }
}

//! The flags that say how frames look, which override settings and what the terminal claims.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;
use tuicade_engine::draw::{ColorMode, GlyphMode};
use tuicade_engine::parse::number;

use crate::app::{Auto, Overrides, Settings};

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Display")]
pub struct DisplayFlags {
    /// The colours to use
    #[arg(long, value_name = "MODE", value_parser = auto_or::<ColorMode>(), ignore_case = true)]
    color: Option<Auto<ColorMode>>,
    /// The characters to use
    #[arg(long, value_name = "MODE", value_parser = auto_or::<GlyphMode>(), ignore_case = true)]
    glyphs: Option<Auto<GlyphMode>>,
    /// Frames a second, from 1 to 60. Play keeps its speed
    #[arg(long, value_name = "N", value_parser = fps)]
    fps: Option<u8>,
    /// Make no sound
    #[arg(long)]
    mute: bool,
}

impl DisplayFlags {
    /// These flags, over any that came before the command's name.
    pub fn over(self, earlier: Overrides) -> Overrides {
        let Self { color, glyphs, fps, mute } = self;
        Overrides { color, glyphs, fps, mute }.over(earlier)
    }
}

fn auto_or<T>() -> impl TypedValueParser<Value = Auto<T>>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(["auto"].iter().chain(T::VARIANTS)).try_map(|name| name.parse())
}

fn fps(word: &str) -> Result<u8, String> {
    number("the frame rate", word, Settings::FPS)
}

//! The flags that say how frames look, which override settings and what the terminal claims.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Command};
use strum::VariantNames;
use tuicade_engine::Games;
use tuicade_engine::draw::{ColorMode, GlyphMode, Zoom};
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
    /// How much of the world shows
    #[arg(long, value_name = "MODE", value_parser = one_of::<Zoom>(), ignore_case = true)]
    zoom: Option<Zoom>,
    /// Where to look from, in a game with several cameras
    #[arg(long, value_name = "NAME", value_parser = camera(Vec::new()), ignore_case = true)]
    camera: Option<&'static str>,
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
        let Self { color, glyphs, zoom, camera, fps, mute } = self;
        Overrides { color, glyphs, zoom, camera, fps, mute }.over(earlier)
    }
}

/// Gives `--camera` the games' cameras, in a command that has these flags.
pub fn describe(command: Command, games: Games) -> Command {
    let cameras: Vec<_> = games.iter().flat_map(|entry| entry.info.cameras).copied().collect();
    command.mut_args(|arg| match arg.get_id().as_str() {
        "camera" => arg.hide(cameras.is_empty()).value_parser(camera(cameras.clone())),
        _ => arg,
    })
}

fn camera(known: Vec<(&'static str, &'static str)>) -> impl TypedValueParser<Value = &'static str> {
    let values = known.iter().map(|&(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).map(move |given| {
        known
            .iter()
            .map(|&(name, _)| name)
            .find(|name| name.eq_ignore_ascii_case(&given))
            .unwrap_or_default()
    })
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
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

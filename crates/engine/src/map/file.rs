//! A map's text, read once and then shared by every match played on it.

use std::any::Any;
use std::borrow::Cow;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::source::title_of_file;
use crate::text::sanitized;
use crate::{MapError, MapSource};

/// A game's own form of a map. Reading is also validating: a map that reads must play.
pub trait Map: Send + Sync + Sized + 'static {
    /// Reads a map, or says what is wrong with it and where. To go on past a fault and find more,
    /// [`report`](MapSource::report) it.
    fn read(source: &MapSource) -> Result<Self, MapError>;
}

/// A map's name and text.
#[derive(Debug)]
pub struct MapFile {
    name: Cow<'static, str>,
    text: Cow<'static, str>,
    is_draft: bool,
    read: OnceLock<Result<Arc<dyn Any + Send + Sync>, MapError>>,
}

impl MapFile {
    /// A map that is part of the program.
    pub const fn built_in(name: &'static str, text: &'static str) -> Self {
        Self::new(Cow::Borrowed(name), Cow::Borrowed(text), false)
    }

    const fn new(name: Cow<'static, str>, text: Cow<'static, str>, is_draft: bool) -> Self {
        Self { name, text, is_draft, read: OnceLock::new() }
    }

    /// A built-in map's name, or the path of a player's own.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text of its file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, split into fields and a picture.
    pub fn source(&self) -> Result<MapSource<'_>, MapError> {
        MapSource::parse(&self.name, &self.text)
    }

    /// The value of a key that all maps share, fit to show.
    pub fn describe(&self, key: &str) -> Option<String> {
        self.source().ok()?.all(key).next().map(|field| sanitized(field.value))
    }

    /// Its `title`, or else the name of its file.
    pub fn title(&self) -> String {
        self.source().map_or_else(|_| title_of_file(&self.name), |source| source.title())
    }

    /// The map in its game's own form. It is read once, however many matches use it.
    pub fn load<M: Map>(&self) -> Result<Arc<M>, MapError> {
        let read = self.read.get_or_init(|| {
            let source = self.source()?;
            source.check_visible()?;
            match (source.or_report(M::read(&source)), source.take_reported()) {
                (Some(map), faults) if faults.is_ok() || self.is_draft => Ok(Arc::new(map)),
                (_, faults) => Err(faults.expect_err("a map that did not read has a fault")),
            }
        });
        let wrong_game = |_| MapError::new(&self.name, 1, "this is another game's map");
        read.clone()?.downcast().map_err(wrong_game)
    }
}

/// Lists a game's embedded maps: `built_in_maps!("race": "lagoon", "fjord")`.
#[macro_export]
macro_rules! built_in_maps {
    ($game:literal: $($name:literal),+ $(,)?) => {
        [$($crate::MapFile::built_in(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/", $game, "/", $name, ".txt")),
        )),+]
    };
}

/// The map that a match is played on.
#[derive(Clone, Debug)]
pub enum MapChoice {
    /// One of the game's own.
    BuiltIn(&'static MapFile),
    /// A player's.
    Own(Arc<MapFile>),
}

impl MapChoice {
    /// A player's map, from the path and the text of its file.
    pub fn own(path: String, text: String) -> Self {
        Self::Own(Arc::new(MapFile::new(path.into(), text.into(), false)))
    }

    /// A map that is being edited. It loads in spite of [reported](MapSource::report) faults, so it
    /// may be drawn but must not be played.
    pub fn draft(path: String, text: String) -> Self {
        Self::Own(Arc::new(MapFile::new(path.into(), text.into(), true)))
    }
}

impl Deref for MapChoice {
    type Target = MapFile;

    fn deref(&self) -> &MapFile {
        match self {
            Self::BuiltIn(file) => file,
            Self::Own(file) => file,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_with_no_title_goes_by_its_files_name() {
        for text in ["game: race", "title:", ""] {
            assert_eq!(MapChoice::own("/a/long/path/Mine.txt".into(), text.into()).title(), "Mine");
        }
    }
}

//! Map files: the text format that all games share, and each game's parsed form of one.

mod file;
mod fingerprint;
mod source;

pub use file::{Map, MapChoice, MapFile};
pub use source::{Field, MapError, MapSource};

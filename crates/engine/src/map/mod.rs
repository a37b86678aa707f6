//! Map files: the text format that all games share, and each game's parsed form of one.

mod error;
mod file;
mod fingerprint;
mod source;
mod text;

pub use error::MapError;
pub use file::{Map, MapChoice, MapFile};
pub use source::{Field, MapSource};
pub use text::{HeaderLine, MapText};

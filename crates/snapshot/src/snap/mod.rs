//! The snapshot format, which the README describes.

mod legend;
mod read;
mod sections;
mod symbols;
mod write;

pub use read::{ReadError, read};
pub use sections::{Section, sections};
pub use write::snap;

const SIGNATURE: &str = "tuicade snap";
/// Each version's files are valid files of the next, so one reader serves them all.
const VERSION: u32 = 2;
const EDGE: char = '|';

const TEXT: &str = "text";
const SYMBOLS: &str = "symbols";
const INK: &str = "ink";
const PIXELS: &str = "pixels";

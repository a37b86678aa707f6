#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod ansi;
mod as_buffer;
mod assertion;
mod difference;
mod picture;
mod report;
mod snap;
mod style;
mod svg;
mod underline;
pub mod xterm;

pub use ansi::{ansi, text};
pub use as_buffer::AsBuffer;
pub use assertion::assert_snapshot;
pub use difference::Difference;
pub use report::Report;
pub use snap::{ReadError, Section, read, sections, snap};
pub use style::{CellColor, modifier_names};
pub use svg::{Animation, svg};

#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod ansi;
mod assertion;
mod difference;
mod picture;
mod report;
mod screen;
mod snap;
mod style;
mod svg;
mod underline;
pub mod xterm;

pub use ansi::{ansi, text};
pub use assertion::assert_snapshot;
pub use difference::Difference;
pub use report::Report;
pub use screen::Screen;
pub use snap::{ReadError, Section, read, sections, snap};
pub use style::{CellColor, modifier_names};
pub use svg::{Animation, svg};

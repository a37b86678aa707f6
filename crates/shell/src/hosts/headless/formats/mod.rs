//! The formats that `tuicade-snapshot` does not have.

mod cast;
pub mod json;

pub use cast::Cast;

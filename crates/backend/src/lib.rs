//! A ratatui backend that sends few bytes: see [`CompactBackend`].
//!
#![cfg_attr(feature = "crossterm", doc = include_str!("../README.md"))]
#![warn(missing_docs)]

mod backend;
mod batches;
mod cell;
mod damage;
mod direct;
mod encoder;
mod grid;
mod paint;
mod pen;
mod picture;
mod runs;
mod scroll;
mod symbols;
mod window;
mod wire;

pub use backend::CompactBackend;
pub use direct::draw_direct;
pub use encoder::Economy;
pub use scroll::ScrollHint;

//! One finished picture of the whole screen.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

/// Where a scrolling part of the screen looks. From two of these an encoder knows the shift
/// between any two frames, however many it skipped. A wrong one costs bytes, never correctness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub area: Rect,
    /// The world's column and row at the area's top left.
    pub origin: IVec2,
    /// A part of the area that stays put, such as a mini-map.
    pub pinned: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub buffer: Buffer,
    pub scroll: Option<Scroll>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { buffer: Buffer::empty(size.into()), scroll: None }
    }
}

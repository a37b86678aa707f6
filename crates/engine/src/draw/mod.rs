//! Drawing. A game paints [`Role`]s on a [`Canvas`] of square pixels, and the canvas is a ratatui
//! widget that shows them in the colours and characters of one viewer's [`Palette`].

mod canvas;
mod cells;
mod font;
mod hud;
mod palette;
mod particles;
mod role;
mod shapes;
mod signs;
mod sprite;
pub mod theme;
mod widgets;

pub use canvas::{Canvas, Scroll, Zoom};
pub use hud::{Hud, Instruction};
pub use palette::{ColorMode, GlyphMode, Palette};
pub use particles::Burst;
pub use role::{Ansi, Layer, Role};
pub use shapes::pixel_at;
pub use signs::{Banner, arrow};
pub use sprite::Sprite;
pub use widgets::{AsciiOnly, Dimmed, Panel};

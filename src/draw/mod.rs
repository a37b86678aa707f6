//! Drawing: views paint colour roles on a pixel canvas, and each viewer's palette turns them into
//! the cells of a frame.

pub mod canvas;
mod font;
pub mod frame;
pub mod hud;
pub mod palette;
pub mod particles;
pub mod role;
mod shapes;
pub mod sprite;
pub mod theme;

pub use canvas::Canvas;
pub use frame::{Frame, Scroll};
pub use hud::Hud;
pub use palette::{ColorMode, GlyphMode, Palette};
pub use particles::Burst;
pub use role::{Ansi, Role};
pub use sprite::Sprite;

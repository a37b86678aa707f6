//! Drawing: views paint colour roles on a pixel canvas, and each viewer's palette turns them into
//! the cells of a frame.

pub mod canvas;
mod font;
pub mod frame;
mod hud;
pub mod look;
pub mod palette;
mod particles;
pub mod role;
mod shapes;
mod signs;
mod sprite;
pub mod theme;

pub use canvas::Canvas;
pub use frame::{Frame, Scroll};
pub use hud::Hud;
pub use palette::{ColorMode, GlyphMode, Palette};
pub use particles::Burst;
pub use role::{Ansi, Role};
pub use signs::{Banner, arrow};
pub use sprite::Sprite;

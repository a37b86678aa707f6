//! Draws a game for a test to look at, in the usual sizes and palettes.

use glam::IVec2;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;
use ratatui::widgets::Widget;

use crate::draw::{Canvas, ColorMode, GlyphMode, Hud, Palette, Role};
use crate::{Game, Seat, View};

/// The cells left for the picture in an 80x24 window.
pub const STANDARD: Size = Size::new(80, 22);
/// The cells left in the 80x23 that tmux leaves.
pub const IN_TMUX: Size = Size::new(80, 21);
/// The cells left in the smallest window.
pub const SMALLEST: Size = Size::new(60, 18);
/// 256 colours and half blocks, which most players see.
pub const HALF_BLOCKS: Palette = Palette { color: ColorMode::Xterm256, glyphs: GlyphMode::Unicode };
/// 256 colours and the finest pixels.
pub const OCTANTS: Palette = Palette { glyphs: GlyphMode::Octants, ..HALF_BLOCKS };
/// ASCII with no colour.
pub const PLAIN_TEXT: Palette = Palette { color: ColorMode::None, glyphs: GlyphMode::Ascii };

/// One drawing of a game.
pub struct Picture {
    /// The pixels.
    pub canvas: Canvas,
    /// The text above and below.
    pub hud: Hud,
    cells: Size,
}

impl Picture {
    /// In 256 colours and half blocks.
    pub fn of<G: Game>(game: &G, view: &View, cells: Size) -> Self {
        Self::with_pilots(game, view, &vec![None; Seat::MOST], cells)
    }

    /// With autopilots for the overlay to show.
    pub fn with_pilots<G: Game>(
        game: &G,
        view: &View,
        pilots: &[Option<G::Autopilot>],
        cells: Size,
    ) -> Self {
        Self::drawn(game, view, pilots, cells, Palette::default())
    }

    /// In other colours or glyphs.
    pub fn in_palette<G: Game>(game: &G, view: &View, cells: Size, palette: Palette) -> Self {
        Self::drawn(game, view, &vec![None; Seat::MOST], cells, palette)
    }

    fn drawn<G: Game>(
        game: &G,
        view: &View,
        pilots: &[Option<G::Autopilot>],
        cells: Size,
        palette: Palette,
    ) -> Self {
        let mut canvas = Canvas::new(cells, palette, view.zoom);
        let hud = game.draw(view, pilots, &mut canvas);
        Self { canvas, hud, cells }
    }

    /// The picture as ratatui cells.
    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.cells.into());
        self.canvas.render(buffer.area, &mut buffer);
        buffer
    }

    /// Every cell's symbol, row after row.
    pub fn text(&self) -> String {
        self.buffer().content.iter().map(Cell::symbol).collect()
    }

    /// Each world pixel in view, by its place on the screen.
    pub fn pixels(&self) -> impl Iterator<Item = (IVec2, Role)> {
        let (origin, size) = (self.canvas.origin(), self.canvas.size());
        let places = (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)));
        places.filter_map(move |place| Some((place, self.canvas.get(origin + place)?)))
    }

    /// Where on the screen a role shows.
    pub fn places_of(&self, role: Role) -> Vec<IVec2> {
        self.pixels().filter(|&(_, shown)| shown == role).map(|(place, _)| place).collect()
    }
}

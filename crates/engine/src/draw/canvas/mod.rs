//! A picture in square pixels, with text laid over it.
//!
//! Views draw in *world pixels*. A canvas has a whole-number scale, so one world pixel is a square
//! of *screen pixels*: sprites grow blocky, while shapes gain detail. How many screen pixels a
//! character cell holds depends on the viewer's [`GlyphMode`](super::GlyphMode).

mod labels;

use std::ops::Range;

use glam::{IVec2, Vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use strum::{Display, EnumString, VariantArray, VariantNames};

use self::labels::Label;
use super::{Palette, Role, cells, theme};
use crate::Ticks;

/// The world pixels that half blocks give at 80x23. Art is made to be read at this size.
pub(super) const NEAR_VIEW: IVec2 = IVec2::new(80, 42);

/// How much of the world a viewer wants to see.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Zoom {
    /// More of the world first, and larger pixels once what matters fits.
    #[default]
    Auto,
    /// About as much as at 80x24, in the largest pixels that allow it.
    Near,
    /// As much as there is room for.
    Far,
}

/// Where a canvas that scrolls is looking, so that a terminal can move what it already shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    /// The world's column and row at the top left.
    pub origin: IVec2,
    /// The cells that stay put, such as a mini-map's.
    pub pinned: Option<Rect>,
}

/// The pixels that a game draws on. A reference to one is a ratatui widget.
///
/// ```
/// use ratatui::{buffer::Buffer, layout::Size, widgets::Widget};
/// use tuicade_engine::IVec2;
/// use tuicade_engine::draw::{Canvas, Palette, Zoom, theme};
///
/// let size = Size::new(8, 2);
/// let mut canvas = Canvas::new(size, Palette::default(), Zoom::Auto);
/// canvas.dot(IVec2::new(3, 0), theme::ACCENT);
/// let mut buffer = Buffer::empty(size.into());
/// canvas.render(buffer.area, &mut buffer);
/// assert_eq!(buffer[(3, 0)].symbol(), "▀");
/// ```
#[derive(Clone, Debug)]
pub struct Canvas {
    palette: Palette,
    /// In screen pixels.
    extent: IVec2,
    scale: i32,
    /// The world pixel at the top left.
    origin: IVec2,
    /// The world's cell at the top left, if the view scrolls.
    scrolled_to: Option<IVec2>,
    pinned: Option<Rect>,
    held_for: Ticks,
    pixels: Vec<Role>,
    labels: Vec<Label>,
}

impl Canvas {
    /// A blank picture that fills `cells`.
    pub fn new(cells: Size, palette: Palette, zoom: Zoom) -> Self {
        let extent = IVec2::new(cells.width.into(), cells.height.into()) * palette.glyphs.cell();
        let mut canvas = Self {
            palette,
            extent,
            scale: 1,
            origin: IVec2::ZERO,
            scrolled_to: None,
            pinned: None,
            held_for: Ticks::ZERO,
            pixels: vec![theme::NIGHT; extent.element_product() as usize],
            labels: Vec::new(),
        };
        match zoom {
            Zoom::Auto => canvas.scale_to_fit(2 * NEAR_VIEW),
            Zoom::Near => canvas.scale_to_fit(NEAR_VIEW),
            Zoom::Far => {}
        }
        canvas
    }

    /// How the picture will be shown, for a view that has bolder art for fewer colours.
    #[inline]
    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// Screen pixels along the side of a world pixel.
    #[inline]
    pub fn scale(&self) -> i32 {
        self.scale
    }

    /// Sets the scale, before anything is drawn.
    pub fn set_scale(&mut self, scale: i32) {
        self.scale = scale.max(1);
    }

    /// Sets the largest scale that still shows `world` pixels whole.
    pub fn scale_to_fit(&mut self, world: IVec2) {
        self.set_scale((self.extent / world.max(IVec2::ONE)).min_element());
    }

    /// The world pixels in view, counting any that the edge cuts.
    pub fn size(&self) -> IVec2 {
        (self.extent + self.scale - 1) / self.scale
    }

    /// The world pixel at the top left.
    #[inline]
    pub fn origin(&self) -> IVec2 {
        self.origin
    }

    /// The screen pixels across and down one character cell.
    pub fn cell_size(&self) -> IVec2 {
        self.palette.glyphs.cell()
    }

    /// The least move, in world pixels on each axis, that is a whole number of cells.
    pub fn scroll_step(&self) -> IVec2 {
        self.cell_size().map(|side| (1..side).find(|n| n * self.scale % side == 0).unwrap_or(side))
    }

    /// Points the camera so that `top_left` is in the corner, or up to a [step](Self::scroll_step)
    /// off it. Moving by whole cells lets the terminal scroll, and keeps octants from shimmering.
    pub fn scroll_to(&mut self, top_left: IVec2) {
        self.origin = top_left - top_left.rem_euclid(self.scroll_step());
        self.scrolled_to = Some(self.origin * self.scale / self.cell_size());
    }

    /// Says that nothing in the picture scrolls, which saves a search for what has.
    pub fn keep_still(&mut self) {
        self.scroll_to(IVec2::ZERO);
    }

    /// Where the camera is, if the view has scrolled.
    pub fn scroll(&self) -> Option<Scroll> {
        self.scrolled_to.map(|origin| Scroll { origin, pinned: self.pinned })
    }

    /// Centres on `focus`, but stops at the edges of a world of `world` pixels. A world smaller
    /// than the view sits in the middle.
    pub fn follow(&mut self, focus: IVec2, world: IVec2) {
        let slack = world - self.size();
        let clamped = (focus - self.size() / 2).min(slack).max(IVec2::ZERO);
        self.scroll_to(IVec2::select(slack.cmplt(IVec2::ZERO), slack / 2, clamped));
    }

    /// From here on, draws things that stay put on the screen: (0, 0) is the top left.
    pub fn fix_to_screen(&mut self) {
        self.origin = IVec2::ZERO;
    }

    /// Marks a panel, such as a mini-map, that the terminal should not scroll with the world.
    pub fn pin(&mut self, top_left: IVec2, size: IVec2) {
        let (from, to) = self.on_screen(top_left, size);
        let cell = self.cell_size();
        let (from, to) = (from / cell, (to + cell - 1) / cell);
        let cells = (to - from).max(IVec2::ZERO);
        self.pinned = Some(Rect::new(from.x as u16, from.y as u16, cells.x as u16, cells.y as u16));
    }

    /// Paints and [pins](Self::pin) a panel of `width` world pixels down the right side, with a
    /// divider as its first column. It [fixes the canvas to the screen](Self::fix_to_screen).
    pub fn side_panel(&mut self, width: i32, paper: Role, divider: Role) {
        self.fix_to_screen();
        let (corner, size) = (IVec2::X * (self.size().x - width), self.size().with_x(width));
        self.rect(corner, size, paper);
        self.rect(corner, size.with_x(1), divider);
        self.pin(corner, size);
    }

    /// Says that the picture will hardly change for `ticks`, in a view that moves on less often
    /// than the rules do. A host then saves the work of drawing it again, unless a key comes.
    pub fn hold(&mut self, ticks: Ticks) {
        self.held_for = ticks;
    }

    /// How long the view has said that it [holds](Self::hold).
    pub fn held_for(&self) -> Ticks {
        self.held_for
    }

    /// Whether anything within `margin` pixels of `place` is in view.
    #[inline]
    pub fn shows(&self, place: IVec2, margin: i32) -> bool {
        let local = place - self.origin;
        local.cmpge(IVec2::splat(-margin)).all() && local.cmplt(self.size() + margin).all()
    }

    /// The corners, in screen pixels, of the part of a world rectangle that is in view.
    fn on_screen(&self, top_left: IVec2, size: IVec2) -> (IVec2, IVec2) {
        let from = (top_left - self.origin) * self.scale;
        let clip = |corner: IVec2| corner.clamp(IVec2::ZERO, self.extent);
        (clip(from), clip(from + size.max(IVec2::ZERO) * self.scale))
    }

    /// Paints the whole picture.
    pub fn clear(&mut self, role: Role) {
        self.pixels.fill(role);
    }

    /// Paints one world pixel.
    #[inline]
    pub fn dot(&mut self, place: IVec2, role: Role) {
        if self.scale > 1 {
            self.rect(place, IVec2::ONE, role);
        } else if let Some(index) = self.index_of(place - self.origin) {
            self.pixels[index] = role;
        }
    }

    /// Paints a rectangle of world pixels.
    pub fn rect(&mut self, top_left: IVec2, size: IVec2, role: Role) {
        self.screen_rect((top_left - self.origin) * self.scale, size * self.scale, role);
    }

    /// Paints a rectangle of screen pixels.
    pub fn screen_rect(&mut self, top_left: IVec2, size: IVec2, role: Role) {
        let (from, to) = (top_left.max(IVec2::ZERO), (top_left + size).min(self.extent));
        if from.cmplt(to).all() {
            let (width, length) = (self.extent.x as usize, (to.x - from.x) as usize);
            let mut start = from.y as usize * width + from.x as usize;
            for _ in from.y..to.y {
                self.pixels[start..][..length].fill(role);
                start += width;
            }
        }
    }

    /// What shows at a world pixel so far.
    #[inline]
    pub fn get(&self, place: IVec2) -> Option<Role> {
        self.screen_pixel((place - self.origin) * self.scale)
    }

    #[inline]
    fn screen_pixel(&self, pixel: IVec2) -> Option<Role> {
        self.index_of(pixel).map(|index| self.pixels[index])
    }

    #[inline]
    fn index_of(&self, pixel: IVec2) -> Option<usize> {
        // A negative number is a very large one without its sign.
        let inside =
            (pixel.x as u32) < self.extent.x as u32 && (pixel.y as u32) < self.extent.y as u32;
        inside.then(|| (pixel.y * self.extent.x + pixel.x) as usize)
    }

    /// Paints the whole view a row at a time: the quickest way to lay down scenery. `row` is given
    /// the world pixel at the left end, and fills in one role for each world pixel from there.
    pub fn backdrop(&mut self, mut row: impl FnMut(IVec2, &mut [Role])) {
        let (width, scale) = (self.extent.x as usize, self.scale as usize);
        for (y, band) in (0..).zip(self.pixels.chunks_mut((width * scale).max(1))) {
            row(self.origin + IVec2::new(0, y), &mut band[..width.div_ceil(scale)]);
            if scale > 1 {
                // From the right, so that no pixel is overwritten before it is spread.
                for x in (0..width.div_ceil(scale)).rev() {
                    let role = band[x];
                    band[x * scale..(x * scale + scale).min(width)].fill(role);
                }
                (1..band.len() / width).for_each(|copy| band.copy_within(..width, copy * width));
            }
        }
    }

    /// The size in screen pixels.
    #[inline]
    pub fn extent(&self) -> IVec2 {
        self.extent
    }

    /// Where a point of the world is, in screen pixels.
    #[inline]
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        (point - self.origin.as_vec2()) * self.scale as f32
    }

    /// The screen pixels of row `y` in `columns`, as far as they exist.
    #[inline]
    pub fn screen_span(&mut self, y: i32, columns: Range<i32>) -> &mut [Role] {
        let (from, to) = (columns.start.max(0), columns.end.min(self.extent.x));
        if from >= to || !(0..self.extent.y).contains(&y) {
            return &mut [];
        }
        let start = y * self.extent.x;
        &mut self.pixels[(start + from) as usize..(start + to) as usize]
    }

    /// The column and row of the screen that a world pixel is in.
    pub fn cell_at(&self, place: IVec2) -> IVec2 {
        ((place - self.origin) * self.scale + self.scale / 2).div_euclid(self.cell_size())
    }

    /// The size in character cells.
    pub fn cells(&self) -> IVec2 {
        self.extent / self.cell_size()
    }
}

/// Shows as much of the picture as fits, from its top left.
impl Widget for &Canvas {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let own = Rect { width: self.cells().x as u16, height: self.cells().y as u16, ..area };
        let area = own.intersection(area).intersection(buf.area);
        if area.is_empty() {
            return;
        }
        let bands = self.pixels.chunks_exact((self.extent.x * self.cell_size().y) as usize);
        for (row, pixels) in area.rows().zip(bands) {
            let start = buf.index_of(row.x, row.y);
            cells::paint_row(self.palette, &mut buf.content[start..][..row.width.into()], pixels);
        }
        self.labels.iter().for_each(|label| self.render_label(label, area, buf));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Ansi;
    use crate::noise;
    use crate::testing::OCTANTS;

    pub(super) fn shown(canvas: &Canvas) -> Buffer {
        let mut buffer =
            Buffer::empty(Rect::new(0, 0, canvas.cells().x as u16, canvas.cells().y as u16));
        canvas.render(buffer.area, &mut buffer);
        buffer
    }

    #[test]
    fn more_cells_and_finer_glyphs_buy_more_of_the_world_first() {
        let size = |columns, rows, palette, zoom| {
            Canvas::new(Size::new(columns, rows), palette, zoom).size()
        };
        let (blocks, twice) = (Palette::default(), IVec2::new(160, 96));
        assert_eq!(size(160, 48, blocks, Zoom::Auto), twice);
        assert_eq!(size(80, 24, OCTANTS, Zoom::Auto), twice);
        assert_eq!(size(160, 48, OCTANTS, Zoom::Auto), twice);
        assert_eq!(size(160, 48, OCTANTS, Zoom::Near), twice / 2);
        assert_eq!(size(160, 48, OCTANTS, Zoom::Far), twice * 2);
    }

    #[test]
    fn a_scrolled_picture_in_octants_has_the_same_cells_in_new_places() {
        let view_from = |corner| {
            let mut canvas = Canvas::new(Size::new(12, 6), OCTANTS, Zoom::Far);
            canvas.scroll_to(corner);
            canvas.backdrop(|left, row| {
                for (x, pixel) in (left.x..).zip(row) {
                    *pixel = Role::ground(22 + (noise(x, left.y, 0) % 200) as u8, Ansi::Red, ' ');
                }
            });
            (canvas.scroll().unwrap().origin, shown(&canvas))
        };
        let (_, before) = view_from(IVec2::ZERO);
        for corner in (0..9).map(IVec2::splat) {
            let (moved, after) = view_from(corner);
            for place in Rect::new(0, 0, 6, 3).positions() {
                assert_eq!(
                    after[place],
                    before[(place.x + moved.x as u16, place.y + moved.y as u16)]
                );
            }
        }
    }
}

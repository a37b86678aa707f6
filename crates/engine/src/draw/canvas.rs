//! A picture in half-block pixels, two to a character cell, with text laid over it.
//!
//! Views draw in *world pixels*. A large window has a whole-number zoom, so one world pixel is a
//! square of *screen pixels*: sprites grow blocky, while shapes gain detail.

use std::ops::Range;

use glam::{IVec2, Vec2};
use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::role::Layer;
use super::{Frame, Role, Scroll, theme};
use crate::text::symbols;

/// The world pixels that fit at 80x23, the least for which zooming in is worth it.
const FULL_VIEW: IVec2 = IVec2::new(80, 42);

#[derive(Clone, Debug)]
struct Label {
    cell: IVec2,
    text: String,
    ink: Role,
    paper: Option<Role>,
}

#[derive(Clone, Debug, Default)]
pub struct Canvas {
    /// In screen pixels.
    extent: IVec2,
    zoom: i32,
    /// The world pixel at the top left.
    origin: IVec2,
    /// The world's cell at the top left, if the view scrolls.
    scrolled_to: Option<IVec2>,
    pinned: Option<Rect>,
    pixels: Vec<Role>,
    labels: Vec<Label>,
}

impl Canvas {
    /// Starts a new picture of `cells`, reusing the last one's memory.
    pub fn reset(&mut self, cells: Size) {
        self.extent = IVec2::new(cells.width.into(), 2 * i32::from(cells.height));
        self.zoom = (self.extent / FULL_VIEW).min_element().max(1);
        (self.origin, self.scrolled_to, self.pinned) = (IVec2::ZERO, None, None);
        self.pixels.clear();
        self.pixels.resize(self.extent.element_product() as usize, theme::NIGHT);
        self.labels.clear();
    }

    /// Screen pixels along the side of a world pixel.
    pub fn zoom(&self) -> i32 {
        self.zoom
    }

    /// Zooms as far as still shows `world` pixels whole, for a view with a fixed stage.
    pub fn zoom_to_fit(&mut self, world: IVec2) {
        self.zoom = (self.extent / world).min_element().max(1);
    }

    /// The world pixels in view, counting any that the edge cuts.
    pub fn size(&self) -> IVec2 {
        (self.extent + self.zoom - 1) / self.zoom
    }

    /// The world pixel at the top left.
    pub fn origin(&self) -> IVec2 {
        self.origin
    }

    /// Points the camera so that `top_left` is in the corner, or one pixel off it: a camera that
    /// moves by whole cells lets the terminal scroll what it already shows.
    pub fn scroll_to(&mut self, top_left: IVec2) {
        self.origin = top_left.with_y(top_left.y - (top_left.y * self.zoom).rem_euclid(2));
        self.scrolled_to = Some(self.origin * self.zoom / IVec2::new(1, 2));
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

    /// Marks a panel, such as a mini-map, that an encoder should not scroll with the world.
    pub fn pin(&mut self, top_left: IVec2, size: IVec2) {
        let (from, to) = self.on_screen(top_left, size);
        let (from, to) = (from / IVec2::new(1, 2), (to + IVec2::Y) / IVec2::new(1, 2));
        let cells = (to - from).max(IVec2::ZERO);
        self.pinned = Some(Rect::new(from.x as u16, from.y as u16, cells.x as u16, cells.y as u16));
    }

    /// Whether anything within `margin` pixels of `place` is in view.
    pub fn shows(&self, place: IVec2, margin: i32) -> bool {
        let local = place - self.origin;
        local.cmpge(IVec2::splat(-margin)).all() && local.cmplt(self.size() + margin).all()
    }

    /// The corners, in screen pixels, of the part of a world rectangle that is in view.
    fn on_screen(&self, top_left: IVec2, size: IVec2) -> (IVec2, IVec2) {
        let from = (top_left - self.origin) * self.zoom;
        let clip = |corner: IVec2| corner.clamp(IVec2::ZERO, self.extent);
        (clip(from), clip(from + size.max(IVec2::ZERO) * self.zoom))
    }

    pub fn clear(&mut self, role: Role) {
        self.pixels.fill(role);
    }

    /// Paints one world pixel.
    #[inline]
    pub fn dot(&mut self, place: IVec2, role: Role) {
        if self.zoom > 1 {
            self.rect(place, IVec2::ONE, role);
        } else if let Some(index) = self.index_of(place - self.origin) {
            self.pixels[index] = role;
        }
    }

    pub fn rect(&mut self, top_left: IVec2, size: IVec2, role: Role) {
        let (from, to) = self.on_screen(top_left, size);
        for y in from.y..to.y {
            self.screen_span(y, from.x..to.x).fill(role);
        }
    }

    /// What shows at a world pixel so far.
    pub fn get(&self, place: IVec2) -> Option<Role> {
        self.screen_pixel((place - self.origin) * self.zoom)
    }

    fn screen_pixel(&self, pixel: IVec2) -> Option<Role> {
        self.index_of(pixel).map(|index| self.pixels[index])
    }

    #[inline]
    fn index_of(&self, pixel: IVec2) -> Option<usize> {
        let inside = pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(self.extent).all();
        inside.then(|| (pixel.y * self.extent.x + pixel.x) as usize)
    }

    /// Paints the whole view a row at a time: the quickest way to lay down scenery. `row` is given
    /// the world pixel at the left end, and fills in one role for each world pixel from there.
    pub fn backdrop(&mut self, mut row: impl FnMut(IVec2, &mut [Role])) {
        let (width, zoom) = (self.extent.x as usize, self.zoom as usize);
        for (y, band) in (0..).zip(self.pixels.chunks_mut((width * zoom).max(1))) {
            row(self.origin + IVec2::new(0, y), &mut band[..width.div_ceil(zoom)]);
            if zoom > 1 {
                // From the right, so that no pixel is overwritten before it is spread.
                for x in (0..width.div_ceil(zoom)).rev() {
                    let role = band[x];
                    band[x * zoom..(x * zoom + zoom).min(width)].fill(role);
                }
                (1..band.len() / width).for_each(|copy| band.copy_within(..width, copy * width));
            }
        }
    }

    /// The size in screen pixels.
    pub fn extent(&self) -> IVec2 {
        self.extent
    }

    /// Where a point of the world is, in screen pixels.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        (point - self.origin.as_vec2()) * self.zoom as f32
    }

    /// The screen pixels of row `y` in `columns`, as far as they exist.
    pub fn screen_span(&mut self, y: i32, columns: Range<i32>) -> &mut [Role] {
        let (from, to) = (columns.start.max(0), columns.end.min(self.extent.x));
        if from >= to || !(0..self.extent.y).contains(&y) {
            return &mut [];
        }
        let start = y * self.extent.x;
        &mut self.pixels[(start + from) as usize..(start + to) as usize]
    }

    /// Lays text over the picture, centred on a world pixel. With no `paper`, each letter keeps
    /// the colour beneath it.
    pub fn label(&mut self, centre: IVec2, text: &str, ink: Role, paper: Option<Role>) {
        let pixel = (centre - self.origin) * self.zoom + self.zoom / 2;
        let cell = IVec2::new(pixel.x - text.width() as i32 / 2, pixel.y.div_euclid(2));
        self.label_cell(cell, text, ink, paper);
    }

    /// The size in character cells.
    pub fn cells(&self) -> IVec2 {
        self.extent / IVec2::new(1, 2)
    }

    /// Lays text over the picture, from a column and row of the screen.
    pub fn label_cell(&mut self, cell: IVec2, text: &str, ink: Role, paper: Option<Role>) {
        if (0..self.cells().y).contains(&cell.y) && cell.x < self.extent.x {
            self.labels.push(Label { cell, text: text.to_owned(), ink, paper });
        }
    }

    /// Puts the picture into `area` of a frame, which must be the size that it was reset to.
    pub fn show(&self, frame: &mut Frame, area: Rect) {
        let (width, palette) = (self.extent.x as usize, frame.palette());
        for (row, pixels) in area.rows().zip(self.pixels.chunks_exact((2 * width).max(1))) {
            let (tops, bottoms) = pixels.split_at(width);
            palette.paint(frame.span_mut(row.as_position(), row.right()), tops, bottoms);
        }
        self.labels.iter().for_each(|label| self.show_label(label, frame, area));
        let shifted = |panel: Rect| Rect { x: panel.x + area.x, y: panel.y + area.y, ..panel };
        let pinned = self.pinned.map(shifted);
        frame.scroll = self.scrolled_to.map(|origin| Scroll { area, origin, pinned });
    }

    fn show_label(&self, label: &Label, frame: &mut Frame, area: Rect) {
        let mut x = label.cell.x;
        for letter in symbols(&label.text) {
            let width = letter.width() as i32;
            if let Some(beneath) = self.screen_pixel(IVec2::new(x, 2 * label.cell.y))
                && x + width <= self.extent.x
            {
                let paper = label.paper.unwrap_or(Role { layer: Layer::Ground, ..beneath });
                let place = Position::new(area.x + x as u16, area.y + label.cell.y as u16);
                let colors = frame.palette().colors(label.ink, paper);
                frame.write(place, area.right(), letter, colors);
            }
            x += width;
        }
    }
}

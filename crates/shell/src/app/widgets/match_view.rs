//! A match as a widget.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use tuicade_backend::ScrollHint;
use tuicade_engine::draw::{Banner, Canvas, Hud, Palette, Panel, theme};
use tuicade_engine::{Match, Mode, View};

use super::FrameLayout;
use super::instruction_bar::InstructionBar;

/// A match's picture alone.
pub struct MatchPicture<'a> {
    pub game: &'a Match,
    pub view: &'a View,
    pub palette: Palette,
}

impl MatchPicture<'_> {
    fn show(
        &self,
        banner: Option<Banner>,
        area: Rect,
        buf: &mut Buffer,
        layout: &mut FrameLayout,
    ) -> Hud {
        let mut canvas = Canvas::new(area.as_size(), self.palette, self.view.zoom);
        let hud = self.game.draw(self.view, &mut canvas);
        if let Some(banner) = banner {
            banner.draw(&mut canvas);
        }
        canvas.render(area, buf);
        layout.held_for = canvas.held_for();
        layout.scroll = canvas.scroll().map(|scroll| ScrollHint {
            area,
            origin: scroll.origin.into(),
            pinned: scroll.pinned.map(|panel| panel.offset(Offset::from(area.as_position()))),
        });
        hud
    }
}

impl StatefulWidget for MatchPicture<'_> {
    type State = FrameLayout;

    fn render(self, area: Rect, buf: &mut Buffer, layout: &mut FrameLayout) {
        self.show(None, area, buf, layout);
    }
}

/// A match's picture between its two rows of HUD. A lesson has a third, for its instruction.
pub struct MatchView<'a> {
    pub picture: MatchPicture<'a>,
    /// Shown at the bottom right, if the game's message leaves room.
    pub hint: &'a str,
    /// Large letters of the shell's own, over the game's picture.
    pub banner: Option<Banner>,
}

impl MatchView<'_> {
    /// Where the picture goes.
    pub fn picture_area(area: Rect) -> Rect {
        area.inner(Margin::new(0, 1))
    }
}

impl StatefulWidget for MatchView<'_> {
    type State = FrameLayout;

    fn render(self, area: Rect, buf: &mut Buffer, layout: &mut FrameLayout) {
        WithTarget(self, None).render(area, buf, layout);
    }
}

/// A match, with the medal being played for: after the gauges, or else before the hint.
pub struct WithTarget<'a>(pub MatchView<'a>, pub Option<Span<'a>>);

impl StatefulWidget for WithTarget<'_> {
    type State = FrameLayout;

    fn render(self, area: Rect, buf: &mut Buffer, layout: &mut FrameLayout) {
        let Self(view, target) = self;
        let (mut picture, palette) = (MatchView::picture_area(area), view.picture.palette);
        let has_bar = view.picture.game.setup().mode == Mode::Lesson && picture.height > 1;
        if has_bar {
            (picture.y, picture.height) = (picture.y + 1, picture.height - 1);
        }
        let hud = view.picture.show(view.banner, picture, buf, layout);
        let row = |y| Rect { y, height: 1, ..area };
        let (mut gauges, mut with_target) = (row(area.y), None);
        if let Some(target) = &target {
            let width = target.width() as u16 + 2;
            if width <= area.width
                && hud.gauges_shown(area.width - width) == hud.gauges_shown(area.width)
            {
                gauges.width -= width;
                let corner = Rect { x: gauges.right(), width, ..gauges };
                Panel(target.style).render(corner, buf);
                target.render(corner.inner(Margin::new(1, 0)), buf);
            } else {
                with_target = Some(format!("{}   {}", target.content, view.hint));
            }
        }
        hud.gauges(palette).render(gauges, buf);
        if has_bar {
            let instruction = hud.instruction.as_ref();
            InstructionBar { instruction, palette }.render(row(area.y + 1), buf);
        }
        let with_target = with_target.filter(|hint| hud.has_room_for(hint, area.width));
        let hint = with_target.as_deref().unwrap_or(view.hint);
        hud.message(palette, hint).render(row(picture.bottom()), buf);
    }
}

/// Lines of text over the bottom of a picture.
pub struct TextStrip<'a> {
    pub lines: Vec<Line<'a>>,
    pub palette: Palette,
}

impl StatefulWidget for TextStrip<'_> {
    type State = FrameLayout;

    fn render(self, picture: Rect, buf: &mut Buffer, layout: &mut FrameLayout) {
        if self.lines.is_empty() {
            return;
        }
        let height = picture.height.min(self.lines.len() as u16);
        let strip = Rect { y: picture.bottom() - height, height, ..picture };
        Panel(self.palette.style(theme::TEXT, theme::PANEL)).render(strip, buf);
        Text::from(self.lines).centered().render(strip, buf);
        if let Some(scroll) = &mut layout.scroll {
            scroll.area.height -= height;
            scroll.pinned = scroll.pinned.map(|panel| panel.intersection(scroll.area));
        }
    }
}

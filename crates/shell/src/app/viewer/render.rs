//! The whole app as one ratatui widget.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};
use tuicade_backend::ScrollHint;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{AsciiOnly, ColorMode, Dimmed, GlyphMode, Palette, theme};

use super::{App, LEAST_SIZE};
use crate::app::screens::ScreenKind;
use crate::app::widgets::{FrameLayout, Notice, TooSmall, Ui};

/// A notice hides no more of a match than this. Anywhere else, it takes the rows that it needs.
const NOTICE_ROWS_IN_PLAY: u16 = 4;

/// What a frame says of itself, to save a host some work.
pub struct FrameHints {
    /// Which part of it follows a camera.
    pub scroll: Option<ScrollHint>,
    /// How long it will do, unless there is input.
    pub held_for: Ticks,
}

/// The app in some palette. It draws over every cell.
struct AppView<'a> {
    app: &'a App,
    palette: Palette,
}

impl App {
    /// Fills a frame.
    pub fn draw(&self, frame: &mut Frame) -> FrameHints {
        self.draw_in(self.palette(), frame)
    }

    /// Draws as for a terminal other than the viewer's.
    pub fn draw_in(&self, palette: Palette, frame: &mut Frame) -> FrameHints {
        let mut layout = FrameLayout::default();
        frame.render_stateful_widget(AppView { app: self, palette }, frame.area(), &mut layout);
        // Other screens have things of their own that move, or play at other speeds.
        let is_playing = self.top().kind() == ScreenKind::Play;
        let held_for = if is_playing { layout.held_for } else { Ticks::ZERO };
        FrameHints { scroll: layout.scroll, held_for }
    }

    /// Where things are on the screen now.
    pub(super) fn lay_out(&self) -> FrameLayout {
        let (mut buffer, mut layout) = (Buffer::empty(self.size().into()), FrameLayout::default());
        AppView { app: self, palette: self.palette() }.render(
            buffer.area,
            &mut buffer,
            &mut layout,
        );
        layout
    }

    fn render_screens(&self, ui: &mut Ui) {
        let (context, top, window) = (&self.context, self.top(), ui.area);
        // A dialog shows over the last screen that fills the window, not over other dialogs.
        let backdrop = self.screens.iter().rfind(|screen| screen.kind().fills_window());
        if let Some(backdrop) = backdrop.filter(|_| !top.kind().fills_window()) {
            let height = window.height.saturating_sub(top.docked_height(context));
            (ui.area, ui.is_backdrop) = (Rect { height, ..window }, true);
            backdrop.render(context, ui);
            if top.dims_backdrop() && matches!(backdrop.kind(), ScreenKind::Page | ScreenKind::Menu)
            {
                match ui.palette.color {
                    // With no dark greys to fade to, it would compete with the dialog.
                    ColorMode::Ansi16 | ColorMode::None => ui.fill(ui.area, theme::NIGHT),
                    color => ui.render(Dimmed(color), window),
                }
            }
            (ui.area, ui.is_backdrop) = (window, false);
        }
        top.render(context, ui);
        if let Some(text) = context.outbox.notice() {
            let is_playing = top.kind() == ScreenKind::Play;
            let most_rows = if is_playing { NOTICE_ROWS_IN_PLAY } else { window.height };
            ui.render(Notice { text, most_rows, palette: ui.palette }, window);
        }
    }
}

impl StatefulWidget for AppView<'_> {
    type State = FrameLayout;

    fn render(self, area: Rect, buf: &mut Buffer, layout: &mut FrameLayout) {
        let Self { app, palette } = self;
        if app.fits() {
            app.render_screens(&mut Ui { area, buf, layout, palette, is_backdrop: false });
        } else {
            TooSmall { least: LEAST_SIZE, palette }.render(area, buf);
        }
        if palette.glyphs == GlyphMode::Ascii {
            AsciiOnly.render(area, buf);
        }
    }
}

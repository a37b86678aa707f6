//! A frame that a screen is drawing, and what the drawing leaves behind for input and output.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, StatefulWidget, Widget};
use tuicade_backend::ScrollHint;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Palette, Panel, Role, theme};

use crate::app::{InputEvent, Key};

/// A dialog's border and padding on each side.
pub const DIALOG_MARGIN: Margin = Margin::new(2, 1);

/// Something on the screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A menu's row, by its index.
    Row(usize),
    /// The arrow that turns the selected row's value back.
    BackArrow,
    /// A key's name, which a click presses.
    Key(Key),
    /// A replay's timeline, which covers these cells.
    Timeline(Rect),
}

/// Where things went in a frame.
#[derive(Debug, Default)]
pub struct FrameLayout {
    /// Later ones are on top.
    pub(super) targets: Vec<(Rect, Target)>,
    pub scroll: Option<ScrollHint>,
    /// How long the frame will do, if nothing but the match changes.
    pub held_for: Ticks,
}

impl FrameLayout {
    pub fn target_at(&self, place: Position) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(place)).map(|&(_, target)| target)
    }
}

/// An event for a screen, with whatever the mouse was pointing at.
#[derive(Clone, Copy, Debug)]
pub struct ScreenInput {
    pub event: InputEvent,
    pub target: Option<Target>,
}

impl ScreenInput {
    /// The key, if this may be a fresh press of one.
    pub fn pressed(self) -> Option<Key> {
        self.event.pressed()
    }

    /// The key, if this is a press or a repeat of one.
    pub fn typed(self) -> Option<Key> {
        self.event.typed()
    }

    pub fn is_click(self) -> bool {
        matches!(self.event, InputEvent::Clicked(_))
    }

    /// Whether this answers "press any key", as a click does too.
    pub fn is_any_key(self) -> bool {
        self.pressed().is_some() || self.is_click()
    }
}

/// To a screen what ratatui's `Frame` is to an app: where it puts its widgets.
pub struct Ui<'a> {
    pub area: Rect,
    pub buf: &'a mut Buffer,
    pub layout: &'a mut FrameLayout,
    pub palette: Palette,
    /// What is being drawn will have a dialog over it.
    pub is_backdrop: bool,
}

impl Ui<'_> {
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buf);
    }

    /// Renders a widget that notes where its parts went.
    pub fn render_noting(&mut self, widget: impl StatefulWidget<State = FrameLayout>, area: Rect) {
        widget.render(area, self.buf, self.layout);
    }

    /// Lets the mouse point at an area, unless a dialog is in the way.
    pub fn add_target(&mut self, area: Rect, target: Target) {
        if !self.is_backdrop {
            self.layout.targets.push((area, target));
        }
    }

    /// The style of text on a panel or in a dialog.
    pub fn style(&self, role: Role) -> Style {
        self.palette.style(role, theme::PANEL)
    }

    pub fn text<'t>(&self, text: impl Into<Cow<'t, str>>, role: Role) -> Span<'t> {
        Span::styled(text, self.style(role))
    }

    /// Blanks an area. Unstyled text on it is then in the usual colour.
    pub fn fill(&mut self, area: Rect, background: Role) {
        self.render(Panel(self.palette.style(theme::TEXT, background)), area);
    }

    /// Draws a titled box in the middle of the window, and gives the room inside it.
    pub fn dialog(&mut self, title: &str, accent: Role, inside: Size) -> Rect {
        let width = Constraint::Length(inside.width + 2 * DIALOG_MARGIN.horizontal);
        let height = Constraint::Length(inside.height + 2 * DIALOG_MARGIN.vertical);
        self.titled_box(title, accent, self.area.centered(width, height))
    }

    /// The same, over an area of the caller's choosing.
    pub fn titled_box(&mut self, title: &str, accent: Role, area: Rect) -> Rect {
        self.fill(area, theme::PANEL);
        let title = Span::styled(format!(" {title} "), self.palette.style(theme::SHADOW, accent));
        let border = Block::bordered().border_style(self.style(accent));
        self.render(border.title(Line::from(title).centered()), area);
        area.inner(DIALOG_MARGIN)
    }
}

//! A list of buttons and dials, worked by keys or by mouse.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span};
use tuicade_engine::Button;
use tuicade_engine::draw::{Role, theme};
use unicode_width::UnicodeWidthStr;

use super::Ui;
use super::ui::CUT_MARK;
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::{InputEvent, Key, UiSound};

/// One line of a menu, which stands for an `A` of the screen's own.
pub struct MenuRow<A> {
    pub action: A,
    label: String,
    kind: MenuRowKind,
    /// Set apart from the row above, where there is room.
    starts_group: bool,
}

enum MenuRowKind {
    Button { detail: String },
    Dial { value: String },
}

impl<A> MenuRow<A> {
    pub fn button(action: A, label: impl Into<String>) -> Self {
        Self::detailed(action, label, String::new())
    }

    /// A button with a note at its right end.
    pub fn detailed(action: A, label: impl Into<String>, detail: String) -> Self {
        Self {
            action,
            label: label.into(),
            kind: MenuRowKind::Button { detail },
            starts_group: false,
        }
    }

    /// A value that left and right turn.
    pub fn dial(action: A, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { kind: MenuRowKind::Dial { value: value.into() }, ..Self::button(action, label) }
    }

    pub fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

/// What the player did with a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction<A> {
    /// Moved the selection to this row.
    Selected(A),
    Pressed(A),
    /// Turned a dial one stop, forwards (1) or back (-1).
    Turned(A, isize),
    Back,
}

/// `index` moved by `step` around a ring of `count`.
pub fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// Where a row was last drawn, which is where the player is pointing at.
#[derive(Clone, Copy, Debug)]
struct Spot {
    area: Rect,
    /// A click on the arrow in this column turns a dial back.
    back_arrow: Option<u16>,
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    selected: usize,
    /// The rows scrolled past, in a list too long for its room.
    scrolled: usize,
    spots: Vec<Spot>,
}

impl Menu {
    pub fn on_row(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Keeps the selection on the same action when the rows change, if it is still among them.
    pub fn follow<A: PartialEq>(&mut self, old: &[MenuRow<A>], new: &[MenuRow<A>]) {
        let moved = |was: &MenuRow<A>| new.iter().position(|row| row.action == was.action);
        self.selected = old.get(self.selected).and_then(moved).unwrap_or(self.selected);
    }

    pub fn selected<A: Copy>(&self, rows: &[MenuRow<A>]) -> A {
        rows[self.selected.min(rows.len() - 1)].action
    }

    pub fn handle<A: Copy>(
        &mut self,
        event: InputEvent,
        rows: &[MenuRow<A>],
        context: &mut Context,
    ) -> Option<MenuAction<A>> {
        self.selected = self.selected.min(rows.len() - 1);
        let pick = match event {
            InputEvent::PointerMoved(place) => self.select(self.row_at(place)?, rows),
            InputEvent::Clicked(place) => self.click(place, rows),
            _ if event.pressed() == Some(Key::Esc) => Some(MenuAction::Back),
            _ => match context.command(event.typed()?)? {
                Command::Button(Button::Action) if event.pressed().is_none() => None,
                Command::Button(button) => self.press(button, rows),
                _ => None,
            },
        }?;
        context.play_sound(match pick {
            MenuAction::Selected(_) | MenuAction::Turned(..) => UiSound::Move,
            MenuAction::Pressed(_) => UiSound::Choose,
            MenuAction::Back => UiSound::Back,
        });
        Some(pick)
    }

    fn row_at(&self, place: Position) -> Option<usize> {
        Some(self.scrolled + self.spots.iter().position(|spot| spot.area.contains(place))?)
    }

    fn select<A: Copy>(&mut self, index: usize, rows: &[MenuRow<A>]) -> Option<MenuAction<A>> {
        let row = rows.get(index).filter(|_| index != self.selected)?;
        self.selected = index;
        Some(MenuAction::Selected(row.action))
    }

    fn click<A: Copy>(&mut self, place: Position, rows: &[MenuRow<A>]) -> Option<MenuAction<A>> {
        self.selected = self.row_at(place).filter(|&index| index < rows.len())?;
        let spot = self.spots[self.selected - self.scrolled];
        let turns_back = spot.back_arrow.is_some_and(|x| x.abs_diff(place.x) <= 1);
        self.press(if turns_back { Button::Left } else { Button::Action }, rows)
    }

    fn press<A: Copy>(&mut self, button: Button, rows: &[MenuRow<A>]) -> Option<MenuAction<A>> {
        let row = &rows[self.selected];
        let is_dial = matches!(row.kind, MenuRowKind::Dial { .. });
        let step = match button {
            Button::Left if is_dial => return Some(MenuAction::Turned(row.action, -1)),
            Button::Right | Button::Action if is_dial => {
                return Some(MenuAction::Turned(row.action, 1));
            }
            Button::Action => return Some(MenuAction::Pressed(row.action)),
            Button::Up | Button::Left => -1,
            Button::Down | Button::Right => 1,
            Button::Lower | Button::Raise => return None,
        };
        self.select(cycled(self.selected, step, rows.len()), rows)
    }

    /// The rows that the menu takes when it has all the room it wants.
    pub fn height<A>(rows: &[MenuRow<A>]) -> u16 {
        rows.iter().map(|row| 1 + u16::from(row.starts_group)).sum()
    }

    /// Draws the rows one below another.
    pub fn draw<A>(&mut self, ui: &mut Ui, area: Rect, rows: &[MenuRow<A>], accent: Role) {
        let is_roomy = Self::height(rows) <= area.height;
        let (room, selected) = (usize::from(area.height), self.selected.min(rows.len() - 1));
        // One row beyond the selection stays in sight, to show that the list goes on.
        self.scrolled = (self.scrolled.min(selected.saturating_sub(1)))
            .max((selected + 2).saturating_sub(room))
            .min(rows.len().saturating_sub(room));
        let mut lines = area.rows();
        let areas = rows.iter().map_while(|row| lines.nth((row.starts_group && is_roomy).into()));
        self.draw_in(ui, areas, rows, accent);
    }

    /// Draws buttons side by side on one line.
    pub fn draw_across<A>(&mut self, ui: &mut Ui, line: Rect, rows: &[MenuRow<A>], accent: Role) {
        let widths = rows.iter().map(|row| Constraint::Length(row.label.width() as u16 + 4));
        let areas = Layout::horizontal(widths).flex(Flex::Center).split(line);
        self.draw_in(ui, areas.iter().copied(), rows, accent);
    }

    fn draw_in<A>(
        &mut self,
        ui: &mut Ui,
        areas: impl Iterator<Item = Rect>,
        rows: &[MenuRow<A>],
        accent: Role,
    ) {
        // Few colours can't dim a backdrop, and only one row in the window may look selected.
        let lit = (!ui.is_backdrop).then(|| self.selected.min(rows.len() - 1));
        let draw = |(index, (area, row))| draw_row(ui, area, row, accent, Some(index) == lit);
        self.spots = (self.scrolled..).zip(areas.zip(&rows[self.scrolled..])).map(draw).collect();
    }
}

fn draw_row<A>(ui: &mut Ui, area: Rect, row: &MenuRow<A>, accent: Role, lit: bool) -> Spot {
    let (paper, marker) = if lit { (accent, "► ") } else { (theme::PANEL, "  ") };
    let palette = ui.palette;
    let style = |ink| palette.style(if lit { theme::SHADOW } else { ink }, paper);
    ui.fill(area, paper);
    let room = usize::from(area.width).saturating_sub(row.label.width() + 4);
    let (label_ink, right) = match &row.kind {
        MenuRowKind::Button { detail } => {
            (theme::TEXT, textwrap::wrap(detail, room.max(1)).swap_remove(0).into())
        }
        MenuRowKind::Dial { value } => {
            let value = shortened(value, room.saturating_sub(4));
            (theme::QUIET, if lit { format!("◄ {value} ►") } else { format!("{value}  ") })
        }
    };
    let is_dial = matches!(row.kind, MenuRowKind::Dial { .. });
    let marker = if is_dial { "  " } else { marker };
    ui.put(Span::styled(format!("{marker}{}", row.label), style(label_ink)), area);
    let inside = area.inner(Margin::new(1, 0));
    let back_arrow = (is_dial && lit).then(|| inside.right().saturating_sub(right.width() as u16));
    ui.put(Line::from(Span::styled(right, style(theme::TEXT))).right_aligned(), inside);
    Spot { area, back_arrow }
}

/// `text`, or as much of it as fits in `width` with a mark to say so.
fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    let kept = starts.take_while(|start| start.width() + CUT_MARK.len() <= width).last();
    format!("{}{CUT_MARK}", kept.unwrap_or_default())
}

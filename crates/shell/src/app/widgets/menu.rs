//! A list of buttons and selectors, worked by keys or by mouse.

use tuicade_engine::{Button, Medal};

use super::{ScreenInput, Target};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::{InputEvent, Key, UiSound};

/// One line of a menu, which stands for an `A` of the screen's own.
pub struct MenuRow<A> {
    pub action: A,
    pub(super) label: String,
    pub(super) kind: MenuRowKind,
    /// Set apart from the row above, where there is room.
    pub(super) starts_group: bool,
}

pub(super) enum MenuRowKind {
    Button {
        detail: String,
    },
    /// A button with a mark for each medal, or for its empty place.
    Medals(Vec<Option<Medal>>),
    Selector {
        value: String,
    },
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

    pub fn with_medals(action: A, label: impl Into<String>, medals: Vec<Option<Medal>>) -> Self {
        Self { kind: MenuRowKind::Medals(medals), ..Self::button(action, label) }
    }

    /// A value that left and right turn.
    pub fn selector(action: A, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { kind: MenuRowKind::Selector { value: value.into() }, ..Self::button(action, label) }
    }

    pub(super) fn is_selector(&self) -> bool {
        matches!(self.kind, MenuRowKind::Selector { .. })
    }

    /// The same row, standing for something else.
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> MenuRow<B> {
        let Self { action, label, kind, starts_group } = self;
        MenuRow { action: wrap(action), label, kind, starts_group }
    }

    pub fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

/// Rows that are set apart from those above them.
pub fn group<A>(rows: impl IntoIterator<Item = MenuRow<A>>) -> impl Iterator<Item = MenuRow<A>> {
    let mut rows = rows.into_iter();
    rows.next().map(MenuRow::starting_group).into_iter().chain(rows)
}

/// What the player did with a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction<A> {
    /// Moved the selection to this row.
    Selected(A),
    Pressed(A),
    /// Turned a selector one stop, forwards (1) or back (-1).
    Turned(A, isize),
    Back,
}

/// `index` moved by `step` around a ring of `count`.
pub fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The item of `ring` that is `step` on from the one that `is_current`, or else from the first.
pub fn turned<T: Clone>(ring: &[T], step: isize, is_current: impl Fn(&T) -> bool) -> T {
    ring[cycled(ring.iter().position(is_current).unwrap_or(0), step, ring.len())].clone()
}

/// Which of a menu's rows is selected. The rows are the screen's, and may change at any time.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub fn on_row(selected: usize) -> Self {
        Self { selected }
    }

    /// Keeps the selection on the same action when the rows change, if it is still among them.
    pub fn follow<A: PartialEq>(&mut self, old: &[MenuRow<A>], new: &[MenuRow<A>]) {
        let moved = |was: &MenuRow<A>| new.iter().position(|row| row.action == was.action);
        self.selected = old.get(self.selected).and_then(moved).unwrap_or(self.selected);
    }

    pub fn selected<A: Copy>(&self, rows: &[MenuRow<A>]) -> A {
        rows[self.index_in(rows)].action
    }

    pub fn index_in<A>(&self, rows: &[MenuRow<A>]) -> usize {
        self.selected.min(rows.len() - 1)
    }

    pub fn handle<A: Copy>(
        &mut self,
        input: ScreenInput,
        rows: &[MenuRow<A>],
        context: &mut Context,
    ) -> Option<MenuAction<A>> {
        self.selected = self.index_in(rows);
        let action = match (input.event, input.target) {
            (InputEvent::PointerMoved(_), Some(Target::Row(index))) => self.select(index, rows),
            (InputEvent::Clicked(_), Some(Target::BackArrow)) => self.press(Button::Left, rows),
            (InputEvent::Clicked(_), Some(Target::Row(index))) if index < rows.len() => {
                self.selected = index;
                self.press(Button::Action, rows)
            }
            _ if input.pressed() == Some(Key::Esc) => Some(MenuAction::Back),
            _ => match context.player.command(input.typed()?)? {
                Command::Button(Button::Action) if input.pressed().is_none() => None,
                Command::Button(button) => self.press(button, rows),
                _ => None,
            },
        }?;
        context.outbox.play_sound(match action {
            MenuAction::Selected(_) | MenuAction::Turned(..) => UiSound::Move,
            MenuAction::Pressed(_) => UiSound::Choose,
            MenuAction::Back => UiSound::Back,
        });
        Some(action)
    }

    fn select<A: Copy>(&mut self, index: usize, rows: &[MenuRow<A>]) -> Option<MenuAction<A>> {
        let row = rows.get(index).filter(|_| index != self.selected)?;
        self.selected = index;
        Some(MenuAction::Selected(row.action))
    }

    fn press<A: Copy>(&mut self, button: Button, rows: &[MenuRow<A>]) -> Option<MenuAction<A>> {
        let row = &rows[self.selected];
        let is_selector = row.is_selector();
        let step = match button {
            Button::Left if is_selector => return Some(MenuAction::Turned(row.action, -1)),
            Button::Right | Button::Action if is_selector => {
                return Some(MenuAction::Turned(row.action, 1));
            }
            Button::Action => return Some(MenuAction::Pressed(row.action)),
            Button::Up | Button::Left => -1,
            Button::Down | Button::Right => 1,
            Button::Lower | Button::Raise => return None,
        };
        self.select(cycled(self.selected, step, rows.len()), rows)
    }
}

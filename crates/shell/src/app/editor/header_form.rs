//! The form for a map's header: a row for each line that it has, and for each that it might.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Text;
use tuicade_engine::draw::theme;
use tuicade_engine::editing::{HeaderKey, HeaderLine, MapText, Value};
use tuicade_engine::text::{capitalised, sanitized};

use super::Editor;
use super::panels::render_list;
use crate::app::context::Context;
use crate::app::widgets::{MenuAction, MenuRow, ScreenInput, Ui, shortened, turned, wrapped};
use crate::app::{Key, UiSound};

const LONGEST_VALUE: usize = 200;
const LONGEST_LABEL: u16 = 14;
const FIELD_ROWS: u16 = 5;
static COMMON_KEYS: [HeaderKey; 2] = [
    HeaderKey { name: "title", about: "Its name in menus and score tables.", value: Value::Text },
    HeaderKey { name: "about", about: "A line on it, for the options.", value: Value::Text },
];

#[derive(Default)]
pub struct HeaderForm {
    /// The selected row's new value, while it is being typed.
    typed: Option<String>,
}

impl HeaderForm {
    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn stop_typing(&mut self) {
        self.typed = None;
    }
}

struct Entry {
    name: String,
    /// None for a line that the game does not know.
    key: Option<&'static HeaderKey>,
    /// None for a key that is left out.
    line: Option<HeaderLine>,
}

impl Entry {
    fn value(&self) -> &str {
        self.line.as_ref().map_or("", |line| &line.value)
    }

    /// An empty value removes the line.
    fn write(&self, value: &str, map: &mut MapText) {
        match (&self.line, value) {
            (Some(line), "") => map.remove_line(line),
            (Some(line), _) => map.change_line(line, value),
            (None, "") => {}
            (None, _) => map.add_line(&self.name, value),
        }
    }

    /// The value that is `step` on from this one. Leaving a word out is one of its choices.
    fn turned(&self, step: isize) -> Option<String> {
        match &self.key?.value {
            Value::Number(range, usual) => {
                let next =
                    self.value().parse().map_or(*usual, |it: i32| it.saturating_add(step as i32));
                Some(next.clamp(*range.start(), *range.end()).to_string())
            }
            Value::OneOf(words) => {
                let ring = [&[""], *words].concat();
                Some(turned(&ring, step, |word| word.eq_ignore_ascii_case(self.value())).into())
            }
            Value::Text | Value::Repeated => None,
        }
    }
}

impl Editor {
    fn entries(&self) -> Vec<Entry> {
        let mut lines: Vec<_> = self.map().header().collect();
        let mut entries = Vec::new();
        for key in COMMON_KEYS.iter().chain(self.editing.keys) {
            let given = lines.extract_if(.., |line| line.key.eq_ignore_ascii_case(key.name));
            let mut given: Vec<_> = given.map(Some).collect();
            if given.is_empty() || matches!(key.value, Value::Repeated) {
                given.push(None);
            }
            let entry = |line| Entry { name: key.name.into(), key: Some(key), line };
            entries.extend(given.into_iter().map(entry));
        }
        let is_settled = |line: &HeaderLine| {
            line.key.eq_ignore_ascii_case("game")
                && line.value.eq_ignore_ascii_case(self.entry.info.name)
        };
        if let Some(game) = lines.iter().position(is_settled) {
            lines.remove(game);
        }
        let stray =
            |line: HeaderLine| Entry { name: line.key.clone(), key: None, line: Some(line) };
        entries.extend(lines.into_iter().map(stray));
        entries
    }

    /// The form's row for a line of the file.
    pub(super) fn form_row_of(&self, line: usize) -> Option<usize> {
        self.entries().iter().position(|it| it.line.as_ref().is_some_and(|it| it.number == line))
    }

    fn form_rows(&self, entries: &[Entry]) -> Vec<MenuRow<usize>> {
        let row = |(index, entry): (usize, &Entry)| {
            let is_at_fault = entry.line.as_ref().is_some_and(|line| {
                self.review.faults.iter().any(|fault| fault.line == line.number)
            });
            let name = capitalised(&shortened(&sanitized(&entry.name), LONGEST_LABEL));
            let label = if is_at_fault { name + " !" } else { name };
            let value = if entry.line.is_some() { sanitized(entry.value()) } else { "-".into() };
            match entry.turned(0) {
                Some(_) => MenuRow::selector(index, label, value),
                None => MenuRow::detailed(index, label, value),
            }
        };
        entries.iter().enumerate().map(row).collect()
    }

    pub(super) fn handle_form(&mut self, input: ScreenInput, context: &mut Context) {
        let entries = self.entries();
        let rows = self.form_rows(&entries);
        let selected = &entries[self.menu.index_in(&rows)];
        if self.form.is_typing() {
            return self.type_into(selected, input, context);
        }
        let is_a_number = matches!(selected.key, Some(HeaderKey { value: Value::Number(..), .. }));
        if let (true, Some(Key::Char(digit @ '0'..='9'))) = (is_a_number, input.typed()) {
            self.form.typed = Some(digit.into());
            return;
        }
        match self.menu.handle(input, &rows, context) {
            Some(MenuAction::Pressed(row)) => self.form.typed = Some(entries[row].value().into()),
            Some(MenuAction::Turned(row, step)) => {
                let value = entries[row].turned(step).unwrap_or_default();
                self.document.edit(|map| entries[row].write(&value, map));
            }
            Some(MenuAction::Back) => self.close_panel(),
            _ => {}
        }
    }

    fn type_into(&mut self, entry: &Entry, input: ScreenInput, context: &mut Context) {
        let Some(typed) = &mut self.form.typed else { return };
        match input.typed().or(input.is_click().then_some(Key::Enter)) {
            Some(Key::Char(letter)) if typed.len() < LONGEST_VALUE && !letter.is_control() => {
                typed.push(letter);
            }
            Some(Key::Backspace) => _ = typed.pop(),
            Some(Key::Esc) => self.form.stop_typing(),
            Some(Key::Enter) => {
                let value = typed.trim().to_owned();
                let read = MapText::new(&format!("{}: {value}", entry.name)).value(&entry.name);
                if read.is_some_and(|read| read != value) {
                    context.outbox.play_sound(UiSound::Refuse);
                    return context.outbox.notify("In a map's file, this # would begin a comment.");
                }
                self.form.stop_typing();
                self.document.edit(|map| entry.write(&value, map));
            }
            _ => {}
        }
    }

    pub(super) fn render_form(&self, area: Rect, ui: &mut Ui) {
        let entries = self.entries();
        let rows = self.form_rows(&entries);
        let entry = &entries[self.menu.index_in(&rows)];
        let about = entry.key.map_or(
            "The game has no use for this line. Enter an empty value to remove it.",
            |key| key.about,
        );
        render_list(("Header", about), (&self.menu, &rows), area, ui);
        if let Some(typed) = &self.form.typed {
            let field = area.centered_vertically(Constraint::Length(FIELD_ROWS));
            let inside = ui.titled_box(&capitalised(&sanitized(&entry.name)), theme::COOL, field);
            let mut lines =
                wrapped(&format!("{}█", sanitized(typed)), inside.width, ui.style(theme::ACCENT));
            lines.drain(..lines.len().saturating_sub(inside.height.into()));
            ui.render(Text::from(lines), inside);
        }
    }
}

//! The rows of text round the map: its name, the palette, advice, faults and keys. All that names
//! a key can be clicked.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use tuicade_engine::draw::{Layer, theme};
use tuicade_engine::editing::{Reach, Tool};
use tuicade_engine::text::sanitized;

use super::Editor;
use super::commands::{COMMANDS, Command};
use super::layout::Areas;
use super::stroke::Pen;
use crate::app::Key;
use crate::app::widgets::{Target, Ui, shortened, wrapped};

const GAP: u16 = 2;
const MOST_FAULT_ROWS: usize = 3;
/// The palette leaves this much of its row for the brush, and for a sign that there is more.
const BRUSH_COLUMNS: u16 = 21;

/// Draws a label at the left of `row` and takes its columns off, if there is room for it.
fn put(label: Line, key: Key, gap: u16, row: &mut Rect, ui: &mut Ui) -> bool {
    let width = label.width() as u16;
    let fits = width <= row.width;
    if fits {
        ui.add_target(Rect { width, ..*row }, Target::Key(key));
        ui.render(label, *row);
        *row =
            Rect { x: row.x + width + gap, width: row.width.saturating_sub(width + gap), ..*row };
    }
    fits
}

fn hint(key: Key, does: &str, ui: &Ui) -> Line<'static> {
    Line::from(vec![
        ui.text(key.key_label(), theme::ACCENT),
        ui.text(format!(" {does}"), theme::QUIET),
    ])
}

fn swatch(tool: &Tool, is_chosen: bool, ui: &Ui) -> Line<'static> {
    let ink = if tool.color.layer == Layer::Ground { theme::TEXT } else { theme::SHADOW };
    let (text, paper) =
        if is_chosen { (theme::SHADOW, theme::ACCENT) } else { (theme::TEXT, theme::PANEL) };
    Line::from(vec![
        Span::styled(tool.key.to_string(), ui.palette.style(ink, tool.color)),
        Span::styled(format!(" {} ", tool.name), ui.palette.style(text, paper)),
    ])
}

impl Editor {
    pub(super) fn render_bars(&self, areas: &Areas, ui: &mut Ui) {
        let inset = |row: Rect| row.inner(Margin::new(1, 0));
        self.render_title(areas.title, ui);
        if self.has_picture() && self.panel.is_none() {
            self.render_palette(inset(areas.palette), ui);
            let advice = match &self.stroke {
                Some(stroke) if stroke.pen == Pen::Keys => {
                    "The pen is down: move with the arrows. Enter lifts it, and Esc takes it back."
                }
                _ => self.tool().about,
            };
            let row = inset(areas.advice);
            ui.render(ui.text(shortened(advice, row.width), theme::COOL), row);
        }
        self.render_fault(inset(areas.fault), ui);
        self.render_keys(inset(areas.keys), ui);
    }

    fn render_title(&self, row: Rect, ui: &mut Ui) {
        let (size, at) = (self.squares(), self.cursor + 1);
        let place = format!("{},{} of {}x{}   ", at.x, at.y, size.x, size.y);
        let place = ui.text(if self.has_picture() { place } else { String::new() }, theme::QUIET);
        let help = hint(Key::Char('?'), "help ", ui);
        let width = (place.width() + help.width()) as u16;
        let mut right = Rect { x: row.right() - width, width, ..row };
        let game = format!(" {} ", self.entry.info.title);
        let game = Span::styled(game, ui.palette.style(theme::SHADOW, self.entry.info.accent));
        let state = ui.text(if self.is_modified() { " (not saved)" } else { "" }, theme::ACCENT);
        let name = sanitized(&self.path.file_name().unwrap_or_default().to_string_lossy());
        let room = row.width.saturating_sub(width + (game.width() + state.width()) as u16 + GAP);
        let name = ui.text(format!(" {}", shortened(&name, room)), theme::TEXT);
        ui.render(Line::from(vec![game, name, state]), row);
        if self.takes_commands() {
            put(place.into(), Key::Char('g'), 0, &mut right, ui);
            put(help, Key::Char('?'), 0, &mut right, ui);
        }
    }

    /// The page of tools that has the chosen one.
    fn render_palette(&self, row: Rect, ui: &mut Ui) {
        let tools = self.editing.tools;
        let mut left = Rect { width: row.width - BRUSH_COLUMNS, ..row };
        let (mut first, mut filled) = (0, 0);
        for (index, tool) in tools[..=self.tool].iter().enumerate() {
            let width = swatch(tool, false, ui).width() as u16;
            (first, filled) =
                if filled + width > left.width { (index, width) } else { (first, filled + width) };
        }
        let page = tools.iter().enumerate().skip(first).take_while(|&(index, tool)| {
            put(swatch(tool, index == self.tool, ui), Key::Char(tool.key), 0, &mut left, ui)
        });
        if page.count() < tools.len() {
            left.width += BRUSH_COLUMNS;
            put(hint(Key::Tab, "more", ui), Key::Tab, 0, &mut left, ui);
        }
        if self.tool().reach != Reach::Ends {
            let brush = hint(Key::Char('b'), &self.shape.for_tool(self.tool()).to_string(), ui);
            let width = brush.width() as u16;
            put(brush, Key::Char('b'), 0, &mut Rect { x: row.right() - width, width, ..row }, ui);
        }
    }

    /// The fault that was gone to, or the one under the cursor, or else the first.
    fn render_fault(&self, row: Rect, ui: &mut Ui) {
        let faults = &self.review.faults;
        let is_here = |&index: &usize| faults[index].square == Some(self.cursor);
        let gone_to = self.fault.filter(|index| is_here(index) || faults[*index].square.is_none());
        let index = gone_to.or((0..faults.len()).find(is_here)).or(self.fault).unwrap_or(0);
        let Some(fault) = faults.get(index) else {
            return ui.render(ui.text("No faults: it can be played.", theme::GOOD), row);
        };
        let count = format!(" {}/{} ", index + 1, faults.len());
        let count = Span::styled(count, ui.palette.style(theme::SHADOW, theme::DANGER));
        let indent = count.width() as u16 + 1;
        let mut lines = wrapped(&fault.cause, row.width - indent, ui.style(theme::DANGER));
        lines.truncate(MOST_FAULT_ROWS);
        // A long one grows upward, over the map.
        let height = lines.len() as u16;
        let area = Rect { y: row.bottom() - height, height, ..row };
        ui.fill(area.outer(Margin::new(1, 0)), theme::PANEL);
        ui.render(count, area);
        ui.render(
            Text::from(lines),
            Rect { x: area.x + indent, width: area.width - indent, ..area },
        );
        if self.takes_commands() {
            ui.add_target(row, Target::Key(Key::Char('n')));
        }
    }

    fn render_keys(&self, area: Rect, ui: &mut Ui) {
        let has_form = self.panel.is_some() && self.takes_commands();
        let mut hints = Vec::new();
        if self.panel.is_some() {
            hints.push((Key::Enter, if self.form.is_typing() { "done" } else { "choose" }));
            hints.extend((!has_form || self.has_picture()).then_some((Key::Esc, "back")));
        }
        if self.takes_commands() {
            let offered = COMMANDS.iter().filter(|it| it.0 != Command::Help && self.offers(it.0));
            hints.extend(offered.map(|&(_, key, does, _)| (key, does)));
        }
        let mut hints = hints.into_iter().peekable();
        for mut row in area.rows() {
            while hints
                .next_if(|&(key, does)| put(hint(key, does, ui), key, GAP, &mut row, ui))
                .is_some()
            {}
        }
    }
}

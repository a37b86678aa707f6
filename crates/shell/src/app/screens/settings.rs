//! The settings screen. Each change takes effect, and is saved, at once.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Text};
use tuicade_engine::draw::theme;

use super::keys::Keys;
use super::{Navigation, Screen};
use crate::app::context::Context;
use crate::app::saved::{SETTINGS, SettingSpec};
use crate::app::widgets::{
    GlyphSamples, Menu, MenuAction, MenuRow, ScreenInput, Ui, cycled, wrapped,
};
use crate::app::{Request, Settings};

#[derive(Clone, Copy)]
enum Item {
    Selector(&'static SettingSpec),
    Keys,
    Back,
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

fn rows(settings: &Settings) -> Vec<MenuRow<Item>> {
    let selectors = SETTINGS.iter().filter(|spec| !spec.stops.is_empty()).map(|spec| {
        let value = (spec.get)(settings);
        let switch = value.parse().map(|on: bool| if on { "on" } else { "off" }.to_owned());
        MenuRow::selector(Item::Selector(spec), spec.label, switch.unwrap_or(value))
    });
    let rest =
        [MenuRow::button(Item::Keys, "Keys").starting_group(), MenuRow::button(Item::Back, "Back")];
    selectors.chain(rest).collect()
}

fn turn(spec: &SettingSpec, step: isize, settings: &mut Settings) {
    let value = (spec.get)(settings);
    let current = spec.stops.iter().position(|&known| known == value);
    // A number from the file that lies between two stops goes to the nearer one that way.
    let from_between = || {
        let number = |text: &str| text.parse::<u8>().ok();
        let above = spec.stops.partition_point(|&known| number(known) < number(&value));
        above.saturating_add_signed(step.min(0)).min(spec.stops.len() - 1)
    };
    let next = current.map_or_else(from_between, |index| cycled(index, step, spec.stops.len()));
    (spec.set)(settings, spec.stops[next]);
}

impl SettingsScreen {
    fn shows_samples(&self, rows: &[MenuRow<Item>]) -> bool {
        matches!(self.menu.selected(rows), Item::Selector(spec) if spec.key == "glyphs")
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let rows = rows(context.player.settings());
        let had_samples = self.shows_samples(&rows);
        let action = self.menu.handle(input, &rows, context);
        if had_samples && action.is_some() {
            // A terminal that lacks a sample's characters may have lost its place.
            context.outbox.ask(Request::Repaint);
        }
        match action {
            Some(MenuAction::Turned(Item::Selector(spec), step)) => {
                context
                    .player
                    .change_settings(&mut context.outbox, |settings| turn(spec, step, settings));
                Navigation::Stay
            }
            Some(MenuAction::Pressed(Item::Keys)) => Navigation::open(Keys::default()),
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => Navigation::Back,
            _ => Navigation::Stay,
        }
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        const WIDTH: u16 = 54;
        let rows = rows(context.player.settings());
        let blurb = match self.menu.selected(&rows) {
            Item::Selector(spec) => spec.blurb,
            Item::Keys => "Choose your own keys.",
            Item::Back => "",
        };
        let mut notes = vec![Line::from(ui.text(blurb, theme::TEXT))];
        if let Some(reason) = &context.host.silence {
            notes.extend(wrapped(&format!("No sound: {reason}"), WIDTH, ui.style(theme::DANGER)));
        }
        let heights = [1, Menu::height(&rows) + 1, notes.len() as u16];
        let inside = ui.dialog("Settings", theme::COOL, Size::new(WIDTH, heights.iter().sum()));
        let [_, body, foot] = Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        ui.render(Text::from(notes).centered(), foot);
        let menu = body.centered_horizontally(Constraint::Length(38));
        self.menu.render(ui, menu, &rows, theme::COOL);
        if self.shows_samples(&rows) {
            // They drop down from their row, over those below it.
            let below = Rect {
                y: body.y + self.menu.index_in(&rows) as u16 + 1,
                height: GlyphSamples::HEIGHT + 2,
                ..body
            };
            let inside = ui.titled_box("Samples", theme::COOL, below);
            ui.render(GlyphSamples(ui.palette), inside);
        }
    }
}

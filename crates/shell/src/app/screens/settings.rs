//! The settings screen. Each change takes effect, and is saved, at once.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;
use tuicade_engine::draw::theme;

use super::keys::Keys;
use super::{Navigation, Screen};
use crate::app::context::Context;
use crate::app::saved::{SETTINGS, SettingSpec};
use crate::app::widgets::{Menu, MenuAction, MenuRow, Ui, cycled};
use crate::app::{InputEvent, Settings};

#[derive(Clone, Copy)]
enum Item {
    Dial(&'static SettingSpec),
    Keys,
    Back,
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

fn rows(settings: &Settings) -> Vec<MenuRow<Item>> {
    let dials = SETTINGS.iter().map(|dial| {
        let value = (dial.get)(settings);
        let switch = value.parse().map(|on: bool| if on { "on" } else { "off" }.to_owned());
        MenuRow::dial(Item::Dial(dial), dial.label, switch.unwrap_or(value))
    });
    let rest =
        [MenuRow::button(Item::Keys, "Keys").starting_group(), MenuRow::button(Item::Back, "Back")];
    dials.chain(rest).collect()
}

fn turn(dial: &SettingSpec, step: isize, settings: &mut Settings) {
    let value = (dial.get)(settings);
    let current = dial.stops.iter().position(|&known| known == value);
    // A number from the file that lies between two stops goes to the nearer one that way.
    let from_between = || {
        let number = |text: &str| text.parse::<u8>().ok();
        let above = dial.stops.partition_point(|&known| number(known) < number(&value));
        above.saturating_add_signed(step.min(0)).min(dial.stops.len() - 1)
    };
    let next = current.map_or_else(from_between, |index| cycled(index, step, dial.stops.len()));
    (dial.set)(settings, dial.stops[next]);
}

impl Screen for SettingsScreen {
    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        match self.menu.handle(event, &rows(context.settings()), context) {
            Some(MenuAction::Turned(Item::Dial(dial), step)) => {
                context.adjust(|settings| turn(dial, step, settings));
                Navigation::Stay
            }
            Some(MenuAction::Pressed(Item::Keys)) => Navigation::open(Keys::default()),
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => Navigation::Back,
            _ => Navigation::Stay,
        }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        const WIDTH: u16 = 54;
        let rows = rows(context.settings());
        let blurb = match self.menu.selected(&rows) {
            Item::Dial(dial) => dial.blurb,
            Item::Keys => "Choose your own keys.",
            Item::Back => "",
        };
        let mut notes = vec![Line::from(ui.text(blurb, theme::TEXT))];
        if let Some(reason) = &context.silence {
            notes.extend(ui.wrapped(&format!("No sound: {reason}"), WIDTH, theme::DANGER));
        }
        let heights = [1, Menu::height(&rows) + 1, notes.len() as u16];
        let inside = ui.dialog("Settings", theme::COOL, Size::new(WIDTH, heights.iter().sum()));
        let [_, menu, foot] = Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(38));
        self.menu.draw(ui, menu, &rows, theme::COOL);
        ui.lines(foot, notes.into_iter().map(Line::centered));
    }
}

//! The settings screen. Each change takes effect, and is saved, at once.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;

use super::keys::Keys;
use super::{Move, Screen};
use crate::arcade::booth::Booth;
use crate::arcade::saved::{DIALS, Dial};
use crate::arcade::widgets::{Menu, Pick, Row, Stage, cycled};
use crate::arcade::{Settings, Signal};
use crate::draw::theme;

#[derive(Clone, Copy)]
enum Item {
    Dial(&'static Dial),
    Keys,
    Back,
}

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

fn rows(settings: &Settings) -> Vec<Row<Item>> {
    let dials = DIALS.iter().map(|dial| {
        let value = (dial.get)(settings);
        let switch = value.parse().map(|on: bool| if on { "on" } else { "off" }.to_owned());
        Row::dial(Item::Dial(dial), dial.label, switch.unwrap_or(value))
    });
    let rest = [Row::button(Item::Keys, "Keys").starting_group(), Row::button(Item::Back, "Back")];
    dials.chain(rest).collect()
}

fn turn(dial: &Dial, step: isize, settings: &mut Settings) {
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
    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        match self.menu.handle(signal, &rows(booth.settings()), booth) {
            Some(Pick::Turned(Item::Dial(dial), step)) => {
                booth.adjust(|settings| turn(dial, step, settings));
                Move::Stay
            }
            Some(Pick::Pressed(Item::Keys)) => Move::open(Keys::default()),
            Some(Pick::Pressed(Item::Back) | Pick::Back) => Move::Back,
            _ => Move::Stay,
        }
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        const WIDTH: u16 = 54;
        let rows = rows(booth.settings());
        let blurb = match self.menu.selected(&rows) {
            Item::Dial(dial) => dial.blurb,
            Item::Keys => "Choose your own keys.",
            Item::Back => "",
        };
        let mut notes = vec![Line::from(stage.text(blurb, theme::TEXT))];
        if let Some(reason) = &booth.silence {
            notes.extend(stage.wrapped(&format!("No sound: {reason}"), WIDTH, theme::DANGER));
        }
        let heights = [1, Menu::height(&rows) + 1, notes.len() as u16];
        let inside = stage.dialog("Settings", theme::COOL, Size::new(WIDTH, heights.iter().sum()));
        let [_, menu, foot] = Layout::vertical(heights.map(Constraint::Length)).areas(inside);
        let menu = menu.centered_horizontally(Constraint::Length(38));
        self.menu.draw(stage, menu, &rows, theme::COOL);
        stage.lines(foot, notes.into_iter().map(Line::centered));
    }
}

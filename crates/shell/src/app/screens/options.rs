//! A game's options. The demo beside them plays whatever is chosen.

use strum::VariantArray;
use tuicade_engine::text::capitalised;
use tuicade_engine::{Choice, Difficulty, Levels, MapChoice, MapFile, Seat, Seating, Setup};

use super::{Navigation, Screen, ScreenKind};
use crate::app::context::Context;
use crate::app::widgets::{Menu, MenuAction, MenuRow, Ui, cycled};
use crate::app::{InputEvent, MatchConfig, StoreRequest};

#[derive(Clone, Copy)]
pub enum Item {
    Start,
    Map,
    Level,
    Difficulty,
    Side,
    Choice(&'static Choice),
    Back,
}

#[derive(Default)]
pub struct Options {
    menu: Menu,
}

impl Options {
    pub fn new(context: &mut Context) -> Self {
        // What the command line asked for one match does not carry over to those from the menu.
        let launch = &mut context.demo.launch;
        *launch = MatchConfig { setup: launch.setup.clone(), ..MatchConfig::of(launch.entry) };
        context.own_maps.clear();
        look_for_maps(context);
        Self::default()
    }
}

/// Asks for the player's own maps as they are now.
fn look_for_maps(context: &mut Context) {
    let info = context.demo.launch.entry.info;
    if !info.maps.is_empty() {
        context.send(StoreRequest::ListMaps { game: info.name });
    }
}

/// The maps on offer. `None` is the game's default: its first map, or its campaign.
fn maps(context: &Context) -> Vec<Option<MapChoice>> {
    let info = context.demo.launch.entry.info;
    let others = info.maps.iter().skip(1).filter(|_| info.levels == Levels::Single);
    let others = others.map(MapChoice::BuiltIn).chain(context.own_maps.iter().cloned());
    std::iter::once(None).chain(others.map(Some)).collect()
}

fn chosen_map(launch: &MatchConfig) -> Option<&MapFile> {
    let info = launch.entry.info;
    launch.setup.map.as_deref().or(info.maps.first().filter(|_| info.levels == Levels::Single))
}

/// Each way to seat the people at this keyboard.
fn seatings(launch: &MatchConfig) -> Vec<Vec<Seat>> {
    let info = launch.entry.info;
    let seats = Seat::all(info.seats.len());
    let both = (info.seating == Seating::SharedKeyboard).then(|| seats.clone().collect());
    seats.map(|seat| vec![seat]).chain(both).collect()
}

fn picked(context: &Context, choice: &Choice) -> usize {
    context.demo.launch.setup.seat(context.demo.seat()).picked(choice).unwrap_or(0)
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let start =
        MenuRow::button(Item::Start, format!("Play {}", context.demo.launch.entry.info.title));
    let back = MenuRow::button(Item::Back, "Back").starting_group();
    [start].into_iter().chain(dials(context)).chain([back]).collect()
}

pub fn dials(context: &Context) -> Vec<MenuRow<Item>> {
    let launch = &context.demo.launch;
    let (info, setup) = (launch.entry.info, &launch.setup);
    let difficulty = capitalised(&setup.difficulty.to_string());
    let mut rows = vec![MenuRow::dial(Item::Difficulty, "Difficulty", difficulty).starting_group()];
    if maps(context).len() > 1 || setup.map.is_some() {
        let title = chosen_map(launch).map_or("All in turn".into(), MapFile::title);
        rows.push(MenuRow::dial(Item::Map, "Map", title));
    }
    if info.levels != Levels::Single {
        rows.push(MenuRow::dial(Item::Level, "Level", setup.level.to_string()));
    }
    if info.seating != Seating::First {
        let is_shared = setup.people().count() > 1;
        let side = if is_shared { "Two players" } else { info.seats[context.demo.seat().index()] };
        rows.push(MenuRow::dial(Item::Side, "Side", capitalised(side)));
    }
    rows.extend(info.choices.iter().map(|choice| {
        let (option, _) = choice.options[picked(context, choice)];
        MenuRow::dial(Item::Choice(choice), capitalised(choice.name), capitalised(option))
    }));
    rows
}

pub fn caption(item: Item, context: &Context) -> String {
    let launch = &context.demo.launch;
    let info = launch.entry.info;
    match item {
        Item::Start | Item::Side => (info.briefing)(&launch.setup, context.demo.seat()).goal.into(),
        Item::Map => chosen_map(launch).and_then(|map| map.describe("about")).unwrap_or_default(),
        Item::Level => "Start from any level that you have reached.".into(),
        Item::Difficulty => (launch.setup.difficulty)
            .pick(["For a first game, or a slow link.", "A fair fight.", "No mercy."])
            .into(),
        Item::Choice(choice) => choice.options[picked(context, choice)].1.into(),
        Item::Back => info.tagline.into(),
    }
}

/// The item of `ring` that is `step` on from the one that `is_current`.
fn turned<T: Clone>(ring: &[T], step: isize, is_current: impl Fn(&T) -> bool) -> T {
    ring[cycled(ring.iter().position(is_current).unwrap_or(0), step, ring.len())].clone()
}

pub fn turn(item: Item, step: isize, context: &mut Context) {
    let mut launch = context.demo.launch.clone();
    let (old, setup) = (&context.demo.launch.setup, &mut launch.setup);
    match item {
        Item::Map => {
            let name = old.map.as_deref().map(MapFile::name);
            setup.map =
                turned(&maps(context), step, |map| map.as_deref().map(MapFile::name) == name);
        }
        Item::Level => {
            let reached = context.profile.progress.reached(launch.entry.info.name);
            let count = reached.clamp(1, Setup::LAST_LEVEL) as usize;
            setup.level = cycled(old.level as usize - 1, step, count) as u32 + 1;
        }
        Item::Difficulty => {
            setup.difficulty = turned(Difficulty::VARIANTS, step, |&d| d == old.difficulty);
        }
        Item::Side => {
            let is_current = |seats: &Vec<Seat>| old.people().eq(seats.iter().copied());
            setup.seat_people(&turned(&seatings(&context.demo.launch), step, is_current));
        }
        Item::Choice(choice) => {
            let option = cycled(picked(context, choice), step, choice.options.len());
            setup.seats[context.demo.seat().index()].pick(choice, option);
        }
        Item::Start | Item::Back => {}
    }
    context.show_demo(launch);
}

impl Screen for Options {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, event: InputEvent, context: &mut Context) -> Navigation {
        let pick = self.menu.handle(event, &rows(context), context);
        if matches!(pick, Some(MenuAction::Selected(Item::Map) | MenuAction::Turned(Item::Map, _)))
        {
            look_for_maps(context);
        }
        match pick {
            Some(MenuAction::Pressed(Item::Start)) => {
                Navigation::Start(context.demo.launch.clone())
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => Navigation::Back,
            Some(MenuAction::Turned(item, step)) => {
                turn(item, step, context);
                Navigation::Stay
            }
            _ => Navigation::Stay,
        }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        let rows = rows(context);
        let area =
            ui.menu_layout(context, &caption(self.menu.selected(&rows), context), "Esc back");
        self.menu.draw(ui, area, &rows, context.demo.launch.entry.info.accent);
    }
}

//! A game's options. The demo beside them plays whatever is chosen.

use strum::VariantArray;

use super::{Kind, Move, Screen};
use crate::arcade::booth::Booth;
use crate::arcade::widgets::{Menu, Pick, Row, Stage, cycled};
use crate::arcade::{Errand, Launch, Signal};
use crate::games::{Choice, Difficulty, Levels, Seating, Setup};
use crate::sim::text::capitalised;
use crate::sim::{MapChoice, MapFile, Seat};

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
    pub fn new(booth: &mut Booth) -> Self {
        // What the command line asked for one match does not carry over to those from the menu.
        let launch = &mut booth.demo.launch;
        *launch = Launch { setup: launch.setup.clone(), ..Launch::of(launch.cabinet) };
        booth.own_maps.clear();
        look_for_maps(booth);
        Self::default()
    }
}

/// Asks for the player's own maps as they are now.
fn look_for_maps(booth: &mut Booth) {
    let about = booth.demo.launch.cabinet.about;
    if !about.maps.is_empty() {
        booth.send(Errand::ListMaps { game: about.name });
    }
}

/// The maps on offer. `None` is the game's default: its first map, or its campaign.
fn maps(booth: &Booth) -> Vec<Option<MapChoice>> {
    let about = booth.demo.launch.cabinet.about;
    let others = about.maps.iter().skip(1).filter(|_| about.levels == Levels::Single);
    let others = others.map(MapChoice::BuiltIn).chain(booth.own_maps.iter().cloned());
    std::iter::once(None).chain(others.map(Some)).collect()
}

fn chosen_map(launch: &Launch) -> Option<&MapFile> {
    let about = launch.cabinet.about;
    launch.setup.map.as_deref().or(about.maps.first().filter(|_| about.levels == Levels::Single))
}

/// Each way to seat the people at this keyboard.
fn seatings(launch: &Launch) -> Vec<Vec<Seat>> {
    let about = launch.cabinet.about;
    let seats = Seat::all(about.seats.len());
    let both = (about.seating == Seating::SharedKeyboard).then(|| seats.clone().collect());
    seats.map(|seat| vec![seat]).chain(both).collect()
}

fn picked(booth: &Booth, choice: &Choice) -> usize {
    booth.demo.launch.setup.seat(booth.demo.seat()).picked(choice).unwrap_or(0)
}

fn rows(booth: &Booth) -> Vec<Row<Item>> {
    let start = Row::button(Item::Start, format!("Play {}", booth.demo.launch.cabinet.about.title));
    let back = Row::button(Item::Back, "Back").starting_group();
    [start].into_iter().chain(dials(booth)).chain([back]).collect()
}

pub fn dials(booth: &Booth) -> Vec<Row<Item>> {
    let launch = &booth.demo.launch;
    let (about, setup) = (launch.cabinet.about, &launch.setup);
    let difficulty = capitalised(&setup.difficulty.to_string());
    let mut rows = vec![Row::dial(Item::Difficulty, "Difficulty", difficulty).starting_group()];
    if maps(booth).len() > 1 || setup.map.is_some() {
        let title = chosen_map(launch).map_or("All in turn".into(), MapFile::title);
        rows.push(Row::dial(Item::Map, "Map", title));
    }
    if about.levels != Levels::Single {
        rows.push(Row::dial(Item::Level, "Level", setup.level.to_string()));
    }
    if about.seating != Seating::First {
        let is_shared = setup.people().count() > 1;
        let side = if is_shared { "Two players" } else { about.seats[booth.demo.seat().index()] };
        rows.push(Row::dial(Item::Side, "Side", capitalised(side)));
    }
    rows.extend(about.choices.iter().map(|choice| {
        let (option, _) = choice.options[picked(booth, choice)];
        Row::dial(Item::Choice(choice), capitalised(choice.name), capitalised(option))
    }));
    rows
}

pub fn caption(item: Item, booth: &Booth) -> String {
    let launch = &booth.demo.launch;
    let about = launch.cabinet.about;
    match item {
        Item::Start | Item::Side => (about.briefing)(&launch.setup, booth.demo.seat()).goal.into(),
        Item::Map => chosen_map(launch).and_then(|map| map.describe("about")).unwrap_or_default(),
        Item::Level => "Start from any level that you have reached.".into(),
        Item::Difficulty => (launch.setup.difficulty)
            .pick(["For a first game, or a slow link.", "A fair fight.", "No mercy."])
            .into(),
        Item::Choice(choice) => choice.options[picked(booth, choice)].1.into(),
        Item::Back => about.tagline.into(),
    }
}

/// The item of `ring` that is `step` on from the one that `is_current`.
fn turned<T: Clone>(ring: &[T], step: isize, is_current: impl Fn(&T) -> bool) -> T {
    ring[cycled(ring.iter().position(is_current).unwrap_or(0), step, ring.len())].clone()
}

pub fn turn(item: Item, step: isize, booth: &mut Booth) {
    let mut launch = booth.demo.launch.clone();
    let (old, setup) = (&booth.demo.launch.setup, &mut launch.setup);
    match item {
        Item::Map => {
            let name = old.map.as_deref().map(MapFile::name);
            setup.map = turned(&maps(booth), step, |map| map.as_deref().map(MapFile::name) == name);
        }
        Item::Level => {
            let reached = booth.profile.progress.reached(launch.cabinet.about.name);
            let count = reached.clamp(1, Setup::LAST_LEVEL) as usize;
            setup.level = cycled(old.level as usize - 1, step, count) as u32 + 1;
        }
        Item::Difficulty => {
            setup.difficulty = turned(Difficulty::VARIANTS, step, |&d| d == old.difficulty);
        }
        Item::Side => {
            let is_current = |seats: &Vec<Seat>| old.people().eq(seats.iter().copied());
            setup.seat_people(&turned(&seatings(&booth.demo.launch), step, is_current));
        }
        Item::Choice(choice) => {
            let option = cycled(picked(booth, choice), step, choice.options.len());
            setup.seats[booth.demo.seat().index()].pick(choice, option);
        }
        Item::Start | Item::Back => {}
    }
    booth.show_demo(launch);
}

impl Screen for Options {
    fn kind(&self) -> Kind {
        Kind::Parlour
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        let pick = self.menu.handle(signal, &rows(booth), booth);
        if matches!(pick, Some(Pick::Selected(Item::Map) | Pick::Turned(Item::Map, _))) {
            look_for_maps(booth);
        }
        match pick {
            Some(Pick::Pressed(Item::Start)) => Move::Launch(booth.demo.launch.clone()),
            Some(Pick::Pressed(Item::Back) | Pick::Back) => Move::Back,
            Some(Pick::Turned(item, step)) => {
                turn(item, step, booth);
                Move::Stay
            }
            _ => Move::Stay,
        }
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let rows = rows(booth);
        let area = stage.parlour(booth, &caption(self.menu.selected(&rows), booth), "Esc back");
        self.menu.draw(stage, area, &rows, booth.demo.launch.cabinet.about.accent);
    }
}

//! A game's options. The demo beside them plays whatever is chosen.

use std::path::PathBuf;

use strum::VariantArray;
use tuicade_engine::text::capitalised;
use tuicade_engine::{Choice, Difficulty, Levels, MapChoice, MapFile, Seat, Seating, Setup};

use super::{Navigation, Screen, ScreenKind};
use crate::app::context::Context;
use crate::app::editor::EditRequest;
use crate::app::widgets::{Menu, MenuAction, MenuLayout, MenuRow, ScreenInput, Ui, cycled};
use crate::app::{MatchConfig, StoreRequest};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Start,
    Map,
    Level,
    Difficulty,
    Side,
    /// By its index among the game's.
    Choice(usize),
    Camera,
    NewMap,
    EditMap,
    Back,
}

#[derive(Default)]
pub struct Options {
    menu: Menu,
}

impl Options {
    pub fn new(context: &mut Context) -> Self {
        context.selection.keep_only_options();
        context.selection.own_maps.clear();
        look_for_maps(context);
        Self::default()
    }
}

/// Asks for the player's own maps as they are now.
pub fn look_for_maps(context: &mut Context) {
    let info = context.selection.info();
    if !info.maps.is_empty() {
        context.outbox.ask_store(StoreRequest::ListMaps { game: info.name });
    }
}

/// The maps on offer. `None` is the game's default: its first map, or its campaign.
fn maps(context: &Context) -> Vec<Option<MapChoice>> {
    let info = context.selection.info();
    let others = info.maps.iter().skip(1).filter(|_| info.levels == Levels::Single);
    let others = others.map(MapChoice::BuiltIn).chain(context.selection.own_maps.iter().cloned());
    std::iter::once(None).chain(others.map(Some)).collect()
}

fn chosen_map(match_config: &MatchConfig) -> Option<&MapFile> {
    let info = match_config.entry.info;
    match_config
        .setup
        .map
        .as_deref()
        .or(info.maps.first().filter(|_| info.levels == Levels::Single))
}

/// Each way to seat the people at this keyboard.
fn seatings(match_config: &MatchConfig) -> Vec<Vec<Seat>> {
    let info = match_config.entry.info;
    let seats = Seat::all(info.seats.len());
    let both = (info.seating == Seating::SharedKeyboard).then(|| seats.clone().collect());
    seats.map(|seat| vec![seat]).chain(both).collect()
}

fn picked(context: &Context, choice: &Choice) -> usize {
    context
        .selection
        .config()
        .setup
        .seat(context.selection.config().seat())
        .picked(choice)
        .unwrap_or(0)
}

fn rows(context: &Context) -> Vec<MenuRow<Item>> {
    let start = MenuRow::button(Item::Start, format!("Play {}", context.selection.info().title));
    let can_edit = context.host.has_files && context.selection.info().editing.is_some();
    let others = [
        can_edit.then(|| MenuRow::button(Item::NewMap, "Make a map")),
        own_map(context)
            .filter(|_| can_edit)
            .map(|_| MenuRow::button(Item::EditMap, "Edit this map")),
        Some(MenuRow::button(Item::Back, "Back")),
    ];
    let mut others = others.into_iter().flatten();
    let first = others.next().map(MenuRow::starting_group);
    [start].into_iter().chain(selectors(context)).chain(first).chain(others).collect()
}

/// The file of the chosen map, if it is the player's own.
fn own_map(context: &Context) -> Option<PathBuf> {
    match &context.selection.config().setup.map {
        Some(MapChoice::Own(map)) => Some(map.name().into()),
        _ => None,
    }
}

pub fn selectors(context: &Context) -> Vec<MenuRow<Item>> {
    let match_config = context.selection.config();
    let (info, setup) = (match_config.entry.info, &match_config.setup);
    let difficulty = capitalised(&setup.difficulty.to_string());
    let mut rows =
        vec![MenuRow::selector(Item::Difficulty, "Difficulty", difficulty).starting_group()];
    if maps(context).len() > 1 || setup.map.is_some() {
        let title = chosen_map(match_config).map_or("All in turn".into(), MapFile::title);
        rows.push(MenuRow::selector(Item::Map, "Map", title));
    }
    if info.levels != Levels::Single {
        rows.push(MenuRow::selector(Item::Level, "Level", setup.level.to_string()));
    }
    if info.seating != Seating::First {
        let is_shared = setup.people().count() > 1;
        let side = if is_shared {
            "Two players"
        } else {
            info.seats[context.selection.config().seat().index()]
        };
        rows.push(MenuRow::selector(Item::Side, "Side", capitalised(side)));
    }
    rows.extend(info.choices.iter().enumerate().map(|(index, choice)| {
        let (option, _) = choice.options[picked(context, choice)];
        MenuRow::selector(Item::Choice(index), capitalised(choice.name), capitalised(option))
    }));
    if let Some((camera, _)) = info.cameras.get(context.player.camera_index(info)) {
        rows.push(MenuRow::selector(Item::Camera, "Camera", capitalised(camera)));
    }
    rows
}

pub fn caption(item: Item, context: &Context) -> String {
    let match_config = context.selection.config();
    let info = match_config.entry.info;
    match item {
        Item::Start | Item::Side => {
            (info.briefing)(&match_config.setup, context.selection.config().seat()).goal.into()
        }
        Item::Map => {
            chosen_map(match_config).and_then(|map| map.describe("about")).unwrap_or_default()
        }
        Item::Level => "Start from any level that you have reached.".into(),
        Item::Difficulty => (match_config.setup.difficulty)
            .pick(["For a first game, or a slow link.", "A fair fight.", "No mercy."])
            .into(),
        Item::Choice(index) => {
            let choice = &info.choices[index];
            choice.options[picked(context, choice)].1.into()
        }
        Item::Camera => info.cameras[context.player.camera_index(info)].1.into(),
        Item::NewMap => "Draw your own in the map editor, and play it at once.".into(),
        Item::EditMap => "Open the chosen map in the editor.".into(),
        Item::Back => info.tagline.into(),
    }
}

/// The item of `ring` that is `step` on from the one that `is_current`.
fn turned<T: Clone>(ring: &[T], step: isize, is_current: impl Fn(&T) -> bool) -> T {
    ring[cycled(ring.iter().position(is_current).unwrap_or(0), step, ring.len())].clone()
}

pub fn turn(item: Item, step: isize, context: &mut Context) {
    let mut match_config = context.selection.config().clone();
    let (old, setup) = (&context.selection.config().setup, &mut match_config.setup);
    match item {
        Item::Map => {
            let name = old.map.as_deref().map(MapFile::name);
            setup.map =
                turned(&maps(context), step, |map| map.as_deref().map(MapFile::name) == name);
        }
        Item::Level => {
            let reached = context.player.progress().reached(match_config.entry.info.name);
            let count = reached.clamp(1, Setup::LAST_LEVEL) as usize;
            setup.level = cycled(old.level as usize - 1, step, count) as u32 + 1;
        }
        Item::Difficulty => {
            setup.difficulty = turned(Difficulty::VARIANTS, step, |&d| d == old.difficulty);
        }
        Item::Side => {
            let is_current = |seats: &Vec<Seat>| old.people().eq(seats.iter().copied());
            setup.seat_people(&turned(&seatings(context.selection.config()), step, is_current));
        }
        Item::Choice(index) => {
            let choice = &match_config.entry.info.choices[index];
            let is_offered = |&option: &usize| {
                context.host.reports_releases
                    || !choice.needs_releases.contains(&choice.options[option].0)
            };
            let offered: Vec<_> = (0..choice.options.len()).filter(is_offered).collect();
            let option = turned(&offered, step, |&option| option == picked(context, choice));
            setup.seats[context.selection.config().seat().index()].pick(choice, option);
        }
        Item::Camera => {
            return context.player.next_camera(match_config.entry.info, &mut context.outbox);
        }
        Item::Start | Item::NewMap | Item::EditMap | Item::Back => {}
    }
    context.selection.select(match_config);
}

impl Screen for Options {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let pick = self.menu.handle(input, &rows(context), context);
        if matches!(pick, Some(MenuAction::Selected(Item::Map) | MenuAction::Turned(Item::Map, _)))
        {
            look_for_maps(context);
        }
        match pick {
            Some(MenuAction::Pressed(Item::Start)) => {
                Navigation::Start(context.selection.config().clone())
            }
            Some(MenuAction::Pressed(item @ (Item::NewMap | Item::EditMap))) => {
                let path = own_map(context).filter(|_| matches!(item, Item::EditMap));
                let request = EditRequest::Open { entry: context.selection.config().entry, path };
                context.outbox.ask_store(StoreRequest::Edit(request));
                Navigation::Stay
            }
            Some(MenuAction::Pressed(Item::Back) | MenuAction::Back) => Navigation::Back,
            Some(MenuAction::Turned(item, step)) => {
                turn(item, step, context);
                Navigation::Stay
            }
            _ => Navigation::Stay,
        }
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let rows = rows(context);
        let area = MenuLayout::render_with_demo(
            ui,
            context,
            &caption(self.menu.selected(&rows), context),
            "Esc back",
        );
        self.menu.render(ui, area, &rows, context.selection.info().accent);
    }
}

//! The rows that set a match up, which the options and a lobby's table share.

use strum::VariantArray;
use tuicade_engine::text::capitalised;
use tuicade_engine::{Choice, Difficulty, Levels, MapChoice, MapFile, Mode, Seat, Seating, Setup};

use crate::app::context::Context;
use crate::app::widgets::{MenuRow, cycled, group, turned};
use crate::app::{MatchConfig, StoreRequest};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Mode,
    Cup,
    Map,
    Level,
    Difficulty,
    Side,
    /// By its index among the game's.
    Choice(usize),
    Camera,
    Ghost,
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
    let config = context.selection.config();
    config.setup.seat(config.seat()).picked(choice).unwrap_or(0)
}

/// The modes on offer, each with a line on it. A lesson has a row of its own.
fn modes(context: &Context) -> Vec<(Mode, String)> {
    let is_at_a_table =
        context.player.member.as_ref().is_some_and(|it| it.view().table_of(it.id).is_some());
    let is_offered =
        |&(mode, _): &(Mode, _)| mode != Mode::Lesson && !(is_at_a_table && mode == Mode::Trial);
    let others = context.selection.info().modes.iter().copied().filter(is_offered);
    let names: Vec<_> = others.clone().map(|(mode, _)| mode.to_string()).collect();
    let classic = (Mode::Classic, format!("The usual game. Also here: {}.", names.join(", ")));
    [classic].into_iter().chain(others.map(|(mode, line)| (mode, line.into()))).collect()
}

pub fn selectors(context: &Context) -> Vec<MenuRow<Item>> {
    let match_config = context.selection.config();
    let (info, setup) = (match_config.entry.info, &match_config.setup);
    let difficulty = capitalised(&setup.difficulty.to_string());
    let mut rows = Vec::new();
    if modes(context).len() > 1 {
        rows.push(MenuRow::selector(Item::Mode, "Mode", capitalised(&setup.mode.to_string())));
    }
    rows.push(MenuRow::selector(Item::Difficulty, "Difficulty", difficulty));
    rows.extend(setup.cup.map(|cup| MenuRow::selector(Item::Cup, "Cup", cup.title)));
    if match_config.takes_any_map() && (maps(context).len() > 1 || setup.map.is_some()) {
        let title = chosen_map(match_config).map_or("All in turn".into(), MapFile::title);
        rows.push(MenuRow::selector(Item::Map, "Map", title));
    }
    if info.levels != Levels::Single && setup.mode == Mode::Classic {
        rows.push(MenuRow::selector(Item::Level, "Level", setup.level.to_string()));
    }
    if info.seating != Seating::First {
        let is_shared = setup.people().count() > 1;
        let side = if is_shared { "Two players" } else { info.seats[match_config.seat().index()] };
        rows.push(MenuRow::selector(Item::Side, "Side", capitalised(side)));
    }
    rows.extend(info.choices.iter().enumerate().map(|(index, choice)| {
        let (option, _) = choice.options[picked(context, choice)];
        MenuRow::selector(Item::Choice(index), capitalised(choice.name), capitalised(option))
    }));
    if let Some((camera, _)) = info.cameras.get(context.player.camera_index(info)) {
        rows.push(MenuRow::selector(Item::Camera, "Camera", capitalised(camera)));
    }
    rows.extend(context.ghost_row(Item::Ghost, setup));
    group(rows).collect()
}

pub fn caption(item: Item, context: &Context) -> String {
    let match_config = context.selection.config();
    let info = match_config.entry.info;
    match item {
        Item::Mode => {
            let mode =
                modes(context).into_iter().find(|&(mode, _)| mode == match_config.setup.mode);
            mode.map(|(_, line)| line).unwrap_or_default()
        }
        Item::Cup => {
            let names = match_config.setup.cup.iter().flat_map(|cup| cup.maps);
            let maps = names.filter_map(|&name| info.map(name));
            maps.map(MapFile::title).collect::<Vec<_>>().join(", ")
        }
        Item::Side => (info.briefing)(&match_config.setup, match_config.seat()).goal.into(),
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
        Item::Ghost => context.ghost_caption().into(),
    }
}

fn turn_mode(step: isize, config: &mut MatchConfig, context: &Context) {
    let (mode, _) = turned(&modes(context), step, |&(mode, _)| mode == config.setup.mode);
    let took_any_map = config.takes_any_map();
    (config.setup.mode, config.setup.cup, config.setup.level) = (mode, None, 1);
    if !(took_any_map && config.takes_any_map()) {
        config.setup.map = None;
    }
    if let Some(cup) = config.entry.info.cups.first().filter(|_| mode == Mode::Cup) {
        config.set_round(cup, 0);
    }
}

/// Passes over any option that needs key releases, unless the terminal reports them.
fn turn_choice(choice: &'static Choice, step: isize, config: &mut MatchConfig, context: &Context) {
    let is_offered = |&option: &usize| {
        context.host.reports_releases || !choice.needs_releases.contains(&choice.options[option].0)
    };
    let offered: Vec<_> = (0..choice.options.len()).filter(is_offered).collect();
    let option = turned(&offered, step, |&option| option == picked(context, choice));
    let seat = config.seat();
    config.setup.seats[seat.index()].pick(choice, option);
}

pub fn turn(item: Item, step: isize, context: &mut Context) {
    let mut match_config = context.selection.config().clone();
    let (old, setup) = (&context.selection.config().setup, &mut match_config.setup);
    match item {
        Item::Mode => turn_mode(step, &mut match_config, context),
        Item::Cup => {
            let cups: Vec<_> = match_config.entry.info.cups.iter().collect();
            match_config.set_round(turned(&cups, step, |&cup| Some(cup) == old.cup), 0);
        }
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
            context.selection.difficulty = setup.difficulty;
        }
        Item::Side => {
            let is_current = |seats: &Vec<Seat>| old.people().eq(seats.iter().copied());
            setup.seat_people(&turned(&seatings(context.selection.config()), step, is_current));
        }
        Item::Choice(index) => {
            turn_choice(&context.selection.info().choices[index], step, &mut match_config, context);
        }
        Item::Ghost => return context.turn_ghost(step),
        Item::Camera => {
            return context.player.next_camera(match_config.entry.info, &mut context.outbox);
        }
    }
    context.selection.select(match_config);
}

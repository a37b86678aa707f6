//! A game's options. The demo beside them plays whatever is chosen.

mod selectors;

use std::path::PathBuf;

use ratatui::text::Line;
use tuicade_engine::draw::theme;
use tuicade_engine::{Goal, MapChoice, Mode};

pub use self::selectors::{Item, caption, look_for_maps, selectors, turn};
use super::cup::cup_card;
use super::{Navigation, Screen, ScreenKind};
use crate::app::StoreRequest;
use crate::app::context::{Context, Suggestion};
use crate::app::editor::EditRequest;
use crate::app::widgets::{
    Menu, MenuAction, MenuPage, MenuRow, ScreenInput, Ui, group, target_lines,
};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Start,
    Lesson,
    Option(Item),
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

/// The game's line on its lesson, if it has one.
fn lesson(context: &Context) -> Option<&'static str> {
    let mut modes = context.selection.info().modes.iter();
    modes.find_map(|&(mode, line)| (mode == Mode::Lesson).then_some(line))
}

fn rows(context: &Context) -> Vec<MenuRow<Row>> {
    let (info, progress) = (context.selection.info(), context.player.progress());
    let start = MenuRow::button(Row::Start, format!("Play {}", info.title));
    let note = if progress.has_done_lesson(info) { "done" } else { "1 minute" };
    let lesson = lesson(context).map(|_| MenuRow::detailed(Row::Lesson, "Lesson", note.into()));
    let options = selectors(context).into_iter().map(|row| row.map(Row::Option));
    let can_edit = context.host.has_files
        && info.editing.is_some()
        && context.selection.config().takes_any_map();
    let others = [
        can_edit.then(|| MenuRow::button(Row::NewMap, "Make a map")),
        own_map(context)
            .filter(|_| can_edit)
            .map(|_| MenuRow::button(Row::EditMap, "Edit this map")),
        Some(MenuRow::button(Row::Back, "Back")),
    ];
    let others = group(others.into_iter().flatten());
    [start].into_iter().chain(lesson).chain(options).chain(others).collect()
}

/// The file of the chosen map, if it is the player's own.
fn own_map(context: &Context) -> Option<PathBuf> {
    match &context.selection.config().setup.map {
        Some(MapChoice::Own(map)) => Some(map.name().into()),
        _ => None,
    }
}

/// Over the demo: the offer of a lesson to a newcomer, or else the chosen match's medals.
fn card(row: Row, context: &Context, ui: &Ui) -> Vec<Line<'static>> {
    let (config, progress) = (context.selection.config(), context.player.progress());
    let (info, setup) = (config.entry.info, &config.setup);
    if progress.is_due_a_lesson(info) && matches!(row, Row::Start | Row::Lesson) {
        let keys =
            if row == Row::Start { "↓ Lesson, or Enter to skip it" } else { "Enter starts it" };
        let heading = ui.text(format!("New to {}?", info.title), info.accent);
        return vec![
            heading.into(),
            "Learn it in about a minute.".into(),
            ui.text(keys, theme::QUIET).into(),
        ];
    }
    if let Some(cup) = setup.cup {
        return cup_card(info, cup, &progress.cups, ui);
    }
    let is_for_a_goal = setup.people().count() == 1;
    let goal = Goal::find(info, setup, config.seat(), setup.level).filter(|_| is_for_a_goal);
    goal.map(|goal| target_lines(info, goal, progress.medal(info, goal), ui.palette))
        .unwrap_or_default()
}

impl Screen for Options {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        const MAP: Row = Row::Option(Item::Map);
        let pick = self.menu.handle(input, &rows(context), context);
        if matches!(pick, Some(MenuAction::Selected(MAP) | MenuAction::Turned(MAP, _))) {
            look_for_maps(context);
        }
        let entry = context.selection.config().entry;
        match pick {
            Some(MenuAction::Pressed(Row::Start)) => {
                context.note_lesson_offered(entry.info);
                return Navigation::Start(context.selection.config().clone());
            }
            Some(MenuAction::Pressed(Row::Lesson)) => {
                context.note_lesson_offered(entry.info);
                self.menu = Menu::default();
                return Navigation::Start(Suggestion::Lesson(entry).match_config(context));
            }
            Some(MenuAction::Pressed(row @ (Row::NewMap | Row::EditMap))) => {
                let path = own_map(context).filter(|_| row == Row::EditMap);
                context.outbox.ask_store(StoreRequest::Edit(EditRequest::Open { entry, path }));
            }
            Some(MenuAction::Pressed(Row::Back) | MenuAction::Back) => return Navigation::Back,
            Some(MenuAction::Turned(Row::Option(item), step)) => turn(item, step, context),
            _ => {}
        }
        Navigation::Stay
    }

    /// The results may have led on to a lesson or a challenge, which have no options.
    fn uncovered(&mut self, context: &mut Context) {
        context.selection.select_game(context.selection.config().entry);
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let rows = rows(context);
        let row = self.menu.selected(&rows);
        let caption = match row {
            Row::Start => caption(Item::Side, context),
            Row::Lesson => lesson(context).unwrap_or_default().into(),
            Row::Option(item) => caption(item, context),
            Row::NewMap => "Draw your own in the map editor, and play it at once.".into(),
            Row::EditMap => "Open the chosen map in the editor.".into(),
            Row::Back => context.selection.info().tagline.into(),
        };
        let card = card(row, context, ui);
        MenuPage { caption: &caption, back: "Esc back", card }
            .render(&self.menu, &rows, context, ui);
    }
}

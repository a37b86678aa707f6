//! The editor, worked as a player works it, with a store that holds one file and its draft.

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::layout::{Position, Size};
use strum::VariantArray;
use tuicade::GAMES;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};
use tuicade_engine::editing::Starter;
use tuicade_engine::testing::random_ticks;
use tuicade_engine::{GameEntry, KeyAction, MapChoice, Random, Setup, Stream};

use super::commands::COMMANDS;
use super::{Draft, EditRequest, OpenedMap, PAUSE_BEFORE_CHECK, SaveOutcome};
use crate::app::{App, AppConfig, InputEvent, Key, Request, StoreReply, StoreRequest};

const MOUND: &str = "# mine\r\ngame: pyramid\r\nstart: 1 1 # corner\r\n---\r\n111\r\n121\r\n111";

struct Desk {
    app: App,
    file: Option<String>,
    draft: Option<Draft>,
    has_quit: bool,
}

impl Desk {
    fn open(game: &str, file: Option<&str>, draft: Option<Draft>) -> Self {
        Self::with(AppConfig::new(GAMES), GAMES.find(game).unwrap(), file, draft)
    }

    fn with(
        config: AppConfig,
        entry: &'static GameEntry,
        file: Option<&str>,
        draft: Option<Draft>,
    ) -> Self {
        let file = file.map(str::to_owned);
        let map =
            OpenedMap { entry, path: "a.txt".into(), text: file.clone(), draft: draft.clone() };
        let app = App::new(AppConfig { edit: Some(map), has_files: true, ..config }).unwrap();
        Self { app, file, draft, has_quit: false }
    }

    fn send(&mut self, event: InputEvent) -> &mut Self {
        self.app.handle(event);
        while let Some(requests) = Some(self.app.take_requests()).filter(|it| !it.is_empty()) {
            for request in requests {
                self.carry_out(request);
            }
        }
        self.app.tick();
        self
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Quit => self.has_quit = true,
            Request::Store(StoreRequest::Edit(EditRequest::KeepDraft { draft, .. })) => {
                self.draft = draft;
            }
            Request::Store(StoreRequest::Edit(EditRequest::Save { draft, .. })) => {
                let outcome = match self.file.clone() {
                    Some(found) if self.file != draft.base => SaveOutcome::ChangedOnDisk(found),
                    _ => SaveOutcome::Written(self.file.insert(draft.text).clone()),
                };
                self.app.receive(StoreReply::Saved(outcome));
            }
            _ => {}
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.send(InputEvent::Key(key.parse().unwrap(), KeyAction::Typed));
        }
        self
    }

    fn click(&mut self, text: &str) -> &mut Self {
        self.send(InputEvent::Clicked(self.app.find(text))).send(InputEvent::Dropped)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        self.app.find(text);
        self
    }
}

fn editable() -> impl Iterator<Item = &'static GameEntry> {
    GAMES.iter().filter(|entry| entry.info.editing.is_some())
}

#[test]
fn a_save_changes_only_what_was_edited() {
    let mut desk = Desk::open("pyramid", Some(MOUND), None);
    assert_eq!(desk.press("s").file.as_deref(), Some(MOUND));
    desk.press("- space @ space s");
    assert_eq!(desk.file, Some(MOUND.replace("121", "111").replace("1 1 #", "2 2 #")));
    assert_eq!(desk.draft, None);
    assert!(desk.press("esc").has_quit);
}

#[test]
fn faults_show_at_once_and_stop_play_but_not_a_save() {
    let mut desk = Desk::open("pyramid", Some(MOUND), None);
    desk.shows("No faults").press("9 space right space").shows("2/2").shows("can't be reached");
    assert!(!desk.press("p").app.is_in_a_match());
    assert!(desk.press("s").file.as_ref().unwrap().contains("199"));
}

#[test]
fn a_trial_plays_the_unsaved_map_and_comes_back_to_the_same_place() {
    let mut desk = Desk::open("pyramid", Some(MOUND), None);
    let before = desk.press("left space").app.rows();
    for key in ["p", "a"] {
        let run = desk.press(key).app.run().unwrap();
        assert!(run.match_config.setup.map.as_ref().unwrap().text().contains("221"));
        assert!(run.unranked.is_some() && run.match_config.autopilot == (key == "a"));
        assert_eq!(desk.press("esc").click("Leave").app.rows(), before);
    }
}

#[test]
fn leaving_asks_first_and_a_draft_is_offered_next_time() {
    let mut desk = Desk::open("pyramid", Some(MOUND), None);
    assert!(!desk.press("space ctrl-c").shows("Save and leave").has_quit);
    assert!(desk.click("keep them as a draft").has_quit);
    assert_eq!(desk.file.as_deref(), Some(MOUND));

    let mut again = Desk::open("pyramid", Some(MOUND), desk.draft.clone());
    assert_eq!(again.press("esc").draft, desk.draft);
    let mut again = Desk::open("pyramid", Some(MOUND), desk.draft);
    again.click("Carry on").press("esc").click("Save and leave");
    assert_eq!((again.file, again.draft), (Some(MOUND.replace("121", "131")), None));
}

#[test]
fn a_file_that_changed_while_a_draft_waited_is_not_overwritten_unasked() {
    let theirs = MOUND.replace("mine", "theirs");
    let draft = Draft { text: MOUND.replace("121", "111"), base: Some(MOUND.into()) };
    let mut desk = Desk::open("pyramid", Some(&theirs), Some(draft.clone()));
    desk.press("enter s").shows("The file has changed").press("enter");
    assert_eq!(desk.file, Some(theirs));
    desk.press("s").click("Load the file").press("u s");
    assert_eq!(desk.file, Some(draft.text));
}

#[test]
fn the_form_changes_a_preset_and_refuses_text_that_would_become_a_comment() {
    let mut desk = Desk::open("burrow", None, None);
    desk.press("enter enter space # x enter").shows("would begin a comment");
    desk.press("backspace 2 enter down down right down 2 0 enter s");
    let file = desk.file.unwrap();
    assert!(file.contains("title: My Earth #2\nwidth: 31\nlength: 20\n"), "{file}");
}

#[test]
fn a_click_takes_the_first_map_that_it_is_on_even_with_no_hover_before_it() {
    let mut desk = Desk::open("pyramid", None, None);
    assert_eq!(desk.draft, None);
    assert!(desk.click("Copy The Altar").press("s").file.as_ref().unwrap().contains("The Altar 2"));
}

#[test]
fn a_host_with_no_files_such_as_a_server_offers_no_editor() {
    for has_files in [false, true] {
        let mut app = App::new(AppConfig { has_files, ..AppConfig::new(GAMES) }).unwrap();
        app.handle(InputEvent::Key(Key::Enter, KeyAction::Typed));
        app.find("Difficulty");
        assert_eq!(app.rows().concat().contains("Make a map"), has_files);
    }
}

#[test]
fn the_smallest_window_shows_every_key() {
    let config = AppConfig { size: Size::new(60, 20), ..AppConfig::new(GAMES) };
    let mut desk = Desk::with(config, GAMES.find("pyramid").unwrap(), Some(MOUND), None);
    for (_, key, does, _) in COMMANDS {
        desk.shows(&format!("{} {does}", key.key_label()));
    }
}

#[test]
fn a_stroke_on_the_largest_map_shows_before_it_is_checked() {
    let row = "#".repeat(500) + "\n";
    let mut desk = Desk::open("race", Some(&format!("game: race\n---\n{}", row.repeat(200))), None);
    let (place, count) = (Position::new(20, 8), desk.app.rows()[21].clone());
    desk.press("!").send(InputEvent::Clicked(place)).send(InputEvent::Dropped);
    assert_eq!(desk.app.buffer()[place].symbol(), "!");
    assert_eq!(desk.app.rows()[21], count);
    (0..PAUSE_BEFORE_CHECK.0).for_each(|_| desk.app.tick());
    assert!(!desk.shows("This pylon is on land").app.is_moving());
}

#[test]
fn each_game_has_a_valid_first_map_and_tools_that_keys_can_reach() {
    for entry in editable() {
        let editing = entry.info.editing.unwrap();
        let texts = editing.starters.iter().take(2).flat_map(|starter| match *starter {
            Starter::Fixed(_, text) => vec![text.to_owned()],
            Starter::Generated(_, make) => (0..10).map(make).collect(),
        });
        for text in texts {
            let map = Some(MapChoice::own("a".into(), text.clone()));
            assert_eq!(entry.start(Setup { map, ..Setup::new(entry.info) }).err(), None, "{text}");
        }
        for tool in editing.tools {
            let is_alone = editing.tools.iter().filter(|it| it.key == tool.key).count() == 1;
            assert!(is_alone && !tool.key.is_alphabetic() && !" ?".contains(tool.key), "{tool:?}");
            assert!(tool.about.len() <= 78, "{tool:?}");
        }
    }
}

/// Anything but saving, playing or leaving.
fn random_edit(entry: &GameEntry, size: Size, random: &mut Random) -> InputEvent {
    const KEYS: &str = "left right up down H J K L space space enter enter x tab b u r n z v e g 7";
    let place =
        Position::new(random.random_range(0..size.width), random.random_range(3..size.height - 4));
    let tool = entry.info.editing.unwrap().tools.choose(random);
    match (random.random_range(0..12), tool) {
        (0 | 1, _) => InputEvent::Clicked(place),
        (2 | 3, _) => InputEvent::Dragged(place),
        (4, _) => InputEvent::Dropped,
        (5 | 6, Some(tool)) => InputEvent::Key(Key::Char(tool.key), KeyAction::Typed),
        _ => InputEvent::Key(*Key::list(KEYS).unwrap().choose(random).unwrap(), KeyAction::Typed),
    }
}

#[test]
fn any_edits_and_as_many_undos_give_the_first_bytes_back() {
    const EDITS: usize = 150;
    for seed in 0..u64::from(random_ticks() / 10_000).max(1) {
        for entry in editable() {
            println!("{} seed {seed}", entry.info.name);
            let random = &mut Stream::Rules.seeded(seed);
            let original = entry.info.maps.choose(random).unwrap().text();
            let ending = *["\n", "\r\n", " \n"].choose(random).unwrap();
            let text = format!("\u{feff}# a note\n{}", original.trim_end()).replace('\n', ending);
            let (color, glyphs) =
                (ColorMode::VARIANTS.choose(random), GlyphMode::VARIANTS.choose(random));
            let detected = Palette { color: *color.unwrap(), glyphs: *glyphs.unwrap() };
            let size = Size::new(random.random_range(60..90), random.random_range(20..30));
            let config = AppConfig { size, detected, ..AppConfig::new(GAMES) };
            let mut desk = Desk::with(config, entry, Some(&text), None);
            for step in 0..EDITS {
                desk.send(random_edit(entry, size, random));
                if step % 10 == 9 {
                    // This draws a frame, and leaves any field or list.
                    let is_in_a_list = |desk: &Desk| desk.app.rows().concat().contains("Esc back");
                    while is_in_a_list(&desk) {
                        desk.press("esc");
                    }
                }
            }
            (0..EDITS).for_each(|_| _ = desk.press("u"));
            assert_eq!(desk.draft, None);
            assert_eq!(desk.press("s").file.as_ref(), Some(&text));
        }
    }
}

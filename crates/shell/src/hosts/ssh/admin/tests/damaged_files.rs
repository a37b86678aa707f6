//! Each of a server's files, with arbitrary bytes in its place or with small changes.

use proptest::prelude::*;
use tuicade_engine::text::sanitized;

use super::*;
use crate::app::saved::{GhostKey, TableKey};
use crate::app::{App, AppConfig, StoreRequest};
use crate::hosts::damage::damaged;

fn original(file: &str) -> String {
    server_files().into_iter().find(|&(name, _)| name == file).unwrap().1
}

fn damaged_file(file: &'static str) -> impl Strategy<Value = (&'static str, Vec<u8>)> {
    (Just(file), damaged(original(file)))
}

fn damaged_archive() -> impl Strategy<Value = Vec<u8>> {
    let data = DataFolder::new();
    forget(&data.open().unwrap(), "Ada").unwrap();
    damaged(String::from_utf8(data.read(ADAS_ARCHIVE)).unwrap())
}

fn damaged_command() -> impl Strategy<Value = Vec<u8>> {
    let name = |name: &str| name.to_owned();
    let commands = vec![
        AdminCommand::Who { json: true },
        AdminCommand::Kick { name: name("Ada") },
        AdminCommand::Ban { name: name("2001:db8::1") },
        AdminCommand::Unban { name: name("Mal") },
        AdminCommand::Forget { name: name("Ada") },
        AdminCommand::Say { text: vec![name("Tea at four")] },
        AdminCommand::Reload,
    ];
    prop::sample::select(commands).prop_flat_map(|it| damaged(serde_json::to_string(&it).unwrap()))
}

/// Does all that reads a server's files: a login with Ada's second key, a match, and commands.
fn use_everything(data: &DataFolder, state: &ServerState) -> Vec<Result<String>> {
    let store = state.profiles.store(Some(state.access.player_of(PlayerId("laptop".into()))));
    let (scores, welcome) = (state.profiles.scores.clone(), state.content().welcome.clone());
    let config = AppConfig { profile: store.profile(), scores, welcome, ..AppConfig::new(GAMES) };
    App::new(config).unwrap().buffer();
    let table: TableKey = serde_json::from_value(table()).unwrap();
    store.run(StoreRequest::LoadGhost(GhostKey::of(&table)));
    store.run(StoreRequest::SaveLevel { game: "tube", reached: 5 });
    state.profiles.writer_thread.flush();
    vec![
        save_a_match(state, "0b").map(|()| String::new()),
        execute(state, AdminCommand::Unban { name: "Mal".into() }),
        execute(state, AdminCommand::Ban { name: "Ada".into() }),
        forget(state, "Ada"),
        data.restore(state),
    ]
}

/// Checks that only the files of those concerned have changed, and that a server still starts.
fn assert_no_harm(data: &DataFolder) {
    assert_eq!(data.read(BYSTANDER), original(BYSTANDER).as_bytes());
    assert_eq!(fs::read_dir(data.0.path()).unwrap().count(), 1, "a file is outside the folder");
    let players = fs::read_dir(data.path("players")).unwrap();
    assert!(players.flatten().all(|entry| entry.path().is_dir()), "a file is outside a profile");
    assert!(!data.path("progress.json").exists(), "a profile is outside `players`");
    data.open().map(drop).unwrap();
}

/// A server either refuses to start, naming the file and leaving it alone, or works without harm.
fn check_server_with((file, bytes): (&str, Vec<u8>)) {
    let data = DataFolder::new();
    data.write(file, &bytes);
    match data.open() {
        Ok(state) => {
            for answer in use_everything(&data, &state).into_iter().flatten() {
                assert_eq!(sanitized(answer.trim_end()), answer.trim_end());
            }
            assert_no_harm(&data);
        }
        Err(error) => {
            assert!(!file.starts_with("players"), "one profile keeps everyone out: {error:#}");
            assert!(format!("{error:#}").contains(file), "{error:#}");
            assert_eq!(data.read(file), bytes);
        }
    }
}

#[test]
fn everything_works_on_the_undamaged_files() {
    let data = DataFolder::new();
    let state = data.open().unwrap();
    let store = state.profiles.store(Some(PlayerId("ada".into())));
    assert_eq!((store.profile().settings.volume, store.warning(String::new).is_none()), (40, true));
    let outcomes = use_everything(&data, &state);
    assert!(outcomes.iter().all(Result::is_ok), "{outcomes:?}");
    assert_no_harm(&data);
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(96))]

    #[test]
    fn bans_and_links(file in damaged_file("access.json")) {
        check_server_with(file);
    }

    #[test]
    fn the_club(file in damaged_file("club.json")) {
        check_server_with(file);
    }

    #[test]
    fn scores(file in damaged_file("scores.json")) {
        check_server_with(file);
    }

    #[test]
    fn a_profile(file in prop_oneof![
        2 => damaged_file(ADAS_PROGRESS),
        1 => damaged_file("players/ada/settings.toml"),
        1 => damaged_file("players/ada/ghosts/race-00ff.json"),
    ]) {
        check_server_with(file);
    }

    #[test]
    fn the_welcome_or_a_recording(
        file in prop_oneof![damaged_file("welcome.txt"), damaged_file(ADAS_RECORDING)],
    ) {
        check_server_with(file);
    }

    #[test]
    fn a_forgotten_player_is_restored_or_refused(bytes in damaged_archive()) {
        let data = DataFolder::new();
        fs::remove_dir_all(data.path("players/ada")).unwrap();
        data.write(ADAS_ARCHIVE, &bytes);
        let is_refused = data.restore(&data.open().unwrap()).is_err();
        prop_assert!(!is_refused || !data.path("players/ada").exists());
        prop_assert_eq!(data.read(ADAS_ARCHIVE), bytes);
        assert_no_harm(&data);
    }

    #[test]
    fn a_command_is_taken_once_and_answered_if_it_is_text(bytes in damaged_command()) {
        let data = DataFolder::new();
        data.write("admin/1.command", &bytes);
        let is_answered = inbox::answer(&data.open().unwrap(), &data.path("admin/1.command")).is_ok();
        prop_assert_eq!(is_answered, str::from_utf8(&bytes).is_ok());
        prop_assert!(!data.path("admin/1.command").exists());
        if is_answered {
            let answer: Result<String, String> = serde_json::from_slice(&data.read("admin/1.answer"))?;
            prop_assert!(!answer.is_err_and(|error| error.contains("crashed")));
        }
        assert_no_harm(&data);
    }
}

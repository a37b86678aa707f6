use std::fs::{self, File};
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;
use tuicade_engine::draw::ColorMode;
use tuicade_engine::{Button, MapChoice, Medal, Pose, Seat, Setup};

use super::*;
use crate::app::bindings::Command;
use crate::app::saved::{
    Ghost, GhostKey, HighScore, Milestone, StoredSetting, StoredValue, TableKey,
};
use crate::app::{Auto, Key, Settings};

fn store_in(folder: &Path) -> Store {
    let paths = StorePaths {
        settings: folder.join("settings.toml"),
        player: folder.to_owned(),
        scores: folder.join("scores.json"),
        maps: Some(folder.join("maps")),
    };
    Store::new(paths, WriterThread::default()).with_games(tuicade::GAMES)
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn table_key() -> TableKey {
    TableKey::of(
        tuicade::GAMES.find("paddles").unwrap().info,
        &Setup::new(tuicade::GAMES.find("paddles").unwrap().info),
        Seat::FIRST,
    )
}

fn score(score: u32) -> StoreRequest {
    StoreRequest::SaveScore(table_key(), HighScore::new(score.to_string(), "Zoë", score, 1))
}

fn volume(percent: u8) -> StoreRequest {
    let value = StoredValue::One(percent.to_string());
    StoreRequest::SaveSetting(StoredSetting { section: "sound", key: "volume".into(), value })
}

fn listed(store: &Store, table: &TableKey) -> Vec<u32> {
    store.load_scores().entries(table).iter().map(|entry| entry.score).collect()
}

fn save(store: &Store, requests: impl IntoIterator<Item = StoreRequest>) {
    requests.into_iter().for_each(|request| assert!(store.run(request).is_none()));
    store.flush();
}

#[test]
fn what_is_saved_is_there_on_the_next_start() {
    let folder = folder_with(&[]);
    let level = |reached| StoreRequest::SaveLevel { game: "tube", reached };
    let name = StoreRequest::SaveName("名前".into());
    save(&store_in(folder.path()), [volume(20), name, level(4), level(2), score(5), score(9)]);

    let store = store_in(folder.path());
    let Profile { settings, progress, .. } = store.load_profile();
    assert_eq!(settings, Settings { volume: 20, ..Settings::default() });
    assert_eq!((progress.name.as_deref(), progress.reached("tube")), (Some("名前"), 4));
    assert_eq!(listed(&store, &table_key()), [9, 5]);
    assert_eq!(store.take_warnings(), None);
}

#[test]
fn progress_from_release_0_1_takes_the_new_format_whole_and_a_medal_is_never_lowered() {
    let old = r#"{"version":1,"name":"Zoë","levels":{"tube":4}}"#;
    let (folder, info) = (folder_with(&[("progress.json", old)]), tuicade::GAMES.first().info);
    let (store, goal) = (store_in(folder.path()), &info.goals[0]);
    let won = |medal| Milestone::Medal { game: info.name, goal: goal.name, medal };
    save(&store, [Medal::Silver, Medal::Bronze].map(won).map(StoreRequest::SaveMilestone));

    let progress = store.load_profile().progress;
    assert_eq!((progress.name.as_deref(), progress.reached("tube")), (Some("Zoë"), 4));
    assert_eq!(progress.medal(info, goal), Some(Medal::Silver));
    let text = fs::read_to_string(folder.path().join("progress.json")).unwrap();
    assert!(text.starts_with(r#"{"version":2,"#), "{text}");
}

#[test]
fn copies_that_save_at_once_lose_no_score() {
    let folder = folder_with(&[]);
    let copies = [0, 10, 20, 30].map(|first| (first, store_in(folder.path())));
    for (first, store) in &copies {
        (1..=10).for_each(|n| _ = store.run(score(first + n)));
    }
    for (_, store) in &copies {
        store.flush();
    }
    assert_eq!(store_in(folder.path()).load_scores().entries(&table_key()).len(), 40);
}

#[test]
fn a_job_that_panics_does_not_stop_later_saves() {
    let folder = folder_with(&[]);
    let store = store_in(folder.path());
    store.writer_thread.later(|| panic!("a faulty job"));
    save(&store, [score(5)]);
    assert_eq!(listed(&store, &table_key()), [5]);
}

#[test]
fn a_slower_ghost_from_another_copy_does_not_replace_a_quicker_one() {
    let (folder, key) = (folder_with(&[]), GhostKey::of(&table_key()));
    let timed = |time| {
        let mut ghost = Ghost::default();
        ghost.note(Pose { place: glam::Vec2::ONE, heading: 0.0 });
        ghost.scoring(time)
    };
    let store = store_in(folder.path());
    save(&store, [300, 100, 200].map(|time| StoreRequest::SaveGhost(key.clone(), timed(time))));
    assert!(
        matches!(store.run(StoreRequest::LoadGhost(key)), Some(StoreReply::Ghost(_, g)) if g == timed(100))
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_overwritten() {
    for (name, text, complaint) in [
        ("scores.json", r#"{"version":1,"tables":[{"ga"#, "scores.json is damaged"),
        ("scores.json", "", "scores.json is damaged"),
        ("scores.json", r#"{"version":3,"tables":7}"#, "from a newer tuicade (format 3)"),
        ("progress.json", r#"{"version":3}"#, "from a newer tuicade (format 3)"),
        ("progress.json", "[]", "progress.json is damaged"),
        ("settings.toml", "version = 1\n[sound\n", "settings.toml:2: "),
        ("settings.toml", "version = 9", "from a newer tuicade (format 9)"),
        ("settings.toml", "version = '2'", "from a newer tuicade (format 2)"),
        ("settings.toml", "version = 1\nVersion = 2.0", "from a newer tuicade (format 2)"),
        ("settings.toml", "\nversion = 1.5", "settings.toml:2: version must be a whole number"),
    ] {
        let folder = folder_with(&[(name, text)]);
        let store = store_in(folder.path());
        assert_eq!((store.load_profile(), store.load_scores()), Default::default());
        assert!(store.take_warnings().unwrap().contains(complaint), "{text}");
        save(&store, [volume(20), score(1), StoreRequest::SaveName("A".into())]);
        assert!(store.take_warnings().unwrap().starts_with("Not saved"), "{text}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_home_that_cannot_be_written_says_that_nothing_is_saved() {
    let folder = folder_with(&[("home", "a file where a folder should be")]);
    let store = store_in(&folder.path().join("home/data"));
    store.check_writable();
    assert_eq!(store.load_profile(), Profile::default());
    assert!(store.take_warnings().unwrap().starts_with("Nothing is being saved: can't write in"));
}

#[test]
fn saving_a_setting_keeps_comments_spelling_and_a_link() {
    let text = "# mine\n[Sound] # quiet\n# at night\nVolume = 10 # really\n\n[extra]\nx = 1\n";
    let folder = folder_with(&[("dotfiles/tuicade.toml", text)]);
    let mut path = folder.path().join("settings.toml");
    if cfg!(unix) {
        #[cfg(unix)]
        std::os::unix::fs::symlink("dotfiles/tuicade.toml", &path).unwrap();
        path = folder.path().join("dotfiles/tuicade.toml");
    } else {
        fs::write(&path, text).unwrap();
    }
    save(&store_in(folder.path()), [volume(30)]);
    assert_eq!(fs::read_to_string(path).unwrap(), text.replace("10", "30"));
}

#[test]
fn saving_a_setting_keeps_windows_line_ends() {
    let text = "# mine\r\n[sound]\r\nvolume = 10 # really\r\n\r\nbell = true\r\n";
    let folder = folder_with(&[("settings.toml", text)]);
    let store = store_in(folder.path());
    save(&store, [volume(30)]);
    assert_eq!(fs::read_to_string(&store.paths.settings).unwrap(), text.replace("10", "30"));
}

#[test]
fn settings_as_people_type_them_read_like_clean_ones() {
    let text =
        "\u{feff}[Display]  \r\nColor = 16\r\nfps = '20'\r\n[KEYS]\r\nup = 'S'\r\ndown = ['w']";
    let folder = folder_with(&[("settings.toml", text)]);
    let store = store_in(folder.path());
    let Settings { color, fps, bindings, .. } = store.load_profile().settings;
    assert_eq!(store.take_warnings(), None);
    assert_eq!((color, fps), (Auto::Fixed(ColorMode::Ansi16), 20));
    assert_eq!(bindings.command(Key::Char('s')), Some(Command::Button(Button::Up)));
}

#[test]
fn keys_that_0_1_left_free_stay_with_the_commands_that_a_player_gave_them_to() {
    let folder = folder_with(&[("settings.toml", "[keys]\naction = ['v']\n")]);
    let store = store_in(folder.path());
    let bindings = store.load_profile().settings.bindings;
    assert_eq!(store.take_warnings(), None);
    assert_eq!(bindings.command(Key::Char('v')), Some(Command::Button(Button::Action)));
    assert_eq!(
        bindings.command(Key::Char('b')),
        Settings::default().bindings.command(Key::Char('b'))
    );
}

#[test]
fn a_bad_setting_names_its_line_and_spares_the_rest() {
    let text = "mute = true\n[sound]\nvolme = 5\nvolume = 900\nbell = true\n[keys]\nup = 'p'\n";
    let folder = folder_with(&[("settings.toml", text)]);
    let store = store_in(folder.path());
    assert_eq!(store.load_profile().settings, Settings { bell: true, ..Settings::default() });
    let warnings = store.take_warnings().unwrap();
    for fault in [
        ":1: mute belongs under [sound]",
        ":3: unknown setting 'volme': did you mean 'volume'?",
        ":4: volume can't be '900'",
        ":7: P is already the key for pause",
    ] {
        assert!(warnings.contains(fault), "{warnings}");
    }
}

#[test]
fn the_maps_folder_offers_each_game_its_own() {
    let files = [
        ("maps/b.TXT", "Game: Race"),
        ("maps/c.txt", "game: tube"),
        ("maps/race/a.txt", "laps: 1"),
        ("maps/d.txt", "\r\n"),
    ];
    let folder = folder_with(&files);
    let store = store_in(folder.path());
    let listed = store.run(StoreRequest::ListMaps { game: "race" });
    let Some(StoreReply::Maps { maps, .. }) = listed else { panic!("{listed:?}") };
    assert_eq!(maps.iter().map(|map| map.text()).collect::<Vec<_>>(), ["laps: 1", "Game: Race"]);
    assert!(store.take_warnings().unwrap().ends_with("d.txt is empty"));
}

#[test]
fn a_map_that_no_game_would_list_is_reported() {
    let crowd: Vec<_> = (0..501).map(|number| format!("maps/race/x{number:03}.txt")).collect();
    let mut files: Vec<_> = crowd.iter().map(|name| (name.as_str(), "laps: 1")).collect();
    files.extend([("maps/a.txt", "\ngame: tubes"), ("maps/tube/b.txt", "game: race")]);
    let folder = folder_with(&files);
    let store = store_in(folder.path());
    _ = ["race", "tube"].map(|game| store.run(StoreRequest::ListMaps { game }));
    let warnings = store.take_warnings().unwrap();
    for fault in [
        "a.txt:2: unknown game 'tubes': did you mean 'tube'?",
        "b.txt:1: this race map is in the folder for tube",
        "x500.txt and any after it are not listed",
    ] {
        assert!(warnings.contains(fault), "{warnings}");
    }
}

#[test]
fn a_list_of_keys_takes_commas_tabs_and_no_break_spaces() {
    for list in ["['i',\u{a0}'k']", "['i',\t'k']", "'i, k'", "'i\u{a0}k'", "['i,k']"] {
        let folder =
            folder_with(&[("settings.toml", &format!("version = '1'\n[keys]\nup = {list}"))]);
        let store = store_in(folder.path());
        let keys: Vec<_> =
            store.load_profile().settings.bindings.keys(Command::Button(Button::Up)).collect();
        assert_eq!((keys, store.take_warnings()), (vec![Key::Char('i'), Key::Char('k')], None));
    }
}

#[test]
fn a_score_saved_past_a_stuck_lock_outlives_what_the_holder_writes() {
    let folder = folder_with(&[]);
    let store = store_in(folder.path());
    let scores = || listed(&store, &table_key());
    save(&store, [score(1)]);
    let stale = fs::read(&store.paths.scores).unwrap();
    let holder = File::open(folder.path().join(".lock")).unwrap();
    holder.lock().unwrap();
    save(&store, [score(2), volume(20), score(3)]);
    assert_eq!(store.take_warnings().as_deref(), Some(LOCK_IS_STUCK));
    assert_eq!(store.load_profile().settings.volume, 20);

    fs::write(&store.paths.scores, stale).unwrap();
    holder.unlock().unwrap();
    assert_eq!(scores(), [3, 2, 1]);
    save(&store, [score(4)]);
    assert_eq!((scores(), store.take_warnings()), (vec![4, 3, 2, 1], None));
    assert_eq!(fs::read_dir(folder.path().join("scores.pending")).unwrap().count(), 0);
}

#[test]
fn of_two_courses_that_shared_a_table_and_a_ghost_the_first_to_be_raced_keeps_them() {
    let info = tuicade::GAMES.find("race").unwrap().info;
    let [first, second] = ["lap: B b\n---\nb B", "lap: b B\n---\nb B"].map(|text| {
        let map = Some(MapChoice::own("a.txt".into(), text.into()));
        TableKey::of(info, &Setup { map, ..Setup::new(info) }, Seat::FIRST)
    });
    let content = first.legacy_content.clone().unwrap();
    let ghost_file = format!("ghosts/race-{content}.json");
    let folder = folder_with(&[(&ghost_file, r#"{"version":1,"time":9,"samples":[[64,0,0]]}"#)]);
    let store = store_in(folder.path());
    let finish = |key: &TableKey, time: u32| {
        let entry = HighScore::new(time.to_string(), "Zoë", time, 1);
        save(&store, [StoreRequest::SaveScore(key.clone(), entry)]);
    };
    let held = |key: &TableKey| {
        let ghost = store.run(StoreRequest::LoadGhost(GhostKey::of(key)));
        let has_ghost = matches!(ghost, Some(StoreReply::Ghost(_, ghost)) if ghost.beats(None));
        (listed(&store, key), has_ghost)
    };
    finish(&TableKey { content, legacy_content: None, ..first.clone() }, 9);
    assert_eq!([held(&first), held(&second)], [(vec![9], true), (vec![9], true)]);
    finish(&first, 10);
    finish(&second, 11);
    assert_eq!([held(&first), held(&second)], [(vec![9, 10], true), (vec![11], false)]);
}

#[test]
fn a_course_finds_the_table_and_the_ghost_that_release_0_1_stored() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/release-0.1/data/tuicade");
    let (store, info) = (store_in(&folder), tuicade::GAMES.find("race").unwrap().info);
    let Some(StoreReply::Maps { mut maps, .. }) =
        store.run(StoreRequest::ListMaps { game: "race" })
    else {
        panic!("no maps")
    };
    let setup =
        Setup { map: maps.pop(), difficulty: tuicade_engine::Difficulty::Easy, ..Setup::new(info) };
    let key = TableKey::of(info, &setup, Seat::FIRST);
    assert_eq!(store.load_scores().entries(&key)[0].score, 2833);
    let ghost = store.run(StoreRequest::LoadGhost(GhostKey::of(&key)));
    assert!(matches!(ghost, Some(StoreReply::Ghost(_, ghost)) if ghost.beats(None)));
    assert_eq!(store.take_warnings(), None);
}

/// These are files as the first release writes them. Every later release must open them, whole.
#[test]
fn format_1_keeps_opening() {
    let scores = r#"{"version":1,"tables":[{"game":"paddles","map":null,"content":"cbf29ce484222325",
        "difficulty":"normal","level":null,"side":null,"scoring":"points",
        "entries":[{"run":"9f-0","name":"Zoë","score":1311,"level":1}]}]}"#;
    let folder = folder_with(&[
        ("scores.json", scores),
        ("progress.json", r#"{"version":1,"name":"Zoë","levels":{"tube":3}}"#),
        ("ghosts/paddles-cbf29ce484222325.json", r#"{"version":1,"time":9,"samples":[[64,0,0]]}"#),
    ]);
    let store = store_in(folder.path());
    assert_eq!(
        store.load_scores().entries(&table_key()),
        [HighScore::new("9f-0".into(), "Zoë", 1311, 1)]
    );
    assert_eq!(store.load_profile().progress.reached("tube"), 3);
    let ghost = store.run(StoreRequest::LoadGhost(GhostKey::of(&table_key())));
    assert!(matches!(ghost, Some(StoreReply::Ghost(_, ghost)) if ghost.beats(None)));
    assert_eq!(store.take_warnings(), None);
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(40))]

    #[test]
    fn whatever_a_settings_file_holds_a_save_either_takes_or_leaves_it_alone(
        lines in prop::collection::vec(
            r#"\[(sound|Keys|x)\]|(sound\.)?(volume|up|Mute|sound|version) = (7|true|'ü'|\[\]|\{\}|"\\u0007")|.{0,3}"#,
            0..5,
        ),
    ) {
        let text = lines.join("\n");
        let folder = folder_with(&[("settings.toml", &text)]);
        let store = store_in(folder.path());
        save(&store, [volume(30)]);
        if store.take_warnings().is_some() {
            prop_assert_eq!(fs::read_to_string(&store.paths.settings).unwrap(), text);
        } else {
            prop_assert_eq!(store.load_profile().settings.volume, 30);
        }
    }
}

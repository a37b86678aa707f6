//! Commands on a small server's files.

mod damaged_files;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use tuicade::GAMES;

use super::*;
use crate::app::lobby::PlayerId;
use crate::app::saved::MatchRecord;
use crate::hosts::files;

const ADAS_PROGRESS: &str = "players/ada/progress.json";
const ADAS_ARCHIVE: &str = "forgotten/Ada_1.json";
const ADAS_RECORDING: &str = "matches/0a.script";
/// No command in these tests is about this player.
const BYSTANDER: &str = "players/cy/progress.json";

fn table() -> Value {
    json!({
        "game": "race", "map": "Lagoon", "content": "00ff", "difficulty": "normal",
        "level": null, "side": null, "scoring": "time",
    })
}

fn match_between(id: &str, winner: &str, loser: &str) -> Value {
    let finishers = [(winner, 1), (loser, 2)]
        .map(|(name, place)| json!({ "player": name, "name": name, "seat": 0, "place": place }));
    json!({ "id": id, "table": table(), "finishers": finishers, "is_record": false })
}

fn scores_of(player: &str) -> Value {
    let mut table = table();
    table["entries"] = json!([
        { "run": "1", "name": "Ada", "score": 9500, "level": 1, "player": player, "date": "2027-01-04" },
        { "run": "2", "name": "~guest", "score": 9900, "level": 1 },
    ]);
    json!({ "version": 2, "tables": [table] })
}

/// The text of each file. Ada has a profile, a second key, a score and a win over Bob.
fn server_files() -> [(&'static str, String); 9] {
    let bans = json!([
        { "name": "Mal", "player": "mal", "network": null },
        { "name": "~guest", "player": null, "network": "192.0.2.7" },
    ]);
    let club = json!({
        "version": 2,
        "ratings": { "race": { "ada": 1016, "bob": 984 } },
        "wins": { "ada": { "bob": 1 } },
        "matches": [match_between("0a", "ada", "bob")],
    });
    let day = json!({ "paddles": { "is_won": true, "score": 7, "scoring": "points" } });
    let progress = json!({
        "version": 2, "name": "Ada", "levels": { "tube": 4 }, "lessons": { "race": "done" },
        "dailies": {
            "days": { "2027-01-04": day }, "streak": ["2027-01-03", "2027-01-04"], "longest_streak": 2,
        },
    });
    let settings = "version = 1\n[sound]\nvolume = 40\n[display]\nfps = 20\n[keys]\nup = ['i']\n";
    [
        (
            "access.json",
            json!({ "version": 1, "bans": bans, "links": { "laptop": "ada" } }).to_string(),
        ),
        ("club.json", club.to_string()),
        ("scores.json", scores_of("ada").to_string()),
        ("welcome.txt", "Club night\nis Friday\n".into()),
        (ADAS_RECORDING, "game: race\nwait 1\n".into()),
        (ADAS_PROGRESS, progress.to_string()),
        ("players/ada/settings.toml", settings.into()),
        (
            "players/ada/ghosts/race-00ff.json",
            r#"{"version":1,"time":9,"samples":[[64,0,0]]}"#.into(),
        ),
        (BYSTANDER, r#"{"version":2,"name":"Cy","levels":{}}"#.into()),
    ]
}

/// A data folder with the [`server_files`], alone in a temporary folder.
struct DataFolder(TempDir);

impl DataFolder {
    fn new() -> Self {
        let data = Self(TempDir::new().unwrap());
        for (file, text) in server_files() {
            data.write(file, text);
        }
        data
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join("data").join(file)
    }

    fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(files::folder_of(&self.path(file))).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    fn open(&self) -> Result<ServerState> {
        ServerState::open(&Options {
            games: GAMES,
            listen: ([127, 0, 0, 1], 0).into(),
            data: self.path(""),
            authorized_keys: None,
            limits: Limits::DEFAULT,
        })
    }

    fn restore(&self, state: &ServerState) -> Result<String> {
        execute(state, AdminCommand::Restore { file: self.path(ADAS_ARCHIVE) })
    }
}

fn forget(state: &ServerState, name: &str) -> Result<String> {
    execute(state, AdminCommand::Forget { name: name.into() })
}

fn save_a_match(state: &ServerState, id: &str) -> Result<()> {
    let record: MatchRecord = serde_json::from_value(match_between(id, "dee", "eve")).unwrap();
    state.lobby.lock().club.enter(record.clone());
    state.club_files.save_match(record, None)
}

#[test]
fn forgetting_a_player_frees_their_other_keys_unless_they_are_banned() {
    for is_banned in [false, true] {
        let data = DataFolder::new();
        let state = data.open().unwrap();
        if is_banned {
            execute(&state, AdminCommand::Ban { name: "Ada".into() }).unwrap();
        }
        forget(&state, "Ada").unwrap();
        let player = state.access.player_of(PlayerId("laptop".into()));
        assert_eq!(player.0, if is_banned { "ada" } else { "laptop" });
        assert_eq!(state.access.is_banned(Some(&player), [192, 0, 2, 1].into(), true), is_banned);
    }
}

#[test]
fn forgetting_a_player_whose_id_is_damaged_deletes_nobodys_profile_and_can_be_undone() {
    for id in ["", "..", "./cy"] {
        let data = DataFolder::new();
        data.write("scores.json", scores_of(id).to_string());
        let state = data.open().unwrap();
        let has_score = || String::from_utf8(data.read("scores.json")).unwrap().contains("9500");
        forget(&state, &format!("player-{id}")).unwrap();
        assert!(data.path(BYSTANDER).exists() && !has_score(), "{id:?}");
        let file = fs::read_dir(data.path("forgotten")).unwrap().next().unwrap().unwrap().path();
        execute(&state, AdminCommand::Restore { file }).unwrap();
        assert!(has_score(), "{id:?}");
    }
}

#[test]
fn an_archive_is_restored_though_it_is_larger_than_any_stored_file_may_be() {
    let data = DataFolder::new();
    let (ghosts, text) =
        (["a", "b"].map(|it| format!("players/ada/ghosts/{it}.json")), vec![b' '; 33 << 20]);
    for ghost in &ghosts {
        data.write(ghost, &text);
    }
    let state = data.open().unwrap();
    forget(&state, "Ada").unwrap();
    assert!(data.path(ADAS_ARCHIVE).metadata().unwrap().len() > 64 << 20);
    data.restore(&state).unwrap();
    assert!(ghosts.iter().all(|ghost| data.read(ghost) == text));
}

#[test]
fn a_restore_that_fails_can_be_tried_again() {
    for file in ["scores.json", "club.json", "access.json"] {
        let data = DataFolder::new();
        let (state, progress) = (data.open().unwrap(), data.read(ADAS_PROGRESS));
        forget(&state, "Ada").unwrap();
        let whole = data.read(file);
        data.write(file, "{");
        data.restore(&state).unwrap_err();
        data.write(file, whole);
        data.restore(&state).unwrap();
        assert_eq!(data.read(ADAS_PROGRESS), progress);
        assert!(data.path(ADAS_RECORDING).exists());
    }
}

#[test]
fn a_restored_match_that_is_too_old_to_list_leaves_no_recording() {
    let data = DataFolder::new();
    let state = data.open().unwrap();
    forget(&state, "Ada").unwrap();
    for id in 100..150 {
        save_a_match(&state, &id.to_string()).unwrap();
    }
    data.restore(&state).unwrap();
    assert!(!data.path(ADAS_RECORDING).exists());
}

//! Stored files that load, but hold values that no play could give. `PROPTEST_CASES` tries more.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratatui::layout::Size;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tuicade::GAMES;
use tuicade_engine::{Mode, Ticks};

use super::driver::Driver;
use super::random_input::check_frame;
use crate::app::lobby::{Lobby, Member, PlayerId};
use crate::app::recording::Recording;
use crate::app::saved::{Club, Finisher, Ghost, MatchRecord, Progress, Scoreboard};
use crate::app::shared::Shared;
use crate::app::{AppConfig, MatchConfig, StoreReply, StoreRequest};

/// Of a longer list, only these are changed, so that a ghost's first seconds get their share.
const FIRST_ITEMS: usize = 12;
/// An empty text, one that would clear the screen, and names that belong somewhere else.
const ODD_TEXTS: [&str; 14] = [
    "",
    "\x1b[2J\n\u{202e}",
    "名前名前名前名前名前",
    "nowhere",
    "tube",
    "storm",
    "race/storm",
    "hard",
    "gold",
    "points",
    "ada",
    "0000-01-01",
    "9999-12-31",
    "game: tube\nwait 9",
];
const ODD_NUMBERS: [i64; 9] = [0, 1, 4, 5, 255, -1, -(1 << 31), (1 << 31) - 1, (1 << 32) - 1];

#[derive(Default)]
struct Saves {
    progress: Progress,
    scores: Scoreboard,
    ghost: Ghost,
    club: Club,
    recording: String,
}

/// What is stored after a round and a bit of a cup, a daily challenge and a game of Tube.
static PLAYED: LazyLock<Saves> = LazyLock::new(|| {
    let (mut saves, mut config) = (Saves::default(), AppConfig::new(GAMES));
    saves.progress.name = Some("Ada".into());
    config.profile.progress = saves.progress.clone();
    let mut driver = Driver::of(AppConfig { match_config: Some(first_cup()), ..config });
    driver.press("enter").play_out().press("enter enter").wait(Ticks(30));
    let run = driver.app.run().unwrap();
    saves.recording = Recording::of(run).to_string();
    saves.club.enter(match_between_people("1", &driver));
    driver.press("esc up enter").click("Daily").click("Paddles").finish().wait(Ticks(60));
    driver.press("esc esc").click("Tube").press("enter").lose_at_tube();
    for request in driver.requests() {
        match request {
            StoreRequest::SaveMilestone(milestone) => saves.progress.note(milestone),
            StoreRequest::SaveCup(solo) => saves.progress.cups.keep(solo),
            StoreRequest::SaveScore(key, score) => saves.scores.enter(&key, score),
            StoreRequest::SaveGhost(_, ghost) => saves.ghost = ghost,
            _ => {}
        }
    }
    saves.progress.reach("tube", 2);
    assert!(saves.progress.cups.under_way("race", "ripple").unwrap().is_interrupted());
    assert!(saves.scores.tables.len() == 3 && !saves.ghost.is_empty());
    saves
});

fn first_cup() -> MatchConfig {
    let mut config = MatchConfig::of(GAMES.first());
    config.set_mode(Mode::Cup).unwrap();
    config
}

fn match_between_people(id: &str, driver: &Driver) -> MatchRecord {
    let finisher = |(seat, name): (u8, &str)| Finisher {
        player: Some(PlayerId(name.into())),
        name: name.into(),
        seat,
        place: Some(seat + 1),
    };
    let finishers = (0..).zip(["ada", "bob"]).map(finisher).collect();
    let table = driver.app.run().unwrap().table_key();
    MatchRecord { id: id.into(), table, finishers, is_record: true }
}

/// The JSON pointer of `value`, and of everything in it.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..FIRST_ITEMS).map(|it| it.to_string()).zip(items).collect(),
        Value::Object(all) => all.iter().map(|(key, it)| (key.replace('/', "~1"), it)).collect(),
        _ => Vec::new(),
    };
    let mut all: Vec<_> =
        children.into_iter().flat_map(|(key, it)| pointers(it, format!("{own}/{key}"))).collect();
    all.push(own);
    all
}

/// What might stand in place of `value`.
fn oddities(value: &Value) -> Vec<Value> {
    // Just within a `u16`, so that adding a margin is not.
    let widest = "x".repeat(usize::from(u16::MAX) - 1);
    let texts = || ODD_TEXTS.into_iter().chain([widest.as_str()]);
    let mut odd: Vec<Value> = match value {
        Value::Null | Value::String(_) => texts().map(Value::from).collect(),
        Value::Bool(is_on) => vec![json!(!is_on)],
        Value::Number(_) => {
            ODD_NUMBERS.map(Value::from).into_iter().chain([json!(u64::MAX)]).collect()
        }
        Value::Array(items) => {
            let of_length = |length| items.iter().cycle().take(length).cloned().collect();
            [0, 1, 4, 5, 300].map(of_length).into()
        }
        Value::Object(all) => {
            let under = |key: &str| all.values().map(|it| (key.to_owned(), it.clone())).collect();
            texts().map(under).chain([json!({})]).collect()
        }
    };
    odd.push(Value::Null);
    odd
}

/// `saved` with up to eight values changed. A change that the store would refuse is left out.
fn odd<T: Serialize + DeserializeOwned + std::fmt::Debug>(
    saved: &T,
) -> impl Strategy<Value = T> + use<T> {
    let original = json!(saved);
    prop::collection::vec(any::<(Index, Index)>(), 1..=8).prop_map(move |changes| {
        let mut json = original.clone();
        for (which, how) in changes {
            let mut changed = json.clone();
            let pointer = which.get(&pointers(&json, String::new())).clone();
            let value = changed.pointer_mut(&pointer).unwrap();
            *value = how.get(&oddities(value)).clone();
            if T::deserialize(&changed).is_ok() {
                json = changed;
            }
        }
        T::deserialize(json).unwrap()
    })
}

fn any_size() -> impl Strategy<Value = Size> {
    select(vec![Size::new(60, 20), Size::new(80, 24)])
}

impl Driver {
    /// Presses keys, and checks the frame that they lead to.
    fn visit(&mut self, keys: &str) -> &mut Self {
        check_frame(&self.press(keys).app);
        self
    }

    fn lose_at_tube(&mut self) -> &mut Self {
        self.wait(Ticks::secs(4)).press("left").finish().wait(Ticks(60))
    }

    fn with_progress(progress: Progress, match_config: Option<MatchConfig>, size: Size) -> Self {
        let mut config = AppConfig { match_config, size, seed: 1, ..AppConfig::new(GAMES) };
        config.profile.progress = progress;
        Self::of(config)
    }
}

/// Takes the first cup up, and checks that its next round is played, counts, and is kept.
fn go_on_with_the_cup(mut progress: Progress, size: Size) {
    let other_cup = progress.cups.under_way("race", "storm").cloned();
    let played = progress.cups.under_way("race", "ripple").map_or(0, |it| it.state.played());
    let mut driver = Driver::with_progress(progress.clone(), Some(first_cup()), size);
    let is_over = played >= first_cup().setup.cup.unwrap().maps.len();
    if is_over {
        driver.wait(Ticks::secs(2)).visit("tab").sees("Play again").press("enter");
    }
    driver.visit("tab").press("enter").wait(Ticks::secs(2)).visit("p").does_not_see("Restart");
    let left_at = driver.played();
    for request in driver.press("ctrl-c").requests() {
        if let StoreRequest::SaveCup(solo) = request {
            progress.cups.keep(solo);
        }
    }
    assert_eq!(progress.cups.under_way("race", "storm"), other_cup.as_ref());
    let kept = progress.cups.unfinished("race", "ripple").unwrap();
    assert_eq!(kept.played(), if is_over { 0 } else { played });
    let mut driver = Driver::with_progress(progress, Some(first_cup()), size);
    assert_eq!(driver.press("enter").played(), left_at);
}

#[test]
fn a_cup_goes_on_whatever_it_says_of_its_name_its_maps_or_its_interrupted_round() {
    for (field, value) in [
        ("cup", json!("storm")),
        ("state/maps", json!([])),
        ("state/seed", json!(5)),
        ("state/rounds", json!(vec![json!([]); 3000])),
        ("interrupted/recording", json!("game: tube\nwait 9")),
    ] {
        let mut json = json!(PLAYED.progress);
        *json.pointer_mut(&format!("/cups/under_way/race~1ripple/{field}")).unwrap() = value;
        go_on_with_the_cup(serde_json::from_value(json).unwrap(), Size::new(80, 24));
    }
}

proptest! {
    #![proptest_config(tuicade_engine::seeded!(32))]

    #[test]
    fn odd_progress_gives_menus_and_a_cup_that_counts(
        progress in odd(&PLAYED.progress),
        size in any_size(),
    ) {
        let mut driver = Driver::with_progress(progress.clone(), None, size);
        driver.visit("enter").visit("down down right").press("esc");
        driver.click("Medals").visit("down").visit("up up up up").visit("esc up");
        driver.visit("enter").visit("up up left").visit("down");
        go_on_with_the_cup(progress, size);
    }

    #[test]
    fn odd_scores_are_listed_and_outlast_a_new_one(
        scores in odd(&PLAYED.scores),
        size in any_size(),
    ) {
        let mut driver = Driver::with_progress(Progress::default(), None, size);
        driver.scores.lock().clone_from(&scores);
        driver.click("High scores").visit("left").visit("left").visit("left").press("esc");
        driver.click("Daily").visit("up up up").press("esc");
        driver.click("Tube").press("enter").lose_at_tube().visit("enter");
        for (before, after) in scores.tables.iter().zip(&driver.scores.lock().tables) {
            let is_full = after.entries.len() == 100;
            prop_assert!(is_full || before.entries.iter().all(|it| after.entries.contains(it)));
        }
    }

    #[test]
    fn an_odd_ghost_is_raced_against(ghost in odd(&PLAYED.ghost), time in 1..900u32) {
        let mut driver = Driver::playing("race", |_| {});
        let key = driver.app.run().unwrap().ghost_key();
        driver.receive(StoreReply::Ghost(key, ghost)).hands_off();
        for time in [7, 20, 30, time] {
            check_frame(&driver.wait(Ticks(time)).app);
        }
    }

    #[test]
    fn an_odd_club_is_listed_and_takes_a_new_match(club in odd(&PLAYED.club), size in any_size()) {
        let (lobby, pages) = (Shared::<Lobby>::default(), club.ratings.len() + 2);
        lobby.lock().club = club;
        let member = Some(Member::arrive(&lobby, Some(PlayerId("ada".into()))));
        let mut driver = Driver::of(AppConfig { size, member, ..AppConfig::new(GAMES) });
        driver.press("enter").click("Ratings and").visit("tab");
        for page in 0..pages {
            driver.press(&format!("{}down", "right ".repeat(page))).visit("tab").press("enter");
            driver.receive(StoreReply::Match(Some(PLAYED.recording.clone()))).visit("tab");
            driver.press("esc esc esc esc").click("Lobby").click("Ratings and");
        }
        let mut club = lobby.lock().club.clone();
        let [ada, bob] = ["ada", "bob"].map(|it| PlayerId(it.into()));
        let wins = club.wins(&ada, &bob);
        club.enter(MatchRecord { id: "2".into(), ..PLAYED.club.matches[0].clone() });
        prop_assert_eq!(club.wins(&ada, &bob), wins.saturating_add(1));
    }
}

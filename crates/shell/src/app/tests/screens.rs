//! What the screens do, seen as a player sees it.

use ratatui::layout::{Position, Size};
use tuicade::GAMES;
use tuicade_engine::draw::Frame;
use tuicade_engine::{Difficulty, KeyAction, MapChoice, Seat, Ticks};

use crate::app::recording::Recording;
use crate::app::saved::{HighScore, Scoreboard, TableKey};
use crate::app::shared::Shared;
use crate::app::{App, AppConfig, InputEvent, MatchConfig, Request, StoreReply, StoreRequest};

const SLOW_DOWN: &str = "esc up up enter down down down down left esc esc";

struct Visit {
    app: App,
    scores: Shared<Scoreboard>,
}

impl Visit {
    fn open(launch: Option<MatchConfig>) -> Self {
        Self::of(AppConfig { launch, ..AppConfig::new(GAMES) })
    }

    fn of(config: AppConfig) -> Self {
        Self { scores: config.scores.clone(), app: App::new(config).unwrap() }
    }

    fn playing(game: &str, adjust: impl FnOnce(&mut MatchConfig)) -> Self {
        let mut launch = MatchConfig::of(GAMES.find(game).unwrap());
        adjust(&mut launch);
        Self::open(Some(launch))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.app.handle(InputEvent::Key(key.parse().unwrap(), KeyAction::Typed));
        }
        self
    }

    fn wait(&mut self, time: Ticks) -> &mut Self {
        (0..time.0).for_each(|_| self.app.tick());
        self
    }

    fn finish(&mut self) -> &mut Self {
        while !self.app.run().unwrap().live_match.lock().game().is_over() {
            assert!(self.app.is_moving());
            self.app.tick();
        }
        self
    }

    fn played(&self) -> Ticks {
        self.app.run().unwrap().live_match.lock().game().now()
    }

    fn rows(&mut self) -> Vec<String> {
        let mut frame = Frame::default();
        self.app.draw(&mut frame);
        frame.lines()
    }

    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let rows = self.rows();
        let place = (0..).zip(&rows).find_map(|(y, row)| {
            Some(Position::new(row[..row.find(text)?].chars().count() as u16, y))
        });
        place.unwrap_or_else(|| panic!("no '{text}' in\n{}", rows.join("\n")))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.app.handle(InputEvent::Clicked(place));
        self
    }

    fn requests(&mut self) -> Vec<StoreRequest> {
        let request =
            |request| if let Request::Store(request) = request { Some(request) } else { None };
        self.app.take_requests().into_iter().filter_map(request).collect()
    }

    /// Lets the autopilot play on, in a run that stays ranked.
    fn hands_off(&mut self) -> &mut Self {
        self.app.run().unwrap().live_match.lock().stand(Seat::FIRST);
        self
    }

    fn hears(&mut self, reply: StoreReply) -> &mut Self {
        self.app.receive(reply);
        self
    }

    /// Fills a table with scores that no run beats.
    fn crowd(&self, board: &TableKey, count: u32) {
        let score = if board.scoring == tuicade_engine::Scoring::Time { 1 } else { 9_999_999 };
        for n in 1..=count {
            self.scores
                .lock()
                .enter(board, HighScore::new(n.to_string(), &format!("No{n}"), score, 1));
        }
    }

    fn names(&self) -> Vec<String> {
        let scores = self.scores.lock();
        scores.tables.iter().flat_map(|table| &table.entries).map(|e| e.name.clone()).collect()
    }
}

fn own(text: &str) -> MapChoice {
    MapChoice::own("mine.txt".into(), text.into())
}

fn molehill(title: &str) -> MapChoice {
    own(&format!("game: pyramid\ntitle: {title}\n---\n111\n121\n111"))
}

fn board_of(launch: &MatchConfig) -> TableKey {
    TableKey::of(launch.entry.info, &launch.setup, Seat::FIRST)
}

#[test]
fn the_demo_goes_still_after_thirty_seconds_and_a_key_wakes_it() {
    let mut visit = Visit::open(None);
    assert!(visit.wait(Ticks::secs(29)).app.is_moving());
    assert!(!visit.wait(Ticks::secs(1)).app.is_moving());
    assert!(visit.press("tab").app.is_moving());
}

#[test]
fn the_mouse_alone_gets_into_a_match() {
    let mut visit = Visit::open(None);
    let paddles = visit.find("Paddles");
    visit.app.handle(InputEvent::PointerMoved(paddles));
    visit.sees("► Paddles").click("Paddles").click("Normal").sees("◄ Hard ►");
    visit.click("◄ Hard").click("◄ Normal").click("Play Paddles").sees("RALLY");
    assert_eq!(visit.app.run().unwrap().launch.setup.difficulty, Difficulty::Easy);
}

#[test]
fn pause_help_lost_focus_and_a_small_window_each_stop_the_match() {
    let key = |name: &str| InputEvent::Key(name.parse().unwrap(), KeyAction::Typed);
    let small = InputEvent::Resized(Size::new(59, 30));
    for (event, text) in [
        (key("P"), "Paused"),
        (key("esc"), "Paused"),
        (key("H"), "How to play Paddles"),
        (InputEvent::FocusLost, "Paused"),
        (small, "Needs 60x20, has 59x30."),
    ] {
        let mut visit = Visit::playing("paddles", |_| {});
        visit.wait(Ticks(5)).app.handle(event);
        assert_eq!(visit.wait(Ticks(60)).sees(text).played(), Ticks(5));
        assert!(!visit.app.is_moving());
        visit.app.handle(InputEvent::Resized(Size::new(80, 24)));
        assert_eq!(visit.press("esc").wait(Ticks(5)).played(), Ticks(10));
    }
}

#[test]
fn results_ignore_a_held_key_take_a_name_once_and_retry_on_one_key() {
    let mut visit = Visit::playing("tube", |_| {});
    visit.wait(Ticks::secs(4)).press("left").finish();
    assert_eq!(visit.names(), ["Player"], "the score is kept before any name is typed");
    (0..100).for_each(|_| _ = visit.press("space").wait(Ticks(2)));
    visit.wait(Ticks(10)).sees("Your name:  ·").press("M p h 名 x backspace enter");
    assert_eq!(visit.names(), ["Mph名"]);
    assert!(!visit.app.settings().mute);

    assert_eq!(visit.press("enter").played(), Ticks::ZERO);
    visit.wait(Ticks::secs(4)).press("left").finish().wait(Ticks(60)).sees("► Play again");
    assert_eq!(visit.names(), ["Mph名", "Mph名"]);
}

#[test]
fn a_score_is_kept_however_the_game_is_left() {
    for keys in ["ctrl-c", "esc up enter", "esc down enter"] {
        let mut visit = Visit::playing("tube", |_| {});
        visit.wait(Ticks::secs(4)).press("left").wait(Ticks::secs(2)).press(keys);
        assert!(
            visit.requests().iter().any(|e| matches!(e, StoreRequest::SaveScore(..))),
            "{keys}"
        );
    }
}

#[test]
fn help_from_the_machine_or_a_chosen_seed_is_unranked() {
    for (autopilot, keeps_seed, keys, reason) in [
        (true, false, "tab", "the autopilot played"),
        (false, true, "tab", "the seed was chosen"),
        (false, false, "o o", "the AI overlay was on"),
        (false, false, SLOW_DOWN, "the game was slowed"),
    ] {
        let mut visit = Visit::playing("paddles", |launch| {
            (launch.autopilot, launch.keeps_seed) = (autopilot, keeps_seed);
        });
        visit.press(keys).finish().sees(&format!("Not ranked: {reason}."));
        assert!(visit.names().is_empty());
    }
}

#[test]
fn a_key_is_rebound_to_a_greek_letter_after_a_clash_is_refused() {
    let mut visit = Visit::playing("paddles", |_| {});
    visit.press("esc").click("Settings").click("Keys").click("Pause ").press("m");
    visit.sees("M is already the key for mute").press("Π esc esc esc").sees("Π pause");
    visit.press("π").sees("Paused");
    let saves = visit.requests().into_iter().filter(|e| matches!(e, StoreRequest::SaveSetting(_)));
    assert_eq!(saves.count(), 1);
}

#[test]
fn on_a_shared_keyboard_letters_and_arrows_move_different_paddles() {
    let after = |keys: &str| {
        let mut visit = Visit::open(None);
        visit
            .click("Paddles")
            .click("Left")
            .click("Right")
            .sees("Two players")
            .click("Play Paddles");
        let rows = visit.press(keys).wait(Ticks(20)).rows();
        let half =
            |skip| rows.iter().flat_map(|row| row.chars().skip(skip).take(20)).collect::<String>();
        (half(0), half(60))
    };
    let (still, letter, arrow) = (after("tab"), after("w"), after("up"));
    assert!(letter.0 != still.0 && letter.1 == still.1);
    assert!(arrow.0 == still.0 && arrow.1 != still.1);
}

#[test]
fn restarting_reloads_a_map_and_a_broken_edit_keeps_the_old_one() {
    let maps = GAMES.find("pyramid").unwrap().info.maps;
    let mut visit =
        Visit::playing("pyramid", |launch| launch.setup.map = Some(own(maps[0].text())));
    let text_in_play = |visit: &Visit| {
        visit.app.run().unwrap().launch.setup.map.as_ref().unwrap().text().to_owned()
    };
    let requests = visit.press("esc down enter").requests();
    assert!(
        requests
            .iter()
            .any(|e| matches!(e, StoreRequest::ReloadMap { path } if path == "mine.txt"))
    );
    visit.app.receive(StoreReply::Reloaded(own(maps[1].text())));
    assert_eq!(text_in_play(&visit), maps[1].text());

    visit.press("esc down enter").app.receive(StoreReply::Reloaded(own("game: pyramid\n\x1b[2J")));
    visit.sees("Kept the old map. mine.txt:2: expected 'key: value'");
    assert_eq!(text_in_play(&visit), maps[1].text());
}

#[test]
fn points_earned_before_a_run_stops_counting_are_kept_and_later_ones_are_not() {
    for keys in ["o", SLOW_DOWN] {
        let mut visit = Visit::playing("tube", |_| {});
        visit.hands_off().wait(Ticks::secs(6));
        let score = |visit: &Visit| visit.app.run().unwrap().status().score.unwrap();
        let fair = score(&visit);
        visit.press(keys).wait(Ticks::secs(6)).press("ctrl-c");
        assert!(score(&visit) > fair);
        assert_eq!(visit.scores.lock().tables[0].entries[0].score, fair, "{keys}");
    }
    Visit::playing("tube", |_| {}).press("o").sees("the rest of this game is not ranked");
}

#[test]
fn reduced_motion_holds_the_demo_still() {
    let mut config = AppConfig::new(GAMES);
    config.profile.settings.reduced_motion = true;
    let mut visit = Visit::of(config);
    assert!(!visit.app.is_moving() && !visit.press("enter").app.is_moving());
}

#[test]
fn a_map_that_is_edited_or_mended_is_taken_up_without_leaving_its_options() {
    let listing = |map| StoreReply::Maps { game: "pyramid", maps: vec![map] };
    let mut visit = Visit::open(None);
    visit.click("Pyramid").hears(listing(molehill("Old"))).click("All in turn").sees("◄ Old ►");
    visit.requests();
    assert!(matches!(visit.press("up down").requests()[..], [StoreRequest::ListMaps { .. }]));
    visit.hears(listing(molehill("New"))).sees("◄ New ►");

    visit.hears(listing(own("oops"))).click("Play Pyramid").sees("mine.txt:1: expected");
    assert!(visit.hears(StoreReply::Reloaded(molehill("Mended"))).app.is_in_a_match());
    assert!(!visit.rows().concat().contains("expected"));
}

#[test]
fn one_map_has_one_table_however_it_was_chosen_or_titled() {
    let mut race = MatchConfig::named(GAMES, "race").unwrap();
    let default = board_of(&race);
    for (map, is_same) in [("lagoon", true), ("fjord", false)] {
        race.set(GAMES, "map", map).unwrap();
        assert_eq!(board_of(&race) == default, is_same);
    }
    let (mut visit, mut pyramid) =
        (Visit::open(None), MatchConfig::named(GAMES, "pyramid").unwrap());
    for title in ["Old", "A title that is a great deal too long for any heading"] {
        pyramid.setup.map = Some(molehill(title));
        visit.crowd(&board_of(&pyramid), 1);
    }
    assert_eq!(visit.names(), ["No1"]);
    visit.click("High scores").sees("│ Pyramid: A title that").sees("... │");
}

#[test]
fn high_scores_open_on_the_last_match_and_page_to_the_end() {
    let mut visit = Visit::playing("tube", |_| {});
    for game in ["paddles", "tube", "race"] {
        visit.crowd(&board_of(&MatchConfig::named(GAMES, game).unwrap()), 25);
    }
    visit.press("esc up enter").click("High scores").sees("Tube: normal").sees("2 of 3");
    visit.press("down left").sees("25. No25").press("up right").sees("Paddles: normal");
    visit.sees(" 1. No1 ");
}

#[test]
fn results_with_a_full_table_fit_the_smallest_window() {
    for entry in GAMES.iter() {
        let mut launch = MatchConfig::of(entry);
        launch.setup.length = tuicade_engine::Length::OneLevel;
        let (board, size) = (board_of(&launch), Size::new(60, 20));
        let mut visit =
            Visit::of(AppConfig { launch: Some(launch), size, ..AppConfig::new(GAMES) });
        visit.crowd(&board, 20);
        visit.hands_off().finish().wait(Ticks(60)).sees(&board.caption());
        let (own, field) = (visit.find("21. Player"), visit.find("Your name"));
        assert_eq!(field.y, own.y + 2, "{}", entry.info.name);
        assert!(!visit.rows().concat().contains("... │"), "{}", entry.info.name);
    }
}

#[test]
fn the_next_race_has_a_ghost_even_with_no_store_and_only_on_its_own_course() {
    let mut visit = Visit::playing("race", |_| {});
    let saved = visit.hands_off().finish().wait(Ticks(60)).press("enter enter").requests();
    let mut ghosts = saved.into_iter().filter_map(|request| match request {
        StoreRequest::SaveGhost(key, ghost) => Some((key, ghost)),
        _ => None,
    });
    let ((key, ghost), None) = (ghosts.next().unwrap(), ghosts.next()) else { panic!("twice") };
    assert_eq!(visit.played(), Ticks::ZERO);
    assert_eq!(visit.app.run().unwrap().ghost.as_ref(), Some(&ghost));

    let mut elsewhere = Visit::playing("race", |launch| launch.set(GAMES, "map", "fjord").unwrap());
    assert!(elsewhere.hears(StoreReply::Ghost(key, ghost)).app.run().unwrap().ghost.is_none());
}

#[test]
fn a_long_notice_spares_the_match_and_can_be_read_whole_on_pausing() {
    let mut visit = Visit::playing("paddles", |_| {});
    visit
        .hears(StoreReply::Warning("A fault. ".repeat(60) + "The last."))
        .sees("more lines: pause");
    visit.wait(Ticks::secs(10)).press("p").sees("The last.");
}

#[test]
fn help_in_a_replay_is_about_its_game() {
    let replay = Visit::playing("tube", |_| {}).wait(Ticks(9)).app.run().map(Recording::of);
    Visit::of(AppConfig { replay, ..AppConfig::new(GAMES) }).press("h").sees("How to play Tube");
}

#[test]
fn only_the_menu_in_front_shows_a_selection() {
    let mut visit = Visit::open(None);
    assert!(!visit.sees("► Jet").press("h").rows().concat().contains("► J"));
    visit.press("esc").sees("► Jet");
}

#[test]
fn a_title_too_long_for_its_dial_shows_that_it_is_cut() {
    let maps =
        StoreReply::Maps { game: "pyramid", maps: vec![molehill("The Great Molehill, part 2")] };
    Visit::open(None).click("Pyramid").hears(maps).click("All in turn").sees("The Great Mol... ►");
}

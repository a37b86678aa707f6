//! What the screens do, seen as a player sees it.

use ratatui::layout::Size;
use tuicade::GAMES;
use tuicade_engine::draw::{ColorMode, GlyphMode, Palette};
use tuicade_engine::{Difficulty, KeyAction, MapChoice, Seat, Ticks};

use super::driver::Driver;
use crate::app::lobby::Member;
use crate::app::recording::Recording;
use crate::app::saved::TableKey;
use crate::app::shared::Shared;
use crate::app::{AppConfig, InputEvent, MatchConfig, StoreReply, StoreRequest};

const SLOW_DOWN: &str = "esc up up enter down down down down down left esc esc";

fn own(text: &str) -> MapChoice {
    MapChoice::own("mine.txt".into(), text.into())
}

fn molehill(title: &str) -> MapChoice {
    own(&format!("game: pyramid\ntitle: {title}\n---\n111\n121\n111"))
}

fn table_key_of(match_config: &MatchConfig) -> TableKey {
    TableKey::of(match_config.entry.info, &match_config.setup, Seat::FIRST)
}

#[test]
fn the_demo_goes_still_after_thirty_seconds_and_a_key_wakes_it() {
    let mut driver = Driver::open(None);
    assert!(driver.wait(Ticks::secs(29)).app.is_moving());
    assert!(!driver.wait(Ticks::secs(1)).app.is_moving());
    assert!(driver.press("tab").app.is_moving());
}

#[test]
fn the_mouse_alone_gets_into_a_match() {
    let mut driver = Driver::open(None);
    let paddles = driver.find("Paddles");
    driver.app.handle(InputEvent::PointerMoved(paddles));
    driver.sees("► Paddles").click("Paddles").click("Normal").sees("◄ Hard ►");
    driver.click("◄ Hard").click("◄ Normal").click("Play Paddles").sees("RALLY");
    assert_eq!(driver.app.run().unwrap().match_config.setup.difficulty, Difficulty::Easy);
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
        let mut driver = Driver::playing("paddles", |_| {});
        driver.wait(Ticks(5)).app.handle(event);
        assert_eq!(driver.wait(Ticks(60)).sees(text).played(), Ticks(5));
        assert!(!driver.app.is_moving());
        driver.app.handle(InputEvent::Resized(Size::new(80, 24)));
        assert_eq!(driver.press("esc").wait(Ticks(5)).played(), Ticks(10));
    }
}

#[test]
fn results_ignore_a_held_key_take_a_name_once_and_retry_on_one_key() {
    let mut driver = Driver::playing("tube", |_| {});
    driver.wait(Ticks::secs(4)).press("left").finish();
    assert_eq!(driver.names(), ["Player"], "the score is kept before any name is typed");
    (0..100).for_each(|_| _ = driver.press("space").wait(Ticks(2)));
    driver.wait(Ticks(10)).sees("Your name: █·").press("M p h 名 x backspace enter");
    assert_eq!(driver.names(), ["Mph名"]);
    assert!(!driver.app.settings().mute);

    assert_eq!(driver.press("enter").played(), Ticks::ZERO);
    driver.wait(Ticks::secs(4)).press("left").finish().wait(Ticks(60)).sees("► Play again");
    assert_eq!(driver.names(), ["Mph名", "Mph名"]);
}

#[test]
fn a_loss_offers_each_easier_difficulty_in_turn_even_in_the_smallest_window() {
    let mut driver = Driver::playing("paddles", |it| it.setup.difficulty = Difficulty::Hard);
    driver.app.handle(InputEvent::Resized(Size::new(60, 20)));
    for difficulty in [Difficulty::Normal, Difficulty::Easy] {
        driver.finish().wait(Ticks(60));
        if driver.rows().concat().contains("Your name") {
            driver.press("enter");
        }
        driver.sees("Watch again").sees("Leave").click("Easier");
        assert_eq!(driver.app.run().unwrap().match_config.setup.difficulty, difficulty);
    }
    assert!(!driver.finish().wait(Ticks(60)).rows().concat().contains("Easier"));
    driver.press("esc esc").click("Tube").sees("Easy");
}

#[test]
fn results_at_the_usual_size_have_room_for_the_high_scores() {
    let mut driver = Driver::playing("tube", |_| {});
    driver.wait(Ticks::secs(4)).press("left").finish().sees("High scores");
}

#[test]
fn with_too_few_colours_to_dim_it_the_menu_behind_a_dialog_is_hidden() {
    for (color, is_shown) in [(ColorMode::Xterm256, true), (ColorMode::Ansi16, false)] {
        let mut driver = Driver::open(None);
        driver.app.detect(Palette { color, glyphs: GlyphMode::Unicode });
        assert_eq!(driver.press("h").rows().concat().contains("Enter choose"), is_shown);
    }
}

#[test]
fn a_score_is_kept_however_the_game_is_left() {
    for keys in ["ctrl-c", "esc up enter", "esc down enter"] {
        let mut driver = Driver::playing("tube", |_| {});
        driver.wait(Ticks::secs(4)).press("left").wait(Ticks::secs(2)).press(keys);
        assert!(
            driver.requests().iter().any(|e| matches!(e, StoreRequest::SaveScore(..))),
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
        let mut driver = Driver::playing("paddles", |match_config| {
            (match_config.autopilot, match_config.keeps_seed) = (autopilot, keeps_seed);
        });
        driver.press(keys).finish().sees(&format!("Not ranked: {reason}."));
        assert!(driver.names().is_empty());
    }
}

#[test]
fn a_key_is_rebound_to_a_greek_letter_after_a_clash_is_refused() {
    let mut driver = Driver::playing("paddles", |_| {});
    driver.press("esc").click("Settings").click("Keys").click("Pause ").press("m");
    driver.sees("M is already the key for mute").press("Π esc esc esc").sees("Π pause");
    driver.press("π").sees("Paused");
    let saves = driver.requests().into_iter().filter(|e| matches!(e, StoreRequest::SaveSetting(_)));
    assert_eq!(saves.count(), 1);
}

#[test]
fn a_taken_key_is_swapped_only_if_the_player_agrees() {
    let mut driver = Driver::playing("paddles", |_| {});
    driver.press("esc").click("Settings").click("Keys").click("Pause ").press("m esc");
    driver.sees("WASD").press("enter m").sees("Enter swaps them: mute gets P.");
    driver.press("enter").sees("your own").press("esc esc esc").sees("M pause");
}

#[test]
fn trying_the_layouts_keeps_the_players_own_keys() {
    let mut driver = Driver::playing("paddles", |_| {});
    driver.press("esc").click("Settings").click("Keys").click("Pause ").press("tab");
    driver.click("Layout").sees("◄ WASD ►").press("right").sees("◄ vi ►");
    driver.press("l").sees("◄ AZERTY ►").press("d").sees("◄ your own ►").sees("Tab");
}

#[test]
fn the_keys_screen_says_what_raise_does_in_each_game_that_uses_it() {
    let mut driver = Driver::playing("paddles", |_| {});
    driver.press("esc").click("Settings").click("Keys").click("Raise").press("esc");
    driver.sees("Jet Boat Race: full throttle").sees("Pyramid: turn right").sees("Burrow: dig");
}

#[test]
fn on_a_shared_keyboard_one_players_press_does_not_stop_the_others_held_key() {
    let left_side = |interruption: &str| {
        let mut driver = Driver::open(None);
        driver.click("Paddles").click("Left").click("Right").click("Play Paddles");
        driver.press("w w").wait(Ticks(2)).press(interruption).wait(Ticks(60));
        driver.rows().iter().flat_map(|row| row.chars().take(10)).collect::<String>()
    };
    assert_ne!(left_side("up"), left_side("tab"));
}

#[test]
fn on_a_shared_keyboard_letters_and_arrows_move_different_paddles() {
    let after = |keys: &str| {
        let mut driver = Driver::open(None);
        driver
            .click("Paddles")
            .click("Left")
            .click("Right")
            .sees("Two players")
            .click("Play Paddles");
        let rows = driver.press(keys).wait(Ticks(20)).rows();
        let half =
            |skip| rows.iter().flat_map(|row| row.chars().skip(skip).take(20)).collect::<String>();
        (half(0), half(60))
    };
    let (still, letter, arrow) = (after("tab"), after("w"), after("up"));
    assert!(letter.0 != still.0 && letter.1 == still.1);
    assert!(arrow.0 == still.0 && arrow.1 != still.1);
}

#[test]
fn a_match_waits_for_its_map_to_be_read_again_and_a_broken_edit_keeps_the_old_one() {
    let maps = GAMES.find("pyramid").unwrap().info.maps;
    let mut driver = Driver::playing("pyramid", |match_config| {
        match_config.setup.map = Some(own(maps[0].text()));
    });
    let text_in_play = |driver: &Driver| {
        assert!(driver.app.is_in_a_match());
        driver.app.run().unwrap().match_config.setup.map.as_ref().unwrap().text().to_owned()
    };
    let requests = driver.press("esc down enter").requests();
    assert!(
        requests
            .iter()
            .any(|e| matches!(e, StoreRequest::ReloadMap { path } if path == "mine.txt"))
    );
    assert!(!driver.app.is_in_a_match());
    driver.receive(StoreReply::Reloaded(Some(own(maps[1].text()))));
    assert_eq!(text_in_play(&driver), maps[1].text());

    driver
        .press("esc down enter")
        .receive(StoreReply::Reloaded(Some(own("game: pyramid\n\x1b[2J"))));
    driver.sees("Kept the old map. mine.txt:2: expected 'key: value'");
    assert_eq!(text_in_play(&driver), maps[1].text());

    driver.press("esc down enter").receive(StoreReply::Reloaded(None));
    assert_eq!(text_in_play(&driver), maps[1].text());
}

#[test]
fn a_solo_match_counts_down_after_a_pause() {
    for keys in ["p p", "h esc"] {
        let mut driver = Driver::playing("tube", |_| {});
        let (paused_at, picture) = (driver.wait(Ticks::secs(4)).played(), driver.rows());
        assert_ne!(driver.press(keys).rows(), picture, "the count shows");
        assert_eq!(driver.wait(Ticks::millis(1500)).played(), paused_at);
        assert_eq!(driver.rows(), picture);
        assert_eq!(driver.wait(Ticks(5)).played(), paused_at + Ticks(5));
    }
}

#[test]
fn finer_glyphs_that_are_found_during_play_wait_for_the_next_match() {
    let octants = Palette { glyphs: GlyphMode::Octants, ..Palette::default() };
    let mut driver = Driver::playing("paddles", |_| {});
    driver.wait(Ticks::secs(4)).app.detect(octants);
    assert_eq!(driver.press("p p").app.palette(), Palette::default());
    assert_eq!(driver.press("esc down enter").app.palette(), octants);
}

#[test]
fn a_game_and_its_results_call_the_player_by_their_name() {
    let mut config = AppConfig::new(GAMES);
    config.profile.progress.name = Some("Zoë".into());
    config.match_config = MatchConfig::named(GAMES, "paddles").ok();
    let mut driver = Driver::of(config);
    let setup = driver.app.run().unwrap().match_config.setup.clone();
    assert_eq!(setup.seat(Seat::FIRST).name.as_deref(), Some("Zoë"));
    driver.finish().sees("► 2nd  Zoë");
    Driver::playing("paddles", |_| {}).finish().sees("► 2nd  You");
}

#[test]
fn points_earned_before_a_run_stops_counting_are_kept_and_later_ones_are_not() {
    for keys in ["o", SLOW_DOWN] {
        let mut driver = Driver::playing("tube", |_| {});
        driver.hands_off().wait(Ticks::secs(6));
        let score = |driver: &Driver| driver.app.run().unwrap().status().score.unwrap();
        let fair = score(&driver);
        driver.press(keys).wait(Ticks::secs(6)).press("ctrl-c");
        assert!(score(&driver) > fair);
        assert_eq!(driver.scores.lock().tables[0].entries[0].score, fair, "{keys}");
    }
    Driver::playing("tube", |_| {}).press("o").sees("the rest of this game is not ranked");
}

#[test]
fn reduced_motion_holds_the_demo_still() {
    let mut config = AppConfig::new(GAMES);
    config.profile.settings.reduced_motion = true;
    let mut driver = Driver::of(config);
    assert!(!driver.app.is_moving() && !driver.press("enter").app.is_moving());
}

#[test]
fn a_map_that_is_edited_or_mended_is_taken_up_without_leaving_its_options() {
    let listing = |map| StoreReply::Maps { game: "pyramid", maps: vec![map] };
    let mut driver = Driver::open(None);
    driver.click("Pyramid").receive(listing(molehill("Old"))).click("All in turn").sees("◄ Old ►");
    driver.requests();
    assert!(matches!(driver.press("up down").requests()[..], [StoreRequest::ListMaps { .. }]));
    driver.receive(listing(molehill("New"))).sees("◄ New ►");

    driver.receive(listing(own("oops"))).click("Play Pyramid").sees("mine.txt:1: expected");
    assert!(driver.receive(StoreReply::Reloaded(Some(molehill("Mended")))).app.is_in_a_match());
    assert!(!driver.rows().concat().contains("expected"));
}

#[test]
fn one_map_has_one_table_however_it_was_chosen_or_titled() {
    let mut race = MatchConfig::named(GAMES, "race").unwrap();
    let default = table_key_of(&race);
    for (map, is_same) in [("lagoon", true), ("fjord", false)] {
        race.set(GAMES, "map", map).unwrap();
        assert_eq!(table_key_of(&race) == default, is_same);
    }
    let (mut driver, mut pyramid) =
        (Driver::open(None), MatchConfig::named(GAMES, "pyramid").unwrap());
    for title in ["Old", "A title that is a great deal too long for any heading"] {
        pyramid.setup.map = Some(molehill(title));
        driver.fill_table(&table_key_of(&pyramid), 1);
    }
    assert_eq!(driver.names(), ["No1"]);
    driver.click("High scores").sees("│ Pyramid: A title that").sees("... │");
}

#[test]
fn high_scores_open_on_the_last_match_and_page_to_the_end() {
    let mut driver = Driver::playing("tube", |_| {});
    for game in ["paddles", "tube", "race"] {
        driver.fill_table(&table_key_of(&MatchConfig::named(GAMES, game).unwrap()), 25);
    }
    driver.press("esc up enter").click("High scores").sees("Tube: normal").sees("2 of 3");
    driver.press("down left").sees("25.  No25").press("up right").sees("Paddles: normal");
    driver.sees(" 1.  No1 ");
}

#[test]
fn results_with_a_full_table_fit_the_smallest_window() {
    for entry in GAMES.iter() {
        let mut match_config = MatchConfig::of(entry);
        match_config.setup.length = tuicade_engine::Length::OneLevel;
        let (table_key, size) = (table_key_of(&match_config), Size::new(60, 20));
        let mut driver = Driver::of(AppConfig {
            match_config: Some(match_config),
            size,
            ..AppConfig::new(GAMES)
        });
        driver.fill_table(&table_key, 20);
        driver.hands_off().finish().wait(Ticks(60)).sees(&table_key.caption());
        driver.sees("No. 21; the best is").sees("Your name");
        assert!(!driver.rows().concat().contains("... │"), "{}", entry.info.name);
    }
}

#[test]
fn the_next_race_has_a_ghost_even_with_no_store_and_only_on_its_own_course() {
    let mut driver = Driver::playing("race", |_| {});
    let saved = driver.hands_off().finish().wait(Ticks(60)).press("enter enter").requests();
    let mut ghosts = saved.into_iter().filter_map(|request| match request {
        StoreRequest::SaveGhost(key, ghost) => Some((key, ghost)),
        _ => None,
    });
    let ((key, ghost), None) = (ghosts.next().unwrap(), ghosts.next()) else { panic!("twice") };
    assert_eq!(driver.played(), Ticks::ZERO);
    assert_eq!(driver.app.run().unwrap().ghost.as_ref(), Some(&ghost));

    let mut elsewhere =
        Driver::playing("race", |match_config| match_config.set(GAMES, "map", "fjord").unwrap());
    assert!(elsewhere.receive(StoreReply::Ghost(key, ghost)).app.run().unwrap().ghost.is_none());
}

#[test]
fn a_long_notice_spares_the_match_and_can_be_read_whole_on_pausing() {
    let mut driver = Driver::playing("paddles", |_| {});
    driver
        .receive(StoreReply::Warning("A fault. ".repeat(60) + "The last."))
        .sees("more lines: pause");
    driver.wait(Ticks::secs(10)).press("p").sees("The last.");
}

#[test]
fn help_in_a_replay_is_about_its_game() {
    let replay = Driver::playing("tube", |_| {}).wait(Ticks(9)).app.run().map(Recording::of);
    Driver::of(AppConfig { replay, ..AppConfig::new(GAMES) }).press("h").sees("How to play Tube");
}

#[test]
fn only_the_menu_in_front_shows_a_selection() {
    let mut driver = Driver::open(None);
    assert!(!driver.sees("► Jet").press("h").rows().concat().contains("► J"));
    driver.press("esc").sees("► Jet");
}

#[test]
fn a_title_too_long_for_its_dial_shows_that_it_is_cut() {
    let maps =
        StoreReply::Maps { game: "pyramid", maps: vec![molehill("The Great Molehill, part 2")] };
    Driver::open(None)
        .click("Pyramid")
        .receive(maps)
        .click("All in turn")
        .sees("The Great Mol... ►");
}

#[test]
fn the_whole_main_menu_shows_in_the_shortest_windows_even_on_a_server() {
    for (height, has_logo) in [(20, false), (22, false), (23, true)] {
        let (member, size) =
            (Some(Member::arrive(&Shared::default(), None)), Size::new(60, height));
        let mut driver = Driver::of(AppConfig { size, member, ..AppConfig::new(GAMES) });
        driver.sees("► Lobby").sees("  Quit");
        assert_eq!(driver.rows().concat().contains("T U I C A D E"), !has_logo);
    }
}

#[test]
fn the_caption_is_about_the_selected_row() {
    let mut driver = Driver::open(None);
    let tagline = GAMES.first().info.tagline;
    driver.sees(tagline).press("up up up").sees("sound and keys").does_not_see(tagline);
    driver.click("Jet Boat Race").press("down down").sees("Also here: cup, trial.");
}

//! The opening, the offer of a lesson, and daily challenges, by real keys, from one start to the
//! next.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::stored::launch;
use crate::window::{CTRL_C, DOWN, ENTER, MENU, OPENING, Window};

const LONGEST_MATCH: Duration = Duration::from_mins(10);

fn open_on(date: &str, home: &Path, arguments: &str) -> Window {
    launch(home, &format!("{arguments} --glyphs ascii")).env("TUICADE_TODAY", date).open()
}

fn quit(mut window: Window) -> String {
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.text()
}

#[test]
fn the_first_start_has_an_opening_and_enter_twice_still_starts_a_race() {
    let home = TempDir::new().unwrap();
    let mut window = open_on("2027-01-04", home.path(), "");
    window.skips_opening = false;
    window.wait_for(OPENING);
    window.press(ENTER);
    window.wait_for("New to Jet Boat Race?");
    window.press(ENTER);
    window.wait_for("Bronze: finish in");
    assert!(!quit(window).contains("tuicade daily"));

    let mut window = open_on("2027-01-04", home.path(), "");
    window.wait_for(MENU);
    assert!(window.skips_opening, "there was no opening to skip");
    window.press(ENTER);
    window.wait_for("Play Jet Boat Race");
    assert!(!window.text().contains("New to"));
}

#[test]
fn a_date_that_is_no_date_is_refused() {
    let home = TempDir::new().unwrap();
    let mut window = open_on("tomorrow", home.path(), "");
    assert_eq!(window.wait_for_exit().code(), Some(1));
    assert!(window.text().contains("TUICADE_TODAY: 'tomorrow' is not a date"));
}

/// Loses today's Paddles from the menu, which says `standing`, and gives what is left on quitting.
fn lose_a_daily(mut window: Window, standing: &str) -> String {
    window.wait_for(standing);
    window.click("Daily");
    window.wait_for("Not played yet");
    window.press([DOWN, DOWN, DOWN, DOWN, ENTER].concat());
    let started = Instant::now();
    while !["Play again", "Your name"].iter().any(|end| window.text().contains(end)) {
        assert!(started.elapsed() < LONGEST_MATCH, "the match never ended:\n{}", window.text());
        window.watch(Duration::from_millis(200));
    }
    window.wait_for("Quit for a line to share");
    quit(window)
}

#[test]
#[ignore = "plays for a minute"]
fn a_daily_challenge_starts_a_streak_that_grows_the_next_day_and_ends_with_a_missed_one() {
    let home = TempDir::new().unwrap();
    let first = lose_a_daily(open_on("2027-01-31", home.path(), ""), "0/5 today");
    assert!(first.starts_with("tuicade daily 2027-01-31: Paddles lost"), "{first}");
    let second = lose_a_daily(open_on("2027-02-01", home.path(), ""), "0/5, streak 1");
    assert!(second.trim_end().ends_with("Streak 2."), "{second}");
    open_on("2027-02-02", home.path(), "").wait_for("0/5, streak 2");
    open_on("2027-02-03", home.path(), "").wait_for("0/5 today");
}

#[cfg(feature = "serve")]
#[test]
#[ignore = "needs OpenSSH"]
fn a_server_keeps_a_streak_through_forgetting_and_restoring_its_player() {
    let server = crate::server::Server::start("");
    let parting = lose_a_daily(server.ssh("Ada", "HOST").open(), "0/5 today");
    assert!(parting.contains(": Paddles lost") && parting.contains("Streak 1."), "{parting}");

    let joined = server.wait_for_log("left", 1);
    let key = joined.split("key=").nth(1).and_then(|it| it.split_whitespace().next()).unwrap();
    let forgotten = server.admin(&format!("forget {key}"));
    let mut window = server.ssh("Ada", "HOST").open();
    window.wait_for("0/5 today");
    quit(window);
    server.wait_for_log("left", 2);
    server.admin(&format!("restore {}", forgotten.split_whitespace().last().unwrap()));
    server.ssh("Ada", "HOST").open().wait_for("streak 1");
}

//! Lessons, medals and daily challenges, by real keys, from one start to the next.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::stored::{launch, scores};
use crate::window::{CTRL_C, DOWN, ENTER, MENU, OPENING, UP, Window};

/// Slow enough for each tap not to pass for auto-repeat.
const TAP_EVERY: Duration = Duration::from_millis(110);
const LONGEST_MATCH: Duration = Duration::from_mins(10);

fn open_on(date: &str, home: &Path, arguments: &str) -> Window {
    launch(home, &format!("{arguments} --glyphs ascii")).env("TUICADE_TODAY", date).open()
}

fn quit(mut window: Window) -> String {
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.text()
}

/// How far down the court `mark` shows within `columns`, in half rows.
fn row_of(screen: &str, mark: &str, columns: std::ops::Range<usize>) -> Option<usize> {
    let has_mark = |row: &str| {
        row.get(columns.start..columns.end.min(row.len())).is_some_and(|it| it.contains(mark))
    };
    let court = screen.lines().enumerate().take(23).skip(5);
    let rows: Vec<_> = court.filter(|(_, row)| has_mark(row)).map(|(y, _)| y).collect();
    Some(rows.first()? + rows.last()?)
}

/// Plays Paddles from what is on the screen, until the results show their buttons or ask a name.
fn play_paddles(window: &mut Window, is_trying: bool) {
    let started = Instant::now();
    while !["Play again", "Your name"].iter().any(|end| window.text().contains(end)) {
        let screen = window.text();
        assert!(started.elapsed() < LONGEST_MATCH, "the match never ended:\n{screen}");
        let aim = row_of(&screen, "<", 8..14).or(row_of(&screen, "O", 8..72));
        match aim.zip(row_of(&screen, "##", 5..9)).filter(|_| is_trying) {
            Some((aim, paddle)) if aim + 3 < paddle => window.press(UP),
            Some((aim, paddle)) if aim > paddle + 3 => window.press(DOWN),
            _ => {}
        }
        window.watch(TAP_EVERY);
    }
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

#[test]
#[ignore = "plays for minutes"]
fn a_newcomer_takes_a_lesson_and_goes_on_to_a_first_medal() {
    let home = TempDir::new().unwrap();
    let mut window = open_on("2027-01-04", home.path(), "");
    window.wait_for(MENU);
    window.press([DOWN, DOWN, DOWN, DOWN, ENTER].concat());
    window.wait_for("New to Paddles?");
    window.press([DOWN, ENTER].concat());
    play_paddles(&mut window, true);
    window.wait_for("Lesson done");
    window.press(ENTER);
    window.wait_for("Bronze: score");
    play_paddles(&mut window, true);
    window.wait_for("Bronze medal!");
    quit(window);

    let mut window = open_on("2027-01-04", home.path(), "");
    window.wait_for(MENU);
    let row = window.text().lines().find(|row| row.contains("Paddles")).unwrap().to_owned();
    assert_eq!(row.split_whitespace().take(2).collect::<Vec<_>>(), ["Paddles", "B"]);
    assert!(scores(home.path(), &[]).contains("2027-01-04"));
}

/// Loses today's Paddles from the menu, which says `standing`, and gives what is left on quitting.
fn lose_a_daily(mut window: Window, standing: &str) -> String {
    window.wait_for(standing);
    window.click("Daily");
    window.wait_for("Not played yet");
    window.press([DOWN, DOWN, DOWN, DOWN, ENTER].concat());
    play_paddles(&mut window, false);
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

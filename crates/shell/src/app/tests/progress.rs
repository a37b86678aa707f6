//! Lessons, medals, trials and daily challenges, seen as a player sees them.

use ratatui::layout::Size;
use tuicade::GAMES;
use tuicade_engine::{Date, Difficulty, Medal, Mode, Seat, Setup, Ticks};

use super::driver::Driver;
use crate::app::lobby::{Member, PlayerId};
use crate::app::saved::{HighScore, LessonState, Milestone, Scoreboard, TableKey};
use crate::app::shared::Shared;
use crate::app::{AppConfig, InputEvent, MatchConfig, StoreRequest};

impl Driver {
    /// The menu, for a player who will not be asked for a name.
    fn named() -> Self {
        let mut config = AppConfig::new(GAMES);
        config.profile.progress.name = Some("Ada".into());
        Self::of(config)
    }

    /// Has the autopilot play the match out, and waits for the buttons.
    pub fn play_out(&mut self) -> &mut Self {
        self.hands_off().finish().wait(Ticks(60))
    }

    fn milestones(&mut self) -> Vec<Milestone> {
        let milestone = |request| match request {
            StoreRequest::SaveMilestone(milestone) => Some(milestone),
            _ => None,
        };
        self.requests().into_iter().filter_map(milestone).collect()
    }

    /// The goal and the medal of each one saved since the last call.
    fn medals(&mut self) -> Vec<(&'static str, Medal)> {
        let medal = |milestone| match milestone {
            Milestone::Medal { goal, medal, .. } => Some((goal, medal)),
            _ => None,
        };
        self.milestones().into_iter().filter_map(medal).collect()
    }

    fn setup(&self) -> &Setup {
        &self.app.run().unwrap().match_config.setup
    }
}

fn today() -> Date {
    AppConfig::new(GAMES).today
}

#[test]
fn the_opening_ends_by_itself_or_on_a_key_that_does_nothing_else() {
    let first_start = || Driver::of(AppConfig { is_first_start: true, ..AppConfig::new(GAMES) });
    first_start().sees("Any key").wait(Ticks::secs(4)).sees("► Jet Boat Race");
    for key in ["space", "esc", "down", "h", "m"] {
        first_start().press(key).sees("► Jet Boat Race").does_not_see("muted");
    }
}

#[test]
fn a_lesson_is_offered_once_leads_on_to_bronze_and_stays_to_be_played_again() {
    let mut driver = Driver::named();
    driver.sees("race lesson").press("enter").sees("New to Jet Boat Race?").press("down enter");
    driver.wait(Ticks::secs(5)).sees("Step 1 of").play_out().sees("Lesson done").sees("► Next");
    let done = Milestone::Lesson { game: "race", state: LessonState::Done };
    assert_eq!((driver.milestones().last(), driver.names().len()), (Some(&done), 0));

    driver.press("enter").sees("Bronze: finish in");
    assert_eq!(driver.setup().mode, Mode::Classic);
    driver.press("esc up enter").does_not_see("New to").sees("done").click("Lesson");
    assert_eq!(driver.setup().mode, Mode::Lesson);
}

#[test]
fn a_lesson_that_is_left_alone_is_neither_cheered_nor_done() {
    for entry in GAMES.iter() {
        let mut driver = Driver::playing(entry.info.name, |it| it.setup.mode = Mode::Lesson);
        driver.finish().sees("Lesson over").sees("Not every step was done in time.");
        let done = Milestone::Lesson { game: entry.info.name, state: LessonState::Done };
        assert!(!driver.milestones().contains(&done), "{entry:?}");
    }
}

#[test]
fn getting_to_the_end_of_a_rush_or_a_trial_is_not_called_a_win() {
    Driver::playing("tube", |it| it.setup.mode = Mode::Rush).finish().sees("Rush over");
    let mut trial = Driver::playing("race", |it| it.setup.mode = Mode::Trial);
    trial.play_out().sees("A new medal!").does_not_see("You win");
}

#[test]
fn a_medal_is_announced_once_and_the_results_lead_on_to_the_next_course() {
    let mut driver = Driver::named();
    driver.press("enter enter").sees("BRONZE").play_out().sees("medal!");
    assert!(matches!(driver.medals()[..], [("lagoon", _)]));
    driver.sees("Next: Gale Fjord, bronze").click("Next  ");
    assert_eq!(driver.setup().map.as_ref().unwrap().name(), "fjord");
    driver.press("esc up enter esc").sees("1/");
}

#[test]
fn an_unranked_run_earns_no_medal() {
    let mut driver = Driver::playing("race", |it| it.keeps_seed = true);
    assert!(driver.play_out().sees("Worth ").medals().is_empty());
}

#[test]
fn any_level_can_be_started_from_the_medals_and_its_medal_comes_as_it_is_cleared() {
    let mut driver = Driver::named();
    driver.click("Medals").press("right right").click("Four Stairs").sees("clear level 2");
    driver.hands_off();
    while driver.app.run().unwrap().status().level == 2 && driver.app.is_moving() {
        driver.app.tick();
    }
    assert_eq!(driver.sees("Bronze medal: Four Stairs").medals(), [("stairs", Medal::Bronze)]);
}

#[test]
fn a_target_with_no_room_among_the_gauges_leaves_the_way_to_help_in_view() {
    let mut driver = Driver::named();
    driver.click("Burrow").click("Play Burrow").wait(Ticks::secs(8));
    driver.sees("BRONZE 2000   P pause  H help").press("p").sees("BRONZE 2000");
}

#[test]
fn a_loss_is_never_a_new_best_and_says_how_far_off_bronze_was() {
    let mut driver = Driver::named();
    let config = MatchConfig::named(GAMES, "paddles").unwrap();
    let table = TableKey::of(config.entry.info, &config.setup, Seat::FIRST);
    driver.scores.lock().enter(&table, HighScore::new("old".into(), "Bob", 0, 1));
    driver.click("Paddles").click("Play Paddles").finish();
    driver.sees("No. 1 of 2").sees("points away").sees("Next: the lesson");
}

#[test]
fn results_do_not_show_a_medal_that_is_still_to_be_won_as_won() {
    let mut driver = Driver::named();
    driver.click("Tube").click("Play Tube").wait(Ticks::secs(4)).press("left").finish();
    driver.sees("For bronze, clear level 1").does_not_see("• Bronze");
}

#[test]
fn a_lost_challenge_is_listed_with_its_score() {
    let mut driver = Driver::named();
    driver.click("Daily").click("Paddles").finish().wait(Ticks(60));
    driver.press("esc").sees("You lost, scoring ");
}

#[test]
fn the_difficulty_goes_with_the_player_from_game_to_game() {
    let mut driver = Driver::named();
    driver.press("enter").click("Normal").press("esc").click("Medals").click("Palm Lagoon");
    assert_eq!(driver.setup().difficulty, Difficulty::Easy);
    driver.press("esc up enter esc").click("Tube").sees("Hard");
}

#[test]
fn a_trial_restarts_on_one_key_in_play_and_at_its_end() {
    let mut driver = Driver::named();
    driver.press("enter").click("Classic").press("right").sees("◄ Trial ►").click("Play Jet");
    assert_eq!(driver.wait(Ticks(9)).press("r").played(), Ticks::ZERO);
    assert_eq!(driver.hands_off().finish().press("R").played(), Ticks::ZERO);
    assert_eq!(driver.scores.lock().tables[0].table_key.mode.as_deref(), Some("trial"));
    assert_eq!(Driver::playing("race", |_| {}).wait(Ticks(9)).press("r").played(), Ticks(9));
}

#[test]
fn each_try_at_todays_challenge_is_ranked_and_the_best_is_shared() {
    let mut driver = Driver::named();
    driver.app.handle(InputEvent::Resized(Size::new(60, 20)));
    driver.click("Daily").click("Paddles").play_out().sees("Streak 1.");
    let (seed, best) = (driver.setup().seed, driver.app.share_line().unwrap());
    assert!(best.starts_with("tuicade daily 2027-01-01: Paddles "), "{best}");
    driver.click("Play again").finish().wait(Ticks(60)).sees("No. 2;");
    assert_eq!((driver.setup().seed, driver.app.share_line()), (seed, Some(best)));

    driver.app.set_today(today().plus_days(1));
    driver.click("Play again").finish().wait(Ticks(60)).sees("another day's challenge");
    assert_eq!(driver.names().len(), 2);
    driver.press("esc").click("Paddles").finish().wait(Ticks(60)).sees("Streak 2.");
    driver.press("esc esc").sees("1/5, streak 2").click("Paddles").click("Play Paddles");
    assert_eq!(driver.setup().daily, None);
}

#[test]
fn a_challenge_with_a_generated_map_starts_without_looking_for_a_file() {
    for entry in GAMES.iter() {
        let mut driver = Driver::open(None);
        assert!(driver.click("Daily").click(entry.info.title).app.is_in_a_match(), "{entry:?}");
    }
}

#[test]
fn an_earlier_days_challenge_is_for_practice() {
    let mut driver = Driver::named();
    driver.click("Daily").press("up up left").sees("2026-12-31, unranked").click("Paddles");
    driver.finish().sees("Not ranked");
    assert_eq!((driver.milestones(), driver.app.share_line()), (Vec::new(), None));
}

#[test]
fn progress_with_impossible_values_still_gives_a_menu_and_a_cup() {
    let round = r#"[{"place":0,"points":4294967295}]"#;
    let json = format!(
        r#"{{"name":"Ada","levels":{{"tube":4294967295}},"medals":{{"golf":{{"hole":"gold"}}}},
        "dailies":{{"days":{{}},"streak":["9999-12-31","0001-01-01"],"longest_streak":4294967295}},
        "cups":{{"under_way":{{"race/ripple":{{"game":"race","cup":"ripple","choices":{{}},
        "state":{{"title":"",
        "difficulty":"?","maps":[],"entrants":[],"seed":0,"rounds":[{}]}}}}}}}}}}"#,
        [round; 9].join(",")
    );
    let mut config = AppConfig::new(GAMES);
    config.profile.progress = serde_json::from_str(&json).unwrap();
    let mut driver = Driver::of(config);
    driver.sees("0/5 today").click("Medals").sees("0 of 8 medals").click("Ripple");
    driver.wait(Ticks::secs(5)).sees("Ada");
}

#[test]
fn scores_from_release_0_1_earn_medals_for_whoever_made_them() {
    let table = |key: &str, entry: &str| {
        format!(r#"{{{key},"difficulty":"normal","entries":[{{"run":"1",{entry}}}]}}"#)
    };
    let race = |map, content| {
        format!(r#""game":"race","map":"{map}","content":"{content}","scoring":"time""#)
    };
    let tables = [
        table(&race("Palm Lagoon", "bf072ddb8c35366b"), r#""name":"Ada","score":6000,"level":1"#),
        table(&race("Gale Fjord", "7f2b711a07d323e6"), r#""name":"Ada","score":99000,"level":1"#),
        // A copy that the player shortened.
        table(&race("Gale Fjord", "0"), r#""name":"Ada","score":1,"level":1"#),
        table(
            r#""game":"burrow","map":"Meadow","content":"a664aa316e2bd6f4","side":"mouse",
            "scoring":"points""#,
            r#""name":"Bob","score":2340,"level":1"#,
        ),
        table(
            r#""game":"tube","content":"0","level":2,"scoring":"points""#,
            r#""name":"Bob","score":9,"level":4"#,
        ),
    ];
    let json = format!(r#"{{"tables":[{}]}}"#, tables.join(","));
    let medals_of = |name: Option<&str>| {
        let member = name.map(|name| {
            let member = Member::arrive(&Shared::default(), Some(PlayerId(name.into())));
            member.rename(name).map(|()| member).unwrap()
        });
        let scores = Shared::new(serde_json::from_str::<Scoreboard>(&json).unwrap());
        Driver::of(AppConfig { scores, member, ..AppConfig::new(GAMES) }).medals()
    };
    let all = [
        ("lagoon", Medal::Gold),
        ("level-2", Medal::Bronze),
        ("level-3", Medal::Bronze),
        ("meadow-mouse", Medal::Silver),
    ];
    assert_eq!(medals_of(None), all);
    assert_eq!(medals_of(Some("Ada")), all[..1]);
    assert_eq!(medals_of(Some("Cy")), []);
}

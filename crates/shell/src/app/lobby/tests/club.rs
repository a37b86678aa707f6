//! What friends do together: tables, chat, ratings and the big screen.

use std::time::Duration;

use tuicade_engine::{Seat, Setup};

use super::*;
use crate::app::recording::Recording;
use crate::app::script::SeatCommand;
use crate::app::{Request, ServerRequest, StoreReply, StoreRequest};

impl Person {
    fn say(&mut self, text: &str) {
        self.press(Key::Char('t'));
        self.enter(text);
    }

    /// The recordings that this person's host has been asked to keep.
    fn saved_matches(&mut self) -> Vec<Option<String>> {
        let recording = |request| match request {
            Request::Server(ServerRequest::SaveMatch(_, recording)) => Some(recording),
            _ => None,
        };
        self.0.take_requests().into_iter().filter_map(recording).collect()
    }

    fn play_to_the_end(&mut self) {
        while !self.run().live_match.lock().game().is_over() {
            self.tick(1);
        }
        self.tick(120);
    }
}

#[test]
fn a_match_waits_until_everyone_is_ready_for_it_as_it_is_now() {
    let [mut ada, mut bob] = at_a_table(&Shared::default(), "Race");
    ada.click("Start");
    ada.find("player-bob is not ready yet.");
    bob.click("I am ready");
    assert!(ada.sees("Everyone is ready."));
    ada.click("Difficulty");
    assert!(bob.sees("I am ready"));
    assert!(started([ada, bob]).iter().all(|person| person.0.is_in_a_match()));
}

#[test]
fn a_private_table_is_found_by_its_code_alone_and_is_neither_watched_nor_recorded() {
    let lobby = Shared::<Lobby>::default();
    let [mut ada, mut bob, mut cy] =
        ["ada", "bob", "cy"].map(|key| Person::in_lobby(&lobby, Some(key)));
    ada.click("New Paddles table");
    ada.click("Private");
    let code = lobby.lock().view.codes.values().next().unwrap().to_string();
    ada.find(&code);
    assert!(!bob.sees("Join Paddles"));
    bob.click("Join by code");
    bob.enter("0000");
    bob.find("No table that is waiting has that code.");
    bob.enter(&code.to_lowercase());
    let [mut ada, _bob] = started([ada, bob]);
    assert!(!cy.sees("Watch Paddles"));
    ada.play_to_the_end();
    assert_eq!(ada.saved_matches(), [None]);
}

#[test]
fn someone_who_is_removed_from_a_table_is_told_and_stays_out() {
    let [mut ada, mut bob] = at_a_table(&Shared::default(), "Race");
    assert!(!bob.sees("Remove"));
    ada.click("Remove");
    assert!(bob.sees("has removed you"));
    bob.choose("Join Race");
    assert!(!ada.sees("player-bob") && !bob.sees("will start"));
}

#[test]
fn one_key_shows_the_lobby_who_wants_a_match_until_they_have_one() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = ["ada", "bob"].map(|key| Person::in_lobby(&lobby, Some(key)));
    ada.press(Key::Char('c'));
    assert!(bob.sees("Play me:  player-ada"));
    ada.press(Key::Char('c'));
    assert!(!bob.sees("Play me:"));
}

#[test]
fn chat_reaches_its_own_channel_as_text_unless_it_is_muted() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = at_a_table(&lobby, "Paddles");
    let [mut cy, mut di] = ["cy", "di"].map(|key| Person::in_lobby(&lobby, Some(key)));
    ada.say("psst");
    cy.say("hi\u{1b}[2J\u{202e} all");
    assert!(bob.sees("player-ada: psst") && !bob.sees("player-cy"));
    assert!(di.sees("player-cy: hi[2J all") && !di.sees("psst"));
    assert!(cy.0.take_requests().is_empty());
    di.click("Chat");
    assert!(!di.sees("hi[2J"));
}

#[test]
fn chat_is_held_to_a_rate_and_a_refused_message_is_not_lost() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = ["ada", "bob"].map(|key| Person::in_lobby(&lobby, Some(key)));
    (1..=6).for_each(|number| ada.say(&format!("number {number}")));
    ada.find("Not so fast");
    assert!(bob.sees("number 5") && !bob.sees("number 6"));
    ada.0.set_clock(Duration::from_secs(2));
    ada.press(Key::Enter);
    assert!(bob.sees("number 6"));
}

#[test]
fn everyone_in_a_match_sees_remarks_and_who_drops_and_comes_back() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = in_a_match(&lobby, "Race");
    ada.tick(1);
    bob.press(Key::Char('1'));
    assert!(ada.sees("player-bob: Good luck!"));
    let resumed = bob.0.step_away();
    drop(bob);
    assert!(ada.sees("player-bob has left, and the computer takes over"));
    let config = AppConfig { resumed, ..AppConfig::new(GAMES) };
    let _bob = Person::arriving(&lobby, Some("bob"), config);
    assert!(ada.sees("player-bob is back"));
    ada.tick(Ticks::secs(4).0);
    assert!(!ada.sees("is back"));
}

#[test]
fn the_club_rates_a_match_once_and_shows_it_again_or_says_that_it_cannot() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = in_a_match(&lobby, "Paddles");
    // So that it is recorded from the second seat.
    bob.play_to_the_end();
    ada.tick(120);
    let saved = [ada.saved_matches(), bob.saved_matches()].concat();
    let [Some(recording)] = &saved[..] else { panic!("saved {saved:?}") };

    let mut again = Person::in_lobby(&lobby, Some("ada"));
    again.click("Ratings and replays");
    assert!(again.sees("1016") && again.sees("984"));
    assert!(again.sees("you won 1, lost 0") || again.sees("you won 0, lost 1"));
    again.press(Key::Right);
    again.click("Paddles  ");
    again.0.receive(StoreReply::Match(Some(recording.replace("game: paddles", "game: chess"))));
    again.find("This release can't play that match");
    again.click("Paddles  ");
    again.0.receive(StoreReply::Match(Some(recording.clone())));
    assert!(again.sees("player-bob") && !again.sees("The club"));
}

#[test]
fn a_shared_race_is_recorded_with_each_boat_and_leaves_a_ghost() {
    let [ada, mut bob] = at_a_table(&Shared::default(), "Race");
    bob.click("Boat");
    let [mut ada, mut bob] = started([ada, bob]);
    // Behind the shell's back, so that the race is still ranked.
    for seat in [Seat(0), Seat(1)] {
        ada.run().live_match.lock().seat_command(seat, SeatCommand::Autopilot);
    }
    ada.play_to_the_end();
    bob.tick(120);
    let is_ghost =
        |request: &Request| matches!(request, Request::Store(StoreRequest::SaveGhost(..)));
    assert!(bob.0.take_requests().iter().any(is_ghost));
    let [Some(text)] = &ada.saved_matches()[..] else { panic!("not saved once") };
    let boats = |setup: &Setup| {
        let boat = &GAMES.find("race").unwrap().info.choices[0];
        [0, 1].map(|seat| setup.seats[seat].picked(boat).unwrap_or(0))
    };
    assert_eq!(boats(&Recording::read(GAMES, text).unwrap().match_config.setup), [0, 1]);
}

#[test]
fn the_big_screen_prefers_people_playing_each_other_and_shows_how_it_ended() {
    let lobby = Shared::default();
    let config = AppConfig { big_screen: true, ..AppConfig::new(GAMES) };
    let mut screen = Person::arriving(&lobby, None, config);
    assert!(screen.sees("Waiting for a match"));
    let mut cy = Person::playing(&lobby, "cy", "tube");
    cy.press(Key::Char(' '));
    (0..150).for_each(|_| [&mut cy, &mut screen].into_iter().for_each(|it| it.tick(1)));
    screen.find("Watching player-cy");

    let [mut ada, _bob] = in_a_match(&lobby, "Paddles");
    while !ada.run().live_match.lock().game().is_over() {
        for person in [&mut ada, &mut cy, &mut screen] {
            person.tick(1);
        }
    }
    assert!(screen.sees("Results") && screen.sees("player-ada") && screen.sees("player-bob"));
}

#[test]
fn each_empty_list_of_a_new_club_says_how_to_get_on_it() {
    let mut ada = Person::in_lobby(&Shared::default(), Some("ada"));
    ada.click("Ratings and replays");
    for hint in ["Play someone", "Top a score table", "SSH keys"] {
        ada.find(hint);
        ada.press(Key::Right);
    }
}

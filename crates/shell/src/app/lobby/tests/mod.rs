//! Several apps in one lobby, driven as their players would.

mod club;
mod cup;
mod ghosts;

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Wake, Waker};
use std::thread;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tuicade::GAMES;
use tuicade_engine::{Button, Difficulty, Feed, Input, KeyAction, Seat, Ticks};

use super::{Lobby, Member, PlayerId};
use crate::app::run::{Run, Unranked};
use crate::app::shared::Shared;
use crate::app::{App, AppConfig, InputEvent, Key, MatchConfig};

struct Person(App);

impl Person {
    fn arriving(lobby: &Shared<Lobby>, key: Option<&str>, config: AppConfig) -> Self {
        let member = Member::arrive(lobby, key.map(|key| PlayerId(key.into())));
        Self(App::new(AppConfig { member: Some(member), ..config }).unwrap())
    }

    /// Someone known by a key, who is then called `player-KEY`, or else a guest.
    fn in_lobby(lobby: &Shared<Lobby>, key: Option<&str>) -> Self {
        let mut person = Self::arriving(lobby, key, AppConfig::new(GAMES));
        person.click("Lobby");
        person
    }

    fn playing(lobby: &Shared<Lobby>, key: &str, game: &str) -> Self {
        let match_config = Some(MatchConfig::of(GAMES.find(game).unwrap()));
        Self::arriving(lobby, Some(key), AppConfig { match_config, ..AppConfig::new(GAMES) })
    }

    fn frame(&self) -> Buffer {
        self.0.buffer()
    }

    #[track_caller]
    fn find(&self, text: &str) -> Position {
        self.0.find(text)
    }

    #[track_caller]
    fn click(&mut self, text: &str) {
        let place = self.find(text);
        self.0.handle(InputEvent::Clicked(place));
    }

    /// Clicks a row of the lobby, once a tick has brought the list up to date.
    #[track_caller]
    fn choose(&mut self, row: &str) {
        self.tick(1);
        self.click(row);
    }

    fn press(&mut self, key: Key) {
        self.0.handle(InputEvent::Key(key, KeyAction::Typed));
    }

    fn rename(&mut self, name: &str) {
        self.click("Name");
        self.enter(name);
    }

    fn enter(&mut self, text: &str) {
        text.chars().map(Key::Char).chain([Key::Enter]).for_each(|key| self.press(key));
    }

    fn sees(&mut self, text: &str) -> bool {
        self.tick(1);
        self.0.rows().iter().any(|row| row.contains(text))
    }

    fn tick(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick());
    }

    fn run(&self) -> &Run {
        self.0.run().unwrap()
    }

    fn now(&self) -> Ticks {
        self.run().live_match.lock().game().now()
    }

    /// What fed a seat on the match's latest tick.
    fn last_feed(&self, seat: Seat) -> Feed {
        let now = self.now();
        self.run().live_match.lock().input_log().feed(now - Ticks::ONE, seat)
    }
}

fn at_a_table(lobby: &Shared<Lobby>, game: &str) -> [Person; 2] {
    let [mut ada, mut bob] = ["ada", "bob"].map(|key| Person::in_lobby(lobby, Some(key)));
    ada.click(&format!("New {game} table"));
    bob.choose(&format!("Join {game}"));
    ada.tick(1);
    [ada, bob]
}

fn started([mut ada, mut bob]: [Person; 2]) -> [Person; 2] {
    bob.choose("I am ready");
    ada.choose("Start");
    ada.tick(1);
    bob.tick(1);
    [ada, bob]
}

fn in_a_match(lobby: &Shared<Lobby>, game: &str) -> [Person; 2] {
    started(at_a_table(lobby, game))
}

/// Two people at the results of Paddles.
fn after_a_match(lobby: &Shared<Lobby>) -> [Person; 2] {
    let [mut ada, mut bob] = in_a_match(lobby, "Paddles");
    while !ada.run().live_match.lock().game().is_over() {
        ada.tick(1);
    }
    ada.tick(120);
    bob.tick(120);
    [ada, bob]
}

#[test]
fn the_host_sets_the_match_up_and_each_player_chooses_for_their_own_seat() {
    let [mut ada, mut bob] = at_a_table(&Shared::default(), "Race");
    bob.click("Boat");
    ada.click("Difficulty");
    bob.find("player-ada will start");
    let [ada, bob] = started([ada, bob]);

    assert_eq!((ada.run().seat, bob.run().seat), (Seat(0), Seat(1)));
    let setup = bob.run().live_match.lock().game().setup().clone();
    assert_eq!(setup.difficulty, Difficulty::Hard);
    let boat = &GAMES.find("race").unwrap().info.choices[0];
    let seats: Vec<_> =
        setup.seats.iter().map(|it| (it.name.as_deref(), it.picked(boat))).collect();
    let computer = (None, None);
    assert_eq!(
        seats,
        [(Some("player-ada"), None), (Some("player-bob"), Some(1)), computer, computer]
    );
}

#[test]
fn a_shared_match_keeps_its_speed_however_its_players_batch_their_ticks() {
    let [mut ada, mut bob] = in_a_match(&Shared::default(), "Paddles");
    for _second in 0..3 {
        (0..30).for_each(|_| ada.tick(2));
        bob.tick(60);
    }
    assert_eq!(bob.now(), Ticks::secs(3));
    bob.press(Key::Up);
    ada.tick(1);
    assert_eq!(ada.last_feed(Seat(1)), Feed::Given(Input::Press(Button::Up)));
    assert_eq!(ada.last_feed(Seat(0)), Feed::Given(Input::Idle));
}

#[test]
fn nothing_that_one_player_opens_stops_a_shared_match() {
    let [_ada, mut bob] = in_a_match(&Shared::default(), "Paddles");
    let key = |letter| InputEvent::Key(Key::Char(letter), KeyAction::Typed);
    let input = [InputEvent::FocusLost, key('p'), key('h'), InputEvent::Resized(Size::new(10, 5))];
    for (event, seconds) in input.into_iter().zip(1..) {
        bob.0.handle(event);
        bob.tick(60);
        assert_eq!(bob.now(), Ticks::secs(seconds), "{event:?}");
    }
}

#[test]
fn someone_reading_the_help_is_taken_into_the_match_when_it_starts() {
    let [mut ada, mut bob] = at_a_table(&Shared::default(), "Burrow");
    bob.click("I am ready");
    bob.press(Key::Char('h'));
    ada.choose("Start");
    bob.tick(1);
    bob.find("You are the hunter");
    bob.find("P menu");
}

#[test]
fn a_table_passes_to_the_next_sitter_and_turns_away_one_too_many() {
    let lobby = Shared::default();
    let [mut ada, mut bob, mut cy] = [None; 3].map(|guest| Person::in_lobby(&lobby, guest));
    ada.click("New Paddles table");
    cy.tick(1);
    let offer = cy.find("Join Paddles");
    bob.choose("Join Paddles");
    cy.0.handle(InputEvent::Clicked(offer));
    cy.find("That table has just filled up.");
    drop(ada);
    bob.tick(1);
    bob.find("Start");
    bob.press(Key::Esc);
    assert!(lobby.lock().view.tables.is_empty());
}

#[test]
fn the_computer_stands_in_for_someone_who_drops_until_they_are_back() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = in_a_match(&lobby, "Race");
    let resumed = bob.0.step_away();
    drop(bob);
    ada.tick(600);
    assert_eq!(ada.last_feed(Seat(1)), Feed::Autopilot);

    let mut bob =
        Person::arriving(&lobby, Some("bob"), AppConfig { resumed, ..AppConfig::new(GAMES) });
    bob.press(Key::Left);
    bob.tick(1);
    assert_eq!(ada.last_feed(Seat(1)), Feed::Given(Input::Press(Button::Left)));
    assert_eq!((ada.run().unranked, bob.run().unranked), (None, Some(Unranked::Autopilot)));
}

#[test]
fn a_solo_game_comes_back_paused_where_it_was() {
    let lobby = Shared::default();
    let mut ada = Person::playing(&lobby, "ada", "tube");
    ada.tick(100);
    let resumed = ada.0.step_away();
    let mut ada =
        Person::arriving(&lobby, Some("ada"), AppConfig { resumed, ..AppConfig::new(GAMES) });
    ada.tick(100);
    ada.find("Paused");
    assert_eq!((ada.now(), ada.run().unranked), (Ticks(100), None));
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the panic needs a thread of its own")]
fn a_panic_in_the_middle_of_a_shared_match_costs_the_other_player_nothing() {
    let [mut ada, bob] = in_a_match(&Shared::default(), "Paddles");
    let crash = thread::spawn(move || {
        let _locked = bob.run().live_match.lock();
        panic!("on purpose");
    });
    crash.join().unwrap_err();
    ada.tick(60);
    assert_eq!((ada.now(), ada.last_feed(Seat(1))), (Ticks::secs(1), Feed::Autopilot));
}

#[test]
fn those_who_play_again_meet_at_the_same_table() {
    let [mut ada, mut bob] = after_a_match(&Shared::default());
    for person in [&mut bob, &mut ada] {
        person.find("Not ranked: the opponent was a person.");
        person.click("Play again");
    }
    ada.find("player-bob will start");
}

#[test]
fn someone_too_late_for_the_next_match_gets_a_table_of_their_own() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = after_a_match(&lobby);
    ada.click("Play again");
    let mut cy = Person::in_lobby(&lobby, Some("cy"));
    cy.choose("Join Paddles");
    let _rematch = started([ada, cy]);
    bob.click("Play again");
    let mut di = Person::in_lobby(&lobby, Some("di"));
    di.choose("Join Paddles");
    let _other = started([bob, di]);
    assert_eq!(lobby.lock().view.matches().len(), 2);
}

#[test]
fn the_computer_does_not_keep_the_name_of_someone_from_an_earlier_match() {
    let [mut ada, _bob] = after_a_match(&Shared::default());
    ada.click("Play again");
    ada.click("Start");
    assert_eq!(ada.run().live_match.lock().game().setup().seat(Seat(1)).name, None);
}

#[test]
fn a_spectator_of_burrow_sees_the_same_whichever_side_they_follow() {
    let lobby = Shared::default();
    let [mut mouse, mut hunter] = in_a_match(&lobby, "Burrow");
    let mut spectator = Person::in_lobby(&lobby, None);
    spectator.choose("Watch Burrow");
    let above_the_bar = |person: &mut Person| person.frame().content()[..80 * 23].to_vec();
    for key in [Key::Right, Key::Down, Key::Left, Key::Up] {
        mouse.press(key);
        hunter.press(key);
        mouse.tick(150);
        spectator.find("Watching player-ada");
        let seen = above_the_bar(&mut spectator);
        assert!(seen != above_the_bar(&mut mouse) && seen != above_the_bar(&mut hunter));
        spectator.press(Key::Right);
        spectator.find("Watching player-bob");
        assert!(seen == above_the_bar(&mut spectator));
        spectator.press(Key::Right);
    }
}

#[test]
fn the_overlay_stays_off_in_a_shared_match() {
    let [mut ada, _bob] = in_a_match(&Shared::default(), "Burrow");
    ada.press(Key::Char('o'));
    assert!(!ada.run().match_config.overlay);
}

#[test]
fn a_spectator_moves_nothing_and_is_told_why_the_picture_is_still() {
    let lobby = Shared::default();
    let ada = Person::playing(&lobby, "ada", "pyramid");
    let mut spectator = Person::in_lobby(&lobby, None);
    spectator.choose("Watch Pyramid");
    spectator.tick(100);
    spectator.find("player-ada has paused");
    assert_eq!(ada.now(), Ticks::ZERO);
    drop(ada);
    spectator.tick(1);
    spectator.find("player-ada has left");
}

#[test]
fn nobody_can_pass_as_a_known_player() {
    let lobby = Shared::default();
    Person::in_lobby(&lobby, Some("ada")).rename("Ada");
    let mut guest = Person::in_lobby(&lobby, None);
    guest.rename("Ada");
    let mut other = Person::in_lobby(&lobby, Some("bob"));
    other.rename("aDA");
    other.find("The name aDA is taken.");
    Person::in_lobby(&lobby, Some("ada")).find("3 here:  ~Ada  player-bob  Ada");
}

#[test]
fn a_full_lobby_scrolls_and_keeps_its_selection_as_people_come_and_go() {
    let lobby = Shared::default();
    let mut players: Vec<_> =
        (0..200).map(|key| Person::playing(&lobby, &key.to_string(), "paddles")).collect();
    let mut spectator = Person::in_lobby(&lobby, None);
    spectator.0.handle(InputEvent::Resized(Size::new(60, 20)));
    (0..8).for_each(|_| spectator.press(Key::Up));
    spectator.find("201 here");
    spectator.find("► Watch Paddles player-199");
    players.drain(..100);
    spectator.tick(1);
    spectator.click("► Watch Paddles");
    spectator.find("Watching player-199");
}

#[test]
fn in_a_crowd_the_lobby_shows_names_in_place_of_the_demo_and_keeps_still() {
    let lobby = Shared::default();
    let _crowd: Vec<_> = (0..60).map(|_| Member::arrive(&lobby, None)).collect();
    let mut ada = Person::in_lobby(&lobby, Some("ada"));
    ada.press(Key::Down);
    assert!(ada.sees("~guest60") && !ada.0.is_moving());
}

#[test]
fn still_screens_sleep_until_someone_else_changes_the_lobby() {
    let lobby = Shared::default();
    let [ada, mut bob] = at_a_table(&lobby, "Paddles");
    bob.click("I am ready");
    let at_the_title = Person::arriving(&lobby, None, AppConfig::new(GAMES));
    let mut people = [bob, Person::in_lobby(&lobby, None), at_the_title, ada];
    for person in &mut people {
        person.tick(Ticks::secs(31).0);
        assert!(!person.0.is_moving());
    }
    people[3].click("Start");
    assert!(people.iter().all(|person| person.0.is_moving()));
    people[0].tick(1);
    assert!(people[0].0.is_in_a_match());
}

#[test]
fn a_host_that_waits_for_the_next_change_is_woken_by_it() {
    struct Alarm(AtomicBool);
    impl Wake for Alarm {
        fn wake(self: Arc<Self>) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let (lobby, alarm) = (Shared::default(), Arc::new(Alarm(false.into())));
    let (sleeper, waker) = (Member::arrive(&lobby, None), Waker::from(Arc::clone(&alarm)));
    let mut change = pin!(Lobby::next_change(&lobby, sleeper.id));
    let mut has_come = || change.as_mut().poll(&mut Context::from_waker(&waker)).is_ready();
    assert!(!has_come() && !alarm.0.load(Ordering::Relaxed));
    drop(Member::arrive(&lobby, None));
    assert!(alarm.0.load(Ordering::Relaxed) && has_come());
}

#[test]
fn the_picture_of_a_selected_match_goes_still_without_keys() {
    let lobby = Shared::default();
    let _ada = Person::playing(&lobby, "ada", "paddles");
    let mut bob = Person::in_lobby(&lobby, Some("bob"));
    bob.0.handle(InputEvent::PointerMoved(bob.find("Watch Paddles")));
    bob.tick(Ticks::secs(29).0);
    assert!(bob.0.is_moving());
    bob.tick(Ticks::secs(1).0);
    assert!(!bob.0.is_moving());
    bob.press(Key::Tab);
    assert!(bob.0.is_moving());
}

#[test]
fn a_spectator_costs_nothing_until_the_player_who_left_starts_again() {
    let lobby = Shared::default();
    let mut ada = Person::playing(&lobby, "ada", "paddles");
    let mut bob = Person::in_lobby(&lobby, Some("bob"));
    bob.click("Watch Paddles");
    ada.press(Key::Esc);
    ada.click("Leave");
    bob.tick(Ticks::secs(5).0);
    assert!(bob.sees("player-ada has left") && !bob.0.is_moving());
    ada.click("Tube");
    ada.click("Play Tube");
    ada.tick(1);
    assert!(bob.sees("Watching player-ada") && bob.0.is_moving());
}

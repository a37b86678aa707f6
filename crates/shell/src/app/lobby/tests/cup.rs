//! Cups, alone and at a table.

use tuicade_engine::Medal;

use super::*;
use crate::app::cup::CupState;
use crate::app::saved::{Milestone, Profile};
use crate::app::script::SeatCommand;
use crate::app::{Request, StoreRequest};

fn first_cup() -> MatchConfig {
    let mut config = MatchConfig::of(GAMES.first());
    config.set(GAMES, "mode", "cup").unwrap();
    config
}

impl Person {
    fn at_a_cup(config: MatchConfig, mut profile: Profile) -> Self {
        profile.progress.name = Some("Ada".into());
        let config = AppConfig { match_config: Some(config), profile, ..AppConfig::new(GAMES) };
        Self(App::new(config).unwrap())
    }

    /// Quits, and gives a profile with what was saved of cups, as read back from its file.
    fn quit(mut self) -> Profile {
        self.press(Key::Ctrl('c'));
        let mut profile = Profile::default();
        for request in self.0.take_requests() {
            if let Request::Store(StoreRequest::SaveCup(solo)) = request {
                let text = serde_json::to_string(&solo).unwrap();
                profile.progress.cups.keep(serde_json::from_str(&text).unwrap());
            }
        }
        profile
    }

    /// Presses what the autopilot would for these seats, for a time or until the match ends.
    fn drive(&mut self, seats: &[u8], time: Ticks) {
        let mut live_match = self.run().live_match.lock();
        let (mut guide, until) = (live_match.game().clone(), live_match.game().now() + time);
        while !guide.is_over() && guide.now() < until {
            guide.step(|_| Feed::Autopilot);
            for &seat in seats {
                live_match.seat_command(Seat(seat), SeatCommand::Input(guide.input(Seat(seat))));
            }
            live_match.step();
        }
    }

    fn finish(&mut self, seats: &[u8]) {
        self.drive(seats, Ticks::secs(600));
        self.go_to_standings();
    }

    fn go_to_standings(&mut self) {
        self.tick(200);
        if self.sees("Your name") {
            self.press(Key::Enter);
        }
        self.click("Standings");
        self.tick(1);
    }

    fn checksum(&self) -> String {
        self.run().live_match.lock().game().checksum().to_string()
    }
}

#[test]
fn a_cup_goes_on_after_a_restart_from_the_very_tick_and_ends_in_a_trophy() {
    let (mut config, cup) = (first_cup(), first_cup().setup.cup.unwrap());
    let boat = &config.entry.info.choices[0];
    config.set(GAMES, "difficulty", "easy").unwrap();
    config.set(GAMES, boat.name, boat.options[1].0).unwrap();
    let mut ada = Person::at_a_cup(config, Profile::default());
    ada.find(cup.rivals[3].about);
    ada.click("Start round 1");
    ada.finish(&[0]);
    ada.click("Start round 2");
    ada.drive(&[0], Ticks::secs(20));
    ada.press(Key::Char('o'));
    ada.press(Key::Char('p'));
    assert!(ada.sees("Resume") && !ada.sees("Restart"));
    let left_at = ada.checksum();

    let mut ada = Person::at_a_cup(first_cup(), ada.quit());
    ada.click("Resume round 2");
    ada.tick(60);
    assert_eq!((ada.checksum(), ada.run().unranked), (left_at, Some(Unranked::Overlay)));
    ada.finish(&[0]);
    for round in ["Start round 3", "Start round 4"] {
        ada.click(round);
        let setup = &ada.run().match_config.setup;
        assert_eq!(
            (setup.difficulty, setup.seat(Seat(0)).picked(boat)),
            (Difficulty::Easy, Some(1))
        );
        ada.finish(&[0]);
    }
    ada.find("You win the cup");
    ada.tick(Ticks::secs(10).0);
    assert!(!ada.0.is_moving());
    let profile = ada.quit();
    assert_eq!(profile.progress.cups.trophy("race", cup.name), Some(Medal::Gold));
    Person::at_a_cup(first_cup(), profile).find("Start round 1");
}

#[test]
fn a_round_that_this_release_plays_differently_starts_again_and_starting_over_is_asked_about() {
    let mut ada = Person::at_a_cup(first_cup(), Profile::default());
    ada.click("Start round 1");
    ada.drive(&[0], Ticks::secs(8));
    let mut profile = ada.quit();
    let stored = serde_json::to_string(&profile.progress.cups).unwrap();
    profile.progress.cups = serde_json::from_str(&stored.replacen("wait ", "wait 1", 1)).unwrap();

    let mut ada = Person::at_a_cup(first_cup(), profile.clone());
    ada.click("Resume round 1");
    ada.find("This round starts again: the rules have changed since.");
    assert_eq!(ada.now(), Ticks::ZERO);

    let mut ada = Person::at_a_cup(first_cup(), profile);
    ada.click("Start over");
    ada.press(Key::Enter);
    ada.find("Resume round 1");
    (0..2).for_each(|_| ada.click("Start over"));
    ada.find("Start round 1");
}

fn in_a_cup(lobby: &Shared<Lobby>) -> [Person; 2] {
    let [mut ada, bob] = at_a_table(lobby, "Race");
    ada.click("Mode");
    ada.find(first_cup().setup.cup.unwrap().title);
    started([ada, bob])
}

#[test]
fn a_table_is_described_by_its_cup_and_not_by_the_first_course() {
    let [mut ada, mut bob] = at_a_table(&Shared::default(), "Race");
    ada.click("Mode");
    bob.tick(1);
    bob.find("Jet Boat Race: Ripple Cup, normal.");
}

fn state(lobby: &Shared<Lobby>) -> CupState {
    lobby.lock().view.cups.values().next().unwrap().state.clone()
}

/// In which rounds a seat got points.
fn scored(lobby: &Shared<Lobby>, seat: u8) -> Vec<bool> {
    state(lobby).finishes(Seat(seat)).map(|finish| finish.is_some()).collect()
}

#[test]
fn friends_keep_their_seats_through_a_cup_however_they_come_and_go() {
    let lobby = Shared::default();
    let [mut ada, mut bob] = in_a_cup(&lobby);
    let mut cy = Person::in_lobby(&lobby, Some("cy"));
    cy.choose("Watch Race");
    ada.finish(&[0, 1]);
    cy.tick(300);
    cy.find("Points");
    cy.press(Key::Esc);
    assert!(!cy.sees("Join Race") && !cy.sees("Rejoin"));

    // Bob is still reading the results, and one Enter too many does not leave him behind.
    ada.press(Key::Enter);
    ada.find("player-bob is not back");
    bob.go_to_standings();
    let [mut ada, bob] = started_round([ada, bob]);
    drop(bob);
    ada.finish(&[0]);
    ada.find("player-bob was away too long to get points");
    ada.click("Start anyway");
    ada.tick(300);

    let mut bob = Person::in_lobby(&lobby, Some("bob"));
    bob.choose("Rejoin");
    bob.tick(1);
    assert_eq!((bob.run().seat, bob.run().unranked), (Seat(1), Some(Unranked::Autopilot)));
    let mut twin = Person::in_lobby(&lobby, Some("bob"));
    twin.choose("Rejoin");
    twin.find("You are in that cup already");
    // Bob comes back first, and stands in as the host only until Ada does.
    bob.finish(&[0, 1]);
    bob.find("End cup");
    ada.go_to_standings();
    bob.tick(1);
    assert!(ada.sees("End cup") && !bob.sees("End cup"));
    let [mut ada, mut bob] = started_round([ada, bob]);
    ada.finish(&[0, 1]);
    bob.go_to_standings();

    assert_eq!([0, 1].map(|seat| scored(&lobby, seat)), [[true; 4], [true, false, true, true]]);
    bob.find("Finished");
    for (seat, person) in Seat::all(2).zip([&mut ada, &mut bob]) {
        let saved = person.0.take_requests().into_iter().filter_map(|request| match request {
            Request::Store(StoreRequest::SaveMilestone(Milestone::Trophy { trophy, .. })) => {
                Some(trophy)
            }
            _ => None,
        });
        assert_eq!(saved.collect::<Vec<_>>(), [state(&lobby).trophy(seat).unwrap()]);
    }
    ada.click("Back to the table");
    ada.find("Difficulty");
}

fn started_round([mut host, mut other]: [Person; 2]) -> [Person; 2] {
    other.choose("I am ready");
    host.choose("Start round");
    host.tick(1);
    other.tick(1);
    [host, other]
}

#[test]
fn a_round_that_everyone_left_goes_on_where_it_was_and_the_host_can_end_the_cup() {
    let lobby = Shared::default();
    let [mut ada, bob] = in_a_cup(&lobby);
    ada.tick(400);
    let left_at = ada.now();
    drop((ada, bob));
    let mut ada = Person::in_lobby(&lobby, Some("ada"));
    ada.choose("Rejoin");
    ada.tick(1);
    assert_eq!(ada.now(), left_at);
    ada.finish(&[0]);
    ada.click("End cup");
    ada.choose("Sure?");
    assert!(ada.sees("Difficulty") && lobby.lock().view.cups.is_empty());
}

#[test]
fn a_guest_who_comes_back_as_somebody_new_can_take_a_guests_seat() {
    let lobby = Shared::default();
    let [mut host, mut guest] = [Some("ada"), None].map(|key| Person::in_lobby(&lobby, key));
    host.click("New Race table");
    host.click("Mode");
    guest.choose("Join Race");
    let [_host, guest] = started([host, guest]);
    let [mut again, mut known] = [None, Some("cy")].map(|key| Person::in_lobby(&lobby, key));
    assert!(!again.sees("Rejoin"));
    drop(guest);
    assert!(!known.sees("Rejoin"));
    again.choose("Rejoin");
    again.tick(1);
    assert_eq!(again.run().seat, Seat(1));
}

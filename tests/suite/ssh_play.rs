//! Playing on a real server with the real OpenSSH client.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;
use vt100::Color;

use crate::party::{ADA, BOB, Party, SPECTATOR};
use crate::server::{Folder, GUEST, Server, race_clock};
use crate::window::{CTRL_C, ESC, MENU, PAUSED, PLAYING, UP, Window};

const IN_COMPANY: &str = "P menu";

#[test]
#[ignore = "needs OpenSSH"]
fn a_solo_game_ends_with_the_terminal_as_it_was_found() {
    let server = Server::start("");
    let mut window = server.ssh("Ada", "-t -C HOST tube").open();
    window.wait_for(PLAYING);
    window.press("\x1a");
    window.wait_for(PAUSED);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
    assert!(server.wait_for_log("joined", 1).contains("key=SHA256:"));
    server.wait_for_log("why=Quit", 1);
    assert_eq!(fs::read_dir(server.path("data/players")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_hang_up_in_mid_game_restores_the_terminal_and_the_name_and_score_survive_it() {
    // The tests may themselves be running under `nohup`, which a server would respect.
    let mut server = Server::start_under("env", &["--default-signal=HUP"]);
    let mut ada = Party::in_lobby(&server, &["Ada"]);
    ada.click(ADA, "Back");
    ada.click(ADA, "Tube");
    ada.click(ADA, "Play Tube");
    let mut window = ada.0.remove(ADA);
    let score = |window: &Window| {
        let text = window.text();
        text.split_once("SCORE")?.1.split_whitespace().next()?.parse::<u32>().ok()
    };
    window.wait_until("a score", |window| {
        window.press(UP);
        window.watch(Duration::from_millis(100));
        score(window) > Some(0)
    });
    server.signal(Signal::HUP);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
    window.wait_for("The arcade is closing.");

    server.restart();
    let mut guest = Party(vec![server.ssh(GUEST, "HOST").open()]);
    guest.click(0, "High scores");
    guest.wait_for(0, "1.  Ada");
    server.ssh("Ada", "HOST").open().wait_for("2 here");
    server.wait_for_log("name=\"Ada\"", 1);
}

#[test]
fn every_signal_to_stop_is_a_clean_stop_but_nohup_is_respected() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT] {
        let mut server = Server::start("");
        server.signal(signal);
        server.wait_for_clean_exit();
        assert!(server.log().ends_with("stopped\n"));
    }
    let server = Server::start_under("nohup", &[]);
    server.signal(Signal::HUP);
    assert!(server.status().contains("players=0") && server.status().contains("players=0"));
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_blocked_log_holds_up_neither_play_nor_a_stop() {
    let (mut server, _unread) = Server::start_with_blocked_log();
    let mut window = server.ssh("Ada", "-t HOST race").open();
    window.wait_until("the clock run", |window| race_clock(&window.text()) >= Some(1));
    server.signal(Signal::TERM);
    assert!(window.wait_for_exit().success());
    window.assert_restored();
    server.wait_for_clean_exit();
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_spectator_is_idle_only_once_there_is_nothing_to_watch() {
    let server = Server::start("--idle-timeout 4");
    let mut party = Party::in_lobby(&server, &[GUEST]);
    party.0.insert(ADA, server.ssh("Ada", "-t HOST race").open());
    party.click(1, "Watch Race");
    let [ada, spectator] = &mut party.0[..] else { unreachable!() };
    spectator.wait_until("the clock run", |window| {
        ada.press(UP);
        ada.watch(Duration::from_millis(50));
        race_clock(&window.text()) >= Some(6)
    });
    party.0[ADA].press(CTRL_C);
    party.0.remove(ADA).wait_for_exit();
    party.wait_for(0, "no key was pressed");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_race_goes_on_through_a_pause_and_a_drop_out_and_the_seat_is_given_back() {
    let server = Server::start("");
    let mut party = Party::in_a_match(&server, "Race");
    party.0[ADA].press("p");
    party.wait_for(ADA, "Still in play");
    party.wait_until(BOB, "the clock run", |screen| race_clock(screen) >= Some(1));

    drop(party.0.remove(BOB));
    server.wait_for_log("why=Dropped", 1);
    party.wait_until(ADA, "the clock run on", |screen| race_clock(screen) >= Some(3));
    party.0.insert(BOB, server.ssh("Bob", "HOST").open());
    party.wait_until(BOB, "the same race", |screen| race_clock(screen) >= Some(3));
    party.0[SPECTATOR].press("d");
    party.wait_for(SPECTATOR, "Watching Bob");
}

#[test]
#[ignore = "needs OpenSSH"]
fn two_people_take_the_two_sides_of_burrow() {
    let server = Server::start("");
    let mut party = Party::in_a_match(&server, "Burrow");
    for (person, side) in [(ADA, "You are the mouse"), (BOB, "You are the hunter")] {
        party.wait_for(person, IN_COMPANY);
        party.0[person].press("h");
        party.wait_for(person, side);
    }
    party.0[SPECTATOR].press(ESC);
    party.wait_for(SPECTATOR, "2 people");
    party.wait_for(SPECTATOR, "Ada  Bob  ~guest");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_game_on_a_link_that_goes_silent_waits_for_the_same_or_a_new_connection() {
    let server = Server::start("");
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|it| server.ssh(it, "-t HOST pyramid").open());
    for window in [&mut ada, &mut bob] {
        window.wait_for(PLAYING);
        window.watch(Duration::from_millis(500));
        window.signal(Signal::STOP);
    }
    ada.wait_until("both games held", |ada| {
        ada.watch(Duration::from_millis(200));
        server.status().contains("held=2")
    });
    server.ssh("Ada", "HOST").open().wait_for(PAUSED);
    bob.signal(Signal::CONT);
    bob.wait_for(PAUSED);
}

#[test]
#[ignore = "needs OpenSSH"]
fn two_logins_with_one_key_of_any_kind_lose_nothing() {
    let folder = Folder::new();
    folder.make_key("Ecdsa", "ecdsa");
    folder.make_key("Rsa", "rsa -b 2048");
    let server = Server::start_in(folder, "");
    for (person, count) in ["Ed25519", "Ecdsa", "Rsa"].into_iter().zip(1..) {
        let mut other = server.ssh(person, "HOST").open();
        other.wait_for(MENU);
        let mut party = Party::in_lobby(&server, &[person]);
        party.wait_for(0, &format!("{person}  {person}"));
        other.press(format!("m{CTRL_C}"));
        party.0[0].press(CTRL_C);
        other.wait_for_exit();
        party.0[0].wait_for_exit();

        let mut again = server.ssh(person, "HOST").open();
        again.wait_for("muted");
        server.wait_for_log(&format!("name=\"{person}\""), 1);
        drop(again);
        server.wait_for_log("why=Dropped", count);
        let saved = |entry: &fs::DirEntry| fs::read_to_string(entry.path().join("progress.json"));
        let mut profiles = fs::read_dir(server.path("data/players")).unwrap().flatten();
        assert!(profiles.any(|entry| saved(&entry).unwrap().contains(person)));
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn each_client_is_drawn_for_its_own_terminal_up_to_the_largest_size() {
    let server = Server::start("");
    let mut plain = server.ssh(GUEST, "HOST").env("TERM", "vt220").env("LANG", "C").open();
    plain.wait_for(MENU);
    assert!(plain.text().is_ascii());
    assert!(plain.picture().iter().all(|&(_, ink, _)| ink == Color::Default));

    let mut rich = server.ssh(GUEST, "HOST").env("LANG", "").open();
    rich.wait_for("► Lobby");
    assert!(rich.picture().iter().any(|&(_, ink, _)| matches!(ink, Color::Idx(16..))));
    rich.resize(50, 10);
    rich.wait_for("has 50x10");
    rich.resize(300, 90);
    let is_painted = |window: &Window, row, column| {
        window.screen().cell(row, column).unwrap().bgcolor() != Color::Default
    };
    rich.wait_until("the largest picture", |window| is_painted(window, 71, 239));
    assert!(!is_painted(&rich, 71, 240) && !is_painted(&rich, 72, 239));
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_client_that_says_it_is_kitty_gets_octants() {
    let server = Server::start("");
    crate::terminals::assert_gets_octants(server.ssh(GUEST, "HOST").open());
}

#[test]
#[ignore = "needs OpenSSH"]
fn under_a_cyrillic_layout_a_name_takes_what_was_typed_and_ctrl_c_quits() {
    let server = Server::start("");
    let mut window = server.ssh("Ada", "HOST").open();
    window.click("Lobby");
    window.click("Name");
    window.wait_for("Your name");
    window.press("\x1b[1079:1047:112;2;1047u\x1b[1079::112;1:3uоя\x1b[101;;235u");
    window.wait_for("Зояë");
    window.press("\x1b[1089::99;5u");
    assert!(window.wait_for_exit().success());
}

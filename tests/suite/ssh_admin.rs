//! Running a real server: `tuicade admin`, the host's own files, and players' keys.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::party::{ADA, BOB, Party, SPECTATOR};
use crate::server::{Folder, GUEST, Server, race_clock};
use crate::window::{CTRL_C, ENTER, MENU, Window};

const SHORT_BURROW: &str = "game: burrow\ntitle: Allotment\nclock: 30\n";
const NUISANCE: usize = 3;

#[track_caller]
fn assert_closed(window: &mut Window, why: &str) {
    window.wait_for_exit();
    window.wait_for(why);
    window.assert_restored();
}

fn scores(server: &Server) -> String {
    String::from_utf8(server.command("scores").output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs OpenSSH"]
fn no_command_disturbs_a_match_and_its_result_and_a_ban_survive_a_kill() {
    let mut server = Server::start("");
    fs::create_dir(server.path("data/maps")).unwrap();
    fs::write(server.path("data/maps/allotment.txt"), SHORT_BURROW).unwrap();
    assert!(server.admin("reload").contains("Maps: 1."));
    let mut party = Party::in_lobby(&server, &["Ada", "Bob", GUEST, "Mal"]);
    party.click(ADA, "New Burrow table");
    party.wait_for(ADA, "Leave the table");
    party.0[ADA].press("ssa");
    party.wait_for(ADA, "Allotment");
    party.start("Burrow");

    let who: Vec<serde_json::Value> =
        serde_json::from_str(&party.admin(&server, "who --json")).unwrap();
    let names: Vec<_> = who.iter().map(|login| login["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Ada", "Bob", "~guest", "Mal"]);
    assert_eq!(who[BOB]["activity"], "playing burrow with others");
    let mal_key = who[NUISANCE]["key"].as_str().unwrap();
    assert!(
        party
            .admin(&server, "who")
            .lines()
            .any(|it| it.starts_with("Mal") && it.ends_with(mal_key))
    );
    party.admin(&server, "say Tea at four");
    party.wait_for(BOB, "From the host: Tea at four");
    party.admin(&server, "kick mal");
    assert_closed(&mut party.0.remove(NUISANCE), "The host has disconnected you.");
    party.admin(&server, "ban Mal");
    party.admin(&server, "unban Mal");
    party.0.push(server.ssh("Mal", "HOST").open());
    party.wait_for(NUISANCE, MENU);
    let forgotten = party.admin(&server, "forget Mal");
    party.0.remove(NUISANCE).wait_for_exit();
    party.admin(&server, &format!("restore {}", forgotten.split_whitespace().last().unwrap()));
    party.admin(&server, "reload");
    party.admin(&server, &format!("ban {mal_key}"));

    party.wait_for(ADA, "Play again");
    party.wait_for(SPECTATOR, "Results");
    let log = server.log();
    assert!(!log.lines().any(|line| line.contains("left") && !line.contains("\"Mal\"")), "{log}");
    let about_players = ["joined", "renamed", "left"].map(|event| server.wait_for_log(event, 1));
    assert!(about_players.iter().all(|line| line.contains("name=") && line.contains("key=SHA256")));
    party.0[ADA].wait_until("the match saved", |_| server.path("data/club.json").exists());

    server.kill();
    server.start_again();
    for is_last in [false, true] {
        assert_closed(&mut server.ssh("Mal", "HOST").open(), "You are banned");
        let mut ada = server.ssh("Ada", "HOST").open();
        ada.click("Lobby");
        ada.click("Ratings and replays");
        ada.wait_for("1016");
        ada.press("d");
        ada.click("Burrow   ");
        ada.wait_until("the replay", |window| !window.text().contains("The club"));
        if !is_last {
            drop(ada);
            server.restart();
        }
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_drain_lets_a_match_go_on_and_nobody_in_and_then_stops_the_server() {
    let mut server = Server::start("");
    let mut party = Party(vec![server.ssh("Ada", "-t HOST race").open()]);
    party.0.push(server.ssh("Bob", "HOST").open());
    party.wait_for(BOB, MENU);
    party.0[ADA].press(" ");
    party.wait_until(ADA, "the clock run", |screen| race_clock(screen) >= Some(1));
    let drain = server.command("admin drain").stdout(Stdio::piped()).spawn().unwrap();
    party.wait_for(ADA, "The arcade closes after this match.");
    party.wait_for(BOB, "The arcade is closing.");
    party.0[BOB] = server.ssh("Cy", "HOST").open();
    party.wait_for(BOB, "The arcade is closing.");
    party.wait_until(ADA, "the clock run on", |screen| race_clock(screen) >= Some(4));
    party.0[ADA].press(CTRL_C);
    party.0[ADA].wait_for_exit();
    assert_eq!(drain.wait_with_output().unwrap().stdout, b"The server has stopped.\n");
    server.wait_for_clean_exit();
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_reload_drops_whoever_is_no_longer_listed_and_keeps_the_old_files_if_one_is_faulty() {
    let folder = Folder::new();
    let keys = ["Ada", "Bob"].map(|person| {
        folder.make_key(person, "ed25519");
        fs::read_to_string(folder.path(&format!("{person}.pub"))).unwrap()
    });
    fs::write(folder.path("keys"), keys.concat()).unwrap();
    let server = Server::start_in(folder, "--authorized-keys keys");
    let mut party = Party::in_lobby(&server, &["Ada", "Bob"]);
    fs::write(server.path("keys"), &keys[ADA]).unwrap();
    fs::write(server.path("data/welcome.txt"), "\u{feff}Club night\r\n\x1b[2Jis Friday\r\n")
        .unwrap();
    fs::create_dir(server.path("data/maps")).unwrap();
    fs::write(server.path("data/maps/bad.txt"), "game: burrow\nclock: soon\n").unwrap();
    let error = server.try_admin("reload").unwrap_err();
    assert!(error.contains("kept the old") && error.contains("bad.txt:2"), "{error}");
    assert!(server.admin("who").contains("Bob"));

    fs::remove_file(server.path("data/maps/bad.txt")).unwrap();
    assert!(party.admin(&server, "reload").contains("Dropped: 1."));
    assert_closed(&mut party.0.remove(BOB), "no longer on this arcade's list");
    let mut again = server.ssh("Ada", "HOST").open();
    again.wait_for("[2Jis Friday");
    again.wait_for("Club night");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_banned_guest_keeps_out_new_keys_from_their_address_but_not_known_players() {
    let server = Server::start("");
    let mut party = Party::in_lobby(&server, &["Ada", GUEST]);
    assert!(party.admin(&server, "ban ~guest").contains("from 127.0.0.1"));
    assert_closed(&mut party.0.remove(1), "You are banned");
    assert_closed(&mut server.ssh("Newcomer", "HOST").open(), "You are banned");
    server.ssh("Ada", "HOST").open().wait_for(MENU);
    server.admin("unban 127.0.0.1");
    server.ssh(GUEST, "HOST").open().wait_for(MENU);
}

#[test]
fn a_stopped_server_from_0_1_forgets_a_player_and_takes_them_back_whole() {
    let mut server = Server::start_in(crate::release_0_1::server_folder(), "");
    server.kill();
    let before = scores(&server);
    let forgotten = server.admin("forget player-dXoA");
    assert!(before.contains("player-dXoA") && !scores(&server).contains("player-dXoA"));
    assert_eq!(fs::read_dir(server.path("data/players")).unwrap().count(), 0);
    assert!(
        server.try_admin("ban player-dXoA").unwrap_err().contains("nobody is called player-dXoA")
    );
    server.admin(&format!("restore {}", forgotten.split_whitespace().last().unwrap()));
    assert_eq!(scores(&server), before);
    server.admin("ban player-dXoA");
    assert!(server.try_admin("unban Zed").unwrap_err().contains("these are: player-dXoA"));
    assert!(server.try_admin("who").unwrap_err().contains("no server is running"));
    let mode = |file| fs::metadata(server.path(file)).unwrap().permissions().mode() & 0o077;
    assert_eq!(
        ["data/admin", "data/access.json", "data/forgotten/playerdXoA_1.json"].map(mode),
        [0; 3]
    );
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_second_key_joins_a_profile_by_a_code() {
    let server = Server::start("");
    let mut party = Party::in_lobby(&server, &["Ada", "Laptop"]);
    party.click(ADA, "Link a key");
    party.click(ADA, "make a code");
    party.wait_for(ADA, "tell nobody");
    let text = party.0[ADA].text();
    let is_code = |word: &&str| {
        word.len() >= 8 && word.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
    };
    let code = text.split_whitespace().find(is_code).unwrap();
    party.click(1, "Link a key");
    party.click(1, "enter its code");
    party.0[1].press(format!("{code}{ENTER}"));
    assert_closed(&mut party.0.remove(1), "now has the profile of Ada");
    let mut laptop = server.ssh("Laptop", "HOST").open();
    laptop.click("Lobby");
    laptop.wait_for("Ada  Ada");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_client_limited_to_nist_algorithms_gets_in_and_others_get_the_ed25519_key() {
    let folder = Folder::new();
    folder.make_key("Nist", "ecdsa");
    let server = Server::start_in(folder, "");
    let nist = "-oKexAlgorithms=ecdh-sha2-nistp256 -oHostKeyAlgorithms=ecdsa-sha2-nistp256 \
                -oCiphers=aes256-gcm@openssh.com -oMACs=hmac-sha2-256 HOST";
    for (arguments, host_key) in [(nist, "ecdsa-sha2-nistp256"), ("HOST", "ssh-ed25519")] {
        server.ssh("Nist", arguments).open().wait_for(MENU);
        assert!(fs::read_to_string(server.path("known_hosts")).unwrap().contains(host_key));
        fs::remove_file(server.path("known_hosts")).unwrap();
    }
    let log = server.path("client-log");
    server
        .ssh("Nist", &format!("-v -E{} -t HOST watch", log.display()))
        .open()
        .wait_for("Waiting for a match");
    let log = fs::read_to_string(log).unwrap();
    let offered = log.lines().find(|line| line.contains("server-sig-algs")).unwrap();
    assert!(offered.contains("rsa-sha2-256") && !offered.contains("ssh-rsa"), "{offered}");
}

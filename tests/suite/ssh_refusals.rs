//! All that a real server refuses, and how it says so.

use std::fs;
use std::io::{ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;

use crate::server::{Folder, GUEST, Server};
use crate::shell::Shell;
use crate::window::{CTRL_C, Launch, MENU, Window, eventually};

/// Checks that `ssh` fails, and says this.
#[track_caller]
fn assert_refused(ssh: Launch, words: &str) -> Window {
    let mut window = ssh.size(200, 24).open();
    assert!(!window.wait_for_exit().success());
    window.wait_for(words);
    window
}

#[test]
fn the_host_key_is_made_once_and_is_private() {
    let mut server = Server::start("");
    let fingerprint = |server: &Server| server.greeting.lines().nth(1).unwrap().to_owned();
    let first = fingerprint(&server);
    assert!(first.starts_with("Host key: SHA256:"));
    assert!(server.greeting.ends_with(&format!("ssh -p {} localhost", server.address.port())));
    let mode = fs::metadata(server.path("data/host_key")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
    server.restart();
    assert_eq!(fingerprint(&server), first);
}

#[test]
fn a_server_with_a_bad_file_says_so_and_does_not_start() {
    let shell = Shell::in_empty_folder();
    let serve = "serve --listen 127.0.0.1:0 --data .";
    shell.assert_fails(&format!("{serve} --authorized-keys keys"), 1, "can't read keys");
    shell.write("keys", "\nssh-rsa nonsense");
    shell.assert_fails(&format!("{serve} --authorized-keys keys"), 1, "keys:2: this is not");
    shell.write("scores.json", "{");
    shell.assert_fails(serve, 1, "scores.json is damaged");
    shell.write("host_key", "damaged");
    shell.assert_fails(serve, 1, "can't read the host key");
    assert_eq!(shell.read("host_key"), "damaged");
}

#[test]
fn a_connection_that_never_logs_in_is_closed() {
    let server = Server::start("--login-timeout 1");
    TcpStream::connect(server.address).unwrap().read_to_end(&mut Vec::new()).unwrap();
    server.wait_for_log("why=Late", 1);
}

#[test]
#[ignore = "needs OpenSSH"]
fn there_are_no_commands_and_no_file_transfer() {
    let server = Server::start("");
    assert_refused(server.ssh("Ada", "-t HOST touch made"), "runs no commands");
    assert!(!server.path("made").exists());
    assert_refused(server.ssh("Ada", "-s HOST sftp"), "subsystem request failed");
    assert_refused(server.ssh("Ada", "HOST tube"), "needs a terminal: connect with `ssh -t`");
    assert_refused(server.ssh("Ada", "HOST").env("TERM", "dumb"), "move its cursor");
    let window = assert_refused(server.ssh("Ada", "HOST \x1b[5mtube"), "'?[5mtube'");
    assert!(!window.output.contains(&0x1b) && !server.log().contains('\x1b'));
}

#[test]
#[ignore = "needs OpenSSH"]
fn nothing_is_forwarded_either_way() {
    let (server, target) = (Server::start(""), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = target.local_addr().unwrap();
    assert_refused(server.ssh("Ada", &format!("-W {address} HOST")), "prohibited");
    let remote = format!("-oExitOnForwardFailure=yes -R 2000:{address} HOST");
    assert_refused(server.ssh("Ada", &remote), "remote port forwarding failed");
    target.set_nonblocking(true).unwrap();
    assert_eq!(target.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_list_of_keys_keeps_out_other_keys_and_guests() {
    let folder = Folder::new();
    folder.make_key("Ada", "ed25519");
    let server = Server::start_in(folder, "--authorized-keys Ada.pub --max-profiles 0");
    assert_refused(server.ssh("Bob", "HOST"), "Permission denied (publickey)");
    assert_refused(server.ssh(GUEST, "HOST"), "Permission denied (publickey)");
    server.wait_for_log("why=LoginFailed", 2);
    server.wait_for_log("refused a key", 1);
    server.wait_for_log("keys=1", 1);
    server.ssh("Ada", "HOST").open().wait_for(MENU);
    assert!(server.wait_for_log("joined", 1).contains("name=\"player-"));
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_full_arcade_has_room_again_when_someone_leaves() {
    let server = Server::start("--max-players 1");
    let mut ada = server.ssh("Ada", "HOST").open();
    ada.wait_for(MENU);
    assert_refused(server.ssh("Bob", "HOST"), "The arcade is full.");
    ada.press(CTRL_C);
    ada.wait_for_exit();
    server.ssh("Bob", "HOST").open().wait_for(MENU);
}

#[test]
#[ignore = "needs OpenSSH"]
fn an_address_full_of_guests_still_has_room_for_a_player_with_a_profile() {
    let server = Server::start("--max-guests-per-address 1");
    let mut ada = server.ssh("Ada", "HOST").open();
    ada.wait_for(MENU);
    ada.press(format!("m{CTRL_C}"));
    ada.wait_for_exit();
    eventually(|| "Ada never left".into(), || server.status().contains("players=0").then_some(()));
    let mut guest = server.ssh(GUEST, "HOST").open();
    guest.wait_for(MENU);
    for newcomer in [GUEST, "Bob"] {
        assert_refused(server.ssh(newcomer, "HOST"), "Too many guests are playing from your");
    }
    server.ssh("Ada", "HOST").open().wait_for(MENU);
}

#[test]
#[ignore = "needs OpenSSH"]
fn one_address_can_have_only_so_many_logging_in() {
    let server = Server::start("");
    let class = [(); 64].map(|()| TcpStream::connect(server.address).unwrap());
    for mut socket in &class {
        socket.read_exact(&mut [0; 4]).unwrap();
    }
    assert_refused(server.ssh("Ada", "HOST"), "Too many people are logging in.");
}

#[test]
#[ignore = "needs OpenSSH"]
fn once_the_profiles_are_at_their_limit_newcomers_are_guests() {
    let server = Server::start("--max-profiles 1");
    for (person, greeting) in [("Ada", MENU), ("Bob", "you are a guest"), ("Ada", "muted")] {
        let mut window = server.ssh(person, "HOST").open();
        window.wait_for(greeting);
        window.press(format!("m{CTRL_C}"));
        window.wait_for_exit();
    }
    assert!(server.wait_for_log("joined", 2).contains("name=\"~guest"));
    assert_eq!(fs::read_dir(server.path("data/players")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_terminal_that_only_answers_queries_is_idle() {
    let server = Server::start("--idle-timeout 1");
    assert_refused(server.ssh("Ada", "HOST"), "no key was pressed").assert_restored();
    let unasking = Server::start("--login-timeout 3");
    assert_refused(unasking.ssh("Ada", "-N HOST"), "Logging in took too long.");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_flood_of_input_ends_only_that_session() {
    let server = Server::start("");
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|person| server.ssh(person, "HOST").open());
    ada.wait_for(MENU);
    bob.wait_for(MENU);
    bob.wait_until("the flood refused", |bob| {
        bob.press([b'1'; 1024]);
        server.log().contains("why=Flooded")
    });
    // The keys that were still on their way are echoed, and may scroll the reason off the screen.
    bob.wait_until("the reason", |bob| {
        String::from_utf8_lossy(&bob.output).contains("too much input")
    });
    ada.press("h");
    ada.wait_for("How to play");
}

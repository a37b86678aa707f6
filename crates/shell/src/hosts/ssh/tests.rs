//! What the real program and OpenSSH can't be made to show: a panic, the passing of minutes, a slow
//! disk, and a client that asks for what it was not offered.

use std::fs;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::client::{self, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tuicade::GAMES;
use tuicade_engine::Seat;

use super::channel::CloseReason;
use super::connection::Connection;
use super::held::HeldRuns;
use super::limits::{HELD_FOR, Limits};
use super::profiles::{Profiles, player_id};
use super::ssh_config;
use super::state::{Options, ServerState};
use crate::app::lobby::Identity;
use crate::app::run::Run;
use crate::app::shared::Shared;
use crate::app::{App, AppConfig, MatchConfig};
use crate::session::{InputForm, modes};

fn run_of(game: &str) -> Run {
    let match_config = Some(MatchConfig::of(GAMES.find(game).unwrap()));
    App::new(AppConfig { match_config, ..AppConfig::new(GAMES) }).unwrap().step_away().unwrap()
}

#[test]
fn a_run_is_held_for_its_own_player_for_a_while_and_only_so_many_are() {
    let (mut held, now) = (HeldRuns::new(2), Instant::now());
    let [ada, bob, cy] = [1, 2, 3].map(Identity::Guest);
    for player in [&ada, &bob, &cy] {
        held.hold(player.clone(), run_of("paddles"), now);
    }
    assert!(held.claim(&ada, None, now).is_none());
    assert!(held.claim(&bob, GAMES.find("tube").ok(), now).is_none());
    assert!(held.claim(&bob, GAMES.find("paddles").ok(), now + HELD_FOR / 2).is_some());
    assert!(held.claim(&cy, None, now + HELD_FOR).is_none());
}

struct TrustingClient;

impl client::Handler for TrustingClient {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// A server in a folder of its own, which listens on a new port for each client.
struct TestServer {
    state: Arc<ServerState>,
    shutdown: watch::Sender<()>,
    _data: TempDir,
}

impl TestServer {
    fn admitting(only: Option<&PrivateKey>) -> Self {
        let data = TempDir::new().unwrap();
        let authorized_keys = only.map(|key| {
            let path = data.path().join("keys");
            key.public_key().write_openssh_file(&path).unwrap();
            path
        });
        let limits = Limits::DEFAULT;
        let listen = ([127, 0, 0, 1], 0).into();
        let options =
            Options { games: GAMES, listen, data: data.path().into(), authorized_keys, limits };
        let state = Arc::new(ServerState::open(&options).unwrap());
        Self { state, shutdown: watch::Sender::new(()), _data: data }
    }

    async fn connect(&self) -> client::Handle<TrustingClient> {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let near = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (far, peer) = listener.accept().await.unwrap();
        let ssh = ssh_config(vec![key(0)], &self.state.limits, self.state.allows_guests());
        let connection = Connection::new(&self.state, peer, self.shutdown.subscribe());
        tokio::spawn(connection.serve(far, Arc::new(ssh)));
        client::connect_stream(Arc::default(), near, TrustingClient).await.unwrap()
    }
}

fn key(seed: u8) -> PrivateKey {
    Ed25519Keypair::from_seed(&[seed; 32]).into()
}

/// Logs in, and asks for the menu.
async fn open_menu(client: &mut client::Handle<TrustingClient>, key: PrivateKey) -> Channel<Msg> {
    let key = PrivateKeyWithHashAlg::new(Arc::new(key), None);
    assert!(client.authenticate_publickey("", key).await.unwrap().success());
    let channel = client.channel_open_session().await.unwrap();
    channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    channel
}

async fn last_output(mut channel: Channel<Msg>) -> String {
    let mut output = Vec::new();
    while let Some(message) = channel.wait().await {
        if let ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } = message {
            output.extend(data);
        }
    }
    String::from_utf8(output).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_in_one_session_puts_that_terminal_back_and_leaves_the_others_playing() {
    let (server, ada, bob) = (TestServer::admitting(None), key(1), key(2));
    let mut broken = run_of("race");
    broken.seat = Seat(99);
    let owner = Identity::Known(player_id(bob.fingerprint(HashAlg::Sha256)));
    server.state.held.lock().hold(owner, broken, Instant::now());

    let both = async {
        let ada = open_menu(&mut server.connect().await, ada).await;
        let crashed = last_output(open_menu(&mut server.connect().await, bob).await).await;
        assert!(crashed.ends_with(&format!(
            "{}{}\r\n",
            modes::leave(InputForm::Bytes),
            CloseReason::Crashed
        )));
        ada.data(&b"\x03"[..]).await.unwrap();
        assert!(last_output(ada).await.ends_with(&format!(
            "{}{}\r\n",
            modes::leave(InputForm::Bytes),
            CloseReason::Quit
        )));
    };
    tokio::time::timeout(Duration::from_mins(1), both).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn with_a_list_of_keys_no_other_way_in_works_and_a_login_has_one_session() {
    let server = TestServer::admitting(Some(&key(1)));
    let mut client = server.connect().await;
    assert!(!client.authenticate_none("").await.unwrap().success());
    assert!(!client.authenticate_password("", "").await.unwrap().success());
    let as_guest = client.authenticate_keyboard_interactive_start("", None).await.unwrap();
    assert!(matches!(as_guest, KeyboardInteractiveAuthResponse::Failure { .. }));
    let unlisted = PrivateKeyWithHashAlg::new(Arc::new(key(2)), None);
    assert!(!client.authenticate_publickey("", unlisted.clone()).await.unwrap().success());
    assert!(!client.authenticate_publickey_direct("", unlisted).await.unwrap().success());

    drop(open_menu(&mut client, key(1)).await);
    client.channel_open_session().await.unwrap_err();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs OpenSSH"]
async fn an_rsa_key_may_not_sign_with_sha_1() {
    let (server, folder) = (TestServer::admitting(None), TempDir::new().unwrap());
    let path = folder.path().join("key");
    let mut keygen = Command::new("ssh-keygen");
    keygen.args(["-q", "-N", "", "-t", "rsa", "-b", "2048", "-f"]).arg(&path);
    assert!(keygen.status().unwrap().success());
    let rsa = Arc::new(russh::keys::load_secret_key(path, None).unwrap());
    for hash in [None, Some(HashAlg::Sha256)] {
        let key = PrivateKeyWithHashAlg::new(Arc::clone(&rsa), hash);
        let answer = server.connect().await.authenticate_publickey("", key).await.unwrap();
        assert_eq!(answer.success(), hash.is_some());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_request_to_forward_x11_is_refused() {
    let server = TestServer::admitting(None);
    let mut client = server.connect().await;
    let key = PrivateKeyWithHashAlg::new(Arc::new(key(1)), None);
    assert!(client.authenticate_publickey("", key).await.unwrap().success());
    let mut channel = client.channel_open_session().await.unwrap();
    channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
    assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_window_side_of_zero_is_ignored() {
    async fn wait_for(channel: &mut Channel<Msg>, screen: &mut vt100::Parser, text: &str) {
        while !screen.screen().contents().contains(text) {
            if let ChannelMsg::Data { data } = channel.wait().await.unwrap() {
                screen.process(&data);
            }
        }
    }
    let server = TestServer::admitting(None);
    let mut client = server.connect().await;
    client.authenticate_keyboard_interactive_start("", None).await.unwrap();
    let mut channel = client.channel_open_session().await.unwrap();
    channel.request_pty(false, "xterm", 50, 0, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    let resizing = async {
        let mut screen = vt100::Parser::default();
        wait_for(&mut channel, &mut screen, "has 50x24").await;
        for (columns, rows, text) in [(0, 10, "has 50x10"), (0, 0, ""), (70, 0, "has 70x10")] {
            channel.window_change(columns, rows, 0, 0).await.unwrap();
            wait_for(&mut channel, &mut screen, text).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(1), resizing).await.unwrap();
}

#[cfg(unix)]
#[test]
fn a_slow_disk_holds_up_only_the_players_who_wait_for_it() {
    async fn log_in_and_quit(server: &TestServer, key: PrivateKey) {
        let (mut channel, mut output) = (open_menu(&mut server.connect().await, key).await, vec![]);
        channel.data(&b"\x03"[..]).await.unwrap();
        while !String::from_utf8_lossy(&output).contains(&modes::leave(InputForm::Bytes)) {
            if let ChannelMsg::Data { data } = channel.wait().await.unwrap() {
                output.extend(data);
            }
        }
    }
    let runtime = super::runtime_builder().worker_threads(1).build().unwrap();
    let server = TestServer::admitting(None);
    let profiles = &server.state.profiles;

    // Everyone who leaves now waits for their saves.
    let (_unstick, stuck) = std::sync::mpsc::channel::<()>();
    profiles.writer_thread.later(move || _ = stuck.recv());
    for seed in (3..).take(super::limits::READS_AT_ONCE) {
        runtime.block_on(log_in_and_quit(&server, key(seed)));
    }

    // Reading a named pipe lasts for as long as its other end is open.
    let folder = profiles.folder(&player_id(key(1).fingerprint(HashAlg::Sha256))).unwrap();
    let settings = folder.join("settings.toml");
    fs::create_dir(folder).unwrap();
    assert!(Command::new("mkfifo").arg(&settings).status().unwrap().success());
    let _reader = runtime.block_on(async { open_menu(&mut server.connect().await, key(1)).await });
    let _other_end = fs::File::create(settings).unwrap();

    // The runtime's own timers would stop with its one worker.
    let (sender, has_quit) = std::sync::mpsc::channel();
    runtime.spawn(async move {
        log_in_and_quit(&server, key(2)).await;
        sender.send(())
    });
    has_quit.recv_timeout(Duration::from_mins(1)).unwrap();
}

#[test]
fn every_key_names_one_plain_folder() {
    for seed in 0..20 {
        let name = player_id(key(seed).fingerprint(HashAlg::Sha256)).0;
        assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)), "{name}");
    }
}

#[test]
fn profiles_from_before_a_restart_count_toward_the_limit_and_keep_their_places() {
    let data = TempDir::new().unwrap();
    let [ada, bob] = [1, 2].map(|seed| player_id(key(seed).fingerprint(HashAlg::Sha256)));
    fs::create_dir_all(data.path().join("players").join(&ada.0)).unwrap();
    let profiles = Profiles::open(data.path(), 1, &Shared::default()).unwrap();
    assert!(profiles.has_room_for(&ada) && !profiles.has_room_for(&bob));
}

//! Sound from the real program: into a file, through sound servers, through ALSA, and nowhere.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::pulse::{PIPEWIRE, PULSEAUDIO, Programs, SoundServer};
use crate::window::{CTRL_C, DOWN, ENTER, Launch, TUICADE, UP, Window};

/// Left and right samples in one tick.
const TICK: usize = 2 * 24_000 / 60;

fn render(arguments: &str) -> Vec<i16> {
    let mut command = Command::new(TUICADE);
    let output = command.args(["render", "--format", "wav"]).args(arguments.split(' ')).output();
    let wav = hound::WavReader::new(Cursor::new(output.unwrap().stdout)).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 24_000));
    wav.into_samples().map(Result::unwrap).collect()
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a i16>) -> u16 {
    samples.into_iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

/// The raw samples that a device has recorded so far.
fn recorded(file: &Path) -> Vec<i16> {
    let bytes = fs::read(file).unwrap_or_default();
    bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair)).collect()
}

fn open_settings(window: &mut Window) {
    window.wait_for("Credits");
    window.press([UP, UP, UP, ENTER].concat());
    window.wait_for("Volume");
}

/// Moves about a menu, which makes a sound each time.
fn fidget_until(window: &mut Window, what: &str, is_so: impl Fn(&Window) -> bool) {
    window.wait_until(what, |window| {
        window.press(DOWN);
        window.watch(Duration::from_millis(80));
        is_so(window)
    });
}

#[test]
fn a_rendered_race_is_heard_to_the_last_tick_and_does_not_clip() {
    let samples = render("race --autopilot --tick 900");
    assert_eq!(samples.len(), 900 * TICK);
    assert!(peak(&samples[899 * TICK..]) > 500 && peak(&samples) < 32_000);
    assert!(render("race --autopilot --from 600 --tick 900") == samples[600 * TICK..]);
}

#[test]
#[cfg(not(feature = "rodio-device"))]
fn with_no_device_the_settings_screen_says_so() {
    let mut window = Launch::tuicade("").open();
    open_settings(&mut window);
    window.wait_for("no sound server");
}

#[test]
fn under_ssh_the_settings_screen_says_why_there_is_no_sound() {
    let mut window = Launch::tuicade("").env("SSH_TTY", "/dev/pts/9").open();
    open_settings(&mut window);
    window.wait_for("'Sound under ssh' is off");
}

/// A launch whose default ALSA device is `pcm`.
fn with_alsa(arguments: &str, folder: &TempDir, pcm: &str) -> Launch {
    let config = folder.path().join("alsa.conf");
    fs::write(&config, format!("pcm.default {{ {pcm} }}")).unwrap();
    Launch::tuicade(arguments).env("ALSA_CONFIG_PATH", config)
}

fn with_alsa_file(arguments: &str, folder: &TempDir) -> (Launch, PathBuf) {
    let file = folder.path().join("heard.raw");
    let pcm = format!("type file file \"{}\" slave.pcm {{ type null }}", file.display());
    (with_alsa(arguments, folder, &pcm), file)
}

#[test]
#[ignore = "needs libasound2"]
#[cfg(not(feature = "rodio-device"))]
fn alsa_gets_the_samples_that_render_writes() {
    let folder = TempDir::new().unwrap();
    let (launch, file) = with_alsa_file("", &folder);
    // A first start would play the opening's tune.
    let progress = r#"{"version": 2, "levels": {}, "has_seen_opening": true}"#;
    fs::create_dir(folder.path().join("tuicade")).unwrap();
    fs::write(folder.path().join("tuicade/progress.json"), progress).unwrap();
    let mut window = launch.env("XDG_DATA_HOME", folder.path()).open();
    window.wait_for("Credits");
    window.press(DOWN);
    let script = folder.path().join("down.script");
    fs::write(&script, "key down\nwait 1s").unwrap();
    let sound = |samples: Vec<i16>| samples.into_iter().skip_while(|&s| s == 0).take(10 * TICK);
    window.wait_until("sound", |_| sound(recorded(&file)).count() == 10 * TICK);
    assert!(
        sound(recorded(&file)).eq(sound(render(&format!("menu --script {}", script.display()))))
    );
}

#[test]
#[ignore = "needs libasound2"]
fn a_muted_game_opens_no_device_until_m_is_pressed() {
    let folder = TempDir::new().unwrap();
    let (launch, file) = with_alsa_file("--mute", &folder);
    let mut window = launch.open();
    open_settings(&mut window);
    window.watch(Duration::from_millis(200));
    assert!(!file.exists());
    window.press("m");
    fidget_until(&mut window, "sound", |_| peak(&recorded(&file)) > 500);
}

#[test]
#[ignore = "needs libasound2"]
#[cfg(not(feature = "rodio-device"))]
fn alsa_does_not_complain_over_the_screen() {
    let folder = TempDir::new().unwrap();
    let mut window = with_alsa("", &folder, "type no-such-plugin").open();
    open_settings(&mut window);
    fidget_until(&mut window, "why", |window| window.text().contains("could not be opened"));
    assert!(!String::from_utf8_lossy(&window.output).contains("ALSA lib"));
}

/// Sound arrives, stops in a silence, follows the default sink and outlives the server.
fn check_playing_through(programs: Programs) {
    let mut server = SoundServer::start(programs).unwrap();
    let mut window = server.launch("").open();
    open_settings(&mut window);
    let hear = |window: &mut Window, server: &SoundServer, sink: &str| {
        let file = server.folder().join("heard.raw");
        let _recorder = server.record(sink, &file);
        fidget_until(window, sink, |_| peak(&recorded(&file)) > 500);
    };
    hear(&mut window, &server, "first");

    window.wait_until("the stream close", |window| {
        window.watch(Duration::from_millis(200));
        server.pactl("list short sink-inputs").is_empty()
    });
    hear(&mut window, &server, "first");

    server.pactl("set-default-sink second");
    hear(&mut window, &server, "second");

    server.stop();
    fidget_until(&mut window, "why", |window| window.text().contains("No sound"));
    server.restart().unwrap();
    hear(&mut window, &server, "first");
    fidget_until(&mut window, "the note go", |window| !window.text().contains("No sound"));

    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
}

#[test]
#[ignore = "needs pulseaudio"]
fn it_plays_through_pulseaudio() {
    check_playing_through(PULSEAUDIO);
}

#[test]
#[ignore = "needs pipewire, pipewire-pulse, wireplumber and dbus"]
fn it_plays_through_pipewire() {
    check_playing_through(PIPEWIRE);
}

#[test]
#[cfg(not(feature = "rodio-device"))]
fn a_server_that_never_answers_holds_up_neither_play_nor_exit() {
    let folder = TempDir::new().unwrap();
    let socket = folder.path().join("mute");
    let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    let mut window = Launch::tuicade("").env("PULSE_SERVER", &socket).open();
    open_settings(&mut window);
    window.press(CTRL_C);
    assert!(window.wait_for_exit().success());
}

//! No input can make the real program panic or fail in play, so these tests run a copy of
//! themselves on a pseudo-terminal, with a fault put in.

use std::env;
use std::io::Read;

use super::*;

const FAULT: &str = "TUICADE_TEST_FAULT";

fn play_with_a_fault(host: &mut LocalHost) -> Result<()> {
    host.console.make_raw()?;
    host.console.write(&mut host.session);
    assert_ne!(env::var(FAULT)?, "panic", "a fuse has blown");
    anyhow::bail!("a fuse has blown")
}

#[test]
fn a_fault_in_play_is_told_on_a_terminal_that_has_been_put_back() {
    if env::var_os(FAULT).is_some() {
        return play_with(config(tuicade::GAMES).unwrap(), play_with_a_fault, |_| Ok(())).unwrap();
    }
    for fault in ["panic", "error"] {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let home = tempfile::tempdir().unwrap();
        let settings = |pty: &_| format!("{:?}", rustix::termios::tcgetattr(pty).unwrap());
        let before = settings(&pty);
        let mut copy = pty_process::blocking::Command::new(env::current_exe().unwrap())
            .args(["a_fault_in_play_is_told", "--nocapture"])
            .env_clear()
            .env("HOME", home.path())
            .env(FAULT, fault)
            .spawn(pts)
            .unwrap();
        let mut output = Vec::new();
        // The end of a pseudo-terminal's output reads as an error.
        _ = pty.read_to_end(&mut output);
        let mut emulator = vt100::Parser::default();
        emulator.process(&output);
        let screen = emulator.screen();
        assert!(!copy.wait().unwrap().success());
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(screen.contents().contains("a fuse has blown"), "{}", screen.contents());
        assert_eq!(settings(&pty), before);
    }
}

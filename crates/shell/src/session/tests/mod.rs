//! A whole terminal on a pretend clock.

mod glyphs;
mod layouts;
mod multiplexer;
mod screen;

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::select;
use tuicade::GAMES;

use self::screen::Screen;
use super::*;
use crate::app::MatchConfig;

const LARGEST: Size = Size::new(120, 40);
const SECOND: Duration = Duration::from_secs(1);

fn autopilot_race() -> MatchConfig {
    MatchConfig { autopilot: true, ..MatchConfig::of(GAMES.find("race").unwrap()) }
}

/// A host whose link takes everything at once, and whose terminal answers nothing.
struct Host {
    session: Session,
    now: Duration,
    wakes: u32,
    frames: u32,
    written: Vec<u8>,
}

impl Host {
    fn new(match_config: Option<MatchConfig>) -> Self {
        Self::with(Capabilities::default(), match_config)
    }

    fn with(capabilities: Capabilities, match_config: Option<MatchConfig>) -> Self {
        let config = AppConfig { match_config, ..AppConfig::new(GAMES) };
        let session = Session::new(config, capabilities, LARGEST, Duration::ZERO).unwrap();
        Self { session, now: Duration::ZERO, wakes: 0, frames: 0, written: Vec::new() }
    }

    /// Well into a game in which something always moves.
    fn playing() -> Self {
        let mut host = Self::new(Some(MatchConfig::of(GAMES.find("paddles").unwrap())));
        host.run(SECOND * 4);
        host
    }

    fn run(&mut self, time: Duration) {
        let end = self.now + time;
        (self.wakes, self.frames) = (0, 0);
        loop {
            self.session.advance(self.now);
            self.frames += u32::from(!self.session.output().is_empty());
            self.written.extend(self.session.output());
            self.session.sent(self.session.output().len());
            let Some(wake) = self.session.next_wake().filter(|&wake| wake <= end) else { break };
            (self.now, self.wakes) = (wake.max(self.now), self.wakes + 1);
        }
        self.now = end;
    }

    fn press(&mut self, keys: &str) {
        self.session.receive(keys.as_bytes(), self.now);
    }

    fn ticks(&self) -> u32 {
        self.session.app.run().unwrap().live_match.lock().game().now().0
    }
}

#[test]
fn a_second_of_play_is_sixty_ticks_in_thirty_wakes() {
    let mut host = Host::playing();
    let before = host.ticks();
    host.run(SECOND);
    assert_eq!((host.ticks() - before, host.wakes), (60, 30));
}

#[test]
fn a_fresh_key_is_drawn_at_once_and_its_repeats_wait_for_the_next_frame() {
    let mut host = Host::playing();
    host.run(TICK / 2);
    host.press("\x1b[A");
    host.run(Duration::ZERO);
    assert_eq!(host.session.drawn_at, host.now);
    host.run(TICK);
    host.press("\x1b[A");
    host.run(Duration::ZERO);
    assert_eq!(host.session.drawn_at, host.now.saturating_sub(TICK));
}

#[test]
fn a_view_that_holds_its_picture_is_drawn_only_when_it_moves_on_or_a_key_comes() {
    let mut host = Host::new(Some(MatchConfig::of(GAMES.find("burrow").unwrap())));
    host.run(SECOND * 5);
    let is_drawn_next = |host: &mut Host| {
        let before = host.session.drawn_at;
        host.run(TICK * 2);
        host.session.drawn_at > before
    };
    assert_eq!((0..30).filter(|_| is_drawn_next(&mut host)).count(), 15);
    assert!(is_drawn_next(&mut host) || is_drawn_next(&mut host));
    host.run(TICK / 2);
    host.press("x");
    host.run(TICK);
    assert!(host.session.drawn_at + TICK >= host.now);
}

#[test]
fn no_flurry_of_keys_speeds_up_the_game_or_its_frames() {
    let mut host = Host::playing();
    let (before, mut frames) = (host.ticks(), 0);
    for key in ["w", "s"].repeat(500) {
        host.press(key);
        host.run(SECOND / 1000);
        frames += host.frames;
    }
    assert!((60..=61).contains(&(host.ticks() - before)) && frames <= 61);
}

#[test]
fn a_still_screen_sends_nothing_and_never_wakes() {
    let (mut paused, mut menu) = (Host::playing(), Host::new(None));
    paused.press("p");
    for host in [&mut paused, &mut menu] {
        host.run(SECOND * 31);
        assert_eq!(host.session.next_wake(), None);
        host.run(SECOND * 60);
        assert_eq!(host.frames, 0);
    }
    let before = paused.ticks();
    paused.press("p");
    paused.run(SECOND * 5 / 2);
    assert!(
        (59..=61).contains(&(paused.ticks() - before)),
        "a second of play follows the countdown"
    );
}

#[test]
fn a_blocked_link_holds_one_frame_while_the_game_keeps_its_speed() {
    let mut host = Host::playing();
    let before = host.ticks();
    host.press("\x0c");
    host.session.advance(host.now);
    let held = host.session.output().to_vec();
    while let Some(wake) = host.session.next_wake().filter(|&wake| wake < host.now + SECOND * 2) {
        host.session.advance(wake);
    }
    assert!(held.len() > 1000 && host.session.output() == held);
    assert!((119..=121).contains(&(host.ticks() - before)));
}

#[test]
fn a_terminal_that_falls_behind_is_sent_the_newest_frame_when_it_catches_up() {
    let mut host = Host::new(None);
    host.press("\x1b[2;3R");
    host.run(SECOND / 2);
    host.press("\x0c");
    host.run(SECOND / 10);
    host.run(SECOND / 2);
    assert_eq!(host.frames, 0);
    host.press(&"\x1b[?6c".repeat(30));
    host.run(Duration::ZERO);
    assert_eq!((host.frames, host.session.drawn_at), (1, host.now));
}

#[test]
fn a_local_terminal_that_draws_slowly_gets_fewer_frames_and_never_a_backlog() {
    const BYTES_A_SECOND: u32 = 20_000;
    let mut host = Host::new(Some(autopilot_race()));
    host.session.set_economy(Economy::TerminalWork);
    // Each answer, and when the terminal will have drawn all that came before its query.
    let mut answers = VecDeque::from([(Duration::ZERO, "\x1b[2;3R")]);
    let (mut busy_until, mut frames, mut longest_wait) = (Duration::ZERO, 0, Duration::ZERO);
    while host.now < SECOND * 20 {
        while let Some((_, answer)) = answers.pop_front_if(|(at, _)| *at <= host.now) {
            host.press(answer);
        }
        host.run(TICK / 4);
        let written = String::from_utf8(mem::take(&mut host.written)).unwrap();
        for piece in written.split_inclusive("\x1b[c") {
            busy_until = busy_until.max(host.now) + SECOND * piece.len() as u32 / BYTES_A_SECOND;
            answers.extend(piece.ends_with("\x1b[c").then_some((busy_until, "\x1b[?62c")));
        }
        if host.now > SECOND * 10 {
            frames += host.frames;
            longest_wait = longest_wait.max(busy_until.saturating_sub(host.now));
        }
    }
    assert!((30..150).contains(&frames), "{frames} frames in ten seconds");
    assert!(longest_wait < SECOND / 2, "{longest_wait:?}");
    assert!((1195..=1200).contains(&host.ticks()), "the race keeps its speed");
}

#[test]
fn leaving_waits_for_an_answer_only_from_a_terminal_that_may_give_one() {
    let mut silent = Host::playing();
    silent.session.leave(silent.now);
    assert!(silent.session.next_wake().is_none_or(|wake| wake < silent.now));

    let mut answering = Host::playing();
    answering.press("\x1b[2;3R");
    answering.session.leave(answering.now);
    assert!(answering.session.next_wake() > Some(answering.now));
    answering.press("\x1b[1;1R");
    assert_eq!(answering.session.next_wake(), None);
}

#[test]
fn a_console_that_gives_events_is_asked_nothing_and_gets_no_input_modes() {
    let mut host =
        Host::with(Capabilities { input: InputForm::Events, ..Capabilities::default() }, None);
    host.run(SECOND * 2);
    host.session.leave(host.now);
    assert_eq!(host.session.next_wake(), None);
    host.run(SECOND);
    let written = String::from_utf8_lossy(&host.written);
    for code in ["\x1b[>", "\x1b[<", "\x1b[c", "\x1b[6n", "\x1b[?2004h"] {
        assert!(!written.contains(code), "{code:?}");
    }
}

const KEYS: [&str; 14] = [
    "\x1b[A",
    "\x1b[B",
    "\x1b[B",
    "\x1b[C",
    "\x1b[D",
    "\r",
    "\r",
    " ",
    "\x1b[27u",
    "h",
    "p",
    "o",
    "\x1b[O",
    "\x1b[<0;9;9M",
];

proptest! {
    #![proptest_config(tuicade_engine::seeded!(12))]

    #[test]
    fn the_window_shows_the_arcade_through_any_keys_and_resizes(
        game in prop::option::of(0..GAMES.iter().len()),
        steps in prop::collection::vec(
            (select(&KEYS[..]), prop::option::weighted(0.2, (40..130u16, 15..45u16)), 2..40u32),
            20,
        ),
    ) {
        let mut host = Host::new(game.map(|game| MatchConfig::of(GAMES.iter().nth(game).unwrap())));
        let mut screen = Screen::new(USUAL_SIZE);
        for (key, window, ticks) in steps {
            host.run(TICK * ticks);
            screen.feed(&mem::take(&mut host.written));
            screen.assert_shows(&host.session.app.buffer());
            host.press(key);
            if let Some(window) = window.map(Size::from) {
                screen.resize(window);
                host.session.resize(window, host.now);
            }
        }
    }
}

//! Plays a game as a person on an ordinary terminal must: late, and with nothing but presses.
//!
//! The keys go in as bytes, through the parser, the bindings and the controller.

use std::collections::VecDeque;
use std::time::Duration;

use crate::arcade::{Arcade, Launch, Opening, repeats_after};
use crate::games::testing::{Finger, LatePlayer};
use crate::games::{self, Game, Match, Setup};
use crate::sim::{Button, Ticks};
use crate::terminal::{Reader, Report};

/// A person's reaction time.
pub const LATE: Ticks = Ticks::millis(200);
/// The same person at the far end of a slow link.
pub const LATE_ON_A_SLOW_LINK: Ticks = Ticks::millis(450);

const QUICKEST_TAP: Ticks = Ticks::millis(120);
/// Far longer than any match lasts.
const HANG: Ticks = Ticks::secs(3600);

/// Lets `player` play the match of `setup` in its person's seat, and gives the finished match.
pub fn play<G: Game>(
    game: &str,
    setup: Setup,
    late: Ticks,
    player: &mut impl LatePlayer<G>,
) -> Match {
    let launch = Launch { setup, keeps_seed: true, ..Launch::of(games::find(game).unwrap()) };
    let mut arcade = Arcade::new(Opening { launch: Some(launch), ..Opening::default() }).unwrap();
    let sitting = arcade.run().unwrap().sitting.clone();
    let (mut keyboard, mut reader) = (Keyboard::default(), Reader::default());
    let mut unseen = VecDeque::new();
    for now in (0..HANG.0).map(Ticks) {
        if sitting.lock().game().is_over() {
            return sitting.lock().game().clone();
        }
        unseen.push_back(sitting.lock().game().state::<G>().clone());
        let seen = if now >= late { unseen.pop_front() } else { None };
        let finger = seen.map_or(Finger::Lifted, |seen| player.react(&seen));
        let bytes = keyboard.typed(finger, now).map_or(&[][..], bytes_of);
        for report in reader.read(bytes, Duration::from_secs_f32(now.as_secs())) {
            if let Report::Signal(signal) = report {
                arcade.handle(signal);
            }
        }
        arcade.tick();
    }
    panic!("the match never ended");
}

/// A keyboard whose terminal reports no releases, and repeats only the key that is down.
#[derive(Default)]
struct Keyboard {
    down: Option<Button>,
    last_press: Option<Ticks>,
}

impl Keyboard {
    fn typed(&mut self, finger: Finger, now: Ticks) -> Option<Button> {
        let since_press = self.last_press.map_or(HANG, |at| now - at);
        let down = self.down.take();
        match finger {
            Finger::Hold(button) if down == Some(button) => {
                self.down = down;
                repeats_after(since_press).then_some(button)
            }
            Finger::Hold(button) | Finger::Tap(button) if since_press >= QUICKEST_TAP => {
                self.down = (finger == Finger::Hold(button)).then_some(button);
                self.last_press = Some(now);
                Some(button)
            }
            _ => None,
        }
    }
}

fn bytes_of(button: Button) -> &'static [u8] {
    match button {
        Button::Up => b"\x1b[A",
        Button::Down => b"\x1b[B",
        Button::Right => b"\x1b[C",
        Button::Left => b"\x1b[D",
        Button::Action => b" ",
        Button::Lower => b"z",
        Button::Raise => b"x",
    }
}

#[test]
fn a_held_key_is_one_press_a_silence_and_then_repeats() {
    let mut keyboard = Keyboard::default();
    let types = |&now: &u32| keyboard.typed(Finger::Hold(Button::Up), Ticks(now)).is_some();
    assert_eq!((0..36).filter(types).collect::<Vec<_>>(), [0, 30, 32, 34]);
}

//! Plays a game as a person on an ordinary terminal must: late, and with nothing but presses.
//!
//! The keys go through a [`Controller`], as a real player's do.

use std::collections::VecDeque;

use crate::{
    Button, Controller, Feed, Game, GameEntry, KeyAction, Match, Setup, Ticks, repeats_after,
};

/// A person's reaction time.
pub const LATE: Ticks = Ticks::millis(200);
/// The same person at the far end of a slow link.
pub const LATE_ON_A_SLOW_LINK: Ticks = Ticks::millis(450);

const QUICKEST_TAP: Ticks = Ticks::millis(120);
/// Far longer than any match lasts.
const HANG: Ticks = Ticks::secs(3600);

/// What a simulated player's one finger is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    Lifted,
    /// Presses and lets go. A finger manages about eight taps a second, and the rest are lost.
    Tap(Button),
    /// Keeps the key down: one press, half a second of silence, then auto-repeat.
    Hold(Button),
}

/// Plays by looking at the game as it was a moment ago, as a person with slow reactions does.
pub trait LatePlayer<G> {
    /// Called every tick, with the state that the player has only now taken in.
    fn react(&mut self, seen: &G) -> Finger;
}

/// Lets `player` play the match of `setup` in its person's seat, and gives the finished match.
pub fn play<G: Game>(
    entry: &'static GameEntry,
    setup: Setup,
    late: Ticks,
    player: &mut impl LatePlayer<G>,
) -> Match {
    let own = setup.people().next().unwrap_or_default();
    let mut game = entry.start(setup).unwrap();
    let (mut keyboard, mut controller) = (Keyboard::default(), Controller::default());
    let mut unseen = VecDeque::new();
    while !game.is_over() {
        let now = game.now();
        assert!(now < HANG, "the match never ended");
        unseen.push_back(game.state::<G>().clone());
        let seen = if now >= late { unseen.pop_front() } else { None };
        let finger = seen.map_or(Finger::Lifted, |seen| player.react(&seen));
        if let Some(button) = keyboard.typed(finger, now) {
            controller.handle_key(button, KeyAction::Typed);
        }
        let input = controller.next_input();
        game.step(|seat| if seat == own { Feed::Given(input) } else { Feed::Autopilot });
    }
    game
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

#[test]
fn a_held_key_is_one_press_a_silence_and_then_repeats() {
    let mut keyboard = Keyboard::default();
    let types = |&now: &u32| keyboard.typed(Finger::Hold(Button::Up), Ticks(now)).is_some();
    assert_eq!((0..36).filter(types).collect::<Vec<_>>(), [0, 30, 32, 34]);
}

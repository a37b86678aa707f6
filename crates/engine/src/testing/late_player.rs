//! Plays a game as a person on an ordinary terminal must: late, and with nothing but presses.
//!
//! The keys go through a [`Controller`], as a real player's do.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::PATIENCE;
use crate::{
    Button, Control, Controller, Feed, Game, GameEntry, KeyAction, Match, Random, Seat, Setup,
    Stream, Ticks, repeats_after,
};

/// A person's reaction time.
pub const LATE: Ticks = Ticks::millis(200);
/// The same person at the far end of a slow link.
pub const LATE_ON_A_SLOW_LINK: Ticks = Ticks::millis(450);

/// How late a clumsy player is on average, which is what they can learn to allow for.
pub const CLUMSY_LATE: Ticks = Ticks::millis(375);

const CLUMSY: Reflexes = Reflexes {
    late: Ticks::millis(300)..=Ticks::millis(450),
    quickest_tap: Ticks(Ticks::secs(1).0 / 3),
    slips: 0.05,
};

/// What a simulated player's one finger is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    /// Presses nothing.
    Lifted,
    /// Presses and lets go. A tap that comes too soon after the last press is lost.
    Tap(Button),
    /// Keeps the key down: one press, half a second of silence, then auto-repeat.
    Hold(Button),
}

/// Plays by looking at the game as it was a moment ago, as a person with slow reactions does.
pub trait LatePlayer<G> {
    /// Called every tick, with the state that the player has only now taken in.
    fn react(&mut self, seen: &G) -> Finger;

    /// Called when the finger really comes down, with the key that it was aiming for.
    fn pressed(&mut self, _meant: Button) {}

    /// The camera that the player looks through, in a game that has several.
    fn camera(&self) -> &'static str {
        ""
    }
}

/// How quick and how accurate a simulated player is.
struct Reflexes {
    /// How old the picture is that they act on. It varies from press to press.
    late: RangeInclusive<Ticks>,
    quickest_tap: Ticks,
    /// The chance that a press lands on the wrong key.
    slips: f64,
}

/// Lets a practised `player`, who is always `late` but never slips, play the match of `setup` in
/// its person's seat. Gives the finished match.
pub fn play<G: Game>(
    entry: &'static GameEntry,
    setup: Setup,
    late: Ticks,
    player: &mut impl LatePlayer<G>,
) -> Match {
    let reflexes = Reflexes { late: late..=late, quickest_tap: Ticks::millis(120), slips: 0.0 };
    play_with(reflexes, entry, setup, player)
}

/// Like [`play`], for a newcomer: 300 to 450 ms late, with three presses a second at most, one in
/// twenty of them on a wrong arrow. The match's seed decides the delays and the slips.
pub fn play_clumsily<G: Game>(
    entry: &'static GameEntry,
    setup: Setup,
    player: &mut impl LatePlayer<G>,
) -> Match {
    play_with(CLUMSY, entry, setup, player)
}

fn play_with<G: Game>(
    reflexes: Reflexes,
    entry: &'static GameEntry,
    setup: Setup,
    player: &mut impl LatePlayer<G>,
) -> Match {
    let own = setup.first_person();
    let mut person = Person::new(reflexes, setup.seed);
    let mut game = entry.start(setup).unwrap();
    let (mut controller, mut frames) = (Controller::default(), VecDeque::new());
    while !game.is_over() {
        let now = game.now();
        assert!(now < PATIENCE, "the match never ended");
        frames.push_back(game.state::<G>().clone());
        frames.drain(..frames.len().saturating_sub(person.late.0 as usize + 1));
        let has_seen = now >= *person.reflexes.late.start();
        let finger = if has_seen { player.react(&frames[0]) } else { Finger::Lifted };
        if let Some(button) = person.typed(finger, now) {
            controller.handle_key(button, KeyAction::Typed);
        }
        if let (Finger::Tap(meant) | Finger::Hold(meant), true) = (finger, person.pressed_at(now)) {
            player.pressed(meant);
        }
        let input = game.interpret(own, player.camera(), controller.next_input());
        game.step(|seat| if seat == own { Feed::Given(input) } else { Feed::Autopilot });
    }
    game
}

/// One finger at a keyboard that reports no releases, and repeats only the key that is down.
struct Person {
    reflexes: Reflexes,
    random: Random,
    late: Ticks,
    down: Option<Button>,
    last_press: Option<Ticks>,
}

impl Person {
    fn new(reflexes: Reflexes, seed: u64) -> Self {
        // No autopilot draws from the stream of a seat that no match has.
        let random = Stream::Autopilot(Seat(u8::MAX)).seeded(seed);
        Self { late: *reflexes.late.start(), reflexes, random, down: None, last_press: None }
    }

    fn pressed_at(&self, now: Ticks) -> bool {
        self.last_press == Some(now)
    }

    fn typed(&mut self, finger: Finger, now: Ticks) -> Option<Button> {
        let since_press = self.last_press.map_or(PATIENCE, |at| now - at);
        let down = self.down.take();
        match finger {
            Finger::Hold(button) if down == Some(button) => {
                self.down = down;
                repeats_after(since_press).then_some(button)
            }
            Finger::Hold(meant) | Finger::Tap(meant)
                if since_press >= self.reflexes.quickest_tap =>
            {
                let button = self.press(meant, now);
                self.down = (finger == Finger::Hold(button)).then_some(button);
                Some(button)
            }
            _ => None,
        }
    }

    /// The key that the finger lands on.
    fn press(&mut self, meant: Button, now: Ticks) -> Button {
        let Reflexes { late, slips, .. } = &self.reflexes;
        self.last_press = Some(now);
        self.late = Ticks(self.random.random_range(late.start().0..=late.end().0));
        if !self.random.random_bool(*slips) {
            return meant;
        }
        let wrong = Control::ARROWS.iter().copied().filter(|&arrow| arrow != meant);
        wrong.choose(&mut self.random).unwrap_or(meant)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_is_one_press_a_silence_and_then_repeats() {
        let mut person = Person::new(Reflexes { slips: 0.0, ..CLUMSY }, 0);
        let types = |&now: &u32| person.typed(Finger::Hold(Button::Up), Ticks(now)).is_some();
        assert_eq!((0..36).filter(types).collect::<Vec<_>>(), [0, 30, 32, 34]);
    }

    #[test]
    fn a_clumsy_player_taps_three_times_a_second_and_slips_now_and_then() {
        let mut person = Person::new(CLUMSY, 0);
        let keys: Vec<_> = (0..Ticks::secs(400).0)
            .filter_map(|now| person.typed(Finger::Tap(Button::Up), Ticks(now)))
            .collect();
        assert_eq!(keys.len(), 1200);
        assert!((40..80).contains(&keys.iter().filter(|&&key| key != Button::Up).count()));
    }
}

//! What the games' tests share.

use crate::sim::Button;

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

//! Plays a game's own state by hand, one input at a time.

use super::{PATIENCE, count};
use crate::{Autopilot, Button, Event, Game, Input, Seat, Setup, Ticks};

/// Plays any game by hand. Inputs go to the first seat unless one is named, and the rest idle.
pub trait Play: Game {
    /// Plays one tick, and gives what happened in it.
    fn give_to(&mut self, seat: Seat, input: Input) -> Vec<Event> {
        let (mut inputs, mut events) = ([Input::Idle; Seat::MOST], Vec::new());
        inputs[seat.index()] = input;
        self.step(&inputs, &mut events);
        events
    }

    /// Plays one tick with this input.
    fn give(&mut self, input: Input) -> Vec<Event> {
        self.give_to(Seat::FIRST, input)
    }

    /// Plays one tick with a key pressed.
    fn press(&mut self, button: impl Into<Button>) -> Vec<Event> {
        self.give(Input::Press(button.into()))
    }

    /// Gives the same input for some time.
    fn keep_giving(&mut self, input: Input, time: Ticks) -> Vec<Event> {
        (0..time.0).flat_map(|_| self.give(input)).collect()
    }

    /// Presses nothing for some time.
    fn wait(&mut self, time: Ticks) -> Vec<Event> {
        self.keep_giving(Input::Idle, time)
    }

    /// Asks `player` for each tick's input until `is_done`, and says how long that took.
    #[track_caller]
    fn play_until(
        &mut self,
        mut player: impl FnMut(&Self) -> Input,
        is_done: impl Fn(&Self) -> bool,
    ) -> Ticks {
        let mut taken = Ticks::ZERO;
        while !is_done(self) {
            assert!(taken < PATIENCE, "it never happened");
            self.give(player(self));
            taken += Ticks::ONE;
        }
        taken
    }

    /// Presses nothing until `is_done`, and says how long that took.
    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Ticks {
        self.play_until(|_| Input::Idle, is_done)
    }

    /// Waits through the tick on which this next happens.
    #[track_caller]
    fn wait_for(&mut self, kind: impl Into<&'static str>) {
        let name = kind.into();
        let has_happened = (0..PATIENCE.0).any(|_| count(&self.give(Input::Idle), name) > 0);
        assert!(has_happened, "there was no {name}");
    }

    /// Lets the autopilot play until `is_done`, or else to the end.
    #[track_caller]
    fn autopilot_until(&mut self, setup: &Setup, is_done: impl Fn(&Self) -> bool) {
        let mut pilot = Self::Autopilot::take_over(self, setup, Seat::FIRST);
        self.play_until(|game| pilot.input(game), |game| game.has_ended() || is_done(game));
    }

    /// Whether the match is over.
    fn has_ended(&self) -> bool {
        self.status(Seat::FIRST).phase.is_over()
    }
}

impl<G: Game> Play for G {}

//! Turns one seat's key presses into one input a tick.

use std::collections::VecDeque;

use crate::{Button, Input, Ticks};

/// What happened to a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    /// A press or an auto-repeat, from a terminal that can't tell them apart.
    Typed,
    /// A press, from a terminal that will report the release.
    Pressed,
    /// An auto-repeat, from a terminal that says so.
    Repeated,
    /// The key was let go.
    Released,
}

/// The same key again this soon is auto-repeat. No finger taps that fast.
pub const REPEAT_GAP: Ticks = Ticks::millis(70);

/// Whether a typical keyboard types a key again when it has been `held` this long.
pub fn repeats_after(held: Ticks) -> bool {
    const DELAY: Ticks = Ticks::millis(500);
    const PERIOD: Ticks = Ticks(2);
    held >= DELAY && held.0.is_multiple_of(PERIOD.0)
}

/// Presses that may wait their turn: enough for a roll of the fingers, too few to feel as lag.
const MOST_WAITING: usize = 4;
/// Where releases are reported, a held key repeats from this soon, and not from when the
/// keyboard's own delay is over.
const HOLD_DELAY: Ticks = Ticks::millis(180);
const HOLD_PERIOD: Ticks = Ticks(2);

/// Tells presses from auto-repeat by their spacing, and never lets repeats queue.
#[derive(Clone, Debug, Default)]
pub struct Controller {
    now: Ticks,
    waiting: VecDeque<Input>,
    last_typed: Option<(Button, Ticks)>,
    /// Keys known to be down and since when, newest last.
    held: Vec<(Button, Ticks)>,
}

impl Controller {
    /// Takes in something that happened to a key.
    pub fn handle_key(&mut self, button: Button, action: KeyAction) {
        match action {
            KeyAction::Typed => match self.last_typed.replace((button, self.now)) {
                Some((last, at)) if last == button && self.now - at <= REPEAT_GAP => {
                    self.repeat(button);
                }
                _ => self.send(Input::Press(button)),
            },
            KeyAction::Pressed => {
                self.held.retain(|&(down, _)| down != button);
                self.held.push((button, self.now));
                self.send(Input::Press(button));
            }
            // A key that was down before play began or resumed is only now known to be held.
            KeyAction::Repeated if self.held.iter().all(|&(down, _)| down != button) => {
                self.held.push((button, self.now - HOLD_DELAY));
            }
            KeyAction::Repeated => {}
            KeyAction::Released => {
                self.held.retain(|&(down, _)| down != button);
                self.send(Input::Release(button));
            }
        }
    }

    /// Lets go of everything, for when releases may go unseen: a pause, or lost focus.
    pub fn release_all(&mut self) {
        self.waiting.clear();
        self.waiting.extend(self.held.drain(..).map(|(button, _)| Input::Release(button)));
        self.last_typed = None;
    }

    /// Adds an input that did not come from keys, to be played exactly as it is.
    pub fn queue(&mut self, input: Input) {
        self.waiting.push_back(input);
    }

    fn repeat(&mut self, button: Button) {
        if self.waiting.is_empty() {
            self.waiting.push_back(Input::Repeat(button));
        }
    }

    fn send(&mut self, input: Input) {
        self.waiting.retain(|waiting| !matches!(waiting, Input::Repeat(_)));
        if self.waiting.len() >= MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(input);
    }

    /// The input for the next tick.
    pub fn next_input(&mut self) -> Input {
        if let Some(&(button, since)) = self.held.last()
            && self.now - since >= HOLD_DELAY
            && self.now.0.is_multiple_of(HOLD_PERIOD.0)
        {
            self.repeat(button);
        }
        self.now += Ticks::ONE;
        self.waiting.pop_front().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Button::{Left, Up};

    fn run(controller: &mut Controller, ticks: usize) -> Vec<Input> {
        (0..ticks).map(|_| controller.next_input()).filter(|&input| input != Input::Idle).collect()
    }

    #[test]
    fn repeats_that_arrive_in_a_burst_do_not_queue_up() {
        let mut controller = Controller::default();
        (0..50).for_each(|_| controller.handle_key(Left, KeyAction::Typed));
        controller.handle_key(Up, KeyAction::Typed);
        assert_eq!(run(&mut controller, 2), [Input::Press(Left), Input::Press(Up)]);
        assert_eq!(run(&mut controller, 60), []);
    }

    #[test]
    fn quick_taps_are_presses_and_auto_repeat_is_not() {
        let mut controller = Controller::default();
        let mut type_then_wait = |ticks| {
            controller.handle_key(Left, KeyAction::Typed);
            run(&mut controller, ticks)
        };
        assert_eq!(type_then_wait(7), [Input::Press(Left)]);
        assert_eq!(type_then_wait(2), [Input::Press(Left)]);
        assert_eq!(type_then_wait(2), [Input::Repeat(Left)]);
    }

    #[test]
    fn a_key_known_to_be_down_repeats_until_it_is_let_go() {
        let mut controller = Controller::default();
        controller.handle_key(Left, KeyAction::Pressed);
        assert_eq!(run(&mut controller, 10), [Input::Press(Left)]);
        assert_eq!(run(&mut controller, 6), [Input::Repeat(Left); 2]);
        controller.release_all();
        assert_eq!(run(&mut controller, 60), [Input::Release(Left)]);
    }
}

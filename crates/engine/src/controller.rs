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

/// The most inputs that are queued: enough for a quick burst, too few to feel as lag.
const MOST_WAITING: usize = 4;
/// Where releases are reported, a held key repeats from this soon, and not from when the
/// keyboard's own delay is over.
const HOLD_DELAY: Ticks = Ticks::millis(180);
const HOLD_PERIOD: Ticks = Ticks(2);
/// How long a key is taken to stay down once its repeats have been cut off.
const PRESUMED_HOLD: Ticks = Ticks::secs(1);

/// Tells presses from auto-repeat by their spacing, and never lets repeats queue.
#[derive(Clone, Debug, Default)]
pub struct Controller {
    now: Ticks,
    waiting: VecDeque<Input>,
    last_typed: Option<(Button, Ticks)>,
    /// The last key typed, if it was an auto-repeat.
    repeating: Option<Button>,
    /// A key whose repeats were cut off, and until when it counts as held.
    presumed: Option<(Button, Ticks)>,
    /// Keys known to be down and since when, newest last.
    held: Vec<(Button, Ticks)>,
}

impl Controller {
    /// Takes in something that happened to a key.
    pub fn handle_key(&mut self, button: Button, action: KeyAction) {
        (self.repeating, self.presumed) = (None, None);
        match action {
            KeyAction::Typed => match self.last_typed.replace((button, self.now)) {
                Some((last, at)) if last == button && self.now - at <= REPEAT_GAP => {
                    self.repeating = Some(button);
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

    /// Notes that another player typed on the same keyboard. A keyboard repeats only its latest
    /// key, so one that was repeating goes on being held for a while, or until this seat types.
    pub fn keyboard_taken(&mut self) {
        let was_just_typed = self.last_typed.is_some_and(|(_, at)| self.now - at <= REPEAT_GAP);
        if let Some(button) = self.repeating.take().filter(|_| was_just_typed) {
            self.presumed = Some((button, self.now + PRESUMED_HOLD));
        }
    }

    /// Lets go of everything, for when releases may go unseen: a pause, or lost focus.
    pub fn release_all(&mut self) {
        self.waiting.retain(|input| matches!(input, Input::Release(_)));
        self.waiting.extend(self.held.drain(..).map(|(button, _)| Input::Release(button)));
        (self.last_typed, self.repeating, self.presumed) = (None, None, None);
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
        self.waiting.push_back(input);
        while self.waiting.len() > MOST_WAITING
            && let Some(index) = self.oldest_droppable()
        {
            self.waiting.remove(index);
        }
    }

    /// What a full queue can lose. That is never the newest input, nor a key's last release,
    /// without which a game would take the key to be down still.
    fn oldest_droppable(&self) -> Option<usize> {
        (0..self.waiting.len() - 1).find(|&index| match self.waiting[index] {
            release @ Input::Release(_) => self.waiting.range(index + 1..).any(|&it| it == release),
            _ => true,
        })
    }

    /// The input for the next tick.
    pub fn next_input(&mut self) -> Input {
        let known = self.held.last().filter(|&&(_, since)| self.now - since >= HOLD_DELAY);
        let presumed = self.presumed.as_ref().filter(|&&(_, until)| self.now < until);
        if let Some(&(button, _)) = known.or(presumed)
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
    fn a_held_key_outlasts_another_players_press_but_a_tap_does_not() {
        let cut_off = |typings: usize, ticks_since: usize| {
            let mut controller = Controller::default();
            (0..typings).for_each(|_| controller.handle_key(Up, KeyAction::Typed));
            run(&mut controller, ticks_since);
            controller.keyboard_taken();
            controller
        };
        assert_eq!(run(&mut cut_off(2, 2), 200), [Input::Repeat(Up); 30]);
        assert_eq!(run(&mut cut_off(1, 2), 200), []);
        assert_eq!(run(&mut cut_off(2, 10), 200), [], "it had been let go");

        let mut controller = cut_off(2, 2);
        controller.handle_key(Left, KeyAction::Typed);
        assert_eq!(run(&mut controller, 200), [Input::Press(Left)]);
    }

    #[test]
    fn a_release_outlasts_a_burst_of_other_keys() {
        let mut controller = Controller::default();
        controller.handle_key(Up, KeyAction::Pressed);
        assert_eq!(run(&mut controller, 1), [Input::Press(Up)]);
        controller.handle_key(Up, KeyAction::Released);
        for _ in 0..50 {
            controller.handle_key(Left, KeyAction::Pressed);
            controller.handle_key(Left, KeyAction::Released);
        }
        let (press, release) = (Input::Press(Left), Input::Release(Left));
        assert_eq!(run(&mut controller, 60), [Input::Release(Up), release, press, release]);
    }

    #[test]
    fn a_release_just_before_a_pause_is_played_after_it() {
        let mut controller = Controller::default();
        controller.handle_key(Up, KeyAction::Pressed);
        assert_eq!(run(&mut controller, 1), [Input::Press(Up)]);
        controller.handle_key(Up, KeyAction::Released);
        controller.handle_key(Left, KeyAction::Typed);
        controller.release_all();
        assert_eq!(run(&mut controller, 60), [Input::Release(Up)]);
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

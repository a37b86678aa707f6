//! A match with whoever sits at it. It lives outside any viewer, so several can share it.

use super::Stroke;
use super::controller::Controller;
use super::script::Order;
use super::tape::Tape;
use crate::games::{Feed, Match};
use crate::sim::{Button, Seat};

pub struct Sitting {
    game: Match,
    /// The autopilot plays each seat that has none.
    controllers: [Option<Controller>; Seat::MOST],
    tape: Tape,
}

impl Sitting {
    /// A sitting with the autopilot in every seat.
    pub fn new(game: Match) -> Self {
        Self { game, controllers: Default::default(), tape: Tape::default() }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// Hands a seat from the autopilot to keys.
    pub fn sit(&mut self, seat: Seat) {
        self.controllers[seat.index()] = Some(Controller::default());
    }

    pub fn stroke(&mut self, seat: Seat, button: Button, stroke: Stroke) {
        if let Some(controller) = &mut self.controllers[seat.index()] {
            controller.stroke(button, stroke);
        }
    }

    /// Tells a seat what to do, as a script does.
    pub fn order(&mut self, seat: Seat, order: Order) {
        let controller = &mut self.controllers[seat.index()];
        match order {
            Order::Input(input) => controller.get_or_insert_default().queue(input),
            Order::Autopilot => *controller = None,
        }
    }

    pub fn release_keys(&mut self, seat: Seat) {
        if let Some(controller) = &mut self.controllers[seat.index()] {
            controller.release_all();
        }
    }

    pub fn step(&mut self) {
        let now = self.game.now();
        self.game.step(|seat| {
            let controller = self.controllers[seat.index()].as_mut();
            let feed = controller.map_or(Feed::Autopilot, |keys| Feed::Given(keys.next_input()));
            self.tape.note(now, seat, feed);
            feed
        });
    }
}

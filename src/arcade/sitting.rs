//! A match with whoever sits at it. It lives outside any viewer, so several can share it.

use std::collections::VecDeque;

use super::Stroke;
use super::controller::Controller;
use super::script::Order;
use super::tape::Tape;
use crate::games::{Feed, Match};
use crate::sim::{Button, Event, Seat, Ticks};

/// How far a player's count of ticks may trail a shared match. It is more than any host runs in
/// one batch, or each batch would start from the others' count and speed the match up.
const MOST_BEHIND: Ticks = Ticks::millis(1200);

pub struct Sitting {
    game: Match,
    /// The autopilot plays each seat that has none.
    controllers: [Option<Controller>; Seat::MOST],
    tape: Tape,
    /// In a shared match, the events that some player may not have reached yet.
    recent: VecDeque<(Ticks, Event)>,
}

impl Sitting {
    /// A sitting with the autopilot in every seat.
    pub fn new(game: Match) -> Self {
        let (controllers, tape, recent) = Default::default();
        Self { game, controllers, tape, recent }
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

    /// Hands a seat back to the autopilot.
    pub fn stand(&mut self, seat: Seat) {
        self.controllers[seat.index()] = None;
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

    /// Counts one tick for one player of a shared match, and gives that tick's events. Whoever
    /// gets to a tick first plays it, so the match needs no clock and waits for nobody.
    pub fn keep_time(&mut self, count: &mut Ticks) -> impl Iterator<Item = Event> + use<'_> {
        let oldest = self.game.now() - MOST_BEHIND;
        *count = oldest.max(*count) + Ticks::ONE;
        let tick = *count;
        if tick > self.game.now() {
            self.step();
            self.recent.retain(|&(at, _)| at > oldest);
            self.recent.extend(self.game.events().iter().map(|&event| (tick, event)));
        }
        self.recent.iter().filter(move |&&(at, _)| at == tick).map(|&(_, event)| event)
    }
}

//! A match with whoever sits at it. It lives outside any viewer, so several can share it.

use std::collections::{BTreeMap, VecDeque};

use tuicade_engine::{Button, Controller, Event, Feed, KeyAction, Match, Seat, Ticks};

use super::input_log::InputLog;
use super::lobby::PlayerId;
use super::saved::Ghost;
use super::script::SeatCommand;

/// How far a player's count of ticks may trail a shared match. It is more than any host runs in
/// one batch, or each batch would start from the others' count and speed the match up.
const MOST_BEHIND: Ticks = Ticks::millis(1200);

pub struct LiveMatch {
    /// In a shared match, the seats of those who are not guests.
    pub known_players: BTreeMap<Seat, PlayerId>,
    /// Whether the club has been told how it ended.
    pub is_reported: bool,
    game: Match,
    /// The autopilot plays each seat that has none.
    controllers: [Option<Controller>; Seat::MOST],
    /// The camera that each seat's keys were pressed in. A script's inputs have none.
    cameras: [Option<&'static str>; Seat::MOST],
    input_log: InputLog,
    /// Where each seat has been, in case it becomes a ghost.
    trails: [Ghost; Seat::MOST],
    /// In a shared match, the events that some player may not have reached yet.
    recent: VecDeque<(Ticks, Event)>,
}

impl LiveMatch {
    /// A match with the autopilot in every seat.
    pub fn new(game: Match) -> Self {
        Self {
            known_players: BTreeMap::new(),
            is_reported: false,
            game,
            controllers: Default::default(),
            cameras: [None; Seat::MOST],
            input_log: InputLog::default(),
            trails: Default::default(),
            recent: VecDeque::new(),
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn input_log(&self) -> &InputLog {
        &self.input_log
    }

    /// Hands a seat from the autopilot to keys.
    pub fn sit(&mut self, seat: Seat) {
        self.controllers[seat.index()] = Some(Controller::default());
    }

    /// Hands a seat back to the autopilot, unless the match is over. Says whether it did.
    pub fn hand_to_autopilot(&mut self, seat: Seat) -> bool {
        !self.game.is_over() && self.controllers[seat.index()].take().is_some()
    }

    pub fn has_person_in(&self, seat: Seat) -> bool {
        self.controllers[seat.index()].is_some()
    }

    pub fn trail(&self, seat: Seat) -> &Ghost {
        &self.trails[seat.index()]
    }

    pub fn handle_key(
        &mut self,
        seat: Seat,
        button: Button,
        action: KeyAction,
        camera: &'static str,
    ) {
        self.cameras[seat.index()] = Some(camera);
        if let Some(controller) = &mut self.controllers[seat.index()] {
            controller.handle_key(button, action);
        }
    }

    /// Tells a seat that the other player on its keyboard has typed.
    pub fn keyboard_taken(&mut self, seat: Seat) {
        if let Some(controller) = &mut self.controllers[seat.index()] {
            controller.keyboard_taken();
        }
    }

    /// Tells a seat what to do, as a script does.
    pub fn seat_command(&mut self, seat: Seat, seat_command: SeatCommand) {
        self.cameras[seat.index()] = None;
        let controller = &mut self.controllers[seat.index()];
        match seat_command {
            SeatCommand::Input(input) => controller.get_or_insert_default().queue(input),
            SeatCommand::Autopilot => *controller = None,
        }
    }

    pub fn release_keys(&mut self, seat: Seat) {
        if let Some(controller) = &mut self.controllers[seat.index()] {
            controller.release_all();
        }
    }

    pub fn step(&mut self) {
        if self.game.is_over() {
            // That only clears its events.
            return self.game.step(|_| Feed::Autopilot);
        }
        let now = self.game.now();
        let mut feeds = [Feed::Autopilot; Seat::MOST];
        for seat in Seat::all(self.game.setup().seats.len()) {
            if let Some(controller) = &mut self.controllers[seat.index()] {
                let input = controller.next_input();
                let seen_through = |camera| self.game.interpret(seat, camera, input);
                feeds[seat.index()] =
                    Feed::Given(self.cameras[seat.index()].map_or(input, seen_through));
            }
            self.input_log.note(now, seat, feeds[seat.index()]);
        }
        self.game.step(|seat| feeds[seat.index()]);
        for seat in self.game.setup().people() {
            if let Some(pose) = self.game.pose(seat) {
                self.trails[seat.index()].note(pose);
            }
        }
    }

    /// Counts one tick for one player of a shared match, and gives that tick's events. Whoever
    /// gets to a tick first plays it, so the match needs no clock and waits for nobody.
    pub fn step_shared(&mut self, count: &mut Ticks) -> impl Iterator<Item = Event> + use<'_> {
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

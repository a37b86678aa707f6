//! A match for a program to play: the rules alone, with no screens or keys.

use std::any::Any;

use tuicade_engine::{Event, Feed, Input, Match, Seat};

use super::Status;
use crate::app::MatchConfig;
use crate::app::input_log::InputLog;
use crate::app::recording::Recording;
use crate::app::run::Run;

/// A match that a bot plays one tick at a time. [`Builder::simulate`](super::Builder::simulate)
/// starts one.
///
/// A clone is a separate match from the same moment, with the same chance to come, so a bot can try
/// moves on it.
///
/// ```
/// use tuicade::{Button, Headless, Input};
///
/// let mut game = Headless::game("paddles").simulate()?;
/// while !game.events().any(|event| event.name == "serve") {
///     game.step(Input::Idle);
/// }
/// let mut trial = game.clone();
/// trial.step(Input::Press(Button::Up));
/// game.step(Input::Idle);
/// assert_ne!(trial.status().checksum, game.status().checksum);
///
/// let replayed = Headless::script(&trial.recording()).start()?;
/// assert_eq!(replayed.status(), Some(trial.status()));
/// # Ok::<(), tuicade::Error>(())
/// ```
#[derive(Clone)]
pub struct Simulation {
    match_config: MatchConfig,
    seat: Seat,
    game: Match,
    input_log: InputLog,
}

impl Simulation {
    pub(super) fn of(run: &Run) -> Self {
        let live_match = run.live_match.lock();
        let (game, input_log) = (live_match.game().clone(), live_match.input_log().clone());
        Self { match_config: run.match_config.clone(), seat: run.seat, game, input_log }
    }

    /// The seat that the bot has, which is the first unless the `seat` option says otherwise.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Plays one tick with this input, and the computer in every other seat. A button stays down
    /// from its `Press` until its `Release` in the games that care.
    pub fn step(&mut self, input: Input) {
        let own = self.seat;
        self.step_seats(|seat| (seat == own).then_some(input));
    }

    /// Plays one tick with an input for each seat, or `None` to leave that seat to the computer.
    /// Nothing happens once the match is over.
    pub fn step_seats(&mut self, mut input: impl FnMut(Seat) -> Option<Input>) {
        let now = self.game.now();
        self.game.step(|seat| {
            let feed = input(seat).map_or(Feed::Autopilot, Feed::Given);
            self.input_log.note(now, seat, feed);
            feed
        });
    }

    /// What the bot's seat perceived in the last tick.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.game.events().iter().filter(|event| event.audience.contains(self.seat))
    }

    /// What the bot's seat may know. `None` unless `T` is this game's `Observation`.
    pub fn observe<T: Any>(&self) -> Option<T> {
        self.observe_seat(self.seat)
    }

    /// What any seat may know, for a program that plays several. `None` if there is no such seat.
    pub fn observe_seat<T: Any>(&self, seat: Seat) -> Option<T> {
        (seat.index() < self.game.setup().seats.len()).then(|| self.game.observe(seat))?
    }

    /// Whether nothing more will happen.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Points so far, or a race's time. Unlike [`status`](Self::status), it costs next to nothing.
    pub fn score(&self) -> Option<u32> {
        self.game.status(self.seat).score
    }

    /// How the match stands for the bot's seat.
    pub fn status(&self) -> Status {
        Status::of(&self.game, self.seat)
    }

    /// The match so far as a script, which `tuicade replay` shows.
    pub fn recording(&self) -> String {
        Recording::new(&self.match_config, self.seat, &self.game, &self.input_log).to_string()
    }
}

//! A running match of any game, as a plain value that lives outside every viewer.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use glam::Vec2;

use crate::checksum::Checksum;
use crate::draw::{Canvas, Hud};
use crate::{
    Autopilot, Event, Game, GameInfo, Input, MapError, MapSource, Pose, Results, Seat, Setup,
    Soundscape, Status, Ticks, View,
};

/// One game in the arcade's list.
#[derive(Clone, Copy)]
pub struct GameEntry {
    /// Its description.
    pub info: &'static GameInfo,
    start: fn(&Setup) -> Result<Box<dyn AnyGame>, MapError>,
}

impl GameEntry {
    /// The entry of the game `G`.
    pub const fn of<G: Game>(info: &'static GameInfo) -> Self {
        Self { info, start: |setup| Ok(Box::new(Piloted::<G>::start(setup)?)) }
    }

    /// Starts a match, unless its map is at fault.
    pub fn start(&'static self, setup: Setup) -> Result<Match, MapError> {
        if let Some(map) = &setup.map {
            self.check_map_is_for_it(&map.source()?)?;
        }
        let game = (self.start)(&setup)?;
        let (setup, inputs, events) = (Arc::new(setup), Default::default(), Vec::new());
        Ok(Match { entry: self, setup, now: Ticks::ZERO, inputs, events, game })
    }

    fn check_map_is_for_it(&self, map: &MapSource) -> Result<(), MapError> {
        let name = self.info.name;
        match map.one("game")? {
            Some(game) if !game.value.eq_ignore_ascii_case(name) => {
                Err(game.error(format!("a map for {}, not {name}", game.value)))
            }
            _ if self.info.maps.is_empty() => Err(map.error(format!("{name} has no maps"))),
            _ => Ok(()),
        }
    }
}

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.info.name == other.info.name
    }
}

impl fmt::Debug for GameEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.info.name)
    }
}

/// Where a seat's input comes from for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feed {
    /// From keys, a script or a bot.
    Given(Input),
    /// From the game's own autopilot.
    Autopilot,
}

/// A running match of any game. A clone plays on exactly as the original would.
#[derive(Clone)]
pub struct Match {
    entry: &'static GameEntry,
    setup: Arc<Setup>,
    now: Ticks,
    inputs: [Input; Seat::MOST],
    events: Vec<Event>,
    game: Box<dyn AnyGame>,
}

impl Match {
    /// Which game it is.
    pub fn info(&self) -> &'static GameInfo {
        self.entry.info
    }

    /// What it started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The ticks played so far.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Advances one tick, unless the match is over.
    pub fn step(&mut self, mut feed: impl FnMut(Seat) -> Feed) {
        self.events.clear();
        if !self.is_over() {
            self.inputs = self.game.step(&self.setup, &mut feed, &mut self.events);
            self.now += Ticks::ONE;
        }
    }

    /// What a seat did in the last step, whoever was playing it.
    pub fn input(&self, seat: Seat) -> Input {
        self.inputs[seat.index()]
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether nothing more will happen.
    pub fn is_over(&self) -> bool {
        self.status(Seat::FIRST).phase.is_over()
    }

    /// See [`Game::status`].
    pub fn status(&self, seat: Seat) -> Status {
        self.game.status(seat)
    }

    /// See [`Game::results`]. They mean nothing until the match [is over](Self::is_over).
    pub fn results(&self, seat: Seat) -> Results {
        self.game.results(seat)
    }

    /// See [`Game::draw`].
    pub fn draw(&self, view: &View, canvas: &mut Canvas) -> Hud {
        self.game.draw(view, canvas)
    }

    /// See [`Game::soundscape`].
    pub fn soundscape(&self, seat: Seat) -> Soundscape {
        self.game.soundscape(seat)
    }

    /// The soundscape as someone hears it who is looking through `camera`.
    pub fn soundscape_through(&self, seat: Seat, camera: &str) -> Soundscape {
        let mut soundscape = self.soundscape(seat);
        let right = &mut soundscape.listener.right;
        *right = self.game.screen_right(seat, camera).unwrap_or(*right);
        soundscape
    }

    /// What a seat may know. `None` unless `T` is the type that [`Game::observe`] gives.
    pub fn observe<T: Any>(&self, seat: Seat) -> Option<T> {
        self.game.observe(seat).downcast().ok().map(|observation| *observation)
    }

    /// What a seat's key means when seen through a camera.
    pub fn interpret(&self, seat: Seat, camera: &str, input: Input) -> Input {
        self.game.interpret(seat, camera, input)
    }

    /// See [`Game::pose`].
    pub fn pose(&self, seat: Seat) -> Option<Pose> {
        self.game.pose(seat)
    }

    /// A fingerprint of all that decides play.
    pub fn checksum(&self) -> Checksum {
        self.game.checksum()
    }

    /// The game's own state, for tests that look inside.
    pub fn state<G: Game>(&self) -> &G {
        let game: &dyn Any = self.game.as_ref();
        &game.downcast_ref::<Piloted<G>>().expect("a match of another game").game
    }
}

/// Whether the first seat wins, with the autopilot in every seat. A daily challenge can use it to
/// pick a seed that is known to be winnable.
///
/// # Panics
/// If the setup's map is at fault.
pub fn autopilot_wins<G: Game>(setup: &Setup) -> bool {
    let mut game = Piloted::<G>::start(setup).expect("the map is valid");
    while !game.status(Seat::FIRST).phase.is_over() {
        game.step(setup, &mut |_| Feed::Autopilot, &mut Vec::new());
    }
    game.status(Seat::FIRST).phase.is_won()
}

/// [`Game`] with its type erased, so that one list can hold them all.
trait AnyGame: Any + Send {
    fn step(
        &mut self,
        setup: &Setup,
        feed: &mut dyn FnMut(Seat) -> Feed,
        events: &mut Vec<Event>,
    ) -> [Input; Seat::MOST];
    fn status(&self, seat: Seat) -> Status;
    fn results(&self, seat: Seat) -> Results;
    fn draw(&self, view: &View, canvas: &mut Canvas) -> Hud;
    fn soundscape(&self, seat: Seat) -> Soundscape;
    fn screen_right(&self, seat: Seat, camera: &str) -> Option<Vec2>;
    fn observe(&self, seat: Seat) -> Box<dyn Any>;
    fn interpret(&self, seat: Seat, camera: &str, input: Input) -> Input;
    fn pose(&self, seat: Seat) -> Option<Pose>;
    fn checksum(&self) -> Checksum;
    fn boxed_clone(&self) -> Box<dyn AnyGame>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// A game, with an autopilot in each seat that was fed by one on the last tick.
#[derive(Clone)]
struct Piloted<G: Game> {
    game: G,
    autopilots: Vec<Option<G::Autopilot>>,
}

impl<G: Game> Piloted<G> {
    fn start(setup: &Setup) -> Result<Self, MapError> {
        Ok(Self { game: G::start(setup)?, autopilots: vec![None; setup.seats.len()] })
    }
}

impl<G: Game> AnyGame for Piloted<G> {
    fn step(
        &mut self,
        setup: &Setup,
        feed: &mut dyn FnMut(Seat) -> Feed,
        events: &mut Vec<Event>,
    ) -> [Input; Seat::MOST] {
        let mut inputs = [Input::Idle; Seat::MOST];
        for (seat, autopilot) in Seat::all(Seat::MOST).zip(&mut self.autopilots) {
            inputs[seat.index()] = match feed(seat) {
                Feed::Given(input) => {
                    *autopilot = None;
                    input
                }
                Feed::Autopilot => autopilot
                    .get_or_insert_with(|| Autopilot::take_over(&self.game, setup, seat))
                    .input(&self.game),
            };
        }
        self.game.step(&inputs[..self.autopilots.len()], events);
        inputs
    }

    fn status(&self, seat: Seat) -> Status {
        self.game.status(seat)
    }

    fn results(&self, seat: Seat) -> Results {
        self.game.results(seat)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) -> Hud {
        self.game.draw(view, &self.autopilots, canvas)
    }

    fn screen_right(&self, seat: Seat, camera: &str) -> Option<Vec2> {
        self.game.screen_right(seat, camera)
    }

    fn soundscape(&self, seat: Seat) -> Soundscape {
        self.game.soundscape(seat)
    }

    fn observe(&self, seat: Seat) -> Box<dyn Any> {
        self.game.observe(seat)
    }

    fn interpret(&self, seat: Seat, camera: &str, input: Input) -> Input {
        self.game.interpret(seat, camera, input)
    }

    fn pose(&self, seat: Seat) -> Option<Pose> {
        self.game.pose(seat)
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(&self.game)
    }

    fn boxed_clone(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
}

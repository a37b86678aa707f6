//! What the games' tests share: setting a match up, playing it, and looking at it.

use std::ops::Range;

use glam::IVec2;
use ratatui::layout::Size;

use super::{About, Autopilot, Game, Length, Outcome, Phase, Setup, View};
use crate::draw::{Canvas, Frame, Hud, Palette, Role};
use crate::sim::{Button, Event, Input, MapChoice, Seat, Ticks};

/// The cells left for the picture in an 80x24 window, in the 80x23 that tmux leaves, and in the
/// smallest window.
pub const STANDARD: Size = Size::new(80, 22);
pub const IN_TMUX: Size = Size::new(80, 21);
pub const SMALLEST: Size = Size::new(60, 18);
/// Longer than anything that a test waits for.
const PATIENCE: Ticks = Ticks::secs(3600);

/// The seeds of a sweep: `usual` of them, or as many as `TUICADE_SEEDS` says.
pub fn seeds(usual: u64) -> Range<u64> {
    0..std::env::var("TUICADE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

/// A match that is won by clearing `level`.
pub fn one_level(about: &About, level: u32, seed: u64) -> Setup {
    Setup { level, seed, length: Length::OneLevel, ..Setup::new(about) }
}

/// A player's own map, from a file called `own.txt`.
pub fn own_map(text: &str) -> MapChoice {
    MapChoice::own("own.txt".into(), text.into())
}

pub fn setup_on(about: &About, map: &str) -> Setup {
    Setup { map: Some(own_map(map)), ..Setup::new(about) }
}

/// The map that a game's page of the manual gives as its example.
pub fn example_map(about: &About) -> String {
    let page = format!("{}/docs/{}.md", env!("CARGO_MANIFEST_DIR"), about.name);
    let page = std::fs::read_to_string(page).unwrap().replace('\r', "");
    let mut blocks = page.split("```").filter_map(|block| block.strip_prefix("text\n"));
    blocks.find(|block| block.contains(&format!("game: {}", about.name))).unwrap().to_owned()
}

/// How many of `events` are this happening.
pub fn count(events: &[Event], happening: impl Into<&'static str>) -> usize {
    let name = happening.into();
    events.iter().filter(|event| event.name == name).count()
}

/// Plays any game by hand. Inputs go to the first seat unless one is named, and the rest idle.
pub trait Play: Game {
    /// Plays one tick, and gives what happened in it.
    fn give_to(&mut self, seat: Seat, input: Input) -> Vec<Event> {
        let (mut inputs, mut events) = ([Input::Idle; Seat::MOST], Vec::new());
        inputs[seat.index()] = input;
        self.step(&inputs, &mut events);
        events
    }

    fn give(&mut self, input: Input) -> Vec<Event> {
        self.give_to(Seat::FIRST, input)
    }

    fn press(&mut self, button: impl Into<Button>) -> Vec<Event> {
        self.give(Input::Press(button.into()))
    }

    fn keep_giving(&mut self, input: Input, time: Ticks) -> Vec<Event> {
        (0..time.0).flat_map(|_| self.give(input)).collect()
    }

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

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Ticks {
        self.play_until(|_| Input::Idle, is_done)
    }

    /// Waits through the tick on which this next happens.
    #[track_caller]
    fn wait_for(&mut self, happening: impl Into<&'static str>) {
        let name = happening.into();
        let has_happened = (0..PATIENCE.0).any(|_| count(&self.give(Input::Idle), name) > 0);
        assert!(has_happened, "there was no {name}");
    }

    /// Lets the autopilot play until `is_done`, or else to the end.
    #[track_caller]
    fn fly_until(&mut self, setup: &Setup, is_done: impl Fn(&Self) -> bool) {
        let mut pilot = Self::Autopilot::take_over(self, setup, Seat::FIRST);
        self.play_until(|game| pilot.input(game), |game| game.has_ended() || is_done(game));
    }

    fn has_ended(&self) -> bool {
        matches!(self.status(Seat::FIRST).phase, Phase::Over(_))
    }
}

impl<G: Game> Play for G {}

/// Whether the first seat wins, with the autopilot in every seat.
pub fn autopilot_wins<G: Game>(setup: &Setup) -> bool {
    let mut game = G::start(setup).unwrap();
    let seats = Seat::all(setup.seats.len());
    let mut pilots: Vec<_> =
        seats.map(|seat| G::Autopilot::take_over(&game, setup, seat)).collect();
    while !game.has_ended() {
        let inputs: Vec<_> = pilots.iter_mut().map(|pilot| pilot.input(&game)).collect();
        game.step(&inputs, &mut Vec::new());
    }
    game.status(Seat::FIRST).phase == Phase::Over(Outcome::Won)
}

/// One drawing of a game.
pub struct Picture {
    pub canvas: Canvas,
    pub hud: Hud,
    cells: Size,
}

impl Picture {
    pub fn of<G: Game>(game: &G, view: &View, cells: Size) -> Self {
        Self::with_pilots(game, view, &vec![None; Seat::MOST], cells)
    }

    /// With autopilots for the overlay to show.
    pub fn with_pilots<G: Game>(
        game: &G,
        view: &View,
        pilots: &[Option<G::Autopilot>],
        cells: Size,
    ) -> Self {
        let mut canvas = Canvas::default();
        canvas.reset(cells);
        let hud = game.draw(view, pilots, &mut canvas);
        Self { canvas, hud, cells }
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        frame.reset(self.cells, Palette::default());
        self.canvas.show(&mut frame, self.cells.into());
        frame
    }

    /// Every cell's symbol, row after row.
    pub fn text(&self) -> String {
        self.frame().lines().concat()
    }

    /// Each world pixel in view, by its place on the screen.
    pub fn pixels(&self) -> impl Iterator<Item = (IVec2, Role)> {
        let (origin, size) = (self.canvas.origin(), self.canvas.size());
        let places = (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)));
        places.filter_map(move |place| Some((place, self.canvas.get(origin + place)?)))
    }

    /// Where on the screen a role shows.
    pub fn places_of(&self, role: Role) -> Vec<IVec2> {
        self.pixels().filter(|&(_, shown)| shown == role).map(|(place, _)| place).collect()
    }
}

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

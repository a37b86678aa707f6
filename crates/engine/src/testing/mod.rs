//! What the games' tests share: setting a match up, playing it, and looking at it.

mod checks;
pub mod late_player;
mod modes;

use std::ops::Range;

use glam::IVec2;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;
use ratatui::widgets::Widget;

pub use self::checks::{check_game, random_ticks};
pub use self::late_player::{Finger, LatePlayer};
pub use self::modes::{autopilot_plays, check_challenges, check_goals, check_lesson};
use crate::draw::{Canvas, ColorMode, GlyphMode, Hud, Palette, Role};
use crate::{
    Autopilot, Button, Event, Game, GameInfo, Input, Length, MapChoice, Outcome, Phase, Seat,
    Setup, Ticks, View,
};

/// The cells left for the picture in an 80x24 window.
pub const STANDARD: Size = Size::new(80, 22);
/// The cells left in the 80x23 that tmux leaves.
pub const IN_TMUX: Size = Size::new(80, 21);
/// The cells left in the smallest window.
pub const SMALLEST: Size = Size::new(60, 18);
/// 256 colours and half blocks, which most players see.
pub const HALF_BLOCKS: Palette = Palette { color: ColorMode::Xterm256, glyphs: GlyphMode::Unicode };
/// 256 colours and the finest pixels.
pub const OCTANTS: Palette = Palette { glyphs: GlyphMode::Octants, ..HALF_BLOCKS };
/// ASCII with no colour.
pub const PLAIN_TEXT: Palette = Palette { color: ColorMode::None, glyphs: GlyphMode::Ascii };
/// Longer than anything that a test waits for.
const PATIENCE: Ticks = Ticks::secs(3600);

/// The seeds of a sweep: `usual` of them, or as many as `TUICADE_SEEDS` says.
#[expect(clippy::disallowed_methods, reason = "it sizes a test, not a match")]
pub fn seeds(usual: u64) -> Range<u64> {
    0..std::env::var("TUICADE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

/// A match that is won by clearing `level`.
pub fn one_level(info: &GameInfo, level: u32, seed: u64) -> Setup {
    Setup { level, seed, length: Length::OneLevel, ..Setup::new(info) }
}

/// A player's own map, from a file called `own.txt`.
pub fn own_map(text: &str) -> MapChoice {
    MapChoice::own("own.txt".into(), text.into())
}

/// A match on a map with this text.
pub fn setup_on(info: &GameInfo, map: &str) -> Setup {
    Setup { map: Some(own_map(map)), ..Setup::new(info) }
}

/// How many of `events` are of this kind.
pub fn count(events: &[Event], kind: impl Into<&'static str>) -> usize {
    let name = kind.into();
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
    fn fly_until(&mut self, setup: &Setup, is_done: impl Fn(&Self) -> bool) {
        let mut pilot = Self::Autopilot::take_over(self, setup, Seat::FIRST);
        self.play_until(|game| pilot.input(game), |game| game.has_ended() || is_done(game));
    }

    /// Whether the match is over.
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
    /// The pixels.
    pub canvas: Canvas,
    /// The text above and below.
    pub hud: Hud,
    cells: Size,
}

impl Picture {
    /// In 256 colours and half blocks.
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
        Self::drawn(game, view, pilots, cells, Palette::default())
    }

    /// In other colours or glyphs.
    pub fn in_palette<G: Game>(game: &G, view: &View, cells: Size, palette: Palette) -> Self {
        Self::drawn(game, view, &vec![None; Seat::MOST], cells, palette)
    }

    fn drawn<G: Game>(
        game: &G,
        view: &View,
        pilots: &[Option<G::Autopilot>],
        cells: Size,
        palette: Palette,
    ) -> Self {
        let mut canvas = Canvas::new(cells, palette, view.zoom);
        let hud = game.draw(view, pilots, &mut canvas);
        Self { canvas, hud, cells }
    }

    /// The picture as ratatui cells.
    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.cells.into());
        self.canvas.render(buffer.area, &mut buffer);
        buffer
    }

    /// Every cell's symbol, row after row.
    pub fn text(&self) -> String {
        self.buffer().content.iter().map(Cell::symbol).collect()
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

/// The settings of a `proptest` that tries the same `cases` on every run.
#[doc(hidden)]
#[macro_export]
macro_rules! seeded {
    ($cases:expr) => {
        ::proptest::test_runner::Config {
            cases: $cases,
            rng_seed: ::proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        }
    };
}

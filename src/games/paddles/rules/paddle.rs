//! How a paddle answers keys, with or without releases.
//!
//! A held key looks like a tap until it starts to repeat, about half a second later. So a step
//! starts quickly and ends in a slow glide, which is still going when the first repeat comes.

use std::hash::{Hash, Hasher};

use tuicade_engine::checksum::hash_floats;
use tuicade_engine::{Button, Input, Ticks};

use super::table::TABLE;

/// How far a tap moves a paddle. It is less than a paddle's length, so taps reach every ball.
pub const STEP: f32 = 6.0;
/// Units a second, while a key is held.
pub const TOP_SPEED: f32 = 34.0;
/// A step's speed for each unit that is left of it.
const SPEED_PER_UNIT_LEFT: f32 = 4.0;
/// The least speed of a step, which makes it take 0.6 s in all.
const GLIDE_SPEED: f32 = 6.0;
/// How far quick taps may get ahead of the paddle.
const MOST_AHEAD: f32 = 2.0 * STEP;
/// The longest wait between the repeats of a slow keyboard. No finger taps so fast.
const SLOWEST_REPEAT: Ticks = Ticks::millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Up,
    Down,
}

impl Way {
    fn of(button: Button) -> Option<Self> {
        [Self::Up, Self::Down].into_iter().find(|way| way.button() == button)
    }

    pub fn button(self) -> Button {
        match self {
            Self::Up => Button::Up,
            Self::Down => Button::Down,
        }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Up => -1.0,
            Self::Down => 1.0,
        }
    }
}

/// The key last heard from, for as long as another repeat of it may come.
#[derive(Clone, Copy, Debug, Hash)]
struct RecentKey {
    way: Way,
    age: Ticks,
    is_held: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Paddle {
    /// Where its middle is.
    pub y: f32,
    /// Where the taps so far will leave it.
    goal: f32,
    key: Option<RecentKey>,
    pub points: u32,
    pub returns: u32,
}

impl Default for Paddle {
    fn default() -> Self {
        let middle = TABLE.y / 2.0;
        Self { y: middle, goal: middle, key: None, points: 0, returns: 0 }
    }
}

impl Paddle {
    pub fn held(&self) -> Option<Way> {
        self.key.filter(|key| key.is_held).map(|key| key.way)
    }

    /// Plays one tick. `reach` is half the paddle's length.
    pub fn step(&mut self, input: Input, reach: f32) {
        let aged = self.key.map(|key| RecentKey { age: key.age + Ticks::ONE, ..key });
        self.key = aged.filter(|key| key.age <= SLOWEST_REPEAT);
        self.steer(input);
        self.slide(reach);
    }

    fn steer(&mut self, input: Input) {
        let recent = self.key.map(|key| key.way);
        if matches!(input, Input::Release(button) if Way::of(button) == recent) {
            self.key = None;
        }
        let Some(way) = input.button().and_then(Way::of) else { return };
        let is_held = matches!(input, Input::Repeat(_)) || recent == Some(way);
        self.key = Some(RecentKey { way, age: Ticks::ZERO, is_held });
        // What is left of a step the other way is dropped, so every press shows at once.
        let ahead = ((self.goal - self.y) * way.sign()).max(0.0);
        let added = if is_held { 0.0 } else { STEP };
        self.goal = self.y + way.sign() * (ahead + added).min(MOST_AHEAD);
    }

    fn slide(&mut self, reach: f32) {
        let speed = match self.held() {
            Some(way) => {
                let ahead = (self.goal - self.y).abs().max(TOP_SPEED * Ticks::STEP_SECONDS);
                self.goal = self.y + way.sign() * ahead;
                TOP_SPEED
            }
            None => {
                ((self.goal - self.y).abs() * SPEED_PER_UNIT_LEFT).clamp(GLIDE_SPEED, TOP_SPEED)
            }
        };
        let on_table = |y: f32| y.clamp(reach, TABLE.y - reach);
        let most = speed * Ticks::STEP_SECONDS;
        self.goal = on_table(self.goal);
        self.y = on_table(self.goal.clamp(self.y - most, self.y + most));
    }
}

impl Hash for Paddle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.key, self.points, self.returns).hash(hasher);
        hash_floats([self.y, self.goal], hasher);
    }
}

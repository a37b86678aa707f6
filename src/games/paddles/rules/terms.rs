//! The figures that a match is played by, and how each day's challenge twists them.

use tuicade_engine::{Date, Difficulty, Mode, Setup};

/// By difficulty.
const SERVE_SPEED: [f32; 3] = [30.0, 36.0, 42.0];

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// In units a second.
    pub serve_speed: f32,
    /// In units a second.
    pub speed_gained_per_return: f32,
    /// In radians from straight across.
    pub steepest_serve: f32,
    /// The same for a return off the very end of a paddle.
    pub steepest_return: f32,
    /// Half a fresh paddle's length.
    pub reach: f32,
    pub returns_before_wear: u32,
    /// The points that the right side starts with.
    pub head_start: u32,
    /// An arrow shows where the ball will come.
    pub has_mark: bool,
    /// The ball can't be seen near the net.
    pub has_fog: bool,
}

/// What to call it, and what it does to a match on easy.
type Twist = (&'static str, fn(&mut Terms));

/// The two lists have lengths with no common factor, so both change daily and every pair comes up.
const BALL_TWISTS: [Twist; 4] = [
    ("Fast serves", |terms| terms.serve_speed = 46.0),
    ("Fog over the net", |terms| terms.has_fog = true),
    ("Wild angles", |terms| (terms.steepest_serve, terms.steepest_return) = (0.85, 1.1)),
    ("A ball that speeds up fast", |terms| terms.speed_gained_per_return = 6.0),
];
const TABLE_TWISTS: [Twist; 5] = [
    ("small paddles", |terms| terms.reach = 3.25),
    ("a start from 0-2 down", |terms| terms.head_start = 2),
    ("huge paddles", |terms| terms.reach = 6.5),
    ("paddles that wear at once", |terms| terms.returns_before_wear = 0),
    ("an arrow to help you", |terms| terms.has_mark = true),
];

pub fn twists_on(date: Date) -> [Twist; 2] {
    [&BALL_TWISTS[..], &TABLE_TWISTS].map(|list| list[date.index_in_cycle(list.len())])
}

impl Terms {
    pub fn of(setup: &Setup) -> Self {
        let difficulty = difficulty_of(setup);
        let mut terms = Self {
            serve_speed: difficulty.pick(SERVE_SPEED),
            speed_gained_per_return: 2.5,
            steepest_serve: 0.4,
            steepest_return: 0.95,
            reach: 4.5,
            returns_before_wear: 12,
            head_start: 0,
            has_mark: difficulty == Difficulty::Easy && setup.daily.is_none(),
            has_fog: false,
        };
        setup.daily.into_iter().flat_map(twists_on).for_each(|(_, twist)| twist(&mut terms));
        terms
    }
}

/// A lesson is always on easy.
pub fn difficulty_of(setup: &Setup) -> Difficulty {
    if setup.mode == Mode::Lesson { Difficulty::Easy } else { setup.difficulty }
}

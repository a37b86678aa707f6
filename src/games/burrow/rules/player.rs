//! What one side has perceived. Views and autopilots read this, and never the truth.

use std::collections::VecDeque;

use tuicade_engine::{Input, Ticks};

use super::animal::Animal;
use super::body::Body;
use super::earth::{Earth, Spot, Way, paces};
use super::kind::Kind;
use super::trail::Trail;

/// How far back [`Player::moment`] reaches.
pub const MEMORY: Ticks = Input::FIRST_REPEAT;
/// The mouse stops by itself if its way leads to a hunter within this many paces.
const SHIES_WITHIN: i32 = 3;
/// The other animal is felt to be near from this many paces, and for this long after a sign of it.
const NEAR: i32 = 14;
const NEAR_FOR: Ticks = Ticks::secs(6);

/// How one side came to know where the other is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// Each knows where the other starts.
    Home,
    /// It was seen.
    Sight,
    /// It was heard digging, roughly there.
    Digging,
    /// The mouse finished a piece of cheese.
    Cheese,
    /// The mouse squeaked, roughly there.
    Squeak,
}

/// The latest sign of the other animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What gave it away.
    pub sign: Sign,
    /// Its column, row and stratum.
    pub spot: Spot,
    /// The tick of the match.
    pub when: Ticks,
}

/// Both animals as one side saw them on some tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moment {
    pub own: Body,
    pub other: Option<Body>,
}

/// One seat's animal, and all that it has perceived.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub animal: Animal,
    /// Each plot as it was when last in the light.
    pub chart: Earth,
    pub trail: Trail,
    /// The other animal, while it is in sight.
    pub glimpse: Option<Body>,
    pub clue: Option<Clue>,
    /// The last few ticks, newest first. The tunnel camera is smoothed over them.
    recent: VecDeque<Moment>,
}

impl Player {
    pub fn new(animal: Animal, chart: Earth) -> Self {
        let mut trail = Trail::new(chart.size());
        trail.add(animal.body.at);
        Self { animal, chart, trail, glimpse: None, clue: None, recent: VecDeque::new() }
    }

    /// The latest clue, unless it is older than `age`.
    pub fn clue_within(&self, age: Ticks, now: Ticks) -> Option<Clue> {
        self.clue.filter(|clue| now - clue.when <= age)
    }

    /// How near the other animal is known to be: 1 when it is in reach, and 0 when the last sign
    /// of it is far off or old.
    pub fn nearness(&self, now: Ticks) -> f32 {
        self.clue.filter(|clue| clue.sign != Sign::Home).map_or(0.0, |clue| {
            let beyond_reach = (paces(clue.spot, self.animal.body.at) - 1).clamp(0, NEAR);
            let staleness = (now - clue.when).fraction_of(NEAR_FOR);
            (1.0 - beyond_reach as f32 / NEAR as f32) * (1.0 - staleness * staleness)
        })
    }

    /// The hunter, while the mouse can see it and it is not stunned.
    pub fn pursuer(&self, now: Ticks) -> Option<Body> {
        self.glimpse.filter(|other| other.kind == Kind::Hunter && !other.is_stunned(now))
    }

    /// The way from the mouse's next plot that leads straight to a hunter close by.
    pub fn way_into_jaws(&self, now: Ticks) -> Option<Way> {
        let hunter = self.pursuer(now)?;
        let gap = hunter.nearest_spot() - self.animal.body.next_stop();
        Way::ALL.into_iter().find(|way| (1..=SHIES_WITHIN).any(|paces| way.offset() * paces == gap))
    }

    /// Whether the mouse has a bomb to drop, and is running from a hunter that would meet it.
    pub fn can_mine_pursuer(&self, now: Ticks) -> bool {
        let (animal, body) = (&self.animal, self.animal.body);
        let is_behind =
            |hunter: Body| paces(hunter.at, body.next_stop()) > paces(hunter.at, body.at);
        self.pursuer(now).is_some_and(is_behind) && animal.is_bomb_worth_dropping(now)
    }

    /// Adds the tick that has just ended to its recent moments.
    pub fn remember(&mut self) {
        self.recent.truncate(MEMORY.0 as usize);
        self.recent.push_front(self.present());
    }

    /// How things were `ago`, or as long ago as it remembers.
    pub fn moment(&self, ago: Ticks) -> Moment {
        self.recent.get(ago.0 as usize).or(self.recent.back()).copied().unwrap_or(self.present())
    }

    fn present(&self) -> Moment {
        Moment { own: self.animal.body, other: self.glimpse }
    }
}

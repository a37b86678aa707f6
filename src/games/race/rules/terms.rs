//! The terms of one race: what its mode, its difficulty and the day's twist make of the rules.

use std::ops::RangeInclusive;

use strum::VariantArray;
use tuicade_engine::{Date, Mode, Setup, Ticks};

use super::boat::BOOST_TIME;
use super::{Model, PitRule};
use crate::games::race::map::{Course, Pickup};

const FLOATS: usize = 2;
/// The most that all of a course's flags are worth, as a share of the time at top speed.
const FLAGS_WORTH: f32 = 0.055;

/// What is special about a day's challenge. The first three change only its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Twist {
    Gale,
    Freeze,
    Night,
    FloatFight,
    OneDesign,
    FlagDay,
    Afterburners,
}

impl Twist {
    /// Each day of the week has its own.
    pub fn of(date: Date) -> Self {
        Self::VARIANTS[date.index_in_cycle(Self::VARIANTS.len())]
    }
}

#[derive(Clone, Debug)]
pub struct Terms {
    pub mode: Mode,
    /// What all chance follows from. It is the same in every time trial.
    pub seed: u64,
    pub pit_rule: PitRule,
    /// How many each boat starts with.
    pub floats: usize,
    /// The time that one flag takes off.
    pub flag_worth: RangeInclusive<Ticks>,
    /// How long a boost pickup lasts.
    pub boost_time: Ticks,
}

impl Terms {
    pub fn of(setup: &Setup, course: &Course) -> Self {
        let times =
            |twist, factor| if setup.daily.map(Twist::of) == Some(twist) { factor } else { 1 };
        let best_flag = best_flag(course) * times(Twist::FlagDay, 3);
        let is_trial = setup.mode == Mode::Trial;
        Self {
            mode: setup.mode,
            seed: if is_trial { 0 } else { setup.seed },
            pit_rule: match setup.mode {
                Mode::Lesson => PitRule::Manual,
                _ => PitRule::of(setup.difficulty),
            },
            floats: if is_trial { 0 } else { FLOATS * times(Twist::FloatFight, 3) as usize },
            flag_worth: if is_trial { best_flag } else { Ticks(best_flag.0 / 2) }..=best_flag,
            boost_time: BOOST_TIME * times(Twist::Afterburners, 3),
        }
    }

    /// Whether there are rivals to beat, and so places and a podium.
    pub const fn is_contest(&self) -> bool {
        !matches!(self.mode, Mode::Trial | Mode::Lesson)
    }
}

fn best_flag(course: &Course) -> Ticks {
    let seconds = FLAGS_WORTH * course.route.length() / Model::FASTEST;
    let flags = course.places_of(Pickup::Flag).count().max(1);
    Ticks((seconds * Ticks::PER_SECOND as f32) as u32 / flags as u32)
}

//! The best run on a course, kept as positions so that it outlives the rules that made it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use tuicade_engine::{BestRun, Feed, GameEntry, Mode, Pose, Seat, Setup, Ticks};

use super::TableKey;

const TICKS_PER_SAMPLE: usize = 6;
/// Places and headings are kept as whole numbers of these parts of a pixel and a radian.
const PARTS: f32 = 64.0;
/// The autopilot gives up on a map of the player's own that takes it longer than this.
const LONGEST_GOLD_RUN: Ticks = Ticks::secs(600);

/// Whose ghost a time trial shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GhostChoice {
    Own,
    Gold,
    Record,
    None,
}

/// A game and a map's content, in a form that can name a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostKey {
    name: String,
    /// The name that release 0.1 used, if it differs.
    legacy_name: Option<String>,
}

impl GhostKey {
    pub fn of(table_key: &TableKey) -> Self {
        // A trial has nobody in the way, so its runs are not to be compared with other modes'.
        let is_trial = table_key.mode == Some(Mode::Trial.to_string());
        let suffix = if is_trial { "-trial" } else { "" };
        let named = |content: &String| format!("{}-{content}{suffix}", table_key.game);
        Self {
            name: named(&table_key.content),
            legacy_name: table_key.legacy_content.as_ref().map(named),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.name
    }

    /// Each name that the ghost may be stored under, the present one first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.as_str()].into_iter().chain(self.legacy_name.as_deref())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    /// The finishing time, in hundredths of a second.
    time: u32,
    /// X, y and heading, ten times a second.
    samples: Vec<[i32; 3]>,
    /// The ticks noted so far, while the run is being made.
    #[serde(skip)]
    ticks: usize,
}

impl Ghost {
    /// The autopilot's run of a map, whatever else was chosen. Empty if it sets no time.
    pub fn of_autopilot(entry: &'static GameEntry, asked: &Setup) -> Self {
        let setup = Setup { map: asked.map.clone(), mode: asked.mode, ..Setup::new(entry.info) };
        let (Ok(mut game), mut ghost) = (entry.start(setup), Self::default()) else {
            return Self::default();
        };
        while !game.is_over() && game.now() < LONGEST_GOLD_RUN {
            game.step(|_| Feed::Autopilot);
            if let Some(pose) = game.pose(Seat::FIRST) {
                ghost.note(pose);
            }
        }
        game.status(Seat::FIRST).score.map(|time| ghost.scoring(time)).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    pub fn time(&self) -> u32 {
        self.time
    }

    /// Notes the pose of the run's next tick.
    pub fn note(&mut self, pose: Pose) {
        if self.ticks.is_multiple_of(TICKS_PER_SAMPLE) {
            let parts = |value: f32| (value * PARTS).round() as i32;
            self.samples.push([pose.place.x, pose.place.y, pose.heading].map(parts));
        }
        self.ticks += 1;
    }

    pub fn scoring(self, time: u32) -> Self {
        Self { time, ticks: 0, ..self }
    }

    pub fn beats(&self, best: Option<&Self>) -> bool {
        !self.is_empty() && best.is_none_or(|best| best.is_empty() || self.time < best.time)
    }

    pub fn best_run(&self) -> BestRun {
        let places = self.samples.iter().map(|&[x, y, _]| Vec2::new(x as f32, y as f32) / PARTS);
        BestRun::new(places.collect(), Ticks(TICKS_PER_SAMPLE as u32))
    }

    /// Where this ghost was when it had run for as long as `other` has.
    pub fn abreast_of(&self, other: &Self) -> Option<Pose> {
        let tick = other.ticks.checked_sub(1)?;
        let sample = |index: usize| {
            let [x, y, heading] = self.samples.get(index)?.map(|parts| parts as f32 / PARTS);
            Some((Vec2::new(x, y), Vec2::from_angle(heading)))
        };
        let (from, to) = (sample(tick / TICKS_PER_SAMPLE)?, sample(tick / TICKS_PER_SAMPLE + 1)?);
        let along = (tick % TICKS_PER_SAMPLE) as f32 / TICKS_PER_SAMPLE as f32;
        Some(Pose { place: from.0.lerp(to.0, along), heading: from.1.lerp(to.1, along).to_angle() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn straight_run(ticks: u16) -> Ghost {
        let mut ghost = Ghost::default();
        for tick in 0..ticks {
            ghost.note(Pose { place: Vec2::new(tick.into(), 5.0), heading: 1.0 });
        }
        ghost
    }

    #[test]
    fn a_ghost_moves_smoothly_between_samples_and_leaves_at_its_finish() {
        let best = straight_run(60).scoring(100);
        let pose = best.abreast_of(&straight_run(10)).unwrap();
        assert!(pose.place.distance(Vec2::new(9.0, 5.0)) < 0.01, "{pose:?}");
        assert!((pose.heading - 1.0).abs() < 0.01, "{pose:?}");
        assert_eq!(best.abreast_of(&straight_run(0)), None);
        assert_eq!(best.abreast_of(&straight_run(70)), None);
    }

    #[test]
    fn only_a_quicker_run_takes_over() {
        let timed = |time| straight_run(9).scoring(time);
        assert!(timed(99).beats(Some(&timed(100))) && timed(99).beats(None));
        assert!(!timed(100).beats(Some(&timed(100))));
        assert!(!Ghost::default().beats(None), "a game without poses has no ghosts");
    }
}

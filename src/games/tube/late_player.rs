//! A simulated player who sees the game late and only ever taps keys.
//!
//! Like a person, it steers from where it reckons the robot has got to by now, and it is a little
//! out each time. It makes no such guess about the monsters.

use std::collections::VecDeque;

use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Input, Ticks, noise};

use super::Tube;
use super::ai::scout::{Outlook, Scout};

/// It decides no faster than a finger can tap.
const GLANCE: u32 = 8;
/// The most that it misjudges its own lag by, either way.
const MISJUDGEMENT: Ticks = Ticks::millis(70);

pub struct Reckoner {
    scout: Scout,
    /// What it did in the ticks that it has not yet seen the results of, oldest first.
    unseen: VecDeque<Input>,
}

impl Reckoner {
    /// `lag` is how late it takes itself to be.
    pub fn new(lag: Ticks) -> Self {
        Self { scout: Scout::new(), unseen: vec![Input::Idle; lag.0 as usize].into() }
    }

    fn decide(&mut self, seen: &Tube) -> Input {
        let (level, round) = (seen.campaign.level(), &seen.round);
        let error = Ticks(noise(seen.campaign.now().0 as i32, 0, 0) % (2 * MISJUDGEMENT.0 + 1));
        let lead = Ticks(self.unseen.len() as u32) + error - MISJUDGEMENT;
        let (mut robot, mut passed) = (round.robot, Vec::new());
        for tick in 0..lead.0.max(self.unseen.len() as u32) {
            let input = self.unseen.get(tick as usize).copied().unwrap_or_default();
            robot.steer(&round.maze, input, round.clock + Ticks(tick));
            if tick < lead.0 {
                robot.roll(&round.maze, round.pace.robot_speed, round.clock + Ticks(tick));
                passed.push(robot.track.nearest(&round.maze));
            }
        }
        let way = self.scout.advise(&Outlook { level, round, robot, lead, passed: &passed });
        way.map_or(Input::Idle, |way| Input::Press(way.into()))
    }
}

impl LatePlayer<Tube> for Reckoner {
    fn react(&mut self, seen: &Tube) -> Finger {
        let is_deciding =
            seen.campaign.is_playing() && seen.campaign.now().0.is_multiple_of(GLANCE);
        let input = if is_deciding { self.decide(seen) } else { Input::Idle };
        self.unseen.push_back(input);
        self.unseen.pop_front();
        input.button().map_or(Finger::Lifted, Finger::Tap)
    }
}

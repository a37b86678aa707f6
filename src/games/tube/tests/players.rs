//! A simulated player who sees the game late and only ever taps keys.
//!
//! Like a person, it steers from where it guesses the robot has got to by now, and it is a little
//! out each time. It makes no such guess about the monsters, and does not know when it has pressed
//! a wrong key until it sees the result.

use std::collections::VecDeque;

use tuicade_engine::testing::{Finger, LatePlayer};
use tuicade_engine::{Button, Input, Ticks, noise};

use crate::games::tube::Tube;
use crate::games::tube::ai::scout::{Outlook, Scout};

/// The ticks from one decision to the next.
const GLANCE: u32 = 8;
/// The most that it misjudges its own lag by, either way.
const MISJUDGEMENT: Ticks = Ticks::millis(70);

pub struct TubePlayer {
    scout: Scout,
    /// What it pressed in the ticks whose results it has not yet seen, oldest first.
    unseen: VecDeque<Input>,
    /// The key that it has decided on, until the finger gets to it.
    intent: Option<Button>,
    ticks: u32,
}

impl TubePlayer {
    /// `lag` is how late it takes itself to be.
    pub fn new(lag: Ticks) -> Self {
        let unseen = vec![Input::Idle; lag.0 as usize].into();
        Self { scout: Scout::new(), unseen, intent: None, ticks: 0 }
    }

    fn decide(&mut self, seen: &Tube) -> Option<Button> {
        let (task, round) = (seen.task(), &seen.round);
        let error = Ticks(noise(self.ticks as i32, 0, 0) % (2 * MISJUDGEMENT.0 + 1));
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
        self.scout.advise(&Outlook { task, round, robot, lead, passed: &passed }).map(Into::into)
    }
}

impl LatePlayer<Tube> for TubePlayer {
    fn react(&mut self, seen: &Tube) -> Finger {
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCE) {
            self.intent = seen.campaign.is_playing().then(|| self.decide(seen)).flatten();
        }
        self.unseen.push_back(Input::Idle);
        self.unseen.pop_front();
        self.intent.map_or(Finger::Lifted, Finger::Tap)
    }

    fn pressed(&mut self, meant: Button) {
        self.intent = None;
        if let Some(latest) = self.unseen.back_mut() {
            *latest = Input::Press(meant);
        }
    }
}

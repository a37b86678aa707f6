//! The autopilot.

pub mod scout;

use tuicade_engine::{Autopilot, Input, Seat, Setup, Ticks};

use self::scout::{Outlook, Scout};
use super::rules::Tube;

/// The ticks from one look at the maze to the next.
const GLANCE: u32 = 5;

#[derive(Clone, Debug)]
pub struct Pilot {
    scout: Scout,
}

impl Autopilot<Tube> for Pilot {
    fn take_over(_: &Tube, _: &Setup, _: Seat) -> Self {
        Self { scout: Scout::new() }
    }

    fn input(&mut self, game: &Tube) -> Input {
        if !game.campaign.is_playing() || !game.campaign.now().0.is_multiple_of(GLANCE) {
            return Input::Idle;
        }
        let (task, round) = (game.task(), &game.round);
        let outlook = Outlook { task, round, robot: round.robot, lead: Ticks::ZERO, passed: &[] };
        self.scout.advise(&outlook).map_or(Input::Idle, |way| Input::Press(way.into()))
    }
}

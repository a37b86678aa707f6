//! When a race moves on from one stage to the next.

use tuicade_engine::{Button, COUNTDOWN, Input, Seat, Ticks};

use super::boat::BOOST_TIME;
use super::{FLY_OVER, Model, Race, RaceStage};
use crate::games::race::events::EventKind;

/// How long before and after the gun opening the throttle earns a boost.
const START_WINDOW: (Ticks, Ticks) = (Ticks::millis(350), Ticks::millis(500));
/// How long the others have once a boat has finished.
const CLOSING_TIME: Ticks = Ticks::secs(45);
/// If nobody finishes, the race closes after this many times the quickest that it could be run.
const PATIENCE: f32 = 4.0;
/// How long the race stays open after its last finisher, and the least that the podium is shown.
const LINGER: Ticks = Ticks::millis(1500);
const PODIUM: Ticks = Ticks::secs(5);

impl Race {
    pub(super) fn advance_stage(&mut self, inputs: &[Input]) {
        let now = self.log.now;
        let is_skipped = self.count_votes_to_skip(inputs);
        let next = match self.stage {
            RaceStage::FlyOver if is_skipped || now >= FLY_OVER => {
                RaceStage::Countdown { gun: now + COUNTDOWN }
            }
            RaceStage::Countdown { gun } if now >= gun => {
                self.log.announce(EventKind::StartingGun);
                RaceStage::Racing
            }
            RaceStage::Racing if !self.terms.is_contest() && self.clock >= self.closes_at() => {
                RaceStage::Over
            }
            RaceStage::Racing if is_skipped || self.clock >= self.closes_at() => {
                self.log.announce(EventKind::Podium).who = self.winner();
                RaceStage::Podium { since: now }
            }
            RaceStage::Podium { since } if is_skipped || now - since >= PODIUM => RaceStage::Over,
            same => same,
        };
        if next != self.stage {
            (self.stage, self.watching) = (next, self.people);
        }
        if let RaceStage::Countdown { gun } = self.stage
            && (gun - now).is_whole_seconds()
        {
            self.log.announce(EventKind::Countdown);
        }
    }

    /// Whether a key would cut short what is being shown.
    pub fn can_skip(&self) -> bool {
        match self.stage {
            RaceStage::FlyOver => true,
            RaceStage::Racing => self.terms.is_contest() && self.is_settled_for_people(),
            RaceStage::Podium { since } => self.log.now - since >= LINGER,
            RaceStage::Countdown { .. } | RaceStage::Over => false,
        }
    }

    /// Says whether every person has now asked to skip. Any key skips the fly-over, but later on
    /// arrows may be left over from driving.
    fn count_votes_to_skip(&mut self, inputs: &[Input]) -> bool {
        let is_fly_over = self.stage == RaceStage::FlyOver;
        let votes = |seat: Seat| match inputs[seat.index()] {
            Input::Press(button) => is_fly_over || button == Button::Action,
            _ => false,
        };
        let seats = || Seat::all(Seat::MOST);
        if !seats().any(votes) || !self.can_skip() {
            return false;
        }
        self.watching =
            seats().filter(|&seat| self.watching.contains(seat) && !votes(seat)).collect();
        !seats().any(|seat| self.watching.contains(seat))
    }

    /// The race clock at which the first boat finished.
    pub fn first_finish(&self) -> Option<Ticks> {
        self.boats.iter().filter_map(|boat| boat.card.finished).min()
    }

    /// The race clock at which the race will close, as things stand.
    pub fn closes_at(&self) -> Ticks {
        let Some(first) = self.first_finish() else {
            if let Some(tutor) = &self.tutor {
                // It stays open for as long as there are tasks left.
                let left = if tutor.lesson.is_finished() { Ticks::ZERO } else { CLOSING_TIME };
                return self.clock + left;
            }
            let quickest = self.course.route.length() / Model::FASTEST;
            return Ticks::secs((PATIENCE * quickest) as u32) + CLOSING_TIME;
        };
        let last =
            self.boats.iter().try_fold(first, |last, boat| Some(last.max(boat.card.finished?)));
        last.map_or(first + CLOSING_TIME, |last| last + LINGER)
    }

    /// Called when the boat at `index` has its throttle opened from rest.
    pub(super) fn reward_flying_start(&mut self, index: usize) {
        let (now, (early, late)) = (self.log.now, START_WINDOW);
        let leaves = match self.stage {
            RaceStage::Countdown { gun } if gun - now <= early => gun,
            RaceStage::Racing if self.clock <= late && self.tutor.is_none() => now,
            _ => return,
        };
        let boat = &mut self.boats[index];
        if boat.boosted_until == Ticks::ZERO {
            boat.boosted_until = leaves + BOOST_TIME;
            self.log.note(EventKind::FlyingStart, boat);
        }
    }
}

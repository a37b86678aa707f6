//! What the robot grabs and zaps, and the points that those earn.

use std::ops::ControlFlow::{self, Break, Continue};

use tuicade_engine::{Event, Ticks};

use super::{OilCan, Prize, Round};
use crate::games::tube::events::EventKind;
use crate::games::tube::map::Item;
use crate::games::tube::rules::chain;
use crate::games::tube::rules::hint::Hint;
use crate::games::tube::rules::monster::{Monster, Mood};
use crate::games::tube::rules::outcome::{Fate, Halt, Tally};
use crate::games::tube::rules::track::Track;
use crate::games::tube::rules::tuning::{
    BOLT_POINTS, CLEAR_POINTS, FLAWLESS_POINTS, NUT_POINTS, OIL_CAN_STAY, POWER_CELL_POINTS, TOUCH,
    ZAP_FREEZE,
};

impl Round {
    /// What clearing the level earns.
    pub fn clear_points(&self) -> u32 {
        if self.is_flawless { FLAWLESS_POINTS } else { CLEAR_POINTS }
    }

    /// Takes whatever lies in the robot's block.
    pub(super) fn grab(&mut self, tally: &mut Tally, events: &mut Vec<Event>) -> ControlFlow<Halt> {
        let track = self.robot.track;
        let block = track.nearest(&self.maze);
        if block == self.maze.oil_can && self.oil_can.is_out() {
            (self.oil_can, self.last_grab) = (OilCan::Gone, Some(self.clock));
            tally.oil_cans += 1;
            self.award(self.pace.oil_can_points, tally);
            events.push(self.event_at(EventKind::Bonus, track));
        }
        if self.stock.at(block) == Some(Item::PowerCell) && !self.are_cells_charged() {
            return Continue(());
        }
        let Some(item) = self.stock.take(block) else { return Continue(()) };
        self.last_grab = Some(self.clock);
        let (points, kind) = match item {
            Item::Bolt => (BOLT_POINTS, EventKind::Grab),
            Item::Nut => (NUT_POINTS, EventKind::Grab),
            Item::PowerCell => (POWER_CELL_POINTS, EventKind::PowerCell),
        };
        tally.score += points * self.pace.multiplier;
        events.push(self.event_at(kind, track));
        if item == Item::PowerCell {
            self.scare = Some(self.pace.scare);
            self.chain.grab_power_cell();
            self.hint = Hint::Done;
            self.change_moods(Mood::Prowling, Mood::Scared, Monster::back_off);
        } else {
            tally.parts += 1;
        }
        if self.stock.left() == 0 {
            return Break(Halt::Cleared);
        }
        if self.oil_can == OilCan::ToCome && self.stock.left() <= self.stock.total() / 2 {
            self.oil_can = OilCan::Out { until: self.clock + OIL_CAN_STAY };
            let place = Track::at(&self.maze, self.maze.oil_can);
            events.push(self.event_at(EventKind::BonusAppears, place));
        }
        Continue(())
    }

    /// Adds points, and shows them beside the robot.
    pub fn award(&mut self, points: u32, tally: &mut Tally) {
        tally.score += points;
        let place = self.robot.track.place(&self.maze);
        self.prize = Some(Prize { points, place, age: Ticks::ZERO });
    }

    /// Settles every touch between the robot and a monster.
    pub(super) fn meet(&mut self, tally: &mut Tally, events: &mut Vec<Event>) -> ControlFlow<Halt> {
        for index in 0..self.monsters.len() {
            let Monster { breed, mood, track } = self.monsters[index];
            if track.gap(self.robot.track, &self.maze).is_none_or(|gap| gap > TOUCH) {
                continue;
            }
            match mood {
                Mood::Prowling => return Break(Halt::LifeLost(Fate::CaughtBy(breed))),
                Mood::Scared => self.zap(index, tally, events),
                Mood::Waiting(_) | Mood::Zapped => {}
            }
        }
        Continue(())
    }

    fn zap(&mut self, index: usize, tally: &mut Tally, events: &mut Vec<Event>) {
        self.award(self.chain.points(), tally);
        self.chain.add_zap();
        tally.zaps += 1;
        tally.longest_chain = tally.longest_chain.max(self.chain.length());
        self.freeze = ZAP_FREEZE;
        let Monster { breed, track, .. } = self.monsters[index];
        let track = Track { from: track.nearest(&self.maze), progress: 0, ..track };
        self.monsters[index] = Monster { breed, mood: Mood::Zapped, track };
        events.push(self.event_at(EventKind::Zap, track));
        if self.chain.length() >= chain::LONGEST {
            events.push(Event::new(EventKind::FullChain));
        }
    }
}

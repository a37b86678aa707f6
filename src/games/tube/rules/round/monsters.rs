//! Moves a round's monsters: out of the drain in turn, through the maze, and back once zapped.

use tuicade_engine::{DistanceField, Event, Random, Ticks};

use super::Round;
use crate::games::tube::events::EventKind;
use crate::games::tube::map::Maze;
use crate::games::tube::rules::monster::{Drive, Monster, Mood};
use crate::games::tube::rules::pursuit::Pursuit;
use crate::games::tube::rules::track::Track;
use crate::games::tube::rules::tuning::{
    DRAIN_CLEARANCE, DRAIN_WARNING, RECOVERY, TAILING_PERCENT,
};

impl Round {
    /// Whether a monster is about to come out of the drain.
    pub fn is_due(&self, monster: &Monster) -> bool {
        matches!(monster.mood, Mood::Waiting(until) if until - self.clock <= DRAIN_WARNING)
    }

    /// No monster comes out during a scare, right beside the robot, or while a new player is
    /// still learning to steer.
    pub fn is_drain_shut(&self) -> bool {
        let robot_steps = self.to_robot.get(self.maze.drain.index());
        let is_learning = self.hint.holds_monsters_back() && self.drive() != Drive::Hurry;
        is_learning
            || self.scare.is_some()
            || robot_steps.is_some_and(|steps| steps <= DRAIN_CLEARANCE)
    }

    /// Puts every monster that is in one mood into another, and has it `react`.
    pub(super) fn change_moods(
        &mut self,
        from: Mood,
        to: Mood,
        react: fn(&mut Monster, &Maze, &DistanceField),
    ) {
        for monster in self.monsters.iter_mut().filter(|monster| monster.mood == from) {
            monster.mood = to;
            react(monster, &self.maze, &self.to_robot);
        }
    }

    pub(super) fn move_monsters(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        for index in 0..self.monsters.len() {
            match self.monsters[index].mood {
                Mood::Waiting(until) => self.wait_in_drain(index, until, events),
                _ => self.move_monster(index, random, events),
            }
        }
    }

    fn wait_in_drain(&mut self, index: usize, until: Ticks, events: &mut Vec<Event>) {
        if self.is_drain_shut() {
            // The whole queue waits, so that it still comes out one at a time.
            self.monsters[index].mood = Mood::Waiting(until + Ticks::ONE);
        } else if until <= self.clock {
            self.monsters[index].mood = Mood::Prowling;
            events.push(self.event_at(EventKind::Emerge, self.monsters[index].track));
        }
    }

    fn move_monster(&mut self, index: usize, random: &mut Random, events: &mut Vec<Event>) {
        let Self { maze, monsters, to_robot, .. } = &*self;
        let (mut monster, drive) = (monsters[index], self.drive());
        let is_tailing = monsters.iter().any(|other| monster.is_tailing(other, maze));
        let percent = if is_tailing { TAILING_PERCENT } else { 100 };
        let speed = monster.speed(&self.pace, drive) * percent / 100;
        let pursuit = Pursuit { maze, monsters, to_robot, drive };
        monster
            .track
            .advance(maze, speed, |block, heading| pursuit.choose(index, block, heading, random));
        let is_home = monster.track.from == maze.drain && monster.track.progress == 0;
        if monster.mood == Mood::Zapped && is_home {
            monster.mood = Mood::Waiting(self.next_release());
            monster.track = Track::at(maze, maze.drain);
            events.push(self.event_at(EventKind::Drain, monster.track));
        }
        self.monsters[index] = monster;
    }

    /// When a monster that goes down the drain now may come back: after all who are ahead of it.
    fn next_release(&self) -> Ticks {
        let queue = self.monsters.iter().filter_map(|monster| match monster.mood {
            Mood::Waiting(until) => Some(until + DRAIN_WARNING),
            _ => None,
        });
        queue.fold(self.clock + RECOVERY, Ticks::max)
    }
}

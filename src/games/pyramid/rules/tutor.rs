//! The lesson: a small pyramid, on which each task sets up the one thing that it asks for.

use glam::IVec2;
use strum::VariantArray;
use tuicade_engine::{Direction, MapFile, Ticks};

use super::Level;
use super::charm::{Charm, FROST, Power};
use super::enemy::Enemy;
use super::rock::{self, Rock};
use super::timer::Timer;

pub static MAP: MapFile = MapFile::built_in(
    "lesson",
    "title: The Doorstep\nstart: 3 5\n---\n11111\n12221\n12321\n12221\n11111",
);

/// The blocks that the first task asks for, counting the one that the hero starts on.
const FIRST_BLOCKS: usize = 5;
/// The time to read about the snuffer before it comes.
const READING: Ticks = Ticks::secs(2);
/// How far from a charm its victims stand: on its dots, but not in the hero's way.
const VICTIM_DISTANCE: u32 = 2;
const VICTIMS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Task {
    Hop,
    Dodge,
    Fetch,
    Throw,
    Bomb,
    Freeze,
    Smash,
    Light,
}

pub type Lesson = tuicade_engine::Lesson<Task>;

impl Level {
    /// Follows a tick of play. Says whether the lesson is over.
    pub(super) fn teach(&mut self, lesson: &mut Lesson) -> bool {
        self.deadline = Timer::new(self.now, self.plan.time_limit());
        // A snuffer that has gone comes back only where a task puts it.
        self.enemies.retain(Enemy::is_present);
        if let Some(task) = lesson.tick() {
            self.begin(task);
        }
        self.destination = None;
        let Some(task) = lesson.task() else { return lesson.is_finished() };
        if self.is_done(task) {
            lesson.pass();
            // The level's own celebration is the last task's praise.
            return task == Task::Light;
        }
        self.destination = self.supply(task, lesson.age());
        false
    }

    /// Clears away what the last task left, which would only be in the way.
    fn begin(&mut self, task: Task) {
        self.kills.clear();
        self.charms.retain(|charm| charm.set_off.is_some());
        if task != Task::Smash {
            self.enemies.clear();
        }
        match task {
            Task::Bomb => self.plant(Power::Bomb),
            Task::Freeze => self.plant(Power::Freeze),
            _ => {}
        }
    }

    fn is_done(&self, task: Task) -> bool {
        match task {
            Task::Hop => self.terrain().blocks.len() - self.blocks.unlit() >= FIRST_BLOCKS,
            Task::Dodge => self.enemies.first().is_some_and(|enemy| !enemy.is_attacking()),
            Task::Fetch => self.has_rock(),
            Task::Throw | Task::Smash => !self.kills.is_empty(),
            Task::Bomb | Task::Freeze => self.unused_charms().next().is_none(),
            Task::Light => self.blocks.unlit() == 0,
        }
    }

    /// Supplies whatever a task lacks, and gives the block to go to.
    fn supply(&mut self, task: Task, age: Ticks) -> Option<IVec2> {
        // After a miss it leaves, so as not to stand between the hero and the next rock.
        if task == Task::Throw && matches!(self.rocks[..], [Rock::Broken(..)]) {
            self.enemies.clear();
        }
        let needs_snuffer = match task {
            Task::Dodge => age >= READING,
            Task::Throw => self.has_rock(),
            _ => task == Task::Smash,
        };
        if needs_snuffer && self.enemies.is_empty() && self.hero.is_free() {
            let (way, block) = self.far_end_of_row()?;
            self.post(block, if task == Task::Dodge { way.opposite() } else { way });
        }
        if matches!(task, Task::Fetch | Task::Throw) && self.rocks.is_empty() {
            let block = self.vacant_block_within(&(2..=3))?;
            self.rocks.push(Rock::falling(block, self.now));
        }
        match task {
            Task::Throw if self.has_rock() => self.vantage(),
            Task::Fetch | Task::Throw => self.rocks.iter().find_map(|rock| rock.block()),
            Task::Bomb | Task::Freeze => self.charms.last().map(|charm| charm.block),
            Task::Smash => {
                // The ice lasts as long as the task does.
                let ice = Timer::new(self.now, FROST);
                self.enemies.iter_mut().for_each(|enemy| enemy.freeze(ice));
                self.enemies.first().map(|enemy| enemy.block)
            }
            Task::Hop | Task::Dodge | Task::Light => None,
        }
    }

    /// The furthest block from which the hero can be seen, and the way to it.
    fn far_end_of_row(&self) -> Option<(Direction, IVec2)> {
        let (terrain, hero) = (self.terrain(), self.hero.block);
        let row = |way| terrain.visible_path(hero, way).map(move |block| (way, block));
        let has_sight = |&(way, block): &(Direction, IVec2)| {
            terrain.visible_path(block, way.opposite()).any(|seen| seen == hero)
        };
        let ends = Direction::ALL.into_iter().flat_map(row).filter(has_sight);
        ends.max_by_key(|(_, block)| block.manhattan_distance(hero))
    }

    /// The nearest block that has a snuffer in line, unless the hero's has.
    fn vantage(&self) -> Option<IVec2> {
        let snuffer = self.enemies.first().filter(|_| self.target().is_none())?.block;
        let is_in_line = |&from: &IVec2| {
            let hits =
                |way| rock::flight(self.terrain(), from, way).skip(1).any(|at| at == snuffer);
            Direction::ALL.into_iter().any(hits)
        };
        let blocks = self.terrain().blocks.iter().copied().filter(is_in_line);
        blocks.min_by_key(|block| block.manhattan_distance(self.hero.block))
    }

    fn plant(&mut self, power: Power) {
        self.rocks.clear();
        let Some(charm) = self.vacant_block_within(&(2..=2)) else { return };
        self.charms.push(Charm::new(power, charm, &self.board.terrain));
        let hero = self.hero.block;
        let is_beyond = |block: IVec2| {
            block.manhattan_distance(charm) == VICTIM_DISTANCE
                && block.manhattan_distance(hero) > VICTIM_DISTANCE
        };
        for _ in 0..VICTIMS {
            if let Some(block) = self.vacant_block(is_beyond).filter(|&block| is_beyond(block)) {
                let view = |&way: &Direction| self.terrain().visible_path(block, way).count();
                let outward = Direction::ALL.into_iter().min_by_key(view);
                self.post(block, outward.unwrap_or(Direction::Up));
            }
        }
    }

    /// Adds a snuffer that stands still until it sees the hero.
    fn post(&mut self, block: IVec2, facing: Direction) {
        self.enemies.push(Enemy::resting(block, facing, Timer::new(self.now, self.plan.pace.rest)));
    }
}

//! Pyramid's tests, and the rig on which they set up a situation.

mod balance;
mod combat;
mod controls;
mod enemies;
mod maps;
mod matches;
mod modes;
mod twists;

use std::sync::Arc;

use glam::IVec2;
use tuicade_engine::testing::{count, one_level, own_map};
use tuicade_engine::{
    Difficulty, Direction, Event, Input, MapChoice, MapError, Setup, Stream, Ticks,
};

use super::events::EventKind;
use super::map::Board;
use super::rules::enemy::{Enemy, EnemyState};
use super::rules::plan::{Plan, Twist};
use super::rules::timer::Timer;
use super::rules::{Halt, Level};
use super::{INFO, MAPS};

const FOREVER: Ticks = Ticks::secs(3600);
const PLAIN: &str = "1111111\n1111111\n1111111\n1111111\n1111111";

fn at(x: i32, y: i32) -> IVec2 {
    IVec2::new(x, y)
}

fn read(text: &str) -> Result<Board, MapError> {
    let board = MapChoice::own("map.txt".into(), text.into()).load()?;
    Ok(Arc::into_inner(board).unwrap())
}

/// The picture of a built-in map.
fn picture(name: &str) -> &'static str {
    let file = MAPS.iter().find(|file| file.name() == name).unwrap();
    file.text().split_once("---").unwrap().1
}

/// One level of the campaign.
fn setup(level: u32, seed: u64) -> Setup {
    one_level(&INFO, level, seed)
}

/// A level with nothing on it but the hero, until a test adds more.
struct Rig {
    level: Level,
    events: Vec<Event>,
    halt: Option<Halt>,
}

impl Rig {
    fn new(picture: &str, hero: IVec2) -> Self {
        Self::with_keys("", picture, hero)
    }

    fn with_keys(keys: &str, picture: &str, hero: IVec2) -> Self {
        let text = format!("{keys}\nstart: {} {}\n---\n{picture}", hero.x + 1, hero.y + 1);
        let board = Arc::new(read(&text).unwrap());
        let plan = Plan::of(1, Difficulty::Normal, &board).bare(None);
        Self { level: Level::new(board, plan, Stream::Rules.seeded(0)), events: vec![], halt: None }
    }

    fn with_twist(twist: Twist, picture: &str, hero: IVec2) -> Self {
        let Level { board, plan, .. } = Self::new(picture, hero).level;
        let level = Level::new(board, plan.bare(Some(twist)), Stream::Rules.seeded(0));
        Self { level, events: vec![], halt: None }
    }

    /// Adds an enemy that stands and looks, and never wanders off.
    fn post(&mut self, block: IVec2, facing: Direction) -> &mut Enemy {
        self.level.enemies.push(Enemy::resting(block, facing, Timer::new(self.level.now, FOREVER)));
        self.level.enemies.last_mut().unwrap()
    }

    fn enemy(&self) -> &Enemy {
        &self.level.enemies[0]
    }

    fn feed(&mut self, input: Input) {
        self.halt = self.halt.or_else(|| self.level.step(input, &mut self.events));
    }

    fn wait(&mut self, time: Ticks) {
        (0..time.0).for_each(|_| self.feed(Input::Idle));
    }

    /// Waits for something that must come within ten seconds, and says how long it took.
    #[track_caller]
    fn until(&mut self, has_come: impl Fn(&Self) -> bool) -> Ticks {
        for waited in 0..Ticks::secs(10).0 {
            if has_come(self) {
                return Ticks(waited);
            }
            self.feed(Input::Idle);
        }
        panic!("it never came: {:?} {:?}", self.level.hero, self.level.enemies);
    }

    /// Hops a way on the map, whichever way the camera looks, and waits for the landing.
    fn hop(&mut self, way: Direction) {
        self.level.hero.head(way);
        self.until(|rig| rig.level.hero.is_free() || rig.halt.is_some());
    }

    fn heard(&self, kind: EventKind) -> usize {
        count(&self.events, kind)
    }
}

#[test]
fn passes_the_checks_that_every_game_must() {
    tuicade_engine::testing::check_game(&super::ENTRY);
}

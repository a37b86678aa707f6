//! The lesson, for either side. There is one piece of cheese at a time, so the usual tag leads the
//! way to each step's goal from wherever the learner has strayed.

mod ground;

use tuicade_engine::{Event, Input, Lesson, Setup, Ticks};

use self::ground::{CHEESE, GALLERY, START};
use super::animal::Animal;
use super::earth::{Spot, paces};
use super::ending::{Ending, Plight};
use super::kind::Kind;
use super::player::{Player, Sign};
use super::senses::ROAR;
use super::state::Burrow;

/// The share of its usual speed that the mouse or the hunter has as the learner's opponent.
const SPEED_PERCENT: [i32; 2] = [45, 70];
/// The hunter stops to roar within this many paces of a mouse that is learning.
const MERCY: i32 = 2;
const SQUEAK_EVERY: Ticks = Ticks::secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Run,
    Eat,
    Turn,
    Dig,
    Dive,
    Follow,
    Bomb,
    Escape,
    Listen,
    Catch,
}

/// By side.
const TASKS: [&[Task]; 2] = {
    use Task::{Bomb, Catch, Dig, Dive, Eat, Escape, Follow, Listen, Run, Turn};
    [&[Run, Eat, Turn, Dig, Dive, Follow, Bomb, Escape], &[Run, Turn, Dig, Dive, Listen, Catch]]
};

#[derive(Clone, Debug, Hash)]
pub struct Tutor {
    pub learner: Kind,
    pub course: Lesson<Task>,
}

impl Tutor {
    /// The other animal keeps still until the last step.
    pub(super) fn allow(&self, kind: Kind, input: Input) -> Input {
        let is_chase = matches!(self.course.step(), Some(Task::Escape | Task::Catch));
        if kind == self.learner || is_chase { input } else { Input::Idle }
    }
}

impl Burrow {
    pub fn lesson(setup: &Setup) -> Self {
        let learner = Kind::of(setup.first_person());
        let mut game = Self::laid_out(ground::PRESET, ground::layout(learner), setup);
        // Knowing the tunnels, the tag leads along them and not through the walls.
        game.players[learner as usize].chart = game.earth.clone();
        let course = Lesson::new(TASKS[learner as usize]);
        game.lesson = Some(Tutor { learner, course });
        game
    }

    /// What the lesson is asking for, if this is one.
    pub fn task(&self) -> Option<Task> {
        self.lesson.as_ref()?.course.step()
    }

    /// Follows a tick of a lesson. Takes the ending that the rules have come to, and gives the one
    /// that stands, since only the learner may win.
    pub(super) fn teach(
        &mut self,
        ending: Option<Ending>,
        events: &mut Vec<Event>,
    ) -> Option<Ending> {
        let Some(mut lesson) = self.lesson.take() else { return ending };
        let (learner, course) = (lesson.learner, &mut lesson.course);
        if let Some(task) = course.tick() {
            self.begin(task, learner, events);
        }
        if let Some(task) = course.step() {
            // A step's age is 1 on its first tick.
            if task == Task::Listen && course.age().0 % SQUEAK_EVERY.0 == 1 {
                self.overhear(Kind::Hunter, Sign::Squeak, 0);
            }
            if self.is_done(task, learner) {
                course.pass();
            }
        }
        // A learner who lets the last step time out is given the win.
        let granted = course.is_finished().then_some(match learner {
            Kind::Mouse => Ending::Escaped,
            Kind::Hunter => Ending::Caught(Plight::Still),
        });
        self.restrain_hunter(learner);
        let ending = ending.filter(|ending| ending.winner() == learner).or(granted);
        if ending.is_some() {
            course.pass();
        }
        self.lesson = Some(lesson);
        ending
    }

    fn begin(&mut self, task: Task, learner: Kind, events: &mut Vec<Event>) {
        match task {
            Task::Run | Task::Eat | Task::Follow => {}
            Task::Turn => self.common.cheese = vec![CHEESE[1]],
            Task::Dig => self.common.cheese = vec![CHEESE[2]],
            Task::Dive => self.common.cheese = vec![CHEESE[3]],
            Task::Bomb => {
                let mouse = &mut self.players[learner as usize].animal;
                (mouse.bombs, mouse.dropped_at) = (mouse.bombs.max(1), None);
                self.bring_on(Kind::Hunter, GALLERY[0]);
            }
            Task::Escape => self.open_portal_at(GALLERY[1], events),
            Task::Listen => {
                self.common.cheese.clear();
                self.bring_on(Kind::Mouse, GALLERY[1]);
            }
            // Something far off for the mouse to run for.
            Task::Catch => self.common.cheese = vec![START],
        }
    }

    /// Starts the other animal afresh at `spot`, slowed down.
    fn bring_on(&mut self, kind: Kind, spot: Spot) {
        let animal = Animal::new(kind, spot, SPEED_PERCENT[kind as usize]);
        self.players[kind as usize] = Player::new(animal, self.earth.clone());
    }

    fn is_done(&self, task: Task, learner: Kind) -> bool {
        let (player, cheese) = (self.player(learner), &self.common.cheese);
        let is_there = cheese.iter().all(|&piece| piece == player.animal.body.at);
        match task {
            Task::Run => is_there,
            Task::Turn | Task::Dig if learner == Kind::Hunter => is_there,
            Task::Eat | Task::Turn | Task::Dig | Task::Follow => cheese.is_empty(),
            Task::Dive => player.animal.body.at.z == GALLERY[0].z,
            Task::Bomb => player.animal.dropped_at.is_some(),
            Task::Listen => player.glimpse.is_some(),
            // These end the match.
            Task::Escape | Task::Catch => false,
        }
    }

    /// A hunter that is learning stops at cheese, as a mouse does, so as to start each step in the
    /// right place. One that is not never closes in.
    fn restrain_hunter(&mut self, learner: Kind) {
        let (now, mouse) = (self.common.now, self.body(Kind::Mouse).at);
        let hunter = &mut self.players[Kind::Hunter as usize].animal;
        let has_arrived = hunter.body.stride.is_none();
        let is_near = paces(hunter.body.at, mouse) <= MERCY;
        match learner {
            Kind::Hunter if has_arrived && self.common.cheese.contains(&hunter.body.at) => {
                hunter.order = None;
            }
            Kind::Mouse if is_near && !hunter.body.is_held(now + Ticks::ONE) => {
                hunter.body.roaring_until = now + ROAR;
            }
            _ => {}
        }
    }
}

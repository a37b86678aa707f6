//! The lesson, for either side. There is one piece of cheese at a time, so the usual tag leads the
//! way to each task's goal from wherever the pupil has strayed.

mod ground;

use tuicade_engine::{Event, Input, Lesson, Setup, Ticks};

use self::ground::{CHEESE, GALLERY, START};
use super::animal::Animal;
use super::earth::{Spot, paces};
use super::ending::Ending;
use super::kind::Kind;
use super::player::{Player, Sign};
use super::senses::ROAR;
use super::state::Burrow;

/// The share of its usual speed that the mouse or the hunter has as the pupil's opponent.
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
    pub pupil: Kind,
    pub lesson: Lesson<Task>,
}

impl Tutor {
    /// The other animal keeps still until the last task.
    pub(super) fn allow(&self, kind: Kind, input: Input) -> Input {
        let is_chase = matches!(self.lesson.task(), Some(Task::Escape | Task::Catch));
        if kind == self.pupil || is_chase { input } else { Input::Idle }
    }
}

impl Burrow {
    pub fn lesson(setup: &Setup) -> Self {
        let pupil = Kind::of(setup.first_person());
        let mut game = Self::laid_out(ground::PRESET, ground::layout(pupil), setup);
        // Knowing the tunnels, the tag leads along them and not through the walls.
        game.players[pupil as usize].chart = game.earth.clone();
        let lesson = Lesson::new(TASKS[pupil as usize]);
        game.tutor = Some(Tutor { pupil, lesson });
        game
    }

    /// What the lesson is asking for, if this is one.
    pub fn task(&self) -> Option<Task> {
        self.tutor.as_ref()?.lesson.task()
    }

    /// Follows a tick of a lesson. Takes the ending that the rules have come to, and gives the one
    /// that stands, since only the pupil may win.
    pub(super) fn teach(
        &mut self,
        ending: Option<Ending>,
        events: &mut Vec<Event>,
    ) -> Option<Ending> {
        let Some(mut tutor) = self.tutor.take() else { return ending };
        let (pupil, lesson) = (tutor.pupil, &mut tutor.lesson);
        if let Some(task) = lesson.tick() {
            self.begin(task, pupil, events);
        }
        if let Some(task) = lesson.task() {
            // A task's age is 1 on its first tick.
            if task == Task::Listen && lesson.age().0 % SQUEAK_EVERY.0 == 1 {
                self.overhear(Kind::Hunter, Sign::Squeak, 0);
            }
            if self.is_done(task, pupil) {
                lesson.pass();
            }
        }
        let timed_out = lesson.has_timed_out().then_some(Ending::LessonTimedOut(pupil));
        self.restrain_hunter(pupil);
        let ending = timed_out.or(ending.filter(|ending| ending.winner() == pupil));
        if ending.is_some() {
            lesson.pass();
        }
        self.tutor = Some(tutor);
        ending
    }

    fn begin(&mut self, task: Task, pupil: Kind, events: &mut Vec<Event>) {
        match task {
            Task::Run | Task::Eat | Task::Follow => {}
            Task::Turn => self.common.cheese = vec![CHEESE[1]],
            Task::Dig => self.common.cheese = vec![CHEESE[2]],
            Task::Dive => self.common.cheese = vec![CHEESE[3]],
            Task::Bomb => {
                let mouse = &mut self.players[pupil as usize].animal;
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

    fn is_done(&self, task: Task, pupil: Kind) -> bool {
        let (player, cheese) = (self.player(pupil), &self.common.cheese);
        let is_there = cheese.iter().all(|&piece| piece == player.animal.body.at);
        match task {
            Task::Run => is_there,
            Task::Turn | Task::Dig if pupil == Kind::Hunter => is_there,
            Task::Eat | Task::Turn | Task::Dig | Task::Follow => cheese.is_empty(),
            Task::Dive => player.animal.body.at.z == GALLERY[0].z,
            Task::Bomb => player.animal.dropped_at.is_some(),
            Task::Listen => player.glimpse.is_some(),
            // These end the match.
            Task::Escape | Task::Catch => false,
        }
    }

    /// A hunter that is learning stops at cheese, as a mouse does, so as to start each task in the
    /// right place. One that is not never closes in.
    fn restrain_hunter(&mut self, pupil: Kind) {
        let (now, mouse) = (self.common.now, self.body(Kind::Mouse).at);
        let hunter = &mut self.players[Kind::Hunter as usize].animal;
        let has_arrived = hunter.body.stride.is_none();
        let is_near = paces(hunter.body.at, mouse) <= MERCY;
        match pupil {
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

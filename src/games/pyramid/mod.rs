//! Pyramid: Wick the candle hops over a stepped pyramid to light every block, while snuffers hunt
//! along the rows that they can see. Rocks, bombs and frost fight back. There are three lives.
//!
//! The key idea is that the game is played on a flat grid of heights. Those decide every hop, line
//! of sight and tumble; the third dimension is only how the grid is drawn, and the one thing that
//! the camera changes in the rules is which way each arrow key points.

mod ai;
mod camera;
mod happening;
#[cfg(test)]
pub mod late_player;
mod map;
mod plan;
mod rules;
mod steering;
#[cfg(test)]
mod tests;
mod timer;
mod view;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use strum::VariantNames;

use self::ai::Pilot;
use self::happening::Happening;
use self::map::Site;
use self::plan::Plan;
use self::rules::{Fate, Halt, Level, points};
use self::timer::Timer;
use super::{
    About, Briefing, Control, Difficulty, Game, Length, Levels, Outcome, Phase, Report, Scoring,
    Seating, Setup, Status, View,
};
use crate::draw::{Canvas, Hud, theme};
use crate::sim::map_file::built_in_maps;
use crate::sim::{
    Button, Event, Input, Listener, MapError, MapFile, Seat, Soundscape, Stream, Ticks,
};

static MAPS: [MapFile; plan::RULES.len()] = built_in_maps!(
    "pyramid": "mound", "stairs", "great", "twins", "crater", "spiral", "altar", "crown"
);

pub static ABOUT: About = About {
    name: "pyramid",
    title: "Pyramid",
    tagline: "Light every block, on all four faces",
    accent: theme::ACCENT,
    rules: &[
        "Land on every block to light it. Streaks and speed pay more.",
        "Snuffers see along a row, and turn red before they charge: hop aside.",
        "Land on a rock to pick it up. A throw turns to any snuffer in line.",
        "Bombs and ice hit the dotted blocks around them, once. Frozen snuffers shatter at a touch.",
        "Arrows follow the screen. A held key keeps its way through a swing.",
    ],
    briefing: |_, _| Briefing {
        goal: "You are the candle. Light every block; dodge the snuffers.",
        controls: &[
            Control(Control::ARROWS, "hop"),
            Control(&[Button::Action], "throw a rock"),
            Control(&[Button::Lower, Button::Raise], "turn"),
        ],
    },
    seats: &["Wick"],
    seating: Seating::First,
    maps: &MAPS,
    levels: Levels::Campaign(MAPS.len() as u32),
    choices: &[],
    scoring: Scoring::Points,
    events: Happening::VARIANTS,
    drones: &[],
};

const LIVES: u32 = 3;
const COUNTDOWN: Ticks = Ticks::secs(3);
const MOURNING: Ticks = Ticks::millis(1800);
const CELEBRATION: Ticks = Ticks::secs(3);
/// In blocks: sounds are at full volume up to the first distance, and silent from the second.
const EARSHOT: (f32, f32) = (2.0, 14.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Before each level.
    Countdown(Timer),
    Playing,
    Snuffed(Fate, Timer),
    Cleared(Timer),
}

#[derive(Clone, Debug)]
pub struct Pyramid {
    /// The maps that the levels take in turn.
    sites: Arc<[Arc<Site>]>,
    seed: u64,
    difficulty: Difficulty,
    first_level: u32,
    last_level: u32,
    now: Ticks,
    stage: Stage,
    outcome: Option<Outcome>,
    lives: u32,
    level: Level,
}

impl Hash for Pyramid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.now, self.stage, self.outcome, self.lives, &self.level).hash(hasher);
    }
}

fn begin_level(sites: &[Arc<Site>], number: u32, seed: u64, difficulty: Difficulty) -> Level {
    let site = Arc::clone(&sites[(number as usize - 1) % sites.len()]);
    let plan = Plan::of(number, difficulty, &site);
    Level::new(site, plan, Stream::Layout(number).seeded(seed))
}

impl Pyramid {
    fn count_down(&mut self, timer: Timer, events: &mut Vec<Event>) {
        if timer.is_up(self.now) {
            self.stage = Stage::Playing;
            events.push(Happening::Start.event());
        } else if timer.age(self.now).0 % Ticks::PER_SECOND == 1 {
            events.push(Happening::Count.event());
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        match self.level.step(input, events) {
            Some(Halt::Cleared) => {
                self.level.score += points::CLEAR + self.level.bonus();
                self.stage = Stage::Cleared(Timer::new(self.now, CELEBRATION));
                events.push(Happening::Clear.event());
            }
            Some(Halt::Snuffed(fate)) => {
                self.lives -= 1;
                self.stage = Stage::Snuffed(fate, Timer::new(self.now, MOURNING));
                events.push(Happening::Death.event());
            }
            None => {}
        }
    }

    fn next_life(&mut self, events: &mut Vec<Event>) {
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
            events.push(Happening::GameOver.event());
        } else {
            self.level.respawn();
            self.stage = Stage::Playing;
            events.push(Happening::Respawn.event());
        }
    }

    fn next_level(&mut self) {
        let (number, score) = (self.level.plan.number, self.level.score);
        if number >= self.last_level {
            self.outcome = Some(Outcome::Won);
        } else {
            self.level = begin_level(&self.sites, number + 1, self.seed, self.difficulty);
            self.level.score = score;
            self.stage = Stage::Countdown(Timer::new(self.now, COUNTDOWN));
        }
    }
}

impl Game for Pyramid {
    type Autopilot = Pilot;

    fn start(setup: &Setup) -> Result<Self, MapError> {
        let files = setup.map.as_deref().map_or(&MAPS[..], std::slice::from_ref);
        let sites: Arc<[_]> = files.iter().map(MapFile::load).collect::<Result<_, _>>()?;
        Ok(Self {
            level: begin_level(&sites, setup.level, setup.seed, setup.difficulty),
            sites,
            seed: setup.seed,
            difficulty: setup.difficulty,
            first_level: setup.level,
            last_level: match setup.length {
                Length::OneLevel => setup.level,
                Length::WholeGame => Setup::LAST_LEVEL,
            },
            now: Ticks::ZERO,
            stage: Stage::Countdown(Timer::new(Ticks::ZERO, COUNTDOWN)),
            outcome: None,
            lives: LIVES,
        })
    }

    fn step(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.now += Ticks::ONE;
        match self.stage {
            Stage::Countdown(timer) => self.count_down(timer, events),
            Stage::Playing => self.play(inputs[0], events),
            Stage::Snuffed(_, timer) if timer.is_up(self.now) => self.next_life(events),
            Stage::Cleared(timer) if timer.is_up(self.now) => self.next_level(),
            Stage::Snuffed(..) | Stage::Cleared(_) => self.level.move_camera(events),
        }
    }

    fn status(&self, _: Seat) -> Status {
        let level = self.level.plan.number;
        let phase = match (self.outcome, self.stage) {
            (Some(outcome), _) => Phase::Over(outcome),
            (None, Stage::Countdown(_)) if level == self.first_level => Phase::Countdown,
            (None, _) => Phase::Playing,
        };
        Status { phase, score: Some(self.level.score), level }
    }

    fn report(&self, _: Seat) -> Report {
        let (level, blocks) = (&self.level, self.level.terrain().blocks.len());
        let verdict = match self.stage {
            Stage::Snuffed(Fate::Caught, _) => "A snuffer put out your last candle.",
            Stage::Snuffed(Fate::OutOfTime, _) => "Your last candle burned down.",
            _ => "Every block is alight.",
        };
        let figures = vec![
            level.plan.number.to_string(),
            (level.plan.number - self.first_level + u32::from(level.blocks.unlit() == 0))
                .to_string(),
            format!("{} of {blocks}", blocks - level.blocks.unlit()),
            crate::sim::time::clock(self.now.secs_left()),
        ];
        let heading = ["Level", "Levels cleared", "Blocks lit", "Time"].map(String::from).to_vec();
        Report { verdict: verdict.into(), table: vec![heading, figures], own_row: None }
    }

    fn draw(&self, view: &View, autopilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
        view::draw(self, view, autopilots.first().and_then(Option::as_ref), canvas)
    }

    fn soundscape(&self, _: Seat) -> Soundscape {
        let (level, (near, far)) = (&self.level, EARSHOT);
        let (place, right) = (level.hero.spot(level.now), level.camera.right());
        Soundscape { listener: Listener { place, right, near, far }, drones: Vec::new() }
    }
}

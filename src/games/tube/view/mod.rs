//! Draws a game of Tube, from the wall at the back to the labels at the front.

mod actors;
mod art;
mod hud;
mod lens;
mod pipes;
mod signs;

use glam::IVec2;
use tuicade_engine::draw::{Burst, Canvas, Hud, Role, theme};
use tuicade_engine::{Direction, Ticks, View};

pub use self::art::ACCENT;
use self::art::{BRICK, CLAW, GLEAM, GOLD, HULL, LAMP_OFF, MORTAR, OIL, PAINTS, POWER, POWER_GLOW};
#[cfg(test)]
pub use self::art::{POINTER, colour_of};
pub use self::hud::epitaph;
use self::lens::Lens;
use super::Tube;
use super::map::{BlockId, Item, Lie};
use super::rules::monster::Mood;
use super::rules::round::{Bonus, Round};
use super::rules::{Halt, Stage};

const BLINK: Ticks = Ticks::millis(170);
/// Everything stands still for this long when the robot is caught, so that the player sees how.
const CAUGHT_STILL: Ticks = Ticks::millis(600);
const PULSE: Ticks = Ticks::millis(500);
const BONUS_WARNING: Ticks = Ticks::secs(2);
const PRIZE_STAY: Ticks = Ticks::millis(900);
/// The wave through a cleared maze: its time from block to block, and its length in blocks.
const GLEAM_STEP: Ticks = Ticks(3);
const GLEAM_LENGTH: i32 = 3;

struct Scene<'a> {
    game: &'a Tube,
    round: &'a Round,
    view: &'a View,
    lens: Lens,
    /// The robot's middle pixel.
    robot: IVec2,
    /// The blocks in view.
    blocks: Vec<BlockId>,
}

pub fn draw(game: &Tube, view: &View, canvas: &mut Canvas) -> Hud {
    let scene = Scene::frame(game, view, canvas);
    scene.draw_wall(canvas);
    scene.draw_pipes(canvas);
    scene.draw_items(canvas);
    scene.draw_prize(canvas);
    scene.draw_actors(canvas);
    if view.overlay {
        signs::number_blocks(canvas, scene.lens, &game.round, &scene.blocks);
    }
    if view.has_signs() {
        scene.introduce_robot(canvas);
        signs::point_to_monsters(canvas, scene.lens, &game.round, view.reduced_motion);
        signs::point_to_parts(canvas, scene.lens, &game.round);
        if let Some(banner) = hud::banner(game) {
            banner.draw(canvas);
        }
    }
    hud::fill(game, view.overlay)
}

impl<'a> Scene<'a> {
    /// Picks the lens and points the camera.
    fn frame(game: &'a Tube, view: &'a View, canvas: &mut Canvas) -> Self {
        let (round, maze) = (&game.round, &game.round.maze);
        // The lens does the enlarging, so the canvas must not.
        canvas.scale_to_fit(canvas.extent().max(IVec2::ONE));
        let lens = Lens::fitting(maze, canvas.size());
        let (track, world) = (round.robot.track, maze.size * lens.pitch);
        let mut robot = lens.actor(maze, track);
        let fits = lens.fits(maze, canvas.size());
        let focus = IVec2::select(fits, world / 2, lens.pixel(track.place(maze)));
        canvas.follow(focus, world);
        // The camera climbs two pixels at a time, so while it follows, the robot must too.
        let is_climbing = track.progress > 0 && !track.heading.is_horizontal();
        let lag = focus.y - canvas.origin().y - canvas.size().y / 2;
        if !fits.y && is_climbing && lag == 1 {
            robot.y -= lag;
        }
        let place = |pixel: IVec2| pixel.div_euclid(IVec2::splat(lens.pitch));
        let blocks = maze.within(place(canvas.origin()), place(canvas.origin() + canvas.size()));
        Self { game, round, view, lens, robot, blocks: blocks.collect() }
    }

    /// True and false by turns, or always true for a player who wants no flashing.
    fn blink(&self) -> bool {
        self.view.reduced_motion || self.game.campaign.now().blinks(BLINK)
    }

    fn draw_wall(&self, canvas: &mut Canvas) {
        let brick = IVec2::new(12, 6) * self.lens.magnification();
        canvas.backdrop(|left, row| {
            if left.y.rem_euclid(brick.y) == 0 {
                return row.fill(MORTAR);
            }
            row.fill(BRICK[left.y.rem_euclid(2) as usize]);
            let joint = (left.y.div_euclid(brick.y) * brick.x / 2 - left.x).rem_euclid(brick.x);
            row.iter_mut().skip(joint as usize).step_by(brick.x as usize).for_each(|p| *p = MORTAR);
        });
    }

    fn draw_pipes(&self, canvas: &mut Canvas) {
        let maze = &self.round.maze;
        let paint = &PAINTS[(self.game.campaign.level() as usize - 1) % PAINTS.len()];
        let is_gleaming =
            self.game.campaign.stage() == Stage::Halted(Halt::Cleared) && !self.view.reduced_motion;
        let crest = (self.game.campaign.stage_age().0 / GLEAM_STEP.0) as i32;
        let source = maze[self.round.robot.track.from].place;
        for block in self.blocks.iter().map(|&block| &maze[block]) {
            let behind_crest = crest - block.place.manhattan_distance(source) as i32;
            let gleams = is_gleaming && (0..GLEAM_LENGTH).contains(&behind_crest);
            pipes::draw(canvas, self.lens, maze, block, if gleams { &GLEAM } else { paint });
        }
    }

    fn draw_items(&self, canvas: &mut Canvas) {
        let (round, maze, cast) = (self.round, &self.round.maze, self.lens.cast);
        for &id in &self.blocks {
            let block = &maze[id];
            let along = if block.is_horizontal() { Direction::Right } else { Direction::Down };
            let (sprite, body) = match round.stock.at(id) {
                Some(Item::Nut) => (cast.nut, GOLD),
                Some(Item::Bolt) => (cast.bolt.facing(along), GOLD),
                Some(Item::PowerCell) => (cast.power_cell, self.power_glow()),
                None if block.lie == Lie::Covered => (cast.lamp.facing(along), self.lamp(id)),
                None if id == maze.drain => (cast.drain, self.drain_glow()),
                None if id == maze.bonus && self.shows_bonus() => (cast.oil_can, OIL),
                None => continue,
            };
            self.lens.stamp(canvas, self.lens.seat(block), sprite, body);
        }
    }

    fn power_glow(&self) -> Role {
        if self.view.reduced_motion || self.game.campaign.now().blinks(PULSE) {
            POWER
        } else {
            POWER_GLOW
        }
    }

    fn shows_bonus(&self) -> bool {
        let Bonus::Out { until } = self.round.bonus else { return false };
        until - self.round.clock > BONUS_WARNING || self.blink()
    }

    /// A cover's lamp takes the colour of whoever is inside, the most dangerous first.
    fn lamp(&self, block: BlockId) -> Role {
        let (round, maze) = (self.round, &self.round.maze);
        let inside = (round.monsters.iter())
            .filter(|monster| monster.is_out() && monster.track.nearest(maze) == block)
            .max_by_key(|monster| monster.mood == Mood::Prowling);
        match inside {
            Some(monster) => actors::colour(round, monster, self.view.reduced_motion),
            None if round.robot.track.nearest(maze) == block => CLAW,
            None => LAMP_OFF,
        }
    }

    /// The drain glows in the colour of the monster that is about to come out.
    fn drain_glow(&self) -> Role {
        let next = self.round.monsters.iter().find(|monster| self.round.is_due(monster));
        next.filter(|_| self.blink()).map_or(LAMP_OFF, |monster| art::colour_of(monster.breed))
    }

    /// Monsters go over the robot, so that the claw never hides what caught it. But one that has
    /// would then hide the robot, so the two take turns on top. A zapped one is harmless, and goes
    /// beneath.
    fn draw_actors(&self, canvas: &mut Canvas) {
        let is_lost = matches!(self.game.campaign.stage(), Stage::Halted(Halt::LifeLost(_)));
        let is_beneath = |mood| mood == Mood::Zapped || is_lost && !self.blink();
        self.draw_monsters(canvas, is_beneath);
        self.draw_robot(canvas);
        self.draw_monsters(canvas, |mood| !is_beneath(mood));
    }

    fn draw_robot(&self, canvas: &mut Canvas) {
        let (round, lens, age) = (self.round, self.lens, self.game.campaign.stage_age());
        let hull = match self.game.campaign.stage() {
            Stage::Halted(Halt::LifeLost(_)) if age >= CAUGHT_STILL => {
                return self.burst(canvas, art::SCRAP, self.robot, age - CAUGHT_STILL);
            }
            Stage::Over(Halt::LifeLost(_)) => return,
            Stage::Halted(Halt::LifeLost(_)) if self.blink() => theme::DANGER,
            _ => HULL,
        };
        actors::draw_robot(canvas, lens, round, self.robot, hull);
        if matches!(self.game.campaign.stage(), Stage::Countdown | Stage::Ready | Stage::Playing) {
            actors::draw_pointers(canvas, lens, round, self.robot);
        }
    }

    fn draw_monsters(&self, canvas: &mut Canvas, is_wanted: impl Fn(Mood) -> bool) {
        let (round, is_cleared) = (self.round, self.round.stock.left() == 0);
        let out = round.monsters.iter().filter(|monster| monster.is_out() && !is_cleared);
        for monster in out.filter(|monster| is_wanted(monster.mood)) {
            let body = actors::colour(round, monster, self.view.reduced_motion);
            actors::draw_monster(canvas, self.lens, round, monster, body);
        }
    }

    fn burst(&self, canvas: &mut Canvas, burst: Burst, middle: IVec2, age: Ticks) {
        let times = self.lens.magnification();
        let (reach, fall) = (burst.reach * times as f32, burst.fall * times as f32);
        let burst = Burst { count: burst.count * times * times, reach, fall, ..burst };
        canvas.burst(&burst, middle.as_vec2(), age, middle.element_sum());
    }

    fn draw_prize(&self, canvas: &mut Canvas) {
        let Some(prize) = self.round.prize else { return };
        let (age, middle) = (prize.age, self.lens.pixel(prize.place));
        if age < PRIZE_STAY && self.game.campaign.is_playing() {
            if !self.view.reduced_motion {
                self.burst(canvas, art::SPARKS, middle, age);
            }
            canvas.tag_points(self.beside(canvas, middle), prize.points);
        }
    }

    /// Where a point's tag goes: above it, unless that would be out of view.
    fn beside(&self, canvas: &Canvas, point: IVec2) -> IVec2 {
        let lift = IVec2::Y * (self.lens.bore / 2 + 2);
        if canvas.shows(point - lift, 0) { point - lift } else { point + lift }
    }

    fn introduce_robot(&self, canvas: &mut Canvas) {
        if matches!(self.game.campaign.stage(), Stage::Countdown | Stage::Ready)
            && self.view.is_player()
        {
            canvas.tag_player(self.beside(canvas, self.robot), HULL);
        }
    }
}

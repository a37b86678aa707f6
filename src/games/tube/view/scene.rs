//! The tick that is being drawn, and each layer of its picture.

use glam::IVec2;
use tuicade_engine::draw::{Burst, Canvas, theme};
use tuicade_engine::{Ticks, View, noise};

use super::art::{
    self, BRASS, BRICKS, CLAW, GLEAM, HIT, HULL, MORTAR, Metal, OIL, PAINTS, POWER, POWER_GLOW,
    SILVER, Skin, UNCHARGED, UNLIT,
};
use super::camera::Camera;
use super::hud::CAUGHT_STILL;
use super::lens::Lens;
use super::{actors, pipes};
use crate::games::tube::map::halves::{Half, SPINE};
use crate::games::tube::map::{Block, BlockId, Item, Lie};
use crate::games::tube::rules::monster::Mood;
use crate::games::tube::rules::round::{OilCan, Round};
use crate::games::tube::rules::{Halt, Stage, Tube};

const BLINK: Ticks = Ticks::millis(170);
const PULSE: Ticks = Ticks::millis(500);
const OIL_CAN_WARNING: Ticks = Ticks::secs(2);
const PRIZE_STAY: Ticks = Ticks::millis(900);
/// The wave through a cleared maze: its time from block to block, and its length in blocks.
const GLEAM_STEP: Ticks = Ticks(3);
const GLEAM_LENGTH: i32 = 3;
/// How long a rush points the way to a new trail.
const SIGNPOST_STAY: Ticks = Ticks::secs(2);

pub struct Scene<'a> {
    game: &'a Tube,
    round: &'a Round,
    view: &'a View,
    camera: Camera,
    lens: Lens,
    /// The blocks in view.
    pub blocks: Vec<BlockId>,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Tube, view: &'a View, camera: Camera) -> Self {
        let (round, (first, last)) = (&game.round, camera.places());
        let blocks = round.maze.within(first, last).collect();
        Self { game, round, view, camera, lens: camera.lens, blocks }
    }

    /// True and false by turns, or always true for a player who wants no flashing.
    fn blink(&self) -> bool {
        self.view.reduced_motion || self.game.campaign.now().blinks(BLINK)
    }

    pub fn draw_wall(&self, canvas: &mut Canvas) {
        // Behind thin pipes that scroll, or in letters, bricks would only be noise.
        if self.lens.palette.is_ascii() || self.lens.wall == 0 && canvas.scroll().is_some() {
            return canvas.clear(MORTAR);
        }
        let brick = IVec2::new(8, 4) * self.lens.magnification();
        canvas.backdrop(|left, row| {
            if left.y.rem_euclid(brick.y) == 0 {
                return row.fill(MORTAR);
            }
            let layer = left.y.div_euclid(brick.y);
            let start = left.x + layer * brick.x / 2;
            let cut = (-start).rem_euclid(brick.x).min(row.len() as i32);
            let (part, whole) = row.split_at_mut(cut as usize);
            let shade = |number| BRICKS[noise(number, layer, 0) as usize % BRICKS.len()];
            part.fill(shade(start / brick.x));
            for (number, pixels) in
                ((start + cut) / brick.x..).zip(whole.chunks_mut(brick.x as usize))
            {
                pixels.fill(shade(number));
                pixels[0] = MORTAR;
            }
        });
    }

    pub fn draw_pipes(&self, canvas: &mut Canvas) {
        pipes::draw_all(canvas, self.lens, &self.round.maze, &self.blocks, |block| {
            if !self.view.reduced_motion && self.gleams(block) { &GLEAM } else { self.paint(block) }
        });
    }

    /// Each level has its own paint, and so has each shape of a rush's halves.
    fn paint(&self, block: &Block) -> &'static Metal {
        let turn = match self.game.rush() {
            Some(rush) => Half::of(block.place).map_or(0, |half| rush.shape(half) / 2),
            None => self.game.campaign.level() - 1,
        };
        &PAINTS[turn as usize % PAINTS.len()]
    }

    /// A wave runs from the robot through a cleared maze, and from the spine through a new half.
    fn gleams(&self, block: &Block) -> bool {
        let (campaign, place) = (&self.game.campaign, block.place);
        let (age, steps) = match self.game.rush() {
            _ if campaign.stage() == Stage::Halted(Halt::Cleared) => {
                let robot = self.round.maze[self.round.robot.track.from].place;
                (campaign.stage_age(), place.manhattan_distance(robot))
            }
            Some(rush) if rush.halves_cleared > 0 && Half::of(place) == Some(rush.stocked()) => {
                (rush.refill_age, place.x.abs_diff(SPINE))
            }
            _ => return false,
        };
        (0..GLEAM_LENGTH).contains(&((age.0 / GLEAM_STEP.0) as i32 - steps as i32))
    }

    pub fn point_to_trail(&self, canvas: &mut Canvas) {
        let Some(rush) = self.game.rush().filter(|rush| rush.refill_age < SIGNPOST_STAY) else {
            return;
        };
        let text = if rush.stocked() == Half::Left { "◄◄◄" } else { "►►►" };
        let middle = self.lens.middle(IVec2::new(SPINE, 1) + rush.stocked().way().offset() * 3);
        canvas.tag(self.camera.nearest_in_view(middle), text, theme::GOOD);
    }

    pub fn draw_items(&self, canvas: &mut Canvas) {
        let (round, maze, props) = (self.round, &self.round.maze, self.lens.props);
        for &id in &self.blocks {
            let block = &maze[id];
            let (sprite, skin) = match round.stock.at(id) {
                Some(Item::Nut) => (props.nut, BRASS),
                Some(Item::Bolt) => (props.bolt, SILVER),
                Some(Item::PowerCell) => (props.power_cell, self.power_glow()),
                None if block.lie == Lie::Covered => {
                    (props.lamp.facing(block.axis()), self.lamp(id))
                }
                None if id == maze.drain => (props.drain, self.drain_glow()),
                None if id == maze.oil_can && self.shows_oil_can() => (props.oil_can, OIL),
                None => continue,
            };
            self.lens.stamp(canvas, self.lens.item_pixel(block), sprite, skin);
        }
    }

    fn power_glow(&self) -> Skin {
        if !self.round.are_cells_charged() {
            UNCHARGED
        } else if self.view.reduced_motion || self.game.campaign.now().blinks(PULSE) {
            POWER
        } else {
            POWER_GLOW
        }
    }

    fn shows_oil_can(&self) -> bool {
        let OilCan::Out { until } = self.round.oil_can else { return false };
        until - self.round.clock > OIL_CAN_WARNING || self.blink()
    }

    /// A cover's lamp takes the colour of whoever is inside, the most dangerous first.
    fn lamp(&self, block: BlockId) -> Skin {
        let (round, maze) = (self.round, &self.round.maze);
        let inside = (round.monsters.iter())
            .filter(|monster| monster.is_out() && monster.track.nearest(maze) == block)
            .max_by_key(|monster| monster.mood == Mood::Prowling);
        match inside {
            Some(monster) => actors::skin(round, monster, self.view.reduced_motion),
            None if round.robot.track.nearest(maze) == block => CLAW,
            None => UNLIT,
        }
    }

    /// The drain glows in the colour of the monster that is about to come out.
    fn drain_glow(&self) -> Skin {
        let next = self.round.monsters.iter().find(|monster| self.round.is_due(monster));
        next.filter(|_| self.blink()).map_or(UNLIT, |monster| art::skin_of(monster.breed))
    }

    /// Monsters go over the robot, so that the claw never hides one. Once the robot is caught, the
    /// two take turns on top so that both can be seen. Zapped monsters go beneath.
    pub fn draw_actors(&self, canvas: &mut Canvas) {
        let is_lost = matches!(self.game.campaign.stage(), Stage::Halted(Halt::LifeLost(_)));
        let is_beneath = |mood| mood == Mood::Zapped || is_lost && !self.blink();
        self.draw_monsters(canvas, is_beneath);
        self.draw_robot(canvas);
        self.draw_monsters(canvas, |mood| !is_beneath(mood));
    }

    fn draw_robot(&self, canvas: &mut Canvas) {
        let (campaign, middle) = (&self.game.campaign, self.camera.robot);
        let hull = match campaign.stage() {
            Stage::Halted(Halt::LifeLost(_)) if campaign.stage_age() >= CAUGHT_STILL => {
                let age = campaign.stage_age() - CAUGHT_STILL;
                return self.burst(canvas, art::SCRAP, middle, age);
            }
            Stage::Over(Halt::LifeLost(_)) => return,
            Stage::Halted(Halt::LifeLost(_)) if self.blink() => HIT,
            _ => HULL,
        };
        actors::draw_robot(canvas, self.lens, self.round, middle, hull);
        if campaign.halted_by().is_none() {
            actors::draw_pointers(canvas, self.lens, self.round, middle);
        }
    }

    fn draw_monsters(&self, canvas: &mut Canvas, is_wanted: impl Fn(Mood) -> bool) {
        let round = self.round;
        let is_cleared = self.game.campaign.halted_by() == Some(Halt::Cleared);
        let out = round.monsters.iter().filter(|monster| monster.is_out() && !is_cleared);
        for monster in out.filter(|monster| is_wanted(monster.mood)) {
            let skin = actors::skin(round, monster, self.view.reduced_motion);
            let middle = self.camera.actor(&round.maze, monster.track);
            actors::draw_monster(canvas, self.lens, round, monster, middle, skin);
        }
    }

    fn burst(&self, canvas: &mut Canvas, burst: Burst, middle: IVec2, age: Ticks) {
        let times = self.lens.magnification();
        let (reach, fall) = (burst.reach * times as f32, burst.fall * times as f32);
        let burst = Burst { count: burst.count * times * times, reach, fall, ..burst };
        canvas.burst(&burst, middle.as_vec2(), age, middle.element_sum());
    }

    pub fn draw_prize(&self, canvas: &mut Canvas) {
        let Some(prize) = self.round.prize else { return };
        let (age, middle) = (prize.age, self.lens.pixel(prize.place));
        if age < PRIZE_STAY && self.game.campaign.is_playing() {
            if !self.view.reduced_motion {
                self.burst(canvas, art::SPARKS, middle, age);
            }
            canvas.tag_points(self.beside(canvas, middle), prize.points);
        }
    }

    /// Where the tag for an actor goes: clear above it, unless that would be out of view.
    fn beside(&self, canvas: &Canvas, middle: IVec2) -> IVec2 {
        let half = self.lens.cast.robot[0].size().y * self.lens.dot / 2;
        let lift = IVec2::Y * (half + canvas.cell_size().y);
        let place = if canvas.shows(middle - lift, 0) { middle - lift } else { middle + lift };
        // A tag is centred, and is up to seven cells wide.
        let inset = 3 * canvas.cell_size().x;
        let Camera { origin, size, .. } = self.camera;
        place.with_x(place.x.min(origin.x + size.x - 1 - inset).max(origin.x + inset))
    }

    pub fn introduce_robot(&self, canvas: &mut Canvas) {
        let is_waiting = matches!(self.game.campaign.stage(), Stage::Countdown | Stage::Ready);
        if is_waiting && self.view.is_player() {
            canvas.tag_player(self.beside(canvas, self.camera.robot), HULL.body);
        }
    }
}

//! The tick that is being drawn, and what follows from it for every part of the picture.

use glam::IVec2;
use tuicade_engine::campaign::Campaign;
use tuicade_engine::time::eased;
use tuicade_engine::{Direction, Ticks, View};

use super::landscapes::Landscape;
use crate::games::pyramid::camera;
use crate::games::pyramid::rules::enemy::{Enemy, EnemyState, Mind};
use crate::games::pyramid::rules::{Fate, Halt, Level, Pyramid, Stage, TOUR_START};
use crate::games::pyramid::terrain::Terrain;

/// How long the camera takes to come round to the first face, as a level's countdown begins.
const ENTRANCE: Ticks = Ticks::millis(600);
/// How long it takes to show off the next face of a pyramid that is all alight.
const TOUR: Ticks = Ticks::secs(1);
/// A turn repaints the whole picture, so those that are only for show move this often.
const SHOW_FRAME: Ticks = Ticks(4);

pub struct Scene<'a> {
    pub level: &'a Level,
    pub campaign: &'a Campaign<Fate>,
    pub landscape: &'static Landscape,
    /// The level's time, carried on through a halt so that effects play out.
    pub show_time: Ticks,
    /// Whether things may flash and shake, which they may not with reduced motion.
    pub allows_motion: bool,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Pyramid, view: &View) -> Self {
        let (level, campaign) = (&game.level, &game.campaign);
        let halted_for = campaign.halted_by().map_or(Ticks::ZERO, |_| campaign.stage_age());
        Self {
            level,
            campaign,
            landscape: Landscape::of(level.board.scenery),
            show_time: level.now + halted_for,
            allows_motion: !view.reduced_motion,
        }
    }

    pub fn terrain(&self) -> &'a Terrain {
        self.level.terrain()
    }

    pub fn is_cleared(&self) -> bool {
        self.campaign.halted_by() == Some(Halt::Cleared)
    }

    /// How long ago a tick of the level was.
    pub fn age(&self, when: Ticks) -> Ticks {
        self.show_time - when
    }

    /// True and false by turns, or always false with reduced motion.
    pub fn blinks(&self, each: Ticks) -> bool {
        self.allows_motion && self.campaign.now().blinks(each)
    }

    /// The camera's angle in quarter turns, with those that are only for show.
    pub fn quarters(&self) -> f32 {
        let age = Ticks(self.campaign.stage_age().0 / SHOW_FRAME.0 * SHOW_FRAME.0);
        let for_show = match self.campaign.stage() {
            _ if !self.allows_motion => 0.0,
            Stage::Countdown | Stage::Ready => 0.3 * (1.0 - eased(age.fraction_of(ENTRANCE))),
            _ if self.is_cleared() => {
                let to_next_face = Direction::ALL.len() / camera::views(self.terrain()).len();
                to_next_face as f32 * eased((age - TOUR_START).fraction_of(TOUR))
            }
            _ => 0.0,
        };
        self.level.camera.quarters() + for_show
    }

    /// From 0 to 1.
    pub fn share_lit(&self) -> f32 {
        1.0 - self.level.blocks.unlit() as f32 / self.terrain().blocks.len() as f32
    }

    /// How brightly the candle shines on a block, from 0 to 2.
    pub fn candlelight(&self, block: IVec2) -> usize {
        let hero = self.level.hero.nearest_block(self.level.now);
        let light: usize = match block.distance_squared(hero) {
            _ if self.campaign.halted_by().is_some() => 0,
            0..=1 => 2,
            2..=5 => 1,
            _ => 0,
        };
        light.saturating_sub(self.level.is_wick_low().into())
    }

    /// The way that an enemy is about to attack, and the blocks in danger.
    pub fn line_of_attack(
        &self,
        enemy: &Enemy,
    ) -> Option<(Direction, impl Iterator<Item = IVec2>)> {
        let way = match enemy.state {
            EnemyState::Turning { toward, .. } => toward,
            _ => enemy.facing,
        };
        let reach = if enemy.mind == Mind::Pouncing { 1 } else { usize::MAX };
        let is_on = (enemy.is_attacking() || enemy.is_winding_up()) && !self.is_cleared();
        is_on.then(|| (way, self.terrain().visible_path(enemy.block, way).take(reach)))
    }
}

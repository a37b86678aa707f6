//! Draws a match: the blocks first, then what lies on them, who stands on them, and the signs.

mod actors;
mod art;
mod chart;
mod column;
mod hud;
mod lens;
mod looks;
mod masonry;
mod scene;
mod sight;
mod signs;
#[cfg(test)]
mod tests;
mod tiles;

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use tuicade_engine::campaign::Campaign;
use tuicade_engine::draw::{Canvas, Hud};
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Ticks, View};

use self::lens::Lens;
use self::looks::{Scenery, Stone};
use self::masonry::Relief;
use self::scene::{Paint, Scene};
use super::Pyramid;
use super::ai::Pilot;
use super::rules::blocks::Glow;
use super::rules::charm::{Charm, Power};
use super::rules::{Fate, Halt, Level};

const BLOCK_FLASH: Ticks = Ticks::millis(100);
const AREA_FLASH: Ticks = Ticks::millis(500);
/// How long the wave of light takes from one step to the next, after a clear.
const WAVE: Ticks = Ticks::millis(130);
const PROPS: usize = 22;

/// Each prop's bearing, as a point on a square, and how many blocks beyond the map it stands.
static PROP_PLACES: LazyLock<[(Vec2, f32); PROPS]> = LazyLock::new(|| {
    std::array::from_fn(|prop| {
        let chance = |what| unit_noise(prop as i32, what, 0);
        let bearing = Vec2::from_angle((prop as f32 + 0.6 * chance(0)) * TAU / PROPS as f32);
        (bearing / bearing.abs().max_element(), 1.3 + 1.5 * (prop % 3) as f32 * chance(1))
    })
});

/// The moment that is being drawn.
struct Shot<'a> {
    level: &'a Level,
    campaign: &'a Campaign<Fate>,
    scenery: &'static Scenery,
    /// The match's time.
    clock: Ticks,
    /// The level's time, carried on through a halt so that effects play out.
    show_time: Ticks,
    /// Whether things may flash and shake.
    is_lively: bool,
}

pub fn draw(game: &Pyramid, view: &View, autopilot: Option<&Pilot>, canvas: &mut Canvas) -> Hud {
    let (shot, level) = (&Shot::of(game, view), &game.level);
    let (terrain, scenery) = (level.terrain(), shot.scenery);
    let lens = Lens::aim(&level.camera, terrain, canvas);
    let relief = Relief::draw((terrain, scenery), lens, |block| shot.stone(block), canvas);
    let scene = &mut Scene { canvas, lens, relief };

    draw_props(shot, scene);
    signs::draw_marks(shot, scene, view.overlay);
    if let Some(autopilot) = autopilot.filter(|_| view.overlay) {
        signs::draw_trail(shot, scene, autopilot);
    }
    actors::draw(shot, scene);
    signs::draw_particles(shot, scene);
    if view.overlay {
        signs::label_enemies(shot, scene);
    }
    if view.has_signs() {
        if view.is_player() {
            signs::introduce_hero(shot, scene);
        }
        signs::draw_points(shot, scene);
        signs::point_out_strays(shot, scene);
        signs::point_out_hunters(shot, scene);
        if !shot.is_cleared() {
            chart::draw(shot, lens, canvas);
        }
        if let Some(banner) = hud::banner(shot) {
            banner.draw(canvas);
        }
    }
    hud::fill(game, view)
}

impl<'a> Shot<'a> {
    fn of(game: &'a Pyramid, view: &View) -> Self {
        let halted_for =
            game.campaign.halted_by().map_or(Ticks::ZERO, |_| game.campaign.stage_age());
        Self {
            level: &game.level,
            campaign: &game.campaign,
            scenery: Scenery::of(game.level.site.look),
            clock: game.campaign.now(),
            show_time: game.level.now + halted_for,
            is_lively: !view.reduced_motion,
        }
    }

    fn is_cleared(&self) -> bool {
        self.campaign.halted_by() == Some(Halt::Cleared)
    }

    /// How long ago a moment of the level was.
    fn age(&self, moment: Ticks) -> Ticks {
        self.show_time - moment
    }

    fn stone(&self, block: IVec2) -> &'static Stone {
        if let Some(stone) = self.level.charms.iter().find_map(|charm| self.tint(charm, block)) {
            return stone;
        }
        match self.level.glow(block) {
            Glow::Lit if self.is_lively && self.is_flashing(block) => &looks::FLASH,
            Glow::Lit => &looks::LIT,
            Glow::Ember => &looks::EMBER,
            Glow::Dark => &self.scenery.dark,
        }
    }

    /// A charm colours its own block until it goes off, and then its whole area for a moment.
    fn tint(&self, charm: &Charm, block: IVec2) -> Option<&'static Stone> {
        let stone = if charm.power == Power::Bomb { &looks::FIERY } else { &looks::FROSTY };
        let Some(age) = charm.set_off.map(|when| self.age(when)) else {
            return (charm.block == block).then_some(stone);
        };
        let stone = if self.is_lively && age < BLOCK_FLASH { &looks::FLASH } else { stone };
        (age < AREA_FLASH && charm.covers(block)).then_some(stone)
    }

    fn is_flashing(&self, block: IVec2) -> bool {
        if self.is_cleared() {
            let wave = self.campaign.stage_age().0 / WAVE.0;
            return wave == self.level.terrain().height(block) as u32;
        }
        self.level
            .last_change
            .is_some_and(|(last, when)| last == block && self.age(when) < BLOCK_FLASH)
    }
}

/// Stands trees and the like around the map, where they help the eye to follow a swing.
fn draw_props(shot: &Shot, scene: &mut Scene) {
    let half = shot.level.terrain().size.as_vec2() / 2.0;
    let paint = Paint::sanitized(&shot.scenery.prop_legend);
    for (bearing, beyond) in *PROP_PLACES {
        let place = half - 0.5 + bearing * (half + beyond);
        scene.figure(place.extend(0.0), &[(IVec2::ZERO, shot.scenery.prop)], paint);
    }
}

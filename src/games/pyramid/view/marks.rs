//! Hints laid over the picture: marks on the blocks, pointers and the overlay.

use glam::{IVec2, Vec3};
use tuicade_engine::draw::{arrow, theme};
use tuicade_engine::{Direction, Ticks};

use super::art::{self, Legend, Mood};
use super::effects::WAIST;
use super::painter::{Paint, Painter};
use super::scene::Scene;
use crate::games::pyramid::ai::Pilot;
use crate::games::pyramid::rules::Stage;
use crate::games::pyramid::rules::charm::{Charm, Power};
use crate::games::pyramid::rules::enemy::EnemyState;
use crate::games::pyramid::rules::weather::Element;

const PULSE: Ticks = Ticks::millis(200);
/// The last few blocks are pointed out, wherever they are.
const STRAYS: usize = 3;
/// A charm's area is dotted while the hero is within this many hops of it.
const NEAR_CHARM: u32 = 2;

/// Draws what lies flat on the blocks.
pub fn draw(scene: &Scene, painter: &mut Painter, overlay: bool) {
    let (level, sprites) = (scene.level, painter.sprites);
    if scene.is_cleared() {
        return;
    }
    for block in level.unlit_blocks() {
        if painter.is_hidden(block) {
            let paint = Paint { silhouette: Some(art::HIDDEN_BLOCK), ..Paint::plain(art::POINTER) };
            painter.mark(block, sprites.dot, paint);
        }
    }
    level.charms.iter().for_each(|charm| dot_area(scene, painter, charm));
    for gust in level.weather.iter().filter(|weather| weather.element == Element::Wind) {
        draw_arrows(painter, gust.way, gust.blocks.iter().copied());
    }
    for enemy in &level.enemies {
        let mood = Mood::of(enemy);
        if let EnemyState::Arriving(_) = enemy.state {
            let sprite = if scene.blinks(PULSE) { sprites.dot } else { sprites.ring };
            painter.mark(enemy.block, sprite, through_walls(mood.0));
        } else if let Some((way, blocks)) = scene.line_of_attack(enemy) {
            draw_arrows(painter, way, blocks);
        } else if overlay && enemy.is_present() {
            draw_arrows(
                painter,
                enemy.facing,
                scene.terrain().visible_path(enemy.block, enemy.facing),
            );
        }
    }
}

fn through_walls(legend: Legend) -> Paint {
    Paint { silhouette: Some(legend[0].1), ..Paint::plain(legend) }
}

fn draw_arrows(painter: &mut Painter, way: Direction, blocks: impl Iterator<Item = IVec2>) {
    let way = painter.lens.on_screen(way);
    let sprite = if painter.layout.is_lettered {
        painter.sprites.dot
    } else {
        painter.sprites.arrow.facing(way)
    };
    blocks.for_each(|block| painter.mark(block, sprite, through_walls(art::arrow(way))));
}

fn dot_area(scene: &Scene, painter: &mut Painter, charm: &Charm) {
    let is_near = charm.block.manhattan_distance(scene.level.hero.block) <= NEAR_CHARM;
    if charm.set_off.is_none() && is_near || charm.chill(scene.level.now).is_some() {
        let legend = if charm.power == Power::Bomb { art::BOMB_DOT } else { art::FREEZE_DOT };
        for block in charm.area(scene.terrain()) {
            painter.mark(block, painter.sprites.dot, Paint::plain(legend));
        }
    }
}

pub fn introduce_hero(scene: &Scene, painter: &mut Painter) {
    if matches!(scene.campaign.stage(), Stage::Countdown | Stage::Ready) {
        // The countdown is above the hero, and the briefing may be just below.
        let canvas = &*painter.canvas;
        let half_tag = 3 * canvas.cell_size().x / canvas.scale();
        let body = painter.sprites.wick.facing(Direction::Down).size();
        let feet = painter.anchor(scene.terrain().top(scene.level.hero.block));
        painter.canvas.tag_player(feet - body / 2 - IVec2::new(half_tag + 3, 1), art::WAX);
    }
}

/// Hangs a pointer over a lesson's destination, or else each of the last dark blocks. One that is
/// out of view has it at the nearest edge of the picture.
pub fn point_out_goals(scene: &Scene, painter: &mut Painter) {
    let level = scene.level;
    let has_strays = level.blocks.unlit() <= STRAYS && level.destination.is_none();
    let strays = has_strays.then(|| level.unlit_blocks()).into_iter().flatten();
    let sprite = painter.sprites.arrow.facing(Direction::Down);
    // Clear of the thing that a destination is for.
    let thing = level.destination.map_or(0, |_| painter.sprites.bomb.size().y);
    let gap = thing + sprite.size().y / 2 + 2 + i32::from(scene.blinks(PULSE * 2));
    for block in strays.chain(level.destination).filter(|&block| block != level.hero.block) {
        let over = painter.anchor(scene.terrain().top(block)) - IVec2::Y * gap;
        let at = painter.nearest_shown(over, sprite.size() / 2 + 1);
        for way in Direction::ALL {
            painter.canvas.sprite_around(at + way.offset(), sprite, &[('b', art::OUTLINE)]);
        }
        painter.canvas.sprite_around(at, sprite, art::POINTER);
    }
}

/// Marks the edge of the picture where an enemy beyond it is after the hero.
pub fn point_out_hunters(scene: &Scene, painter: &mut Painter) {
    let margin = IVec2::X * 2 * painter.canvas.cell_size().x / painter.canvas.scale();
    for enemy in scene.level.present_enemies().filter(|enemy| enemy.is_hunting()) {
        let middle = painter.anchor(scene.terrain().top(enemy.block) + Vec3::Z * WAIST);
        if !painter.shows(middle) {
            let edge = painter.nearest_shown(middle, margin);
            let warning = format!("!{}", arrow((middle - edge).as_vec2()));
            painter.canvas.tag(edge, &warning, Mood::of(enemy).color());
        }
    }
}

/// Dots the autopilot's way to the nearest dark block.
pub fn draw_trail(scene: &Scene, painter: &mut Painter, autopilot: &Pilot) {
    for block in autopilot.trail(scene.level) {
        painter.mark(block, painter.sprites.dot, Paint::plain(art::POINTER));
    }
}

/// Names what each enemy is doing.
pub fn label_enemies(scene: &Scene, painter: &mut Painter) {
    for enemy in scene.level.present_enemies() {
        let doing = match enemy.state {
            EnemyState::Frozen(_) => "frozen",
            EnemyState::WindingUp(_) => "winding up",
            _ => enemy.mind.into(),
        };
        let below =
            painter.anchor(scene.terrain().top(enemy.block)) + IVec2::Y * painter.lens.block.rise;
        if painter.shows(below) {
            painter.canvas.label(below, doing, Mood::of(enemy).color(), Some(theme::SHADOW));
        }
    }
}

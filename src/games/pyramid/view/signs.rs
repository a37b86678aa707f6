//! What the picture tells beyond where things are: marks on the blocks, particles and the overlay.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::draw::{arrow, theme};
use tuicade_engine::random::unit_noise;
use tuicade_engine::{Direction, Ticks};

use super::art::Mood;
use super::scene::{Paint, Scene};
use super::{Shot, art};
use crate::games::pyramid::ai::Pilot;
use crate::games::pyramid::rules::charm::{Charm, Power};
use crate::games::pyramid::rules::enemy::{EnemyState, Mind};
use crate::games::pyramid::rules::rock::Rock;
use crate::games::pyramid::rules::{Halt, Stage};

/// In blocks.
const DOT_RADIUS: f32 = 0.13;
const RING_RADII: [f32; 2] = [0.32, 0.48];
const RING_WIDTH: f32 = 0.22;
/// The height of a figure's middle, in steps.
const ABOVE: f32 = 0.6;
const PULSE: Ticks = Ticks::millis(200);
const POINTS_SHOWN: Ticks = Ticks::millis(1100);
/// The last few blocks are pointed out, wherever they are.
const STRAYS: usize = 3;
/// The countdown is above the hero, and the briefing may be just below.
const BESIDE_HERO: IVec2 = IVec2::new(-8, -4);
const FIREWORK_GAP: Ticks = Ticks::millis(300);

/// Draws what lies flat on the blocks.
pub fn draw_marks(shot: &Shot, scene: &mut Scene, overlay: bool) {
    let (level, terrain) = (shot.level, shot.level.terrain());
    let is_live = |charm: &&Charm| charm.set_off.is_none() || charm.chill(level.now).is_some();
    for charm in level.charms.iter().filter(is_live) {
        let (aside, role) = match charm.power {
            Power::Bomb => (-0.1, art::BOMB_DOT),
            Power::Freeze => (0.2, art::FREEZE_DOT),
        };
        for block in charm.area(terrain) {
            let centre = terrain.top(block) + (scene.lens.right * aside).extend(0.0);
            scene.disc(centre, DOT_RADIUS, role);
        }
    }
    for enemy in &level.enemies {
        if let EnemyState::Arriving(timer) = enemy.state {
            let is_wide = !shot.is_lively || timer.age(level.now).blinks(PULSE);
            draw_ring(scene, terrain.top(enemy.block), RING_RADII[usize::from(is_wide)]);
        } else if enemy.is_attacking() || enemy.is_winding_up() || overlay && enemy.is_present() {
            let reach = if enemy.mind == Mind::Pouncing && !overlay { 1 } else { usize::MAX };
            let way = match enemy.state {
                EnemyState::Turning { toward, .. } => toward,
                _ => enemy.facing,
            };
            let sign = art::ARROW.facing(scene.lens.on_screen(way));
            let paint = Paint::sanitized(Mood::of(enemy).legend);
            for block in terrain.visible_path(enemy.block, way).take(reach) {
                scene.figure(terrain.top(block), &[(IVec2::Y, sign)], paint);
            }
        }
    }
}

fn draw_ring(scene: &mut Scene, centre: Vec3, radius: f32) {
    scene.disc(centre, radius, art::CALM);
    scene.disc(centre, radius - RING_WIDTH, art::OUTLINE);
}

pub fn draw_particles(shot: &Shot, scene: &mut Scene) {
    let (level, terrain) = (shot.level, shot.level.terrain());
    let above = |block| terrain.top(block) + Vec3::Z * ABOVE;
    for charm in &level.charms {
        let burst = if charm.power == Power::Bomb { &art::BLAST } else { &art::FLURRY };
        if let Some(age) = charm.set_off.map(|when| shot.age(when)).filter(|&age| age < burst.life)
        {
            charm.area(terrain).for_each(|block| scene.burst(burst, above(block), age));
        }
    }
    for kill in &level.kills {
        let burst = if kill.was_frozen { &art::SHARDS } else { &art::SPLAT };
        scene.burst(burst, above(kill.block), shot.age(kill.when));
    }
    for rock in &level.rocks {
        if let Rock::Broken(place, timer) = *rock {
            scene.burst(&art::GRIT, terrain.top(place), timer.age(shot.show_time));
        }
    }
    let age = shot.campaign.stage_age();
    match shot.campaign.halted_by() {
        Some(Halt::LifeLost(_)) => {
            let flame = level.hero.spot(level.now).extend(above(level.hero.block).z + 0.8);
            scene.burst(&art::LAST_BREATH, flame, age);
        }
        Some(Halt::Cleared) if shot.is_lively => draw_fireworks(scene, age),
        _ => {}
    }
}

fn draw_fireworks(scene: &mut Scene, age: Ticks) {
    let (corner, size) = (scene.canvas.origin().as_vec2(), scene.canvas.size().as_vec2());
    for rocket in 0..=age.0 / FIREWORK_GAP.0 {
        let chance = |what| unit_noise(rocket as i32, what, 0);
        let centre = corner + size * Vec2::new(chance(0), chance(1) * 0.7);
        scene.canvas.burst(&art::FIREWORK, centre, age - FIREWORK_GAP * rocket, rocket as i32);
    }
}

pub fn introduce_hero(shot: &Shot, scene: &mut Scene) {
    if matches!(shot.campaign.stage(), Stage::Countdown | Stage::Ready) {
        let feet = scene.lens.pixel(shot.level.terrain().top(shot.level.hero.block));
        scene.canvas.tag_player(feet + BESIDE_HERO, art::WAX);
    }
}

/// Shows what each kill earned.
pub fn draw_points(shot: &Shot, scene: &mut Scene) {
    for kill in shot.level.kills.iter().filter(|kill| kill.points > 0) {
        let age = shot.age(kill.when);
        if age < POINTS_SHOWN {
            let lift = Vec3::Z * (1.6 + age.fraction_of(POINTS_SHOWN));
            let at = scene.lens.pixel(shot.level.terrain().top(kill.block) + lift);
            scene.canvas.tag_points(at, kill.points);
        }
    }
}

/// Hangs a pointer over each of the last dark blocks, or at the edge of the picture nearest to it.
pub fn point_out_strays(shot: &Shot, scene: &mut Scene) {
    let level = shot.level;
    if level.blocks.unlit() > STRAYS {
        return;
    }
    let (corner, size) = (scene.canvas.origin(), scene.canvas.size());
    let pointer = art::ARROW.facing(Direction::Down);
    let bob = i32::from(shot.is_lively && shot.clock.blinks(PULSE * 2));
    for block in level.unlit_blocks().filter(|&block| block != level.hero.block) {
        let over = scene.lens.pixel(level.terrain().top(block)) - IVec2::new(2, 5 + bob);
        let at = over.min(corner + size - IVec2::new(6, 4)).max(corner + 1);
        for way in Direction::ALL {
            scene.canvas.sprite(at + way.offset(), pointer, &[('b', art::OUTLINE)]);
        }
        scene.canvas.sprite(at, pointer, &[('b', art::WAX)]);
    }
}

/// Marks the edge of the picture where an enemy beyond it is after the hero.
pub fn point_out_hunters(shot: &Shot, scene: &mut Scene) {
    let (first, size) = (scene.canvas.origin(), scene.canvas.size());
    for enemy in shot.level.present_enemies().filter(|enemy| enemy.is_hunting()) {
        let middle = scene.lens.pixel(shot.level.terrain().top(enemy.block) + Vec3::Z * ABOVE);
        let edge = middle.min(first + size - IVec2::new(3, 1)).max(first + IVec2::new(2, 0));
        if !scene.canvas.shows(middle, 0) {
            let warning = format!("!{}", arrow((middle - edge).as_vec2()));
            scene.canvas.tag(edge, &warning, Mood::of(enemy).color());
        }
    }
}

/// Dots the autopilot's way to the nearest dark block.
pub fn draw_trail(shot: &Shot, scene: &mut Scene, autopilot: &Pilot) {
    for block in autopilot.trail(shot.level) {
        scene.disc(shot.level.terrain().top(block), 1.5 * DOT_RADIUS, art::WAX);
    }
}

/// Names what each enemy is doing, on hidden faces too.
pub fn label_enemies(shot: &Shot, scene: &mut Scene) {
    for enemy in shot.level.present_enemies() {
        let doing = match enemy.state {
            EnemyState::Frozen(_) => "frozen",
            EnemyState::WindingUp(_) => "winding up",
            _ => enemy.mind.into(),
        };
        let below = scene.lens.pixel(shot.level.terrain().top(enemy.block)) + IVec2::new(0, 3);
        scene.canvas.label(below, doing, Mood::of(enemy).color(), Some(theme::SHADOW));
    }
}

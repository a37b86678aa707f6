//! The hero, the enemies, the moth, the rocks and the charms, each posed from its state.

use glam::{IVec2, Vec3};
use tuicade_engine::draw::Sprite;
use tuicade_engine::time::eased;
use tuicade_engine::{Direction, Ticks};

use super::art::{self, Mood};
use super::painter::{Paint, Painter, Part};
use super::scene::Scene;
use super::sprites::Sprites;
use crate::games::pyramid::rules::charm::{Charm, Power, THAW_WARNING};
use crate::games::pyramid::rules::enemy::{Breed, Enemy, EnemyState};
use crate::games::pyramid::rules::hero::HeroState;
use crate::games::pyramid::rules::moth::Moth;
use crate::games::pyramid::rules::rock::Rock;
use crate::games::pyramid::rules::timer::{Hop, Timer};
use crate::games::pyramid::rules::{CELEBRATION, Halt};

/// How far each arc rises, in steps.
const HOP_LIFT: f32 = 0.9;
const BOUNCE_LIFT: f32 = 0.6;
const FLIGHT_HEIGHT: f32 = 0.7;
/// Things arrive from this many steps up, and take this long to come down.
const SKY: f32 = 12.0;
const DROP: Ticks = Ticks::millis(350);
const FLICKER: Ticks = Ticks::millis(280);
const QUIVER: Ticks = Ticks::millis(70);

/// Something that stands on the blocks.
struct Figure {
    feet: Vec3,
    parts: Vec<Part>,
    paint: Paint,
}

impl Figure {
    fn thing(feet: Vec3, sprite: Sprite) -> Self {
        Self { feet, parts: vec![(IVec2::ZERO, sprite)], paint: Paint::outlined(art::THINGS) }
    }
}

fn raised(pixels: i32) -> IVec2 {
    IVec2::new(0, -pixels)
}

pub fn draw(scene: &Scene, painter: &mut Painter) {
    let (level, lens, sprites) = (scene.level, painter.lens, painter.sprites);
    let mut figures = Vec::new();
    // Once the level is cleared, only the hero is drawn.
    if !scene.is_cleared() {
        figures.extend(level.charms.iter().filter_map(|it| charm(scene, sprites, it)));
        figures.extend(level.rocks.iter().filter_map(|&it| rock(scene, sprites, it)));
        let enemies = level.enemies.iter();
        figures
            .extend(enemies.filter_map(|it| enemy(scene, sprites, it, lens.on_screen(it.facing))));
        figures.extend(level.moth.and_then(|it| moth(scene, sprites, it)));
    }
    let facing = lens.on_screen(level.hero.pose(level.now));
    let hero = hero(scene, sprites, facing);
    let carried = (level.has_rock() && !scene.is_cleared()).then(|| Figure {
        parts: vec![(hand(sprites, facing) + raised(1), sprites.rocks[0])],
        ..Figure::thing(hero.feet, sprites.rocks[0])
    });
    figures.extend([hero].into_iter().chain(carried));
    let nearness = |figure: &Figure| lens.nearness(figure.feet.truncate());
    figures.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    for figure in &figures {
        painter.shadow(figure.feet);
    }
    for figure in &figures {
        painter.figure(figure.feet, &figure.parts, figure.paint);
    }
}

/// Where the hero holds a rock.
fn hand(sprites: &Sprites, facing: Direction) -> IVec2 {
    let reach = sprites.wick.facing(Direction::Down).size().x.midpoint(sprites.rocks[0].size().x);
    IVec2::X * if facing == Direction::Left { -reach } else { reach }
}

/// How far above its block a thing is that lands when `timer` is up.
fn falling(timer: Timer, now: Ticks) -> Option<Vec3> {
    let left = timer.left(now);
    (left < DROP).then(|| Vec3::Z * SKY * left.fraction_of(DROP))
}

/// Which picture of a pair of feet shows during a hop.
fn shuffle(hop: Hop, now: Ticks) -> usize {
    1 + hop.timer.age(now).cycle(QUIVER, 2)
}

fn hero(scene: &Scene, sprites: &Sprites, facing: Direction) -> Figure {
    let (level, hero, halt) = (scene.level, &scene.level.hero, scene.campaign.halted_by());
    let mut feet = level.terrain().top(hero.block);
    if let HeroState::Hopping { hop, .. } = hero.state {
        feet = hop.arc(level.terrain(), level.now, HOP_LIFT);
    }
    let parts = match halt {
        Some(Halt::LifeLost(_)) => vec![(IVec2::ZERO, sprites.melted)],
        Some(Halt::Cleared) => {
            let bounce = (scene.campaign.stage_age().fraction_of(CELEBRATION) * 8.0).fract();
            feet.z += if scene.allows_motion { 4.0 * bounce * (1.0 - bounce) } else { 0.0 };
            hero_parts(scene, sprites, HeroState::Standing, Direction::Down)
        }
        None => hero_parts(scene, sprites, hero.state, facing),
    };
    let gaze = if halt.is_some() { Direction::Down } else { facing };
    let is_pale = !hero.safety.is_up(level.now) && !scene.blinks(QUIVER * 2);
    let legend = if is_pale { art::WICK_SAFE } else { art::WICK };
    Figure {
        feet,
        parts,
        paint: Paint { silhouette: Some(art::SILHOUETTE), gaze, ..Paint::outlined(legend) },
    }
}

fn hero_parts(scene: &Scene, sprites: &Sprites, state: HeroState, facing: Direction) -> Vec<Part> {
    let now = scene.level.now;
    let (mut body, mut legs, mut lean) = (sprites.wick.facing(facing), 0, IVec2::ZERO);
    let mut has_arm_out = false;
    match state {
        HeroState::Standing => {}
        HeroState::Hopping { hop, has_thrown } => {
            (legs, has_arm_out) = (shuffle(hop, now), has_thrown);
        }
        HeroState::Lifting(_) => body = sprites.bending,
        HeroState::Throwing(_) => (lean, has_arm_out) = (facing.offset(), true),
        HeroState::Bumping(timer) if timer.progress(now) < 0.5 => lean = facing.offset(),
        HeroState::Bumping(_) => lean = -facing.offset().with_y(0),
    }
    // The flame trails behind, which is one more sign of which way the hero faces.
    let flame = match facing {
        Direction::Left | Direction::Right => sprites.flames[0].facing(facing),
        _ => sprites.flames[usize::from(!scene.blinks(FLICKER))],
    };
    let mut parts = vec![(IVec2::ZERO, sprites.feet[legs]), (lean + raised(1), body)];
    if !(scene.level.is_wick_low() && scene.blinks(QUIVER * 2)) {
        parts.push((lean + raised(1 + body.size().y), flame));
    }
    if has_arm_out {
        parts.push((lean + hand(sprites, facing) + raised(body.size().y - 1), sprites.arm));
    }
    parts
}

fn enemy(scene: &Scene, sprites: &Sprites, enemy: &Enemy, facing: Direction) -> Option<Figure> {
    let (terrain, now) = (scene.terrain(), scene.level.now);
    let (mut feet, mut stance, mut legs) = (terrain.top(enemy.block), raised(1), 0);
    let (mut mood, quiver) = (Mood::of(enemy), i32::from(scene.blinks(QUIVER)));
    let views = if enemy.breed == Breed::Stalker { &sprites.stalker } else { &sprites.snuffer };
    let body = views.facing(facing);
    let sign = if enemy.is_attacking() { sprites.alarm } else { sprites.query };
    let mut extra = enemy.is_hunting().then_some((raised(body.size().y + 2), sign));
    match enemy.state {
        EnemyState::Away(_) => return None,
        EnemyState::Arriving(timer) => feet += falling(timer, now)?,
        EnemyState::Resting(_) | EnemyState::Turning { .. } => {}
        EnemyState::Poised(_) => stance = IVec2::ZERO,
        EnemyState::WindingUp(_) => stance = IVec2::new(quiver, 0),
        EnemyState::Hopping(hop) => {
            (feet, legs) = (hop.arc(terrain, now, BOUNCE_LIFT), shuffle(hop, now));
        }
        EnemyState::Frozen(timer) if timer.left(now) <= THAW_WARNING => {
            mood = if scene.blinks(QUIVER * 3) { Mood::CALM } else { mood };
            stance.x = quiver;
        }
        EnemyState::Frozen(_) => extra = Some((stance, sprites.ice_case)),
    }
    let mut parts = vec![(IVec2::ZERO, sprites.enemy_feet[legs]), (stance, body)];
    parts.extend(extra);
    // Enemies show through walls, so that none is a surprise.
    let paint = Paint { gaze: facing, silhouette: Some(mood.shade()), ..Paint::outlined(mood.0) };
    Some(Figure { feet, parts, paint })
}

fn moth(scene: &Scene, sprites: &Sprites, moth: Moth) -> Option<Figure> {
    let (terrain, now) = (scene.terrain(), scene.level.now);
    let (feet, wingbeat) = match moth {
        Moth::Away(_) => return None,
        Moth::Arriving(block, timer) => {
            (terrain.top(block) + Vec3::Z * SKY * (1.0 - eased(timer.progress(now))), QUIVER * 2)
        }
        Moth::Flying(hop) => (hop.arc(terrain, now, 2.0 * HOP_LIFT), QUIVER * 2),
        Moth::Sitting(block, _) => (terrain.top(block), FLICKER),
    };
    let figure = Figure::thing(feet, sprites.moth[usize::from(scene.blinks(wingbeat))]);
    Some(Figure { paint: Paint { silhouette: Some(art::MOTH), ..figure.paint }, ..figure })
}

fn charm(scene: &Scene, sprites: &Sprites, charm: &Charm) -> Option<Figure> {
    let sprite = if charm.power == Power::Bomb { sprites.bomb } else { sprites.crystal };
    charm.set_off.is_none().then(|| Figure::thing(scene.terrain().top(charm.block), sprite))
}

fn rock(scene: &Scene, sprites: &Sprites, rock: Rock) -> Option<Figure> {
    let (terrain, now) = (scene.terrain(), scene.level.now);
    let spinning = sprites.rocks[now.cycle(QUIVER, 2)];
    let (feet, sprite) = match rock {
        Rock::Carried | Rock::Broken(..) => return None,
        Rock::Lying(block) => (terrain.top(block), sprites.rocks[0]),
        Rock::Falling(block, timer) => (terrain.top(block) + falling(timer, now)?, spinning),
        Rock::Flying { hop, .. } => {
            (hop.arc(terrain, now, 0.0) + Vec3::Z * FLIGHT_HEIGHT, spinning)
        }
        Rock::Tumbling { hop, .. } => (hop.arc(terrain, now, BOUNCE_LIFT), spinning),
    };
    Some(Figure::thing(feet, sprite))
}

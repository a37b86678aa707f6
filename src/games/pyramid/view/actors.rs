//! The hero, the enemies, the rocks and the charms, each posed from its state.

use glam::{IVec2, Vec3};
use tuicade_engine::draw::Sprite;
use tuicade_engine::{Direction, Ticks};

use super::art::Mood;
use super::scene::{Paint, Part, Scene};
use super::{Shot, art};
use crate::games::pyramid::rules::charm::{Power, THAW_WARNING};
use crate::games::pyramid::rules::enemy::{Enemy, EnemyState};
use crate::games::pyramid::rules::hero::HeroState;
use crate::games::pyramid::rules::rock::Rock;
use crate::games::pyramid::rules::timer::Timer;
use crate::games::pyramid::rules::{CELEBRATION, Halt};

/// How far each arc rises, in steps.
const HOP_LIFT: f32 = 0.9;
const BOUNCE_LIFT: f32 = 0.6;
const FLIGHT_HEIGHT: f32 = 0.7;
/// Things arrive from this many steps up, and take this long to come down.
const SKY: f32 = 9.0;
const DROP: Ticks = Ticks::millis(350);
const FLICKER: Ticks = Ticks::millis(280);
const QUIVER: Ticks = Ticks::millis(70);
const SHADOW_RADIUS: f32 = 0.36;

/// Something that stands on the blocks.
struct Figure {
    feet: Vec3,
    parts: Vec<Part>,
    paint: Paint,
}

impl Figure {
    fn thing(feet: Vec3, sprite: Sprite) -> Self {
        Self { feet, parts: vec![(IVec2::ZERO, sprite)], paint: Paint::outlined(art::THING_LEGEND) }
    }
}

fn raised(pixels: i32) -> IVec2 {
    IVec2::new(0, -pixels)
}

/// Where the hero holds a rock.
fn hand(facing: Direction) -> IVec2 {
    IVec2::new(if facing == Direction::Left { -3 } else { 4 }, 0)
}

pub fn draw(shot: &Shot, scene: &mut Scene) {
    let (level, lens) = (shot.level, scene.lens);
    let charms = level.charms.iter().filter(|charm| charm.set_off.is_none()).map(|charm| {
        let sprite = if charm.power == Power::Bomb { art::BOMB } else { art::CRYSTAL };
        Figure::thing(level.terrain().top(charm.block), sprite)
    });
    let rocks = level.rocks.iter().filter_map(|&it| rock(shot, it));
    let enemies = level.enemies.iter().filter_map(|it| enemy(shot, it, lens.on_screen(it.facing)));
    let facing = lens.on_screen(level.hero.pose(level.now));
    let hero = hero(shot, facing);
    let carried = level.has_rock().then(|| Figure {
        parts: vec![(hand(facing) + raised(1), art::ROCKS[0])],
        ..Figure::thing(hero.feet, art::ROCKS[0])
    });
    let mut figures: Vec<_> =
        charms.chain(rocks).chain(enemies).chain([hero]).chain(carried).collect();
    figures.sort_by(|a, b| lens.nearness(a.feet).total_cmp(&lens.nearness(b.feet)));
    for figure in &figures {
        cast_shadow(shot, scene, figure.feet);
    }
    for figure in &figures {
        scene.figure(figure.feet, &figure.parts, figure.paint);
    }
}

fn cast_shadow(shot: &Shot, scene: &mut Scene, feet: Vec3) {
    let floor = shot.level.terrain().height(feet.truncate().round().as_ivec2());
    scene.shadow(feet.with_z(floor as f32), SHADOW_RADIUS);
}

/// How far above its block a thing is that lands when `timer` is up.
fn falling(timer: Timer, now: Ticks) -> Option<Vec3> {
    let left = timer.left(now);
    (left < DROP).then(|| Vec3::Z * SKY * left.fraction_of(DROP))
}

fn hero(shot: &Shot, facing: Direction) -> Figure {
    let (level, hero) = (shot.level, &shot.level.hero);
    let mut feet = level.terrain().top(hero.block);
    if let HeroState::Hopping { hop, .. } = hero.state {
        feet = hop.arc(level.terrain(), level.now, HOP_LIFT);
    }
    let parts = match shot.campaign.halted_by() {
        Some(Halt::LifeLost(_)) => vec![(IVec2::ZERO, art::WICK_MELTED)],
        Some(Halt::Cleared) => {
            let bounce = (shot.campaign.stage_age().fraction_of(CELEBRATION) * 7.0).fract();
            feet.z += if shot.is_lively { 4.0 * bounce * (1.0 - bounce) } else { 0.0 };
            hero_parts(shot, HeroState::Standing, Direction::Down)
        }
        None => hero_parts(shot, hero.state, facing),
    };
    let is_halted = shot.campaign.halted_by().is_some();
    let gaze = if is_halted { Direction::Down } else { facing };
    let is_pale =
        !hero.safety.is_up(level.now) && (!shot.is_lively || level.now.blinks(QUIVER * 2));
    let legend = if is_pale { art::SAFE_LEGEND } else { art::WICK_LEGEND };
    Figure {
        feet,
        parts,
        paint: Paint { silhouette: Some(art::SILHOUETTE), gaze, ..Paint::outlined(legend) },
    }
}

fn hero_parts(shot: &Shot, state: HeroState, facing: Direction) -> Vec<Part> {
    let now = shot.level.now;
    let (mut body, mut legs, mut lean) = (art::WICK.facing(facing), art::FEET, IVec2::ZERO);
    let mut has_arm_out = false;
    match state {
        HeroState::Standing => {}
        HeroState::Hopping { hop, has_thrown } => {
            legs = art::SHUFFLE[hop.timer.age(now).cycle(QUIVER, 2)];
            has_arm_out = has_thrown;
        }
        HeroState::Lifting(_) => body = art::WICK_BENDING.facing(facing),
        HeroState::Throwing(_) => (lean, has_arm_out) = (facing.offset(), true),
        HeroState::Bumping(timer) if timer.progress(now) < 0.5 => lean = facing.offset(),
        HeroState::Bumping(_) => lean = -facing.offset().with_y(0),
    }
    // The flame trails behind, which is one more sign of which way the hero faces.
    let flame = match facing {
        Direction::Left | Direction::Right => art::FLAMES[0].facing(facing),
        _ => art::FLAMES[usize::from(shot.is_lively && shot.clock.blinks(FLICKER))],
    };
    let mut parts = vec![
        (IVec2::ZERO, legs),
        (lean + raised(1), body),
        (lean + raised(1 + body.size().y), flame),
    ];
    if has_arm_out {
        parts.push((lean + hand(facing) + raised(4), art::ARM));
    }
    parts
}

fn enemy(shot: &Shot, enemy: &Enemy, facing: Direction) -> Option<Figure> {
    let (terrain, now) = (shot.level.terrain(), shot.level.now);
    let (mut feet, mut stance) = (terrain.top(enemy.block), raised(1));
    let quiver = i32::from(shot.is_lively && now.blinks(QUIVER));
    let Mood { mut legend, sign, .. } = Mood::of(enemy);
    let mut extra = sign.map(|sign| (raised(9), sign));
    match enemy.state {
        EnemyState::Away(_) => return None,
        EnemyState::Arriving(timer) => feet += falling(timer, now)?,
        EnemyState::Resting(_) | EnemyState::Turning { .. } => {}
        EnemyState::Poised(_) => stance = IVec2::ZERO,
        EnemyState::WindingUp(_) => stance = IVec2::new(quiver, 0),
        EnemyState::Hopping(hop) => feet = hop.arc(terrain, now, BOUNCE_LIFT),
        EnemyState::Frozen(timer) if timer.left(now) <= THAW_WARNING => {
            if shot.is_lively && now.blinks(QUIVER * 3) {
                legend = Mood::CALM.legend;
            }
            stance.x = quiver;
        }
        EnemyState::Frozen(_) => extra = Some((stance, art::ICE_CASE)),
    }
    let mut parts = vec![(IVec2::ZERO, art::SNUFFER_FEET), (stance, art::SNUFFER.facing(facing))];
    parts.extend(extra);
    // An attack is never a surprise, even from behind the blocks.
    let silhouette = enemy.is_hunting().then(|| Mood::of(enemy).shade());
    Some(Figure {
        feet,
        parts,
        paint: Paint { gaze: facing, silhouette, ..Paint::outlined(legend) },
    })
}

fn rock(shot: &Shot, rock: Rock) -> Option<Figure> {
    let (terrain, now) = (shot.level.terrain(), shot.level.now);
    let spinning = art::ROCKS[now.cycle(QUIVER, 2)];
    let (feet, sprite) = match rock {
        Rock::Carried | Rock::Broken(..) => return None,
        Rock::Lying(block) => (terrain.top(block), art::ROCKS[0]),
        Rock::Falling(block, timer) => (terrain.top(block) + falling(timer, now)?, spinning),
        Rock::Flying { hop, .. } => {
            (hop.arc(terrain, now, 0.0) + Vec3::Z * FLIGHT_HEIGHT, spinning)
        }
        Rock::Tumbling { hop, .. } => (hop.arc(terrain, now, BOUNCE_LIFT), spinning),
    };
    Some(Figure::thing(feet, sprite))
}

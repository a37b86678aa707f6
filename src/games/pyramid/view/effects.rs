//! Weather, particles and points, drawn over the figures.

use glam::{IVec2, Vec2, Vec3};
use tuicade_engine::Ticks;
use tuicade_engine::random::unit_noise;

use super::art;
use super::painter::{Paint, Painter};
use super::scene::Scene;
use crate::games::pyramid::rules::charm::Power;
use crate::games::pyramid::rules::rock::Rock;
use crate::games::pyramid::rules::weather::{Element, Weather, WeatherState};
use crate::games::pyramid::rules::{Halt, TOUR_START};

/// The height of a figure's middle, in steps.
pub const WAIST: f32 = 0.6;
/// Raindrops hang this many steps up, and fall ever faster until they strike.
const CLOUD_HEIGHT: f32 = 2.5;
const POINTS_SHOWN: Ticks = Ticks::millis(1100);
const FIREWORK_GAP: Ticks = Ticks::millis(300);

pub fn draw(scene: &Scene, painter: &mut Painter) {
    let (level, terrain) = (scene.level, scene.terrain());
    let above = |block| terrain.top(block) + Vec3::Z * WAIST;
    for charm in &level.charms {
        let burst = if charm.power == Power::Bomb { &art::BLAST } else { &art::FLURRY };
        if let Some(age) = charm.set_off.map(|when| scene.age(when)).filter(|&age| age < burst.life)
        {
            charm.area(terrain).for_each(|block| painter.burst(burst, above(block), age));
        }
    }
    for kill in &level.kills {
        let burst = if kill.was_frozen { &art::SHARDS } else { &art::SPLAT };
        painter.burst(burst, above(kill.block), scene.age(kill.when));
    }
    for rock in &level.rocks {
        if let Rock::Broken(place, timer) = *rock {
            painter.burst(&art::GRIT, terrain.top(place), timer.age(scene.show_time));
        }
    }
    let has_sparks =
        scene.allows_motion && painter.layout.is_detailed && !painter.layout.is_lettered;
    if let Some((block, when)) = level.last_lit.filter(|_| has_sparks) {
        painter.burst(&art::SPARKS, terrain.top(block), scene.age(when));
    }
    if !scene.is_cleared() {
        level.weather.iter().for_each(|weather| draw_weather(scene, painter, weather));
    }
    let age = scene.campaign.stage_age();
    match scene.campaign.halted_by() {
        Some(Halt::LifeLost(_)) => {
            let flame = level.hero.spot(level.now).extend(above(level.hero.block).z + 0.8);
            painter.burst(&art::LAST_BREATH, flame, age);
        }
        Some(Halt::Cleared) if scene.allows_motion && level.blocks.unlit() == 0 => {
            draw_fireworks(painter, age);
        }
        _ => {}
    }
}

fn draw_weather(scene: &Scene, painter: &mut Painter, weather: &Weather) {
    let progress = weather.timer.progress(scene.level.now);
    for top in weather.blocks.iter().map(|&block| scene.terrain().top(block)) {
        match (weather.element, weather.state) {
            (Element::Rain, WeatherState::Forecast) => {
                let drop = top + Vec3::Z * CLOUD_HEIGHT * (1.0 - progress * progress * progress);
                painter.figure(
                    drop,
                    &[(IVec2::ZERO, painter.sprites.drop)],
                    Paint::plain(art::THINGS),
                );
            }
            (Element::Rain, WeatherState::Striking) => {
                painter.burst(&art::SPLASH, top, weather.timer.age(scene.level.now));
            }
            (Element::Wind, WeatherState::Striking) => {
                let along = weather.way.offset().as_vec2().extend(0.0);
                for (lead, height) in [(0.0, WAIST), (0.4, 2.0 * WAIST)] {
                    let tail = top + along * (progress + lead - 1.0) + Vec3::Z * height;
                    let [from, to] =
                        [tail, tail + along * 0.7].map(|end| painter.lens.project(end));
                    painter.canvas.line(from, to, art::WIND);
                }
            }
            _ => {}
        }
    }
}

fn draw_fireworks(painter: &mut Painter, age: Ticks) {
    let (corner, size) = (painter.canvas.origin().as_vec2(), painter.layout.window.as_vec2());
    for rocket in 0..=age.min(TOUR_START).0 / FIREWORK_GAP.0 {
        let chance = |what| unit_noise(rocket as i32, what, 0);
        let centre = corner + size * Vec2::new(chance(0), chance(1) * 0.5);
        painter.canvas.burst(&art::FIREWORK, centre, age - FIREWORK_GAP * rocket, rocket as i32);
    }
}

/// Shows what each kill earned.
pub fn draw_points(scene: &Scene, painter: &mut Painter) {
    for kill in scene.level.kills.iter().filter(|kill| kill.points > 0) {
        let age = scene.age(kill.when);
        let lift = Vec3::Z * (2.5 + age.fraction_of(POINTS_SHOWN));
        let at = painter.anchor(scene.terrain().top(kill.block) + lift);
        if age < POINTS_SHOWN && painter.shows(at) {
            painter.canvas.tag_points(at, kill.points);
        }
    }
}

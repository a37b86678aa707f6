//! The race from above, drawn from the water up.

mod announcer;
mod art;
mod boats;
mod camera;
mod decks;
mod ground;
mod hud;
mod instructions;
mod landscape;
mod marks;
mod minimap;
mod overlay;
mod placing;
mod podium;
pub mod preview;
mod prompts;
mod scene;
mod scenery;
mod signs;
mod traffic;

use tuicade_engine::View;
use tuicade_engine::draw::{Canvas, Hud};

use self::camera::Camera;
#[cfg(test)]
pub use self::decks::livery;
use self::landscape::Landscape;
use self::minimap::MiniMap;
use self::scene::Scene;
use super::advice::Advice;
use super::ai::Pilot;
use super::rules::{Race, RaceStage};
use super::splits::gap_to_ghost;

pub fn draw(race: &Race, view: &View, pilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
    let boat = race.followed_by(view.seat);
    let is_prize_giving =
        race.terms.is_contest() && matches!(race.stage, RaceStage::Podium { .. } | RaceStage::Over);
    let ghost = view.best_run.as_ref().filter(|_| race.stage == RaceStage::Racing);
    let scene = Scene {
        race,
        course: &race.course,
        landscape: Landscape::of(race.course.scenery),
        view,
        boat,
        camera: if is_prize_giving {
            Camera::FIXED
        } else {
            Camera::aim(race, boat, view.viewer, canvas)
        },
        gap_to_ghost: ghost.and_then(|ghost| gap_to_ghost(&race.boat(view.seat).card, ghost, race)),
        now: race.log.now,
        idle_time: view.animation_time(race.log.now),
    };
    let advice = Advice::for_boat(boat, race).filter(|_| scene.is_driving());
    if is_prize_giving {
        scene.draw_podium(canvas);
    } else {
        let has_map = view.has_signs() && race.stage == RaceStage::Racing && race.tutor.is_none();
        let map = has_map.then(|| MiniMap::place(&race.course, boat, canvas));
        scene.draw_world(map, canvas);
        if view.overlay {
            scene.draw_overlay(pilots, canvas);
        }
        if view.has_signs() {
            scene.draw_signs(map.unwrap_or(MiniMap::NONE), advice, canvas);
        }
    }
    scene.hud(advice)
}

impl Scene<'_> {
    fn draw_world(&self, map: Option<MiniMap>, canvas: &mut Canvas) {
        let race = self.race;
        self.draw_scenery(canvas);
        self.draw_way(canvas);
        race.boats.iter().for_each(|boat| self.draw_wake(boat, canvas));
        if let Some(ghost) = self.view.ghost {
            self.draw_ghost(ghost, canvas);
        }
        if let Some(map) = map {
            self.draw_minimap(map, canvas);
        }
        self.draw_markings(canvas);
        self.draw_traffic(canvas);
        self.draw_buoys(canvas);
        race.boats.iter().for_each(|boat| Self::draw_smoke(boat, canvas));
        for is_airborne in [false, true] {
            let boats = race.others(self.boat.seat).chain([self.boat]);
            let level = boats.filter(|boat| boat.is_airborne() == is_airborne);
            level.for_each(|boat| self.draw_boat(boat, canvas));
        }
        race.surroundings.flocks.iter().for_each(|flock| self.draw_flock(flock, canvas));
        race.log.recent().for_each(|incident| self.draw_incident(incident, canvas));
    }
}

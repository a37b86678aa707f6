//! The race from above, drawn from the water up.

mod advice;
mod announcer;
mod art;
mod boats;
mod camera;
mod chart;
mod country;
mod hud;
mod hull;
mod life;
mod marks;
mod overlay;
mod podium;
mod scenery;
mod signs;

use glam::Vec2;
use tuicade_engine::draw::{Canvas, Hud};
use tuicade_engine::{Ticks, View};

#[cfg(test)]
pub use self::art::livery;
use self::camera::{Camera, pixel};
use self::country::Country;
use super::ai::Pilot;
use super::map::{Course, Gate};
use super::rules::{Boat, Incident, Race, Stage};

/// What every part of one picture needs to know.
struct Scene<'a> {
    race: &'a Race,
    course: &'a Course,
    country: &'static Country,
    view: &'a View,
    /// The boat that the camera follows.
    boat: &'a Boat,
    /// Where that boat should refuel, once it is low.
    needed_pit: Option<Vec2>,
    camera: Camera,
    now: Ticks,
    /// The time for what moves only for show, which reduced motion stops.
    idle_time: Ticks,
}

pub fn draw(race: &Race, view: &View, pilots: &[Option<Pilot>], canvas: &mut Canvas) -> Hud {
    let boat = race.followed_by(view.seat);
    let is_prize_giving = matches!(race.stage, Stage::Podium { .. } | Stage::Over);
    let scene = Scene {
        race,
        course: &race.course,
        country: Country::of(race.course.scenery),
        view,
        boat,
        needed_pit: boat.pit_to_make_for(&race.course),
        camera: if is_prize_giving {
            Camera::FIXED
        } else {
            Camera::aim(race, boat, view.viewer, canvas)
        },
        now: race.log.now,
        idle_time: if view.reduced_motion { Ticks::ZERO } else { race.log.now },
    };
    let advice = scene.advice();
    if is_prize_giving {
        scene.draw_podium(canvas);
    } else {
        scene.draw_world(canvas);
        if view.overlay {
            scene.draw_overlay(pilots, canvas);
        }
        if view.has_signs() {
            scene.draw_signs(advice, canvas);
        }
    }
    scene.hud(advice)
}

impl Scene<'_> {
    fn draw_world(&self, canvas: &mut Canvas) {
        let race = self.race;
        self.draw_scenery(canvas);
        self.draw_markings(canvas);
        race.boats.iter().for_each(|boat| self.draw_wake(boat, canvas));
        if let Some(ghost) = self.view.ghost {
            self.draw_ghost(ghost, canvas);
        }
        self.draw_traffic(canvas);
        self.draw_buoys(canvas);
        race.others(self.boat.seat)
            .chain([self.boat])
            .for_each(|boat| self.draw_boat(boat, canvas));
        race.life.flocks.iter().for_each(|flock| self.draw_flock(flock, canvas));
        race.log.recent().for_each(|incident| self.draw_incident(incident, canvas));
    }

    /// Whether the viewer is at the helm of the boat that the camera follows.
    fn is_driving(&self) -> bool {
        self.view.is_player_in(self.boat.seat)
    }

    fn next_gate(&self) -> &Gate {
        self.course.gate(self.boat.card.next_gate)
    }

    /// What has happened to the followed boat within `span`, newest first.
    fn own_incidents(&self, span: Ticks) -> impl Iterator<Item = &Incident> {
        self.race.log.within(span).filter(|incident| incident.who == Some(self.boat.seat))
    }
}

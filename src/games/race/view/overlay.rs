//! What the rivals are thinking: their waypoints, their states and where they are aiming.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, pixel_at, theme};

use super::{Scene, decks};
use crate::games::race::ai::Pilot;
use crate::games::race::map::Line;

impl Scene<'_> {
    pub fn draw_overlay(&self, pilots: &[Option<Pilot>], canvas: &mut Canvas) {
        let route = &self.course.route;
        for waypoint in &route.waypoints {
            for next in route.successors(waypoint) {
                for (line, role) in [(Line::Overtaking, theme::QUIET), (Line::Driving, theme::TEXT)]
                {
                    canvas.line(waypoint.on(line), next.on(line), role);
                }
            }
            let text = format!("{} {:.0}%", waypoint.name, waypoint.speed * 100.0);
            canvas.label(pixel_at(waypoint.place), &text, theme::TEXT, Some(theme::PANEL));
        }
        for marshal in &self.race.surroundings.marshals {
            let above = pixel_at(marshal.hull.centre) - IVec2::Y * 5;
            canvas.label(above, "Patrolling", theme::SHADOW, Some(theme::TEXT));
        }
        for boat in &self.race.boats {
            let Some(Some(pilot)) = pilots.get(boat.seat.index()) else { continue };
            let paint = decks::livery(boat.seat).paint;
            pilot.path.iter().for_each(|&place| canvas.dot(pixel_at(place), paint));
            canvas.rect(pixel_at(pilot.plan.target - Vec2::splat(0.5)), IVec2::splat(2), paint);
            let above = pixel_at(self.camera.steady(boat.place)) - IVec2::Y * 5;
            canvas.label(above, pilot.state.into(), theme::SHADOW, Some(paint));
        }
    }
}

//! The tick that is being drawn, and whose view of it.

use glam::IVec2;
use tuicade_engine::draw::{Canvas, Role};
use tuicade_engine::{Ticks, View};

use super::camera::Camera;
use super::decks;
use super::landscape::Landscape;
use crate::games::race::map::{Course, Gate};
use crate::games::race::rules::{Boat, Incident, Race};

/// What every part of one picture needs to know.
pub struct Scene<'a> {
    pub race: &'a Race,
    pub course: &'a Course,
    pub landscape: &'static Landscape,
    pub view: &'a View,
    /// The boat that the camera follows.
    pub boat: &'a Boat,
    pub camera: Camera,
    /// How many seconds behind the ghost the viewer was at their last gate.
    pub gap_to_ghost: Option<f32>,
    pub now: Ticks,
    /// The time for what moves only for show, which reduced motion stops.
    pub idle_time: Ticks,
}

impl Scene<'_> {
    /// Whether the viewer is at the helm of the boat that the camera follows.
    pub fn is_driving(&self) -> bool {
        self.view.is_player_in(self.boat.seat)
    }

    /// Writes a boat's name. The viewer's own is on a tag, and is "You" if they have given none.
    pub fn draw_name(&self, boat: &Boat, place: IVec2, paper: Option<Role>, canvas: &mut Canvas) {
        let paint = decks::livery(boat.seat).paint;
        if self.view.is_player_in(boat.seat) {
            canvas.tag(place, self.race.given_name(boat.seat).unwrap_or("You"), paint);
        } else {
            canvas.label(place, self.race.name(boat.seat), paint, paper);
        }
    }

    pub fn next_gate(&self) -> &Gate {
        self.course.gate(self.boat.card.next_gate)
    }

    /// What has happened to the followed boat within `span`, newest first.
    pub fn own_incidents(&self, span: Ticks) -> impl Iterator<Item = &Incident> {
        self.race.log.within(span).filter(|incident| incident.who == Some(self.boat.seat))
    }
}

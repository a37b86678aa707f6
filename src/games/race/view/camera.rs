//! Where the picture looks.

use glam::Vec2;
use tuicade_engine::Viewer;
use tuicade_engine::draw::{Canvas, pixel_at};
use tuicade_engine::time::eased;

use crate::games::race::map::Line;
use crate::games::race::rules::{Boat, FLY_OVER, Race, RaceStage};

/// The least room between the middle of the boat and the edge behind it.
const ROOM_ASTERN: f32 = 6.5;
/// The most that the camera leads, in pixels, or as a share of a view where that is more.
const LONGEST_LEAD: f32 = 19.0;
const LEAD_SHARE: f32 = 0.16;
/// How far down the course the fly-over begins.
const FLY_OVER_LENGTH: f32 = 220.0;

/// The camera moves by whole cells, so that the terminal can scroll. Boats are drawn as if it
/// moved smoothly, half a cell at most from where they are, so that they don't shake against it.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Where the top left would be, if it could be anywhere.
    exact: Vec2,
    origin: Vec2,
    scale: f32,
}

impl Camera {
    pub const FIXED: Self = Self { exact: Vec2::ZERO, origin: Vec2::ZERO, scale: 1.0 };

    pub fn aim(race: &Race, boat: &Boat, viewer: Viewer, canvas: &mut Canvas) -> Self {
        let (size, world) = (canvas.size().as_vec2(), race.course.water.size().as_vec2());
        let longest = (size * LEAD_SHARE).max(Vec2::splat(LONGEST_LEAD));
        let reach = (size / 2.0 - ROOM_ASTERN).clamp(Vec2::ZERO, longest);
        // Nobody has to steer in the demo, and the boat looks better nearer the middle.
        let lead = boat.trail.lead * if viewer == Viewer::Demo { 0.3 } else { 1.0 };
        let on_screen = (size / 2.0 - lead * reach).floor() + 0.5;
        let slack = world - size;
        let exact = (focus(race, boat) - on_screen).min(slack).max(slack.min(Vec2::ZERO) / 2.0);
        // The canvas rounds down, and the nearest cell is better.
        canvas.scroll_to(pixel_at(exact + canvas.scroll_step().as_vec2() / 2.0));
        Self { exact, origin: canvas.origin().as_vec2(), scale: canvas.scale() as f32 }
    }

    /// Where to draw a boat: on the middle of a screen pixel, so that its outline holds still.
    pub fn steady(self, place: Vec2) -> Vec2 {
        let pixel = ((place - self.exact) * self.scale + 0.01).floor();
        self.origin + (pixel + 0.5) / self.scale
    }
}

fn focus(race: &Race, boat: &Boat) -> Vec2 {
    if race.stage != RaceStage::FlyOver {
        return boat.place;
    }
    let route = &race.course.route;
    let left = 1.0 - race.log.now.fraction_of(FLY_OVER);
    let along = FLY_OVER_LENGTH.min(route.length()) * eased(left);
    let to_berth = boat.place - route.point(0.0, Line::Driving);
    route.point(along, Line::Driving) + to_berth * (1.0 - left)
}

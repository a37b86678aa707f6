//! Words and arrows laid over the picture.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Banner, Canvas, Role, arrow, theme};

use super::advice::Advice;
use super::boats::BOAT_REACH;
use super::chart::{CELL, Chart};
use super::{Scene, art, pixel};
use crate::games::race::events::EventKind;
use crate::games::race::map::Pickup;
use crate::games::race::results::{PLACES, seconds};
use crate::games::race::rules::{Condition, Incident, Stage};

const PLACE_TIME: Ticks = Ticks::millis(2700);
const TAG_TIME: Ticks = Ticks::millis(1300);
// Pixels from the middle of a thing to its tag.
const MARK_TAG: i32 = 5;
const BOAT_TAG: f32 = 7.0;
const BERTH_TAG: f32 = 10.0;
/// A place is in sight when it is this far from the edge of the view, and from the chart.
const CLEARANCE: i32 = 2;

impl Scene<'_> {
    pub fn draw_signs(&self, advice: Option<Advice>, canvas: &mut Canvas) {
        if self.race.stage == Stage::Racing {
            let chart = Chart::fit(&self.course.water, canvas);
            self.draw_chart(chart, canvas);
            if chart.covers(pixel(self.boat.place), BOAT_REACH, canvas) {
                self.draw_boat(self.boat, canvas);
            }
            if self.boat.is_racing() {
                self.draw_sight(canvas);
                self.draw_pickup_names(chart, canvas);
                self.draw_own_tag(advice, canvas);
                self.draw_pointers(chart, canvas);
            }
        } else {
            self.draw_names(canvas);
        }
        if let Some(banner) = self.banner() {
            banner.draw(canvas);
        }
    }

    /// Says what each pickup is for, on the first lap.
    fn draw_pickup_names(&self, chart: Chart, canvas: &mut Canvas) {
        if self.boat.lap(self.course) > 1 {
            return;
        }
        for (pickup, place) in self.boat.stores.on_offer(self.course) {
            let name = match pickup {
                Pickup::Flag => "time off",
                Pickup::Boost => "boost",
                Pickup::FuelCan => "fuel",
            };
            if let Some(place) = tag_place(place, chart, canvas) {
                canvas.label(place, name, theme::TEXT, None);
            }
        }
    }

    /// Numbers the pylons, and points to the next one and to a needed pit when they are out of
    /// sight.
    fn draw_pointers(&self, chart: Chart, canvas: &mut Canvas) {
        let gate = self.next_gate();
        for pylon in self.course.pylons.iter().filter(|&&pylon| Some(pylon) != gate.pylon) {
            if let Some(place) = tag_place(pylon.place, chart, canvas) {
                canvas.label(place, &pylon.number.to_string(), theme::TEXT, None);
            }
        }
        let (text, color) = gate.pylon.map_or_else(
            || ("FINISH".to_owned(), theme::TEXT),
            |pylon| (pylon.number.to_string(), art::pylon_role(pylon.color)),
        );
        let mut taken_row = None;
        if let Some(place) = tag_place(gate.place, chart, canvas) {
            canvas.tag(place, &text, color);
        } else {
            let (cell, text) = self.pointer(gate.mouth(), &text, chart, canvas);
            canvas.label_cell(cell, &text, theme::SHADOW, Some(color));
            taken_row = Some(cell.y);
        }
        if let Some(pit) = self.needed_pit.filter(|&pit| !is_in_sight(pixel(pit), chart, canvas)) {
            let (mut cell, text) = self.pointer(pit, "PIT", chart, canvas);
            // The two often lie the same way, and neither may hide the other.
            if taken_row == Some(cell.y) {
                cell.y += if cell.y == 0 { 1 } else { -1 };
            }
            canvas.label_cell(cell, &text, theme::SHADOW, Some(art::PIT));
        }
    }

    /// A tag's first cell and its text, where the line from the boat to `place` leaves the view.
    fn pointer(&self, place: Vec2, name: &str, chart: Chart, canvas: &Canvas) -> (IVec2, String) {
        let way = place - self.boat.place;
        let text = format!(" {name} {} ", arrow(way));
        let (from, extent) = (canvas.to_screen(self.boat.place), canvas.extent().as_vec2());
        let room = Vec2::select(way.cmpgt(Vec2::ZERO), extent - from, from);
        let edge = from + way * (room / way.abs().max(Vec2::splat(0.01))).min_element();
        let width = text.chars().count() as i32;
        let most = (canvas.cells() - IVec2::new(width, 1)).max(IVec2::ZERO);
        let cell = (edge.as_ivec2() / CELL - IVec2::X * width / 2).clamp(IVec2::ZERO, most);
        let clear_of_chart = most - chart.cells;
        let cell = match cell.cmpgt(clear_of_chart).all() {
            true if cell.y == most.y => cell.with_x(clear_of_chart.x),
            true => cell.with_y(clear_of_chart.y),
            false => cell,
        };
        (cell, text)
    }

    /// Who is in each berth, before the start.
    fn draw_names(&self, canvas: &mut Canvas) {
        for boat in &self.race.boats {
            let astern = pixel(boat.place - boat.ahead * BERTH_TAG);
            let paint = art::livery(boat.seat).paint;
            if boat.seat == self.boat.seat && self.is_driving() {
                canvas.tag_player(astern, paint);
            } else {
                canvas.label(astern, self.race.name(boat.seat), paint, Some(theme::NIGHT));
            }
        }
    }

    /// A word beside the followed boat when it matters, on whichever side has room.
    fn draw_own_tag(&self, advice: Option<Advice>, canvas: &mut Canvas) {
        let boat = self.boat;
        let tag = advice.and_then(|advice| self.advice_tag(advice)).or_else(|| {
            if boat.is_tipping() {
                Some(("TIPPING!".into(), theme::DANGER))
            } else if boat.stores.is_refuelling {
                Some((format!("FUEL {:2}%", (boat.stores.fuel * 100.0) as u32), art::PIT))
            } else {
                self.own_incidents(TAG_TIME).find_map(|incident| self.news_tag(incident))
            }
        });
        let Some((text, color)) = tag else { return };
        let centre = self.camera.steady(boat.place);
        let [above, below] = [-BOAT_TAG, BOAT_TAG].map(|down| pixel(centre + Vec2::Y * down));
        let (astern, ahead) = if boat.ahead.y > -0.5 { (above, below) } else { (below, above) };
        canvas.tag(if canvas.shows(astern, 0) { astern } else { ahead }, &text, color);
    }

    fn news_tag(&self, incident: &Incident) -> Option<(String, Role)> {
        Some(match incident.what {
            EventKind::PylonMissed => {
                (format!("MISSED +{} s", incident.worth.secs_left()), theme::DANGER)
            }
            EventKind::Flag => (format!("-{} s", seconds(incident.worth)), art::PENNANT),
            EventKind::FuelCan => ("+FUEL".into(), art::PIT),
            EventKind::LowFuel => ("LOW FUEL".into(), art::PIT),
            EventKind::OutOfFuel => ("OUT OF FUEL".into(), theme::DANGER),
            EventKind::FloatHit => ("SNAGGED".into(), theme::DANGER),
            EventKind::Lap => (format!("LAP {}", self.boat.lap(self.course)), theme::TEXT),
            EventKind::LastLap => ("LAST LAP".into(), theme::TEXT),
            _ => return None,
        })
    }

    fn banner(&self) -> Option<Banner> {
        let (race, boat) = (self.race, self.boat);
        match (race.stage, boat.condition) {
            (Stage::FlyOver, _) => Some(Banner::caption(&self.course.title)),
            (Stage::Countdown { gun }, _) => Some(Banner::countdown(gun - self.now)),
            _ if race.log.has(EventKind::Finish, boat.seat, PLACE_TIME) => {
                // A boat that is still out may yet take the place, by its flags.
                let place = race.is_settled(boat).then(|| PLACES[race.rank(boat.seat)]);
                Some(Banner::cheer(place.unwrap_or("HOME!"), theme::ACCENT))
            }
            (_, Condition::Flipped { .. }) => Some(Banner::setback("FLIPPED")),
            (_, Condition::Wrecked { .. }) => Some(Banner::setback("WRECKED")),
            (_, Condition::Afloat) => Banner::go(race.clock),
        }
    }
}

fn is_in_sight(place: IVec2, chart: Chart, canvas: &Canvas) -> bool {
    canvas.shows(place, -CLEARANCE) && !chart.covers(place, CLEARANCE, canvas)
}

/// Above a mark that is in view, or else below it, if there is room.
fn tag_place(mark: Vec2, chart: Chart, canvas: &Canvas) -> Option<IVec2> {
    let mark = Some(pixel(mark)).filter(|&mark| canvas.shows(mark, 0))?;
    let places = [-MARK_TAG, MARK_TAG].map(|down| mark + IVec2::Y * down);
    places.into_iter().find(|&place| is_in_sight(place, chart, canvas))
}

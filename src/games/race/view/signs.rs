//! Words and arrows laid over the picture.

use glam::{IVec2, Vec2};

use super::{Scene, art, pixel};
use crate::draw::{Banner, Canvas, Role, arrow, theme};
use crate::games::race::happening::Happening;
use crate::games::race::report::{PLACES, name, seconds};
use crate::games::race::rules::{Stage, Throttle};
use crate::sim::Ticks;

const PLACE_TIME: Ticks = Ticks::millis(2700);
const TAG_TIME: Ticks = Ticks::millis(1300);

impl Scene<'_> {
    /// Numbers the pylons, and points to the next one and to a needed pit when they are out of
    /// sight. `chart` is the mini-map's size in cells.
    pub fn draw_pointers(&self, chart: IVec2, canvas: &mut Canvas) {
        let gate = self.next_gate();
        let corner = canvas.origin() + canvas.size() - chart * IVec2::new(1, 2) / canvas.zoom();
        let is_in_sight = |canvas: &Canvas, place: IVec2| {
            canvas.shows(place, -2) && (place + 2).cmplt(corner).any()
        };
        let tag_place = |canvas: &Canvas, place: Vec2| {
            let [above, below] = [-4, 4].map(|down| pixel(place) + IVec2::Y * down);
            [above, below]
                .into_iter()
                .find(|&tag| is_in_sight(canvas, tag))
                .filter(|_| canvas.shows(pixel(place), 0))
        };
        for pylon in self.course.pylons.iter().filter(|&&pylon| Some(pylon) != gate.pylon) {
            if let Some(place) = tag_place(canvas, pylon.place) {
                canvas.label(place, &pylon.number.to_string(), theme::TEXT, None);
            }
        }
        let (text, color) = gate.pylon.map_or_else(
            || ("FINISH".to_owned(), theme::TEXT),
            |pylon| (pylon.number.to_string(), art::pylon_role(pylon.color)),
        );
        match tag_place(canvas, gate.place) {
            Some(place) => canvas.tag(place, &text, color),
            None => self.point_at(gate.mouth(), &text, color, chart, canvas),
        }
        if let Some(pit) = self.boat.pit_to_make_for(self.course)
            && !is_in_sight(canvas, pixel(pit))
        {
            self.point_at(pit, "PIT", art::PIT, chart, canvas);
        }
    }

    /// A tag at the edge of the view, on the line from the boat to `place`.
    fn point_at(&self, place: Vec2, text: &str, color: Role, chart: IVec2, canvas: &mut Canvas) {
        let way = place - self.boat.place;
        let text = format!(" {text} {} ", arrow(way));
        let (from, extent) = (canvas.to_screen(self.boat.place), canvas.extent().as_vec2());
        let room = Vec2::select(way.cmpgt(Vec2::ZERO), extent - from, from);
        let edge = from + way * (room / way.abs().max(Vec2::splat(0.01))).min_element();
        let width = text.chars().count() as i32;
        let most = (canvas.cells() - IVec2::new(width, 1)).max(IVec2::ZERO);
        let mut cell =
            IVec2::new(edge.x as i32 - width / 2, edge.y as i32 / 2).clamp(IVec2::ZERO, most);
        let clear_of_chart = most - chart;
        if cell.cmpgt(clear_of_chart).all() {
            cell = if cell.y == most.y {
                cell.with_x(clear_of_chart.x)
            } else {
                cell.with_y(clear_of_chart.y)
            };
        }
        canvas.label_cell(cell, &text, theme::SHADOW, Some(color));
    }

    /// Names on the boats before the start, and a word on the player's own when it matters.
    pub fn draw_tags(&self, canvas: &mut Canvas) {
        if self.race.stage != Stage::Racing {
            for boat in &self.race.boats {
                let (astern, paint) =
                    (pixel(boat.place - boat.ahead * 10.0), art::livery(boat.seat).paint);
                if boat.seat == self.boat.seat && self.is_driving() {
                    canvas.tag_player(astern, paint);
                } else {
                    canvas.label(astern, &name(self.race, boat.seat), paint, Some(theme::NIGHT));
                }
            }
        } else if let Some((text, color)) = self.own_tag() {
            let side = if self.boat.ahead.y > 0.5 { -6.0 } else { 6.0 };
            let place = self.camera.steady(self.boat.place) + Vec2::Y * side;
            canvas.tag(pixel(place), &text, color);
        }
    }

    fn own_tag(&self) -> Option<(String, Role)> {
        let boat = self.boat;
        if boat.is_tipping() {
            return Some(("TIPPING!".into(), theme::DANGER));
        }
        if boat.stores.is_refuelling {
            let percent = (boat.stores.fuel * 100.0) as u32;
            return Some(if percent < 100 {
                (format!("{percent:2}%"), art::PIT)
            } else {
                ("FULL, GO!".into(), theme::GOOD)
            });
        }
        let is_near_pit = self
            .boat
            .pit_to_make_for(self.course)
            .is_some_and(|pit| pit.distance(boat.place) < 24.0);
        if is_near_pit && boat.helm.throttle == Throttle::Full && self.is_driving() {
            return Some((format!("{} in the ring", self.key_for(Throttle::Stop)), art::PIT));
        }
        self.own_incidents(TAG_TIME).find_map(|incident| match incident.what {
            Happening::PylonMissed => {
                Some((format!("MISSED +{} s", incident.worth.secs_left()), theme::DANGER))
            }
            Happening::Flag => Some((format!("-{} s", seconds(incident.worth)), theme::GOOD)),
            Happening::FuelCan => Some(("+FUEL".into(), art::PIT)),
            Happening::FloatHit => Some(("SNAGGED".into(), theme::DANGER)),
            _ => None,
        })
    }

    pub fn banner(&self) -> Option<Banner> {
        let race = self.race;
        match race.stage {
            Stage::FlyOver => Some(Banner::caption(&self.course.title)),
            Stage::Countdown { gun } => Some(Banner::countdown(gun - self.now)),
            _ if self.own_incidents(PLACE_TIME).any(|it| it.what == Happening::Finish) => {
                Some(Banner::cheer(PLACES[race.rank(self.boat.seat)], theme::ACCENT))
            }
            _ => Banner::go(race.clock),
        }
    }
}

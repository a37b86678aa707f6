//! Words and arrows laid over the picture.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Banner, Canvas, Role, arrow, pixel_at, theme};
use tuicade_engine::time::stopwatch;
use tuicade_engine::{Mode, Ticks};
use unicode_width::UnicodeWidthStr;

use super::hud::{gap_color, signed};
use super::minimap::MiniMap;
use super::{Scene, art};
use crate::games::race::advice::Advice;
use crate::games::race::events::EventKind;
use crate::games::race::map::{GateKind, Pickup};
use crate::games::race::results::{PLACES, seconds};
use crate::games::race::rules::{Condition, Incident, RaceStage};

/// How long a finisher's place is shown.
const PLACE_TIME: Ticks = Ticks::millis(2700);
const TAG_TIME: Ticks = Ticks::millis(1300);
// Pixels from the middle of a thing to its tag.
const MARK_TAG: i32 = 6;
const BOAT_TAG: f32 = 6.0;
const BERTH_TAG: f32 = 7.0;
/// In cells.
const WIDEST_TAG: i32 = 12;
/// A pickup is named when it is this near, in pixels.
const NAMED_WITHIN: f32 = 70.0;
/// A pit is in sight when its middle is this far inside the view.
const CLEARANCE: i32 = 2;

impl Scene<'_> {
    /// Draws the tags, clear of `map`, and the banner.
    pub fn draw_signs(&self, map: MiniMap, advice: Option<Advice>, canvas: &mut Canvas) {
        match self.race.stage {
            RaceStage::FlyOver | RaceStage::Countdown { .. } => self.draw_names(canvas),
            RaceStage::Racing if self.boat.is_racing() => {
                self.draw_sight(canvas);
                self.draw_pickup_names(map, canvas);
                self.draw_own_tag(advice, canvas);
                if self.wants_pointers() {
                    self.draw_pointers(map, canvas);
                }
            }
            _ => {}
        }
        if let Some(banner) = self.banner() {
            banner.draw(canvas);
        }
    }

    /// Says what each pickup is for, on the first lap.
    fn draw_pickup_names(&self, map: MiniMap, canvas: &mut Canvas) {
        if self.boat.lap(self.course) > 1 {
            return;
        }
        let offers = self.boat.supplies.on_offer(self.course);
        for (pickup, place) in offers.filter(|(_, at)| at.distance(self.boat.place) < NAMED_WITHIN)
        {
            let name = match pickup {
                Pickup::Flag => "time off",
                Pickup::Boost => "boost",
                Pickup::FuelCan => "fuel",
            };
            if let Some(place) = tag_place(place, map, canvas) {
                canvas.label(place, name, theme::TEXT, None);
            }
        }
    }

    /// Numbers the pylons, and points to the next one and to a needed pit when they are out of
    /// sight.
    fn draw_pointers(&self, map: MiniMap, canvas: &mut Canvas) {
        let gate = self.next_gate();
        for pylon in self.course.pylons.iter().filter(|&&pylon| Some(pylon) != gate.pylon()) {
            if let Some(place) = tag_place(pylon.place, map, canvas) {
                canvas.label(place, &pylon.number.to_string(), theme::TEXT, None);
            }
        }
        let (text, color) = match gate.kind {
            GateKind::Pylon(pylon) => (pylon.number.to_string(), art::pylon_role(pylon.color)),
            GateKind::Checkpoint => ("NEXT".to_owned(), theme::TEXT),
            GateKind::Finish => ("FINISH".to_owned(), theme::TEXT),
        };
        let (cell, text) = match tag_place(gate.place, map, canvas) {
            Some(place) => {
                let text = format!(" {text} ");
                (canvas.cell_at(place) - IVec2::X * (text.len() as i32 / 2), text)
            }
            None => self.pointer(gate.mouth(), &text, map, canvas),
        };
        if let Some((way, text)) = self.pit_pointer(canvas) {
            let (mut first, text) = self.pointer(way, &text, map, canvas);
            // The two often lie the same way, and neither may hide the other.
            if first.y == cell.y && (first.x - cell.x).abs() < WIDEST_TAG {
                first.y += if first.y < canvas.cells().y / 2 { 1 } else { -1 };
            }
            canvas.label_cell(first, &text, theme::SHADOW, Some(art::PIT));
        }
        canvas.label_cell(cell, &text, theme::SHADOW, Some(color));
    }

    /// Where to steer for the pit and how far off it is, until it is next and in view.
    fn pit_pointer(&self, canvas: &Canvas) -> Option<(Vec2, String)> {
        let boat = self.boat;
        let call = boat.pit_call.filter(|_| boat.pit_stop.is_none())?;
        let way = boat.way_to_pit(self.course);
        let seconds = ((call.along - boat.card.along) / boat.model.performance().top_speed) as u32;
        let text = if seconds > 1 { format!("PIT {seconds} s") } else { "PIT".into() };
        (way != call.place || !canvas.shows(pixel_at(way), -CLEARANCE)).then_some((way, text))
    }

    /// A tag's first cell and its text, where the line from the boat to `place` leaves the view.
    fn pointer(&self, place: Vec2, name: &str, map: MiniMap, canvas: &Canvas) -> (IVec2, String) {
        let way = place - self.boat.place;
        let text = format!(" {name} {} ", arrow(way));
        let from = self.boat.place - canvas.origin().as_vec2();
        let room = Vec2::select(way.cmpgt(Vec2::ZERO), canvas.size().as_vec2() - from, from);
        let edge = self.boat.place + way * (room / way.abs().max(Vec2::splat(0.01))).min_element();
        let width = text.chars().count() as i32;
        let most = (canvas.cells() - IVec2::new(width, 1)).max(IVec2::ZERO);
        let cell = (canvas.cell_at(pixel_at(edge)) - IVec2::X * width / 2).clamp(IVec2::ZERO, most);
        (map.beside(cell, width), text)
    }

    /// Who is in each berth, before the start. Berths side by side take turns at two rows.
    fn draw_names(&self, canvas: &mut Canvas) {
        let cell = canvas.cell_size().as_vec2() / canvas.scale() as f32;
        for boat in &self.race.boats {
            let half_name = Vec2::new(self.race.name(boat.seat).width() as f32 / 2.0 + 1.0, 0.5);
            let row = Vec2::Y * (self.course.lane_of(boat.place) % 2) as f32;
            let astern = boat.place - boat.ahead * (BERTH_TAG + (half_name + row) * cell);
            self.draw_name(boat, pixel_at(astern), Some(theme::NIGHT), canvas);
        }
    }

    /// A word beside the followed boat when it matters, on whichever side has room.
    fn draw_own_tag(&self, advice: Option<Advice>, canvas: &mut Canvas) {
        let boat = self.boat;
        let tag = advice.and_then(|advice| self.advice_tag(advice)).or_else(|| {
            if boat.is_tipping() {
                Some(("TIPPING!".into(), theme::DANGER))
            } else if boat.is_refuelling() {
                Some((format!("FUEL {:2}%", (boat.supplies.fuel * 100.0) as u32), art::PIT))
            } else {
                self.own_incidents(TAG_TIME).find_map(|incident| self.news_tag(incident))
            }
        });
        let Some((text, color)) = tag else { return };
        let centre = self.camera.steady(boat.place);
        let offset = BOAT_TAG + (canvas.cell_size().y / canvas.scale()) as f32;
        let [above, below] = [-offset, offset].map(|down| pixel_at(centre + Vec2::Y * down));
        let (astern, ahead) = if boat.ahead.y > -0.5 { (above, below) } else { (below, above) };
        canvas.tag(if canvas.shows(astern, 0) { astern } else { ahead }, &text, color);
    }

    fn news_tag(&self, incident: &Incident) -> Option<(String, Role)> {
        Some(match incident.what {
            EventKind::PylonMissed => {
                (format!("MISSED +{} s", incident.worth.secs_left()), theme::DANGER)
            }
            EventKind::Flag => (format!("-{} s", seconds(incident.worth)), art::PENNANT),
            EventKind::PylonTaken if self.race.terms.mode == Mode::Trial => {
                let gap = self.gap_to_ghost?;
                (format!("{} s", signed(gap)), gap_color(gap))
            }
            EventKind::Restart if self.race.tutor.is_some() => ("TRY AGAIN".into(), theme::ACCENT),
            EventKind::FuelCan => ("+FUEL".into(), art::PIT),
            EventKind::LowFuel => ("LOW FUEL".into(), art::PIT),
            EventKind::OutOfFuel => ("OUT OF FUEL".into(), theme::DANGER),
            EventKind::FloatHit => ("SNAGGED".into(), theme::DANGER),
            EventKind::BirdStrike => ("BIRDS!".into(), theme::DANGER),
            EventKind::Damaged => ("DAMAGED".into(), theme::DANGER),
            EventKind::Lap | EventKind::LastLap => {
                let time = stopwatch(incident.worth.hundredths());
                (format!("LAP {}: {time}", self.boat.card.laps.len()), theme::TEXT)
            }
            _ => return None,
        })
    }

    fn banner(&self) -> Option<Banner> {
        let (race, boat) = (self.race, self.boat);
        match (race.stage, boat.condition) {
            (RaceStage::FlyOver, _) => Some(Banner::caption(&self.course.title)),
            (RaceStage::Countdown { gun }, _) => Some(Banner::countdown(gun - self.now)),
            (RaceStage::Over, _) => None,
            _ if race.log.has(EventKind::Finish, boat.seat, PLACE_TIME) => {
                // A boat that is still out may yet take the place, by its flags.
                let is_sure = race.terms.is_contest() && race.is_settled(boat);
                let place = is_sure.then(|| PLACES[race.rank(boat.seat)]);
                Some(Banner::cheer(place.unwrap_or("HOME!"), theme::ACCENT))
            }
            (_, Condition::Flipped { .. }) => Some(Banner::setback("FLIPPED")),
            (_, Condition::Wrecked { .. }) => Some(Banner::setback("WRECKED")),
            _ => Banner::go(race.clock).filter(|_| race.tutor.is_none()),
        }
    }
}

/// Above a mark that is in view, or else below it, if there is room.
fn tag_place(mark: Vec2, map: MiniMap, canvas: &Canvas) -> Option<IVec2> {
    let mark = Some(pixel_at(mark)).filter(|&mark| canvas.shows(mark, 0))?;
    let places = [-MARK_TAG, MARK_TAG].map(|down| mark + IVec2::Y * down);
    let is_clear = |&place: &IVec2| {
        let first = canvas.cell_at(place) - IVec2::X * 2;
        canvas.shows(place, 0)
            && (0..canvas.cells().x - 4).contains(&first.x)
            && !map.covers(first, 5)
    };
    places.into_iter().find(is_clear)
}

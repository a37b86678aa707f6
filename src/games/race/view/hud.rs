//! The gauges, and the line of text: advice when the player needs it, and else the announcer.

use super::{STIFF_WIND, Scene, announcer, art};
use crate::draw::{Hud, Role, arrow, theme};
use crate::games::race::map::Color;
use crate::games::race::report::{PLACES, seconds};
use crate::games::race::rules::{FLOATS, Stage, Steering, Throttle};
use crate::sim::time::clock;
use crate::sim::{Button, Ticks};

/// A boat is aground below this share of its top speed, with land this far ahead of its middle.
const AGROUND: f32 = 0.3;
const BOW: f32 = 5.0;

impl Scene<'_> {
    pub fn hud(&self) -> Hud {
        let (race, boat) = (self.race, self.race.boat(self.view.seat));
        let mut hud = Hud::default();
        hud.stat("", PLACES[race.rank(boat.seat)], art::livery(boat.seat).paint);
        hud.stat(
            "LAP",
            format!("{}/{}", boat.lap(self.course), self.course.route.laps),
            theme::TEXT,
        );
        let time = boat.card.finished.unwrap_or(race.clock);
        hud.stat("TIME", clock(time.0 / Ticks::PER_SECOND), theme::TEXT);
        let is_low = boat.is_low_on_fuel(self.course);
        hud.meter("FUEL", boat.stores.fuel, if is_low { theme::DANGER } else { theme::GOOD });
        hud.pips("FLOATS", '●', boat.stores.floats, FLOATS, art::FLAME);
        let credit = match boat.card.credit {
            Ticks::ZERO => "0".into(),
            credit => format!("-{}", seconds(credit)),
        };
        hud.stat("FLAGS", credit, theme::COOL);
        if boat.card.penalty > Ticks::ZERO {
            hud.stat("MISSED", format!("+{}", boat.card.penalty.secs_left()), theme::DANGER);
        }
        if self.course.wind.length() > STIFF_WIND {
            hud.stat("WIND", arrow(self.course.wind), theme::TEXT);
        }
        let remark = || announcer::remark(race, self.view.seat, self.view.viewer);
        if let Some((text, role)) = self.advice().or_else(remark).or_else(|| self.outlook()) {
            hud.say(text, role);
        }
        hud
    }

    /// The key that moves the throttle that way from the other end of its travel.
    pub fn key_for(&self, throttle: Throttle) -> &str {
        let (open, brake) = self.boat.helm.steering.levers();
        match (throttle, self.boat.helm.steering) {
            (Throttle::Full, Steering::Point) => "an arrow",
            (Throttle::Full, Steering::Rudder) => self.view.key(open),
            _ => self.view.key(brake),
        }
    }

    /// What the player should do about something, now.
    fn advice(&self) -> Option<(String, Role)> {
        let boat = self.boat;
        if !self.is_driving() || self.race.stage != Stage::Racing || !boat.is_racing() {
            return None;
        }
        let (open, brake) = (self.key_for(Throttle::Full), self.key_for(Throttle::Stop));
        let has_enough = boat.stores.fuel >= (boat.fuel_to_finish(self.course) + 0.05).min(1.0);
        let onward = self.course.route.direction(boat.card.along);
        Some(if boat.is_tipping() {
            (format!("Tipping! Stop turning, or slow down with {brake}"), theme::DANGER)
        } else if boat.stores.is_refuelling && has_enough {
            (format!("That's enough fuel. Press {open} to go!"), theme::GOOD)
        } else if boat.stores.is_refuelling {
            ("Refuelling...".into(), theme::ACCENT)
        } else if boat.helm.throttle < Throttle::Half && boat.is_stalled() {
            (format!("Press {open} to open the throttle"), theme::ACCENT)
        } else if boat.pace() < AGROUND
            && self.course.water.depth(boat.place + boat.ahead * BOW) < 1.0
        {
            (format!("Aground! The course goes {}", arrow(onward)), theme::DANGER)
        } else if boat.ahead.dot(onward) < -0.6 && !boat.is_low_on_fuel(self.course) {
            (format!("Wrong way! The course goes {}", arrow(onward)), theme::DANGER)
        } else if boat.pit_to_make_for(self.course).is_some() {
            let state = if boat.stores.is_dry() { "Out of fuel" } else { "Low fuel" };
            (format!("{state}! Follow PIT, and press {brake} inside the ring"), theme::ACCENT)
        } else if boat.helm.throttle == Throttle::Half {
            (format!("Half throttle: {open} for full, {brake} to stop"), theme::ACCENT)
        } else {
            return None;
        })
    }

    /// What comes next, for when nothing else needs saying.
    fn outlook(&self) -> Option<(String, Role)> {
        let race = self.race;
        let skip = self.view.key(Button::Action);
        let can_skip = race.can_skip() && self.view.is_player();
        let text = match race.stage {
            Stage::Racing if can_skip => format!("Your place is safe. {skip} goes to the podium"),
            Stage::Podium { .. } if can_skip => format!("{skip} for the results"),
            Stage::Racing if race.first_finish().is_some() => {
                format!("The race closes in {} s", (race.closes_at() - race.clock).secs_left())
            }
            Stage::Racing => self.next_gate().pylon.map_or_else(
                || "On to the finish!".into(),
                |pylon| match pylon.color {
                    Color::Red => format!("Pylon {} is red: keep it on your left", pylon.number),
                    Color::Green => {
                        format!("Pylon {} is green: keep it on your right", pylon.number)
                    }
                },
            ),
            _ => return None,
        };
        Some((text, theme::QUIET))
    }
}

//! The gauges, and the line of text: advice when the driver needs it, then the announcer's news,
//! and else what comes next.

use tuicade_engine::draw::{Hud, arrow, theme};
use tuicade_engine::time::clock;
use tuicade_engine::{Button, Ticks};

use super::advice::Advice;
use super::{Scene, announcer, art};
use crate::games::race::map::Color;
use crate::games::race::results::{PLACES, seconds};
use crate::games::race::rules::{Boat, FLOATS, Stage};

impl Scene<'_> {
    pub fn hud(&self, advice: Option<Advice>) -> Hud {
        let mut hud = self.gauges(self.race.boat(self.view.seat));
        let line = advice
            .map(|advice| self.advice_line(advice))
            .or_else(|| announcer::remark(self.race, self.view))
            .or_else(|| Some((self.outlook()?, theme::QUIET)));
        if let Some((text, role)) = line {
            hud.say(text, role);
        }
        hud
    }

    fn gauges(&self, boat: &Boat) -> Hud {
        let (race, card) = (self.race, &boat.card);
        let mut hud = Hud::default();
        let place = if race.clock == Ticks::ZERO { "···" } else { PLACES[race.rank(boat.seat)] };
        hud.stat("", place, art::livery(boat.seat).paint);
        let lap = format!("{}/{}", boat.lap(self.course), self.course.route.laps);
        hud.stat("LAP", lap, theme::TEXT);
        let time = card.finished.unwrap_or(race.clock);
        hud.stat("TIME", clock(time.0 / Ticks::PER_SECOND), theme::TEXT);
        let is_low = boat.is_low_on_fuel(self.course);
        hud.meter("FUEL", boat.stores.fuel, if is_low { theme::DANGER } else { theme::GOOD });
        hud.pips("FLOATS", '●', boat.stores.floats, FLOATS, art::FLAME);
        let credit = match card.credit {
            Ticks::ZERO => "0".into(),
            credit => format!("-{}", seconds(credit)),
        };
        hud.stat("FLAGS", credit, art::PENNANT);
        if card.penalty > Ticks::ZERO {
            hud.stat("MISSED", format!("+{}", card.penalty.secs_left()), theme::DANGER);
        }
        if self.course.wind.length() > art::STIFF_WIND {
            hud.stat("WIND", arrow(self.course.wind), theme::TEXT);
        }
        hud
    }

    fn outlook(&self) -> Option<String> {
        let (race, skip) = (self.race, self.view.key(Button::Action));
        let can_skip = self.view.is_player() && race.can_skip();
        Some(match race.stage {
            Stage::FlyOver if can_skip => format!("{skip} goes to the start"),
            Stage::Racing if can_skip => {
                let place = PLACES[race.rank(self.view.seat)];
                format!("You are sure of {place}. {skip} goes to the podium")
            }
            Stage::Podium { .. } if can_skip => format!("{skip} for the results"),
            Stage::Racing if race.first_finish().is_some() => {
                format!("The race closes in {} s", (race.closes_at() - race.clock).secs_left())
            }
            Stage::Racing => self.next_mark() + &self.gap().unwrap_or_default(),
            _ => return None,
        })
    }

    fn next_mark(&self) -> String {
        let Some(pylon) = self.next_gate().pylon else { return "On to the finish!".into() };
        match pylon.color {
            Color::Red => format!("Keep red pylon {} on your left", pylon.number),
            Color::Green => format!("Keep green pylon {} on your right", pylon.number),
        }
    }

    /// How far off the boat to catch is, or for the leader the boat to beat, once it is a second
    /// away and so may be out of sight.
    fn gap(&self) -> Option<String> {
        let (boat, standings) = (self.boat, self.race.standings());
        let (other, side) = match self.race.rank(boat.seat) {
            0 => (standings[1], "behind"),
            rank => (standings[rank - 1], "ahead"),
        };
        let pixels = (other.card.along - boat.card.along).abs();
        let seconds = (pixels / boat.model.performance().top_speed) as u32;
        (seconds > 0).then(|| format!(". {} {seconds} s {side}", self.race.name(other.seat)))
    }
}

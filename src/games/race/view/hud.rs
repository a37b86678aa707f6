//! The gauges, and the line of text: advice when the driver needs it, then the announcer's news,
//! and else what comes next.

use tuicade_engine::draw::{Hud, Role, arrow, theme};
use tuicade_engine::time::clock;
use tuicade_engine::{Button, Mode, Ticks};

use super::{Scene, announcer, art, decks};
use crate::games::race::advice::Advice;
use crate::games::race::map::{GateKind, PylonColor};
use crate::games::race::results::{PLACES, lap_times};
use crate::games::race::rules::{Boat, RaceStage};
use crate::games::race::speech;

const HULL_PIPS: usize = 4;

impl Scene<'_> {
    pub fn hud(&self, advice: Option<Advice>) -> Hud {
        let (mut hud, own) = (Hud::default(), self.race.boat(self.view.seat));
        match &self.race.tutor {
            Some(tutor) => tutor.lesson.instruct(&mut hud, |task| self.instruction(task)),
            None => self.add_progress(own, &mut hud),
        }
        self.add_gauges(own, &mut hud);
        let line = advice
            .filter(|_| speech::call(self.race, self.view.seat).is_none())
            .map(|advice| self.advice_line(advice))
            .or_else(|| announcer::remark(self.race, self.view))
            .or_else(|| Some((self.outlook()?, theme::QUIET)));
        if let Some((text, role)) = line {
            hud.say(text, role);
        }
        hud
    }

    fn add_progress(&self, boat: &Boat, hud: &mut Hud) {
        let (race, card) = (self.race, &boat.card);
        if race.terms.is_contest() {
            let place =
                if race.clock == Ticks::ZERO { "···" } else { PLACES[race.rank(boat.seat)] };
            hud.stat("", place, decks::livery(boat.seat).paint);
        }
        let lap = format!("{}/{}", boat.lap(self.course), self.course.route.laps);
        hud.stat("LAP", lap, theme::TEXT);
        let time = card.finished.unwrap_or(race.clock);
        hud.stat("TIME", clock(time.0 / Ticks::PER_SECOND), theme::TEXT);
        if card.penalty + card.credit > Ticks::ZERO {
            let net = card.penalty.as_secs() - card.credit.as_secs();
            hud.stat("", signed(net), if net > 0.0 { theme::DANGER } else { art::PENNANT });
        }
    }

    fn add_gauges(&self, boat: &Boat, hud: &mut Hud) {
        let terms = &self.race.terms;
        let is_low = boat.pit_call.is_some() || boat.supplies.is_dry();
        hud.meter("FUEL", boat.supplies.fuel, if is_low { theme::DANGER } else { theme::GOOD });
        if let Some(gap) = self.gap_to_ghost {
            hud.stat(
                if terms.mode == Mode::Trial { "GHOST" } else { "BEST" },
                signed(gap),
                gap_color(gap),
            );
        }
        let intact = ((1.0 - boat.damage) * HULL_PIPS as f32).round() as usize;
        let color = if boat.is_smoking() { theme::DANGER } else { theme::COOL };
        hud.pips("HULL", '■', intact, HULL_PIPS, color);
        if terms.floats > 0 {
            hud.pips("FLOATS", '●', boat.supplies.floats, terms.floats, art::FLAME);
        }
        if self.course.wind.length() > art::STIFF_WIND {
            hud.stat("WIND", arrow(self.course.wind), theme::TEXT);
        }
    }

    fn outlook(&self) -> Option<String> {
        let (race, skip) = (self.race, self.view.key(Button::Action));
        let can_skip = self.view.is_player() && race.can_skip();
        let laps = || lap_times(&race.boat(self.view.seat).card);
        Some(match race.stage {
            _ if race.tutor.is_some() => return None,
            RaceStage::FlyOver if can_skip => format!("{skip} skips to the start"),
            RaceStage::Racing if can_skip => {
                let place = PLACES[race.rank(self.view.seat)];
                format!("You are sure of {place}. {skip} skips to the podium")
            }
            RaceStage::Podium { .. } if can_skip => {
                let laps = laps().map(|laps| laps + ". ").unwrap_or_default();
                format!("{laps}{skip} for the results")
            }
            RaceStage::Podium { .. } | RaceStage::Over => laps()?,
            RaceStage::Racing if race.terms.is_contest() && race.first_finish().is_some() => {
                format!("The race closes in {} s", (race.closes_at() - race.clock).secs_left())
            }
            RaceStage::Racing => self.next_mark() + &self.gap().unwrap_or_default(),
            _ => return None,
        })
    }

    fn next_mark(&self) -> String {
        let pylon = match self.next_gate().kind {
            GateKind::Pylon(pylon) => pylon,
            GateKind::Checkpoint => return "Follow the arrows round the lap".into(),
            GateKind::Finish => return "On to the finish!".into(),
        };
        match pylon.color {
            PylonColor::Red => format!("Keep red pylon {} on your left", pylon.number),
            PylonColor::Green => format!("Keep green pylon {} on your right", pylon.number),
        }
    }

    /// How far off the boat to catch is, or for the leader the boat to beat, once it is a second
    /// away and so may be out of sight.
    fn gap(&self) -> Option<String> {
        let (boat, mut standings) = (self.boat, self.race.standings());
        let (other, side) = match self.race.rank(boat.seat) {
            0 => (standings.nth(1)?, "behind"),
            rank => (standings.nth(rank - 1)?, "ahead"),
        };
        let seconds =
            (self.race.projected_time(other) - self.race.projected_time(boat)).abs() as u32;
        (seconds > 0).then(|| format!(". {} {seconds} s {side}", self.race.name(other.seat)))
    }
}

pub fn gap_color(seconds_behind: f32) -> Role {
    if seconds_behind > 0.0 { theme::DANGER } else { theme::GOOD }
}

/// Seconds to a tenth, with a sign. Every frame has some, and formatting a float is slow.
pub fn signed(seconds: f32) -> String {
    let tenths = (seconds * 10.0).round() as i32;
    format!("{}{}.{}", if tenths < 0 { '-' } else { '+' }, tenths.abs() / 10, tenths.abs() % 10)
}

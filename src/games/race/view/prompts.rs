//! Advice in words: in full on the bottom row, and in a word or two beside the boat, which is where
//! a driver is looking.

use glam::Vec2;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Role, arrow, theme};

use super::{Scene, art};
use crate::games::race::advice::Advice;
use crate::games::race::rules::{PitRule, Steering};

/// A driver who is quicker than this off the dock needs no telling.
const SLOW_START: Ticks = Ticks::millis(600);

impl Scene<'_> {
    fn onward(&self) -> Vec2 {
        self.course.route.direction(self.boat.card.along)
    }

    fn arrow_round_land(&self) -> char {
        arrow(self.boat.way_round(self.course) - self.boat.place)
    }

    /// The keys that open the throttle and that brake.
    pub fn levers(&self) -> (&str, &str) {
        let helm = self.boat.helm;
        (self.view.key(helm.button_to_go(self.onward())), self.view.key(helm.steering.levers().1))
    }

    /// What to do with the throttle's key.
    pub fn press(&self) -> &'static str {
        if self.is_latching() { "Press" } else { "Hold" }
    }

    fn is_latching(&self) -> bool {
        self.boat.helm.steering != Steering::Classic
    }

    pub fn advice_line(&self, advice: Advice) -> (String, Role) {
        let (open, brake) = self.levers();
        let press = self.press();
        let fuel = if self.boat.supplies.is_dry() { "Out of fuel" } else { "Low fuel" };
        let text = match advice {
            Advice::WaitForGo => format!("{press} {open} just on GO for a flying start"),
            Advice::ReadyToGo if self.is_latching() => {
                "The throttle is open, and it stays open".into()
            }
            Advice::ReadyToGo => format!("The throttle is open while you hold {open}"),
            Advice::Tipping => format!("Tipping! Stop turning, or slow down with {brake}"),
            Advice::InTow => "The crew has you".into(),
            Advice::Refuelling if self.boat.damage > 0.0 => "Refuelling and mending...".into(),
            Advice::Refuelling => "Refuelling...".into(),
            Advice::Fuelled => format!("That's enough fuel. {press} {open} to go!"),
            Advice::OpenThrottle => format!("{press} {open} to open the throttle"),
            Advice::Aground { way_off } => {
                format!("Aground! Press {} to turn from the shore", self.view.key(way_off))
            }
            Advice::GoRound => format!("Land in the way! Go round it: {}", self.arrow_round_land()),
            Advice::WrongWay => format!("Wrong way! The course goes {}", arrow(self.onward())),
            Advice::BrakeForPit => format!("Press {brake} now, and the crew will pull you in"),
            Advice::FindPit if self.race.terms.pit_rule == PitRule::Automatic => {
                format!("{fuel}! Follow the yellow arrows to the pit")
            }
            Advice::FindPit => format!("{fuel}! Follow the yellow arrows, then brake with {brake}"),
            Advice::HalfThrottle => format!("Half throttle: {open} for full, {brake} to stop"),
        };
        (text, role(advice))
    }

    pub fn advice_tag(&self, advice: Advice) -> Option<(String, Role)> {
        let (open, brake) = self.levers();
        let press = if self.is_latching() { "press" } else { "hold" };
        let text = match advice {
            Advice::OpenThrottle if self.race.clock > SLOW_START => format!("{press} {open}"),
            Advice::Fuelled => format!("ENOUGH: {press} {open}"),
            Advice::Aground { way_off } => format!("press {}", self.view.key(way_off)),
            Advice::GoRound => format!("GO {}", self.arrow_round_land()),
            Advice::WrongWay => "WRONG WAY".into(),
            Advice::BrakeForPit => format!("PIT: press {brake}"),
            _ => return None,
        };
        Some((text, role(advice)))
    }
}

const fn role(advice: Advice) -> Role {
    match advice {
        Advice::Tipping | Advice::Aground { .. } | Advice::WrongWay => theme::DANGER,
        Advice::ReadyToGo | Advice::Fuelled => theme::GOOD,
        Advice::InTow | Advice::Refuelling | Advice::BrakeForPit | Advice::FindPit => art::PIT,
        Advice::WaitForGo | Advice::GoRound | Advice::OpenThrottle | Advice::HalfThrottle => {
            theme::ACCENT
        }
    }
}

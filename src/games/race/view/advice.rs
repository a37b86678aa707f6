//! What the driver should do now. It is said in full on the bottom row, and in a word or two
//! beside the boat, which is where a driver is looking.

use glam::Vec2;
use tuicade_engine::draw::{Role, arrow, theme};
use tuicade_engine::{Button, Ticks};

use super::{Scene, art};
use crate::games::race::map::Line;
use crate::games::race::rules::{Stage, Throttle};

/// A boat is aground below this share of its top speed, with land this far ahead of its middle.
const AGROUND: f32 = 0.3;
const BOW: f32 = 6.0;
/// How far down the course a boat that has lost its way is pointed.
const WAY_BACK: f32 = 20.0;
/// The cosine of the angle to the course beyond which a boat is going the wrong way.
const WRONG_WAY: f32 = -0.6;
/// The tanks of fuel beyond the bare need that make enough.
const SPARE_FUEL: f32 = 0.05;
/// How near a pit its brake is called for.
const PIT_APPROACH: f32 = 24.0;
/// A driver who is quicker than this off the dock needs no telling.
const SLOW_START: Ticks = Ticks::millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    WaitForGo,
    ReadyToGo,
    Tipping,
    Refuelling,
    Fuelled,
    OpenThrottle,
    Aground { way_off: Button },
    WrongWay,
    BrakeForPit,
    FindPit,
    HalfThrottle,
}

impl Scene<'_> {
    pub fn advice(&self) -> Option<Advice> {
        let boat = self.boat;
        match self.race.stage {
            _ if !self.is_driving() || !boat.is_racing() => None,
            Stage::Countdown { .. } if boat.helm.throttle != Throttle::Full => {
                Some(Advice::WaitForGo)
            }
            Stage::Countdown { .. } if boat.boosted_until == Ticks::ZERO => Some(Advice::ReadyToGo),
            Stage::Racing => self.advice_under_way(),
            _ => None,
        }
    }

    /// The most pressing comes first.
    fn advice_under_way(&self) -> Option<Advice> {
        let (boat, throttle) = (self.boat, self.boat.helm.throttle);
        Some(if boat.is_tipping() {
            Advice::Tipping
        } else if boat.stores.is_refuelling {
            let enough = (boat.fuel_to_finish(self.course) + SPARE_FUEL).min(1.0);
            if boat.stores.fuel >= enough { Advice::Fuelled } else { Advice::Refuelling }
        } else if throttle < Throttle::Half && boat.is_stalled() {
            Advice::OpenThrottle
        } else if let Some(way_off) = self.way_off_the_shore() {
            Advice::Aground { way_off }
        } else if let Some(pit) = self.needed_pit {
            let must_brake = throttle == Throttle::Full && pit.distance(boat.place) < PIT_APPROACH;
            if must_brake { Advice::BrakeForPit } else { Advice::FindPit }
        } else if boat.ahead.dot(self.onward()) < WRONG_WAY {
            Advice::WrongWay
        } else if throttle == Throttle::Half {
            Advice::HalfThrottle
        } else {
            return None;
        })
    }

    fn onward(&self) -> Vec2 {
        self.course.route.direction(self.boat.card.along)
    }

    /// For a boat that is nosing into land, the key that turns it out and down the course.
    fn way_off_the_shore(&self) -> Option<Button> {
        let (boat, water) = (self.boat, &self.course.water);
        if boat.pace() >= AGROUND || water.depth(boat.place + boat.ahead * BOW) > 0.0 {
            return None;
        }
        let line = self.course.route.point(boat.card.along + WAY_BACK, Line::Driving);
        let way = (line - boat.place).normalize_or_zero() + water.seaward(boat.place);
        boat.helm.button_to_face(way.to_angle(), 0.5)
    }

    /// The keys that open the throttle and that brake.
    fn levers(&self) -> (&str, &str) {
        let helm = self.boat.helm;
        (self.view.key(helm.button_to_go(self.onward())), self.view.key(helm.steering.levers().1))
    }

    pub fn advice_line(&self, advice: Advice) -> (String, Role) {
        let (open, brake) = self.levers();
        let fuel = if self.boat.stores.is_dry() { "Out of fuel" } else { "Low fuel" };
        let text = match advice {
            Advice::WaitForGo => format!("Press {open} just on GO for a flying start"),
            Advice::ReadyToGo => "The throttle is open, and it stays open".into(),
            Advice::Tipping => format!("Tipping! Stop turning, or slow down with {brake}"),
            Advice::Refuelling => "Refuelling...".into(),
            Advice::Fuelled => format!("That's enough fuel. Press {open} to go!"),
            Advice::OpenThrottle => format!("Press {open} to open the throttle"),
            Advice::Aground { way_off } => {
                format!("Aground! Press {} to turn off the shore", self.view.key(way_off))
            }
            Advice::WrongWay => format!("Wrong way! The course goes {}", arrow(self.onward())),
            Advice::BrakeForPit | Advice::FindPit => {
                format!("{fuel}! Follow PIT, and press {brake} inside the ring")
            }
            Advice::HalfThrottle => format!("Half throttle: {open} for full, {brake} to stop"),
        };
        (text, advice.role())
    }

    pub fn advice_tag(&self, advice: Advice) -> Option<(String, Role)> {
        let (open, brake) = self.levers();
        let text = match advice {
            Advice::OpenThrottle if self.race.clock > SLOW_START => format!("press {open}"),
            Advice::Fuelled => format!("ENOUGH: press {open}"),
            Advice::Aground { way_off } => format!("press {}", self.view.key(way_off)),
            Advice::WrongWay => "WRONG WAY".into(),
            Advice::BrakeForPit => format!("{brake} in the ring"),
            _ => return None,
        };
        Some((text, advice.role()))
    }
}

impl Advice {
    const fn role(self) -> Role {
        match self {
            Self::Tipping | Self::Aground { .. } | Self::WrongWay => theme::DANGER,
            Self::ReadyToGo | Self::Fuelled => theme::GOOD,
            Self::Refuelling | Self::BrakeForPit | Self::FindPit => art::PIT,
            Self::WaitForGo | Self::OpenThrottle | Self::HalfThrottle => theme::ACCENT,
        }
    }
}

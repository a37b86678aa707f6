//! The clock, and what happened lately. Sounds, spray and the announcer all come from this.

use glam::Vec2;
use tuicade_engine::{Event, Seat, Ticks};

use crate::games::race::events::EventKind;

/// How long an incident is remembered.
const MEMORY: Ticks = Ticks::secs(3);

#[derive(Clone, Copy, Debug)]
pub struct Incident {
    pub what: EventKind,
    /// Whose doing it was.
    pub who: Option<Seat>,
    pub place: Option<Vec2>,
    pub at: Ticks,
    /// The time that it won or cost, or that a lap or the whole race took.
    pub worth: Ticks,
}

#[derive(Clone, Debug, Default)]
pub struct IncidentLog {
    pub now: Ticks,
    incidents: Vec<Incident>,
}

impl IncidentLog {
    pub fn tick(&mut self) {
        self.now += Ticks::ONE;
        self.incidents.retain(|incident| self.now - incident.at < MEMORY);
    }

    /// Notes something that is nobody's doing, and happens nowhere in particular.
    pub fn announce(&mut self, what: EventKind) -> &mut Incident {
        self.incidents.push_mut(Incident {
            what,
            who: None,
            place: None,
            at: self.now,
            worth: Ticks::ZERO,
        })
    }

    /// Newest first.
    pub fn recent(&self) -> impl Iterator<Item = &Incident> {
        self.incidents.iter().rev()
    }

    /// What has happened within `span`, newest first.
    pub fn within(&self, span: Ticks) -> impl Iterator<Item = &Incident> {
        self.recent().take_while(move |incident| self.now - incident.at < span)
    }

    /// Whether this has happened to a seat within `span`.
    pub fn has(&self, what: EventKind, seat: Seat, span: Ticks) -> bool {
        self.within(span).any(|incident| incident.what == what && incident.who == Some(seat))
    }

    /// This tick's incidents.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.incidents.iter().filter(|incident| incident.at == self.now).map(Incident::event)
    }
}

impl Incident {
    fn event(&self) -> Event {
        use EventKind::{
            Damaged, Explosion, Finish, Flag, FlyingStart, FuelCan, Lap, LastLap, Lead, LowFuel,
            OutOfFuel, PylonMissed, PylonTaken, Repaired, Restart, StartingGun, TankFull, Tipping,
        };
        let event = Event::new(self.what);
        let event = match (self.what, self.who) {
            (
                Damaged | Repaired | Finish | Flag | FlyingStart | FuelCan | Lap | LastLap | Lead
                | LowFuel | OutOfFuel | PylonMissed | PylonTaken | Restart | TankFull | Tipping,
                Some(seat),
            ) => event.only_for(seat),
            _ => Event { place: self.place, ..event },
        };
        let key_moment =
            matches!(self.what, StartingGun | LowFuel | PylonMissed | Explosion | LastLap | Finish);
        Event { key_moment, ..event }
    }
}

//! The moments that the announcer calls aloud. The words are in `sounds/race/speech.toml`.

use tuicade_engine::{Announcement, Seat, Ticks};

use super::events::EventKind;
use super::rules::{Incident, Race};

/// How long a call may wait for the one before. Any later, it would be stale.
const FRESH: Ticks = Ticks::millis(1500);

/// The incident to call now, and the name of its line. A driver's own news comes first.
pub fn call(race: &Race, seat: Seat) -> Option<(&Incident, &'static str)> {
    let own = race.log.within(FRESH).filter(|incident| incident.who == Some(seat));
    let others = race.log.within(FRESH).filter(|incident| incident.who != Some(seat));
    own.filter_map(|incident| Some((incident, to_the_driver(incident.what)?)))
        .chain(others.filter_map(|incident| Some((incident, to_the_crowd(incident.what)?))))
        .next()
}

pub fn announcement(race: &Race, seat: Seat) -> Option<Announcement> {
    call(race, seat).map(|(incident, name)| Announcement { name, since: incident.at })
}

fn to_the_driver(what: EventKind) -> Option<&'static str> {
    Some(match what {
        EventKind::FlyingStart => "say-flying-start",
        EventKind::Lead => "say-lead",
        EventKind::PylonMissed => "say-missed",
        EventKind::FloatHit => "say-float",
        EventKind::Flip => "say-flip",
        EventKind::Explosion => "say-smash",
        EventKind::LowFuel => "say-low-fuel",
        EventKind::OutOfFuel => "say-no-fuel",
        EventKind::LastLap => "say-last-lap",
        EventKind::Finish => "say-finish",
        EventKind::Podium => "say-won",
        _ => return None,
    })
}

fn to_the_crowd(what: EventKind) -> Option<&'static str> {
    Some(match what {
        EventKind::StartingGun => "say-start",
        EventKind::Lead => "say-new-leader",
        EventKind::Explosion => "say-smash",
        EventKind::Podium => "say-winner",
        _ => return None,
    })
}

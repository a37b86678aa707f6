//! The voice on the loudspeaker.

use crate::draw::{Role, theme};
use crate::games::Viewer;
use crate::games::race::happening::Happening;
use crate::games::race::report::{name, seconds};
use crate::games::race::rules::{Incident, Race};
use crate::sim::{Seat, noise};

/// A line on the latest thing worth one, and the viewer's own news before anyone else's.
pub fn remark(race: &Race, seat: Seat, viewer: Viewer) -> Option<(String, Role)> {
    let is_own = |incident: &Incident| viewer == Viewer::Player && incident.who == Some(seat);
    let own = race.log.recent().filter(|incident| is_own(incident));
    let (incident, (lines, role)) = own.chain(race.log.recent()).find_map(|incident| {
        let lines = if is_own(incident) { to_the_driver } else { to_the_crowd };
        Some((incident, lines(incident.what)?))
    })?;
    let line = lines[noise(incident.at.0 as i32, 0, 0) as usize % lines.len()];
    let who = name(race, incident.who.unwrap_or(race.standings()[0].seat));
    Some((line.replace("{s}", &seconds(incident.worth)).replace("{who}", &who), role))
}

type Lines = (&'static [&'static str], Role);

fn to_the_driver(what: Happening) -> Option<Lines> {
    Some(match what {
        Happening::FlyingStart => (&["A flying start!"], theme::GOOD),
        Happening::PylonMissed => (&["You missed that pylon: {s} s on your time"], theme::DANGER),
        Happening::Flag => (&["A flag! {s} s off your time"], theme::GOOD),
        Happening::Flip => (&["Over you go! That turn was too long and too fast"], theme::DANGER),
        Happening::Explosion => (&["A smash! You restart after {s} s"], theme::DANGER),
        Happening::FloatHit => (&["You ran over a float: half speed!"], theme::DANGER),
        Happening::FloatDropped => (&["Float away!"], theme::TEXT),
        Happening::Lead => (&["You take the lead!", "You're out in front!"], theme::GOOD),
        Happening::Lap => (&["Another lap. Keep an eye on that fuel"], theme::TEXT),
        Happening::LastLap => (&["Last lap! Then out by the river"], theme::ACCENT),
        Happening::Finish => (&["You're home! Now for the sums"], theme::GOOD),
        Happening::Wave => (&["Rough water: the surf slows you"], theme::TEXT),
        Happening::Horn => (&["Mind the fishing boat!"], theme::TEXT),
        Happening::Quack => (&["There go the ducks"], theme::TEXT),
        Happening::Honk => (&["The geese are not amused"], theme::TEXT),
        _ => return None,
    })
}

fn to_the_crowd(what: Happening) -> Option<Lines> {
    let lines: &[&str] = match what {
        Happening::StartingGun => &["And they're away!"],
        Happening::Lead => {
            &["{who} takes the lead!", "It's {who} in front!", "{who} hits the front!"]
        }
        Happening::PylonMissed => &["{who} misses a pylon, and that's {s} s"],
        Happening::Flag => &["A flag for {who}, worth {s} s"],
        Happening::Flip => &["{who} is upside down!", "Over goes {who}!"],
        Happening::Explosion => &["What a smash! {who} is in pieces"],
        Happening::FloatDropped => &["{who} drops a float. Look out behind!"],
        Happening::FloatHit => &["{who} is snagged on a float!"],
        Happening::Refuel => &["{who} dives into the pit", "{who} stops for fuel"],
        Happening::OutOfFuel => &["{who} has run dry!"],
        Happening::Finish => &["{who} is over the line!"],
        Happening::Podium => &["The race is run, and {who} tops the table!"],
        _ => return None,
    };
    Some((lines, theme::COOL))
}

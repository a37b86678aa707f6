//! The commentary on the bottom row.

use tuicade_engine::draw::{Role, theme};
use tuicade_engine::time::stopwatch;
use tuicade_engine::{View, noise};

use crate::games::race::events::EventKind;
use crate::games::race::results::seconds;
use crate::games::race::rules::{Incident, Race};
use crate::games::race::speech;

/// A line on what is being called aloud, or else on the latest thing worth one, with the viewer's
/// own news before anyone else's.
pub fn remark(race: &Race, view: &View) -> Option<(String, Role)> {
    let is_own = |incident: &Incident| incident.who.is_some_and(|seat| view.is_player_in(seat));
    let is_first_lap = race.boat(view.seat).lap(&race.course) == 1;
    let own = race.log.recent().filter(|incident| is_own(incident));
    let called = speech::call(race, view.seat).map(|(incident, _)| incident);
    let (incident, (lines, role)) =
        called.into_iter().chain(own).chain(race.log.recent()).find_map(|incident| {
            let lines = match incident.what {
                what if !is_own(incident) => to_the_crowd(what),
                what if is_first_lap => to_the_driver(what).or_else(|| to_a_newcomer(what)),
                what => to_the_driver(what),
            };
            Some((incident, lines?))
        })?;
    let line = lines[noise(incident.at.0 as i32, 0, 0) as usize % lines.len()];
    Some((filled_in(line, incident, race), role))
}

fn filled_in(line: &str, incident: &Incident, race: &Race) -> String {
    let Some((before, rest)) = line.split_once('{') else { return line.into() };
    let (blank, after) = rest.split_once('}').unwrap_or_default();
    let filling = match blank {
        "who" => incident.who.map_or("Nobody", |seat| race.name(seat)).into(),
        "time" => stopwatch(incident.worth.hundredths()),
        _ => seconds(incident.worth),
    };
    [before, &filling, after].concat()
}

/// Ways to say one thing, each with a blank for `{who}`, `{s}` or `{time}` if it needs one.
type Lines = (&'static [&'static str], Role);

fn to_the_driver(what: EventKind) -> Option<Lines> {
    Some(match what {
        EventKind::FlyingStart => (&["A flying start!"], theme::GOOD),
        EventKind::PylonMissed => (&["You missed that pylon: {s} s on your time"], theme::DANGER),
        EventKind::Flag => (&["A flag! {s} s off your time"], theme::GOOD),
        EventKind::Flip => (&["Over you go! That turn was too long and too fast"], theme::DANGER),
        EventKind::Explosion => (&["A smash! You restart after {s} s"], theme::DANGER),
        EventKind::FloatHit => (&["You ran over a float: half speed!"], theme::DANGER),
        EventKind::BirdStrike => (&["Bird strike! Give them a wider berth"], theme::DANGER),
        EventKind::Damaged => {
            (&["Your boat is damaged, and slower. A pit mends it"], theme::DANGER)
        }
        EventKind::LowFuel => {
            (&["You need fuel! Follow the yellow arrows to the pit"], theme::ACCENT)
        }
        EventKind::OutOfFuel => {
            (&["You have no fuel left! Follow the yellow arrows"], theme::DANGER)
        }
        EventKind::FloatDropped => (&["Float away!"], theme::TEXT),
        EventKind::Lead => (&["You take the lead!", "You're out in front!"], theme::GOOD),
        EventKind::Lap => (&["That lap took {time}"], theme::TEXT),
        EventKind::LastLap => {
            (&["That lap took {time}. Last lap, then out by the river!"], theme::ACCENT)
        }
        EventKind::Finish => (&["Home! With flags and pylons, your time is {time}"], theme::GOOD),
        EventKind::Podium => (&["The race is run, and you have won it!"], theme::GOOD),
        _ => return None,
    })
}

/// What is worth saying only while the course is new.
fn to_a_newcomer(what: EventKind) -> Option<Lines> {
    let lines: &[&str] = match what {
        EventKind::Wave => &["Rough water: the surf slows you"],
        EventKind::Horn => &["Mind the fishing boat!"],
        EventKind::Siren => &["Mind the marshal, who gives way to nobody!"],
        EventKind::Jump => &["Airborne! You can't steer until you land"],
        EventKind::Skid => &["Ice! Turn early, and let the boat slide"],
        EventKind::Quack => &["There go the ducks"],
        EventKind::Honk => &["The geese are not amused"],
        _ => return None,
    };
    Some((lines, theme::TEXT))
}

fn to_the_crowd(what: EventKind) -> Option<Lines> {
    let lines: &[&str] = match what {
        EventKind::StartingGun => &["And they're away!"],
        EventKind::Lead => {
            &["{who} takes the lead!", "It's {who} in front!", "{who} hits the front!"]
        }
        EventKind::PylonMissed => &["{who} misses a pylon, and pays for it"],
        EventKind::Flag => &["A flag for {who}"],
        EventKind::Flip => &["{who} is upside down!", "Over goes {who}!"],
        EventKind::Explosion => &["What a smash! {who} is in pieces"],
        EventKind::FloatDropped => &["{who} drops a float. Look out behind!"],
        EventKind::FloatHit => &["{who} is snagged on a float!"],
        EventKind::BirdStrike => &["{who} gets a faceful of feathers"],
        EventKind::Refuel => &["{who} dives into the pit", "{who} stops for fuel"],
        EventKind::OutOfFuel => &["{who} has run dry!"],
        EventKind::Finish => &["{who} is over the line!"],
        EventKind::Podium => &["{who} wins the race!"],
        _ => return None,
    };
    Some((lines, theme::COOL))
}

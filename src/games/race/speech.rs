//! The moments that the announcer calls aloud. The words are in `sounds/race/speech.toml`.

use tuicade_engine::{Announcement, Seat, Ticks};

use super::advice::Advice;
use super::events::EventKind;
use super::rules::{Incident, Race};

/// How long a call may wait for the one before. After that it is dropped.
const FRESH: Ticks = Ticks::millis(1500);

/// The incident to call now, and the name of its line. A driver's own news comes first.
///
/// The bottom row shows the same incident, so nothing is called while urgent advice needs that row.
pub fn call(race: &Race, seat: Seat) -> Option<(&Incident, &'static str)> {
    let boat = race.boat(seat);
    let lines = |of_driver: bool| {
        let fresh = race.log.within(FRESH).filter(move |it| (it.who == Some(seat)) == of_driver);
        fresh.filter_map(move |incident| {
            let line = match incident.what {
                EventKind::Jump if boat.lap(&race.course) > 1 => None,
                what if of_driver => to_the_driver(what),
                what => to_the_crowd(what),
            };
            Some((incident, line?))
        })
    };
    let call = lines(true).chain(lines(false)).next()?;
    (!Advice::for_boat(boat, race).is_some_and(is_urgent)).then_some(call)
}

fn is_urgent(advice: Advice) -> bool {
    use Advice::{Aground, BrakeForPit, Fuelled, Tipping, WrongWay};
    matches!(advice, Tipping | Aground { .. } | WrongWay | BrakeForPit | Fuelled)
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
        EventKind::Jump => "say-jump",
        EventKind::Damaged => "say-damaged",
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ratatui::buffer::{Buffer, Cell};
    use ratatui::layout::Rect;
    use ratatui::widgets::Widget;
    use tuicade_engine::draw::Palette;
    use tuicade_engine::testing::{Picture, Play, STANDARD};
    use tuicade_engine::{Game, Setup, View};

    use super::*;
    use crate::games::race::INFO;

    /// Each call, and a word of the text that goes with it.
    const CALLS: [(EventKind, Option<u8>, &str); 17] = [
        (EventKind::StartingGun, None, "away"),
        (EventKind::FlyingStart, Some(0), "start"),
        (EventKind::Lead, Some(0), "You"),
        (EventKind::Lead, Some(1), "!"),
        (EventKind::PylonMissed, Some(0), "missed"),
        (EventKind::FloatHit, Some(0), "float"),
        (EventKind::Flip, Some(0), "Over you go"),
        (EventKind::Explosion, Some(0), "smash"),
        (EventKind::Explosion, Some(1), "smash"),
        (EventKind::Jump, Some(0), "Airborne"),
        (EventKind::Damaged, Some(0), "damaged"),
        (EventKind::LowFuel, Some(0), "need fuel"),
        (EventKind::OutOfFuel, Some(0), "no fuel"),
        (EventKind::LastLap, Some(0), "Last lap"),
        (EventKind::Finish, Some(0), "Home"),
        (EventKind::Podium, Some(0), "won"),
        (EventKind::Podium, Some(1), "wins"),
    ];

    #[test]
    fn every_call_has_a_recording_and_its_text_shows_over_later_news_and_mild_advice() {
        let mut stalled = Race::start(&Setup::new(&INFO)).unwrap();
        stalled.wait_until(|race| race.clock > Ticks::secs(2));
        assert_eq!(
            Advice::for_boat(stalled.boat(Seat::FIRST), &stalled),
            Some(Advice::OpenThrottle)
        );
        let mut said = BTreeSet::new();
        for (what, who, word) in CALLS {
            let mut race = stalled.clone();
            race.log.announce(what).who = who.map(Seat);
            race.log.announce(EventKind::Flag).who = Some(Seat::FIRST);
            said.insert(race.soundscape(Seat::FIRST).announcement.unwrap().name.to_owned());
            let hud = Picture::of(&race, &View::of(Seat::FIRST), STANDARD).hud;
            let mut row = Buffer::empty(Rect::new(0, 0, 80, 1));
            hud.message(Palette::default(), "").render(row.area, &mut row);
            let text: String = row.content.iter().map(Cell::symbol).collect();
            assert!(text.contains(word) && !text.contains("flag!"), "{what:?}: {text}");
        }
        #[cfg(feature = "audio")]
        {
            let names = INFO.sounds.files().map(|(name, _)| name);
            assert_eq!(said, names.filter(|name| name.starts_with("say-")).collect());
        }
    }
}

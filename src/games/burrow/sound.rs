//! The sounds that go on: a pulse that quickens near the other animal, and the portal's shimmer.

use glam::Vec2;
use tuicade_engine::{Listener, SoundLoop, Soundscape, Ticks};

use super::events::Hum;
use super::rules::earth::paces;
use super::rules::heard_at;
use super::rules::knowledge::{Common, Player};

/// In plots: sounds are at full volume this near, and silent this far.
const NEAR: f32 = 3.0;
const FAR: f32 = 45.0;
/// A heart beats faster for a sign of the other animal this fresh and this many paces near.
const THRILL_TIME: Ticks = Ticks::secs(4);
const THRILL_REACH: f32 = 10.0;
const SHIMMER_VOLUME: f32 = 0.6;

pub fn soundscape(common: &Common, player: &Player) -> Soundscape {
    let at = player.animal.body.at;
    let heartbeat = player.clue_within(THRILL_TIME, common.now).and_then(|clue| {
        let thrill = 1.0 - paces(clue.spot, at) as f32 / THRILL_REACH;
        (thrill > 0.0).then(|| SoundLoop {
            pitch: 1.0 + thrill / 2.0,
            ..SoundLoop::new(Hum::Heartbeat, None, thrill)
        })
    });
    let portal = common.portal.map(|portal| heard_at(portal.spot));
    let shimmer = portal.map(|place| SoundLoop::new(Hum::Shimmer, Some(place), SHIMMER_VOLUME));
    let loops = heartbeat.into_iter().chain(shimmer).filter(|_| common.ending.is_none());
    let listener = Listener { place: heard_at(at), right: Vec2::X, near: NEAR, far: FAR };
    Soundscape::new(listener, loops.collect())
}

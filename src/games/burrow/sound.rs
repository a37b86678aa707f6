//! The sounds that go on: a pulse that quickens near the other animal, and the portal's shimmer.

use glam::Vec2;
use tuicade_engine::{Listener, SoundLoop, Soundscape};

use super::events::LoopKind;
use super::rules::common::Common;
use super::rules::earth::heard_at;
use super::rules::player::Player;

/// In plots: sounds are at full volume this near, and silent this far.
const NEAR: f32 = 3.0;
const FAR: f32 = 45.0;
const SHIMMER_VOLUME: f32 = 0.6;

pub fn soundscape(common: &Common, player: &Player) -> Soundscape {
    let at = player.animal.body.at;
    let nearness = player.nearness(common.now);
    let heartbeat = (nearness > 0.0).then(|| SoundLoop {
        pitch: 1.0 + nearness / 2.0,
        ..SoundLoop::new(LoopKind::Heartbeat, None, nearness * nearness)
    });
    let portal = common.portal.map(|portal| heard_at(portal.spot));
    let shimmer =
        portal.map(|place| SoundLoop::new(LoopKind::Shimmer, Some(place), SHIMMER_VOLUME));
    let loops = heartbeat.into_iter().chain(shimmer).filter(|_| common.ending.is_none());
    let listener = Listener { place: heard_at(at), right: Vec2::X, near: NEAR, far: FAR };
    Soundscape::new(listener, loops.collect())
}

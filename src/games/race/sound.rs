//! The sounds that go on through a race.

use glam::Vec2;
use tuicade_engine::{Listener, Seat, SoundLoop, Soundscape};

use super::events::LoopKind;
use super::map::Feature;
use super::rules::{Boat, Model, Race, RaceStage, Throttle};
use super::speech;

// The distances at which sounds begin to fade and are lost, in pixels.
const NEAR: f32 = 12.0;
const FAR: f32 = 90.0;

pub fn soundscape(race: &Race, seat: Seat) -> Soundscape {
    let own = race.followed_by(seat);
    let listener = Listener { place: own.place, right: Vec2::X, near: NEAR, far: FAR };
    let loops = match race.stage {
        RaceStage::Over => Vec::new(),
        RaceStage::FlyOver | RaceStage::Podium { .. } => {
            vec![SoundLoop::new(LoopKind::Crowd, None, 0.7)]
        }
        RaceStage::Countdown { .. } | RaceStage::Racing => {
            let engines = race.boats.iter().filter_map(|boat| engine(boat, boat.seat == own.seat));
            let water = SoundLoop::new(LoopKind::Water, None, own.pace().min(1.0));
            let pump = SoundLoop {
                pitch: 0.8 + 0.5 * own.supplies.fuel,
                ..SoundLoop::new(LoopKind::Pump, None, 1.0)
            };
            let crowd = race.course.nearest(Feature::Crowd, own.place);
            let crowd = crowd.map(|place| SoundLoop::new(LoopKind::Crowd, Some(place), 1.0));
            engines.chain([water]).chain(own.is_refuelling().then_some(pump)).chain(crowd).collect()
        }
    };
    Soundscape { listener, loops, announcement: speech::announcement(race, seat) }
}

/// An engine is heard while it is under power.
fn engine(boat: &Boat, is_own: bool) -> Option<SoundLoop> {
    let kind = match boat.model {
        Model::Otter => LoopKind::EngineOtter,
        Model::Marlin => LoopKind::EngineMarlin,
        Model::Wasp => LoopKind::EngineWasp,
        Model::Manta => LoopKind::EngineManta,
    };
    let heard = if is_own {
        SoundLoop::new(kind, None, 1.0)
    } else {
        SoundLoop::new(kind, Some(boat.place), 0.6)
    };
    let is_running = boat.is_upright() && boat.helm.throttle != Throttle::Stop;
    is_running.then(|| SoundLoop { source: boat.seat.0, pitch: 0.6 + 0.6 * boat.pace(), ..heard })
}

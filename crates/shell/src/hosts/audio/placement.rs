//! How loud a place in the world is in each ear.

use glam::Vec2;
use tuicade_engine::Listener;

use super::Stereo;

/// The gain in both ears of a sound that is ahead, behind or nowhere.
const CENTRE: f32 = 0.6;
/// The gains of a sound that is fully to one side.
const NEAR_EAR: f32 = 1.0;
const FAR_EAR: f32 = 0.1;
/// Within this share of the near distance, panning eases off. Otherwise a sound at the
/// listener's feet would leap from ear to ear.
const UNDERFOOT: f32 = 0.25;

pub const CENTRED: Stereo = Stereo::splat(CENTRE);

pub fn gains(listener: &Listener, place: Vec2) -> Stereo {
    let offset = place - listener.place;
    let distance = offset.length();
    let span = (listener.far - listener.near).max(f32::EPSILON);
    let volume = ((listener.far - distance) / span).clamp(0.0, 1.0);
    let reach = distance.max(listener.near * UNDERFOOT).max(f32::EPSILON);
    let rightward = offset.dot(listener.right) / reach;
    Stereo::new(ear(-rightward), ear(rightward)) * volume
}

/// `toward` is 1 for a sound on this ear's side, and -1 for one on the other.
fn ear(toward: f32) -> f32 {
    let extreme = if toward > 0.0 { NEAR_EAR } else { FAR_EAR };
    CENTRE + (extreme - CENTRE) * toward.abs()
}

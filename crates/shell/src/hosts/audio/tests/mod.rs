mod files;
mod mixing;
mod playing;

use super::Stereo;
use super::clips::SoundId;
use super::update::MixUpdate;

fn game(name: &str) -> &'static tuicade_engine::GameInfo {
    tuicade::GAMES.find(name).unwrap().info
}

pub fn bang(gain: Stereo) -> MixUpdate {
    MixUpdate { effects: vec![(explosion(), gain)], ..MixUpdate::default() }
}

fn explosion() -> SoundId {
    SoundId { game: Some(game("race")), name: "explosion" }
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

/// The sharpest bend in a waveform. A click is one far sharper than the sound has of itself.
fn sharpest_bend(samples: &[f32]) -> f32 {
    samples.array_windows().map(|[a, b, c]| (a - 2.0 * b + c).abs()).fold(0.0, f32::max)
}

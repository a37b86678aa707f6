//! Sound. What the app says a viewer should hear becomes a `MixUpdate`, which starts, steers and
//! stops the voices in rodio's mixer. Its samples go to a device, through [`AudioOutput`], or to a
//! file, through [`WavRecorder`].

/// Implements rodio's `Source` for a stream in the mixer's own format, which it need not convert.
macro_rules! stereo_source {
    ($name:ty) => {
        impl rodio::Source for $name {
            fn current_span_len(&self) -> Option<usize> {
                None
            }

            fn channels(&self) -> rodio::ChannelCount {
                super::STEREO
            }

            fn sample_rate(&self) -> rodio::SampleRate {
                super::RATE
            }

            fn total_duration(&self) -> Option<std::time::Duration> {
                None
            }
        }
    };
}

mod clips;
mod device;
mod mixer;
mod output;
mod placement;
mod reverb;
#[cfg(test)]
mod tests;
mod thread;
mod update;
mod voice;
mod wav;

pub use output::AudioOutput;
use rodio::{ChannelCount, Sample, SampleRate};
use tuicade_engine::Ticks;
pub use wav::WavRecorder;

/// Frames a second. It divides evenly into ticks, and into the 48 kHz of most devices.
const RATE: SampleRate = SampleRate::new(24_000).unwrap();
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const TICK_FRAMES: usize = (RATE.get() / Ticks::PER_SECOND) as usize;

/// A sample or a gain for each ear: `x` is the left and `y` the right.
type Stereo = glam::Vec2;

fn to_16_bits(sample: Sample) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

/// Why there is no sound, as the settings screen says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum AudioError {
    #[error("'Sound under ssh' is off.")]
    UnderSsh,
    #[error("no sound server or sound card was found.")]
    NoDevice,
    #[error("start a sound server, or install libasound.")]
    #[allow(dead_code, reason = "rodio's device loads no library")]
    NoLibrary,
    #[error("the sound device could not be opened.")]
    Refused,
    #[error("the sound device stopped working.")]
    Lost,
}

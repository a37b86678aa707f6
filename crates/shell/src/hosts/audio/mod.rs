//! Sound. What the arcade says a viewer should hear becomes an order, the mixer turns orders into
//! samples, and those go to a [`Speaker`] on a thread of its own or to a [`Soundtrack`].

mod device;
mod library;
mod limiter;
mod mixer;
mod order;
mod placement;
mod playback;
mod room;
mod soundtrack;
mod speaker;
#[cfg(test)]
mod tests;
mod voice;

pub use soundtrack::Soundtrack;
pub use speaker::Speaker;
use tuicade_engine::Ticks;

/// Frames a second, in the files and at the device.
const RATE: u32 = 24_000;
const CHANNELS: u16 = 2;
/// The mixer gives a tick's sound at a time. Less would cost more wake-ups, and more would lag.
const TICK_FRAMES: usize = (RATE / Ticks::PER_SECOND) as usize;
/// Within that, gains and pitches move block by block.
const BLOCK_FRAMES: usize = TICK_FRAMES / 5;
const SILENT_BLOCK: Block = [Stereo::ZERO; BLOCK_FRAMES];

/// A sample or a gain for each ear: `x` is the left and `y` the right.
type Stereo = glam::Vec2;
type Block = [Stereo; BLOCK_FRAMES];

/// Why there is no sound, as the settings screen says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Silence {
    #[error("'Sound under ssh' is off.")]
    UnderSsh,
    #[error("no sound server or sound card was found.")]
    NoDevice,
    #[cfg(not(any(target_os = "macos", windows)))]
    #[error("install libpulse or libasound.")]
    NoLibrary,
    #[error("the sound device could not be opened.")]
    Refused,
    #[error("the sound device stopped working.")]
    Lost,
}

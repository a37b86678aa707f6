//! Where samples go.

#[cfg(any(target_os = "macos", windows))]
mod desktop;
#[cfg(not(any(target_os = "macos", windows)))]
mod foreign;
#[cfg(not(any(target_os = "macos", windows)))]
mod unix;

use std::time::Duration;

#[cfg(any(target_os = "macos", windows))]
pub use desktop::{is_likely, open};
use tuicade_engine::Ticks;
#[cfg(not(any(target_os = "macos", windows)))]
pub use unix::{is_likely, open};

/// How much sound a device is asked to hold. Less would crackle on a busy machine.
pub const BUFFER: Duration = Duration::from_millis(45);
/// How much sound each write holds.
pub const WRITE: Duration = Duration::from_micros(1_000_000 / Ticks::PER_SECOND as u64);

/// The device has stopped working.
#[derive(Debug)]
pub struct Lost;

pub trait Device {
    /// Takes left and right samples by turns, waiting while the device's buffer is full.
    fn write(&mut self, samples: &[i16]) -> Result<(), Lost>;
}

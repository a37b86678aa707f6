//! Where samples go. `play` opens the default device afresh for each stretch of sound, and
//! `may_exist` is a quick look for one, which opens and loads nothing.

#[cfg(not(any(target_os = "macos", windows, feature = "rodio-device")))]
mod unix;
#[cfg(not(any(target_os = "macos", windows, feature = "rodio-device")))]
pub use unix::{may_exist, play};

#[cfg(any(target_os = "macos", windows, feature = "rodio-device"))]
mod rodio_device;
#[cfg(any(target_os = "macos", windows, feature = "rodio-device"))]
pub use rodio_device::{may_exist, play};

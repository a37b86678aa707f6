//! Linux and its kin: a PulseAudio or PipeWire server, or else ALSA.
//!
//! rodio's own device would link ALSA there, so the program would need its headers to build and
//! its library to start.

mod alsa;
mod pulse;
mod pulse_socket;

use std::env;
use std::path::{Path, PathBuf};

use self::alsa::Pcm;
use self::pulse::Stream;
use crate::hosts::audio::AudioError;
use crate::hosts::audio::mixer::MixerOutput;
use crate::hosts::audio::thread::MixControl;

pub fn may_exist() -> bool {
    !pulse_socket::addresses().is_empty() || alsa::is_set_up()
}

pub fn play(output: MixerOutput, control: &mut MixControl) -> Result<(), AudioError> {
    let servers = pulse_socket::addresses();
    match servers.iter().find_map(|address| Stream::open(address).ok()) {
        Some(stream) => stream.play(output, control).or(Err(AudioError::Lost)),
        None if alsa::is_set_up() => Pcm::open()?.play(output, control),
        None if servers.is_empty() => Err(AudioError::NoDevice),
        None => Err(AudioError::Refused),
    }
}

/// A path inside the folder that an environment variable names.
fn under(variable: &str, path: &str) -> Option<PathBuf> {
    Some(Path::new(&env::var_os(variable)?).join(path))
}

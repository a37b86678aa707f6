//! Finds a device on Linux and its kin: a PulseAudio or PipeWire server, or else ALSA.
//!
//! Loading either library takes megabytes, so each is loaded only where there is a sign that it
//! has something to play through.

use std::env;
use std::ffi::{CString, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use super::foreign::{Alsa, Pulse};
use super::{Device, Lost};
use crate::hosts::audio::Silence;

pub enum Output {
    Pulse(Pulse),
    Alsa(Alsa),
}

/// A quick look, which loads nothing.
pub fn is_likely() -> bool {
    pulse_server().is_some() || alsa_is_set_up()
}

pub fn open() -> Result<Output, Silence> {
    let pulse = pulse_server().map_or(Err(Silence::NoDevice), |server| Pulse::open(&server));
    match pulse {
        Err(_) if alsa_is_set_up() => Alsa::open().map(Output::Alsa),
        pulse => pulse.map(Output::Pulse),
    }
}

impl Device for Output {
    fn write(&mut self, samples: &[i16]) -> Result<(), Lost> {
        match self {
            Self::Pulse(pulse) => pulse.write(samples),
            Self::Alsa(alsa) => alsa.write(samples),
        }
    }
}

/// Naming the server also stops the library from starting one, or complaining on the screen.
fn pulse_server() -> Option<CString> {
    let socket = || under("XDG_RUNTIME_DIR", "pulse/native").filter(|socket| socket.exists());
    let server = env::var_os("PULSE_SERVER").or_else(|| socket().map(OsString::from))?;
    CString::new(server.into_vec()).ok()
}

fn alsa_is_set_up() -> bool {
    if let Some(files) = env::var_os("ALSA_CONFIG_PATH") {
        return env::split_paths(&files).any(|file| file.exists());
    }
    let own = [under("HOME", ".asoundrc"), under("HOME", ".config/alsa/asoundrc")];
    let shared = ["/dev/snd", "/etc/asound.conf"].map(PathBuf::from);
    own.into_iter().flatten().chain(shared).any(|path| path.exists())
}

fn under(variable: &str, path: &str) -> Option<PathBuf> {
    Some(Path::new(&env::var_os(variable)?).join(path))
}

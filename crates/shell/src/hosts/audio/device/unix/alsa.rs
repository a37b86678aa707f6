//! Plays through ALSA, for machines with no sound server.
//!
//! The library is loaded at run time, so the crate builds without its headers and starts without
//! it. Each signature is the one in `alsa/pcm.h` or `alsa/error.h`.
#![expect(unsafe_code, reason = "calling C")]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::time::{Duration, Instant};
use std::{env, thread};

use libloading::Library;
use tuicade_engine::Ticks;

use super::under;
use crate::hosts::audio::mixer::MixerOutput;
use crate::hosts::audio::thread::MixControl;
use crate::hosts::audio::{AudioError, RATE, STEREO, TICK_FRAMES, to_16_bits};

/// How much sound the device is asked to hold. Less would crackle on a busy machine.
const BUFFER: Duration = Duration::from_millis(45);

/// Loading the library takes megabytes, so it waits for a sign of something to play through.
pub fn is_set_up() -> bool {
    if let Some(files) = env::var_os("ALSA_CONFIG_PATH") {
        return env::split_paths(&files).any(|file| file.exists());
    }
    let own = [under("HOME", ".asoundrc"), under("HOME", ".config/alsa/asoundrc")];
    let shared = ["/dev/snd", "/etc/asound.conf"].map(PathBuf::from);
    own.into_iter().flatten().chain(shared).any(|path| path.exists())
}

type Handle = *mut c_void;
type Text = *const c_char;

/// Never unloaded, so the functions taken from it stay valid.
struct LoadedLibrary(ManuallyDrop<Library>);

impl LoadedLibrary {
    fn new(file: &str) -> Result<Self, AudioError> {
        // SAFETY: this system library asks nothing of the program as it loads.
        let library = unsafe { Library::new(file) }.or(Err(AudioError::NoLibrary))?;
        Ok(Self(ManuallyDrop::new(library)))
    }

    /// # Safety
    /// `F` must be a pointer to a function with the signature that `name` has.
    unsafe fn function<F: Copy>(&self, name: &CStr) -> Result<F, AudioError> {
        // SAFETY: the caller vouches for the type.
        unsafe { self.0.get(name) }.map(|symbol| *symbol).or(Err(AudioError::NoLibrary))
    }
}

/// The last argument is a `va_list`, which is passed as a pointer and never read here.
type AlsaErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
type AlsaSetHandler = unsafe extern "C" fn(AlsaErrorHandler) -> Option<AlsaErrorHandler>;
type AlsaOpen = unsafe extern "C" fn(&mut Handle, name: Text, stream: c_int, mode: c_int) -> c_int;
type AlsaSetParams = unsafe extern "C" fn(
    pcm: Handle,
    format: c_int,
    access: c_int,
    channels: c_uint,
    rate: c_uint,
    may_resample: c_int,
    latency_micros: c_uint,
) -> c_int;

/// An open device. The raw pointer keeps it on the thread that made it, as the library asks.
pub struct Pcm {
    handle: Handle,
    write: unsafe extern "C" fn(Handle, *const i16, frames: c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, error: c_int, silently: c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

impl Pcm {
    const PLAYBACK: c_int = 0;
    const NATIVE_I16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
    const INTERLEAVED: c_int = 3;

    pub fn open() -> Result<Self, AudioError> {
        extern "C" fn say_nothing(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        let library = LoadedLibrary::new("libasound.so.2")?;
        let (channels, rate, latency) = (STEREO.get().into(), RATE.get(), BUFFER.subsec_micros());
        // SAFETY: the types match the headers, and the handle is used only once it is open.
        unsafe {
            let set_handler: AlsaSetHandler = library.function(c"snd_lib_error_set_local")?;
            let open: AlsaOpen = library.function(c"snd_pcm_open")?;
            let set_params: AlsaSetParams = library.function(c"snd_pcm_set_params")?;
            let write = library.function(c"snd_pcm_writei")?;
            let recover = library.function(c"snd_pcm_recover")?;
            let close = library.function(c"snd_pcm_close")?;
            set_handler(say_nothing);
            let mut pcm = null_mut();
            if open(&mut pcm, c"default".as_ptr(), Self::PLAYBACK, 0) < 0 {
                return Err(AudioError::Refused);
            }
            let opened = Self { handle: pcm, write, recover, close };
            match set_params(pcm, Self::NATIVE_I16, Self::INTERLEAVED, channels, rate, 1, latency) {
                0.. => Ok(opened),
                _ => Err(AudioError::Refused),
            }
        }
    }

    pub fn play(
        mut self,
        mut output: MixerOutput,
        control: &mut MixControl,
    ) -> Result<(), AudioError> {
        let mut pace = Pace { played_by: Instant::now() };
        let mut samples = [0; TICK_FRAMES * STEREO.get() as usize];
        while control.keep_playing() {
            samples.fill_with(|| output.next().map_or(0, to_16_bits));
            self.write(&samples)?;
            pace.wait();
        }
        Ok(())
    }

    /// Waits while the device's buffer is full.
    fn write(&mut self, mut samples: &[i16]) -> Result<(), AudioError> {
        let channels = usize::from(STEREO.get());
        while samples.len() >= channels {
            let frames = (samples.len() / channels) as c_ulong;
            // SAFETY: the handle is open, and the slice holds that many frames.
            let written = unsafe { (self.write)(self.handle, samples.as_ptr(), frames) };
            if written >= 0 {
                samples = &samples[written as usize * channels..];
                continue;
            }
            // This mends an underrun, and wakes a device after the machine has slept.
            // SAFETY: the handle is open.
            if unsafe { (self.recover)(self.handle, written as c_int, 1) } < 0 {
                return Err(AudioError::Lost);
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}

/// A real device sets the pace by making writes wait. This holds back those that never do, such
/// as ALSA's `null` and `file`.
struct Pace {
    /// When all that has been written will have been played.
    played_by: Instant,
}

impl Pace {
    /// A little short of a tick, so that a device whose clock runs fast is never starved.
    const WRITE: Duration = Duration::from_micros(1_000_000 / Ticks::PER_SECOND as u64 - 40);
    const MOST_AHEAD: Duration = BUFFER.saturating_mul(2);

    fn wait(&mut self) {
        let now = Instant::now();
        self.played_by = now.max(self.played_by + Self::WRITE);
        thread::sleep((self.played_by - now).saturating_sub(Self::MOST_AHEAD));
    }
}

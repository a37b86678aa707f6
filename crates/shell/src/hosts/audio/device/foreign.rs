//! The crate's only unsafe code: calls into PulseAudio's and ALSA's libraries.
//!
//! They are loaded at run time, so the crate builds without their headers and starts without
//! them. Each signature is the one in `pulse/simple.h`, `alsa/pcm.h` or `alsa/error.h`. The raw
//! pointers keep both types on the thread that made them, as both libraries ask.
#![expect(unsafe_code, reason = "calling C")]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::ManuallyDrop;
use std::ptr::{null, null_mut};

use libloading::Library;

use super::{BUFFER, Lost};
use crate::hosts::audio::{CHANNELS, RATE, Silence, TICK_FRAMES};

type Handle = *mut c_void;
type Text = *const c_char;

/// Never unloaded, so the functions taken from it stay valid.
struct Loaded(ManuallyDrop<Library>);

impl Loaded {
    fn new(file: &str) -> Result<Self, Silence> {
        // SAFETY: these system libraries ask nothing of the program as they load.
        let library = unsafe { Library::new(file) }.or(Err(Silence::NoLibrary))?;
        Ok(Self(ManuallyDrop::new(library)))
    }

    /// # Safety
    /// `F` must be a pointer to a function with the signature that `name` has.
    unsafe fn function<F: Copy>(&self, name: &CStr) -> Result<F, Silence> {
        // SAFETY: the caller vouches for the type.
        unsafe { self.0.get(name) }.map(|symbol| *symbol).or(Err(Silence::NoLibrary))
    }
}

/// `pa_sample_spec`.
#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

/// `pa_buffer_attr`, in bytes.
#[repr(C)]
struct BufferAttr {
    most: u32,
    target: u32,
    before_starting: u32,
    least_request: u32,
    recording_fragment: u32,
}

type PulseNew = unsafe extern "C" fn(
    server: Text,
    program: Text,
    direction: c_int,
    sink: Text,
    stream: Text,
    spec: &SampleSpec,
    channel_map: *const c_void,
    buffer: &BufferAttr,
    error: *mut c_int,
) -> Handle;

pub struct Pulse {
    stream: Handle,
    write: unsafe extern "C" fn(Handle, *const i16, bytes: usize, error: *mut c_int) -> c_int,
    free: unsafe extern "C" fn(Handle),
}

impl Pulse {
    const PLAYBACK: c_int = 1;
    const NATIVE_I16: c_int = if cfg!(target_endian = "little") { 3 } else { 4 };
    const SERVER_CHOOSES: u32 = u32::MAX;

    pub fn open(server: &CStr) -> Result<Self, Silence> {
        let library = Loaded::new("libpulse-simple.so.0")?;
        let spec = SampleSpec { format: Self::NATIVE_I16, rate: RATE, channels: CHANNELS as u8 };
        let bytes = |frames: u32| frames * u32::from(CHANNELS) * i16::BITS / 8;
        let buffer = BufferAttr {
            most: Self::SERVER_CHOOSES,
            target: bytes(RATE * BUFFER.subsec_millis() / 1000),
            before_starting: Self::SERVER_CHOOSES,
            // Asked for less than a whole write, the library wakes twice as often.
            least_request: bytes(TICK_FRAMES as u32),
            recording_fragment: Self::SERVER_CHOOSES,
        };
        let (server, name) = (server.as_ptr(), c"tuicade".as_ptr());
        // SAFETY: the types match the header, every pointer outlives the call, and the sink, the
        // channel map and the error may be null.
        unsafe {
            let new: PulseNew = library.function(c"pa_simple_new")?;
            let write = library.function(c"pa_simple_write")?;
            let free = library.function(c"pa_simple_free")?;
            let stream =
                new(server, name, Self::PLAYBACK, null(), name, &spec, null(), &buffer, null_mut());
            if stream.is_null() { Err(Silence::Refused) } else { Ok(Self { stream, write, free }) }
        }
    }

    pub fn write(&mut self, samples: &[i16]) -> Result<(), Lost> {
        // SAFETY: the stream is open, and the length is the slice's own.
        let status = unsafe {
            (self.write)(self.stream, samples.as_ptr(), size_of_val(samples), null_mut())
        };
        if status < 0 { Err(Lost) } else { Ok(()) }
    }
}

impl Drop for Pulse {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.free)(self.stream) }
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

pub struct Alsa {
    pcm: Handle,
    write: unsafe extern "C" fn(Handle, *const i16, frames: c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, error: c_int, silently: c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

impl Alsa {
    const PLAYBACK: c_int = 0;
    const NATIVE_I16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
    const INTERLEAVED: c_int = 3;

    pub fn open() -> Result<Self, Silence> {
        extern "C" fn say_nothing(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        let library = Loaded::new("libasound.so.2")?;
        let (channels, latency) = (CHANNELS.into(), BUFFER.subsec_micros());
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
                return Err(Silence::Refused);
            }
            let alsa = Self { pcm, write, recover, close };
            match set_params(pcm, Self::NATIVE_I16, Self::INTERLEAVED, channels, RATE, 1, latency) {
                0.. => Ok(alsa),
                _ => Err(Silence::Refused),
            }
        }
    }

    pub fn write(&mut self, mut samples: &[i16]) -> Result<(), Lost> {
        let channels = usize::from(CHANNELS);
        while samples.len() >= channels {
            let frames = (samples.len() / channels) as c_ulong;
            // SAFETY: the handle is open, and the slice holds that many frames.
            let written = unsafe { (self.write)(self.pcm, samples.as_ptr(), frames) };
            if written >= 0 {
                samples = &samples[written as usize * channels..];
                continue;
            }
            // Every silence ends in an underrun, which this mends.
            // SAFETY: the handle is open.
            if unsafe { (self.recover)(self.pcm, written as c_int, 1) } < 0 {
                return Err(Lost);
            }
        }
        Ok(())
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}

//! Hosts: the only code that touches clocks, files, sockets and devices.

#[cfg_attr(not(feature = "audio"), path = "audio/absent.rs")]
pub mod audio;
pub mod cli;
mod files;
pub mod headless;
pub mod local;
#[cfg(feature = "serve")]
pub mod ssh;
pub mod store;

//! Hosts: the only code that touches clocks, files, sockets and devices.

#[cfg_attr(not(feature = "audio"), path = "audio/absent.rs")]
mod audio;
mod calendar;
mod cli;
#[cfg(all(test, feature = "serve"))]
mod damage;
mod files;
mod headless;
mod local;
#[cfg(feature = "serve")]
mod ssh;
mod store;

pub use self::cli::run;
pub use self::headless::{Builder, Ending, Error, GameList, Headless, Simulation, Status};

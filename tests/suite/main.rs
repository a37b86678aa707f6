//! Tests of the real program. They are modules of one binary, which links once.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is a host")]

mod bots;
mod budgets;
mod command_line;
#[cfg(unix)]
mod cups;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod files;
mod frames;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod life_cycle;
#[cfg(all(unix, feature = "serve"))]
mod party;
#[cfg(unix)]
mod progress;
#[cfg(all(target_os = "linux", feature = "audio"))]
mod pulse;
#[cfg(unix)]
mod release_0_1;
mod render;
#[cfg(unix)]
mod replay;
mod scripts;
#[cfg(all(unix, feature = "serve"))]
mod server;
mod shell;
mod snapshot_suite;
#[cfg(all(target_os = "linux", feature = "audio"))]
mod sound;
#[cfg(all(unix, feature = "serve"))]
mod ssh_admin;
#[cfg(all(unix, feature = "serve"))]
mod ssh_play;
#[cfg(all(unix, feature = "serve"))]
mod ssh_refusals;
#[cfg(unix)]
mod stored;
#[cfg(unix)]
mod terminals;
#[cfg(unix)]
mod window;

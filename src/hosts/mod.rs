//! Hosts: the only code that touches clocks, files, sockets and devices.

pub mod cli;
pub mod headless;
pub mod local;

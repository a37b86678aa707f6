//! Tests of the real program. They are modules of one binary, which links once.

mod command_line;
mod frames;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod life_cycle;
mod render;
#[cfg(unix)]
mod replay;
mod scripts;
mod shell;
#[cfg(unix)]
mod stored;
#[cfg(unix)]
mod terminals;
#[cfg(unix)]
mod window;

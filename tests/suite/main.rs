//! Tests of the real program. They are modules of one binary, which links once.

#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod life_cycle;
#[cfg(unix)]
mod terminals;
#[cfg(unix)]
mod window;

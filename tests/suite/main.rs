//! Tests of the real program. They are modules of one binary, which links once.

#[cfg(unix)]
mod window;

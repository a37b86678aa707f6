//! One player's terminal, without any I/O: bytes to keys, frames to bytes, and pacing.

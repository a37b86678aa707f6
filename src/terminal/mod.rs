//! One player's terminal, without any I/O: bytes to keys, frames to bytes, and pacing.

mod capabilities;
mod encoder;
mod input;
mod link;
mod modes;
mod pace;

pub use self::capabilities::detect_palette;
pub use self::encoder::Encoder;

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

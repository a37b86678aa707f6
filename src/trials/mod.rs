//! Tests that cut across the layers, above them all.

mod every_game;
pub mod late_driver;
mod layers;
mod random_visits;
mod screens;

mod race;

mod tube;

mod pyramid;

mod burrow;

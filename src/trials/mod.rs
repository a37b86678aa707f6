//! Tests that cut across the layers, above them all.

pub mod late_driver;

// race

// tube

// pyramid

// burrow

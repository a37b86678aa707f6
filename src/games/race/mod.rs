//! The jet boat race.

mod happening;

//! The minds of the enemies, and of the autopilot.

pub mod autopilot;
pub mod enemy;
pub mod route;

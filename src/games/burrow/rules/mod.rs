//! The whole truth of a match, and how it moves on by one tick.

pub mod animal;
pub mod body;
pub mod bombs;
pub mod broadcast;
pub mod common;
pub mod earth;
pub mod ending;
pub mod guide;
mod kind;
mod layout;
pub mod player;
mod portal;
pub mod route;
pub mod senses;
mod start;
mod state;
mod step;
pub mod trail;
pub mod tutor;

pub use self::animal::MEAL;
pub use self::kind::Kind;
pub use self::state::Burrow;

//! Simulation basics: what the rules of every game are built from.

pub mod checksum;
pub mod direction;
pub mod distance_field;
pub mod event;
pub mod hearing;
pub mod input;
pub mod map_file;
pub mod random;
pub mod seat;
pub mod sheet;
pub mod text;
pub mod time;

pub use direction::Direction;
pub use distance_field::DistanceField;
pub use event::Event;
pub use hearing::{Drone, Listener, Soundscape};
pub use input::{Button, Input};
pub use map_file::{Map, MapChoice, MapFile};
pub use random::{Random, Stream, noise};
pub use seat::{Seat, Seats};
pub use sheet::{MapError, Sheet};
pub use time::Ticks;

//! What the rules report. Sounds, the bell and `render --until` all work from these.

use glam::Vec2;

use crate::Seats;

/// Something that happened in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// One of the game's event names, which is also the name of its sound.
    pub name: &'static str,
    /// Where in the world, in the units of the game's [`Listener`](crate::Listener).
    /// An event with no place is heard at full volume from the front.
    pub place: Option<Vec2>,
    /// The seats that may know of it.
    pub audience: Seats,
    /// Worth the terminal bell, for a player who has no other sound.
    pub key_moment: bool,
}

impl Event {
    /// An event that everyone perceives.
    pub fn new(name: impl Into<&'static str>) -> Self {
        Self { name: name.into(), place: None, audience: Seats::EVERYONE, key_moment: false }
    }

    /// The same event, heard from a place.
    pub fn at(self, place: Vec2) -> Self {
        Self { place: Some(place), ..self }
    }

    /// The same event, kept secret from other seats.
    pub fn only_for(self, audience: impl Into<Seats>) -> Self {
        Self { audience: audience.into(), ..self }
    }

    /// The same event, worth the terminal bell.
    pub fn key_moment(self) -> Self {
        Self { key_moment: true, ..self }
    }
}

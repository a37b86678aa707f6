//! Where a seat listens from, and the sounds that go on while it does.

use glam::Vec2;

use crate::Ticks;

/// Where a seat hears from and how far, in the game's own world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    /// Its position.
    pub place: Vec2,
    /// The unit vector that points to the right of the screen.
    pub right: Vec2,
    /// Sounds this close are at full volume.
    pub near: f32,
    /// Sounds this far away are silent.
    pub far: f32,
}

impl Listener {
    /// Hears everything at full volume, for a game that does not place its sounds.
    pub const ANYWHERE: Self = Self { place: Vec2::ZERO, right: Vec2::X, near: 1e6, far: 2e6 };
}

/// A looping sound, which plays for as long as each tick's soundscape lists it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundLoop {
    /// One of the game's [loops](crate::GameInfo::loops).
    pub name: &'static str,
    /// Which emitter it is, where several play the same loop. It must not change between ticks.
    pub source: u8,
    /// Where it comes from. With none, it is all around.
    pub place: Option<Vec2>,
    /// Playback speed, where 1 is as recorded.
    pub pitch: f32,
    /// From 0 to 1.
    pub volume: f32,
}

impl SoundLoop {
    /// At its own pitch, and the only one of its name.
    pub fn new(name: impl Into<&'static str>, place: Option<Vec2>, volume: f32) -> Self {
        Self { name: name.into(), source: 0, place, pitch: 1.0, volume }
    }
}

/// A spoken line, for as long as its text is on the screen. It is said once, and waits for the
/// line before it to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// The name of its sound.
    pub name: &'static str,
    /// When the thing that it announces happened. This tells two uses of one line apart.
    pub since: Ticks,
}

/// What one seat hears, apart from events.
#[derive(Clone, Debug, PartialEq)]
pub struct Soundscape {
    /// Where the seat hears from.
    pub listener: Listener,
    /// The sounds that go on through this tick.
    pub loops: Vec<SoundLoop>,
    /// What is being said.
    pub announcement: Option<Announcement>,
}

impl Soundscape {
    /// With no announcement.
    pub fn new(listener: Listener, loops: Vec<SoundLoop>) -> Self {
        Self { listener, loops, announcement: None }
    }
}

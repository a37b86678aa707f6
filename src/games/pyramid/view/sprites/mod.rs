//! Every figure, drawn in three sizes. Side views face right, and `art` has the colours.

mod large;
mod medium;
mod small;

use tuicade_engine::Direction;
use tuicade_engine::draw::Sprite;

pub use self::large::LARGE;
pub use self::medium::MEDIUM;
pub use self::small::SMALL;

/// One thing as it looks from the front, from the side and from behind.
pub struct Views([Sprite; 3]);

impl Views {
    pub fn facing(&self, way: Direction) -> Sprite {
        match way {
            Direction::Down => self.0[0],
            Direction::Left | Direction::Right => self.0[1].facing(way),
            Direction::Up => self.0[2],
        }
    }
}

pub struct Sprites {
    /// The pixels above the back edge of a block that the hero needs, but for the tip of the flame.
    pub headroom: i32,
    pub wick: Views,
    pub bending: Sprite,
    pub melted: Sprite,
    pub flames: [Sprite; 2],
    /// Standing, and then the two halves of a shuffle.
    pub feet: [Sprite; 3],
    pub arm: Sprite,
    pub snuffer: Views,
    pub stalker: Views,
    pub enemy_feet: [Sprite; 3],
    pub ice_case: Sprite,
    /// Over an enemy that is attacking, and one that is searching.
    pub alarm: Sprite,
    pub query: Sprite,
    pub moth: [Sprite; 2],
    pub rocks: [Sprite; 2],
    pub bomb: Sprite,
    pub crystal: Sprite,
    pub arrow: Views,
    pub ring: Sprite,
    pub dot: Sprite,
    pub drop: Sprite,
}

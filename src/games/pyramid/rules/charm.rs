//! Bomb and freeze blocks, which go off once, when the hero lands on them.

use glam::IVec2;
use tuicade_engine::Ticks;

use super::timer::Timer;
use crate::games::pyramid::terrain::Terrain;

/// On a map of this many blocks, a charm reaches one block further.
const ROOMY_MAP: usize = 100;
pub const FROST: Ticks = Ticks::secs(7);
/// Ice cracks for this long before it gives way.
pub const THAW_WARNING: Ticks = Ticks::secs(2);

/// The time after a freeze block goes off.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Frost {
    pub timer: Timer,
    /// Each kill raises it by one, and is then multiplied by it.
    pub multiplier: u32,
}

/// What a charm does to the enemies within two blocks, or three on a map of 100 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    /// Kills them.
    Bomb,
    /// Holds them still, to be shattered.
    Freeze,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Charm {
    pub power: Power,
    pub block: IVec2,
    pub set_off: Option<Ticks>,
    /// In blocks along rows and columns, which makes the area a diamond.
    reach: i32,
}

impl Charm {
    pub fn new(power: Power, block: IVec2, terrain: &Terrain) -> Self {
        let reach = if terrain.blocks.len() < ROOMY_MAP { 2 } else { 3 };
        Self { power, block, set_off: None, reach }
    }

    /// While a freeze block still freezes whoever stands in its area, how long that ice lasts.
    pub fn chill(self, now: Ticks) -> Option<Timer> {
        let ice = Timer::new(self.set_off?, FROST);
        (self.power == Power::Freeze && ice.left(now) > THAW_WARNING).then_some(ice)
    }

    pub fn covers(self, block: IVec2) -> bool {
        self.block.manhattan_distance(block) <= self.reach as u32
    }

    /// The blocks that it covers.
    pub fn area(self, terrain: &Terrain) -> impl Iterator<Item = IVec2> {
        let span = move || -self.reach..=self.reach;
        let square = span().flat_map(move |y| span().map(move |x| self.block + IVec2::new(x, y)));
        square.filter(move |&block| self.covers(block) && terrain.height(block) > 0)
    }
}

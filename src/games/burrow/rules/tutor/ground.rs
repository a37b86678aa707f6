//! The earth that the lesson is held in: one way through, from the top left to the right.

use glam::IVec2;
use tuicade_engine::{Direction, Ticks};

use crate::games::burrow::map::Preset;
use crate::games::burrow::rules::earth::{Bomb, Earth, Ground, Spot, Way, cross};
use crate::games::burrow::rules::kind::Kind;
use crate::games::burrow::rules::layout::Layout;

pub const START: Spot = Spot::new(2, 3, 0);
/// Straight on from the start, round the fork, through the soil, and one stratum down.
pub const CHEESE: [Spot; 4] =
    [Spot::new(8, 3, 0), Spot::new(12, 7, 0), Spot::new(18, 7, 0), Spot::new(23, 7, 1)];
/// The ends of the lower gallery. It begins under the third cheese.
pub const GALLERY: [Spot; 2] = [Spot::new(18, 7, 1), Spot::new(31, 7, 1)];
const FORK: Spot = Spot::new(12, 3, 0);
const BOMB: Spot = Spot::new(12, 5, 0);
/// Where the other animal waits, shut in rock, until a step needs it.
const DEN: Spot = Spot::new(31, 1, 2);

pub const PRESET: Preset = Preset {
    size: IVec2::new(34, 12),
    rock_percent: 0,
    chambers: 0,
    galleries: 0,
    cheese: 1,
    needed: CHEESE.len(),
    bombs: 1,
    clock: Ticks::secs(900),
    appetite: 110,
};

pub fn layout(pupil: Kind) -> Layout {
    let mut earth = Earth::of_soil(PRESET.size);
    for spot in earth.spots() {
        // Soil over the lower gallery would crack, and be a quicker way down than digging.
        if spot.z == DEN.z || (spot.z == 0 && spot.x > CHEESE[2].x) {
            earth.change(spot, |plot| plot.ground = Ground::Rock);
        }
    }
    earth.hollow(DEN, Ground::Chamber);
    for spot in CHEESE.into_iter().chain([START, GALLERY[1]]).flat_map(cross) {
        if earth.ground(spot) != Ground::Rock {
            earth.vault(spot);
        }
    }
    dig(&mut earth, [START, FORK + Spot::X * 2], Direction::Right);
    dig(&mut earth, [FORK, CHEESE[1]], Direction::Down);
    dig(&mut earth, GALLERY, Direction::Right);
    earth.change(BOMB, |plot| plot.bomb = (pupil == Kind::Mouse).then_some(Bomb::Loose));
    let [mouse, hunter] = Kind::BOTH.map(|kind| if kind == pupil { START } else { DEN });
    Layout { earth, chambers: vec![mouse, hunter, CHEESE[0]] }
}

fn dig(earth: &mut Earth, [mut spot, end]: [Spot; 2], toward: Direction) {
    earth.hollow(spot, Ground::Tunnel);
    while spot != end {
        earth.bore(spot, Way::Flat(toward), Ground::Tunnel);
        spot += Way::Flat(toward).offset();
    }
}

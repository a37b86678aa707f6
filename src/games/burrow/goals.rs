//! What each preset's medals take, for each side.

use tuicade_engine::Difficulty::{Easy, Hard, Normal};
use tuicade_engine::{Goal, Target};

use super::rules::Kind::{self, Hunter, Mouse};

/// A preset's name, and the fingerprints that it had in earlier releases.
type Preset = (&'static str, &'static [u64]);

const GARDEN: Preset = ("garden", &[]);
const MEADOW: Preset = ("meadow", &[0xa664_aa31_6e2b_d6f4]);
const WARREN: Preset = ("warren", &[0x242a_a8dc_ec33_82fd]);
const QUARRY: Preset = ("quarry", &[0x802c_bafa_ceaf_ba43]);

/// Bronze is the least that a win scores, which no loss reaches. The rest take a better
/// opponent, and speed.
pub static GOALS: [Goal; 8] = [
    goal("garden-mouse", "Garden, as the mouse", (GARDEN, Mouse), [2000, 2000, 2180]),
    goal("garden-hunter", "Garden, as the hunter", (GARDEN, Hunter), [1000, 1400, 1900]),
    goal("meadow-mouse", "Meadow, as the mouse", (MEADOW, Mouse), [2200, 2200, 2440]),
    goal("meadow-hunter", "Meadow, as the hunter", (MEADOW, Hunter), [1000, 1500, 2200]),
    goal("warren-mouse", "Warren, as the mouse", (WARREN, Mouse), [2200, 2200, 2480]),
    goal("warren-hunter", "Warren, as the hunter", (WARREN, Hunter), [1000, 1500, 1900]),
    goal("quarry-mouse", "Quarry, as the mouse", (QUARRY, Mouse), [2400, 2400, 2780]),
    goal("quarry-hunter", "Quarry, as the hunter", (QUARRY, Hunter), [1000, 1700, 2250]),
];

const fn goal(
    name: &'static str,
    title: &'static str,
    ((map, earlier_maps), side): (Preset, Kind),
    [bronze, silver, gold]: [u32; 3],
) -> Goal {
    let targets = [Target(bronze, Easy), Target(silver, Normal), Target(gold, Hard)];
    Goal { name, title, map: Some(map), earlier_maps, seat: side.seat(), targets, ..Goal::DEFAULT }
}

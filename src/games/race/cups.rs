//! The two cups, and the rivals who drive in them.

use tuicade_engine::{Cup, Rival};

pub static CUPS: [Cup; 2] = [
    Cup {
        name: "ripple",
        title: "Ripple Cup",
        maps: &["lagoon", "fjord", "bayou", "canyon"],
        rivals: &[SUNNY, DASH, MAGGIE, TARN],
    },
    Cup {
        name: "storm",
        title: "Storm Cup",
        maps: &["eight", "glacier", "harbour", "torrent"],
        rivals: &[SUNNY, BRICK, VESPER, TARN],
    },
];

const SUNNY: Rival = Rival { name: "Sunny", about: "Keeps to the line, and out of trouble" };
const DASH: Rival = Rival { name: "Dash", about: "Flies off the line, then fades" };
const MAGGIE: Rival = Rival { name: "Maggie", about: "Goes out of her way for every flag" };
const TARN: Rival = Rival { name: "Tarn", about: "Hangs back, then charges on the last lap" };
const BRICK: Rival = Rival { name: "Brick", about: "Leans on anyone who comes alongside" };
const VESPER: Rival = Rival { name: "Vesper", about: "Leaves floats in the pylons' gates" };

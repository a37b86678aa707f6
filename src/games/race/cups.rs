//! The two cups.

use tuicade_engine::Cup;

use super::ai::Character::{Bruiser, Closer, Hare, Magpie, Steady, Trapper};

pub static CUPS: [Cup; 2] = [
    Cup {
        name: "ripple",
        title: "Ripple Cup",
        maps: &["lagoon", "fjord", "bayou", "canyon"],
        rivals: &[Steady.rival(), Hare.rival(), Magpie.rival(), Closer.rival()],
    },
    Cup {
        name: "storm",
        title: "Storm Cup",
        maps: &["eight", "glacier", "harbour", "torrent"],
        rivals: &[Steady.rival(), Bruiser.rival(), Trapper.rival(), Closer.rival()],
    },
];

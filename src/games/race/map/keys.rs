//! The keys of a course's header.

use strum::VariantNames;
use tuicade_engine::editing::{HeaderKey, Value};

use super::Scenery;

pub static KEYS: [HeaderKey; 8] = [
    key("scenery", Value::OneOf(Scenery::VARIANTS), "The country that it runs through."),
    key("laps", Value::Number(1..=9, 3), "How many times round."),
    key(
        "wind",
        Value::Text,
        "Its speed to the right, then downward, each from -5 to 5: such as 1 0",
    ),
    key("river-in", Value::Text, "Waypoints from the dock to the lap. The Way in tool lists them."),
    key("lap", Value::Text, "Three or more waypoints round the lake. The Lap tool lists them."),
    key(
        "river-out",
        Value::Text,
        "The lap's waypoint where boats turn off, then those to the finish.",
    ),
    key(
        "slow",
        Value::Repeated,
        "A waypoint, and the percent of top speed that rivals take it at: such as d 80",
    ),
    key(
        "current",
        Value::Repeated,
        "Two waypoints, and the water's speed between them, from -7 to 7: such as b d 4",
    ),
];

const fn key(name: &'static str, value: Value, about: &'static str) -> HeaderKey {
    HeaderKey { name, about, value }
}

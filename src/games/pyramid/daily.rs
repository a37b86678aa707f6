//! The daily challenge: one level with one twist, on a pyramid that is made from the day's seed.

use glam::IVec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::{VariantArray, VariantNames};
use tuicade_engine::{Date, Length, MapChoice, Random, Setup, Stream};

use super::map::{Board, Scenery};
use super::rules::plan::Twist;

/// From the middle block to the edge of the map. Half of the days fit whole at 80x24.
const REACHES: [IVec2; 4] =
    [IVec2::new(4, 4), IVec2::new(4, 4), IVec2::new(5, 5), IVec2::new(6, 5)];
/// A map with no more blocks than this takes two visits, so that every day is about as long.
const MOST_BLOCKS_TWICE: usize = 85;
const FEWEST_BLOCKS: usize = 56;
const BLOCKS_PER_ENEMY: usize = 24;
/// In the order of [`Scenery`].
const EPITHETS: [&str; Scenery::VARIANTS.len()] =
    ["Evening", "Sunken", "Sandy", "Frozen", "Ashen", "Tangled", "Violet", "Starlit"];
const BUILDINGS: [&str; 6] = ["Terraces", "Citadel", "Ziggurat", "Temple", "Heights", "Bastion"];

/// The twists take turns, and so do the looks, so that no day is like the one before.
pub fn twist(date: Date) -> Twist {
    Twist::VARIANTS[date.index_in_cycle(Twist::VARIANTS.len())]
}

pub fn challenge(setup: &mut Setup) -> String {
    let (date, random) =
        (setup.daily.unwrap_or(Date::EPOCH), &mut Stream::Rules.seeded(setup.seed));
    let look = date.index_in_cycle(EPITHETS.len());
    let title = format!("{} {}", EPITHETS[look], any(&BUILDINGS, random));
    setup.length = Length::OneLevel;
    loop {
        let shape = Shape::new(random);
        let blocks = shape.blocks().count();
        let (rule, visits) =
            if blocks <= MOST_BLOCKS_TWICE { ("twice", ", two visits") } else { ("once", "") };
        let text = format!(
            "game: pyramid\ntitle: {title}\nlook: {}\nrule: {rule}\nenemies: {}\n{}",
            Scenery::VARIANTS[look],
            blocks / BLOCKS_PER_ENEMY,
            shape.text(),
        );
        let map = MapChoice::own("daily.txt".into(), text);
        // Pits can cut a block off, and such a map does not load.
        if blocks >= FEWEST_BLOCKS && map.load::<Board>().is_ok() {
            setup.map = Some(map);
            return format!("{title}: {blocks} blocks{visits}, {}", twist(date).name());
        }
    }
}

fn any<T: Copy, const COUNT: usize>(options: &[T; COUNT], random: &mut Random) -> T {
    options.choose(random).copied().unwrap_or(options[0])
}

/// One quarter of a pyramid, measured from its middle. The others mirror it.
struct Shape {
    reach: IVec2,
    /// Each summit's place and height. Stairs lead down from it on every side.
    summits: [(IVec2, i32); 2],
    /// How many diagonals are cut off the corner.
    bevel: i32,
    pits: Vec<IVec2>,
}

impl Shape {
    fn new(random: &mut Random) -> Self {
        let reach = any(&REACHES, random);
        let within = |most: IVec2, random: &mut Random| {
            most.to_array().map(|most| random.random_range(0..=most)).into()
        };
        let summits = [4, 3].map(|height| (within(reach - height + 1, random), height));
        let pits = (0..random.random_range(0..=3)).map(|_| within(reach, random)).collect();
        Self { reach, summits, bevel: random.random_range(0..=3), pits }
    }

    fn height(&self, place: IVec2) -> Option<i32> {
        let place = place.abs();
        let is_cut = (self.reach - place).element_sum() < self.bevel || self.pits.contains(&place);
        let slopes = self.summits.map(|(top, height)| height - (top - place).abs().max_element());
        (!is_cut).then(|| slopes.into_iter().fold(1, i32::max))
    }

    fn row(&self, y: i32) -> impl Iterator<Item = IVec2> + use<> {
        (-self.reach.x..=self.reach.x).map(move |x| IVec2::new(x, y))
    }

    fn blocks(&self) -> impl Iterator<Item = IVec2> {
        let places = (-self.reach.y..=self.reach.y).flat_map(|y| self.row(y));
        places.filter(|&place| self.height(place).is_some())
    }

    /// The end of a map's file: a start near the middle of the front, and the picture.
    fn text(&self) -> String {
        let front = IVec2::new(0, self.reach.y - 1);
        let start = self.blocks().min_by_key(|block| block.distance_squared(front));
        let start = start.unwrap_or(front) + self.reach + 1;
        let mark = |place| self.height(place).map_or(".".into(), |height| height.to_string());
        let rows = (-self.reach.y..=self.reach.y).map(|y| self.row(y).map(mark).collect());
        format!(
            "start: {} {}\n---\n{}\n",
            start.x,
            start.y,
            rows.collect::<Vec<String>>().join("\n")
        )
    }
}

//! Reads and checks a map file.

use glam::IVec2;
use strum::{EnumString, VariantNames};
use tuicade_engine::{Field, Map, MapError, MapSource};

use super::terrain::Terrain;

/// On anything larger, blocks that flip back are a chore rather than a puzzle.
pub const MOST_FLIPPING_BLOCKS: usize = 40;
pub const MOST_ENEMIES: usize = 8;

/// What landing on a block does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    /// One visit lights it.
    Once,
    /// It takes two visits.
    Twice,
    /// Each visit lights it or puts it out.
    Flip,
}

/// The colours of the stone and of the land around it: a map's `look`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Scenery {
    #[default]
    Dusk,
    Lagoon,
    Desert,
    Glacier,
    Volcano,
    Jungle,
    Amethyst,
    Cosmos,
}

/// All that a map file says.
#[derive(Debug)]
pub struct Board {
    pub title: String,
    pub terrain: Terrain,
    pub start: IVec2,
    pub scenery: Scenery,
    /// Overrides the level's own rule.
    pub rule: Option<Rule>,
    /// Overrides the level's own number of enemies.
    pub enemies: Option<usize>,
}

impl Map for Board {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.or_report(source.allow_only(&["look", "start", "rule", "enemies"]));
        let given = |key| source.or_report(source.one(key)).flatten();
        let look = given("look").and_then(|it| source.or_report(it.variant(it.value)));
        let enemies =
            given("enemies").and_then(|it| source.or_report(it.number(it.value, 0..=MOST_ENEMIES)));
        let terrain = Terrain::read(source)?;
        let start = given("start").and_then(|it| source.or_report(read_start(&it, &terrain)));
        let start = start.unwrap_or(terrain.blocks[terrain.blocks.len() / 2]);
        check_blocks(source, &terrain, start);
        Ok(Self {
            title: source.title(),
            start,
            scenery: look.unwrap_or_default(),
            rule: given("rule").and_then(|it| source.or_report(read_rule(&it, &terrain))),
            enemies,
            terrain,
        })
    }
}

fn read_start(field: &Field, terrain: &Terrain) -> Result<IVec2, MapError> {
    let [column, row] = field.words()[..] else {
        return Err(field.error("start needs a column and a row, such as '4 6'"));
    };
    let (column, row) =
        (field.number(column, 1..=terrain.size.x)?, field.number(row, 1..=terrain.size.y)?);
    let start = IVec2::new(column, row) - 1;
    if terrain.height(start) == 0 {
        return Err(field.error(format!("there is no block at column {column}, row {row}")));
    }
    Ok(start)
}

fn read_rule(field: &Field, terrain: &Terrain) -> Result<Rule, MapError> {
    let (rule, blocks) = (field.variant(field.value)?, terrain.blocks.len());
    if rule == Rule::Flip && blocks > MOST_FLIPPING_BLOCKS {
        let cause =
            format!("flip is for maps of up to {MOST_FLIPPING_BLOCKS} blocks, not {blocks}");
        return Err(field.error(cause));
    }
    Ok(rule)
}

/// The hero must be able to reach every block.
fn check_blocks(source: &MapSource, terrain: &Terrain, start: IVec2) {
    let reach = terrain.distances([start]);
    for &block in &terrain.blocks {
        if reach.get(terrain.index(block)).is_none() {
            let cause = "this block can't be reached: a hop climbs or drops one step at most";
            source.report(source.error_at(block, cause));
        }
    }
}

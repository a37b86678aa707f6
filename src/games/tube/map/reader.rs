//! Reads a maze from its picture, and refuses any that could not be played.

use glam::IVec2;
use tuicade_engine::{Direction, DistanceField, Map, MapError, MapSource};

use super::{Block, BlockId, Breed, Item, Lie, Maze, count_before, measure};

/// The columns and lines of a picture from one block to the next.
pub const SPACING: IVec2 = IVec2::new(4, 2);
pub const MOST_BLOCKS_A_SIDE: i32 = 100;
const MOST_MONSTERS: usize = 16;
const USUAL_MONSTERS: [Breed; 3] = [Breed::Red, Breed::Green, Breed::Blue];
const BLOCK_MARKS: &str = "o-|+*#RMB";

impl Map for Maze {
    fn read(source: &MapSource) -> Result<Self, MapError> {
        source.or_report(source.allow_only(&["monsters"]));
        let monsters = source.or_report(read_monsters(source)).unwrap_or_default();
        let picture = source.picture_size(SPACING * (MOST_BLOCKS_A_SIDE - 1) + 1)?;
        let mut blocks = Vec::new();
        for (spot, mark) in source.marks() {
            if is_block(spot) {
                add_blocks(source, spot, &mut blocks);
            } else {
                source.or_report(check_pipe(source, spot, mark));
            }
        }
        join(source, &mut blocks);
        raise_bridges(&mut blocks);

        let needed = |mark, what| {
            let missing = || source.error(format!("there is no '{mark}' for {what}"));
            source.or_report(find(source, &blocks, mark).ok_or_else(missing))
        };
        let (start, drain) = (needed('R', "the robot's start"), needed('M', "the monsters' drain"));
        if let Some(start) = start {
            check_reach(source, &blocks, start);
        }
        if !blocks.iter().any(|block| block.item.is_some_and(Item::is_needed)) {
            return Err(source.error("there is no nut or bolt to collect"));
        }
        // Without these the maze is refused, and any block will do for drawing it.
        let [start, drain] = [start, drain].map(|block| block.unwrap_or(BlockId::new(0)));
        let mut to_drain = DistanceField::new(blocks.len());
        measure(&mut to_drain, &blocks, [drain], DistanceField::UNBOUNDED);
        Ok(Self {
            title: source.title(),
            size: (picture - 1) / SPACING + 1,
            oil_can: find(source, &blocks, 'B').unwrap_or(start),
            monsters,
            blocks,
            start,
            drain,
            to_drain,
        })
    }
}

fn is_block(spot: IVec2) -> bool {
    spot % SPACING == IVec2::ZERO
}

pub fn pipe_mark(way: Direction) -> char {
    if way.is_horizontal() { '-' } else { '|' }
}

fn has_pipe(source: &MapSource, spot: IVec2, way: Direction) -> bool {
    source.at(spot + way.offset()) == pipe_mark(way)
}

fn is_crossing(source: &MapSource, spot: IVec2) -> bool {
    matches!(source.at(spot), '-' | '|')
        && Direction::ALL.into_iter().all(|way| has_pipe(source, spot, way))
}

/// Checks a mark between blocks, which must be pipe that carries on at both ends.
fn check_pipe(source: &MapSource, spot: IVec2, mark: char) -> Result<(), MapError> {
    let way = match (spot % SPACING).to_array() {
        [_, 0] => Some(Direction::Right),
        [0, _] => Some(Direction::Down),
        _ => None,
    };
    let Some(way) = way.filter(|&way| mark == pipe_mark(way)) else {
        let cause = format!(
            "'{mark}' is out of place: blocks go in columns 1, 5, 9... of every other line, \
             joined by '---' or '|'"
        );
        return Err(source.error_at(spot, cause));
    };
    if source.at(spot + way.offset()) == ' ' || source.at(spot - way.offset()) == ' ' {
        return Err(source.error_at(spot, "this pipe has a loose end: it must join two blocks"));
    }
    Ok(())
}

/// Adds the block at a spot, and at a crossing the one beneath it too. Neither is linked yet.
fn add_blocks(source: &MapSource, spot: IVec2, blocks: &mut Vec<Block>) {
    const ACROSS: [bool; 4] = [false, true, false, true];
    const UPRIGHT: [bool; 4] = [true, false, true, false];
    let mut add = |lie, item| {
        blocks.push(Block { place: spot / SPACING, links: [None; 4], lie, item });
    };
    let refuse = |cause: &str| {
        source.report(source.error_at(spot, cause));
        Lie::Open
    };
    match (source.at(spot), Direction::ALL.map(|way| has_pipe(source, spot, way))) {
        _ if is_crossing(source, spot) => {
            add(Lie::Bridge, Some(Item::Bolt));
            add(Lie::Under, None);
        }
        ('-', ACROSS) | ('|', UPRIGHT) => add(Lie::Open, Some(Item::Bolt)),
        ('-' | '|', _) => add(refuse("a bend, a junction or an end is drawn as 'o' or '+'"), None),
        ('#', ACROSS | UPRIGHT) => add(Lie::Covered, None),
        ('#', _) => add(refuse("only a straight pipe can be covered"), None),
        ('o', _) => add(Lie::Open, Some(Item::Nut)),
        ('*', _) => add(Lie::Open, Some(Item::PowerCell)),
        ('+' | 'R' | 'M' | 'B', _) => add(Lie::Open, None),
        (mark, _) => {
            add(refuse(&format!("unknown block '{mark}': use one of {BLOCK_MARKS}")), None);
        }
    }
}

/// Whether a pipe leaves a block and arrives at the next.
fn is_joined(source: &MapSource, place: IVec2, way: Direction) -> bool {
    let next = (place + way.offset()) * SPACING;
    has_pipe(source, place * SPACING, way)
        && has_pipe(source, next, way.opposite())
        && source.at(next) != ' '
}

/// Links the two ends of every pipe in the picture.
fn join(source: &MapSource, blocks: &mut [Block]) {
    // The block at a place that a pipe going `way` joins. At a crossing it may be the lower one.
    let serving = |blocks: &[Block], place: IVec2, way| {
        let upper = count_before(blocks, place);
        let spot = place * SPACING;
        upper + usize::from(is_crossing(source, spot) && source.at(spot) != pipe_mark(way))
    };
    for index in 0..blocks.len() {
        let place = blocks[index].place;
        for way in Direction::ALL {
            if is_joined(source, place, way) && serving(blocks, place, way) == index {
                let neighbour = serving(blocks, place + way.offset(), way);
                blocks[index].links[way.index()] = Some(BlockId::new(neighbour));
            }
        }
    }
}

/// Spreads each bridge along its straight run, so that it reads as a pipe of its own.
fn raise_bridges(blocks: &mut [Block]) {
    let mut raised: Vec<_> = (0..blocks.len()).filter(|&b| blocks[b].lie == Lie::Bridge).collect();
    while let Some(bridge) = raised.pop() {
        for next in blocks[bridge].links.into_iter().flatten().map(BlockId::index) {
            if blocks[next].lie == Lie::Open && blocks[next].is_straight() {
                blocks[next].lie = Lie::Bridge;
                raised.push(next);
            }
        }
    }
}

/// The block with a mark that may be given only once.
fn find(source: &MapSource, blocks: &[Block], mark: char) -> Option<BlockId> {
    let spots = blocks.iter().map(|block| block.place * SPACING).enumerate();
    let mut marked = spots.filter(|&(_, spot)| source.at(spot) == mark);
    let (first, _) = marked.next()?;
    for (_, again) in marked {
        source.report(source.error_at(again, format!("there is a second '{mark}': keep only one")));
    }
    Some(BlockId::new(first))
}

fn check_reach(source: &MapSource, blocks: &[Block], start: BlockId) {
    let mut field = DistanceField::new(blocks.len());
    measure(&mut field, blocks, [start], DistanceField::UNBOUNDED);
    for (_, block) in blocks.iter().enumerate().filter(|&(b, _)| field.get(b).is_none()) {
        let what = match block.item {
            Some(Item::Nut) => "nut",
            Some(Item::Bolt) => "bolt",
            Some(Item::PowerCell) => "power cell",
            None => "block",
        };
        let cause = format!("the robot can't reach this {what}: join it to the rest with a pipe");
        source.report(source.error_at(block.place * SPACING, cause));
    }
}

fn read_monsters(source: &MapSource) -> Result<Vec<Breed>, MapError> {
    let Some(field) = source.one("monsters")? else {
        return Ok(USUAL_MONSTERS.into());
    };
    let words = field.words();
    if !(1..=MOST_MONSTERS).contains(&words.len()) {
        return Err(field.error(format!("name from 1 to {MOST_MONSTERS} monsters")));
    }
    words.into_iter().map(|word| field.variant(word)).collect()
}

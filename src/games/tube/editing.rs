//! Tube in the map editor: pipes are dragged, and their joins and crossings follow.

use glam::IVec2;
use tuicade_engine::Direction;
use tuicade_engine::draw::{Role, theme};
use tuicade_engine::editing::{Editing, HeaderKey, MapText, Reach, Starter, Tool, Value};

use super::map::endless;
use super::map::reader::{MOST_BLOCKS_A_SIDE, SPACING, pipe_mark};
use super::view::art::{BRASS, HULL, OIL, POWER, SILVER};
use super::view::{ACCENT, preview};

const NUT: char = 'o';
const COVER: char = '#';

pub static EDITING: Editing = Editing {
    keys: &[HeaderKey {
        name: "monsters",
        about: "1 to 16 of red, green and blue, in the order that they come out.",
        value: Value::Text,
    }],
    tools: &[
        Tool {
            reach: Reach::Path,
            apply: |map, _, path| lay_pipe(map, path),
            ..item(
                '1',
                '-',
                "Pipe",
                ACCENT,
                "Drag a pipe. It joins what it meets, or bridges a pipe that it runs across.",
            )
        },
        Tool {
            reach: Reach::Ends,
            apply: |map, _, ends| turn_crossing(map, ends[1]),
            ..item(
                '2',
                '|',
                "Crossing",
                ACCENT,
                "Where four pipes meet: puts one on top, then the other, then joins them.",
            )
        },
        item('3', '*', "Power", POWER.body, "A power cell, which scares the monsters."),
        landmark('4', 'R', "Robot", HULL.body, "Where the robot starts."),
        landmark('5', 'M', "Drain", theme::DANGER, "Where the monsters come out."),
        landmark(
            '6',
            'B',
            "Oil",
            OIL.body,
            "Where the oil can appears. Without one, it appears at the start.",
        ),
        item('7', COVER, "Cover", theme::QUIET, "Hides whoever is in a straight pipe."),
        item(
            '8',
            NUT,
            "Nut",
            BRASS.body,
            "A nut to collect. Bends and junctions get one by themselves.",
        ),
        Tool {
            apply: |map, _, blocks| blocks.iter().for_each(|&block| put_bolt(map, block)),
            ..item('9', '-', "Bolt", SILVER.body, "A bolt to collect, in a straight pipe.")
        },
        item('+', '+', "Bare", theme::QUIET, "A pipe with nothing in it."),
        Tool {
            reach: Reach::Path,
            apply: |map, _, path| cut(map, path),
            ..item(
                '0',
                ' ',
                "Cut",
                theme::EDGE,
                "Drag along a pipe to take it out, or click a block to remove it.",
            )
        },
    ],
    starters: &[
        Starter::Fixed("A small maze", SMALL),
        Starter::Generated("A generated maze", |seed| {
            format!("game: tube\n{}\n", endless::draw(seed, 1))
        }),
    ],
    spacing: SPACING,
    largest: IVec2::splat(MOST_BLOCKS_A_SIDE),
    cells: IVec2::new(4, 2),
    after_resize: |map, _| cap_loose_ends(map),
    preview: preview::prepare,
    ..Editing::DEFAULT
};

const SMALL: &str = "\
game: tube
title: My Maze
monsters: red blue
---
*-------o-------M
|       |       |
|       |       |
|       |       |
o-------o-------o
|       |       |
|       |       |
|       |       |
R-------o-------o
";

/// A tool that puts its mark in the pipes that it is drawn over.
const fn item(key: char, mark: char, name: &'static str, color: Role, about: &'static str) -> Tool {
    let apply: fn(&mut MapText, char, &[IVec2]) = |map, mark, blocks| {
        for &block in blocks {
            let ways = Ways::of(map, block);
            let fits = if mark == COVER { ways.straight().is_some() } else { ways.count() > 0 };
            if fits {
                map.set(block * SPACING, mark);
            }
        }
    };
    Tool { key, name, about, mark, color, reach: Reach::Area, apply }
}

/// A tool for a mark that a maze has only one of, which moves.
const fn landmark(
    key: char,
    mark: char,
    name: &'static str,
    color: Role,
    about: &'static str,
) -> Tool {
    let apply: fn(&mut MapText, char, &[IVec2]) = |map, mark, ends| {
        while let Some(old) = map.find(mark) {
            map.set(old, ' ');
            if old % SPACING == IVec2::ZERO {
                map.set(old, Ways::of(map, old / SPACING).plain_mark());
            }
        }
        map.set(ends[1] * SPACING, mark);
    };
    Tool { reach: Reach::Ends, apply, ..item(key, mark, name, color, about) }
}

/// Which ways a pipe leaves a block, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ways([bool; 4]);

impl Ways {
    fn of(map: &MapText, block: IVec2) -> Self {
        Self(Direction::ALL.map(|way| map.at(block * SPACING + way.offset()) == pipe_mark(way)))
    }

    fn count(self) -> usize {
        self.0.into_iter().filter(|&is_open| is_open).count()
    }

    /// The way that it runs, if it is a straight pipe.
    fn straight(self) -> Option<Direction> {
        match self.0 {
            [true, false, true, false] => Some(Direction::Down),
            [false, true, false, true] => Some(Direction::Right),
            _ => None,
        }
    }

    /// The mark of such a block until its author chooses another.
    fn plain_mark(self) -> char {
        self.straight().map_or(if self.count() == 0 { ' ' } else { NUT }, pipe_mark)
    }
}

fn way_between(from: IVec2, to: IVec2) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| from + way.offset() == to)
}

/// Lays or removes the pipe from a block to the next, and gives both the marks that then suit them.
fn set_link(map: &mut MapText, block: IVec2, way: Direction, is_laid: bool) {
    let ends = [block, block + way.offset()].map(|end| (end, Ways::of(map, end)));
    for step in 1..SPACING.dot(way.offset().abs()) {
        map.set(block * SPACING + way.offset() * step, if is_laid { pipe_mark(way) } else { ' ' });
    }
    for (end, before) in ends {
        let (ways, mark) = (Ways::of(map, end), map.at(end * SPACING));
        let is_plain =
            matches!(mark, ' ' | '-' | '|' | NUT | COVER) || ways.count() == 0 && mark == '+';
        if ways != before && is_plain {
            map.set(end * SPACING, ways.plain_mark());
        }
    }
}

fn lay_pipe(map: &mut MapText, path: &[IVec2]) {
    // The way that the pipe came into its last block, if that was across a straight one.
    let mut crossing = None;
    for &[from, to] in path.array_windows() {
        let Some(way) = way_between(from, to) else { continue };
        let met = Ways::of(map, to).straight();
        set_link(map, from, way, true);
        if crossing == Some(way) && map.at(from * SPACING) == NUT {
            map.set(from * SPACING, pipe_mark(way));
        }
        crossing = met.filter(|met| met.is_horizontal() != way.is_horizontal()).map(|_| way);
    }
}

fn cut(map: &mut MapText, path: &[IVec2]) {
    if let &[block] = path {
        for way in Direction::ALL {
            set_link(map, block, way, false);
        }
        // This also clears any stray character that is nearer to this block than to another.
        for at in 0..SPACING.element_product() {
            map.set(
                block * SPACING + IVec2::new(at % SPACING.x, at / SPACING.x) - SPACING / 2,
                ' ',
            );
        }
    }
    for &[from, to] in path.array_windows() {
        if let Some(way) = way_between(from, to) {
            set_link(map, from, way, false);
        }
    }
}

fn turn_crossing(map: &mut MapText, block: IVec2) {
    if Ways::of(map, block).count() == 4 {
        let next = match map.at(block * SPACING) {
            '-' => '|',
            '|' => NUT,
            _ => '-',
        };
        map.set(block * SPACING, next);
    }
}

fn put_bolt(map: &mut MapText, block: IVec2) {
    if let Some(way) = Ways::of(map, block).straight() {
        map.set(block * SPACING, pipe_mark(way));
    }
}

/// Cutting an edge off leaves straight pipes that have become ends or bends.
fn cap_loose_ends(map: &mut MapText) {
    let is_straight = |&(spot, mark): &(IVec2, char)| {
        spot % SPACING == IVec2::ZERO && matches!(mark, '-' | '|' | COVER)
    };
    for (spot, _) in map.marks().filter(is_straight).collect::<Vec<_>>() {
        let ways = Ways::of(map, spot / SPACING);
        if ways.count() < 4 && ways.straight().is_none() {
            map.set(spot, ways.plain_mark());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(blocks: &[(i32, i32)]) -> Vec<IVec2> {
        blocks.iter().map(|&block| block.into()).collect()
    }

    #[test]
    fn a_pipe_bridges_one_that_it_runs_across_and_joins_one_that_it_ends_on() {
        let mut map = MapText::new("---\n");
        lay_pipe(&mut map, &path(&[(0, 1), (1, 1), (2, 1), (3, 1)]));
        lay_pipe(&mut map, &path(&[(1, 2), (1, 1), (1, 0), (2, 0), (2, 1)]));
        let drawn = "---\n    o---o\n    |   |\no---|---o---o\n    |\n    o\n";
        assert_eq!(map.to_string(), drawn);

        cut(&mut map, &path(&[(1, 2)]));
        cut(&mut map, &path(&[(2, 0), (2, 1)]));
        assert_eq!(map.to_string().trim_end(), "---\n    o---o\n    |\no---o-------o");
    }
}

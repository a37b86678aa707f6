//! Draws the mazes that follow the designed ones, as text for the same reader as any map file.
//!
//! A maze starts as a full lattice, with a node at every other block. Some nodes become crossings,
//! and pipes are then taken out in mirrored pairs, for as long as that leaves everything joined
//! and no dead end. With no dead end, there are always loops.

use std::sync::Arc;

use glam::IVec2;
use rand::RngExt;
use rand::seq::SliceRandom;
use tuicade_engine::{Direction, DistanceField, MapChoice, Random, Stream};

use super::Maze;
use super::reader::{SPACING, pipe_mark};

/// In nodes. The width is odd, so that there is a middle column for the robot and the drain.
pub const SMALLEST: IVec2 = IVec2::new(9, 6);
const LARGEST: IVec2 = IVec2::new(13, 8);
const LEVELS_PER_SIZE: u32 = 12;
const NODES_PER_MONSTER: i32 = 7;
const CROSSING_CHANCE: f64 = 0.4;
const REMOVAL_CHANCE: f64 = 0.5;
const COVER_CHANCE: f64 = 0.12;
/// The columns and lines of the picture from one node to the next.
const STRIDE: IVec2 = IVec2::new(2 * SPACING.x, 2 * SPACING.y);

pub fn maze(seed: u64, level: u32) -> Maze {
    read(draw(seed, level))
}

pub(super) fn read(text: String) -> Maze {
    let read = MapChoice::own("endless".into(), text).load();
    read.ok().and_then(Arc::into_inner).expect("a generated picture is always a sound map")
}

/// The text of a maze, less its `game` line.
pub fn draw(seed: u64, level: u32) -> String {
    let random = &mut Stream::Layout(level).seeded(seed);
    let nodes = (SMALLEST + IVec2::new(2, 1) * (level / LEVELS_PER_SIZE) as i32).min(LARGEST);
    let mut picture = Picture::tangle(nodes, random);
    picture.furnish();

    let count = (nodes.element_product() / NODES_PER_MONSTER) as usize;
    let monsters: Vec<_> = ["red", "green", "blue"].into_iter().cycle().take(count).collect();
    format!("title: Uncharted\nmonsters: {}\n---\n{}", monsters.join(" "), picture.text())
}

pub(super) struct Picture {
    nodes: IVec2,
    rows: Vec<Vec<char>>,
}

impl Picture {
    /// Pipes, crossings and covers, with a nut at every node.
    pub fn tangle(nodes: IVec2, random: &mut Random) -> Self {
        let mut picture = Self::lattice(nodes);
        picture.add_crossings(random);
        picture.thin_out(random);
        picture.add_covers(random);
        picture
    }

    pub fn text(&self) -> String {
        self.rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    /// Takes all that is right of the middle column from another picture of the same size.
    pub fn take_right_half(&mut self, other: &Self) {
        for (row, others) in self.rows.iter_mut().zip(&other.rows) {
            let start = row.len() / 2 + 1;
            row[start..].copy_from_slice(&others[start..]);
        }
    }

    /// Marks a node and its mirror image.
    pub fn mark(&mut self, node: IVec2, mark: char) {
        self.set(node * STRIDE, mark);
    }

    fn lattice(nodes: IVec2) -> Self {
        let size = (nodes - 1) * STRIDE + 1;
        let mark = |x, y| match (x % STRIDE.x, y % STRIDE.y) {
            (0, 0) => 'o',
            (_, 0) => '-',
            (0, _) => '|',
            _ => ' ',
        };
        let rows = (0..size.y).map(|y| (0..size.x).map(|x| mark(x, y)).collect()).collect();
        Self { nodes, rows }
    }

    fn at(&self, spot: IVec2) -> char {
        let row = self.rows.get(spot.y as usize);
        row.and_then(|row| row.get(spot.x as usize)).copied().unwrap_or(' ')
    }

    /// Sets a mark and its mirror image.
    fn set(&mut self, spot: IVec2, mark: char) {
        let row = &mut self.rows[spot.y as usize];
        let mirrored = row.len() - 1 - spot.x as usize;
        (row[spot.x as usize], row[mirrored]) = (mark, mark);
    }

    /// The nodes of the left half and the middle column.
    fn left_half(&self) -> Vec<IVec2> {
        let row = |y| (0..=self.nodes.x / 2).map(move |x| IVec2::new(x, y));
        (0..self.nodes.y).flat_map(row).collect()
    }

    fn is_crossing(&self, node: IVec2) -> bool {
        matches!(self.at(node * STRIDE), '-' | '|')
    }

    fn ways(&self, node: IVec2) -> impl Iterator<Item = Direction> {
        let is_open = move |way: &Direction| self.at(node * STRIDE + way.offset()) != ' ';
        Direction::ALL.into_iter().filter(is_open)
    }

    /// Draws the pipe from a node to the next with `mark`.
    pub fn lay(&mut self, node: IVec2, way: Direction, mark: char) {
        for step in 1..STRIDE.dot(way.offset()) {
            self.set(node * STRIDE + way.offset() * step, mark);
        }
    }

    /// Crossings keep off the rim and the middle column, and are never next to each other.
    fn add_crossings(&mut self, random: &mut Random) {
        let last = IVec2::new(self.nodes.x / 2, self.nodes.y - 1);
        let mut inner = self.left_half();
        inner.retain(|node| node.cmpgt(IVec2::ZERO).all() && node.cmplt(last).all());
        inner.shuffle(random);
        for (turn, node) in inner.into_iter().enumerate() {
            let has_room = Direction::ALL.iter().all(|way| !self.is_crossing(node + way.offset()));
            if has_room && (turn == 0 || random.random_bool(CROSSING_CHANCE)) {
                self.set(node * STRIDE, if random.random() { '-' } else { '|' });
            }
        }
    }

    /// The pipes of the left half that do not lead to a crossing, in a random order.
    fn plain_pipes(&self, random: &mut Random) -> Vec<(IVec2, Direction)> {
        let both = |node| [(node, Direction::Right), (node, Direction::Down)];
        let mut pipes: Vec<_> = self.left_half().into_iter().flat_map(both).collect();
        pipes.retain(|&(node, way)| {
            let end = node + way.offset();
            end.x <= self.nodes.x / 2
                && self.ways(node).any(|open| open == way)
                && !self.is_crossing(node)
                && !self.is_crossing(end)
        });
        pipes.shuffle(random);
        pipes
    }

    fn thin_out(&mut self, random: &mut Random) {
        for (node, way) in self.plain_pipes(random) {
            if random.random_bool(REMOVAL_CHANCE) {
                self.lay(node, way, ' ');
                let ends = [node, node + way.offset()];
                if ends.iter().any(|&end| self.ways(end).count() < 2) || !self.is_joined() {
                    self.lay(node, way, pipe_mark(way));
                }
            }
        }
    }

    fn is_joined(&self) -> bool {
        let width = self.nodes.x;
        let node_of = |index: usize| IVec2::new(index as i32 % width, index as i32 / width);
        let count = self.nodes.element_product() as usize;
        let mut field = DistanceField::new(count);
        field.fill([0], DistanceField::UNBOUNDED, |index| {
            let node = node_of(index);
            self.ways(node).map(move |way| {
                let next = node + way.offset();
                let next = if self.is_crossing(next) { next + way.offset() } else { next };
                (next.y * width + next.x) as usize
            })
        });
        (0..count).all(|index| field.get(index).is_some() || self.is_crossing(node_of(index)))
    }

    fn add_covers(&mut self, random: &mut Random) {
        for (node, way) in self.plain_pipes(random) {
            if random.random_bool(COVER_CHANCE) {
                self.set(node * STRIDE + way.offset() * SPACING, '#');
            }
        }
    }

    fn furnish(&mut self) {
        let (middle, bottom) = (self.nodes.x / 2, self.nodes.y - 1);
        for (x, y, mark) in [
            (0, 0, '*'),
            (0, bottom, '*'),
            (middle / 2, bottom, '*'),
            (middle, 1, 'M'),
            (middle, bottom - 2, 'B'),
            (middle, bottom - 1, 'R'),
        ] {
            self.mark(IVec2::new(x, y), mark);
        }
    }
}

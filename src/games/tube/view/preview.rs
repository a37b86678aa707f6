//! A maze in the editor, in the game's own pipes and sprites.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use tuicade_engine::MapChoice;
use tuicade_engine::draw::{Canvas, theme};
use tuicade_engine::editing::{Grid, MapText, Preview};

use super::art::{ACCENT, BRASS, HULL, MORTAR, OIL, PAINTS, POWER, SILVER, UNLIT, skin_of};
use super::lens::{LARGEST_PITCH, Lens, SMALLEST_PITCH};
use super::pipes;
use crate::games::tube::map::reader::SPACING;
use crate::games::tube::map::{Block, Breed, Item, Maze};

struct MazePreview {
    map: MapText,
    maze: Option<Arc<Maze>>,
}

pub fn prepare(map: &MapText, draft: &MapChoice) -> Box<dyn Preview> {
    Box::new(MazePreview { map: map.clone(), maze: draft.load().ok() })
}

impl MazePreview {
    fn draw_contents(&self, block: &Block, lens: Lens, canvas: &mut Canvas) {
        let mark = self.map.at(block.place * SPACING + IVec2::Y * self.map.blank_rows());
        let (sprite, skin) = match (block.item, mark) {
            (Some(Item::Nut), _) => (lens.props.nut, BRASS),
            (Some(Item::Bolt), _) => (lens.props.bolt, SILVER),
            (Some(Item::PowerCell), _) => (lens.props.power_cell, POWER),
            (None, '#') => (lens.props.lamp.facing(block.axis()), UNLIT),
            (None, 'R') => (lens.cast.robot[0], HULL),
            (None, 'M') => (lens.cast.red[0], skin_of(Breed::Red)),
            (None, 'B') => (lens.props.oil_can, OIL),
            (None, _) => return,
        };
        lens.stamp(canvas, lens.item_pixel(block), sprite, skin);
    }
}

/// For a maze seen from too far for its pipes to have any width.
fn draw_lines(maze: &Maze, grid: Grid, canvas: &mut Canvas) {
    for block in &maze.blocks {
        for (way, _) in block.ways() {
            canvas.line(grid.middle(block.place), grid.middle(block.place + way.offset()), ACCENT);
        }
    }
}

impl Preview for MazePreview {
    fn draw_plan(&self, grid: Grid, canvas: &mut Canvas) -> bool {
        let Some(maze) = &self.maze else { return false };
        let skipped = self.map.blank_rows() as f32 / SPACING.y as f32;
        let grid = Grid { origin: grid.origin + Vec2::Y * skipped * grid.pitch, ..grid };
        canvas.clear(MORTAR);
        if grid.pitch.x < SMALLEST_PITCH as f32 || grid.pitch.x.fract() > 0.0 {
            draw_lines(maze, grid, canvas);
            return true;
        }
        let mut lens = Lens::new((grid.pitch.x as i32).min(LARGEST_PITCH), canvas.palette());
        lens.anchor = (grid.middle(IVec2::ZERO) - 0.5).floor().as_ivec2();
        let (first, last) = (lens.place(IVec2::ZERO), lens.place(canvas.size()));
        // A dot wherever a block could go.
        for y in first.y.max(-skipped as i32)..=last.y {
            (first.x.max(0)..=last.x)
                .for_each(|x| canvas.dot(lens.middle(IVec2::new(x, y)), theme::EDGE));
        }
        let blocks: Vec<_> = maze.within(first, last).collect();
        pipes::draw_all(canvas, lens, maze, &blocks, |_| &PAINTS[0]);
        for block in blocks {
            self.draw_contents(&maze[block], lens, canvas);
        }
        true
    }
}

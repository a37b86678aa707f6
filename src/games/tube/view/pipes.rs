//! Draws pipes with lit walls, and a dark inside for the actors to stand out against.
//! Each piece is shaded once for each size, and then only copied.

use std::sync::OnceLock;

use glam::{IVec2, Vec2, Vec2Swizzles};
use tuicade_engine::Direction;
use tuicade_engine::draw::{Canvas, Role};

use super::art::{COPPER, DARKEST, Metal, OUTLINE, STEEL, Texel};
use super::lens::{LARGEST_PITCH, Lens};
use crate::games::tube::map::{Block, BlockId, Lie, Maze};

/// Towards the light.
const LIGHT: Vec2 = Vec2::splat(-std::f32::consts::FRAC_1_SQRT_2);

/// A block's square, row by row: each texel's index, or nothing where the brick shows through.
type Tile = Vec<Option<u8>>;
/// Every piece at one size.
type Tiles = [OnceLock<Tile>; Piece::COUNT];

/// What can be drawn in one block's square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// Pipe that leaves by these ways, in the order of [`Direction::ALL`].
    Run([bool; 4]),
    /// A closed, straight pipe.
    Casing { horizontal: bool },
    /// The collar where one kind of pipe is bolted to another.
    Flange(Direction),
}

/// Draws the pipes of `blocks`, with the bridges on top. `paint` is for all but those and covers.
pub fn draw_all(
    canvas: &mut Canvas,
    lens: Lens,
    maze: &Maze,
    blocks: &[BlockId],
    paint: impl Fn(&Block) -> &'static Metal,
) {
    for is_bridge in [false, true] {
        for &id in blocks.iter().filter(|&&id| (maze[id].lie == Lie::Bridge) == is_bridge) {
            draw(canvas, lens, maze, id, paint(&maze[id]));
        }
    }
}

fn draw(canvas: &mut Canvas, lens: Lens, maze: &Maze, id: BlockId, paint: &Metal) {
    let block = &maze[id];
    let run = Piece::Run(block.links.map(|link| link.is_some()));
    let (piece, metal) = match block.lie {
        Lie::Open | Lie::Under => (run, paint),
        Lie::Bridge => (run, &COPPER),
        Lie::Covered => (Piece::Casing { horizontal: block.is_horizontal() }, &STEEL),
    };
    if block.lie == Lie::Bridge && lens.wall > 0 && maze.is_crossing(id) {
        // The shadow on the pipe beneath shows which of the two is on top.
        let size = IVec2::new(lens.pitch, lens.bore + 2 * lens.wall);
        let size = if block.is_horizontal() { size } else { size.yx() };
        canvas.rect(lens.middle(block.place) - size / 2, size, OUTLINE);
    }
    piece.draw(canvas, lens, block, metal);
    if matches!(block.lie, Lie::Bridge | Lie::Covered) && lens.wall > 0 {
        for (way, _) in block.ways().filter(|&(_, next)| maze[next].lie != block.lie) {
            Piece::Flange(way).draw(canvas, lens, block, metal);
        }
    }
}

impl Piece {
    /// 16 runs, 2 casings and 4 flanges.
    const COUNT: usize = 22;

    fn number(self) -> usize {
        match self {
            Self::Run(ways) => ways.iter().fold(0, |bits, &way| 2 * bits + usize::from(way)),
            Self::Casing { horizontal } => 16 + usize::from(horizontal),
            Self::Flange(way) => 18 + way.index(),
        }
    }

    fn tile(self, lens: Lens) -> &'static Tile {
        const PITCHES: usize = LARGEST_PITCH as usize + 1;
        static SIZES: [OnceLock<Box<Tiles>>; 3 * PITCHES] = [const { OnceLock::new() }; _];
        // A pitch has three looks: with no walls, with shaded ones and with flat ones.
        let look = if lens.wall == 0 { 0 } else { 1 + usize::from(lens.is_crowded()) };
        let tiles = SIZES[look * PITCHES + lens.pitch as usize].get_or_init(Box::default);
        tiles[self.number()].get_or_init(|| self.shade(lens))
    }

    fn draw(self, canvas: &mut Canvas, lens: Lens, block: &Block, metal: &Metal) {
        let texture = match metal.texture[usize::from(!block.is_horizontal())] {
            _ if !lens.palette.is_monochrome() => ' ',
            // Letters need a fainter ground than solid figures do.
            ':' if lens.palette.is_ascii() => '.',
            texture => texture,
        };
        let corner = lens.middle(block.place) - lens.pitch / 2 - canvas.origin();
        let cut_off = (-corner.x).clamp(0, lens.pitch) as usize;
        for (y, texels) in (corner.y..).zip(self.tile(lens).chunks(lens.pitch as usize)) {
            let pixels = canvas.screen_span(y, corner.x..corner.x + lens.pitch);
            for (pixel, texel) in pixels.iter_mut().zip(&texels[cut_off..]) {
                if let Some(index) = *texel {
                    *pixel = Role { ascii: texture as u8, ..metal.roles[usize::from(index)] };
                }
            }
        }
    }

    fn shade(self, lens: Lens) -> Tile {
        let pixels =
            (0..lens.pitch * lens.pitch).map(|n| IVec2::new(n % lens.pitch, n / lens.pitch));
        pixels.map(|pixel| self.texel(lens, pixel - lens.pitch / 2).map(Texel::index)).collect()
    }

    /// What shows at `pixel`, counted from the block's middle.
    fn texel(self, lens: Lens, pixel: IVec2) -> Option<Texel> {
        let radius = lens.bore as f32 / 2.0;
        let thick = radius + lens.wall as f32;
        let across = |horizontal| pixel.as_vec2() * if horizontal { Vec2::Y } else { Vec2::X };
        match self {
            Self::Run(ways) => {
                let offset = off_centre_line(ways, pixel.as_vec2(), lens);
                if offset.length() <= radius {
                    return Some(open_pipe(offset, radius, lens));
                }
                let caster = (pixel - lens.wall).as_vec2();
                (off_centre_line(ways, caster, lens).length() <= radius).then_some(Texel::Shadow)
            }
            Self::Casing { horizontal } => closed_pipe(across(horizontal), thick, 1),
            Self::Flange(way) => {
                let beyond = pixel + lens.pitch / 2 + way.offset() * lens.wall;
                let is_at_edge = beyond.min_element() < 0 || beyond.max_element() >= lens.pitch;
                closed_pipe(across(way.is_horizontal()), thick, 0).filter(|_| is_at_edge)
            }
        }
    }
}

/// The way from the nearest point of a pipe's centre line to `point`.
fn off_centre_line(ways: [bool; 4], point: Vec2, lens: Lens) -> Vec2 {
    let arms = Direction::ALL.into_iter().filter(|way| ways[way.index()]);
    let arms = arms.map(|way| way.offset().as_vec2());
    let inward: Vec2 = arms.clone().sum();
    let is_bend = arms.clone().count() == 2 && inward != Vec2::ZERO && lens.has_round_bends();
    let from_pivot = point - inward * lens.bend_radius();
    if is_bend && (from_pivot * inward).cmple(Vec2::ZERO).all() {
        return from_pivot - from_pivot.normalize_or(-inward.normalize()) * lens.bend_radius();
    }
    let from_arms = arms.map(|arm| point - arm * point.dot(arm).max(0.0));
    from_arms.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or(point)
}

/// An open pipe at `offset` from its axis. Each wall is rounded, and lit from the top left.
fn open_pipe(offset: Vec2, radius: f32, lens: Lens) -> Texel {
    let (facing, depth) = (offset.normalize_or_zero().dot(LIGHT), radius - offset.length());
    let is_lit = |band: f32| facing > 0.5 && depth < band;
    let wall = lens.wall as f32;
    if lens.wall == 0 {
        Texel::Shell(if is_lit(1.0) && lens.bore == 3 { 3 } else { DARKEST })
    } else if lens.is_crowded() {
        let tone = if facing > 0.0 { 1 } else { 3 };
        if depth < wall { Texel::Wall(tone) } else { Texel::Inside(DARKEST) }
    } else if depth < wall {
        Texel::Wall(tone_of(facing * (1.6 - 2.0 * depth / wall), [0.7, 0.0, -0.3]))
    } else {
        Texel::Inside(if is_lit(wall + (lens.bore / 7) as f32) { 3 } else { DARKEST })
    }
}

/// The outside of a cylinder at `offset` from its axis, `dimmed` by some tones.
fn closed_pipe(offset: Vec2, radius: f32, dimmed: u8) -> Option<Texel> {
    let slope = offset / radius;
    let height = Some(1.0 - slope.length_squared()).filter(|&squared| squared >= 0.0)?.sqrt();
    let light = 0.9 * height + 0.6 * slope.dot(LIGHT);
    Some(Texel::Shell(tone_of(light, [0.94, 0.8, 0.45]) + dimmed))
}

/// `floors` is the least light for each tone, brightest first.
fn tone_of(light: f32, floors: [f32; 3]) -> u8 {
    floors.iter().filter(|&&floor| light < floor).count() as u8
}

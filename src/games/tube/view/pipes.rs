//! Draws pipes as lit cylinders. Each piece is shaded once for each lens, then only copied.

use std::sync::OnceLock;

use glam::{IVec2, Vec2};
use tuicade_engine::Direction;
use tuicade_engine::draw::{Canvas, Role, theme};

use super::art::{COPPER, Metal, STEEL};
use super::lens::{LENSES, Lens};
use crate::games::tube::map::{Block, Lie, Maze};

/// How far the light leans towards the top left.
const LIGHT_LEAN: f32 = 0.4;
/// The least light for each of a metal's tones but the darkest.
const TONE_FLOORS: [f32; 4] = [0.97, 0.88, 0.6, 0.2];
const DARKEST: usize = TONE_FLOORS.len();
/// How many tones darker a pipe is beside a bridge. Any darker, and it would seem to end there.
const BRIDGE_SHADE: usize = 2;

/// A block's square, row by row, with nothing where the wall shows through.
type Tile = Vec<Option<Texel>>;

/// What can be drawn in one block's square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// Pipe that leaves by these ways, in the order of [`Direction::ALL`].
    Run([bool; 4]),
    /// The two ends of a straight pipe that show beside a bridge.
    Dip { horizontal: bool },
    /// A straight pipe as thick as a flange.
    Casing { horizontal: bool },
    /// The collar where one kind of pipe is bolted to another.
    Flange(Direction),
}

#[derive(Clone, Copy)]
enum Texel {
    Shadow,
    /// A tone, and which of a metal's ASCII forms goes with it.
    Metal(u8, Part),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    LevelRim,
    UprightRim,
    RisingRim,
    FallingRim,
    Core,
}

/// Draws the pipe of one block. At a crossing, the lower block must come after the upper.
pub fn draw(canvas: &mut Canvas, lens: Lens, maze: &Maze, block: &Block, paint: &Metal) {
    let horizontal = block.is_horizontal();
    let run = Piece::Run(block.links.map(|link| link.is_some()));
    let (piece, metal) = match block.lie {
        Lie::Open => (run, paint),
        Lie::Bridge => (run, &COPPER),
        Lie::Under => (Piece::Dip { horizontal }, paint),
        Lie::Covered => (Piece::Casing { horizontal }, &STEEL),
    };
    piece.draw(canvas, lens, block.place, metal);
    if matches!(block.lie, Lie::Bridge | Lie::Covered) {
        for (way, _) in block.ways().filter(|&(_, next)| maze[next].lie != block.lie) {
            Piece::Flange(way).draw(canvas, lens, block.place, metal);
        }
    }
}

impl Piece {
    const COUNT: usize = 24;

    fn number(self) -> usize {
        match self {
            Self::Run(ways) => ways.iter().fold(0, |bits, &way| 2 * bits + usize::from(way)),
            Self::Dip { horizontal } => 16 + usize::from(horizontal),
            Self::Casing { horizontal } => 18 + usize::from(horizontal),
            Self::Flange(way) => 20 + way.index(),
        }
    }

    fn draw(self, canvas: &mut Canvas, lens: Lens, place: IVec2, metal: &Metal) {
        static TILES: [[OnceLock<Tile>; Piece::COUNT]; LENSES.len()] =
            [const { [const { OnceLock::new() }; Piece::COUNT] }; LENSES.len()];
        let tile = TILES[lens.number][self.number()].get_or_init(|| self.shade(lens));
        let corner = place * lens.pitch - canvas.origin();
        let cut_off = (-corner.x).clamp(0, lens.pitch) as usize;
        for (y, texels) in (corner.y..).zip(tile.chunks(lens.pitch as usize)) {
            let pixels = canvas.screen_span(y, corner.x..corner.x + lens.pitch);
            for (pixel, texel) in pixels.iter_mut().zip(&texels[cut_off..]) {
                match *texel {
                    None => {}
                    Some(Texel::Shadow) => *pixel = theme::SHADOW,
                    Some(Texel::Metal(tone, part)) => *pixel = role(metal, tone, part),
                }
            }
        }
    }

    fn shade(self, lens: Lens) -> Tile {
        let pixels =
            (0..lens.pitch * lens.pitch).map(|n| IVec2::new(n % lens.pitch, n / lens.pitch));
        pixels.map(|pixel| self.texel(lens, pixel - lens.pitch / 2)).collect()
    }

    /// What shows at `pixel`, counted from the block's middle.
    fn texel(self, lens: Lens, pixel: IVec2) -> Option<Texel> {
        let thin = lens.bore as f32 / 2.0;
        let trim = lens.magnification();
        let thick = thin + trim.min((lens.pitch - lens.bore) / 2) as f32;
        // For a straight piece: how far along it the pixel is, and its offset from the axis.
        let along = |horizontal| if horizontal { pixel.x.abs() } else { pixel.y.abs() };
        let across = |horizontal| pixel.as_vec2() * if horizontal { Vec2::Y } else { Vec2::X };
        match self {
            Self::Run(ways) => {
                let off_line = |pixel: IVec2| off_centre_line(ways, pixel.as_vec2(), lens);
                let is_shadowed = off_line(pixel - trim).length() <= thin;
                lit(off_line(pixel), thin, 0).or(is_shadowed.then_some(Texel::Shadow))
            }
            Self::Dip { horizontal } => {
                let clearance = along(horizontal) - lens.bore / 2;
                let dimmed = if clearance <= trim { BRIDGE_SHADE } else { 0 };
                lit(across(horizontal), thin, dimmed).filter(|_| clearance > 0)
            }
            Self::Casing { horizontal } => lit(across(horizontal), thick, 1),
            Self::Flange(way) => {
                let beyond = pixel + lens.pitch / 2 + way.offset() * trim;
                let is_at_edge = beyond.min_element() < 0 || beyond.max_element() >= lens.pitch;
                lit(across(way.is_horizontal()), thick, 0).filter(|_| is_at_edge)
            }
        }
    }
}

fn role(metal: &Metal, tone: u8, part: Part) -> Role {
    Role {
        xterm: metal.tones[usize::from(tone)],
        ansi: if part == Part::Core { metal.core } else { metal.rim },
        ascii: metal.ascii[part as usize],
        ..theme::SHADOW
    }
}

/// The way from the nearest point of a pipe's centre line to `point`.
fn off_centre_line(ways: [bool; 4], point: Vec2, lens: Lens) -> Vec2 {
    let arms = Direction::ALL.into_iter().filter(|way| ways[way.index()]);
    let arms = arms.map(|way| way.offset().as_vec2());
    let inward: Vec2 = arms.clone().sum();
    let is_bend = arms.clone().count() == 2 && inward != Vec2::ZERO;
    let from_pivot = point - inward * lens.bend_radius();
    if is_bend && (from_pivot * inward).cmple(Vec2::ZERO).all() {
        return from_pivot - from_pivot.normalize_or(-inward.normalize()) * lens.bend_radius();
    }
    let from_arms = arms.map(|arm| point - arm * point.dot(arm).max(0.0));
    from_arms.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or(point)
}

/// The surface of a cylinder at `offset` from its axis, `dimmed` by some tones.
fn lit(offset: Vec2, radius: f32, dimmed: usize) -> Option<Texel> {
    let slope = offset / radius;
    let height = Some(1.0 - slope.length_squared()).filter(|&squared| squared >= 0.0)?.sqrt();
    let light = (height - LIGHT_LEAN * slope.element_sum()) / Vec2::new(1.0, LIGHT_LEAN).length();
    let tone = TONE_FLOORS.iter().filter(|&&floor| light < floor).count();
    let part = match offset.abs() {
        _ if offset.length() <= radius - 1.0 => Part::Core,
        Vec2 { x, y } if y > 2.0 * x => Part::LevelRim,
        Vec2 { x, y } if x > 2.0 * y => Part::UprightRim,
        _ if offset.element_product() > 0.0 => Part::RisingRim,
        _ => Part::FallingRim,
    };
    Some(Texel::Metal((tone + dimmed).min(DARKEST) as u8, part))
}

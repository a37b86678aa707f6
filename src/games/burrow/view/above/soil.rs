//! The grain of each stratum's earth: crumbs of loam, beds of clay and slanting sheets of slate.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use tuicade_engine::noise;

use super::materials::Material;
use crate::games::burrow::rules::earth::STRATA;

/// The pattern repeats after this many pixels each way.
pub const SIDE: i32 = 96;

/// One pixel of earth.
#[derive(Clone, Copy)]
pub struct Grain {
    pub material: Material,
    /// How many pixels further from the lamp it seems. Each clod has its own, so the light has a
    /// ragged edge.
    pub dimness: u8,
}

static TILES: LazyLock<[Vec<Grain>; STRATA as usize]> = LazyLock::new(|| {
    let tile = |grain: fn(IVec2) -> Grain| {
        (0..SIDE * SIDE).map(|index| grain(IVec2::new(index % SIDE, index / SIDE))).collect()
    };
    [tile(loam), tile(clay), tile(slate)]
});

/// The endless row of earth that runs right from a pixel, by the distance along it.
pub fn row(stratum: i32, left: IVec2) -> impl Fn(usize) -> Grain {
    let start = left.rem_euclid(IVec2::splat(SIDE));
    let row = &TILES[stratum as usize][(start.y * SIDE) as usize..][..SIDE as usize];
    move |x| row[(start.x as usize + x) % SIDE as usize]
}

/// A pixel of a clod, or of the gap beside it. The random bits of `chance` pick its look.
fn grain(chance: u32, is_gap: bool) -> Grain {
    let material = match chance % 5 {
        _ if is_gap => Material::Soil,
        0 => Material::PaleClod,
        1 | 2 => Material::Clod,
        _ => Material::DarkClod,
    };
    Grain { material, dimness: (chance >> 8) as u8 % 7 }
}

/// Random bits for one square of a grid that repeats after `count` squares.
fn chance(square: IVec2, count: IVec2, salt: i32) -> u32 {
    let square = square.rem_euclid(count);
    noise(square.x, square.y, salt)
}

fn loam(pixel: IVec2) -> Grain {
    const CRUMB: IVec2 = IVec2::new(6, 4);
    let squares = (0..9).map(|n| pixel / CRUMB + IVec2::new(n % 3, n / 3) - 1);
    let crumbs = squares.map(|square| {
        let chance = chance(square, SIDE / CRUMB, 0);
        let middle =
            square * CRUMB + IVec2::new((chance >> 16) as i32, (chance >> 24) as i32) % CRUMB;
        (((pixel - middle) * IVec2::new(2, 3)).length_squared(), chance)
    });
    let (distance, chance) = crumbs.min().unwrap_or_default();
    grain(chance, distance > 26)
}

fn clay(pixel: IVec2) -> Grain {
    const BED: IVec2 = IVec2::new(12, 3);
    let wave = |turns: f32| Vec2::from_angle(pixel.x as f32 * turns * TAU / SIDE as f32).y;
    let y = pixel.y + (2.5 * wave(2.0) + 1.2 * wave(5.0)).round() as i32;
    let bed = y.div_euclid(BED.y);
    let x = pixel.x + (chance(IVec2::new(0, bed), SIDE / BED, 1) % 12) as i32;
    grain(chance(IVec2::new(x / BED.x, bed), SIDE / BED, 2), y.rem_euclid(BED.y) == 0)
}

fn slate(pixel: IVec2) -> Grain {
    const SHEET: IVec2 = IVec2::new(8, 6);
    let across = pixel.x + 2 * pixel.y;
    let along = pixel.y + (chance(IVec2::new(across / SHEET.x, 0), SIDE / SHEET, 3) % 6) as i32;
    let chance = chance(IVec2::new(across, along) / SHEET, SIDE / SHEET, 4);
    grain(chance, across % SHEET.x < 2 || along % SHEET.y == 0)
}

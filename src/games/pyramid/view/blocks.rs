//! Draws the blocks from back to front, each in the colours of its state and its light.

use glam::{IVec2, Vec2};
use strum::{EnumCount, VariantArray};
use tuicade_engine::draw::Role;
use tuicade_engine::{Direction, Ticks};

use super::layout::Layout;
use super::lens::Lens;
use super::scene::Scene;
use super::stamp::{Facet, Span, Stamp};
use super::stones::{self, Stone, Tone};
use super::surface::{Owner, Surface};
use crate::games::pyramid::rules::blocks::Glow;
use crate::games::pyramid::rules::charm::{Charm, Power};

const AREA_FLASH: Ticks = Ticks::millis(500);
/// How long the wave of light takes from one step to the next, after a clear.
const WAVE: Ticks = Ticks::millis(130);

/// How one block looks.
struct Finish {
    stone: &'static Stone,
    /// The same, unless something has marked the block.
    top: &'static Stone,
    light: usize,
    /// How far each neighbour on the screen stands above it, in the order of [`Direction`].
    rises: [i32; 4],
}

pub fn draw(scene: &Scene, layout: Layout, lens: Lens, surface: &mut Surface) {
    let (terrain, stamp, size) = (scene.terrain(), Stamp::new(lens, layout), lens.block);
    let is_at_rest = lens.swung() == Vec2::X;
    let lines = scene.level.enemies.iter().filter_map(|enemy| scene.line_of_attack(enemy));
    let marked = scene.level.weather.iter().flat_map(|weather| &weather.blocks).copied();
    let marked = marked.filter(|_| !scene.is_cleared());
    let in_danger: Vec<_> = lines.flat_map(|(_, blocks)| blocks).chain(marked).collect();
    for (block, corner) in in_view(scene, lens, surface) {
        let height = terrain.height(block);
        let rises = Direction::ALL.map(|way| terrain.height(block + lens.to_map(way)) - height);
        let finish = Finish::of(scene, block, in_danger.contains(&block), rises);
        let colors: [Role; Facet::COUNT] =
            std::array::from_fn(|nth| finish.role(Facet::VARIANTS[nth], layout));
        surface.begin(Owner { block, shadow: finish.top.role(Tone::Seam, finish.light, ' ') });
        let mut print = |spans: &[Span], at: IVec2| {
            for Span { y, columns, facet } in spans {
                surface.print(
                    at.y + y,
                    at.x + columns.start..at.x + columns.end,
                    colors[*facet as usize],
                );
            }
        };
        // In a swing even a hidden wall gets one layer, to fill any gap that rounding leaves.
        let layers = -rises[1..].iter().min().unwrap_or(&0);
        for layer in (0..layers.max((!is_at_rest).into())).rev() {
            print(&stamp.walls, corner + IVec2::Y * layer * size.rise);
        }
        print(&stamp.top, corner);
        // An underscore is at the foot of its cell, so a back edge is drawn in the row behind.
        if layout.is_lettered && rises[Direction::Up.index()] < 0 && is_at_rest {
            let line = finish.stone.role(Tone::Seam, 0, '_');
            surface.print(corner.y - 1, corner.x + 1..corner.x + size.width, line);
        }
    }
}

/// The blocks that may show, from back to front, each with the back left corner of its top.
fn in_view(scene: &Scene, lens: Lens, surface: &Surface) -> Vec<(IVec2, IVec2)> {
    let (terrain, size) = (scene.terrain(), lens.block);
    let reach = IVec2::new(2 * size.width, 2 * size.depth + size.rise * terrain.peak);
    let (first, last) = (surface.origin - reach, surface.origin + surface.size + size.width);
    let placed = terrain.blocks.iter().map(|&block| {
        let corner = lens.project(terrain.top(block)) - lens.half_top();
        (block, (corner + 0.5).floor().as_ivec2())
    });
    let mut shown: Vec<_> =
        placed.filter(|(_, at)| at.cmpge(first).all() && at.cmple(last).all()).collect();
    shown.sort_by_cached_key(|(block, _)| (lens.nearness(block.as_vec2()) * 256.0) as i32);
    shown
}

impl Finish {
    fn of(scene: &Scene, block: IVec2, is_in_danger: bool, rises: [i32; 4]) -> Self {
        let light = scene.candlelight(block);
        let (stone, light) = match scene.level.glow(block) {
            Glow::Lit if is_in_wave(scene, block) => (&stones::FLASH, 0),
            // Steps take turns at two golds, or a lit pyramid would look flat.
            Glow::Lit if scene.terrain().height(block) % 2 == 0 => (&stones::PALE_LIT, 0),
            Glow::Lit => (&stones::LIT, 0),
            Glow::Ember => (&stones::EMBER, light / 2),
            Glow::Dark => (&scene.landscape.dark, light),
        };
        let tint = scene.level.charms.iter().find_map(|charm| tint(scene, charm, block));
        match is_in_danger.then_some(&stones::DANGER).or(tint) {
            Some(top) => Self { stone, top, light: 0, rises },
            None => Self { stone, top: stone, light, rises },
        }
    }

    fn role(&self, facet: Facet, layout: Layout) -> Role {
        let [back, right, front, left] = self.rises;
        let top = |tone, letter| self.top.role(tone, self.light, letter);
        let wall = |tone, letter| self.stone.role(tone, self.light, letter);
        // An edge is bright over a drop and dark under a wall, which is what shows the steps.
        let edge = |rise: i32| match rise {
            ..0 if !layout.is_lettered => Tone::Rim,
            ..=0 => Tone::Seam,
            1.. => Tone::Wall,
        };
        let plain = top(Tone::Top, ' ');
        let has_inlay = layout.is_detailed || self.top.letter != ' ';
        match facet {
            Facet::Inlay if layout.is_lettered && self.top.letter != ' ' => {
                top(Tone::Darkest, self.top.letter)
            }
            Facet::Inlay => self.top.lamp.filter(|_| has_inlay).unwrap_or(plain),
            Facet::BackEdge if layout.is_lettered => plain,
            Facet::BackEdge => top(edge(back), ' '),
            Facet::LeftEdge => top(edge(left), '/'),
            Facet::FrontEdge if front < 0 => top(Tone::Rim, '_'),
            Facet::FrontEdge => top(if layout.is_lettered { Tone::Seam } else { Tone::Top }, '_'),
            Facet::RightEdge if right < 0 && !layout.is_lettered => top(Tone::Rim, ' '),
            Facet::RightEdge if right > 0 && !layout.is_lettered => top(Tone::Wall, ' '),
            Facet::Top | Facet::RightEdge => plain,
            Facet::Front => wall(Tone::Wall, ' '),
            Facet::Window => self.stone.lamp.unwrap_or(wall(Tone::Darkest, ' ')),
            Facet::Foot => wall(Tone::Wall, '_'),
            Facet::Joint => wall(Tone::Darkest, '|'),
            Facet::Side => wall(Tone::Darkest, '/'),
            Facet::SideJoint => wall(Tone::Wall, '/'),
        }
    }
}

/// A charm colours its whole area for a moment when it goes off.
fn tint(scene: &Scene, charm: &Charm, block: IVec2) -> Option<&'static Stone> {
    let stone = if charm.power == Power::Bomb { &stones::FLASH } else { &stones::FROSTY };
    (scene.age(charm.set_off?) < AREA_FLASH && charm.covers(block)).then_some(stone)
}

fn is_in_wave(scene: &Scene, block: IVec2) -> bool {
    let crest = scene.campaign.stage_age().0 / WAVE.0;
    scene.allows_motion && scene.is_cleared() && crest == scene.terrain().height(block) as u32
}

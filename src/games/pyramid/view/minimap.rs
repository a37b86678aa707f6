//! For a map that does not fit: a panel beside the picture, with the map seen from above and
//! turned to agree with the arrow keys. It has its own columns, so it covers nothing.

use glam::IVec2;
use tuicade_engine::draw::{Ansi, Canvas, Layer, Role, theme};

use super::art::{self, Mood};
use super::layout::Layout;
use super::lens::Lens;
use super::scene::Scene;
use crate::games::pyramid::rules::blocks::Glow;
use crate::games::pyramid::rules::moth::Moth;

const DIVIDER: Role = Role::ground(236, Ansi::DarkGrey, '|');

/// Two tones take turns, step by step. Without colour, only what is left to do shows.
const fn tones(glow: Glow) -> [Role; 2] {
    let ([odd, even], ansi, letter) = match glow {
        Glow::Dark => ([60, 239], Ansi::Blue, ':'),
        Glow::Ember => ([131, 95], Ansi::Magenta, '+'),
        Glow::Lit => ([214, 172], Ansi::Yellow, ' '),
    };
    [Role::ground(even, ansi, letter), Role::ground(odd, ansi, letter)]
}

pub fn draw(scene: &Scene, layout: Layout, lens: Lens, canvas: &mut Canvas) {
    let (panel, size) = (IVec2::X * layout.window.x, canvas.size() - IVec2::X * layout.window.x);
    let room = size.x - 3;
    if room <= 0 {
        return;
    }
    canvas.side_panel(size.x, theme::NIGHT, DIVIDER);
    let middle = panel + IVec2::new(2 + room / 2, size.y / 2);
    draw_map(scene, lens, middle, room, canvas);
    let percent = format!("{}% lit", (scene.share_lit() * 100.0) as u32);
    let below = room / 2 + 1 + canvas.cell_size().y / canvas.scale();
    canvas.label(middle + IVec2::Y * below, &percent, theme::QUIET, Some(theme::NIGHT));
}

/// Of a map more than `room` blocks across, it shows the part around the hero.
fn draw_map(scene: &Scene, lens: Lens, middle: IVec2, room: i32, canvas: &mut Canvas) {
    let (level, terrain) = (scene.level, scene.terrain());
    let shown = terrain.size.min(IVec2::splat(room));
    let first = (level.hero.block - shown / 2).clamp(IVec2::ZERO, terrain.size - shown);
    let (far_corner, pixels) = (lens.to_grid(shown - 1), room / shown.max_element());
    let top_left = middle - (far_corner.abs() + 1) * pixels / 2;
    let mut mark = |block: IVec2, role: Role| {
        let offset = block - first;
        if offset.cmpge(IVec2::ZERO).all() && offset.cmplt(shown).all() {
            let turned = lens.to_grid(offset) - far_corner.min(IVec2::ZERO);
            canvas.rect(top_left + turned * pixels, IVec2::splat(pixels), role);
        }
    };
    for &block in &terrain.blocks {
        mark(block, tones(level.glow(block))[terrain.height(block) as usize % 2]);
    }
    // Without colour these are letters, and only the hero is solid.
    let lettered = |role| Role { layer: Layer::Detail, ..role };
    level.moth.and_then(Moth::block).into_iter().for_each(|block| mark(block, lettered(art::MOTH)));
    level.present_enemies().for_each(|enemy| mark(enemy.block, lettered(Mood::of(enemy).color())));
    mark(level.hero.block, art::WAX);
}

//! The small map in the corner, seen from above and turned to agree with the arrow keys.

use glam::IVec2;
use tuicade_engine::draw::{Canvas, Role};

use super::lens::Lens;
use super::{Shot, art};
use crate::games::pyramid::rules::blocks::Glow;

/// The most world pixels along its side. Of a larger map it shows the part around the hero.
const SIDE: i32 = 14;
/// It is drawn at twice the size only if this many of it would fit across the picture.
const WIDTHS_IN_PICTURE: i32 = 5;

pub fn draw(shot: &Shot, lens: Lens, canvas: &mut Canvas) {
    let (level, terrain) = (shot.level, shot.level.terrain());
    let shown = terrain.size.min(IVec2::splat(SIDE));
    let first = (level.hero.block - shown / 2).clamp(IVec2::ZERO, terrain.size - shown);
    let room = canvas.size().x / WIDTHS_IN_PICTURE;
    let scale = (room / shown.max_element()).clamp(1, 2);
    let far_corner = lens.to_grid(shown - 1);
    let size = (far_corner.abs() + 1) * scale;

    canvas.fix_to_screen();
    let top_left = IVec2::new(canvas.size().x - size.x - 1, 0);
    let (panel, panel_size) = (top_left - IVec2::X, size + IVec2::new(2, 2 - size.y % 2));
    canvas.rect(panel, panel_size, art::CHART_PAPER);
    canvas.rect(panel, panel_size.with_x(1), art::CHART_FRAME);
    canvas.pin(panel, panel_size);
    let mut mark = |block: IVec2, role: Role| {
        let offset = block - first;
        if offset.cmpge(IVec2::ZERO).all() && offset.cmplt(shown).all() {
            let turned = lens.to_grid(offset) - far_corner.min(IVec2::ZERO);
            canvas.rect(top_left + turned * scale, IVec2::splat(scale), role);
        }
    };
    let places = (0..shown.y).flat_map(|y| (0..shown.x).map(move |x| first + IVec2::new(x, y)));
    for block in places.filter(|&place| terrain.height(place) > 0) {
        let tones = match level.glow(block) {
            Glow::Dark => art::CHART_DARK,
            Glow::Ember => art::CHART_EMBER,
            Glow::Lit => art::CHART_LIT,
        };
        mark(block, tones[terrain.height(block) as usize % 2]);
    }
    level.present_enemies().for_each(|enemy| mark(enemy.block, art::Mood::of(enemy).dot()));
    mark(level.hero.block, art::WAX);
}

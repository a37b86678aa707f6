//! A map in the editor: its heights from above, and its first level before play begins.

use glam::IVec2;
use tuicade_engine::draw::{Ansi, Canvas, Role, Zoom, theme};
use tuicade_engine::editing::{Grid, MapText, Preview};
use tuicade_engine::parse::words;
use tuicade_engine::{Game, MapChoice, Seat, Setup, View};

use super::layout::{BlockSize, Layout};
use super::scene::Scene;
use super::{actors, draw_ground};
use crate::games::pyramid::{INFO, Pyramid};

/// The ground, and each height of block.
pub const HEIGHTS: [Role; 10] = [
    Role::ground(234, Ansi::Black, ' '),
    Role::ground(60, Ansi::Blue, ' '),
    Role::ground(25, Ansi::Cyan, ' '),
    Role::ground(30, Ansi::Green, ' '),
    Role::ground(64, Ansi::Yellow, ' '),
    Role::ground(136, Ansi::Red, ' '),
    Role::ground(166, Ansi::Magenta, ' '),
    Role::ground(160, Ansi::Blue, ' '),
    Role::ground(162, Ansi::Cyan, ' '),
    Role::ground(129, Ansi::Green, ' '),
];

/// For a map that does not fit, so that as much of it shows as can be made out.
const SMALLEST: BlockSize = BlockSize { width: 6, slant: 2, depth: 4, rise: 2 };

struct PyramidPreview {
    map: MapText,
    game: Option<Pyramid>,
}

pub fn prepare(map: &MapText, draft: &MapChoice) -> Box<dyn Preview> {
    let game = Pyramid::start(&Setup { map: Some(draft.clone()), ..Setup::new(&INFO) }).ok();
    Box::new(PyramidPreview { map: map.clone(), game })
}

impl Preview for PyramidPreview {
    fn draw_plan(&self, grid: Grid, canvas: &mut Canvas) -> bool {
        let has_digits = grid.pitch.y >= canvas.cell_size().y as f32;
        for (square, mark) in self.map.marks() {
            let height = mark.to_digit(10).unwrap_or(0) as usize;
            grid.fill(square, HEIGHTS[height], canvas);
            if has_digits {
                let ink = if height == 0 { theme::EDGE } else { theme::TEXT };
                grid.label(square, mark, ink, HEIGHTS[height], canvas);
            }
        }
        if let Some(start) = start(&self.map) {
            grid.label(start, '@', theme::ACCENT, theme::SHADOW, canvas);
        }
        true
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&self, focus: IVec2, canvas: &mut Canvas) -> bool {
        let Some(mut game) = self.game.clone() else { return false };
        let top = game.level.terrain().top(focus - IVec2::Y * self.map.blank_rows());
        game.level.camera.focus = top;
        let scene = &Scene::of(&game, &View { reduced_motion: true, ..View::of(Seat::FIRST) });
        let layout = Layout::choose(scene.terrain(), Zoom::Far, false, canvas);
        let layout = if layout.fits { layout } else { Layout { block: SMALLEST, ..layout } };
        let painter = &mut draw_ground(scene, layout, canvas);
        actors::draw(scene, painter);
        let cursor = painter.lens.project(top).as_ivec2();
        painter.canvas.label(cursor, "+", theme::SHADOW, Some(theme::ACCENT));
        true
    }
}

/// The square that the header gives as the start.
pub fn start(map: &MapText) -> Option<IVec2> {
    let value = map.value("start")?;
    let [column, row] = words(&value)[..] else { return None };
    let number = |word: &str| word.parse::<i16>().ok().map(i32::from);
    Some(IVec2::new(number(column)? - 1, number(row)? - 1 + map.blank_rows()))
}

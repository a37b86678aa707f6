//! A preset in the map editor: one earth that it lays out, with nothing hidden.

use glam::IVec2;
use tuicade_engine::draw::Canvas;
use tuicade_engine::editing::{MapText, Preview};
use tuicade_engine::{Game, MapChoice, Seat, Setup, View};

use super::plan::Emphasis;
use super::scene::Scene;
use super::summary;
use crate::games::burrow::INFO;
use crate::games::burrow::rules::Burrow;

struct Sample(Option<Burrow>);

pub fn prepare(_: &MapText, draft: &MapChoice) -> Box<dyn Preview> {
    Box::new(Sample(Burrow::start(&Setup { map: Some(draft.clone()), ..Setup::new(&INFO) }).ok()))
}

impl Preview for Sample {
    fn draw_scene(&self, _: IVec2, canvas: &mut Canvas) -> bool {
        let Some(game) = &self.0 else { return false };
        let view = View::of(Seat::FIRST);
        let scene = &Scene { player: None, ..Scene::new(game, &view).laid_bare(game) };
        summary::draw_plans(scene, Emphasis::Everything, canvas);
        true
    }
}

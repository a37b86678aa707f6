//! The three strata, one above another, in a panel beside the picture and never over it.

use glam::IVec2;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Canvas, Role, arrow, theme};

use super::inks;
use super::plan::{Emphasis, Plan, Plans};
use super::scene::{STALE, Scene};
use crate::games::burrow::rules::earth::{STRATA, Way};

/// The most of the screen's width that it takes.
const WIDTH_PERCENT: i32 = 30;
/// Room for a title and a key, however narrow the earth.
const LEAST_COLUMNS: i32 = 16;
/// How long a sign of the other animal, or a blast, is marked as new.
const FRESH: Ticks = Ticks::secs(4);

/// A dark gap, which is a line where there is no colour.
const BORDER: Role = Role::ground(232, Ansi::Black, '|');

pub struct Radar {
    pub plans: Plans,
    /// The columns to the left of the panel.
    pub beside: i32,
}

impl Radar {
    pub fn fit(earth: IVec2, canvas: &Canvas) -> Self {
        let screen = canvas.cells();
        let room = IVec2::new(screen.x * WIDTH_PERCENT / 100, screen.y / STRATA);
        let cells = Plan::cells_within(room, earth, canvas);
        let cells = cells.with_x(cells.x.max(LEAST_COLUMNS.min(room.x)));
        let pitch = (cells.y + 2).min(room.y);
        let corner = IVec2::new(screen.x - cells.x, (screen.y - STRATA * pitch) / 2);
        let plan =
            |stratum| Plan { stratum, corner: corner + IVec2::Y * stratum * pitch, cells, earth };
        Self { plans: Plans([0, 1, 2].map(plan)), beside: (corner.x - 1).max(0) }
    }

    pub fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let (left, extent) = (self.beside * canvas.cell_size().x, canvas.extent());
        canvas.screen_rect(IVec2::X * left, extent - IVec2::X * left, theme::SHADOW);
        canvas.screen_rect(IVec2::X * left, extent.with_x(canvas.cell_size().x), BORDER);
        canvas.pin(IVec2::new(left / canvas.scale(), 0), canvas.size());
        let has_keys = scene.player.is_some() && scene.view.is_player();
        for plan in self.plans.0 {
            let note = match plan.stratum - scene.stratum {
                0 if scene.player.is_some() => "here".into(),
                1 if has_keys => scene.key_for(Way::Lower),
                -1 if has_keys => scene.key_for(Way::Raise),
                _ => String::new(),
            };
            let emphasis = if plan.stratum == scene.stratum {
                Emphasis::Everything
            } else {
                Emphasis::Nothing
            };
            plan.draw(scene, emphasis, &note, canvas);
        }
        self.draw_marks(scene, canvas);
    }

    fn draw_marks(&self, scene: &Scene, canvas: &mut Canvas) {
        let (plans, now) = (&self.plans, scene.common.now);
        if let Some(blast) = scene.common.blast.filter(|blast| now - blast.when < FRESH) {
            plans.mark(blast.spot, "*", theme::SHADOW, inks::SPARK, canvas);
        }
        plans.mark_prizes(scene, canvas);
        match scene.player.and_then(|player| player.clue_within(STALE, now)) {
            Some(clue) if now - clue.when < FRESH => {
                plans.mark(clue.spot, "!", theme::TEXT, inks::ALARM, canvas);
            }
            Some(clue) => plans.mark(clue.spot, "?", theme::DANGER, theme::SHADOW, canvas),
            None => {}
        }
        if let Some(body) = scene.player.map(|player| player.animal.body) {
            let heading = arrow(body.facing.offset().as_vec2()).to_string();
            plans.mark(body.nearest_spot(), &heading, theme::SHADOW, theme::TEXT, canvas);
        } else if let Some((broadcast, _)) = scene.broadcast {
            broadcast.last_seen.iter().for_each(|(body, _)| plans.mark_animal(body, canvas));
        } else {
            scene.animals.iter().flatten().for_each(|body| plans.mark_animal(body, canvas));
        }
    }
}

//! Words over either view: where to go next, and where the other animal is.

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, Role, arrow, theme};
use tuicade_engine::time::clock;

use super::inks;
use super::scene::{Footage, NEWS, Scene};
use crate::games::burrow::rules::earth::Way;
use crate::games::burrow::rules::guide::{Cue, Objective};
use crate::games::burrow::rules::player::{Player, Sign};
use crate::games::burrow::rules::{Kind, MEAL};

const MEAL_CELLS: usize = 8;
/// How long the count of cheese shows after a meal.
const TALLY_STAY: Ticks = Ticks::millis(1200);
/// How far from the middle the hunter's tag sits, as a share of the picture's size.
const ORBIT: Vec2 = Vec2::new(0.38, 0.48);

/// Writes over the leftmost `columns` of the canvas.
pub struct Tags<'a> {
    pub scene: &'a Scene<'a>,
    pub columns: i32,
    /// The cell that the player's animal is at, or looks toward.
    pub middle: IVec2,
}

impl Tags<'_> {
    /// `sees_other` says that the other animal is in the picture, and so needs no tag.
    pub fn draw(&self, sees_other: bool, canvas: &mut Canvas) {
        let scene = self.scene;
        let heading =
            scene.player.map_or_else(|| caption(scene), |player| objective(scene, player));
        if let Some((text, paper)) = heading {
            self.write(IVec2::new(self.columns / 2, 0), &text, paper, canvas);
        }
        if let Some(player) = scene.player.filter(|_| !sees_other) {
            self.point_to_hunter(player, canvas);
        }
    }

    fn write(&self, centre: IVec2, text: &str, paper: Role, canvas: &mut Canvas) {
        let width = text.chars().count() as i32 + 2;
        let column = (centre.x - width / 2).min(self.columns - width).max(0);
        canvas.label_cell(centre.with_x(column), &format!(" {text} "), theme::SHADOW, Some(paper));
    }

    fn point_to_hunter(&self, player: &Player, canvas: &mut Canvas) {
        let (scene, body) = (self.scene, player.animal.body);
        let clue = player.clue_within(NEWS, scene.common.now);
        let Some(clue) = clue.filter(|it| it.sign != Sign::Home && body.kind == Kind::Mouse) else {
            return;
        };
        let gap = clue.spot - body.nearest_spot();
        let looks_back = scene.view.looks_back && scene.inside().is_some();
        let toward = scene.on_screen(gap.truncate()).normalize_or_zero();
        let toward = if looks_back { -toward } else { toward };
        let level = ["above", "", "below"][(gap.z.signum() + 1) as usize];
        let pointer = if toward == Vec2::ZERO { String::new() } else { arrow(toward).into() };
        let words = ["HUNTER", &pointer, level].into_iter().filter(|word| !word.is_empty());
        let size = canvas.cells().with_x(self.columns);
        let outward = if toward == Vec2::ZERO { Vec2::NEG_Y } else { toward };
        let place = self.middle + (outward * ORBIT * size.as_vec2()).as_ivec2();
        let place = place.with_y(place.y.min(size.y - 1).max(1));
        self.write(place, &words.collect::<Vec<_>>().join(" "), theme::DANGER, canvas);
    }
}

/// The meal that the mouse is at, or else the next key of the route.
fn objective(scene: &Scene, player: &Player) -> Option<(String, Role)> {
    let (common, animal) = (scene.common, &player.animal);
    if scene.view.looks_back && scene.inside().is_some() {
        return Some(("BEHIND YOU".into(), theme::TEXT));
    }
    let cue = scene.cue();
    if animal.meal > Ticks::ZERO && cue.is_none() {
        let eaten = (animal.meal.fraction_of(MEAL) * MEAL_CELLS as f32).ceil() as usize;
        return Some((format!("EATING {:·<MEAL_CELLS$}", "■".repeat(eaten)), inks::CHEESE));
    }
    let is_chased = player.pursuer(common.now).is_some();
    let (name, paper) = match (animal.body.kind, scene.guide?.objective?.0) {
        _ if is_chased => ("RUN", theme::DANGER),
        (Kind::Hunter, Objective::Cheese) => ("SEARCH", inks::CHEESE),
        (_, objective) => inks::objective(objective),
    };
    let is_fed = animal.body.kind == Kind::Mouse
        && common.eaten.last().is_some_and(|meal| common.now - meal.when < TALLY_STAY);
    let name = if is_fed {
        format!("{} of {}! {name}", common.eaten.len(), common.preset.needed)
    } else {
        name.into()
    };
    // Going straight on through a wall needs a key, but only on reaching it.
    let is_news =
        |(_, cue): &(Objective, Cue)| cue.after <= 1 || cue.way != Way::Flat(animal.body.facing);
    let text = match (cue.filter(is_news), scene.guide?.route.moves().count()) {
        (Some((_, cue)), _) if cue.after == 0 => format!("{name}: {} NOW", scene.key_for(cue.way)),
        (Some((_, cue)), _) => format!("{name}: {} in {}", scene.key_for(cue.way), cue.after),
        (None, 0) => name,
        (None, _) if is_chased => format!("{name}!"),
        (None, _) => format!("{name} ahead"),
    };
    Some((text, paper))
}

/// Tells spectators of two people whether what they see is happening now.
fn caption(scene: &Scene) -> Option<(String, Role)> {
    Some(match scene.broadcast?.1 {
        Footage::Live => ("LIVE".into(), theme::DANGER),
        Footage::Replay(_) => ("REPLAY".into(), inks::PINK),
        Footage::LastSeen(kind, when) => {
            let ((name, paper), age) = (inks::badge(kind), (scene.common.now - when).secs_left());
            let text = match when {
                Ticks::ZERO => format!("{name}, at the start"),
                _ => format!("{name}, last seen {} ago", clock(age)),
            };
            (text, paper)
        }
    })
}

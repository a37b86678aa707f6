//! The view from inside: a camera just behind the animal, looking down rings of rocks.
//!
//! It is drawn in screen pixels, so a larger window or finer glyphs give a sharper picture.

mod chase;
mod colours;
mod digging;
mod eye;
mod figures;
mod foreground;
mod hunter;
mod lining;
mod mouse;
mod pen;
mod props;
mod raster;
mod rock;
mod rooms;
mod walls;

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, theme};

use self::digging::Digging;
use self::eye::{Eye, Lens, place_of};
use self::figures::{Figures, rearing};
pub use self::foreground::LUNGE;
use self::lining::Lining;
use self::raster::Raster;
use self::rooms::Rooms;
use super::scene::Scene;
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::player::{Moment, Player};

/// The picture moves on only this often, since that changes most of its cells.
const BEAT: Ticks = Ticks(4);
/// The same while the camera swings, which needs more pictures to look smooth.
const SWING_BEAT: Ticks = Ticks(3);
/// The mirror's size as a share of the picture's.
const MIRROR: Vec2 = Vec2::new(0.46, 0.37);
/// It swells while the hunter roars, when the mouse is safe and has time to look.
const SWOLLEN_MIRROR: Vec2 = Vec2::new(0.8, 0.66);
/// It is so small that it needs to magnify more.
const MIRROR_MAGNIFICATION: f32 = 1.5;
/// How long the camera takes to swing round to the animal that has caught or been caught.
const LAST_SWING: Ticks = Ticks::millis(200);

/// Draws the leftmost `width` screen pixels. Says whether the other animal is in plain view.
pub fn draw(scene: &Scene, player: &Player, width: i32, canvas: &mut Canvas) -> bool {
    let (shot, size) = (Shot::new(scene, player), canvas.extent().with_x(width));
    let raster = match scene.common.ending {
        Some((ending, when)) => shot.last_scene(ending, shot.time - when, size),
        None => shot.main_picture(size),
    };
    raster.show(IVec2::ZERO, canvas);
    canvas.hold(shot.until_next_beat());
    if !eye::is_swinging(player, shot.ago) {
        canvas.keep_still();
    }
    let has_mirror = chase::wants_mirror(scene, player, &shot.moment);
    if has_mirror {
        shot.draw_mirror(size, canvas);
    }
    has_mirror || chase::is_in_view(scene, player, &shot.moment)
}

/// How often the picture was moving on `ago`.
fn beat(scene: &Scene, player: &Player, ago: Ticks) -> Ticks {
    let is_on = scene.common.ending.is_none();
    if is_on && eye::is_swinging(player, ago) { SWING_BEAT } else { BEAT }
}

/// The tunnel at the tick that is shown.
struct Shot<'a> {
    scene: &'a Scene<'a>,
    player: &'a Player,
    time: Ticks,
    /// How far back in the player's memory that is.
    ago: Ticks,
    moment: Moment,
    eye: Eye,
    rooms: Rooms<'a>,
}

impl<'a> Shot<'a> {
    /// Shows the last beat.
    fn new(scene: &'a Scene<'a>, player: &'a Player) -> Self {
        let (now, is_on) = (scene.common.now, scene.common.ending.is_none());
        let is_beat = |&ago: &Ticks| (now - ago).0.is_multiple_of(beat(scene, player, ago).0);
        let time = now - (0..=now.0).map(Ticks).find(is_beat).unwrap_or(now);
        let ago = if is_on { now - time } else { Ticks::ZERO };
        let mut moment = player.moment(ago);
        // The other animal is hidden as soon as it is out of sight, as in the view from above.
        moment.other.take_if(|_| player.glimpse.is_none() || !is_on);
        let eye = Eye::behind(player, ago, !scene.view.reduced_motion);
        Self { scene, player, time, ago, moment, eye, rooms: Rooms::around(player, eye.subject) }
    }

    fn until_next_beat(&self) -> Ticks {
        let beat = beat(self.scene, self.player, Ticks::ZERO);
        beat - Ticks(self.scene.common.now.0 % beat.0)
    }

    fn through(&self, lens: &Lens, size: IVec2) -> Raster {
        let (scene, rooms, time) = (self.scene, &self.rooms, self.time);
        let mut raster = Raster::new(size);
        walls::draw(rooms, lens, &mut raster);
        Lining { rooms, lens, raster: &mut raster }.draw();
        Digging { rooms, lens, raster: &mut raster, time: scene.view.animation_time(time) }.draw();
        let mut figures = Figures { scene, rooms, lens, raster: &mut raster, time };
        figures.draw_things();
        match self.moment.other {
            Some(other) => figures.draw_animal(&other),
            None if !scene.view.looks_back => figures.draw_cue(),
            None => {}
        }
        figures.draw_blast();
        raster
    }

    fn main_picture(&self, size: IVec2) -> Raster {
        let (scene, player) = (self.scene, self.player);
        let eye = if scene.view.looks_back { self.eye.reversed() } else { self.eye };
        let mut lens = Lens::new(&eye, size, chase::magnification(scene, player, self.ago));
        lens.centre += chase::shake(scene, &self.moment, self.time) * size.y as f32;
        let mut raster = self.through(&lens, size);
        foreground::draw_dust(scene, player, self.time, &mut raster);
        foreground::draw_own(scene, &player.animal, &self.eye, self.time, &mut raster);
        raster
    }

    /// A small window on the tunnel behind, so that a mouse can watch the hunter as it runs.
    fn draw_mirror(&self, picture: IVec2, canvas: &mut Canvas) {
        let cell = canvas.cell_size();
        let hunter = self.moment.other.filter(|_| !self.scene.view.reduced_motion);
        let share = MIRROR.lerp(SWOLLEN_MIRROR, hunter.map_or(0.0, |it| rearing(&it, self.time)));
        let size = (picture.as_vec2() * share).as_ivec2() / cell * cell;
        let corner = IVec2::new((picture.x - size.x) / 2 / cell.x, 1) * cell;
        canvas.screen_rect(corner - cell.x, size + 2 * cell.x, theme::DANGER);
        // It never swings, so that the hunter is in it from the first.
        let eye = Eye::behind(self.player, self.ago, false).reversed();
        let lens = Lens::new(&eye, size, chase::close_up(&self.moment) * MIRROR_MAGNIFICATION);
        self.through(&lens, size).show(corner, canvas);
    }

    fn last_scene(&self, ending: Ending, age: Ticks, size: IVec2) -> Raster {
        let (scene, player) = (self.scene, self.player);
        let swung = if scene.view.reduced_motion { 1.0 } else { age.fraction_of(LAST_SWING) };
        let other = player.glimpse.filter(|_| ending != Ending::Escaped);
        let eye = other.map_or(self.eye, |other| self.eye.turned_to(place_of(&other), swung));
        let mut raster = self.through(&Lens::new(&eye, size, 1.0), size);
        match ending {
            Ending::Escaped => foreground::draw_escape(scene, age, &mut raster),
            _ => foreground::draw_catch(scene, player.animal.body.kind, age, &mut raster),
        }
        raster
    }
}

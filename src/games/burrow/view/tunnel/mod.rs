//! The view from inside: a camera just behind the animal, looking down rings of rocks.
//!
//! It is drawn in screen pixels, so a larger window or finer glyphs give a sharper picture.

mod colours;
mod eye;
mod figures;
mod foreground;
mod hunter;
mod mouse;
mod pen;
mod props;
mod raster;
mod rocks;
mod rooms;
mod walls;

use glam::{IVec2, Vec2};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, theme};
use tuicade_engine::random::unit_noise;

use self::eye::{Eye, Lens, nose_of, place_of};
use self::figures::{FIREBALL_LIFE, Figures, rearing};
pub use self::foreground::LUNGE;
use self::raster::Raster;
use self::rocks::Mason;
use self::rooms::Rooms;
use super::scene::Scene;
use crate::games::burrow::rules::Kind;
use crate::games::burrow::rules::body::Body;
use crate::games::burrow::rules::earth::Way;
use crate::games::burrow::rules::ending::Ending;
use crate::games::burrow::rules::player::{Moment, Player};
use crate::games::burrow::rules::senses::BEAM;

/// Between turns the picture moves on only this often, since that changes most of its cells.
const BEAT: Ticks = Ticks(4);
/// While the other animal is in line, things look this much larger, and more so by each plot that
/// the mouse or the hunter is away. The roar then shows from the end of the light, and the hunter
/// still looms. A hunter must keep a wider view, to steer by.
const CLOSE_UP: f32 = 0.4;
const CLOSE_UP_PER_PLOT: [f32; 2] = [0.1, 0.3];
const CLOSE_UP_TIME: Ticks = Ticks::millis(400);
/// The mirror's size as a share of the picture's.
const MIRROR: Vec2 = Vec2::new(0.46, 0.37);
/// It swells while the hunter roars, when the mouse is safe and has time to look.
const SWOLLEN_MIRROR: Vec2 = Vec2::new(0.8, 0.66);
/// It is so small that it needs to magnify more.
const MIRROR_MAGNIFICATION: f32 = 1.5;
/// How far the ground shakes, as a share of the picture's height, and for how long after a blast.
const SHAKE: f32 = 0.03;
const SHAKE_TIME: Ticks = Ticks::millis(400);
/// How long the camera takes to swing round to the animal that has caught or been caught.
const LAST_SWING: Ticks = Ticks::millis(200);

/// One picture's worth of the tunnel.
struct Shot<'a> {
    scene: &'a Scene<'a>,
    rooms: Rooms<'a>,
    other: Option<Body>,
    time: Ticks,
}

/// Draws the leftmost `width` screen pixels. Says whether the other animal is in plain view.
pub fn draw(scene: &Scene, player: &Player, width: i32, canvas: &mut Canvas) -> bool {
    let (now, ending) = (scene.common.now, scene.common.ending);
    let time = shown_time(now, player);
    let ago = if ending.is_some() { Ticks::ZERO } else { now - time };
    let eye = Eye::behind(player, ago, !scene.view.reduced_motion);
    let moment = player.moment(ago);
    let other = moment.other.filter(|_| player.glimpse.is_some() && ending.is_none());
    let shot = Shot { scene, rooms: Rooms::around(player, eye.subject), other, time };
    let size = canvas.extent().with_x(width);
    if let Some((ending, when)) = ending {
        shot.last_scene(player, eye, ending, time - when, size).show(IVec2::ZERO, canvas);
        return true;
    }
    let looks_back = scene.view.looks_back;
    let main_eye = if looks_back { eye.reversed(1.0) } else { eye };
    let mut lens = Lens::new(&main_eye, size, magnification(scene, player, ago));
    lens.centre += shot.shake(&moment) * size.y as f32;
    let mut raster = shot.through(&lens, size, !looks_back);
    foreground::draw_own(scene, &player.animal, &eye, time, &mut raster);
    raster.show(IVec2::ZERO, canvas);
    let bearing = bearing(player, &moment);
    let is_chased = moment.own.kind == Kind::Mouse && bearing == Some(Bearing::Behind);
    if (is_chased || has_blasted_behind(scene, &moment.own)) && !looks_back {
        // The mirror never swings, so that the hunter is in it from the first.
        shot.draw_mirror(Eye::behind(player, ago, false), &moment, size, canvas);
    }
    is_chased || bearing == Some(if looks_back { Bearing::Behind } else { Bearing::Ahead })
}

/// The tick to show: the last beat, or the present if the camera was swinging then.
fn shown_time(now: Ticks, player: &Player) -> Ticks {
    let since_beat = Ticks(now.0 % BEAT.0);
    if eye::is_swinging(player, since_beat) { now } else { now - since_beat }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bearing {
    Ahead,
    Behind,
}

/// Where the other animal is, if it is in the same straight tunnel or about to break into it.
fn bearing(player: &Player, moment: &Moment) -> Option<Bearing> {
    let other = moment.other?;
    let (own, nose) = (&moment.own, nose_of(&moment.own));
    let along = (place_of(&other) - place_of(own)).dot(nose);
    let toward = if along > 0.0 { own.facing } else { own.facing.opposite() };
    let from = [own.at, own.next_stop()];
    let mut tunnel =
        from.into_iter().flat_map(|spot| player.chart.straight_on(spot, toward).chain([spot]));
    let is_in_line = tunnel.any(|spot| spot == other.at || spot == other.next_stop());
    is_in_line.then_some(if along > 0.0 { Bearing::Ahead } else { Bearing::Behind })
}

/// Whether a bomb has just gone off in the tunnel behind the mouse, which deserves to be seen.
fn has_blasted_behind(scene: &Scene, own: &Body) -> bool {
    let blast = scene.common.blast.filter(|blast| scene.common.now - blast.when < FIREBALL_LIFE);
    let back = Way::Flat(own.facing.opposite()).offset();
    let is_behind = |spot| (1..=BEAM as i32).any(|plots| own.at + back * plots == spot);
    own.kind == Kind::Mouse && blast.is_some_and(|blast| is_behind(blast.spot))
}

fn close_up(moment: &Moment) -> f32 {
    moment.other.map_or(0.0, |other| {
        let distance = place_of(&other).distance(place_of(&moment.own));
        CLOSE_UP + CLOSE_UP_PER_PLOT[other.kind as usize] * distance
    })
}

/// The camera closes in on an animal that it is looking straight at.
fn magnification(scene: &Scene, player: &Player, ago: Ticks) -> f32 {
    if scene.view.reduced_motion {
        return 1.0;
    }
    let wanted = Some(if scene.view.looks_back { Bearing::Behind } else { Bearing::Ahead });
    let moments = (0..CLOSE_UP_TIME.0).map(|age| player.moment(ago + Ticks(age)));
    let in_view = moments.filter(|moment| bearing(player, moment) == wanted);
    1.0 + in_view.map(|moment| close_up(&moment)).sum::<f32>() / CLOSE_UP_TIME.0 as f32
}

impl Shot<'_> {
    fn through(&self, lens: &Lens, size: IVec2, has_cue: bool) -> Raster {
        let (scene, rooms, time) = (self.scene, &self.rooms, self.time);
        let mut raster = Raster::new(size);
        walls::draw(rooms, lens, &mut raster);
        Mason { rooms, lens, raster: &mut raster, time: scene.animated(time) }.draw();
        let mut figures = Figures { scene, rooms, lens, raster: &mut raster, time };
        figures.draw_things();
        if has_cue && self.other.is_none() {
            figures.draw_cue();
        }
        self.other.inspect(|other| figures.draw_animal(other));
        figures.draw_blast();
        raster
    }

    /// The hunter's roar and a blast in the same stratum shake the ground.
    fn shake(&self, moment: &Moment) -> Vec2 {
        let (scene, time) = (self.scene, self.time);
        let is_roaring = moment.other.is_some_and(|other| other.is_roaring(time));
        let is_blasted = scene
            .common
            .blast
            .is_some_and(|blast| blast.spot.z == scene.stratum && time - blast.when < SHAKE_TIME);
        if scene.view.reduced_motion || !(is_roaring || is_blasted) {
            return Vec2::ZERO;
        }
        Vec2::new(unit_noise(time.0 as i32, 0, 0) - 0.5, unit_noise(time.0 as i32, 1, 0) - 0.5)
            * 2.0
            * SHAKE
    }

    /// A small window on the tunnel behind, so that a mouse can watch the hunter as it runs.
    fn draw_mirror(&self, eye: Eye, moment: &Moment, picture: IVec2, canvas: &mut Canvas) {
        let cell = canvas.cell_size();
        let roaring = moment.other.filter(|_| !self.scene.view.reduced_motion);
        let swell = roaring.map_or(0.0, |hunter| rearing(&hunter, self.time));
        let size =
            (picture.as_vec2() * MIRROR.lerp(SWOLLEN_MIRROR, swell)).as_ivec2() / cell * cell;
        let magnification = 1.0 + close_up(moment);
        let corner = IVec2::new((picture.x - size.x) / 2 / cell.x, 1) * cell;
        let lens = Lens::new(&eye.reversed(1.0), size, magnification * MIRROR_MAGNIFICATION);
        let rim = IVec2::splat(cell.x);
        for y in corner.y - rim.y..corner.y + size.y + rim.y {
            canvas.screen_span(y, corner.x - rim.x..corner.x + size.x + rim.x).fill(theme::DANGER);
        }
        self.through(&lens, size, false).show(corner, canvas);
    }

    fn last_scene(
        &self,
        player: &Player,
        eye: Eye,
        ending: Ending,
        age: Ticks,
        size: IVec2,
    ) -> Raster {
        let swung = if self.scene.view.reduced_motion { 1.0 } else { age.fraction_of(LAST_SWING) };
        let other = player.glimpse.filter(|_| ending != Ending::Escaped);
        let eye = other.map_or(eye, |other| eye.turned_to(place_of(&other), swung));
        let mut raster = self.through(&Lens::new(&eye, size, 1.0), size, false);
        match ending {
            Ending::Escaped => foreground::draw_escape(self.scene, age, &mut raster),
            _ => foreground::draw_catch(self.scene, player.animal.body.kind, age, &mut raster),
        }
        raster
    }
}

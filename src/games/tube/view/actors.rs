//! Draws the robot and the monsters, clipped where they slide under a bridge or into a cover.

use glam::IVec2;

use super::art::{self, CLAW, FLASH, HULL, SCARED, colour_of};
use super::lens::Lens;
use crate::draw::{Canvas, Role, Sprite};
use crate::games::tube::map::{Block, Breed, Lie, Maze};
use crate::games::tube::rules::monster::{Monster, Mood};
use crate::games::tube::rules::round::Round;
use crate::games::tube::rules::track::Track;
use crate::games::tube::rules::tuning::SCARE_WARNING;
use crate::sim::{Direction, Ticks};

const STRIDE: Ticks = Ticks::millis(200);
const CLAW_SHUT: Ticks = Ticks::millis(100);
const WARNING_FLASH: Ticks = Ticks::millis(190);

/// A rectangle of pixels, with both corners inside it.
#[derive(Clone, Copy)]
struct Patch {
    first: IVec2,
    last: IVec2,
}

impl Patch {
    fn new(first: IVec2, size: IVec2) -> Self {
        Self { first, last: first + size - 1 }
    }

    fn around(middle: IVec2, size: IVec2) -> Self {
        Self::new(middle - size / 2, size)
    }

    /// Where whatever obscures a block hides those who are in it.
    fn hidden_in(block: &Block, lens: Lens) -> Self {
        let size = match block.lie {
            Lie::Under if block.is_horizontal() => IVec2::new(lens.bore, lens.pitch),
            Lie::Under => IVec2::new(lens.pitch, lens.bore),
            _ => IVec2::splat(lens.pitch),
        };
        Self::around(lens.middle(block.place), size)
    }

    fn holds(self, pixel: IVec2) -> bool {
        pixel.cmpge(self.first).all() && pixel.cmple(self.last).all()
    }

    fn overlaps(self, other: Self) -> bool {
        self.first.cmple(other.last).all() && other.first.cmple(self.last).all()
    }
}

/// Draws a sprite that belongs to an actor on `track`. Only one that is partly hidden is looked at
/// pixel by pixel.
fn draw_clipped(
    canvas: &mut Canvas,
    lens: Lens,
    (maze, track): (&Maze, Track),
    middle: IVec2,
    (sprite, body): (Sprite, Role),
) {
    let outline = Patch::around(middle, sprite.size() * lens.dot);
    let block = &maze[track.nearest(maze)];
    let nearby = block.ways().map(|(_, next)| &maze[next]).chain([block]);
    let hiding = (nearby.filter(|block| block.is_obscured()))
        .map(|block| Patch::hidden_in(block, lens))
        .filter(|patch| patch.overlaps(outline));
    if hiding.clone().next().is_none() {
        lens.stamp(canvas, middle, sprite, body);
    } else if !hiding.clone().any(|patch| patch.holds(outline.first) && patch.holds(outline.last)) {
        for (pixel, role) in lens.pixels(middle, sprite, &art::legend(body)) {
            if !hiding.clone().any(|patch| patch.holds(pixel)) {
                canvas.dot(pixel, role);
            }
        }
    }
}

/// Those who stand upright face left or right, however they move.
fn upright(sprite: Sprite, heading: Direction) -> Sprite {
    if heading == Direction::Left { sprite.facing(heading) } else { sprite }
}

pub fn draw_robot(canvas: &mut Canvas, lens: Lens, round: &Round, middle: IVec2, hull: Role) {
    let (track, cast) = (round.robot.track, lens.cast);
    let on = (&*round.maze, track);
    let frame = if track.progress == 0 { 0 } else { round.clock.cycle(STRIDE, 2) };
    let body = upright(cast.robot[frame], track.heading);
    draw_clipped(canvas, lens, on, middle, (body, hull));

    let is_shut = round.last_grab.is_some() && round.idle() < CLAW_SHUT;
    let claw = cast.claw[usize::from(is_shut)];
    let arm = i32::midpoint(body.size().x, claw.size().x) * lens.dot;
    let wrist = middle + track.heading.offset() * arm;
    draw_clipped(canvas, lens, on, wrist, (claw.facing(track.heading), CLAW));

    // A turn that must wait for its junction still shows at once that it was heard.
    if let Some(way) = round.robot.wish() {
        lens.stamp(canvas, middle + way.offset() * arm, cast.pointer.facing(way), HULL);
    }
}

pub fn draw_monster(canvas: &mut Canvas, lens: Lens, round: &Round, monster: &Monster, body: Role) {
    let frames = match (monster.mood, monster.breed) {
        (Mood::Zapped, _) => lens.cast.zapped,
        (Mood::Scared, _) => lens.cast.scared,
        (_, Breed::Red) => lens.cast.red,
        (_, Breed::Green) => lens.cast.green,
        (_, Breed::Blue) => lens.cast.blue,
    };
    let middle = lens.actor(&round.maze, monster.track);
    if canvas.shows(middle, lens.pitch) {
        let sprite = upright(frames[round.clock.cycle(STRIDE, 2)], monster.track.heading);
        draw_clipped(canvas, lens, (&round.maze, monster.track), middle, (sprite, body));
    }
}

/// A monster's colour. As a scare runs out it flashes, or with `steady` just turns pale.
pub fn colour(round: &Round, monster: &Monster, steady: bool) -> Role {
    match round.scare.filter(|_| monster.mood == Mood::Scared) {
        None => colour_of(monster.breed),
        Some(scare) if scare.left > SCARE_WARNING => SCARED,
        Some(scare) if steady || !scare.left.blinks(WARNING_FLASH) => FLASH,
        Some(_) => SCARED,
    }
}

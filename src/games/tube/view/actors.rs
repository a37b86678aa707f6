//! Draws the robot and the monsters, clipped where they slide under a bridge or into a cover.

use glam::IVec2;
use tuicade_engine::draw::{Canvas, Role, Sprite};
use tuicade_engine::{Direction, Ticks};

use super::art::{self, CLAW, FLASH, OUTLINE, POINTER, SCARED, colour_of};
use super::lens::Lens;
use crate::games::tube::map::{Block, Breed, Lie, Maze};
use crate::games::tube::rules::monster::{Monster, Mood};
use crate::games::tube::rules::round::Round;
use crate::games::tube::rules::track::Track;
use crate::games::tube::rules::tuning::SCARE_WARNING;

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

    fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    fn size(self) -> IVec2 {
        self.last - self.first + 1
    }

    fn pixels(self) -> impl Iterator<Item = IVec2> {
        let row = move |y| (self.first.x..=self.last.x).map(move |x| IVec2::new(x, y));
        (self.first.y..=self.last.y).flat_map(row)
    }

    fn holds(self, pixel: IVec2) -> bool {
        pixel.cmpge(self.first).all() && pixel.cmple(self.last).all()
    }

    fn overlaps(self, other: Self) -> bool {
        self.first.cmple(other.last).all() && other.first.cmple(self.last).all()
    }
}

/// A sprite, its middle pixel and its main colour.
type Part = (Sprite, IVec2, Role);

/// Draws the parts of an actor on `track`, in one outline. Only an actor that is partly hidden is
/// looked at pixel by pixel.
fn draw_clipped(canvas: &mut Canvas, lens: Lens, (maze, track): (&Maze, Track), parts: &[Part]) {
    let extents = parts
        .iter()
        .map(|&(sprite, middle, _)| Patch::around(middle, sprite.size() * lens.dot + 2));
    let Some(extent) = extents.reduce(Patch::union) else { return };
    let block = &maze[track.nearest(maze)];
    let nearby = block.ways().map(|(_, next)| &maze[next]).chain([block]);
    let hiding: Vec<_> = (nearby.filter(|block| block.is_obscured()))
        .map(|block| Patch::hidden_in(block, lens))
        .filter(|patch| patch.overlaps(extent))
        .collect();
    if hiding.iter().any(|patch| patch.holds(extent.first) && patch.holds(extent.last)) {
        return;
    }
    let is_seen = |pixel: &IVec2| !hiding.iter().any(|patch| patch.holds(*pixel));
    let mut paint = |patch: Patch, role| match hiding[..] {
        [] => canvas.rect(patch.first, patch.size(), role),
        _ => patch.pixels().filter(is_seen).for_each(|pixel| canvas.dot(pixel, role)),
    };
    let dot = IVec2::splat(lens.dot);
    for &(sprite, middle, _) in parts {
        // A dot whose place is hidden casts no outline, or that would creep out ahead of it.
        for corner in
            sprite.letters().map(|(at, _)| lens.corner(sprite, middle, at)).filter(is_seen)
        {
            for axis in IVec2::AXES {
                paint(Patch::new(corner - axis, dot + 2 * axis), OUTLINE);
            }
        }
    }
    for &(sprite, middle, body) in parts {
        for (at, role) in sprite.pixels(&art::legend(body)) {
            paint(Patch::new(lens.corner(sprite, middle, at), dot), role);
        }
    }
}

/// Those who stand upright face left or right, however they move.
fn upright(sprite: Sprite, heading: Direction) -> Sprite {
    if heading == Direction::Left { sprite.facing(heading) } else { sprite }
}

pub fn draw_robot(canvas: &mut Canvas, lens: Lens, round: &Round, middle: IVec2, hull: Role) {
    let (track, cast) = (round.robot.track, lens.cast);
    let frame = if track.progress == 0 { 0 } else { round.clock.cycle(STRIDE, 2) };
    let body = upright(cast.robot[frame], track.heading);
    let is_shut = round.last_grab.is_some() && round.idle() < CLAW_SHUT;
    let claw = cast.claw[usize::from(is_shut)];
    let arm = i32::midpoint(body.size().x, claw.size().x) * lens.dot;
    let wrist = middle + track.heading.offset() * arm;
    let parts = [(body, middle, hull), (claw.facing(track.heading), wrist, CLAW)];
    draw_clipped(canvas, lens, (&round.maze, track), &parts);
}

/// Shows a turn that must wait for its junction, so that the key is seen to be heard, or else the
/// ways on from where the robot has stopped.
pub fn draw_pointers(canvas: &mut Canvas, lens: Lens, round: &Round, middle: IVec2) {
    let (robot, pointer) = (round.robot, lens.cast.pointer);
    let reach = i32::midpoint(lens.cast.robot[0].size().x, pointer.size().x) * lens.dot + 1;
    let choices = round.maze[robot.track.from].ways_on(robot.track.heading).map(|(way, _)| way);
    for way in robot.wish().into_iter().chain(choices.filter(|_| robot.is_stuck(&round.maze))) {
        lens.stamp(canvas, middle + way.offset() * reach, pointer.facing(way), POINTER);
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
        draw_clipped(canvas, lens, (&round.maze, monster.track), &[(sprite, middle, body)]);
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

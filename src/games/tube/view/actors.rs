//! Draws the robot and the monsters, clipped where they slide under a bridge or into a cover.

use glam::{IVec2, Vec2Swizzles};
use tuicade_engine::draw::{Canvas, Sprite};
use tuicade_engine::{Direction, Ticks};

use super::art::{CLAW, FLASH, LIVE_CLAW, OUTLINE, POINTER, SCARED, Skin, UNLIT, skin_of};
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

    /// The pixels in which a cover, or the bridge over a block, hides actors.
    fn hidden_in(block: &Block, lens: Lens) -> Self {
        let along = if block.lie == Lie::Under { lens.bore } else { lens.pitch };
        // An actor can be wider than its pipe.
        let size = IVec2::new(along, 2 * lens.pitch);
        let size = if block.is_horizontal() { size } else { size.yx() };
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

/// A sprite, its middle pixel and its colours.
type Part = (Sprite, IVec2, Skin);

/// Draws the parts of an actor on `track`, in one outline. Only an actor that is small or partly
/// hidden is painted pixel by pixel.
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
        [] if lens.dot > 1 => canvas.rect(patch.first, patch.size(), role),
        _ => patch.pixels().filter(is_seen).for_each(|pixel| canvas.dot(pixel, role)),
    };
    let dot = IVec2::splat(lens.dot);
    let is_outlined = !lens.is_crowded() || lens.palette.is_monochrome();
    for &(sprite, middle, _) in parts.iter().filter(|_| is_outlined) {
        // A dot whose place is hidden casts no outline, or that would creep out ahead of it.
        for corner in
            sprite.letters().map(|(at, _)| lens.corner(sprite, middle, at)).filter(is_seen)
        {
            for axis in IVec2::AXES {
                paint(Patch::new(corner - axis, dot + 2 * axis), OUTLINE);
            }
        }
    }
    for &(sprite, middle, skin) in parts {
        for (at, letter) in sprite.letters() {
            paint(Patch::new(lens.corner(sprite, middle, at), dot), lens.role(skin, letter));
        }
    }
}

/// Actors stay upright, and face left or right.
fn upright(sprite: Sprite, heading: Direction) -> Sprite {
    if heading == Direction::Left { sprite.facing(heading) } else { sprite }
}

pub fn draw_robot(canvas: &mut Canvas, lens: Lens, round: &Round, middle: IVec2, hull: Skin) {
    let (track, cast) = (round.robot.track, lens.cast);
    let frame = if track.progress == 0 { 0 } else { round.clock.cycle(STRIDE, 2) };
    let body = upright(cast.robot[frame], track.heading);
    let is_shut = round.last_grab.is_some() && round.idle() < CLAW_SHUT;
    let claw = cast.claw[usize::from(is_shut)];
    let (ahead, length) = (track.heading.offset(), claw.size().x * lens.dot);
    // A sprite of even length has its middle pixel just past its centre.
    let arm = body.size().x * lens.dot / 2 + (length + 1) / 2;
    let wrist = middle + ahead * arm + ahead.max(IVec2::ZERO) * (1 - length % 2);
    let claw_skin = if round.scare.is_some() { LIVE_CLAW } else { CLAW };
    let parts = [(body, middle, hull), (claw.facing(track.heading), wrist, claw_skin)];
    draw_clipped(canvas, lens, (&round.maze, track), &parts);
}

/// Shows a turn that is waiting for its junction, or the ways on from where the robot has stopped.
pub fn draw_pointers(canvas: &mut Canvas, lens: Lens, round: &Round, middle: IVec2) {
    let (robot, pointer) = (round.robot, lens.cast.pointer);
    let reach = i32::midpoint(lens.cast.robot[0].size().x, pointer.size().x) * lens.dot + 1;
    let choices = round.maze[robot.track.from].ways_on(robot.track.heading).map(|(way, _)| way);
    for way in
        robot.pending_turn().into_iter().chain(choices.filter(|_| robot.is_stuck(&round.maze)))
    {
        let (place, arrow) = (middle + way.offset() * reach, pointer.facing(way));
        // A dark edge sets it off from the pipe's wall.
        for side in [way.turned(1), way, way.turned(-1)] {
            lens.stamp(canvas, place + side.offset() * lens.dot, arrow, UNLIT);
        }
        lens.stamp(canvas, place, arrow, POINTER);
    }
}

pub fn draw_monster(
    canvas: &mut Canvas,
    lens: Lens,
    round: &Round,
    monster: &Monster,
    middle: IVec2,
    skin: Skin,
) {
    let frames = match (monster.mood, monster.breed) {
        (Mood::Zapped, _) => lens.cast.zapped,
        (Mood::Scared, _) => lens.cast.scared,
        (_, Breed::Red) => lens.cast.red,
        (_, Breed::Green) => lens.cast.green,
        (_, Breed::Blue) => lens.cast.blue,
    };
    if canvas.shows(middle, lens.pitch) {
        let sprite = upright(frames[round.clock.cycle(STRIDE, 2)], monster.track.heading);
        draw_clipped(canvas, lens, (&round.maze, monster.track), &[(sprite, middle, skin)]);
    }
}

/// A monster's colours. As a scare runs out it flashes, or with reduced motion turns pale.
pub fn skin(round: &Round, monster: &Monster, reduced_motion: bool) -> Skin {
    match round.scare.filter(|_| monster.mood == Mood::Scared) {
        None => skin_of(monster.breed),
        Some(left) if left > SCARE_WARNING => SCARED,
        Some(left) if reduced_motion || !left.blinks(WARNING_FLASH) => FLASH,
        Some(_) => SCARED,
    }
}

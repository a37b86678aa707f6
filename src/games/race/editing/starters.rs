//! Courses to start from.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2};
use rand::RngExt;
use strum::VariantNames;
use tuicade_engine::editing::MapText;
use tuicade_engine::{MapChoice, Random, Stream};

use super::ground::{LAND, dig_river};
use super::waypoints::{self, Part};
use crate::games::race::map::{CHARACTER, Course, Scenery};

const BENDS: usize = 8;
/// What goes beside the middle of each line of the lap, and how many pixels to its right.
const FURNITURE: [(char, f32); BENDS] = [
    ('!', 14.0),
    ('@', -14.0),
    ('!', -14.0),
    ('$', 8.0),
    ('!', 14.0),
    ('@', -14.0),
    ('!', 14.0),
    ('+', 0.0),
];
/// A layout with a fault is thrown away, and another is tried.
const MOST_TRIES: u32 = 50;

pub const POND: &str = "\
game: race
title: My Course
river-in: a
lap: b c d e
river-out: e f
---
########################################################################
########################################################################
####                                                               #####
###                                     @                            ###
##      a             b                                 c             ##
##                                                                    ##
##                           !                     !                  ##
##                               ##############                       ##
##                             #########&########              $      ##
##                               ##############                       ##
##                           !                     !                  ##
##                                                                    ##
##      f             e                 +               d             ##
###                               @                                  ###
####                                                               #####
########################################################################
########################################################################
";

fn land(size: IVec2) -> MapText {
    let mut map = MapText::new("game: race\ntitle: My Course\n");
    map.reframe(IVec2::ZERO, size, LAND);
    map
}

/// No course yet, but room for one. Its faults say what it needs.
pub fn bare_land() -> MapText {
    land(IVec2::new(78, 18))
}

pub fn generated(seed: u64) -> String {
    let mut layouts = (0..MOST_TRIES).map(|it| lay_out(&mut Stream::Layout(it).seeded(seed)));
    let is_valid =
        |text: &String| MapChoice::own(String::new(), text.clone()).load::<Course>().is_ok();
    layouts.find(is_valid).unwrap_or_else(|| POND.into())
}

/// A river round an island, clockwise from its top left, with a dock and a finish to the left.
fn lay_out(random: &mut Random) -> String {
    const MIDDLE: Vec2 = Vec2::new(72.0, 19.0);
    const RADIUS: Vec2 = Vec2::new(40.0, 15.0);
    let mut map = land(IVec2::new(124, 39));
    let scenery = random.random_range(0..Scenery::VARIANTS.len() as u32);
    map.set_value("scenery", Scenery::VARIANTS[scenery as usize]);
    let lap: [IVec2; BENDS] = std::array::from_fn(|bend| {
        let way = Vec2::from_angle(PI + TAU * (bend as f32 + 0.7) / BENDS as f32);
        (MIDDLE + way * RADIUS * random.random_range(0.6..1.05)).as_ivec2()
    });
    let (dock, finish) = (IVec2::new(10, lap[0].y), IVec2::new(10, lap[BENDS - 1].y + 4));
    let stops = [(Part::WayIn, dock)].into_iter().chain(lap.map(|bend| (Part::Lap, bend)));
    for (part, square) in stops.chain([(Part::WayOut, lap[BENDS - 1]), (Part::WayOut, finish)]) {
        waypoints::place(&mut map, part, &[square; 2]);
    }
    for part in Part::ALL {
        for (at, [from, to]) in part.lines(&map) {
            let length = from.chebyshev_distance(to);
            let along = |share| from.as_vec2().lerp(to.as_vec2(), share);
            let path =
                (0..=length).map(|step| along(step as f32 / length as f32).round().as_ivec2());
            dig_river(&mut map, &path.collect::<Vec<_>>());
            if part == Part::Lap {
                let (mark, aside) = FURNITURE[(at - 1) % BENDS];
                let right = ((to - from) * CHARACTER).as_vec2().normalize_or_zero().perp();
                map.set(
                    (along(0.5) + right * aside / CHARACTER.as_vec2()).round().as_ivec2(),
                    mark,
                );
            }
        }
    }
    map.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_gives_a_course_of_its_own() {
        let mut courses: Vec<_> = (0..20).map(generated).chain([POND.into()]).collect();
        courses.sort();
        courses.dedup();
        assert_eq!(courses.len(), 21);
    }
}

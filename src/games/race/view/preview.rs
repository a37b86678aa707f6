//! A course in the editor: a chart with its route and its pylons' sides, and the race's own view.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Canvas, Role, theme};
use tuicade_engine::editing::{Grid, MapText, Preview, Tool};
use tuicade_engine::{MapChoice, Seat, Setup, Ticks, View};

use super::ground::ICE_BANDS;
use super::landscape::{CONTOURS, Landscape};
use super::{Camera, Scene, art};
use crate::games::race::INFO;
use crate::games::race::editing::ground::is_terrain;
use crate::games::race::editing::waypoints::Part;
use crate::games::race::map::{CHARACTER, Course, Water, ice, is_land};
use crate::games::race::rules::Race;

/// The lines of the way in, the lap and the way out. They are dotted, so as not to hide the marks.
const LINES: [Role; 3] = [
    Role::detail(123, Ansi::BrightCyan, '.'),
    Role::detail(231, Ansi::White, '.'),
    Role::detail(250, Ansi::Grey, '.'),
];
/// How far a pylon's arm reaches across the water where boats must pass, in pixels of the race.
const ARM: f32 = 20.0;

struct Chart {
    landscape: &'static Landscape,
    water: Water,
    ice: Option<Water>,
    lines: [Vec<(usize, [IVec2; 2])>; 3],
    /// All that is not terrain, each in its colour.
    marks: Vec<(IVec2, char, Role)>,
    /// Added to a square of the loaded course to give the editor's, which counts blank top rows.
    shift: IVec2,
    /// None until the route is whole.
    race: Option<Race>,
}

pub fn prepare(map: &MapText, draft: &MapChoice, tools: &[Tool]) -> Box<dyn Preview> {
    let course: Option<Arc<Course>> = draft.load().ok();
    let scenery = map.value("scenery").and_then(|name| name.to_lowercase().parse().ok());
    let (lists, shift) =
        (Part::ALL.map(|part| (part, part.names(map))), IVec2::Y * map.blank_rows());
    let color = |square: IVec2, mark: char| {
        let mut pylons = course.iter().flat_map(|course| &course.pylons);
        let pylon = pylons.find(|it| it.place.as_ivec2() / CHARACTER + shift == square);
        let part = lists.iter().find(|(_, names)| names.contains(&mark));
        let tool = tools.iter().find(|tool| tool.mark == mark);
        let role = pylon.map(|pylon| art::pylon_role(pylon.color));
        role.or(part.map(|(part, _)| part.color()))
            .or(tool.map(|it| it.color))
            .unwrap_or(theme::QUIET)
    };
    let marks = map.marks().filter(|&(_, mark)| !is_terrain(mark));
    Box::new(Chart {
        landscape: Landscape::of(scenery.unwrap_or_default()),
        water: Water::new(map.size(), |square| is_land(map.at(square))),
        ice: ice(map.size(), |square| map.at(square)),
        lines: Part::ALL.map(|part| part.lines(map)),
        marks: marks.map(|(square, mark)| (square, mark, color(square, mark))).collect(),
        shift,
        race: course.map(|course| Race::new(course, &Setup::new(&INFO))),
    })
}

impl Chart {
    fn ground(&self, place: Vec2) -> Role {
        if place.min_element() < 0.0 || place.cmpge(self.water.size().as_vec2()).any() {
            return theme::NIGHT;
        }
        let depth = self.water.depth(place);
        let is_icy = self.ice.as_ref().is_some_and(|ice| ice.depth(place) > 0.0);
        let bands = self.landscape.lit_bands.as_ref().unwrap_or(&self.landscape.bands);
        let band = bands[CONTOURS.partition_point(|&contour| contour <= depth) - 1];
        ICE_BANDS[2].filter(|_| is_icy).unwrap_or(band)
    }

    fn draw_arms(&self, course: &Course, grid: Grid, canvas: &mut Canvas) {
        let on_chart = |place: Vec2| {
            grid.origin + (place / CHARACTER.as_vec2() + self.shift.as_vec2()) * grid.pitch
        };
        for gate in course.gates.iter().filter(|gate| gate.has_line()) {
            let (from, role) = match gate.pylon() {
                Some(pylon) => (gate.place, art::pylon_role(pylon.color)),
                None => (gate.place - gate.open_side() * ARM, art::CHECK_LIGHT),
            };
            canvas.line(on_chart(from), on_chart(gate.place + gate.open_side() * ARM), role);
        }
    }
}

fn dotted(from: Vec2, to: Vec2, role: Role, canvas: &mut Canvas) {
    let dots = ((to - from).abs().max_element() / 2.0).ceil().max(1.0);
    for dot in 0..dots as i32 {
        canvas.dot((from.lerp(to, dot as f32 / dots) - 0.01).floor().as_ivec2(), role);
    }
}

impl Preview for Chart {
    fn draw_plan(&self, grid: Grid, canvas: &mut Canvas) -> bool {
        canvas.backdrop(|left, row| {
            for (x, pixel) in (0..).zip(row) {
                *pixel = self.ground(grid.locate(left + IVec2::X * x) * CHARACTER.as_vec2());
            }
        });
        for (lines, role) in self.lines.iter().zip(LINES) {
            for &(_, [from, to]) in lines {
                dotted(grid.middle(from), grid.middle(to), role, canvas);
            }
        }
        self.race.iter().for_each(|race| self.draw_arms(&race.course, grid, canvas));
        for &(square, mark, role) in &self.marks {
            grid.label(square, mark, theme::SHADOW, role, canvas);
        }
        true
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&self, focus: IVec2, canvas: &mut Canvas) -> bool {
        let Some(race) = &self.race else { return false };
        canvas.follow((focus - self.shift) * CHARACTER + CHARACTER / 2, race.course.water.size());
        let scene = Scene {
            race,
            course: &race.course,
            landscape: self.landscape,
            view: &View::of(Seat::FIRST),
            boat: race.boat(Seat::FIRST),
            camera: Camera::FIXED,
            gap_to_ghost: None,
            now: Ticks::ZERO,
            idle_time: Ticks::ZERO,
        };
        scene.draw_world(None, canvas);
        true
    }
}

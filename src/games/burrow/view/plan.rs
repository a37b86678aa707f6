//! One stratum seen whole, with a title over it. The radar and the summary are three of these.
//!
//! It is drawn in screen pixels, so that a large window shows every plot.

use std::ops::Range;

use glam::IVec2;
use tuicade_engine::draw::{Ansi, Canvas, Role, theme};

use super::inks::{self, STRATUM_NAMES};
use super::scene::Scene;
use crate::games::burrow::rules::body::Body;
use crate::games::burrow::rules::earth::{Ground, STRATA, Spot};

/// Soil, rock and tunnels, in a stratum that the viewer is not in.
const UNLIT: [Role; 3] = [
    Role::ground(234, Ansi::Black, ' '),
    Role::ground(236, Ansi::Black, ' '),
    Role::ground(239, Ansi::DarkGrey, '.'),
];
const SOIL: Role = Role::ground(236, Ansi::Black, ' ');
const ROCK: Role = Role::ground(240, Ansi::DarkGrey, ':');
/// By stratum. None is yellow in 16 colours, where cheese would not show on it.
const TUNNELS: [Role; STRATA as usize] = [
    Role::ground(94, Ansi::Green, '-'),
    Role::ground(131, Ansi::Red, '-'),
    Role::ground(24, Ansi::Blue, '-'),
];
/// Where the mouse, the hunter and both have been.
pub const TRAILS: [Role; 3] = [
    Role::detail(218, Ansi::BrightMagenta, '+'),
    Role::detail(81, Ansi::BrightCyan, '='),
    Role::detail(231, Ansi::White, '#'),
];
const UNLIT_TRAILS: [Role; 3] = [
    Role::detail(132, Ansi::Magenta, '+'),
    Role::detail(31, Ansi::Cyan, '='),
    Role::detail(103, Ansi::Grey, '#'),
];

/// What stands out in a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Nothing,
    Trails,
    Everything,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub stratum: i32,
    /// The cell at the left of its title.
    pub corner: IVec2,
    /// The cells that its picture takes, under the title.
    pub cells: IVec2,
    /// The earth's size in plots.
    pub earth: IVec2,
}

impl Plan {
    /// The cells of the largest picture of an earth that fits in `room`, with its title.
    pub fn cells_within(room: IVec2, earth: IVec2, canvas: &Canvas) -> IVec2 {
        let cell = canvas.cell_size();
        let room = (room - IVec2::Y).max(IVec2::ZERO) * cell;
        let pixels = room.min(earth * IVec2::new(room.y, room.x) / IVec2::new(earth.y, earth.x));
        (pixels + cell - 1) / cell
    }

    /// Draws the earth and the trails, and a title with a `note` at its right.
    pub fn draw(&self, scene: &Scene, emphasis: Emphasis, note: &str, canvas: &mut Canvas) {
        let (name, accent) = STRATUM_NAMES[self.stratum as usize];
        let ink = if emphasis == Emphasis::Nothing { theme::EDGE } else { accent };
        let rule = (self.cells.x as usize).saturating_sub(name.len() + 3);
        let title = format!("{} {name} {}", self.stratum + 1, "─".repeat(rule));
        canvas.label_cell(self.corner, &title, ink, Some(theme::SHADOW));
        if !note.is_empty() {
            let column = self.cells.x - note.chars().count() as i32 - 1;
            let place = self.corner + IVec2::X * column;
            canvas.label_cell(place, &format!(" {note}"), theme::QUIET, Some(theme::SHADOW));
        }
        self.draw_earth(scene, emphasis, canvas);
    }

    fn draw_earth(&self, scene: &Scene, emphasis: Emphasis, canvas: &mut Canvas) {
        let cell = canvas.cell_size();
        let (from, size) = ((self.corner + IVec2::Y) * cell, self.cells * cell);
        // The plots that a pixel covers along an axis.
        let plots = |axis: usize, pixel: i32| {
            let edge = |pixel: i32| pixel * self.earth[axis] / size[axis];
            edge(pixel)..edge(pixel + 1).max(edge(pixel) + 1)
        };
        let columns: Vec<Range<i32>> = (0..size.x).map(|x| plots(0, x)).collect();
        let ([soil, rock, tunnel], inks) = match emphasis {
            Emphasis::Nothing => (UNLIT, UNLIT_TRAILS),
            Emphasis::Trails => (UNLIT, TRAILS),
            Emphasis::Everything => (
                [SOIL, ROCK, TUNNELS[self.stratum as usize]],
                [TRAILS[0], UNLIT_TRAILS[1], UNLIT_TRAILS[2]],
            ),
        };
        for y in 0..size.y {
            let rows = plots(1, y);
            let row = scene.chart.row(rows.start, self.stratum);
            let trails = scene.trails.map(|trail| trail?.across(rows.clone(), self.stratum));
            let pixels = canvas.screen_span(from.y + y, from.x..from.x + size.x);
            for (pixel, plots) in pixels.iter_mut().zip(&columns) {
                *pixel = match row[plots.start as usize].ground {
                    Ground::Rock => rock,
                    ground if ground.is_hollow() => tunnel,
                    _ => soil,
                };
            }
            for (trail, ink) in trails.iter().zip(inks) {
                let Some(touches) = trail else { continue };
                for (pixel, _) in pixels.iter_mut().zip(&columns).filter(|(_, it)| touches(it)) {
                    *pixel = if *pixel == inks[0] { inks[2] } else { ink };
                }
            }
        }
    }
}

/// All three strata, from the top down.
pub struct Plans(pub [Plan; STRATA as usize]);

impl Plans {
    /// Marks are letters, so that they differ in shape where there is no colour.
    pub fn mark(&self, spot: Spot, glyph: &str, ink: Role, paper: Role, canvas: &mut Canvas) {
        let plan = self.0[spot.z as usize];
        let cell = (spot.truncate() * 2 + 1) * plan.cells / (plan.earth * 2);
        canvas.label_cell(plan.corner + IVec2::Y + cell, glyph, ink, Some(paper));
    }

    /// Marks the cheese, where some was eaten, and the portal.
    pub fn mark_prizes(&self, scene: &Scene, canvas: &mut Canvas) {
        let common = scene.common;
        for meal in &common.eaten {
            self.mark(meal.spot, "x", theme::QUIET, theme::SHADOW, canvas);
        }
        let ink = if common.portal.is_some() { theme::QUIET } else { inks::CHEESE };
        for &cheese in &common.cheese {
            self.mark(cheese, "▲", ink, theme::SHADOW, canvas);
        }
        if let Some(portal) = common.portal {
            self.mark(portal.spot, "O", theme::SHADOW, inks::PORTAL, canvas);
        }
    }

    pub fn mark_animal(&self, body: &Body, canvas: &mut Canvas) {
        let (name, paper) = inks::badge(body.kind);
        self.mark(body.nearest_spot(), &name[..1], theme::SHADOW, paper, canvas);
    }
}

//! The three strata seen whole, one above another, in a panel at the right.
//!
//! It is drawn in screen pixels, so that a large window shows every plot.

use std::ops::Range;

use glam::IVec2;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Canvas, Role, theme};

use super::advice::shaft_key;
use super::materials::STRATUM;
use super::{STALE, Scene, art};
use crate::games::burrow::rules::animal::Body;
use crate::games::burrow::rules::earth::{Ground, STRATA, Spot};

/// The most of the screen's width that it takes.
const WIDTH_PERCENT: i32 = 33;
/// How long a sign of the other animal, or a blast, is marked as new.
const FRESH: Ticks = Ticks::secs(4);

/// The earth of each stratum, when the viewer is in it.
const LIT: [Role; STRATA as usize] = [
    Role::ground(94, Ansi::Yellow, '.'),
    Role::ground(52, Ansi::Red, '.'),
    Role::ground(23, Ansi::Blue, '.'),
];
const UNLIT: Role = Role::ground(235, Ansi::Black, ' ');
/// In another stratum, and in the viewer's.
const ROCK: [Role; 2] =
    [Role::ground(237, Ansi::Black, ' '), Role::ground(240, Ansi::DarkGrey, ':')];
/// The same for the mouse's trail and the hunter's.
const TRAILS: [[Role; 2]; 2] = [
    [Role::detail(132, Ansi::Magenta, '+'), Role::detail(218, Ansi::BrightMagenta, '+')],
    [Role::detail(67, Ansi::Cyan, '='), Role::detail(117, Ansi::BrightCyan, '=')],
];
const DIVIDE: Role = Role::ground(232, Ansi::DarkGrey, '-');

pub struct Radar {
    /// The earth's size in plots.
    earth: IVec2,
    /// One stratum's size in screen pixels.
    slab: IVec2,
    /// The top left of the top stratum.
    corner: IVec2,
    /// From one stratum's top to the next one's, which is a whole number of cells.
    pitch: i32,
    /// The world pixels to the left of the panel.
    pub beside: i32,
}

impl Radar {
    pub fn fit(earth: IVec2, canvas: &Canvas) -> Self {
        let extent = canvas.extent();
        let room = IVec2::new(extent.x * WIDTH_PERCENT / 100, extent.y / STRATA / 2 * 2 - 1);
        let room = room.max(IVec2::ZERO);
        let slab = room.min(earth * IVec2::new(room.y, room.x) / IVec2::new(earth.y, earth.x));
        let pitch = slab.y / 2 * 2 + 2;
        let corner = IVec2::new(extent.x - slab.x, (extent.y - STRATA * pitch + 2) / 4 * 2);
        Self { earth, slab, corner, pitch, beside: (corner.x - 1).max(0) / canvas.scale() }
    }

    pub fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let (left, size) = (IVec2::new(self.beside, 0), canvas.size());
        canvas.rect(left, size, theme::SHADOW);
        canvas.pin(left, size);
        let columns: Vec<_> = (0..self.slab.x).map(|x| self.plots(0, x)).collect();
        for stratum in 0..STRATA {
            self.draw_stratum(scene, stratum, &columns, canvas);
        }
        if scene.player.is_some() && scene.view.is_player() {
            self.name_keys(scene, canvas);
        }
        self.draw_marks(scene, canvas);
    }

    /// Writes on the strata above and below the key that leads to each, clear of any cheese.
    fn name_keys(&self, scene: &Scene, canvas: &mut Canvas) {
        for stratum in (0..STRATA).filter(|stratum| stratum.abs_diff(scene.stratum) == 1) {
            if let Some(key) = shaft_key(scene, stratum) {
                let places =
                    [2, 1, 3, 0].map(|fifth| Spot::new(self.earth.x * fifth / 5, 0, stratum));
                let is_free = |&place: &Spot| {
                    let mut gaps =
                        scene.common.cheese.iter().map(|&it| self.cell(it) - self.cell(place));
                    !gaps.any(|gap| gap.y == 0 && (0..key.len() as i32).contains(&gap.x))
                };
                let spot = places.into_iter().find(is_free).unwrap_or(places[0]);
                self.mark(spot, &key, theme::QUIET, None, canvas);
            }
        }
    }

    /// The plots that a pixel covers along an axis.
    fn plots(&self, axis: usize, pixel: i32) -> Range<i32> {
        let edge = |pixel: i32| pixel * self.earth[axis] / self.slab[axis];
        edge(pixel)..edge(pixel + 1).max(edge(pixel) + 1)
    }

    /// `columns` are the plots that each pixel of a row covers.
    fn draw_stratum(
        &self,
        scene: &Scene,
        stratum: i32,
        columns: &[Range<i32>],
        canvas: &mut Canvas,
    ) {
        let (top, is_lit) = (self.corner.y + stratum * self.pitch, stratum == scene.stratum);
        let (span, light) = (self.corner.x..self.corner.x + self.slab.x, usize::from(is_lit));
        let soil = if is_lit { LIT[stratum as usize] } else { UNLIT };
        for y in 0..self.slab.y {
            let (rows, pixels) = (self.plots(1, y), canvas.screen_span(top + y, span.clone()));
            let ground = scene.chart.row(rows.start, stratum);
            for (pixel, plots) in pixels.iter_mut().zip(columns) {
                let is_rock = ground[plots.start as usize].ground == Ground::Rock;
                *pixel = if is_rock { ROCK[light] } else { soil };
            }
            for (trail, inks) in scene.trails.into_iter().zip(TRAILS).rev() {
                let Some(touches) = trail.and_then(|t| t.across(rows.clone(), stratum)) else {
                    continue;
                };
                let dug = pixels.iter_mut().zip(columns).filter(|(_, plots)| touches(plots));
                dug.for_each(|(pixel, _)| *pixel = inks[light]);
            }
            if is_lit {
                let edge = span.start - 1..span.start;
                canvas.screen_span(top + y, edge).fill(STRATUM[stratum as usize].accent);
            }
        }
        canvas.screen_span(top + self.slab.y, span).fill(DIVIDE);
    }

    /// Marks are letters, so that they differ in shape where there is no colour.
    pub fn mark(
        &self,
        spot: Spot,
        glyph: &str,
        ink: Role,
        paper: Option<Role>,
        canvas: &mut Canvas,
    ) {
        canvas.label_cell(self.cell(spot), glyph, ink, paper);
    }

    fn cell(&self, spot: Spot) -> IVec2 {
        let pixel = self.corner + spot.truncate() * self.slab / self.earth;
        IVec2::new(pixel.x, i32::midpoint(pixel.y, spot.z * self.pitch))
    }

    fn draw_marks(&self, scene: &Scene, canvas: &mut Canvas) {
        let (common, now) = (scene.common, scene.common.now);
        for meal in &common.eaten {
            self.mark(meal.spot, "x", theme::QUIET, None, canvas);
        }
        for &cheese in &common.cheese {
            let ink = if common.portal.is_some() { theme::QUIET } else { art::CHEESE };
            self.mark(cheese, "▲", ink, None, canvas);
        }
        if let Some(blast) = common.blast.filter(|blast| now - blast.when < FRESH) {
            self.mark(blast.spot, "*", theme::SHADOW, Some(art::SPARK), canvas);
        }
        if let Some(portal) = common.portal {
            self.mark(portal.spot, "O", theme::SHADOW, Some(art::PORTAL), canvas);
        }
        match scene.player.and_then(|player| player.clue_within(STALE, now)) {
            Some(clue) if now - clue.when < FRESH => {
                self.mark(clue.spot, "!", theme::TEXT, Some(art::ALARM), canvas);
            }
            Some(clue) => self.mark(clue.spot, "?", theme::DANGER, Some(theme::SHADOW), canvas),
            None => {}
        }
        if let Some(player) = scene.player {
            let spot = player.animal.body.nearest_spot();
            self.mark(spot, "@", theme::SHADOW, Some(theme::TEXT), canvas);
        } else if let Some((stand, _)) = scene.broadcast {
            stand.last_seen.iter().for_each(|(body, _)| self.mark_animal(body, canvas));
        } else {
            scene.animals.iter().flatten().for_each(|body| self.mark_animal(body, canvas));
        }
    }

    pub fn mark_animal(&self, body: &Body, canvas: &mut Canvas) {
        let (name, paper) = art::badge(body.kind);
        self.mark(body.nearest_spot(), &name[..1], theme::SHADOW, Some(paper), canvas);
    }
}

//! The slice of one stratum that is in view: soil, rock and tunnels, and the light on them.
//!
//! A tunnel is a chain of rings, one in each plot and one between plots. They are worked out from
//! the plots in view, so a frame costs the same however much has been dug.

use std::iter::zip;

use glam::IVec2;
use tuicade_engine::draw::Canvas;
use tuicade_engine::{Direction, noise};

use super::grid::{PLOT_PIXELS, middle_of, pixel_at, spots_in_view, to_pixels};
use super::light::{self, Light};
use super::materials::{Material, PALETTES};
use super::soil;
use super::stamps::{Bore, STAMPS, Stamp};
use crate::games::burrow::rules::body::{Body, Gait};
use crate::games::burrow::rules::earth::{Earth, Ground, Plot, Spot, Way};
use crate::games::burrow::view::scene::Scene;

/// One ring of rocks.
struct Ring {
    centre: IVec2,
    heading: Direction,
    ground: Ground,
}

impl Ring {
    /// The ring on the way out of a plot, which heads as the later of the two plots was dug.
    fn between(chart: &Earth, spot: Spot, direction: Direction) -> Self {
        let way = Way::Flat(direction);
        let (here, next) = (chart.plot(spot), chart.plot(spot + way.offset()));
        let is_outward = next.heading == way || here.heading != way.opposite();
        let ground =
            if next.ground.is_hollow() { next.ground.min(here.ground) } else { here.ground };
        Self {
            centre: middle_of(spot) + direction.offset() * PLOT_PIXELS / 2,
            heading: if is_outward { direction } else { direction.opposite() },
            ground,
        }
    }

    /// The ring in the middle of a plot that a tunnel runs straight through.
    fn through(plot: Plot, spot: Spot) -> Option<Self> {
        let Way::Flat(heading) = plot.heading else { return None };
        let opens = |quarters| plot.opens(Way::Flat(heading.turned(quarters)));
        let is_straight = opens(0) && opens(2) && !opens(1) && !opens(3);
        is_straight.then(|| Self { centre: middle_of(spot), heading, ground: plot.ground })
    }
}

fn is_beside(chart: &Earth, spot: Spot) -> bool {
    spot.truncate().clamp(IVec2::NEG_ONE, chart.size()) == spot.truncate()
}

fn bore(ground: Ground) -> &'static Bore {
    if ground == Ground::Run { &STAMPS.run } else { &STAMPS.tunnel }
}

/// The material of every pixel in view.
struct Slice {
    origin: IVec2,
    size: IVec2,
    materials: Vec<Material>,
}

/// Draws the leftmost `width` pixels of the view.
pub fn draw(scene: &Scene, width: i32, canvas: &mut Canvas) {
    let size = canvas.size().with_x(width);
    let materials = vec![Material::Soil; size.element_product() as usize];
    let mut slice = Slice { origin: canvas.origin(), size, materials };
    spots_in_view(scene.stratum, width, canvas).for_each(|spot| slice.lay_plot(scene.chart, spot));
    scene.bodies().for_each(|body| slice.lay_workface(&body, pixel_at(body.place(), canvas)));
    slice.light(scene, canvas);
}

impl Slice {
    fn stamp(&mut self, centre: IVec2, stamp: &Stamp) {
        let corner = centre - stamp.size / 2 - self.origin;
        let (from, to) = (corner.max(IVec2::ZERO), (corner + stamp.size).min(self.size));
        if from.x >= to.x {
            return;
        }
        let width = (to.x - from.x) as usize;
        for y in from.y..to.y {
            let source = ((y - corner.y) * stamp.size.x + from.x - corner.x) as usize;
            let row = &mut self.materials[(y * self.size.x + from.x) as usize..][..width];
            for (pixel, &material) in row.iter_mut().zip(&stamp.materials[source..]) {
                *pixel = material.max(*pixel);
            }
        }
    }

    fn lay_ring(&mut self, ring: &Ring) {
        self.stamp(ring.centre, &bore(ring.ground).rings[ring.heading.index()]);
    }

    fn lay_plot(&mut self, chart: &Earth, spot: Spot) {
        let (plot, middle, stamps) = (chart.plot(spot), middle_of(spot), &*STAMPS);
        let chance = noise(spot.x, spot.y, spot.z);
        let pick = |count: usize| (chance >> 8) as usize % count;
        match plot.ground {
            // One row of boulders walls the earth in, and beyond it is plain dark.
            Ground::Rock if !is_beside(chart, spot) => self.stamp(middle, &stamps.void),
            Ground::Rock => self.stamp(middle, &stamps.boulders[pick(stamps.boulders.len())]),
            Ground::Soil => {}
            Ground::Rubble => self.stamp(middle, &stamps.rubble),
            Ground::Crust => self.stamp(middle, &stamps.cracks[pick(stamps.cracks.len())]),
            Ground::Run | Ground::Tunnel => match Ring::through(plot, spot) {
                Some(ring) => self.lay_ring(&ring),
                None => self.stamp(middle, &bore(plot.ground).knot),
            },
            Ground::Chamber => {
                self.stamp(middle, &stamps.caves[pick(stamps.caves.len())]);
                self.stamp(middle, &stamps.litter[pick(stamps.litter.len())]);
            }
        }
        self.lay_exits(chart, spot);
    }

    fn lay_exits(&mut self, chart: &Earth, spot: Spot) {
        let (plot, middle) = (chart.plot(spot), middle_of(spot));
        for way in plot.exits() {
            match way {
                Way::Raise => self.stamp(middle, &STAMPS.ladder),
                Way::Lower => self.stamp(middle, &STAMPS.pit),
                Way::Flat(direction) => {
                    // Of two plots that both know of the way between them, one lays its ring.
                    let is_shared = chart.plot(spot + way.offset()).opens(way.opposite());
                    if !is_shared || matches!(direction, Direction::Right | Direction::Down) {
                        self.lay_ring(&Ring::between(chart, spot, direction));
                    }
                }
            }
        }
    }

    /// The part of a tunnel that is still being dug.
    fn lay_workface(&mut self, body: &Body, face: IVec2) {
        let Some(stride) = body.stride.filter(|stride| stride.gait != Gait::Walk) else { return };
        let ground = body.kind.bore();
        self.stamp(face, &bore(ground).knot);
        match stride.way {
            Way::Flat(heading) if to_pixels(stride.done) >= PLOT_PIXELS / 2 - 1 => {
                let centre = middle_of(body.at) + heading.offset() * PLOT_PIXELS / 2;
                self.lay_ring(&Ring { centre, heading, ground });
            }
            Way::Flat(_) => {}
            Way::Raise => self.stamp(face, &STAMPS.ladder),
            Way::Lower => self.stamp(face, &STAMPS.pit),
        }
    }

    fn light(&self, scene: &Scene, canvas: &mut Canvas) {
        let palette = &PALETTES[scene.stratum as usize];
        let light = Light::new(scene, pixel_at(scene.lamp, canvas));
        let row = |y: usize| &self.materials[y * self.size.x as usize..][..self.size.x as usize];
        let mut distances = vec![0; self.size.x as usize];
        canvas.backdrop(|left, roles| {
            let y = (left.y - self.origin.y) as usize;
            light.distances(left, &mut distances);
            let (materials, soil) =
                (zip(row(y), row(y.saturating_sub(1))), soil::row(scene.stratum, left));
            let pixels = zip(zip(roles, &distances), materials).enumerate();
            for (x, ((role, distance), (&material, &above))) in pixels {
                let (material, dimness) = match material {
                    _ if material.is_earth() => (soil(x).material, soil(x).dimness),
                    _ if material.is_floor() && above < Material::Floor => (Material::Shadow, 0),
                    _ => (material, 0),
                };
                *role = palette[material as usize][light::at(distance + dimness)];
            }
        });
    }
}

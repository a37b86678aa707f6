//! Hulls at any heading, drawn from their sprites or their deck plans.

use std::ops::Range;

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Canvas, Role, Sprite, pixel_at};

use super::decks::{Deck, Livery};
use crate::games::race::rules::STEP;

/// From the middle of a boat to the back of its deck plan, in pixels.
pub const DECK_STERN: f32 = 4.75;
const LETTERS_PER_PIXEL: f32 = 2.0;
/// No part of a deck plan is farther from the middle of its boat, in pixels.
const DECK_REACH: f32 = 7.0;

/// A hull's place in the picture.
#[derive(Clone, Copy)]
pub struct Placing {
    pub centre: Vec2,
    pub ahead: Vec2,
    /// Stretches its length and its beam.
    pub scale: Vec2,
    /// What it casts on the water, a pixel below itself, when it is drawn from its plan.
    pub shadow: Option<Role>,
}

impl Placing {
    /// Turned to the nearest half step of the rudder, so that its outline does not crawl.
    pub fn new(centre: Vec2, heading: f32) -> Self {
        let ahead = Vec2::from_angle((2.0 * heading / STEP).round() * STEP / 2.0);
        Self { centre, ahead, scale: Vec2::ONE, shadow: None }
    }

    pub fn draw(self, deck: &Deck, livery: Livery, canvas: &mut Canvas) {
        let reach = DECK_REACH * self.scale.max_element();
        match &deck.sprites {
            _ if !canvas.shows(self.centre.as_ivec2(), reach as i32 + 2) => {}
            Some(sprites) if canvas.scale() == 1 && self.scale == Vec2::ONE => {
                self.draw_sprite(sprites, livery, canvas);
            }
            _ => self.draw_plan(&deck.plan, reach, livery, canvas),
        }
    }

    /// Three sprites make sixteen headings, by mirroring and by swapping the axes.
    fn draw_sprite(self, sprites: &[Sprite; 3], livery: Livery, canvas: &mut Canvas) {
        let steps = (self.ahead.abs().to_angle() / STEP).round() as usize;
        let (sprite, is_swapped) = (sprites[steps.min(4 - steps)], steps > 2);
        // A cell has two colours, so with many pixels in each the outline must come first.
        let is_fine = canvas.cell_size().x > 1;
        let livery = if is_fine { livery.bold() } else { livery };
        let (centre, mirror) = (pixel_at(self.centre), self.ahead.signum().as_ivec2());
        let middle = sprite.size() / 2;
        sprite.letters().for_each(|(offset, letter)| {
            let offset = offset - middle;
            let offset = if is_swapped { IVec2::new(offset.y, offset.x) } else { offset };
            if let Some(role) = livery.role_of(letter as u8) {
                canvas.dot(centre + offset * mirror, role);
            }
        });
    }

    /// Visits only the pixels under the plan. Rows go from the top down, so each covers what it
    /// should of the shadow cast by those above.
    fn draw_plan(self, deck: &[&str], reach: f32, livery: Livery, canvas: &mut Canvas) {
        let (scale, centre) = (canvas.scale(), canvas.to_screen(self.centre) - 0.5);
        // Letters of the plan for each screen pixel to the right, and for each one down.
        let letters = LETTERS_PER_PIXEL / (self.scale * scale as f32);
        let rightward = Vec2::new(self.ahead.x, -self.ahead.y) * letters;
        let downward = Vec2::new(self.ahead.y, self.ahead.x) * letters;
        let plan = Vec2::new(deck[0].len() as f32, deck.len() as f32);
        let height = reach * scale as f32;
        for y in (centre.y - height) as i32..=(centre.y + height) as i32 {
            let middle =
                downward * (y as f32 - centre.y) + Vec2::X * LETTERS_PER_PIXEL * DECK_STERN;
            let under = steps_within(plan, middle, rightward);
            let columns =
                ((centre.x + under.start) as i32).max(0)..(centre.x + under.end + 1.0) as i32;
            let mut covered = columns.end..0;
            for (x, pixel) in columns.clone().zip(canvas.screen_span(y, columns)) {
                if let Some(role) =
                    paint_at(middle + rightward * (x as f32 - centre.x), deck, livery)
                {
                    (*pixel, covered) = (role, covered.start.min(x)..x + 1);
                }
            }
            if let Some(shadow) = self.shadow {
                canvas.screen_span(y + scale, covered).fill(shadow);
            }
        }
    }
}

/// The numbers of `step`s from `from` that land on a plan of `size`, mirrored about its keel.
#[inline]
fn steps_within(size: Vec2, from: Vec2, step: Vec2) -> Range<f32> {
    let (one, other) = ((Vec2::new(0.0, -size.y) - from) / step, (size - from) / step);
    one.min(other).max_element()..one.max(other).min_element()
}

/// The colour at a place on the plan, in letters from the stern and from the keel line.
#[inline]
fn paint_at(place: Vec2, deck: &[&str], livery: Livery) -> Option<Role> {
    let row = deck.get((place.y.abs() + 0.5) as usize).filter(|_| place.x >= 0.0)?;
    livery.role_of(*row.as_bytes().get(place.x as usize)?)
}

//! The mouse, from each side. It fills a circle of radius 1, with its feet at 1.

use tuicade_engine::draw::{Ansi, Role};

use super::pen::{Paint, Pen, paint};

const FUR: Paint = paint(Role::figure(231, Ansi::White, 'M'), 231, 252);
const SHADED: Paint = paint(Role::figure(251, Ansi::Grey, 'M'), 251, 246);
const SKIN: Paint = paint(Role::figure(218, Ansi::BrightMagenta, 'm'), 218, 175);
const EAR: Paint = paint(Role::detail(211, Ansi::BrightMagenta, 'm'), 168, 95);
const TAIL: Paint = paint(Role::detail(205, Ansi::Magenta, 's'), 168, 95);
const EYE: Paint = [Role::detail(232, Ansi::Black, 'o'); 3];
/// Keeps white fur apart from pale rocks.
const OUTLINE: Paint = [Role::ground(234, Ansi::Black, ' '); 3];

/// `step` is which foot is forward, from -1 to 1, and `lean` how far its head is to the right.
pub fn back(pen: &mut Pen, step: f32, lean: f32) {
    let head = lean * 0.45;
    pen.oval([0.0, 0.42], [0.8, 0.72], OUTLINE);
    for side in [-1.0, 1.0] {
        pen.disc([head + side * 0.52, -0.6, 0.48], OUTLINE);
        pen.oval([side * 0.6, 0.92 - (step * side).max(0.0) * 0.25], [0.24, 0.14], SKIN);
    }
    pen.stroke(&[[head, -0.22, 0.42], [head * 2.0, -0.4, 0.14]], SHADED);
    for side in [-1.0, 1.0] {
        pen.disc([head + side * 0.52, -0.6, 0.37], SKIN);
        pen.disc([head + side * 0.52, -0.58, 0.2], EAR);
    }
    pen.oval([0.0, 0.42], [0.68, 0.6], SHADED);
    pen.oval([0.0, 0.3], [0.58, 0.48], FUR);
    let wag = step * 0.22 - lean * 0.4;
    pen.stroke(&[[0.0, 0.62, 0.1], [wag, 0.9, 0.09], [wag * 0.3 + 0.3, 1.15, 0.08]], TAIL);
}

pub fn front(pen: &mut Pen, step: f32) {
    pen.oval([0.0, 0.48], [0.64, 0.52], SHADED);
    pen.both_sides(|pen, side| {
        pen.oval([0.42, 0.92 - (step * side).max(0.0) * 0.25], [0.22, 0.13], SKIN);
        pen.disc([0.6, -0.58, 0.42], SKIN);
        pen.disc([0.58, -0.55, 0.25], EAR);
    });
    pen.stroke(&[[0.0, -0.08, 0.54], [0.0, 0.3, 0.24]], FUR);
    pen.both_sides(|pen, _| pen.glint([0.24, -0.1, 0.11], EYE));
    pen.glint([0.0, 0.32, 0.12], TAIL);
}

/// Facing right.
pub fn side(pen: &mut Pen, step: f32) {
    pen.stroke(&[[-0.8, 0.55, 0.09], [-1.3, 0.4, 0.08], [-1.5, -0.1 + step * 0.2, 0.06]], SKIN);
    for x in [-0.45 - step * 0.2, 0.35 + step * 0.2] {
        pen.oval([x, 0.92], [0.22, 0.11], SKIN);
    }
    pen.oval([-0.15, 0.42], [0.75, 0.48], SHADED);
    pen.oval([-0.15, 0.3], [0.66, 0.38], FUR);
    pen.stroke(&[[0.5, 0.15, 0.38], [1.1, 0.35, 0.1]], FUR);
    pen.disc([0.3, -0.38, 0.38], SKIN);
    pen.disc([0.32, -0.35, 0.2], EAR);
    pen.glint([0.72, 0.1, 0.09], EYE);
    pen.glint([1.18, 0.36, 0.1], TAIL);
}

/// All that shows of it in the hunter's jaws, in the hunter's units.
pub fn dangling_tail(pen: &mut Pen, swing: f32) {
    let knots = [
        [0.04, 0.36, 0.045],
        [0.1, 0.56, 0.04],
        [swing * 0.1, 0.76, 0.035],
        [0.1 + swing * 0.2, 0.92, 0.02],
    ];
    pen.stroke(&knots, TAIL);
}

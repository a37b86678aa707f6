//! The hunter, a badger, from each side. It fills a circle of radius 1, with its feet at 0.7.

use tuicade_engine::draw::{Ansi, Role};

use super::pen::{Paint, Pen, paint};

const COAT: Paint = paint(Role::ground(60, Ansi::DarkGrey, '#'), 238, 234);
const GRIZZLE: Paint = paint(Role::ground(103, Ansi::DarkGrey, '#'), 60, 235);
const BLAZE: Paint = paint(Role::figure(231, Ansi::White, 'B'), 248, 239);
const JOWL: Paint = paint(Role::figure(251, Ansi::White, 'B'), 244, 237);
const STRIPE: Paint = paint(Role::detail(233, Ansi::Black, ' '), 233, 232);
const CLAW: Paint = paint(Role::figure(230, Ansi::BrightYellow, 'V'), 144, 236);
const FANG: Paint = paint(Role::figure(231, Ansi::White, 'V'), 252, 240);
const GULLET: Paint = paint(Role::detail(88, Ansi::Red, ' '), 88, 52);
const TONGUE: Paint = paint(Role::detail(204, Ansi::BrightRed, 'w'), 125, 52);
/// Its eyes give their own light.
const EYE: Paint = [Role::detail(196, Ansi::BrightRed, '@'); 3];
const PUPIL: Paint = [Role::detail(226, Ansi::BrightYellow, '@'); 3];
const DAZED: Paint = paint(Role::figure(250, Ansi::Grey, 'x'), 244, 236);

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// Which paw is forward, from -1 to 1.
    pub step: f32,
    /// How wide its jaws are, from 0 to 1.
    pub gape: f32,
    /// How far it has reared up, from 0 to 1.
    pub rear: f32,
    pub is_dazed: bool,
}

pub fn front(pen: &mut Pen, pose: Pose) {
    pen.oval([0.0, -0.02], [0.98, 0.8], COAT);
    pen.both_sides(|pen, _| {
        for [x, y] in [[0.3, -0.72], [0.68, -0.5], [0.86, -0.16]] {
            pen.stroke(&[[x * 0.8, y * 0.8, 0.2], [x * 1.25, y * 1.3, 0.02]], GRIZZLE);
        }
    });
    let shoulders = pen.origin;
    pen.origin.y += pen.scale.y * (0.05 * pose.step.abs() - 0.2 * pose.rear);
    pen.origin.x += pen.scale.x * 0.05 * pose.step;
    head(pen, pose);
    pen.origin = shoulders;
    pen.both_sides(|pen, side| paw(pen, (pose.step * side).max(0.0) * 0.3, pose.rear));
}

fn head(pen: &mut Pen, Pose { gape, is_dazed, .. }: Pose) {
    let drop = 0.3 * gape;
    pen.both_sides(|pen, _| {
        pen.disc([0.56, -0.58, 0.19], JOWL);
        pen.disc([0.55, -0.55, 0.11], STRIPE);
        pen.polygon([[0.3, -0.45], [0.82, -0.02], [0.25, 0.36]], JOWL);
    });
    pen.oval([0.0, 0.34 + drop], [0.3 + 0.1 * gape, 0.14 + drop], JOWL);
    pen.oval([0.0, 0.32 + drop * 0.9], [0.25 + 0.08 * gape, 0.06 + drop], GULLET);
    pen.oval([0.0, 0.34 + drop * 1.55], [0.16 * gape, 0.09 * gape], TONGUE);
    pen.oval([0.0, -0.22], [0.6, 0.46], BLAZE);
    pen.oval([0.0, 0.1], [0.34, 0.2], BLAZE);
    pen.both_sides(|pen, _| {
        pen.stroke(&[[0.36, -0.56, 0.14], [0.34, -0.24, 0.19], [0.17, 0.06, 0.07]], STRIPE);
        pen.stroke(&[[0.21, 0.28, 0.07], [0.18, 0.42 + drop * 0.5, 0.015]], FANG);
        if pen.is_large() && gape > 0.4 {
            pen.stroke(&[[0.12, 0.36 + drop * 1.9, 0.05], [0.11, 0.22 + drop * 1.8, 0.01]], FANG);
        }
        if is_dazed {
            pen.stroke(&[[0.42, -0.2, 0.04], [0.24, -0.22, 0.04]], DAZED);
        } else {
            pen.stroke(&[[0.43, -0.32, 0.07], [0.25, -0.17, 0.06]], EYE);
            pen.glint([0.33, -0.22, 0.09], EYE);
            if pen.is_large() {
                pen.glint([0.31, -0.22, 0.04], PUPIL);
            }
        }
    });
    pen.oval([0.0, 0.14], [0.15, 0.1], STRIPE);
}

/// A forepaw: on the ground and `lifted` a little, or held up with its claws spread.
fn paw(pen: &mut Pen, lifted: f32, rear: f32) {
    let (x, y) = (0.72 + 0.16 * rear, 0.52 - lifted - 0.4 * rear);
    let reach = (0.34 + lifted * 0.4) * (1.0 - 2.3 * rear.round());
    pen.oval([x, y], [0.26, 0.19], STRIPE);
    for claw in [-1.0, 0.0, 1.0] {
        let root = [x + claw * 0.16, y + reach * 0.15, 0.06];
        pen.stroke(&[root, [x + claw * 0.22, y + reach, 0.015]], CLAW);
    }
}

/// From behind, and a little above, so that the stripes show running to its nose.
pub fn back(pen: &mut Pen, pose: Pose) {
    pen.both_sides(|pen, side| {
        let y = -0.18 - (pose.step * side).max(0.0) * 0.25;
        pen.stroke(&[[0.6, 0.3, 0.26], [0.78, y, 0.16]], COAT);
        for claw in [-1.0, 0.0, 1.0] {
            pen.stroke(
                &[[0.78 + claw * 0.13, y - 0.08, 0.05], [0.76 + claw * 0.16, y - 0.26, 0.02]],
                CLAW,
            );
        }
    });
    let sway = pose.step * 0.05;
    pen.oval([sway, 0.3], [0.84, 0.56], COAT);
    pen.oval([sway, 0.34], [0.56, 0.4], GRIZZLE);
    pen.stroke(&[[0.0, -0.28, 0.52], [0.0, -0.78, 0.24]], STRIPE);
    pen.stroke(&[[0.0, -0.28, 0.45], [0.0, -0.76, 0.17]], BLAZE);
    pen.both_sides(|pen, _| {
        pen.stroke(&[[0.1, -0.72, 0.04], [0.22, -0.1, 0.13]], STRIPE);
        pen.disc([0.47, -0.14, 0.15], JOWL);
        pen.disc([0.47, -0.12, 0.08], STRIPE);
    });
    pen.disc([0.0, -0.9, 0.1], STRIPE);
}

/// Facing right.
pub fn side(pen: &mut Pen, pose: Pose) {
    for (x, step) in [(-0.65, -pose.step), (0.25, pose.step)] {
        let toe = x + step * 0.2;
        pen.stroke(&[[x, 0.2, 0.22], [toe, 0.58, 0.14]], STRIPE);
        pen.stroke(&[[toe + 0.08, 0.62, 0.07], [toe + 0.42, 0.68, 0.02]], CLAW);
    }
    pen.stroke(&[[-1.0, -0.05, 0.12], [-1.3, 0.1, 0.04]], JOWL);
    pen.oval([-0.25, -0.05], [0.85, 0.55], COAT);
    pen.oval([-0.3, -0.25], [0.62, 0.3], GRIZZLE);
    let chin = 0.22 + 0.3 * pose.gape;
    pen.polygon([[0.55, 0.0], [1.15, 0.05], [1.05, chin]], GULLET);
    pen.stroke(&[[0.5, 0.1, 0.15], [1.02, chin, 0.06]], JOWL);
    pen.stroke(&[[0.5, -0.16, 0.36], [1.15, 0.0, 0.11]], BLAZE);
    pen.stroke(&[[0.3, -0.3, 0.14], [0.7, -0.17, 0.12], [1.2, -0.02, 0.06]], STRIPE);
    pen.stroke(&[[1.0, 0.1, 0.05], [0.98, 0.28, 0.01]], FANG);
    pen.disc([0.3, -0.5, 0.13], JOWL);
    pen.glint([0.72, -0.17, 0.08], if pose.is_dazed { DAZED } else { EYE });
}

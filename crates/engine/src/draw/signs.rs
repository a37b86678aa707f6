//! The words that every game lays over its picture, so that they look the same in all.

use std::f32::consts::FRAC_PI_4;

use glam::{IVec2, Vec2};

use super::canvas::NEAR_VIEW;
use super::{Canvas, Role, theme};
use crate::Ticks;

/// How long `GO!` shows. It is brief, since it covers the start of play.
const GO_STAY: Ticks = Ticks::millis(400);

/// Large letters across the upper part of the picture.
#[derive(Clone, Debug)]
pub struct Banner {
    text: String,
    scale: i32,
    role: Role,
}

impl Banner {
    /// The whole seconds until play begins.
    pub fn countdown(left: Ticks) -> Self {
        Self::cheer(left.secs_left().max(1).to_string(), theme::ACCENT)
    }

    /// What follows the countdown, while play is only `age` old.
    pub fn go(age: Ticks) -> Option<Self> {
        (age < GO_STAY).then(|| Self::cheer("GO!", theme::GOOD))
    }

    /// The name of what comes next.
    pub fn caption(text: impl Into<String>) -> Self {
        Self { text: text.into(), scale: 1, role: theme::TEXT }
    }

    /// Good news, in large letters.
    pub fn cheer(text: impl Into<String>, role: Role) -> Self {
        Self { text: text.into(), scale: 2, role }
    }

    /// Bad news, in small letters that leave its cause in view.
    pub fn setback(text: impl Into<String>) -> Self {
        Self { role: theme::DANGER, ..Self::caption(text) }
    }

    /// Draws it across the whole picture.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_within(canvas.size().x, canvas);
    }

    /// In the leftmost `width` world pixels, for a view with a panel at its right.
    pub fn draw_within(&self, width: i32, canvas: &mut Canvas) {
        // The letters take the same share of the screen, however much of the world it shows.
        let times = (canvas.size() / NEAR_VIEW).min_element().max(1);
        canvas.headline(width, &self.text, self.scale * times, self.role);
    }
}

impl Canvas {
    /// Dark text on a background of `paper`, centred on a world pixel.
    pub fn tag(&mut self, centre: IVec2, text: &str, paper: Role) {
        self.label(centre, &format!(" {text} "), theme::SHADOW, Some(paper));
    }

    /// Tells players which figure is theirs, in its own colour.
    pub fn tag_player(&mut self, centre: IVec2, paper: Role) {
        self.tag(centre, "YOU", paper);
    }

    /// Shows what something has just earned.
    pub fn tag_points(&mut self, centre: IVec2, points: u32) {
        self.tag(centre, &format!("+{points}"), theme::TEXT);
    }
}

/// The nearest of eight arrows to a direction on the screen.
pub fn arrow(way: Vec2) -> char {
    const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];
    ARROWS[((way.to_angle() / FRAC_PI_4).round() as i32).rem_euclid(8) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_point_the_nearest_way_on_a_screen_whose_y_runs_down() {
        let ways = [(9.0, 1.0), (5.0, 4.0), (0.0, 1.0), (-9.0, -1.0), (-9.0, 1.0), (4.0, -5.0)];
        assert_eq!(ways.map(|way| arrow(way.into())), ['→', '↘', '↓', '←', '←', '↗']);
    }
}

//! Turns arrow keys, which point across the screen, into ways on the map.
//!
//! A key that is held, or tapped in a quick run, keeps the way that it began with, however the
//! camera swings meanwhile.

use tuicade_engine::{Direction, Input, Ticks};

use crate::games::pyramid::camera::Camera;

/// Taps this close together are one run.
const RUN_GAP: Ticks = Ticks::millis(350);

#[derive(Clone, Copy, Debug, Hash)]
struct Run {
    arrow: Direction,
    way: Direction,
    /// Until when another press of the same key belongs to the run.
    open_until: Ticks,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Steering {
    run: Option<Run>,
}

impl Steering {
    /// The way that an arrow key would send the hero now.
    pub fn meaning(&self, input: Input, camera: &Camera, now: Ticks) -> Option<Direction> {
        let arrow = input.direction()?;
        let goes_on = |run: &Run| matches!(input, Input::Repeat(_)) || now <= run.open_until;
        let run = self.run.filter(|run| run.arrow == arrow).filter(goes_on);
        Some(run.map_or(camera.way_of(arrow), |run| run.way))
    }

    /// Takes in an arrow key, and gives its [`meaning`](Self::meaning).
    pub fn steer(&mut self, input: Input, camera: &Camera, now: Ticks) -> Option<Direction> {
        let (arrow, way) = (input.direction()?, self.meaning(input, camera, now)?);
        // Once the screen disagrees with a run, only a brisk rhythm keeps it going: someone who
        // taps slowly is looking at the picture between taps.
        let gap = if way == camera.way_of(arrow) { Input::FIRST_REPEAT } else { RUN_GAP };
        self.run = Some(Run { arrow, way, open_until: now + gap });
        Some(way)
    }

    /// The run has come to an edge, so the next tap means what the screen says.
    pub fn end_run(&mut self) {
        if let Some(run) = &mut self.run {
            run.open_until = Ticks::ZERO;
        }
    }
}

//! The prize-giving.

use glam::{IVec2, Vec2};

use super::boats::Placing;
use super::{Scene, art, pixel};
use crate::draw::{Ansi, Burst, Canvas, Role, theme};
use crate::games::race::report::name;
use crate::games::race::rules::Boat;
use crate::sim::random::unit_noise;
use crate::sim::time::stopwatch;
use crate::sim::{Ticks, noise};

/// An evening sky, from the top down.
const SKY: [Role; 5] = [
    Role::ground(17, Ansi::Black, ' '),
    Role::ground(54, Ansi::Black, ' '),
    Role::ground(90, Ansi::Black, ' '),
    Role::ground(132, Ansi::Magenta, ' '),
    Role::ground(209, Ansi::Magenta, ' '),
];
const HILLS: Role = Role::ground(235, Ansi::Black, '.');
const STEP_FACE: Role = Role::ground(253, Ansi::Grey, ':');
const STEP_SIDE: Role = Role::ground(247, Ansi::Grey, ':');
const NUMERAL: Role = Role::figure(236, Ansi::Black, '#');
const MEDALS: [Role; 3] = [
    Role::figure(220, Ansi::BrightYellow, '='),
    Role::figure(231, Ansi::White, '='),
    Role::figure(173, Ansi::Yellow, '='),
];
/// Each step's place from the middle, and its height.
const STEPS: [(i32, i32); 3] = [(0, 13), (-1, 10), (1, 8)];
const STEP_WIDTH: i32 = 16;
const ROCKETS: i32 = 3;

impl Scene<'_> {
    pub fn draw_podium(&self, canvas: &mut Canvas) {
        let size = canvas.size();
        let floor = size.y / 4 * 2 + 14;
        self.draw_evening(floor - 9, canvas);
        if !self.view.reduced_motion {
            self.draw_fireworks(floor - 24, canvas);
        }
        let stage = IVec2::new(size.x / 2 - 2 * STEP_WIDTH + 4, floor);
        canvas.rect(stage, IVec2::new(4 * STEP_WIDTH - 8, 4), art::BEAM);
        let mut finishers =
            self.race.standings().into_iter().filter(|boat| boat.card.finished.is_some());
        for (rank, (column, height)) in STEPS.into_iter().enumerate() {
            let top = IVec2::new(size.x / 2 + column * STEP_WIDTH, floor - height);
            let corner = top - IVec2::X * STEP_WIDTH / 2;
            canvas.rect(
                corner,
                IVec2::new(STEP_WIDTH, height),
                if rank == 0 { STEP_FACE } else { STEP_SIDE },
            );
            canvas.rect(corner, IVec2::new(STEP_WIDTH, 1), MEDALS[rank]);
            canvas.lettering(top + IVec2::Y * 5, &(rank + 1).to_string(), 1, NUMERAL);
            if let Some(boat) = finishers.next() {
                self.draw_medallist(boat, top, floor, canvas);
            }
        }
    }

    fn draw_evening(&self, horizon: i32, canvas: &mut Canvas) {
        let water = self.country.ground(f32::MAX / 2.0);
        canvas.backdrop(|left, row| {
            let above = horizon - left.y;
            let sky = SKY[SKY.len() - 1 - ((above - 3).max(0) as usize / 4).min(SKY.len() - 1)];
            for (x, pixel) in (0..).zip(row) {
                let ridge = |x: i32| 1.0 + 5.0 * unit_noise(x, 0, 0);
                let hill = ridge(x / 9) + (ridge(x / 9 + 1) - ridge(x / 9)) * (x % 9) as f32 / 9.0;
                *pixel = match above {
                    ..=0 if noise(x / 4, left.y, 0).is_multiple_of(9) => self.country.ripple,
                    ..=0 => water,
                    _ if above as f32 <= hill => HILLS,
                    _ => sky,
                };
            }
        });
    }

    fn draw_fireworks(&self, lowest: i32, canvas: &mut Canvas) {
        const FADES: [[Role; 3]; 3] = [
            [art::WHITE, art::SPARK, art::FLAME],
            [art::WHITE, theme::COOL, theme::COOL],
            [art::WHITE, theme::GOOD, theme::GOOD],
        ];
        let life = art::FIREWORK.life.0;
        for (rocket, fade) in (0..ROCKETS).zip(&FADES) {
            let time = self.now.0 + rocket as u32 * life / ROCKETS as u32;
            let seed = (time / life) as i32 * ROCKETS + rocket;
            let chance = Vec2::new(unit_noise(seed, 0, 9), unit_noise(seed, 1, 9));
            let centre = chance * IVec2::new(canvas.size().x, lowest).as_vec2();
            canvas.burst(
                &Burst { fade, fall: 4.0, ..art::FIREWORK },
                centre,
                Ticks(time % life),
                seed,
            );
        }
    }

    /// Stands a boat on its stern on a step, with its name and time on the stage below.
    fn draw_medallist(&self, boat: &Boat, top: IVec2, floor: i32, canvas: &mut Canvas) {
        const SCALE: f32 = 1.5;
        let livery = art::livery(boat.seat);
        let centre = top.as_vec2() + Vec2::new(0.5, -4.75 * SCALE);
        let placing = Placing { centre, ahead: Vec2::NEG_Y, scale: Vec2::splat(SCALE) };
        canvas.hull(placing, &art::deck(boat.model), livery);
        let below = pixel(centre).with_y(floor);
        let time = boat.card.total().map_or_else(String::new, |time| stopwatch(time.hundredths()));
        canvas.label(below, &name(self.race, boat.seat), livery.gleam, None);
        canvas.label(below + IVec2::Y * 2, &time, theme::TEXT, None);
    }
}

//! The prize-giving, at sunset.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Burst, Canvas, Role, theme};
use tuicade_engine::random::unit_noise;
use tuicade_engine::time::stopwatch;
use tuicade_engine::{Ticks, noise};

use super::hull::{DECK_STERN, Placing};
use super::{Scene, art};
use crate::games::race::rules::{Boat, Stage};

/// From the horizon up, in bands of `SKY_BAND` pixels.
const SKY: [Role; 5] = [
    Role::ground(209, Ansi::Magenta, ' '),
    Role::ground(132, Ansi::Magenta, ' '),
    Role::ground(90, Ansi::Black, ' '),
    Role::ground(54, Ansi::Black, ' '),
    Role::ground(234, Ansi::Black, ' '),
];
const SKY_BAND: i32 = 5;
const STAR: Role = Role::ground(103, Ansi::DarkGrey, '.');
const SUN: Role = Role::ground(222, Ansi::Yellow, 'o');
const SUN_RADIUS: i32 = 7;
const HILLS: Role = Role::ground(235, Ansi::Black, '.');
/// Pixels from one hilltop or valley to the next, and the height of the tallest.
const HILL: IVec2 = IVec2::new(9, 5);
const SEA: Role = Role::ground(54, Ansi::Blue, ' ');
const SWELL: Role = Role::ground(55, Ansi::Blue, '-');
const GLINT: Role = Role::ground(174, Ansi::Yellow, '-');

const TOP_STEP: Role = Role::ground(253, Ansi::Grey, ':');
const SIDE_STEP: Role = Role::ground(247, Ansi::Grey, ':');
const NUMERAL: Role = Role::figure(236, Ansi::Black, '#');
const STEP_WIDTH: i32 = 16;
const STAGE: IVec2 = IVec2::new(56, 4);
const MEDALLIST_SCALE: f32 = 1.5;

struct Step {
    /// In steps from the middle.
    column: i32,
    height: i32,
    face: Role,
    medal: Role,
}

/// Best first.
const STEPS: [Step; 3] = [
    Step {
        column: 0,
        height: 13,
        face: TOP_STEP,
        medal: Role::figure(220, Ansi::BrightYellow, '='),
    },
    Step { column: -1, height: 10, face: SIDE_STEP, medal: Role::figure(231, Ansi::White, '=') },
    Step { column: 1, height: 8, face: SIDE_STEP, medal: Role::figure(173, Ansi::Yellow, '=') },
];

const FIREWORKS: [Burst; 3] = [
    firework(&[art::SPARK, art::SPARK, art::FLAME]),
    firework(&[theme::COOL, theme::COOL, STAR]),
    firework(&[art::PENNANT, art::PENNANT, STAR]),
];

const fn firework(fade: &'static [Role]) -> Burst {
    Burst { count: 40, reach: 9.0, fall: 4.0, life: Ticks::millis(1100), fade }
}

impl Scene<'_> {
    /// The results are laid over the match's last picture, so by then the stage has been cleared.
    pub fn draw_podium(&self, canvas: &mut Canvas) {
        let size = canvas.size();
        // Even, so that the names on the stage lie on whole cells.
        let floor = size.y / 4 * 2 + 14;
        let horizon = floor - 9;
        draw_sky(horizon, canvas);
        draw_sea(horizon, canvas);
        if self.race.stage == Stage::Over {
            return;
        }
        if !self.view.reduced_motion {
            self.draw_fireworks(horizon - 3 * SKY_BAND, canvas);
        }
        canvas.rect(IVec2::new((size.x - STAGE.x) / 2, floor), STAGE, art::BEAM);
        for ((step, boat), place) in STEPS.iter().zip(self.race.standings()).zip(["1", "2", "3"]) {
            let top = IVec2::new(size.x / 2 + step.column * STEP_WIDTH, floor - step.height);
            let corner = top - IVec2::X * STEP_WIDTH / 2;
            canvas.rect(corner, IVec2::new(STEP_WIDTH, step.height), step.face);
            canvas.rect(corner, IVec2::new(STEP_WIDTH, 1), step.medal);
            canvas.lettering(top + IVec2::Y * 5, place, 1, NUMERAL);
            self.draw_medallist(boat, top, floor, canvas);
        }
    }

    fn draw_fireworks(&self, lowest: i32, canvas: &mut Canvas) {
        let rockets = FIREWORKS.len() as u32;
        for (rocket, burst) in (0..).zip(&FIREWORKS) {
            let time = self.now.0 + rocket * burst.life.0 / rockets;
            let seed = (time / burst.life.0 * rockets + rocket) as i32;
            let chance = Vec2::new(unit_noise(seed, 0, 9), unit_noise(seed, 1, 9));
            let centre = chance * canvas.size().with_y(lowest).as_vec2();
            canvas.burst(burst, centre, Ticks(time % burst.life.0), seed);
        }
    }

    /// Stands a finisher on its stern on a step, with its name and time on the stage below.
    fn draw_medallist(&self, boat: &Boat, top: IVec2, floor: i32, canvas: &mut Canvas) {
        let Some(time) = boat.card.total() else { return };
        let livery = art::livery(boat.seat);
        let centre = top.as_vec2() + Vec2::new(0.5, -DECK_STERN * MEDALLIST_SCALE);
        let scale = Vec2::splat(MEDALLIST_SCALE);
        let placing = Placing { centre, ahead: Vec2::NEG_Y, scale, shadow: None };
        placing.draw(art::deck(boat.model), livery, canvas);
        let below = top.with_y(floor);
        if self.view.is_player_in(boat.seat) {
            canvas.tag_player(below, livery.paint);
        } else {
            canvas.label(below, self.race.name(boat.seat), livery.gleam, None);
        }
        canvas.label(below + IVec2::Y * 2, &stopwatch(time.hundredths()), theme::TEXT, None);
    }
}

/// Where the sun sets: far enough to one side to show beside the results.
fn sun_column(canvas: &Canvas) -> i32 {
    canvas.size().x - SUN_RADIUS
}

fn draw_sky(horizon: i32, canvas: &mut Canvas) {
    const STARS: u32 = 90;
    canvas.backdrop(|left, row| {
        let band = (horizon - left.y - 2).max(0) / SKY_BAND;
        row.fill(SKY[(band as usize).min(SKY.len() - 1)]);
        if band as usize >= SKY.len() - 2 {
            let stars = (0..).zip(row).filter(|&(x, _)| noise(x, left.y, 1).is_multiple_of(STARS));
            stars.for_each(|(_, pixel)| *pixel = STAR);
        }
    });
    let sun = IVec2::new(sun_column(canvas), horizon - HILL.y / 2);
    canvas.disc(sun.as_vec2(), SUN_RADIUS as f32, SUN);
    for x in 0..canvas.size().x {
        let [near, far] = [0, 1].map(|next| unit_noise(x / HILL.x + next, 0, 0));
        let share = near + (far - near) * (x % HILL.x) as f32 / HILL.x as f32;
        let height = 1 + (share * HILL.y as f32) as i32;
        canvas.rect(IVec2::new(x, horizon - height), IVec2::new(1, height), HILLS);
    }
}

fn draw_sea(horizon: i32, canvas: &mut Canvas) {
    const WAVE: IVec2 = IVec2::new(4, 1);
    let (size, sun) = (canvas.size(), sun_column(canvas));
    canvas.rect(IVec2::Y * horizon, size, SEA);
    for y in horizon..size.y {
        for x in (-y % WAVE.x..size.x).step_by(WAVE.x as usize) {
            let is_sunlit = (x + WAVE.x / 2 - sun).abs() < SUN_RADIUS - 1;
            let (rarity, role) = if is_sunlit { (3, GLINT) } else { (9, SWELL) };
            if noise(x, y, 0).is_multiple_of(rarity) {
                canvas.rect(IVec2::new(x, y), WAVE, role);
            }
        }
    }
}

//! The prize-giving, at sunset.

use glam::{IVec2, Vec2};
use tuicade_engine::draw::{Ansi, Burst, Canvas, Role, Sprite, theme};
use tuicade_engine::random::unit_noise;
use tuicade_engine::time::stopwatch;
use tuicade_engine::{Ticks, noise};

use super::placing::{DECK_STERN, Placing};
use super::{Scene, art, decks};
use crate::games::race::rules::{Boat, RaceStage};

/// From the horizon up.
const SKY: [Role; 5] = [
    Role::ground(209, Ansi::Magenta, ' '),
    Role::ground(132, Ansi::Magenta, ' '),
    Role::ground(90, Ansi::Black, ' '),
    Role::ground(54, Ansi::Black, ' '),
    Role::ground(234, Ansi::Black, ' '),
];
const STAR: Role = Role::ground(103, Ansi::DarkGrey, '.');
const SUN: Role = Role::ground(222, Ansi::Yellow, 'o');
const SUN_RADIUS: i32 = 7;
const HILLS: Role = Role::ground(235, Ansi::Black, '.');
/// Pixels from one hilltop or valley to the next, and the height of the tallest.
const HILL: IVec2 = IVec2::new(9, 5);
const SEA: Role = Role::ground(54, Ansi::Blue, ' ');
const SWELL: Role = Role::ground(55, Ansi::Blue, '-');
const GLINT: Role = Role::ground(174, Ansi::Yellow, '-');

const PIER: Role = Role::ground(52, Ansi::Black, ' ');
const TOP_STEP: Role = Role::ground(253, Ansi::Grey, ':');
const SIDE_STEP: Role = Role::ground(247, Ansi::Grey, ':');
const NUMERAL: Role = Role::figure(236, Ansi::Black, '#');
const NUMERALS: [Sprite; 3] = [
    Sprite::new(&[".#.", "##.", ".#.", ".#.", "###"]),
    Sprite::new(&["###", "..#", "###", "#..", "###"]),
    Sprite::new(&["###", "..#", ".##", "..#", "###"]),
];
const STEP_WIDTH: i32 = 18;
/// The least that the podium is drawn in before its pixels are made larger.
const LEAST_VIEW: IVec2 = IVec2::new(72, 24);

/// The podium's proportions, in pixels. It must fit the little that the results leave.
struct Layout {
    /// The least height that it needs.
    needs: i32,
    /// The height of each step, best first.
    steps: [i32; 3],
    /// The height of the pier beneath them, where the names are.
    pier: i32,
    /// How much the boats are enlarged as they stand bow up, or none to draw them lengthwise.
    boats: Option<f32>,
}

/// Tallest first.
const LAYOUTS: [Layout; 3] = [
    Layout { needs: 36, steps: [13, 11, 9], pier: 4, boats: Some(1.5) },
    Layout { needs: 22, steps: [9, 8, 7], pier: 2, boats: Some(1.0) },
    Layout { needs: 0, steps: [4, 2, 1], pier: 2, boats: None },
];

/// Each step's place from the middle, its face and its medal, best first.
const STEPS: [(i32, Role, Role); 3] = [
    (0, TOP_STEP, Role::figure(220, Ansi::BrightYellow, '=')),
    (-1, SIDE_STEP, Role::figure(231, Ansi::White, '=')),
    (1, SIDE_STEP, Role::figure(173, Ansi::Yellow, '=')),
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
    pub fn draw_podium(&self, canvas: &mut Canvas) {
        canvas.scale_to_fit(LEAST_VIEW);
        let size = canvas.size();
        let layout = LAYOUTS.iter().find(|layout| layout.needs <= size.y).unwrap_or(&LAYOUTS[2]);
        // On the edge of a cell, so that the names fill the pier.
        let lowest = size.y - layout.pier - (size.y - layout.needs.max(20)).max(0) / 3;
        let floor = lowest - lowest.rem_euclid(canvas.scroll_step().y);
        let horizon = floor - layout.steps[2];
        draw_sky(horizon, canvas);
        draw_sea(horizon, canvas);
        if !self.view.reduced_motion && self.race.stage != RaceStage::Over {
            self.draw_fireworks(horizon * 2 / 3, canvas);
        }
        self.draw_pier(floor, layout.pier, canvas);
        for (place, boat) in self.race.standings().enumerate().take(STEPS.len()) {
            let ((column, face, medal), height) = (STEPS[place], layout.steps[place]);
            let top = IVec2::new(size.x / 2 + column * STEP_WIDTH, floor - height);
            let corner = top - IVec2::X * STEP_WIDTH / 2;
            canvas.rect(corner, IVec2::new(STEP_WIDTH, height), face);
            canvas.rect(corner, IVec2::new(STEP_WIDTH, 1), medal);
            if layout.boats.is_some() {
                canvas.sprite_around(
                    top + IVec2::Y * (height / 2 + 1).min(5),
                    NUMERALS[place],
                    &[('#', NUMERAL)],
                );
            }
            self.draw_medallist(boat, top, floor, layout, canvas);
        }
    }

    /// A pier from side to side, with spectators at each end.
    fn draw_pier(&self, floor: i32, height: i32, canvas: &mut Canvas) {
        let width = canvas.size().x;
        canvas.rect(IVec2::Y * floor, IVec2::new(width, height), PIER);
        for x in (4..width).step_by(12) {
            canvas.rect(IVec2::new(x, floor + height), IVec2::new(1, 2), PIER);
        }
        for x in (1..width).step_by(2).filter(|x| (x - width / 2).abs() > 3 * STEP_WIDTH / 2 + 1) {
            self.draw_spectator(IVec2::new(x, floor - 1), true, canvas);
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

    /// Stands a finisher on a step, with its name and, if there is room, its time on the pier.
    fn draw_medallist(
        &self,
        boat: &Boat,
        top: IVec2,
        floor: i32,
        layout: &Layout,
        canvas: &mut Canvas,
    ) {
        let Some(time) = boat.card.total() else { return };
        let livery = decks::livery(boat.seat);
        let (ahead, scale, height) = match layout.boats {
            Some(scale) => (Vec2::NEG_Y, scale, DECK_STERN * scale + 0.3 / canvas.scale() as f32),
            None => (Vec2::X, 1.0, 2.5),
        };
        let centre = top.as_vec2() + Vec2::new(0.5, -height);
        let placing = Placing { centre, ahead, scale: Vec2::splat(scale), shadow: None };
        placing.draw(decks::deck(boat.model), livery, canvas);
        let below = top.with_y(floor);
        self.draw_name(boat, below, None, canvas);
        let foot = below + IVec2::Y * (layout.pier - 1);
        if self.race.stage != RaceStage::Over && canvas.cell_at(foot).y > canvas.cell_at(below).y {
            canvas.label(foot, &stopwatch(time.hundredths()), theme::TEXT, None);
        }
    }
}

/// Where the sun sets: to one side of the podium.
fn sun_column(canvas: &Canvas) -> i32 {
    canvas.size().x - SUN_RADIUS - 1
}

fn draw_sky(horizon: i32, canvas: &mut Canvas) {
    const STARS: u32 = 90;
    canvas.backdrop(|left, row| {
        let band = (horizon - left.y - 2).max(0) / (horizon / SKY.len() as i32).max(1);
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

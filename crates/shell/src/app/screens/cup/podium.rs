//! The end of a cup: three trophies on a podium, with a light on the viewer's.

use glam::{IVec2, Vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tuicade_engine::draw::{Ansi, Canvas, Palette, Role, Sprite, Zoom, theme};
use tuicade_engine::random::{noise, unit_noise};
use tuicade_engine::time::eased;
use tuicade_engine::{Medal, Seat, Ticks};

use crate::app::UiSound;
use crate::app::context::Context;
use crate::app::cup::{CupState, Rank};

/// `h` is a highlight, `m` the metal, `s` its shade, and `w` the wooden base.
const GREAT_CUP: Sprite = Sprite::new(&[
    "...hhhhmmmmmmms...",
    "mmm.smmmmmmmss.sss",
    "m..mmhhmmmmmmss..s",
    "m...mhhmmmmmms...s",
    "m...mhmmmmmmms...s",
    ".m..mhmmmmmmms..s.",
    "..mmmhmmmmmmssss..",
    ".....mhmmmmss.....",
    "......mmmmss......",
    "........ms........",
    "........ms........",
    ".......hmms.......",
    ".....hmmmmmss.....",
    "....wwwwwwwwww....",
    "....wwwhmmmwww....",
    "....wwwwwwwwww....",
]);
const SMALL_CUP: Sprite = Sprite::new(&[
    "..hhmmmmms..",
    "mmmhmmmmmsss",
    "m.mhmmmmms.s",
    "m.mhmmmmms.s",
    ".mmmhmmmsss.",
    "....mmms....",
    ".....ms.....",
    ".....ms.....",
    "...hmmmms...",
    "...wwwwww...",
]);
const WOOD: Role = Role::figure(94, Ansi::Red, '=');
const STEP: Role = Role::ground(24, Ansi::Blue, ' ');
const STEP_TOP: Role = Role::figure(153, Ansi::Grey, '_');
const LIGHT: Role = theme::NIGHT.shaded(237);
const LIGHT_EDGE: Role = theme::NIGHT.shaded(235);
const CONFETTI: [Role; 4] = [theme::ACCENT, theme::COOL, theme::GOOD, theme::DANGER];

/// The pixels that the podium needs, and the width of each step.
const SCENE: IVec2 = IVec2::new(58, 20);
const STEP_WIDTH: i32 = 18;
/// The trophies come up out of the podium one after another, from the third.
const RISE: Ticks = Ticks::millis(500);
/// After this the picture is still, and costs nothing.
const LENGTH: Ticks = Ticks::secs(10);
/// Pixels of the picture to each piece of confetti, and how far the slowest falls in a second.
const CONFETTI_SPACING: i32 = 24;
const CONFETTI_SPEED: f32 = 9.0;

/// How far the showing of the trophies has got.
#[derive(Clone, Copy)]
pub struct Ceremony {
    age: Ticks,
}

impl Ceremony {
    pub fn begin(state: &CupState, own: Seat, context: &mut Context) -> Self {
        let has_trophy = state.trophy(own).is_some();
        context.outbox.play_sound(if has_trophy { UiSound::Won } else { UiSound::Lost });
        Self { age: if context.player.settings().reduced_motion { LENGTH } else { Ticks::ZERO } }
    }

    pub fn is_moving(self) -> bool {
        self.age < LENGTH
    }

    pub fn tick(&mut self) {
        self.age += Ticks::ONE;
    }
}

pub struct Podium<'a> {
    pub state: &'a CupState,
    pub own: Seat,
    pub ceremony: Ceremony,
    pub palette: Palette,
}

fn legend(trophy: Medal) -> [(char, Role); 4] {
    let (highlight, metal, shade) = match trophy {
        Medal::Gold => (230, Role::figure(220, Ansi::BrightYellow, '#'), 172),
        Medal::Silver => (231, Role::figure(251, Ansi::White, '%'), 244),
        Medal::Bronze => (223, Role::figure(173, Ansi::Yellow, '+'), 130),
    };
    [('h', metal.shaded(highlight)), ('m', metal), ('s', metal.shaded(shade)), ('w', WOOD)]
}

/// The middle of the top of a trophy's step.
fn step_top(trophy: Medal, size: IVec2) -> IVec2 {
    // A short window has no room for a taller step under the tallest cup.
    let tallest = (size.y - GREAT_CUP.size().y - 2).clamp(4, 8) / 2 * 2;
    let (column, height) = match trophy {
        Medal::Gold => (0, tallest),
        Medal::Silver => (-1, (tallest - 2).max(4)),
        Medal::Bronze => (1, 4),
    };
    IVec2::new(size.x / 2 + column * (STEP_WIDTH + 1), size.y - height)
}

impl Podium<'_> {
    fn draw_step(&self, rank: Rank, trophy: Medal, canvas: &mut Canvas) {
        let (top, legend) = (step_top(trophy, canvas.size()), legend(trophy));
        let cup = if trophy == Medal::Gold { GREAT_CUP } else { SMALL_CUP };
        let risen = eased((self.ceremony.age - RISE * trophy as u32).fraction_of(RISE));
        let height = (cup.size().y as f32 * risen) as i32;
        canvas.sprite(top - IVec2::new(cup.size().x / 2, height), cup, &legend);
        let corner = top - IVec2::X * (STEP_WIDTH / 2);
        canvas.rect(corner, IVec2::new(STEP_WIDTH, canvas.size().y), STEP);
        canvas.rect(corner, IVec2::new(STEP_WIDTH, 1), STEP_TOP);
        if height == cup.size().y {
            let name = format!("{} {}", rank.place, self.state.name(rank.seat));
            let ink = if rank.seat == self.own { theme::ACCENT } else { theme::TEXT };
            canvas.label(top + 2 * IVec2::Y, &name, ink, Some(STEP));
        }
    }

    fn draw_confetti(&self, canvas: &mut Canvas) {
        let (size, age) = (canvas.size(), self.ceremony.age - RISE * 3);
        let width_and_height = size.as_vec2();
        for piece in 0..size.x * size.y / CONFETTI_SPACING {
            let chance = |what| unit_noise(piece, what, 0);
            let fallen = (age.as_secs() - 4.0 * chance(0)) * CONFETTI_SPEED * (1.0 + chance(1));
            let sway = libm::sinf(fallen / 2.0 + chance(2) * 6.0);
            let place = Vec2::new(chance(3) * width_and_height.x + sway, fallen - 1.0);
            let role = CONFETTI[noise(piece, 4, 0) as usize % CONFETTI.len()];
            canvas.dot(place.floor().as_ivec2(), role);
        }
    }
}

fn draw_spotlight(on: IVec2, canvas: &mut Canvas) {
    for (spread, role) in [(2.0, LIGHT_EDGE), (0.0, LIGHT)] {
        let (narrow, wide) = (5.0 + spread, STEP_WIDTH as f32 / 2.0 + spread);
        let (x, floor) = (on.x as f32, on.y as f32);
        let corners = [(x - narrow, 0.0), (x + narrow, 0.0), (x + wide, floor), (x - wide, floor)];
        canvas.polygon(&corners.map(Vec2::from), role);
    }
}

impl Widget for Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::new(area.as_size(), self.palette, Zoom::Far);
        canvas.scale_to_fit(SCENE);
        canvas.clear(theme::NIGHT);
        if let Some(trophy) = self.state.rank(self.own).and_then(Rank::trophy) {
            draw_spotlight(step_top(trophy, canvas.size()), &mut canvas);
            if self.ceremony.is_moving() {
                self.draw_confetti(&mut canvas);
            }
        }
        for rank in self.state.standings() {
            if let Some(trophy) = rank.trophy() {
                self.draw_step(rank, trophy, &mut canvas);
            }
        }
        canvas.render(area, buf);
    }
}

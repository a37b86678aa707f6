//! The very first start: the logo drops in, and the games' names light up.

use std::ops::Range;

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Span};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Canvas, Palette, Zoom, theme};
use unicode_width::UnicodeWidthStr;

use super::{Navigation, Screen, ScreenKind};
use crate::app::UiSound;
use crate::app::context::Context;
use crate::app::saved::Milestone;
use crate::app::widgets::{LOGO, LOGO_COLORS, ScreenInput, Ui};

const LENGTH: Ticks = Ticks::millis(3200);
/// Each letter sets off this long after the last, and takes [`FALL`] to come to rest.
const LETTER_EVERY: Ticks = Ticks::millis(110);
const FALL: Ticks = Ticks::millis(600);
const GAMES_FROM: Ticks = Ticks::millis(1300);
const GAME_EVERY: Ticks = Ticks::millis(180);

/// The logo's letters and its joystick, as the columns of each of its two lines.
const PIECES: [[Range<i32>; 4]; 2] = [[0..7, 7..14, 14..19, 19..27], [0..7, 7..14, 14..21, 21..27]];

pub struct Opening {
    age: Ticks,
}

impl Opening {
    pub fn new(context: &mut Context) -> Self {
        context.note(Milestone::SawOpening);
        context.outbox.play_sound(UiSound::Opening);
        Self { age: Ticks::ZERO }
    }
}

/// How high a letter is, from 1 down to 0, `along` its fall and its one bounce.
fn height(along: f32) -> f32 {
    const LANDS_AT: f32 = 0.6;
    const BOUNCE: f32 = 3.0;
    if along < LANDS_AT {
        1.0 - (along / LANDS_AT) * (along / LANDS_AT)
    } else {
        BOUNCE * (along - LANDS_AT) * (1.0 - along)
    }
}

/// The lower line lands first, and the upper on top of it.
fn falling_logo(age: Ticks, cells: Size, palette: Palette) -> Canvas {
    let mut canvas = Canvas::new(cells, palette, Zoom::Far);
    canvas.scale_to_fit(LOGO.size() + 2);
    canvas.clear(theme::NIGHT);
    let rest = (canvas.size() - LOGO.size()) / IVec2::new(2, 1);
    for (place, role) in LOGO.pixels(&LOGO_COLORS) {
        let is_upper = place.y < LOGO.size().y / 2;
        let line = &PIECES[usize::from(!is_upper)];
        let piece = line.iter().position(|columns| columns.contains(&place.x)).unwrap_or(0);
        let turn = (piece + line.len() * usize::from(is_upper)) as u32;
        let lift = height((age - LETTER_EVERY * turn).fraction_of(FALL)) * canvas.size().y as f32;
        canvas.dot(rest + place - IVec2::Y * lift as i32, role);
    }
    canvas
}

impl Screen for Opening {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Opening
    }

    fn handle(&mut self, input: ScreenInput, _context: &mut Context) -> Navigation {
        if input.is_any_key() { Navigation::Back } else { Navigation::Stay }
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn is_moving(&self, _context: &Context) -> bool {
        true
    }

    fn tick(&mut self, _context: &mut Context) -> Navigation {
        self.age += Ticks::ONE;
        if self.age < LENGTH { Navigation::Stay } else { Navigation::Back }
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let age = if context.player.settings().reduced_motion { LENGTH } else { self.age };
        let rows = [
            Constraint::Percentage(75),
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(2),
        ];
        let [stage, _, games, _, foot] = ui.area.layout(&Layout::vertical(rows));
        ui.fill(ui.area, theme::NIGHT);

        ui.render(&falling_logo(age, stage.as_size(), ui.palette), stage);

        let style = |role| ui.palette.style(role, theme::NIGHT);
        let titles = (0..).zip(context.games.iter()).map(|(index, entry)| {
            let title = format!(" {} ", entry.info.title);
            let is_lit = age >= GAMES_FROM + GAME_EVERY * index;
            let shown = if is_lit { title } else { " ".repeat(title.width()) };
            Span::styled(shown + " ", style(entry.info.accent))
        });
        let (titles, skip) =
            (titles.collect::<Line>(), Line::styled("Any key skips this", style(theme::QUIET)));
        ui.render(titles.centered(), games);
        ui.render(skip.centered(), foot);
    }
}

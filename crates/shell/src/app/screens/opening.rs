//! The very first start: the arcade's name drops in, and its games light up.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Ansi, Canvas, Role, Zoom, theme};
use unicode_width::UnicodeWidthStr;

use super::{Navigation, Screen, ScreenKind};
use crate::app::UiSound;
use crate::app::context::Context;
use crate::app::saved::Milestone;
use crate::app::widgets::{ScreenInput, Ui};

const LENGTH: Ticks = Ticks::millis(3200);
/// Each letter sets off this long after the last, and takes [`FALL`] to come to rest.
const LETTER_EVERY: Ticks = Ticks::millis(110);
const FALL: Ticks = Ticks::millis(600);
const GAMES_FROM: Ticks = Ticks::millis(1300);
const GAME_EVERY: Ticks = Ticks::millis(180);

const LETTERS: [(&str, Role); 7] = [
    ("T", Role::figure(227, Ansi::BrightYellow, '#')),
    ("U", Role::figure(220, Ansi::BrightYellow, '#')),
    ("I", Role::figure(214, Ansi::BrightYellow, '#')),
    ("C", Role::figure(209, Ansi::BrightRed, '#')),
    ("A", Role::figure(203, Ansi::BrightRed, '#')),
    ("D", Role::figure(199, Ansi::BrightMagenta, '#')),
    ("E", Role::figure(165, Ansi::BrightMagenta, '#')),
];
/// In world pixels: from one letter to the next, and all that must show.
const PITCH: i32 = 8;
const WORLD: IVec2 = IVec2::new(58, 20);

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

impl Screen for Opening {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Opening
    }

    fn handle(&mut self, input: ScreenInput, _context: &mut Context) -> Navigation {
        if input.pressed().is_some() || input.is_click() {
            Navigation::Back
        } else {
            Navigation::Stay
        }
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
            Constraint::Percentage(58),
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(2),
        ];
        let [stage, _, games, _, foot] = ui.area.layout(&Layout::vertical(rows));
        ui.fill(ui.area, theme::NIGHT);

        let mut canvas = Canvas::new(stage.as_size(), ui.palette, Zoom::Far);
        canvas.scale_to_fit(WORLD);
        canvas.clear(theme::NIGHT);
        let size = canvas.size();
        for (index, (letter, role)) in (0..).zip(LETTERS) {
            let along = (age - LETTER_EVERY * index).fraction_of(FALL);
            let rest = IVec2::new(size.x / 2 + (index as i32 - 3) * PITCH + 1, size.y - 5);
            let lift = (height(along) * (size.y + 2) as f32) as i32;
            canvas.lettering(rest - IVec2::Y * lift, letter, 2, role);
        }
        ui.render(&canvas, stage);

        let style = |role| ui.palette.style(role, theme::NIGHT);
        let titles = (0..).zip(context.games.iter()).map(|(index, entry)| {
            let title = format!(" {} ", entry.info.title);
            let is_lit = age >= GAMES_FROM + GAME_EVERY * index;
            let shown = if is_lit { title } else { " ".repeat(title.width()) };
            Span::styled(shown + " ", style(entry.info.accent))
        });
        let (titles, skip) =
            (Line::from_iter(titles), Line::styled("Any key skips this", style(theme::QUIET)));
        ui.render(titles.centered(), games);
        ui.render(skip.centered(), foot);
    }
}

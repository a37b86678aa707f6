//! A match filling the window: the game's picture between its two HUD rows.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Palette, Role, theme};
use tuicade_engine::{Control, Match, Phase, View, Viewer};

use super::Ui;
use crate::app::bindings::Command;
use crate::app::context::Context;

impl Ui<'_> {
    /// Draws a match, with `hint` at the bottom right if its message leaves room.
    pub fn play(&mut self, game: &Match, view: &View, hint: &str) {
        let picture = self.game(self.area(), game, view, hint);
        if view.viewer == Viewer::Player && game.status(view.seat).phase == Phase::Countdown {
            self.briefing(game, view, picture);
        }
    }

    /// Draws a match and its HUD in `area`, and says where the picture went.
    pub fn game(&mut self, area: Rect, game: &Match, view: &View, hint: &str) -> Rect {
        let picture = area.inner(Margin::new(0, 1));
        let [gauges, message] = [area.y, picture.bottom()].map(|y| Rect { y, height: 1, ..area });
        self.canvas.reset(picture.as_size());
        let hud = game.draw(view, self.canvas);
        self.canvas.show(self.frame, picture);
        self.fill(gauges, theme::NIGHT);
        self.fill(message, theme::NIGHT);
        hud.show_gauges(self.frame, gauges);
        hud.show_message(self.frame, message, hint);
        picture
    }

    /// Draws the viewer's own run.
    pub fn run(&mut self, context: &Context) {
        let Some(run) = &context.run else { return };
        let ghost = run.ghost.as_ref().and_then(|ghost| ghost.abreast_of(&run.trail));
        let view = View { overlay: run.launch.overlay, ghost, ..context.view(run.seat) };
        let muted = if context.settings().mute { "muted  " } else { "" };
        let (pause, help) = (context.key_label(Command::Pause), context.key_label(Command::Help));
        let pauses = if context.has_company() { "menu" } else { "pause" };
        let hint = format!("{muted}{pause} {pauses}  {help} help");
        let live_match = run.live_match.lock();
        self.play(live_match.game(), &view, if live_match.game().is_over() { "" } else { &hint });
    }

    /// The goal and the keys, along the bottom of the picture.
    fn briefing(&mut self, game: &Match, view: &View, picture: Rect) {
        let briefing = (game.info().briefing)(game.setup(), view.seat);
        let mut lines = vec![self.text(briefing.goal, theme::TEXT).into()];
        let accent = game.info().accent;
        lines.extend(controls_line(briefing.controls, view, accent, self.palette, picture.width));
        self.strip(picture, lines);
    }

    /// Lays lines of text over the bottom of the picture.
    pub fn strip(&mut self, picture: Rect, lines: Vec<Line>) {
        let height = lines.len() as u16;
        let strip = Rect { y: picture.bottom() - height, height, ..picture };
        self.fill(strip, theme::PANEL);
        self.lines(strip, lines.into_iter().map(Line::centered));
        if let Some(scroll) = &mut self.frame.scroll {
            scroll.area.height -= height;
            scroll.pinned = scroll.pinned.map(|panel| panel.intersection(scroll.area));
        }
    }
}

/// Keys and what they do, on as many lines of `width` as it takes.
pub fn controls_line(
    controls: &[Control],
    view: &View,
    accent: Role,
    palette: Palette,
    width: u16,
) -> Vec<Line<'static>> {
    let named = controls.iter().map(|&Control(buttons, does)| {
        let keys: Vec<_> = buttons.iter().map(|&button| view.key(button)).collect();
        (keys.join(" "), does)
    });
    keys_lines(named, accent, palette, width)
}

/// The same, for keys given by name.
pub fn keys_lines<'a>(
    controls: impl IntoIterator<Item = (String, &'a str)>,
    accent: Role,
    palette: Palette,
    width: u16,
) -> Vec<Line<'static>> {
    const GAP: &str = "   ";
    let span = |text: String, ink| Span::styled(text, palette.style(ink, theme::PANEL));
    let mut lines: Vec<Line> = Vec::new();
    for (keys, does) in controls {
        let spans = vec![span(keys, accent), span(format!(" {does}"), theme::QUIET)];
        let control = Line::from(spans);
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + control.width() <= width.into() => {
                line.push_span(span(GAP.into(), theme::QUIET));
                line.extend(control);
            }
            _ => lines.push(control),
        }
    }
    lines
}

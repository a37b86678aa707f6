//! The layout of the title and options screens: the logo and a menu, with a demo beside them.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use tuicade_engine::draw::{Ansi, Role, Sprite, theme};
use tuicade_engine::{Match, View, Viewer};

use super::Ui;
use crate::app::bindings::Command;
use crate::app::context::Context;

const LOGO: Sprite = Sprite::new(&[
    "aaaaaa.aa..aa.aa.....RR....",
    "aaaaaa.aa..aa.aa....RWRR...",
    "..aa...aa..aa.aa.....RR....",
    "..bb...bb..bb.bb.....S.....",
    "..bb...bbbbbb.bb.....S..Y..",
    "..bb....bbbb..bb...BBBBBBBB",
    "...........................",
    ".ccccc..cccc..ccccc..cccccc",
    "cccccc.cc..cc.cc..cc.cc....",
    "cc.....cc..cc.cc..cc.ccccc.",
    "dd.....dddddd.dd..dd.dd....",
    "dddddd.dd..dd.dddddd.dddddd",
    ".ddddd.dd..dd.ddddd..dddddd",
]);
const LOGO_COLORS: [(char, Role); 9] = [
    ('R', Role::figure(196, Ansi::BrightRed, 'O')),
    ('W', Role::figure(224, Ansi::White, 'O')),
    ('S', Role::figure(250, Ansi::Grey, '|')),
    ('Y', Role::figure(83, Ansi::BrightGreen, 'o')),
    ('B', Role::figure(39, Ansi::BrightCyan, '=')),
    ('a', Role::figure(227, Ansi::BrightYellow, '#')),
    ('b', Role::figure(214, Ansi::BrightYellow, '#')),
    ('c', Role::figure(203, Ansi::BrightRed, '#')),
    ('d', Role::figure(199, Ansi::BrightMagenta, '#')),
];
/// The side panel's columns and the logo's rows, at the logo's plain size.
const PANEL: IVec2 = IVec2::new(29, 8);
/// The window that each doubling of the logo needs.
const WINDOW_PER_ZOOM: IVec2 = IVec2::new(80, 24);
const WIDEST_MENU: u16 = 36;

impl Ui<'_> {
    /// Draws all but the menu, and gives the room left for that.
    pub fn menu_layout(&mut self, context: &mut Context, caption: &str, back: &str) -> Rect {
        let (menu, demo) = self.bare_menu_layout(context, caption, back);
        self.demo(context, demo);
        menu
    }

    /// Draws all but the menu and the demo, and gives the room left for each.
    pub fn bare_menu_layout(
        &mut self,
        context: &Context,
        caption: &str,
        back: &str,
    ) -> (Rect, Rect) {
        let window = IVec2::new(self.area().width.into(), self.area().height.into());
        let size = PANEL * (window / WINDOW_PER_ZOOM).min_element().clamp(1, 2);
        let rows = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [body, caption_row, keys_row] = Layout::vertical(rows).areas(self.area());
        let columns = [Constraint::Length(size.x as u16), Constraint::Fill(1)];
        let [panel, demo] = Layout::horizontal(columns).areas(body);
        let rows = [Constraint::Length(size.y as u16), Constraint::Fill(1)];
        let [logo, menu] = Layout::vertical(rows).areas(panel);

        self.logo(logo);
        self.fill(menu, theme::PANEL);
        let help = context.key_label(Command::Help);
        let muted = if context.settings().mute { "   muted" } else { "" };
        let keys = format!("↑ ↓ move   Enter choose   {help} help   {back}{muted}");
        for (text, ink, row) in
            [(caption, theme::TEXT, caption_row), (&keys, theme::QUIET, keys_row)]
        {
            self.fill(row, theme::NIGHT);
            let text = Span::styled(text, self.palette.style(ink, theme::NIGHT));
            self.line(Line::from(text).centered(), row);
        }
        (menu.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(WIDEST_MENU)), demo)
    }

    fn logo(&mut self, area: Rect) {
        self.canvas.reset(area.as_size());
        self.canvas.zoom_to_fit(PANEL * IVec2::new(1, 2));
        self.canvas.clear(theme::PANEL);
        self.canvas.sprite((self.canvas.size() - LOGO.size()) / 2, LOGO, &LOGO_COLORS);
        self.canvas.show(self.frame, area);
    }

    /// A match's picture, without its HUD.
    pub fn picture(&mut self, game: &Match, view: &View, area: Rect) {
        self.canvas.reset(area.as_size());
        game.draw(view, self.canvas);
        self.canvas.show(self.frame, area);
    }

    pub fn demo(&mut self, context: &mut Context, area: Rect) {
        let view = View { viewer: Viewer::Demo, ..context.view(context.demo.seat()) };
        match context.demo.game() {
            Ok(game) => self.picture(game, &view, area),
            Err(fault) => {
                self.fill(area, theme::PANEL);
                let inside = area.inner(Margin::new(1, 1));
                self.lines(inside, self.wrapped(&fault.to_string(), inside.width, theme::DANGER));
            }
        }
    }
}

//! The layout of the title and options screens: the logo and a menu, with a demo beside them.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use tuicade_engine::draw::{Ansi, Canvas, Palette, Panel, Role, Sprite, Zoom, theme};
use tuicade_engine::{View, Viewer};

use super::{FrameLayout, MatchPicture, Ui, shortened};
use crate::app::bindings::Command;
use crate::app::context::{Context, Player};
use crate::app::message;

pub const LOGO: Sprite = Sprite::new(&[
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
pub const LOGO_COLORS: [(char, Role); 9] = [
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
/// The rows of a server's main menu. Where the logo would leave fewer, its name stands in for it.
const MENU_ROWS: u16 = 13;
const NAME_ROWS: u16 = 3;

/// The room that is left for a menu, and for the picture beside it.
pub struct MenuLayout {
    pub menu: Rect,
    pub picture: Rect,
}

impl MenuLayout {
    /// Draws the logo, a caption and the keys, of which `back` is the way out.
    pub fn render(ui: &mut Ui, player: &Player, caption: &str, back: &str) -> Self {
        let window = IVec2::new(ui.area.width.into(), ui.area.height.into());
        let size = PANEL * (window / WINDOW_PER_ZOOM).min_element().clamp(1, 2);
        let [body, foot] =
            ui.area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]));
        let columns = [Constraint::Length(size.x as u16), Constraint::Fill(1)];
        let [panel, picture] = body.layout(&Layout::horizontal(columns));
        let has_logo = panel.height >= size.y as u16 + MENU_ROWS;
        let logo_rows = if has_logo { size.y as u16 } else { NAME_ROWS };
        let rows = [Constraint::Length(logo_rows), Constraint::Fill(1)];
        let [logo, menu] = panel.layout(&Layout::vertical(rows));

        ui.fill(menu, theme::PANEL);
        if has_logo {
            ui.render(Logo(ui.palette), logo);
        } else {
            ui.fill(logo, theme::PANEL);
            let name = Line::styled("T U I C A D E", ui.style(theme::ACCENT)).centered();
            ui.render(name, logo.inner(Margin::new(0, 1)));
        }
        ui.fill(foot, theme::NIGHT);
        let help = player.key_label(Command::Help);
        let muted = if player.settings().mute { "   muted" } else { "" };
        let keys = format!("↑ ↓ move   Enter choose   {help} help   {back}{muted}");
        let keys = Line::styled(keys, ui.palette.style(theme::QUIET, theme::NIGHT));
        let caption = Line::raw(shortened(caption, foot.width));
        [caption, keys]
            .into_iter()
            .zip(foot.rows())
            .for_each(|(line, row)| ui.render(line.centered(), row));
        let menu =
            menu.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(WIDEST_MENU));
        Self { menu, picture }
    }
}

struct Logo(Palette);

impl Widget for Logo {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::new(area.as_size(), self.0, Zoom::Far);
        canvas.scale_to_fit(LOGO.size() + 2);
        canvas.clear(theme::PANEL);
        canvas.sprite((canvas.size() - LOGO.size()) / 2, LOGO, &LOGO_COLORS);
        canvas.render(area, buf);
    }
}

/// The selected game playing itself, or else what is wrong with its map.
pub struct DemoView<'a>(pub &'a Context, pub Palette);

impl StatefulWidget for DemoView<'_> {
    type State = FrameLayout;

    fn render(self, area: Rect, buf: &mut Buffer, layout: &mut FrameLayout) {
        let Self(Context { player, selection, .. }, palette) = self;
        match selection.demo.game() {
            Ok(game) => {
                let view = player.view(game.info(), selection.config().seat());
                let view = &View { viewer: Viewer::Demo, ..view };
                MatchPicture { game, view, palette }.render(area, buf, layout);
            }
            Err(fault) => {
                Panel(palette.style(theme::DANGER, theme::PANEL)).render(area, buf);
                let (fault, inside) = (fault.to_string(), area.inner(Margin::new(1, 1)));
                Text::from_iter(message::wrap(&fault, inside.width)).render(inside, buf);
            }
        }
    }
}

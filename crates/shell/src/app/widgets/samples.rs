//! One small picture in each kind of character, so that a player can choose by eye.

use glam::Vec2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tuicade_engine::draw::{Ansi, Canvas, GlyphMode, Palette, Role, Zoom, theme};

const SKY: Role = Role::ground(25, Ansi::Blue, ' ');
const SUN: Role = Role::figure(220, Ansi::BrightYellow, '@');
const HILL: Role = Role::figure(35, Ansi::Green, '#');
const WIDTH: u16 = 14;

pub struct GlyphSamples(pub Palette);

impl GlyphSamples {
    pub const HEIGHT: u16 = 5;
}

impl Widget for GlyphSamples {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let modes = [GlyphMode::Ascii, GlyphMode::Unicode, GlyphMode::Octants];
        let columns = Layout::horizontal(modes.map(|_| Constraint::Length(WIDTH)));
        let areas: [Rect; 3] = area.layout(&columns.flex(Flex::SpaceEvenly));
        for (glyphs, area) in modes.into_iter().zip(areas) {
            let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]);
            let [picture, label] = area.layout(&rows);
            let mut canvas =
                Canvas::new(picture.as_size(), Palette { glyphs, ..self.0 }, Zoom::Far);
            let size = canvas.size().as_vec2();
            canvas.clear(SKY);
            canvas.disc(size * Vec2::new(0.68, 0.45), size.y * 0.36, SUN);
            canvas.polygon(
                &[(0.0, 1.0), (0.25, 0.25), (0.7, 1.0)].map(|at| size * Vec2::from(at)),
                HILL,
            );
            canvas.render(picture, buf);
            let style = self.0.style(theme::QUIET, theme::PANEL);
            Line::styled(glyphs.to_string(), style).centered().render(label, buf);
        }
    }
}

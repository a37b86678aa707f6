//! A whole menu screen: the menu, the demo beside it, and a card of text over the demo.

use ratatui::text::Line;

use super::{DemoView, Menu, MenuLayout, MenuRow, TextStrip, Ui};
use crate::app::context::Context;

pub struct MenuPage<'a> {
    pub caption: &'a str,
    /// The way out, for the row of keys.
    pub back: &'a str,
    /// Lines of up to 31 columns, which is the demo's width in the smallest window.
    pub card: Vec<Line<'a>>,
}

impl MenuPage<'_> {
    pub fn render<A>(self, menu: &Menu, rows: &[MenuRow<A>], context: &Context, ui: &mut Ui) {
        let layout = MenuLayout::render(ui, &context.player, self.caption, self.back);
        ui.render_noting(DemoView(context, ui.palette), layout.picture);
        ui.render_noting(TextStrip { lines: self.card, palette: ui.palette }, layout.picture);
        menu.render(ui, layout.menu, rows, context.selection.info().accent);
    }
}

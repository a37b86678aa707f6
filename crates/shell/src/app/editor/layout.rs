//! Where each part of the editor goes in the window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::Editor;
use super::panels::Panel;
use super::viewport::Viewport;
use crate::app::context::Context;

const SIDE_PANEL: u16 = 34;
const NARROWEST_PLAN: u16 = 20;
/// Columns beside a small plan, for the map to grow into.
const PLAN_MARGINS: u16 = 6;
/// In a narrower window the keys need a third row.
const USUAL_WINDOW: u16 = 80;
/// A window this wide has room for the plan and the game's view, whatever the map.
const WIDE_WINDOW: u16 = 140;

/// Which pictures of the map show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Plan,
    Both,
    Scene,
}

/// A part that is not showing has no width.
pub struct Areas {
    pub title: Rect,
    pub palette: Rect,
    pub advice: Rect,
    pub plan: Rect,
    pub scene: Rect,
    pub side: Rect,
    pub fault: Rect,
    pub keys: Rect,
}

impl Editor {
    pub(super) fn areas(&self, window: Rect) -> Areas {
        let tools = Length((self.has_picture() && !self.has_side_panel()).into());
        let keys = Length(if window.width < USUAL_WINDOW { 3 } else { 2 });
        let rows = [Length(1), tools, tools, Fill(1), Length(1), keys];
        let [title, palette, advice, body, fault, keys] = window.layout(&Layout::vertical(rows));
        let side = if self.has_side_panel() { SIDE_PANEL } else { 0 };
        let plan = match self.split {
            _ if !self.has_picture() => 0,
            Split::Both | Split::Scene if self.panel == Some(Panel::Header) => 0,
            Split::Scene if side == 0 => 0,
            Split::Both if side == 0 => self.plan_columns.max(NARROWEST_PLAN).min(body.width / 2),
            _ => body.width.saturating_sub(side),
        };
        let columns = [Length(plan), Fill(1), Length(side)];
        let [plan, scene, side] = body.layout(&Layout::horizontal(columns));
        Areas { title, palette, advice, plan, scene, side, fault, keys }
    }

    pub(super) fn plan_area(&self, context: &Context) -> Rect {
        self.areas(context.host.size.into()).plan
    }

    fn columns_for_plan(&self) -> u16 {
        Viewport::new(self.editing).span(self.squares()).x as u16 + PLAN_MARGINS
    }

    /// Gives a map that has grown more of the window, which moves no square of the plan.
    pub(super) fn widen_plan(&mut self) {
        self.plan_columns = self.plan_columns.max(self.columns_for_plan());
    }

    /// Both pictures, if that leaves the plan enough room.
    pub(super) fn usual_split(&self, window: Size) -> Split {
        let has_room = window.width >= WIDE_WINDOW || self.columns_for_plan() <= window.width / 2;
        if has_room && self.review.preview.has_scene() { Split::Both } else { Split::Plan }
    }

    /// Fits the layout to the map, and the plan to the cursor. Strokes do neither, so that nothing
    /// moves under the mouse.
    pub(super) fn centre_view(&mut self, context: &Context) {
        self.plan_columns = self.columns_for_plan();
        let (squares, area) = (self.squares(), self.plan_area(context));
        if self.viewport.is_whole {
            self.viewport = Viewport::whole(self.editing, squares, area);
        } else {
            self.viewport = Viewport::new(self.editing);
            self.viewport.centre(self.cursor, squares, area);
        }
    }
}

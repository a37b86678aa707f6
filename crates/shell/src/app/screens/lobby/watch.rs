//! Someone else's match, live. The view stays with that player from one match to their next.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use tuicade_engine::draw::theme;
use tuicade_engine::{Button, Ticks, View, Viewer};

use super::talk::MatchChat;
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::lobby::{LobbyView, MatchSeat, Member, MemberId, TableCup};
use crate::app::screens::cup::points_table;
use crate::app::screens::{Navigation, Screen, ScreenKind};
use crate::app::widgets::{
    DIALOG_MARGIN, MatchPicture, MatchView, ScreenInput, TextStrip, Ui, cycled, details_table,
    standings_table,
};
use crate::app::{Key, MatchConfig};

/// A match that has not moved for this long is said to be paused.
const PAUSED_AFTER: Ticks = Ticks::millis(1200);

/// After this long, the bar of keys gives the bottom row back to the game's own commentary.
const KEYS_SHOWN_FOR: Ticks = Ticks::secs(4);

/// After this long, the results of a cup's round give way to the cup's standings.
const RESULTS_SHOWN_FOR: Ticks = Ticks::secs(4);

pub struct Watch {
    player: MemberId,
    name: String,
    /// Where the player sits, or last sat.
    match_seat: MatchSeat,
    has_left: bool,
    watched_for: Ticks,
    /// How far the match has got, and for how long it has been there.
    reached: Ticks,
    still_for: Ticks,
    chat: MatchChat,
    /// The lobby as it was last seen.
    view: Arc<LobbyView>,
}

impl Watch {
    /// Gives none if the player is in no match that may be watched.
    pub fn new(player: MemberId, context: &Context) -> Option<Self> {
        let member = context.player.member.as_ref()?;
        let view = member.view();
        Some(Self {
            player,
            name: view.name(player).to_owned(),
            match_seat: member.watchable_seat_of(player)?,
            has_left: false,
            watched_for: Ticks::ZERO,
            reached: Ticks::ZERO,
            still_for: Ticks::ZERO,
            chat: MatchChat::default(),
            view,
        })
    }

    pub fn player(&self) -> MemberId {
        self.player
    }

    pub fn is_over(&self) -> bool {
        self.match_seat.live_match.lock().game().is_over()
    }

    /// The cup that the match is a round of, if it is between people.
    fn cup(&self, context: &Context) -> Option<Arc<TableCup>> {
        context.player.member.as_ref()?.view().cups.get(&self.match_seat.table?).cloned()
    }

    /// Draws the standings along the bottom, and gives the room above them.
    fn render_standings(&self, context: &Context, ui: &mut Ui) -> Rect {
        let results = self.match_seat.live_match.lock().game().results(self.match_seat.seat);
        let cup = self.cup(context).filter(|_| self.still_for >= RESULTS_SHOWN_FOR);
        let width = ui.area.inner(DIALOG_MARGIN).width;
        let table = match (&cup, results.standings.len()) {
            (Some(cup), _) => {
                points_table(&cup.state, self.match_seat.seat, &[], width, ui.palette)
            }
            (_, 1) => details_table(&results, ui.palette),
            _ => standings_table(&results, self.match_seat.seat, Some(&self.name), ui.palette),
        };
        let height = table.size().height + 2 * DIALOG_MARGIN.vertical;
        let rows = [Constraint::Fill(1), Constraint::Length(height), Constraint::Length(1)];
        let [above, panel, _] = ui.area.layout(&Layout::vertical(rows));
        let title = cup.as_ref().map_or("Results", |cup| &cup.state.title);
        let inside = ui.titled_box(title, self.match_seat.entry.info.accent, panel);
        ui.render(table, inside);
        above
    }

    /// Everyone who is still in the match, if it is between people.
    fn players(&self, member: &Member) -> Vec<MemberId> {
        let view = member.view();
        self.match_seat.table.iter().flat_map(|&table| view.players_from(table)).collect()
    }

    fn switch(&mut self, step: isize, context: &Context) {
        let players = context.player.member.as_ref().map(|member| self.players(member));
        let players = players.unwrap_or_default();
        let now = players.iter().position(|&player| player == self.player).unwrap_or(0);
        let next = players.get(cycled(now, step, players.len()));
        if let Some(watch) = next.and_then(|&player| Self::new(player, context)) {
            *self = watch;
        }
    }

    fn status(&self) -> String {
        let name = &self.name;
        if self.is_over() {
            format!("{name}'s match is over")
        } else if self.has_left {
            format!("{name} has left")
        } else if self.still_for >= PAUSED_AFTER {
            format!("{name} has paused")
        } else {
            format!("Watching {name}")
        }
    }
}

impl Screen for Watch {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let Some(key) = input.pressed() else { return Navigation::Stay };
        match context.player.command(key) {
            _ if key == Key::Esc => return Navigation::Back,
            Some(Command::Button(Button::Left)) => self.switch(-1, context),
            Some(Command::Button(Button::Right)) => self.switch(1, context),
            Some(Command::Camera) => {
                context.player.next_camera(self.match_seat.entry.info, &mut context.outbox);
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn subject(&self) -> Option<MatchConfig> {
        Some(MatchConfig::of(self.match_seat.entry))
    }

    fn is_moving(&self, context: &Context) -> bool {
        // Only the lobby can bring back a player who has left, but a pause ends without notice.
        let has_settled = self.has_left && self.still_for >= RESULTS_SHOWN_FOR;
        !has_settled || self.chat.is_showing() || context.player.has_news(&self.view)
    }

    fn is_spectating(&self) -> bool {
        !self.has_left && self.still_for < PAUSED_AFTER
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let Some(member) = &context.player.member else { return Navigation::Back };
        self.view = member.view();
        let match_seat = member.watchable_seat_of(self.player);
        self.has_left = match_seat.is_none();
        self.watched_for += Ticks::ONE;
        self.chat.tick(self.match_seat.table, context);
        match match_seat {
            Some(match_seat) => self.match_seat = match_seat,
            None if self.is_over() => {}
            None => self.switch(0, context),
        }
        let now = self.match_seat.live_match.lock().game().now();
        self.still_for =
            if now == self.reached { self.still_for + Ticks::ONE } else { Ticks::ZERO };
        self.reached = now;
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let view = context.player.view(self.match_seat.entry.info, self.match_seat.seat);
        let view = &View { viewer: Viewer::Spectator, ..view };
        let hint = format!("Watching {}  Esc back", self.name);
        let hint = if self.is_over() { "" } else { &hint };
        let area = if self.is_over() { self.render_standings(context, ui) } else { ui.area };
        {
            let live_match = self.match_seat.live_match.lock();
            let picture = MatchPicture { game: live_match.game(), view, palette: ui.palette };
            ui.render_noting(MatchView { picture, hint, banner: None }, area);
        }
        let lines = self.chat.line(ui.palette).into_iter().collect();
        ui.render_noting(TextStrip { lines, palette: ui.palette }, MatchView::picture_area(area));
        if self.is_spectating() && !self.is_over() && self.watched_for >= KEYS_SHOWN_FOR {
            return;
        }
        let Some(bar) = ui.area.rows().next_back() else { return };
        let others = if self.match_seat.table.is_some() { "← → other players   " } else { "" };
        let span = |text, ink| Span::styled(text, ui.palette.style(ink, theme::NIGHT));
        let status = span(self.status(), theme::COOL);
        let keys = Line::from(span(format!("{others}Esc back"), theme::QUIET)).right_aligned();
        ui.fill(bar, theme::NIGHT);
        ui.render(keys, bar.inner(Margin::new(1, 0)));
        ui.render(status, bar.inner(Margin::new(1, 0)));
    }
}

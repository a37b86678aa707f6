//! Someone else's match, live. The view stays with that player from one match to their next.

use ratatui::layout::Margin;
use ratatui::text::{Line, Span};
use tuicade_engine::draw::theme;
use tuicade_engine::{Button, Ticks, View, Viewer};

use super::{Navigation, Screen, ScreenKind};
use crate::app::bindings::Command;
use crate::app::context::Context;
use crate::app::lobby::{MatchSeat, Member, MemberId};
use crate::app::widgets::{MatchPicture, MatchView, ScreenInput, Ui, cycled};
use crate::app::{Key, MatchConfig};

/// A match that has not moved for this long is said to be paused.
const STILL_FOR: Ticks = Ticks::millis(1200);

/// After this long, the bar of keys gives the bottom row back to the game's own commentary.
const KEYS_SHOWN_FOR: Ticks = Ticks::secs(4);

pub struct Watch {
    player: MemberId,
    name: String,
    /// The player's place, or their last one.
    place: MatchSeat,
    has_left: bool,
    watched_for: Ticks,
    /// How far the match has got, and for how long it has been there.
    progress: (Ticks, Ticks),
}

impl Watch {
    /// Gives none if the player is in no match.
    pub fn new(player: MemberId, context: &Context) -> Option<Self> {
        let member = context.player.member.as_ref()?;
        let (place, name) = (member.place_of(player)?, member.view().name(player).to_owned());
        let (watched_for, progress) = Default::default();
        Some(Self { player, name, place, has_left: false, watched_for, progress })
    }

    /// Everyone who is still in the match, if it is between people.
    fn players(&self, member: &Member) -> Vec<MemberId> {
        let view = member.view();
        self.place.table.iter().flat_map(|&table| view.players_from(table)).collect()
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
        if self.place.live_match.lock().game().is_over() {
            format!("{name}'s match is over")
        } else if self.has_left {
            format!("{name} has left")
        } else if self.progress.1 >= STILL_FOR {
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
                context.player.next_camera(self.place.entry.info, &mut context.outbox);
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn subject(&self) -> Option<MatchConfig> {
        Some(MatchConfig::of(self.place.entry))
    }

    fn is_moving(&self, _booth: &Context) -> bool {
        true
    }

    fn is_spectating(&self) -> bool {
        !self.has_left && self.progress.1 < STILL_FOR
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let place = context.player.member.as_ref().and_then(|member| member.place_of(self.player));
        self.has_left = place.is_none();
        self.watched_for += Ticks::ONE;
        match place {
            Some(place) => self.place = place,
            None if self.place.live_match.lock().game().is_over() => {}
            None => self.switch(0, context),
        }
        let (now, (before, age)) = (self.place.live_match.lock().game().now(), self.progress);
        self.progress = (now, if now == before { age + Ticks::ONE } else { Ticks::ZERO });
        Navigation::Stay
    }

    fn render(&self, context: &Context, ui: &mut Ui) {
        let view = context.player.view(self.place.entry.info, self.place.seat);
        let view = &View { viewer: Viewer::Spectator, ..view };
        let hint = &format!("Watching {}  Esc back", self.name);
        {
            let live_match = self.place.live_match.lock();
            let picture = MatchPicture { game: live_match.game(), view, palette: ui.palette };
            ui.render_noting(MatchView { picture, hint, banner: None }, ui.area);
        }
        if self.is_spectating() && self.watched_for >= KEYS_SHOWN_FOR {
            return;
        }
        let Some(bar) = ui.area.rows().next_back() else { return };
        let others = if self.place.table.is_some() { "← → other players   " } else { "" };
        let span = |text, ink| Span::styled(text, ui.palette.style(ink, theme::NIGHT));
        let status = span(self.status(), theme::COOL);
        let keys = Line::from(span(format!("{others}Esc back"), theme::QUIET)).right_aligned();
        ui.fill(bar, theme::NIGHT);
        ui.render(keys, bar.inner(Margin::new(1, 0)));
        ui.render(status, bar.inner(Margin::new(1, 0)));
    }
}

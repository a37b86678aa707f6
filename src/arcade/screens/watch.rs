//! Someone else's match, live. The view stays with that player from one match to their next.

use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::{Kind, Move, Screen};
use crate::arcade::bindings::Command;
use crate::arcade::booth::Booth;
use crate::arcade::hall::{Place, Visitor, VisitorId};
use crate::arcade::widgets::{Stage, cycled};
use crate::arcade::{Key, Launch, Signal};
use crate::draw::theme;
use crate::games::{View, Viewer};
use crate::sim::{Button, Ticks};

/// A match that has not moved for this long is said to be paused.
const STILL_FOR: Ticks = Ticks::millis(1200);

/// After this long, the bar of keys gives the bottom row back to the game's own commentary.
const KEYS_SHOWN_FOR: Ticks = Ticks::secs(4);

pub struct Watch {
    player: VisitorId,
    name: String,
    /// The player's place, or their last one.
    place: Place,
    has_left: bool,
    watched_for: Ticks,
    /// How far the match has got, and for how long it has been there.
    progress: (Ticks, Ticks),
}

impl Watch {
    /// Gives none if the player is in no match.
    pub fn new(player: VisitorId, booth: &mut Booth) -> Option<Self> {
        let visitor = booth.visitor.as_ref()?;
        let (place, name) = (visitor.place_of(player)?, visitor.floor().name(player).to_owned());
        // Help is about whichever game the demo shows.
        if place.cabinet != booth.demo.launch.cabinet {
            booth.show_demo(Launch::of(place.cabinet));
        }
        let (watched_for, progress) = Default::default();
        Some(Self { player, name, place, has_left: false, watched_for, progress })
    }

    /// Everyone who is still in the match, if it is between people.
    fn players(&self, visitor: &Visitor) -> Vec<VisitorId> {
        let floor = visitor.floor();
        self.place.table.iter().flat_map(|&table| floor.players_from(table)).collect()
    }

    fn switch(&mut self, step: isize, booth: &mut Booth) {
        let players = booth.visitor.as_ref().map(|visitor| self.players(visitor));
        let players = players.unwrap_or_default();
        let now = players.iter().position(|&player| player == self.player).unwrap_or(0);
        let next = players.get(cycled(now, step, players.len()));
        if let Some(watch) = next.and_then(|&player| Self::new(player, booth)) {
            *self = watch;
        }
    }

    fn status(&self) -> String {
        let name = &self.name;
        if self.place.sitting.lock().game().is_over() {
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
    fn kind(&self) -> Kind {
        Kind::Page
    }

    fn handle(&mut self, signal: Signal, booth: &mut Booth) -> Move {
        let Some(key) = signal.pressed() else { return Move::Stay };
        match booth.command(key) {
            _ if key == Key::Esc => return Move::Back,
            Some(Command::Button(Button::Left)) => self.switch(-1, booth),
            Some(Command::Button(Button::Right)) => self.switch(1, booth),
            _ => {}
        }
        Move::Stay
    }

    fn is_moving(&self, _booth: &Booth) -> bool {
        true
    }

    fn tick(&mut self, booth: &mut Booth) -> Move {
        let place = booth.visitor.as_ref().and_then(|visitor| visitor.place_of(self.player));
        self.has_left = place.is_none();
        self.watched_for += Ticks::ONE;
        match place {
            Some(place) => self.place = place,
            None if self.place.sitting.lock().game().is_over() => {}
            None => self.switch(0, booth),
        }
        let (now, (before, age)) = (self.place.sitting.lock().game().now(), self.progress);
        self.progress = (now, if now == before { age + Ticks::ONE } else { Ticks::ZERO });
        Move::Stay
    }

    fn draw(&mut self, stage: &mut Stage, booth: &mut Booth) {
        let view = View { viewer: Viewer::Spectator, ..booth.view(self.place.seat) };
        let hint = format!("Watching {}  Esc back", self.name);
        stage.play(self.place.sitting.lock().game(), &view, &hint);
        let is_live = !self.has_left && self.progress.1 < STILL_FOR;
        if is_live && self.watched_for >= KEYS_SHOWN_FOR {
            return;
        }
        let Some(bar) = stage.area().rows().next_back() else { return };
        let others = if self.place.table.is_some() { "← → other players   " } else { "" };
        let span = |text, ink| Span::styled(text, stage.palette.style(ink, theme::NIGHT));
        let status = span(self.status(), theme::COOL);
        let keys = Line::from(span(format!("{others}Esc back"), theme::QUIET)).right_aligned();
        stage.fill(bar, theme::NIGHT);
        stage.put(keys, bar.inner(Margin::new(1, 0)));
        stage.put(status, bar.inner(Margin::new(1, 0)));
    }
}

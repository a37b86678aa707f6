//! A table between the rounds of its cup: the standings, who is ready, and at last the trophies.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Span;
use tuicade_engine::Seat;
use tuicade_engine::draw::theme;

use super::talk::{TALK_KEY, Talk, is_shortcut};
use crate::app::context::Context;
use crate::app::lobby::{Channel, LobbyView, MemberId, Table, TableCup, TableId};
use crate::app::screens::Navigation;
use crate::app::screens::cup::{Ceremony, CupBoard};
use crate::app::widgets::{Menu, MenuAction, MenuRow, ScreenInput, TextStrip, Ui, message_line};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Start,
    /// Stands where Start would, so that one Enter too many leaves nobody behind.
    Wait,
    StartAnyway,
    Ready,
    Talk,
    End,
    Continue,
    Leave,
}

/// What a table's screen shows while the table has a cup.
pub struct CupTable {
    me: MemberId,
    id: TableId,
    seat: Seat,
    table: Table,
    cup: Arc<TableCup>,
    menu: Menu,
    ceremony: Option<Ceremony>,
    /// Ending the cup takes a second press.
    is_ending: bool,
    pub is_closed: bool,
}

impl CupTable {
    /// Catches up with the lobby. Gives none unless the member is at a table whose cup they are in.
    pub fn follow(
        old: Option<Self>,
        me: MemberId,
        view: &LobbyView,
        context: &mut Context,
    ) -> Option<Self> {
        let (id, table) = view.table_of(me)?;
        let cup = view.cups.get(&id).filter(|cup| cup.is_entrant(&view.members[&me].identity))?;
        let (seat, table, cup) = (cup.seat_of(me, view)?, table.clone(), Arc::clone(cup));
        if let Some(old) = old {
            let old_rows = old.rows();
            let mut new = Self { table, cup, ..old };
            let rows = new.rows();
            // A button that has gone must not pass the selection on to one that ends the cup.
            if rows.iter().all(|row| row.action != new.menu.selected(&old_rows)) {
                new.menu = Menu::default();
            } else {
                new.menu.follow(&old_rows, &rows);
            }
            return Some(new);
        }
        let ceremony = cup.state.is_over().then(|| Ceremony::begin(&cup.state, seat, context));
        let (menu, is_ending, is_closed) = Default::default();
        Some(Self { me, id, seat, table, cup, menu, ceremony, is_ending, is_closed })
    }

    fn absentee(&self) -> Option<&str> {
        self.cup.absentees(&self.table).next().map(|seat| self.cup.state.name(seat))
    }

    fn rows(&self) -> Vec<MenuRow<Item>> {
        let button = |item, label: &str| MenuRow::button(item, label);
        let end = button(Item::End, if self.is_ending { "Sure?" } else { "End cup" });
        let is_complete = self.absentee().is_none() && self.table.unready().is_none();
        let mut rows = match (self.table.host() == Some(self.me), is_complete) {
            _ if self.ceremony.is_some() => vec![button(Item::Continue, "Back to the table")],
            (true, true) => {
                vec![
                    button(Item::Start, &format!("Start round {}", self.cup.state.played() + 1)),
                    end,
                ]
            }
            (true, false) => {
                vec![button(Item::Wait, "Wait"), button(Item::StartAnyway, "Start anyway"), end]
            }
            (false, _) if self.table.is_ready(self.me) => vec![button(Item::Ready, "Wait for me")],
            (false, _) => vec![button(Item::Ready, "I am ready")],
        };
        rows.extend([button(Item::Talk, "Talk"), button(Item::Leave, "Leave")]);
        rows
    }

    pub fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let action = self.menu.handle(input, &self.rows(), context);
        let was_ending = self.is_ending;
        self.is_ending &= action.is_none();
        let item = match action {
            Some(MenuAction::Pressed(item)) => item,
            Some(MenuAction::Back) => Item::Leave,
            _ if is_shortcut(input, TALK_KEY, context) => Item::Talk,
            _ => return Navigation::Stay,
        };
        let Some(member) = &context.player.member else { return Navigation::Leave };
        match item {
            Item::Start | Item::StartAnyway => {
                if let Err(why) = member.start_anyway(context.selection.next_seed()) {
                    context.outbox.notify(&why);
                }
            }
            Item::Wait => {}
            Item::Ready => member.toggle_ready(),
            Item::End if was_ending => member.end_cup(),
            Item::End => self.is_ending = true,
            Item::Continue => self.is_closed = true,
            Item::Talk => return Navigation::open(Talk::new(Channel::Table(self.id))),
            Item::Leave => return Navigation::Leave,
        }
        Navigation::Stay
    }

    /// The showing of the trophies, once the cup is over.
    pub fn ceremony(&self) -> Option<Ceremony> {
        self.ceremony
    }

    pub fn tick(&mut self) {
        self.ceremony.iter_mut().for_each(Ceremony::tick);
    }

    fn note(&self, view: &LobbyView) -> String {
        let host = self.table.host().unwrap_or(self.me);
        match (self.menu.selected(&self.rows()), self.absentee(), self.table.unready()) {
            (Item::Continue, ..) => "Stay for another cup, or for a single match.".into(),
            (Item::End, ..) => "Give up the cup for everyone, and choose a new match.".into(),
            (Item::Talk, ..) => "Only those at this table can read it.".into(),
            (Item::Leave, ..) if self.ceremony.is_some() => "Back to the lobby.".into(),
            (Item::Leave, ..) => "Your seat is kept: rejoin from the lobby.".into(),
            (Item::StartAnyway, Some(name), _) => {
                format!("{name} can still join in, from the lobby.")
            }
            (Item::Wait, Some(name), _) => format!("{name} is not back at the table yet."),
            (_, _, Some(member)) if member != self.me => {
                format!("Waiting for {} to be ready.", view.name(member))
            }
            _ if host == self.me => "Everyone is ready.".into(),
            _ => format!("{} will start the round.", view.name(host)),
        }
    }

    fn mark(&self, seat: Seat, ui: &Ui) -> Span<'static> {
        match self.table.player_in(seat) {
            Some(player) if self.table.is_ready(player) => ui.text("ok  ", theme::GOOD),
            None if self.cup.absentees(&self.table).any(|it| it == seat) => {
                ui.text("away", theme::QUIET)
            }
            // As wide as the others, so that the table keeps still.
            _ => "    ".into(),
        }
    }

    pub fn render(&self, view: &LobbyView, context: &Context, ui: &mut Ui) {
        let (state, accent) = (&self.cup.state, self.cup.entry.info.accent);
        let seats = self.table.seats().filter(|_| self.ceremony.is_none());
        let marks: &Vec<_> = &seats.map(|seat| self.mark(seat, ui)).collect();
        let (own, ceremony, note) = (self.seat, self.ceremony, &self.note(view));
        let buttons = CupBoard { state, own, accent, ceremony, note, marks }.render(context, ui);
        self.menu.render_across(ui, buttons, &self.rows(), accent);
        let mut said = view.chat.read(Channel::Table(self.id), !context.player.settings().chat);
        let lines = said.next_back().map(|it| message_line(it, ui.palette)).into_iter().collect();
        ui.render_noting(TextStrip { lines, palette: ui.palette }, Rect { height: 1, ..ui.area });
    }
}

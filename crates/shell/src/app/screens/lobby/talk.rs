//! Saying something: typed in the lobby or at a table, or by one key in a match.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuicade_engine::Ticks;
use tuicade_engine::draw::{Palette, theme};

use crate::app::Key;
use crate::app::context::Context;
use crate::app::lobby::{Channel, Message, TableId};
use crate::app::screens::{Navigation, Screen};
use crate::app::widgets::{ScreenInput, TextField, Typing, Ui, message_line};

pub const TALK_KEY: Key = Key::Char('t');
const LONGEST_MESSAGE: usize = 54;
/// For the keys from 1 up.
const REMARKS: [&str; 4] = ["Good luck!", "Nice one!", "Oops!", "Good game!"];
const SHOWN_FOR: Ticks = Ticks::secs(3);

/// Whether this is a press of a screen's own letter, which the player has given no other job.
pub fn is_shortcut(input: ScreenInput, key: Key, context: &Context) -> bool {
    input.pressed().map(Key::unshifted) == Some(key) && context.player.command(key).is_none()
}

pub struct Talk {
    channel: Channel,
    field: TextField,
}

impl Talk {
    pub fn new(channel: Channel) -> Self {
        Self { channel, field: TextField::new(LONGEST_MESSAGE) }
    }
}

impl Screen for Talk {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Navigation {
        let is_done = match self.field.handle(input, &mut context.outbox) {
            Typing::GoesOn => false,
            Typing::Cancelled => true,
            Typing::Entered => {
                self.field.text.is_empty() || context.say(self.channel, self.field.text.trim_end())
            }
        };
        if is_done { Navigation::Back } else { Navigation::Stay }
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn dims_backdrop(&self) -> bool {
        false
    }

    fn render(&self, _context: &Context, ui: &mut Ui) {
        let foot = Rect { y: ui.area.bottom() - 2, height: 2, ..ui.area };
        ui.fill(foot, theme::PANEL);
        let keys = Line::styled("Enter send   Esc cancel", ui.style(theme::QUIET));
        for (line, row) in [self.field.line(ui, "Say: ", ""), keys].into_iter().zip(foot.rows()) {
            ui.render(line.centered(), row);
        }
    }
}

/// The remarks and news of a shared match, each shown for a moment.
#[derive(Default)]
pub struct MatchChat {
    /// The serial of the last message seen, once the match has been joined.
    seen: Option<u64>,
    showing: Option<(Message, Ticks)>,
}

impl MatchChat {
    /// The keys for remarks, as a briefing lists them.
    pub fn hints() -> impl Iterator<Item = (String, &'static str)> {
        (1..).zip(REMARKS).map(|(digit, remark): (u8, _)| (digit.to_string(), remark))
    }

    pub fn handle(key: Key, table: TableId, context: &mut Context) {
        let Key::Char(digit) = key else { return };
        let remark =
            digit.to_digit(10).and_then(|digit| REMARKS.get(digit.checked_sub(1)? as usize));
        if let Some(remark) = remark {
            context.say(Channel::Table(table), remark);
        }
    }

    pub fn tick(&mut self, table: Option<TableId>, context: &Context) {
        self.showing.take_if(|(_, left)| {
            *left = *left - Ticks::ONE;
            *left == Ticks::ZERO
        });
        let (Some(table), Some(member)) = (table, &context.player.member) else { return };
        let (view, is_muted) = (member.view(), !context.player.settings().chat);
        let Some(seen) = self.seen.replace(view.chat.last_serial()) else { return };
        if seen != view.chat.last_serial()
            && let Some(message) = view.chat.read(Channel::Table(table), is_muted).next_back()
            && message.serial > seen
        {
            self.showing = Some((message.clone(), SHOWN_FOR));
        }
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    pub fn line(&self, palette: Palette) -> Option<Line<'static>> {
        self.showing.as_ref().map(|(message, _)| message_line(message, palette))
    }
}

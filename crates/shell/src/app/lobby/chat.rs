//! What has been said lately. It lives in memory alone, and is never stored or logged.

use std::collections::VecDeque;
use std::sync::Arc;

use tuicade_engine::text::sanitized;

use super::TableId;

/// Over all channels. Older messages are dropped.
const MESSAGES_KEPT: usize = 200;

/// Who a message is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Lobby,
    /// Those at a table, or in the match that began there.
    Table(TableId),
}

#[derive(Clone, Debug)]
pub struct Message {
    /// Counts up from 1, over all channels.
    pub serial: u64,
    channel: Channel,
    /// None for the server's own news.
    pub speaker: Option<String>,
    pub text: String,
}

/// Messages are shared, so that copying the lobby's view does not copy them.
#[derive(Clone, Debug, Default)]
pub struct Chat(VecDeque<Arc<Message>>);

impl Chat {
    pub fn last_serial(&self) -> u64 {
        self.0.back().map_or(0, |message| message.serial)
    }

    /// A channel's messages, oldest first. Someone who has muted chat still gets the news.
    pub fn read(
        &self,
        channel: Channel,
        is_muted: bool,
    ) -> impl DoubleEndedIterator<Item = &Message> {
        let messages = self.0.iter().map(Arc::as_ref);
        messages.filter(move |it| it.channel == channel && !(is_muted && it.speaker.is_some()))
    }

    pub(super) fn announce(&mut self, channel: Channel, text: String) {
        self.add(channel, None, text);
    }

    pub(super) fn say(&mut self, channel: Channel, speaker: String, text: &str) {
        self.add(channel, Some(speaker), sanitized(text));
    }

    fn add(&mut self, channel: Channel, speaker: Option<String>, text: String) {
        let serial = self.last_serial() + 1;
        if self.0.len() == MESSAGES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Arc::new(Message { serial, channel, speaker, text }));
    }
}

//! The server's limits. docs/hosting.md lists those that a player or a host can meet.

use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, value_parser};
use ratatui::layout::Size;

use super::rate_limit::Rate;

/// Connections that have not yet begun to play: in all, and from one address.
pub const LOGGING_IN: usize = 256;
pub const LOGGING_IN_PER_ADDRESS: usize = 64;
/// Connections over those limits that are being told so. Any more are just closed.
pub const BEING_REFUSED: usize = 32;
/// A known player's logins beyond this many count as guests.
pub const LOGINS_PER_KEY: usize = 8;
pub const LOGIN_ATTEMPTS: usize = 20;
/// Channels on one connection. Only one is accepted: the rest let the handler refuse the others.
pub const CHANNELS: usize = 4;

/// A larger window gets margins.
pub const LARGEST: Size = Size::new(240, 72);

/// Bytes of keys and pointer moves. A waved mouse sends under a third of this.
pub const INPUT: Rate = Rate { per_second: 8 << 10, burst: 64 << 10 };
/// Input that is slow to handle is charged one byte for each such span of time.
pub const WORK_PER_BYTE: Duration = Duration::from_micros(25);
/// Bytes of any kind on the socket, most of which never reach a session.
pub const TRAFFIC: Rate = Rate { per_second: 64 << 10, burst: 4 << 20 };

/// A terminal that has answered nothing for this long has its match held for it.
pub const AWAY_AFTER: Duration = Duration::from_secs(5);
pub const GONE_AFTER: Duration = Duration::from_mins(1);
pub const HELD_FOR: Duration = Duration::from_mins(5);
pub const KEEPALIVE_AFTER_LOGIN_TIME: Duration = Duration::from_secs(15);
/// While the server drains, how long a match may stay paused, and how long its results show.
pub const DRAIN_PAUSE: Duration = Duration::from_mins(1);
pub const DRAIN_RESULTS: Duration = Duration::from_secs(10);
/// How long each step of closing waits for a client.
pub const LINGER: Duration = Duration::from_secs(2);

/// Lines that can wait for a blocked log. Any more are dropped, and counted.
pub const QUEUED_LOG_LINES: usize = 4096;
/// Sessions that can wait for the disk on threads of their own. Any more hold up other sessions.
pub const READS_AT_ONCE: usize = 8;

const YEAR_SECONDS: u64 = 365 * 24 * 3600;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The most people on at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.max_players)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    pub max_players: usize,
    /// The most guests on at once. A key with no profile yet counts as one [default: nine tenths
    /// of --max-players]
    #[arg(long, value_name = "N")]
    pub max_guests: Option<usize>,
    /// The most guests on at once from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.max_guests_per_address)]
    pub max_guests_per_address: usize,
    /// The most profiles to store. After that, newcomers play as guests
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.max_profiles)]
    pub max_profiles: usize,
    /// Seconds without a key press before a player is disconnected, unless they are watching a match
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::DEFAULT.idle_timeout)]
    #[arg(value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub idle_timeout: u64,
    /// Seconds that a connection has to log in and ask to play
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::DEFAULT.login_timeout)]
    #[arg(value_parser = value_parser!(u64).range(1..=3600))]
    pub login_timeout: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_players: 200,
        max_guests: None,
        max_guests_per_address: 50,
        max_profiles: 10_000,
        idle_timeout: 1800,
        login_timeout: 60,
    };

    pub fn guest_seats(&self) -> usize {
        self.max_guests.unwrap_or(self.max_players - self.max_players / 10)
    }

    pub fn idle_time(&self) -> Duration {
        Duration::from_secs(self.idle_timeout)
    }

    pub fn login_time(&self) -> Duration {
        Duration::from_secs(self.login_timeout)
    }
}

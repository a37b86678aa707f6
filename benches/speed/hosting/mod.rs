//! The SSH server: through a slow link, and under load.

mod admin;
mod client;
mod link;
mod load;
mod lobby;
mod relay;

use std::time::Duration;

pub use self::admin::admin;
pub use self::link::link;
pub use self::load::load;
pub use self::lobby::lobby;
use crate::server::Server;

/// The autopilot really races, so every frame scrolls and costs what a player's does.
const COMMAND: &str = "race --autopilot";
/// Long enough for the countdown to end.
const WARM_UP: Duration = Duration::from_secs(8);
const MEASURED_FOR: Duration = Duration::from_secs(15);

/// A server with room for this many guests from loopback.
fn server_for(guests: usize) -> Server {
    Server::start(&room_for(guests))
}

fn room_for(guests: usize) -> String {
    format!("--max-players {guests} --max-guests {guests} --max-guests-per-address {guests}")
}

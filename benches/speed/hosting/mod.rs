//! The SSH server: through a slow link, and under load.

mod client;
mod link;
mod load;
mod lobby;
mod relay;

use std::time::Duration;

pub use self::link::link;
pub use self::load::load;
pub use self::lobby::lobby;
use crate::server::Server;

/// The autopilot really races, so every frame scrolls and costs what a player's does.
const COMMAND: &str = "race --autopilot";
/// Long enough for the countdown to end.
const WARM_UP: Duration = Duration::from_secs(12);
const MEASURED_FOR: Duration = Duration::from_secs(30);

/// A server with room for this many guests from loopback.
fn server_for(guests: usize) -> Server {
    Server::start(&format!(
        "--max-players {guests} --max-guests {guests} --max-guests-per-address {guests}"
    ))
}

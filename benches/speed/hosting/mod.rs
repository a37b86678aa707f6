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

/// The autopilot really races, so every frame scrolls and costs what a player's does.
const COMMAND: &str = "race --autopilot";
/// Long enough for the countdown to end.
const WARM_UP: Duration = Duration::from_secs(12);
const MEASURED_FOR: Duration = Duration::from_secs(30);

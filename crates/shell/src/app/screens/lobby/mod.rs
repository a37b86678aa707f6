//! The screens that only a server has.

mod big_screen;
mod club;
mod cup_table;
mod join_by_code;
mod link_key;
mod list;
mod rename;
mod table;
mod talk;
mod watch;
mod welcome;

pub use big_screen::BigScreen;
pub use list::LobbyScreen;
pub use table::TableScreen;
pub use talk::MatchChat;
pub use welcome::Welcome;

//! The ratatui widgets that screens are built from.

mod chat_view;
mod instruction_bar;
mod key_hints;
mod match_view;
mod medal_view;
mod menu;
mod menu_layout;
mod menu_page;
mod menu_view;
mod notice;
mod samples;
mod score_table;
mod standings;
mod text;
mod text_field;
mod ui;

pub use chat_view::{ChatView, message_line};
pub use key_hints::{control_hints, key_hints};
pub use match_view::{MatchPicture, MatchView, TextStrip, WithTarget};
pub use medal_view::{medal_mark, medal_role, medal_span, target_lines};
pub use menu::{Menu, MenuAction, MenuRow, cycled, group, turned};
pub use menu_layout::{DemoView, LOGO, LOGO_COLORS, MenuLayout};
pub use menu_page::MenuPage;
pub use menu_view::SCROLLBAR;
pub use notice::{Notice, TooSmall};
pub use samples::GlyphSamples;
pub use score_table::ScoreList;
pub use standings::{details_table, ordinal, standings_table};
pub use text::{SizedTable, columns, short_name, shortened, wrapped};
pub use text_field::{NameField, TextField, Typing};
pub use ui::{DIALOG_MARGIN, FrameLayout, ScreenInput, Target, Ui};

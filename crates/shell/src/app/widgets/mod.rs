//! The parts that screens are built from.

mod match_view;
mod menu;
mod menu_layout;
mod name_field;
mod score_table;
mod ui;

pub use match_view::{controls_line, keys_lines};
pub use menu::{Menu, MenuAction, MenuRow, cycled};
pub use name_field::NameField;
pub use score_table::score_lines;
pub use ui::Ui;

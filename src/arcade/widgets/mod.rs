//! The parts that screens are built from.

mod match_view;
mod menu;
mod name_field;
mod parlour;
mod score_table;
mod stage;

pub use match_view::{controls_line, keys_lines};
pub use menu::{Menu, Pick, Row, cycled};
pub use name_field::NameField;
pub use score_table::score_lines;
pub use stage::Stage;

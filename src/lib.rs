//! A terminal arcade.

mod arcade;
mod draw;
mod games;
mod hosts;
mod sim;
mod terminal;

#[doc(hidden)]
pub use hosts::cli::run as run_command_line;

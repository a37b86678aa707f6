//! A terminal arcade.

mod arcade;
mod draw;
mod games;
mod hosts;
mod sim;
mod terminal;

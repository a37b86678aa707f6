//! Scenario tests of the whole app, on the built-in games.

mod random_input;
mod screens;

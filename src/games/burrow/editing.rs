//! Burrow in the map editor. A preset is all header, so there is a form and a preview.

use tuicade_engine::editing::{Editing, Starter};

use super::map::KEYS;
use super::view::preview;

pub static EDITING: Editing = Editing {
    keys: &KEYS,
    starters: &[Starter::Fixed("A small earth", SMALL)],
    preview: preview::prepare,
    ..Editing::DEFAULT
};

const SMALL: &str = "\
game: burrow
title: My Earth
width: 30
length: 16
rock: 10
chambers: 4
galleries: 12
cheese: 6
needed: 4
bombs: 10
clock: 120
appetite: 130
";

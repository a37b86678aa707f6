//! Stands in for the audio host in a build without the `audio` feature.

use crate::arcade::Arcade;

const WHY: &str = "this copy was built without the audio feature.";

#[derive(Default)]
pub struct Speaker {
    has_explained: bool,
}

impl Speaker {
    pub fn attend(&mut self, arcade: &mut Arcade) {
        if !std::mem::replace(&mut self.has_explained, true) {
            arcade.explain_silence(Some(WHY.to_owned()));
        }
    }
}

//! Stands in for the audio host in a build without the `audio` feature.

use crate::app::App;

const WHY: &str = "this copy was built without the audio feature.";

#[derive(Default)]
pub struct AudioOutput {
    has_explained: bool,
}

impl AudioOutput {
    pub fn update(&mut self, app: &mut App) {
        if !std::mem::replace(&mut self.has_explained, true) {
            app.explain_silence(Some(WHY.to_owned()));
        }
    }
}

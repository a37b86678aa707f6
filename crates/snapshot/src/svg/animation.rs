//! Frames as one looping SVG.
//!
//! A frame's pixels are painted over the frame before, and a row's glyphs last until they change.

use std::time::Duration;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};

use super::{document, glyphs, pixels};
use crate::AsBuffer;
use crate::picture::Picture;

/// A looping SVG, which plays wherever a picture can be shown, a README included.
///
/// ```
/// use std::time::Duration;
/// use ratatui::buffer::Buffer;
///
/// let mut animation = tuicade_snapshot::Animation::default();
/// animation.add(Duration::ZERO, &Buffer::with_lines(["tick"]));
/// animation.add(Duration::from_secs(1), &Buffer::with_lines(["tock"]));
/// assert!(animation.to_svg(Duration::from_secs(2)).contains("dur=\"2.00s\""));
/// ```
#[derive(Debug, Default)]
pub struct Animation {
    size: Size,
    last: Buffer,
    bytes: usize,
    pixels: Vec<Layer>,
    /// The glyphs of each row, through time.
    glyphs: Vec<Vec<Layer>>,
}

/// Part of the picture, and when it shows.
#[derive(Debug)]
struct Layer {
    elements: String,
    start: Duration,
    end: Option<Duration>,
}

impl Animation {
    /// Shows this picture from `time` until the next one. Add pictures in order of time.
    pub fn add(&mut self, time: Duration, screen: &impl AsBuffer) {
        let buffer = screen.as_buffer();
        if *buffer == self.last {
            return;
        }
        let (new, old) = (Picture::of(buffer), Picture::of(&self.last));
        self.size = Rect::from(self.size).union(new.size.into()).as_size();

        let (whole, changes) = (pixels(&new, None), pixels(&new, Some(&old)));
        // Where the changes save little, starting afresh spares the browser a deep stack of layers.
        let afresh = new.size != old.size || 4 * changes.len() > 3 * whole.len();
        if afresh {
            end(&mut self.pixels, time);
        }
        let mut layer = |elements: String| {
            self.bytes += elements.len();
            Layer { elements, start: time, end: None }
        };
        self.pixels.push(layer(if afresh { whole } else { changes }));

        self.glyphs.resize_with(self.size.height.into(), Vec::new);
        for (y, layers) in self.glyphs.iter_mut().enumerate() {
            let elements = glyphs::row(y, new.rows().nth(y).unwrap_or_default());
            if layers.last().is_none_or(|last| last.elements != elements) {
                end(layers, time);
                layers.push(layer(elements));
            }
        }
        self.last.clone_from(buffer);
    }

    /// Roughly the size that the document has reached.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The document, which starts again after `length`.
    pub fn to_svg(&self, length: Duration) -> String {
        let layers = self.pixels.iter().chain(self.glyphs.iter().flatten());
        let drawn = layers.filter(|layer| !layer.elements.is_empty());
        document(self.size, &drawn.map(|layer| layer.animated(length)).collect::<String>())
    }
}

fn end(layers: &mut [Layer], time: Duration) {
    let showing = layers.iter_mut().rev().take_while(|layer| layer.end.is_none());
    showing.for_each(|layer| layer.end = Some(time));
}

impl Layer {
    /// A viewer that can't animate shows the first frame. Unless the mode is said to be discrete,
    /// Chromium drops an animation whose last key time is not 1.
    fn animated(&self, length: Duration) -> String {
        let [from, to] = [self.start, self.end.unwrap_or(length)]
            .map(|time| time.div_duration_f64(length).min(1.0));
        let display = if self.start.is_zero() { "inline" } else { "none" };
        format!(
            "<g display=\"{display}\"><animate attributeName=\"display\" values=\"none;inline;none\" \
             calcMode=\"discrete\" keyTimes=\"0;{from:.4};{to:.4}\" dur=\"{:.2}s\" \
             repeatCount=\"indefinite\"/>\n{}</g>\n",
            length.as_secs_f64(),
            self.elements,
        )
    }
}

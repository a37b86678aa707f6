//! Frames as one looping SVG, which plays wherever a picture can be shown, a README included.
//!
//! A frame's pixels are painted over the frame before, and a row's letters last until they change.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use tuicade_engine::Ticks;

use super::picture::picture;
use super::svg;

/// Part of the picture, and when it shows.
struct Layer {
    elements: String,
    shows: Range<Ticks>,
}

const FOREVER: Ticks = Ticks(u32::MAX);

#[derive(Default)]
pub struct Movie {
    size: Size,
    last: Buffer,
    bytes: usize,
    pixels: Vec<Layer>,
    /// The letters of each row, through time.
    letters: Vec<Vec<Layer>>,
}

impl Movie {
    pub fn add(&mut self, now: Ticks, buffer: &Buffer) {
        if *buffer == self.last {
            return;
        }
        let area = buffer.area.union(self.size.into());
        self.size = area.as_size();
        let rows = picture(buffer);

        let (whole, changes) = (svg::pixels(&rows, &[]), svg::pixels(&rows, &picture(&self.last)));
        // Where the changes save little, starting afresh spares the browser a deep stack of layers.
        let afresh = buffer.area != self.last.area || 4 * changes.len() > 3 * whole.len();
        if afresh {
            end(&mut self.pixels, now);
        }
        let elements = if afresh { whole } else { changes };
        self.bytes += elements.len();
        self.pixels.push(Layer { elements, shows: now..FOREVER });

        self.letters.resize_with(area.height.into(), Vec::new);
        for (y, layers) in self.letters.iter_mut().enumerate() {
            let elements = rows.get(y).map(|row| svg::row_of_letters(y, row)).unwrap_or_default();
            if layers.last().is_none_or(|last| last.elements != elements) {
                end(layers, now);
                self.bytes += elements.len();
                layers.push(Layer { elements, shows: now..FOREVER });
            }
        }
        self.last.clone_from(buffer);
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn finish(&self, length: Ticks) -> String {
        let layers = self.pixels.iter().chain(self.letters.iter().flatten());
        let drawn = layers.filter(|layer| !layer.elements.is_empty());
        svg::document(self.size, &drawn.map(|layer| layer.animated(length)).collect::<String>())
    }
}

fn end(layers: &mut [Layer], now: Ticks) {
    let showing = layers.iter_mut().rev().take_while(|layer| layer.shows.end == FOREVER);
    showing.for_each(|layer| layer.shows.end = now);
}

impl Layer {
    /// A viewer that can't animate shows the first frame. Unless the mode is said to be discrete,
    /// Chromium drops an animation whose last key time is not 1.
    fn animated(&self, length: Ticks) -> String {
        let [from, to] = [self.shows.start, self.shows.end].map(|time| time.fraction_of(length));
        let display = if self.shows.start == Ticks::ZERO { "inline" } else { "none" };
        format!(
            "<g display=\"{display}\"><animate attributeName=\"display\" values=\"none;inline;none\" \
             calcMode=\"discrete\" keyTimes=\"0;{from:.4};{to:.4}\" dur=\"{:.2}s\" \
             repeatCount=\"indefinite\"/>\n{}</g>\n",
            length.as_secs(),
            self.elements,
        )
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;
    use crate::hosts::headless::formats::tests::sample;

    #[test]
    fn a_later_frame_adds_only_what_changed() {
        let (mut movie, mut buffer) = (Movie::default(), sample());
        movie.add(Ticks::ZERO, &buffer);
        buffer[(0, 1)].bg = Color::Indexed(196);
        movie.add(Ticks(15), &buffer);
        let svg = movie.finish(Ticks(60));

        let later = svg.split("<g display=").find(|layer| layer.starts_with("\"none\"")).unwrap();
        assert!(later.contains(r#""discrete" keyTimes="0;0.2500;1.0000" dur="1.00s""#), "{later}");
        assert!(later.contains(r##"<path stroke="#ff0000" d="m0 2h1m-1 1h1"/>"##), "{later}");
        assert_eq!(later.matches("<path").count(), 1);
        assert_eq!(svg.matches("&amp;").count(), 1);
    }
}

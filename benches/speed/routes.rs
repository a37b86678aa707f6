//! The ways that a frame can go from the arcade to bytes. Each is a whole `Terminal::draw`.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use ratatui::layout::Size;
use ratatui::{Terminal, TerminalOptions, Viewport};
use ratatui_crossterm::CrosstermBackend;
use tuicade::Headless;
use tuicade_backend::{CompactBackend, Economy, draw_direct};

use crate::frames::timed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// As the arcade's hosts draw.
    Hosted(Economy),
    /// The same for a link, with the scroll hints thrown away.
    Unhinted,
    /// The same for a link, through ratatui's own comparison of buffers.
    Diffed,
    /// On `CrosstermBackend`.
    Stock,
}

/// A writer whose bytes can be taken while a backend owns it.
#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

type Draw = Box<dyn FnMut(&Headless)>;

impl Route {
    fn open(self, size: Size, out: Shared) -> Draw {
        if self == Self::Stock {
            let options = TerminalOptions { viewport: Viewport::Fixed(size.into()) };
            let mut terminal = Terminal::with_options(CrosstermBackend::new(out), options).unwrap();
            return Box::new(move |arcade| _ = terminal.draw(|it| _ = arcade.draw(it)).unwrap());
        }
        let mut backend = CompactBackend::with_size(out, size);
        backend.set_exclusive(true);
        if let Self::Hosted(economy) = self {
            backend.set_economy(economy);
        }
        let mut terminal = Terminal::new(backend).unwrap();
        Box::new(move |arcade| {
            if self == Self::Diffed {
                terminal.draw(|it| _ = arcade.draw(it)).unwrap();
            } else {
                let is_hinted = self != Self::Unhinted;
                draw_direct(&mut terminal, |it| arcade.draw(it).filter(|_| is_hinted)).unwrap();
            }
        })
    }
}

/// What a series of frames cost by one route.
#[derive(Clone, Default)]
pub struct Cost {
    pub bytes: usize,
    pub deflated: usize,
    pub times: Vec<Duration>,
}

impl Cost {
    pub fn add(&mut self, other: &Self) {
        self.bytes += other.bytes;
        self.deflated += other.deflated;
        self.times.extend(&other.times);
    }
}

/// One terminal's frames.
pub struct Stream {
    draw: Draw,
    out: Shared,
    /// As `ssh -C` does it: one stream, flushed after each packet.
    deflater: Option<ZlibEncoder<Vec<u8>>>,
    pub cost: Cost,
}

impl Stream {
    /// For a terminal that shows nothing yet.
    pub fn blank(route: Route, arcade: &mut Headless) -> Self {
        let out = Shared::default();
        let draw = route.open(arcade.buffer().area.as_size(), out.clone());
        let is_deflated = matches!(
            route,
            Route::Stock | Route::Hosted(Economy::Bytes | Economy::CompressedBytes)
        );
        let deflater = is_deflated.then(|| ZlibEncoder::new(Vec::new(), Compression::new(6)));
        Self { draw, out, deflater, cost: Cost::default() }
    }

    /// Paints the first frame, which is not counted.
    pub fn new(route: Route, arcade: &mut Headless) -> Self {
        let mut stream = Self::blank(route, arcade);
        stream.send_to(arcade, |_| {});
        stream
    }

    /// Gives the next frame's bytes to `write`, and counts nothing.
    pub fn send_to(&mut self, arcade: &Headless, write: impl FnOnce(&[u8])) {
        (self.draw)(arcade);
        let mut frame = self.out.0.borrow_mut();
        write(&frame);
        frame.clear();
    }

    pub fn send(&mut self, arcade: &Headless) {
        self.cost.times.push(timed(|| (self.draw)(arcade)));
        let mut frame = self.out.0.borrow_mut();
        self.cost.bytes += frame.len();
        if let Some(deflater) = self.deflater.as_mut().filter(|_| !frame.is_empty()) {
            deflater.write_all(&frame).and_then(|()| deflater.flush()).unwrap();
            self.cost.deflated += deflater.get_mut().drain(..).len();
        }
        frame.clear();
    }
}

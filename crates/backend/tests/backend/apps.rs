//! Ordinary apps made of ratatui's own widgets, and what they cost on each backend.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use ratatui::prelude::*;
use ratatui::widgets::{
    Axis, Block, Chart, Dataset, Gauge, GraphType, List, ListState, Paragraph, Row, Sparkline,
    Table,
};
use ratatui::{TerminalOptions, Viewport};
use ratatui_crossterm::CrosstermBackend;
use tuicade_backend::{CompactBackend, Economy};

pub struct App {
    pub name: &'static str,
    pub scrolls_text: bool,
    /// Draws the frame with this number.
    pub render: fn(&mut Frame, usize),
}

pub const APPS: [App; 10] = [
    App { name: "A log", scrolls_text: true, render: log },
    App { name: "A list", scrolls_text: true, render: |frame, n| list(frame, frame.area(), n) },
    App { name: "A list beside a fixed panel", scrolls_text: true, render: list_and_panel },
    App { name: "A table", scrolls_text: true, render: table },
    App { name: "Text that scrolls sideways", scrolls_text: true, render: sideways },
    App { name: "A list beside a panel full of text", scrolls_text: false, render: list_and_prose },
    App { name: "A chart", scrolls_text: false, render: chart },
    App { name: "A sparkline", scrolls_text: false, render: sparkline },
    App { name: "A gauge", scrolls_text: false, render: gauge },
    App { name: "A full-screen colour animation", scrolls_text: false, render: colors },
];

fn noise(number: usize, salt: usize) -> usize {
    let bits = (number as u64 * 1009 + salt as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
}

/// Some words that depend on `number` alone.
fn words(number: usize, count: usize) -> String {
    const WORDS: &str = "request cache worker opened closed from the queue retry in socket user \
        timeout index for backup a stored session failed disk replica with ready";
    let all: Vec<_> = WORDS.split(' ').collect();
    (0..count).map(|n| all[noise(number, n) % all.len()]).collect::<Vec<_>>().join(" ")
}

/// A smooth wave between 0 and 1, with a period of 1.
fn wave(time: f64) -> f64 {
    let ramp = (2.0 * time.rem_euclid(1.0) - 1.0).abs();
    ramp * ramp * (3.0 - 2.0 * ramp)
}

fn log(frame: &mut Frame, n: usize) {
    let line = |n: usize| {
        let level = ["INFO ".green(), "INFO ".green(), "DEBUG".blue(), "WARN ".yellow().bold()];
        let time = format!("12:{:02}:{:02}.{:03} ", n / 60 % 60, n % 60, noise(n, 99) % 1000);
        let message = format!(" {}", words(n, 3 + noise(n, 98) % 6));
        Line::from(vec![time.dark_gray(), level[noise(n, 97) % 4].clone(), message.into()])
    };
    let lines: Vec<_> = (n..n + usize::from(frame.area().height)).map(line).collect();
    frame.render_widget(Paragraph::new(lines), frame.area());
}

/// The selection is held at the bottom, and goes down by one item a frame.
fn list(frame: &mut Frame, area: Rect, n: usize) {
    let selected = n + usize::from(area.height);
    let items = (0..=selected).map(|n| format!("{}.txt", words(n, 2 + noise(n, 99) % 4)));
    let list = List::new(items).block(Block::bordered().title("Files")).highlight_symbol("> ");
    let mut state = ListState::default().with_selected(Some(selected));
    frame.render_stateful_widget(list.highlight_style(Modifier::REVERSED), area, &mut state);
}

fn list_beside(frame: &mut Frame, n: usize, text: Vec<Line>) {
    let [left, right] =
        frame.area().layout(&Layout::horizontal([Constraint::Fill(2), Constraint::Fill(1)]));
    list(frame, left, n);
    frame.render_widget(Paragraph::new(text).block(Block::bordered().title("About")), right);
}

fn list_and_panel(frame: &mut Frame, n: usize) {
    list_beside(
        frame,
        n,
        ["j, k  Move", "Enter Open", "d     Delete", "q     Quit"].map(Line::from).into(),
    );
}

fn list_and_prose(frame: &mut Frame, n: usize) {
    list_beside(
        frame,
        n,
        (0..frame.area().height).map(|y| words(9000 + usize::from(y), 12).into()).collect(),
    );
}

fn table(frame: &mut Frame, n: usize) {
    let row = |n: usize| {
        let (id, load) = (noise(n, 99) % 65536, noise(n, 98) % 1000);
        let load = format!("{:3}.{}%", load / 10, load % 10);
        Row::new([
            id.to_string().cyan(),
            words(n + 5000, 1).into(),
            load.yellow(),
            words(n, 5).into(),
        ])
    };
    let widths =
        [Constraint::Length(6), Constraint::Length(9), Constraint::Length(7), Constraint::Fill(1)];
    let table = Table::new((n..n + usize::from(frame.area().height)).map(row), widths)
        .header(Row::new(["PID", "USER", "CPU", "COMMAND"]).bold())
        .block(Block::bordered().title("Processes"));
    frame.render_widget(table, frame.area());
}

fn sideways(frame: &mut Frame, n: usize) {
    let lines: Vec<Line> = (0..frame.area().height).map(|y| words(y.into(), 90).into()).collect();
    frame.render_widget(Paragraph::new(lines).scroll((0, n as u16)), frame.area());
}

fn chart(frame: &mut Frame, n: usize) {
    let point = |x: usize, period: f64| (x as f64, wave((x + n) as f64 / period));
    let [slow, quick] = [97.0, 41.0].map(|it| (0..=100).map(|x| point(x, it)).collect::<Vec<_>>());
    let line = |data| {
        Dataset::default().marker(symbols::Marker::Braille).graph_type(GraphType::Line).data(data)
    };
    let chart = Chart::new(vec![line(&slow).cyan(), line(&quick).yellow()])
        .x_axis(Axis::default().bounds([0.0, 100.0]).labels([n.to_string(), (n + 100).to_string()]))
        .y_axis(Axis::default().bounds([0.0, 1.0]).labels(["0", "1"]))
        .block(Block::bordered().title("Load"));
    frame.render_widget(chart, frame.area());
}

fn sparkline(frame: &mut Frame, n: usize) {
    let data = (n..n + usize::from(frame.area().width)).map(|n| noise(n, 0) as u64 % 100);
    let sparkline = Sparkline::default().data(data).max(100).green().block(Block::bordered());
    frame.render_widget(sparkline, Rect { height: 10, ..frame.area() });
}

fn gauge(frame: &mut Frame, n: usize) {
    let gauge =
        Gauge::default().percent(n as u16 % 101).use_unicode(true).gauge_style(Color::Green);
    frame.render_widget(gauge.block(Block::bordered()), Rect { height: 3, ..frame.area() });
}

fn colors(frame: &mut Frame, n: usize) {
    let pixel = |x: u16, y: u16| {
        let (x, y, time) = (f64::from(x), f64::from(y), n as f64);
        let phases = [x / 70.0 + time / 50.0, y / 45.0 - time / 37.0, (x + y) / 90.0 + time / 83.0];
        Color::from(phases.map(|phase| (255.0 * wave(phase)) as u8))
    };
    for Position { x, y } in frame.area().positions() {
        frame.buffer_mut()[(x, y)]
            .set_char('▀')
            .set_fg(pixel(x, 2 * y))
            .set_bg(pixel(x, 2 * y + 1));
    }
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

impl App {
    /// The bytes of each frame on ratatui's own backend.
    pub fn on_stock(&self, size: Size, frames: usize) -> Vec<Vec<u8>> {
        let (out, options) =
            (Shared::default(), TerminalOptions { viewport: Viewport::Fixed(size.into()) });
        self.run(
            Terminal::with_options(CrosstermBackend::new(out.clone()), options).unwrap(),
            &out,
            frames,
        )
    }

    pub fn on_compact(&self, size: Size, frames: usize, economy: Economy) -> Vec<Vec<u8>> {
        let out = Shared::default();
        let mut backend = CompactBackend::with_size(out.clone(), size);
        backend.set_economy(economy);
        self.run(Terminal::new(backend).unwrap(), &out, frames)
    }

    fn run(
        &self,
        mut terminal: Terminal<impl Backend>,
        out: &Shared,
        frames: usize,
    ) -> Vec<Vec<u8>> {
        let frame = |n| {
            terminal.draw(|frame| (self.render)(frame, n)).unwrap();
            out.0.take()
        };
        (0..frames).map(frame).collect()
    }
}

//! Times a passing assertion beside insta's on the `Debug` output of a `TestBackend`.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::backend::TestBackend;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Color, Style, Stylize};
use ratatui::widgets::{Block, Row, Table};
use ratatui::{Frame, Terminal};

const ROUNDS: usize = 60;

/// Two tables of processes, with colours in every row.
fn text(frame: &mut Frame) {
    for area in Layout::horizontal([Constraint::Fill(1); 2]).split(frame.area()).iter() {
        let row = |n: u16| {
            let state = if n.is_multiple_of(3) { "waiting".yellow() } else { "running".green() };
            Row::new([n.to_string().dim(), format!("worker-{n}").bold(), state])
        };
        let table = Table::new((0..area.height).map(row), [Constraint::Fill(1); 3]);
        let block = Block::bordered().title("Processes").border_style(Style::new().blue());
        frame.render_widget(table.block(block), *area);
    }
}

/// Rings of half blocks in sixteen colours.
fn pixels(frame: &mut Frame) {
    let color = |x: u32, y: u32| Color::Indexed(100 + ((x * x + y * y).isqrt() / 3 % 16) as u8);
    for at in frame.area().positions() {
        let (x, y) = (u32::from(at.x), 2 * u32::from(at.y));
        frame.buffer_mut()[at].set_char('▀').set_fg(color(x, y)).set_bg(color(x, y + 1));
    }
}

/// The best round, which other work on the machine disturbs least.
fn fastest(assertion: impl Fn()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        assertion();
        start.elapsed()
    };
    (0..ROUNDS).map(time).min().unwrap_or_default()
}

fn measure(folder: &Path, name: &str, backend: &TestBackend) -> std::io::Result<()> {
    let (ours, theirs) = (folder.join("ours.snap"), folder.join(format!("{name}.snap")));
    fs::write(&ours, tuicade_snapshot::snap(backend))?;
    fs::write(&theirs, format!("---\nsource: bench\n---\n{backend:?}\n"))?;
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);

    let our_time = fastest(|| tuicade_snapshot::assert_snapshot(backend, &ours));
    let their_time =
        fastest(|| settings.bind(|| insta::assert_snapshot!(name, format!("{backend:?}"))));
    let figures = |time: Duration, file| {
        let (millis, bytes) = (time.as_secs_f64() * 1e3, fs::metadata(file)?.len());
        std::io::Result::Ok(format!("{millis:.2} ms, {:.1} kB", bytes as f64 / 1e3))
    };
    println!("| {name} | {} | {} |", figures(our_time, ours)?, figures(their_time, theirs)?);
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    println!("| Screen | tuicade-snapshot | insta on Debug |");
    for (kind, draw) in [("text", text as fn(&mut Frame)), ("pixels", pixels)] {
        for (width, height) in [(80, 24), (400, 120)] {
            let mut terminal = Terminal::new(TestBackend::new(width, height))?;
            terminal.draw(draw)?;
            measure(folder.path(), &format!("{kind} {width}x{height}"), terminal.backend())?;
        }
    }
    Ok(())
}

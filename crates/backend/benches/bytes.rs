//! Prints the README's table: the bytes that ordinary apps send on each backend.

#[path = "../tests/backend/apps.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod apps;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use ratatui::layout::Size;
use tuicade_backend::Economy;

/// The frames that are measured. The first, which paints the screen, comes before them.
const FRAMES: usize = 100;

fn plain(frames: &[Vec<u8>]) -> f64 {
    frames[1..].iter().map(Vec::len).sum::<usize>() as f64 / FRAMES as f64
}

/// As `ssh -C` does it: one stream, flushed after each packet.
fn deflated(frames: &[Vec<u8>]) -> f64 {
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::new(6));
    let mut send = |frame: &Vec<u8>| {
        deflater.write_all(frame).and_then(|()| deflater.flush()).unwrap();
        deflater.get_ref().len()
    };
    let totals: Vec<_> = frames.iter().filter(|frame| !frame.is_empty()).map(&mut send).collect();
    (totals[totals.len() - 1] - totals[0]) as f64 / FRAMES as f64
}

fn main() {
    for size in [Size::new(80, 24), Size::new(160, 50)] {
        println!(
            "\n| Bytes a frame, {size} | Stock | Compact | Fewer | Stock, deflated | Compact, deflated |"
        );
        println!("|---|--:|--:|--:|--:|--:|");
        for app in apps::APPS {
            let compact = |economy| app.on_compact(size, 1 + FRAMES, economy);
            let stock = app.on_stock(size, 1 + FRAMES);
            let (theirs, ours) = (plain(&stock), plain(&compact(Economy::Bytes)));
            println!(
                "| {} | {theirs:.0} | {ours:.0} | {:.1}x | {:.0} | {:.0} |",
                app.name,
                theirs / ours,
                deflated(&stock),
                deflated(&compact(Economy::CompressedBytes)),
            );
        }
    }
}

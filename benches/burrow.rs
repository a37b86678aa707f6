//! What a frame of Burrow costs after a minute of digging, and after ten times as much.
//!
//! The mouse ploughs the top stratum to and fro while the hunter stands still, so both moments
//! show the same kind of scene and differ only in how much has been dug.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is a host")]

use std::fmt::Write;
use std::time::{Duration, Instant};

use tuicade::{Ending, Error, Headless};

/// An earth with nothing in the way, and time for ten minutes of digging.
const PRESET: &str =
    "width: 72\nlength: 39\nrock: 0\nchambers: 0\ngalleries: 0\ncheese: 1\nneeded: 1\nclock: 900";
/// Starts the mouse near the top left.
const SEED: u64 = 30;
const COUNTDOWN_TICKS: u32 = 180;
const TICKS_PER_PLOT: u32 = 40;
/// One furrow out and one back, as keys and plots.
const PLOUGH: [(&str, u32); 4] = [("right", 58), ("down", 2), ("left", 58), ("down", 2)];
/// Both are half way along a furrow back.
const PLOTS_DUG: [u32; 2] = [90, 930];
const FRAMES: usize = 400;

fn after_digging(
    mut plots: u32,
    camera: &str,
    (columns, rows): (u16, u16),
) -> Result<Headless, Error> {
    let mut script = format!(
        "game: burrow\ncamera: {camera}\nseed: {SEED}\nseat 1 idle\nwait {COUNTDOWN_TICKS}\n"
    );
    for (key, length) in PLOUGH.into_iter().cycle() {
        let length = length.min(plots);
        plots -= length;
        writeln!(script, "seat 0 press {key}\nwait {}", length * TICKS_PER_PLOT).unwrap();
        if plots == 0 {
            break;
        }
    }
    Headless::script(&format!("{script}---\n{PRESET}")).size(columns, rows).start()
}

/// Digs on for one frame's worth of ticks, and times the drawing of the whole screen.
fn frame_time(arcade: &mut Headless) -> Duration {
    arcade.advance(2);
    let start = Instant::now();
    arcade.buffer();
    start.elapsed()
}

fn main() -> Result<(), Error> {
    println!("camera  window  plots dug  tunnel on the radar  median frame");
    let sizes = [(80, 24), (160, 50)];
    for (camera, size @ (columns, rows)) in
        ["tunnel", "above"].into_iter().flat_map(|it| sizes.map(|size| (it, size)))
    {
        let [early, late] = PLOTS_DUG.map(|plots| after_digging(plots, camera, size));
        let mut arcades = [early?, late?];
        let marks = arcades.each_mut().map(|arcade| arcade.text().matches('+').count());
        // By turns, so that a busy machine slows both alike.
        let mut times: Vec<_> = (0..FRAMES).map(|_| arcades.each_mut().map(frame_time)).collect();
        for (moment, arcade) in arcades.iter().enumerate() {
            assert!(arcade.status().is_some_and(|status| status.outcome == Ending::Unfinished));
            times.sort_by_key(|pair| pair[moment]);
            let (window, median) = (format!("{columns}x{rows}"), times[FRAMES / 2][moment]);
            let (plots, marks) = (PLOTS_DUG[moment], marks[moment]);
            println!("{camera:6}  {window:6}  {plots:9}  {marks:13} cells  {median:12.1?}");
        }
    }
    Ok(())
}

//! A race behind a multiplexer, which takes every byte at once and has a slower link beyond it.

use std::collections::VecDeque;

use super::*;
use crate::session::link::Multiplexer;

const ROUND_TRIP: Duration = Duration::from_millis(150);
const QUERY: &str = "\x1b[5n";

struct Outcome {
    frames_per_second: u32,
    queries: usize,
    /// The longest that a frame waited for the link.
    worst_queue: Duration,
}

/// Plays for 20 seconds with a key in each, and judges the last ten.
fn play(bytes_per_second: u32, is_answered: fn(u64) -> bool) -> Outcome {
    let capabilities =
        Capabilities { remote_multiplexer: Some(Multiplexer::Tmux), ..Capabilities::default() };
    let mut host = Host::with(capabilities, Some(autopilot_race()));
    let (mut answers, mut free_at) = (VecDeque::new(), Duration::ZERO);
    let (mut frames, mut queries, mut worst_queue) = (0, 0, Duration::ZERO);
    for step in 0..2000 {
        while answers.pop_front_if(|at| *at <= host.now).is_some() {
            host.press("\x1b[0n");
        }
        if step % 100 == 99 {
            host.press("j");
        }
        host.run(SECOND / 100);
        let written = String::from_utf8(mem::take(&mut host.written)).unwrap();
        let start = free_at.max(host.now);
        let after = |bytes: usize| start + SECOND * bytes as u32 / bytes_per_second;
        let asked = written.match_indices(QUERY).map(|(at, _)| after(at) + ROUND_TRIP);
        answers.extend(asked.filter(|_| is_answered(host.now.as_secs())));
        free_at = after(written.len());
        if step >= 1000 {
            frames += host.frames;
            queries += written.matches(QUERY).count();
            worst_queue = worst_queue.max(start.saturating_sub(host.now));
        }
    }
    Outcome { frames_per_second: frames / 10, queries, worst_queue }
}

#[test]
fn a_slow_link_beyond_a_multiplexer_gets_fresh_frames() {
    let Outcome { frames_per_second, worst_queue, .. } = play(8000, |_| true);
    assert!(frames_per_second >= 2 && worst_queue < SECOND, "{frames_per_second} {worst_queue:?}");
}

#[test]
fn a_fast_link_gets_every_frame_and_is_seldom_asked() {
    let Outcome { frames_per_second, queries, .. } = play(5_000_000, |_| true);
    assert!(frames_per_second >= 30 && queries <= 10, "{frames_per_second} {queries}");
}

#[test]
fn play_goes_on_where_passthrough_is_off_or_an_answer_is_lost() {
    let off = play(5_000_000, |_| false);
    assert!(off.frames_per_second >= 30 && off.queries == 0);
    let lost = play(5_000_000, |second| second == 0 || second > 4);
    assert!(lost.frames_per_second >= 28, "{}", lost.frames_per_second);
}

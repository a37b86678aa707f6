//! Frames are sent down a pretend network, on a pretend clock.

use super::*;

const MS: Duration = Duration::from_millis(1);
const FRAME_BYTES: usize = 1300;

/// A link's bytes a second and round trip in milliseconds, at each second.
type Network = fn(u64) -> (u32, u32);

#[derive(Debug)]
struct Outcome {
    frames_per_second: usize,
    queries_per_second: usize,
    /// The age of the stalest frame as it reached the screen.
    worst_lag: Duration,
}

/// Offers 30 frames a second for a minute, and judges the last 20 seconds.
fn play(network: Network, first_frame_bytes: usize, is_answered: fn(u64) -> bool) -> Outcome {
    let (mut link, mut out) = (Link::new(), Vec::new());
    let mut answers = VecDeque::from([(MS * network(0).1, true)]);
    link.ask_for_mark(Duration::ZERO, &mut out);
    let (mut free_at, mut is_stale) = (Duration::ZERO, false);
    let (mut lags, mut queries) = (Vec::new(), 0);
    for (millis, now) in (0..60_000).map(|millis| (millis, MS * millis)) {
        while let Some((_, is_mark)) = answers.pop_front_if(|(at, _)| *at <= now) {
            if is_mark { link.take_mark(now) } else { link.take_receipt(now) }
        }
        is_stale |= millis * 30 % 1000 < 30;
        if !is_stale || link.held_until().is_some_and(|deadline| now < deadline) {
            continue;
        }
        is_stale = false;
        out = vec![b'.'; if millis == 0 { first_frame_bytes } else { FRAME_BYTES }];
        link.send(now, &mut out);
        let (rate, round_trip) = network(now.as_secs());
        let (start, is_judged) = (free_at.max(now), millis >= 40_000);
        let after = |bytes: usize| start + MS * 1000 * bytes as u32 / rate;
        free_at = after(out.len());
        lags.extend(is_judged.then(|| free_at.saturating_sub(now) + MS * round_trip / 2));
        if let Some(place) = out.iter().position(|&byte| byte == b'\x1b') {
            let answer =
                (after(place) + MS * round_trip, out[place..].starts_with(MARK_QUERY.as_bytes()));
            answers.extend(is_answered(now.as_secs()).then_some(answer));
            queries += usize::from(is_judged);
        }
    }
    let worst_lag = *lags.iter().max().unwrap();
    Outcome { frames_per_second: lags.len() / 20, queries_per_second: queries / 20, worst_lag }
}

#[test]
fn a_fast_link_gets_every_frame_and_is_seldom_asked() {
    let near = play(|_| (50_000_000, 1), 9000, |_| true);
    assert!(near.frames_per_second == 30 && near.queries_per_second <= 2, "{near:?}");
    let far = play(|_| (2_000_000, 300), 9000, |_| true);
    assert_eq!(far.frames_per_second, 30, "{far:?}");
}

#[test]
fn a_slow_link_gets_fewer_frames_and_they_are_fresh() {
    let slow = play(|_| (32_000, 150), 9000, |_| true);
    assert!(slow.frames_per_second >= 18 && slow.worst_lag < MS * 250, "{slow:?}");
    let slower = play(|_| (8000, 150), 60_000, |_| true);
    assert!(slower.frames_per_second >= 3 && slower.worst_lag < MS * 450, "{slower:?}");
}

#[test]
fn pacing_follows_a_link_that_changes() {
    let narrowed =
        play(|second| (if second < 30 { 2_000_000 } else { 16_000 }, 40), 9000, |_| true);
    assert!(narrowed.frames_per_second >= 8 && narrowed.worst_lag < MS * 300, "{narrowed:?}");
    let widened = play(|second| (if second < 30 { 8000 } else { 2_000_000 }, 150), 9000, |_| true);
    assert_eq!(widened.frames_per_second, 30, "{widened:?}");
    let further = play(|second| (2_000_000, if second < 20 { 20 } else { 300 }), 9000, |_| true);
    assert_eq!(further.frames_per_second, 30, "{further:?}");
}

#[test]
fn a_terminal_that_stops_answering_still_gets_every_frame() {
    let outcome = play(|_| (2_000_000, 20), 9000, |second| second < 10);
    assert!(outcome.frames_per_second == 30 && outcome.queries_per_second == 0, "{outcome:?}");
}

#[test]
fn pacing_recovers_from_lost_answers() {
    let outcome = play(|_| (32_000, 150), 9000, |second| second != 10);
    assert!(outcome.frames_per_second >= 18 && outcome.worst_lag < MS * 250, "{outcome:?}");
}

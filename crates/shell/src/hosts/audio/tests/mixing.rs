//! Scenes, heard through the WAV file that `render` writes.

use std::io::Cursor;

use glam::Vec2;
use tuicade_engine::{Announcement, Event, Listener, SoundLoop, Soundscape, Ticks};

use super::{explosion, peak, rms, sharpest_bend};
use crate::app::{Audio, Settings};
use crate::hosts::audio::{TICK_FRAMES, WavRecorder};

const LISTENER: Listener = Listener { place: Vec2::ZERO, right: Vec2::X, near: 10.0, far: 110.0 };

fn scene(game: &'static str, events: Vec<Event>, loops: Vec<SoundLoop>) -> Audio {
    let soundscape = Some(Soundscape::new(LISTENER, loops));
    Audio { game: Some(super::game(game)), events, soundscape, ..Audio::default() }
}

/// Tube's siren, which is smooth enough for any click to show.
fn siren(x: f32, pitch: f32) -> Audio {
    let place = Some(Vec2::new(x, 0.0));
    scene("tube", vec![], vec![SoundLoop { name: "scared", source: 0, place, pitch, volume: 1.0 }])
}

fn at_volume(volume: u8) -> Settings {
    Settings { volume, ..Settings::default() }
}

/// The left side and the right.
fn hear(ticks: impl IntoIterator<Item = (Audio, Settings)>) -> [Vec<f32>; 2] {
    let mut recorder = WavRecorder::default();
    for (audio, settings) in ticks {
        recorder.mix(&audio, &settings);
    }
    let wav = hound::WavReader::new(Cursor::new(recorder.to_wav().unwrap())).unwrap();
    let samples: Vec<_> =
        wav.into_samples::<i16>().map(|s| f32::from(s.unwrap()) / 32_767.0).collect();
    [0, 1].map(|side| samples.iter().copied().skip(side).step_by(2).collect())
}

fn hear_for(ticks: u32, scene: impl Fn(u32) -> Audio) -> [Vec<f32>; 2] {
    hear((0..ticks).map(|tick| (scene(tick), Settings::default())))
}

/// Each side's level as a share of the loudest that the sound can be, in hundredths.
fn shares(place: Vec2, right: Vec2) -> [i32; 2] {
    let levels = |place, right| {
        let soundscape = Soundscape::new(Listener { right, ..LISTENER }, vec![]);
        let events = vec![Event::new(explosion().name).at(place)];
        let audio = Audio { soundscape: Some(soundscape), ..scene("race", events, vec![]) };
        hear_for(1, |_| audio.clone()).map(|side| rms(&side))
    };
    let [_, full] = levels(Vec2::new(10.0, 0.0), Vec2::X);
    levels(place, right).map(|level| (level / full * 100.0).round() as i32)
}

#[test]
fn a_sound_is_louder_on_the_side_where_it_is_seen() {
    assert_eq!(shares(Vec2::new(-10.0, 0.0), Vec2::X), [100, 10]);
    assert_eq!(shares(Vec2::new(10.0, 0.0), Vec2::X), [10, 100]);
    assert_eq!(shares(Vec2::new(0.0, 10.0), Vec2::NEG_Y), [100, 10], "with the camera turned");
}

#[test]
fn a_sound_ahead_behind_or_underfoot_is_in_the_middle() {
    for place in [Vec2::new(0.0, -10.0), Vec2::new(0.0, 10.0), Vec2::ZERO, Vec2::new(0.01, 0.0)] {
        assert_eq!(shares(place, Vec2::X), [60, 60], "{place}");
    }
}

#[test]
fn volume_falls_evenly_from_near_to_far() {
    let at = |distance| shares(Vec2::new(distance, 0.0), Vec2::X)[1];
    assert_eq!([5.0, 10.0, 35.0, 60.0, 110.0, 500.0].map(at), [100, 100, 75, 50, 0, 0]);
}

#[test]
fn a_busy_scene_does_not_clip() {
    let names = ["explosion", "flip", "starting-gun", "shore-hit", "finish", "bump", "boost"];
    let events = names.map(|name| Event::new(name).at(Vec2::new(9.0, 0.0)));
    let [_, right] = hear_for(60, |_| scene("race", events.to_vec(), vec![]));
    assert!((0.9..0.96).contains(&peak(&right)), "{}", peak(&right));
    let flat_tops =
        right.array_windows().filter(|[a, b, c]| peak(&[a - b, b - c]) == 0.0 && *a > 0.9);
    assert_eq!(flat_tops.count(), 0);
}

#[test]
fn a_loop_starts_leaps_about_and_stops_without_a_click() {
    let [steady, _] = hear_for(60, |_| siren(-10.0, 1.0));
    let [jumpy, _] = hear_for(60, |tick| match tick / 3 % 3 {
        0 => siren(-10.0, 1.0),
        1 => siren(10.0, 0.5),
        _ => Audio::default(),
    });
    assert!(sharpest_bend(&jumpy) < 1.2 * sharpest_bend(&steady));
}

#[test]
fn a_loop_follows_its_pitch() {
    let crossings = |pitch| {
        let [left, _] = hear_for(120, |_| siren(0.0, pitch));
        left.array_windows().filter(|[a, b]| *a < 0.0 && *b >= 0.0).count() as f32
    };
    assert!((crossings(1.5) / crossings(1.0) - 1.5).abs() < 0.05);
}

#[test]
fn a_pause_silences_loops() {
    let [left, _] = hear_for(60, |tick| if tick < 30 { siren(0.0, 1.0) } else { Audio::default() });
    assert!(rms(&left[25 * TICK_FRAMES..30 * TICK_FRAMES]) > 0.01);
    assert!(peak(&left[40 * TICK_FRAMES..]) == 0.0);
}

#[test]
fn the_volume_setting_turns_sound_down_and_mute_turns_it_off() {
    let level = |settings: Settings| rms(&hear(vec![(siren(0.0, 1.0), settings); 10])[0]);
    let [full, half, none] = [100, 50, 0].map(|volume| level(at_volume(volume)));
    assert!((0.3..0.4).contains(&(half / full)));
    assert!(none == 0.0 && level(Settings { mute: true, ..at_volume(100) }) == 0.0);
}

#[test]
fn muting_cuts_a_sound_short() {
    let tail = |mute| {
        let bang = (scene("race", vec![Event::new(explosion().name)], vec![]), at_volume(100));
        let after = vec![(Audio::default(), Settings { mute, ..at_volume(100) }); 15];
        rms(&hear([bang].into_iter().chain(after))[0][8 * TICK_FRAMES..])
    };
    assert!(tail(true) < tail(false) / 5.0);
}

#[test]
fn a_short_sound_leaves_a_faint_echo_that_dies_away() {
    let hit =
        |tick| scene("paddles", Vec::from_iter((tick == 0).then(|| Event::new("hit"))), vec![]);
    let [left, _] = hear_for(70, hit);
    let level = |from: usize| peak(&left[from * TICK_FRAMES..][..5 * TICK_FRAMES]);
    assert!((0.005..0.2).contains(&(level(6) / level(0))));
    assert!(level(20) < level(6) / 4.0 && level(64) == 0.0);
}

#[test]
fn an_event_with_no_sound_is_silent() {
    let [left, _] = hear_for(5, |_| scene("race", vec![Event::new("unheard-of")], vec![]));
    assert!(peak(&left) == 0.0);
}

/// Any sound will do for a line, and these two are short.
const LINES: [&str; 2] = ["lap", "flag"];

fn announcing(name: &'static str, since: u32) -> Audio {
    let announcement = Some(Announcement { name, since: Ticks(since) });
    let soundscape = Some(Soundscape { announcement, ..Soundscape::new(LISTENER, vec![]) });
    Audio { soundscape, ..scene("race", vec![], vec![]) }
}

/// The left side of two seconds, with the silences cut out.
fn spoken(scene: impl Fn(u32) -> Audio) -> Vec<f32> {
    let [mut left, _] = hear_for(120, scene);
    left.retain(|&sample| sample != 0.0);
    left
}

#[test]
fn a_line_waits_for_the_one_before_and_is_dropped_if_its_text_goes_first() {
    let [first, second] = LINES.map(|name| spoken(|_| announcing(name, 0)));
    let second_until = |end| {
        spoken(|tick| match tick {
            0..3 => announcing(LINES[0], 0),
            _ if tick < end => announcing(LINES[1], 3),
            _ => scene("race", vec![], vec![]),
        })
    };
    assert!(!first.is_empty() && second_until(6) == first);
    assert!(second_until(120) == [first, second].concat());
}

#[test]
fn a_line_is_said_once_across_a_pause_and_again_in_the_next_match() {
    let once = spoken(|_| announcing(LINES[0], 0));
    let around = |gap: Audio| {
        spoken(|tick| if (40..50).contains(&tick) { gap.clone() } else { announcing(LINES[0], 0) })
    };
    assert!(around(Audio::default()) == once);
    assert!(around(scene("race", vec![], vec![])) == once.repeat(2));
}

#[test]
fn the_announcer_can_be_turned_off() {
    let settings = Settings { announcer: false, ..Settings::default() };
    assert!(peak(&hear(vec![(announcing(LINES[0], 0), settings); 10])[0]) == 0.0);
}

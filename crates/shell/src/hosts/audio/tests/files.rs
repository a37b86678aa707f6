//! The embedded files, held against the names that the games and the arcade list.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::Arc;

use strum::VariantNames;
use tuicade::GAMES;
use tuicade_engine::{GameInfo, Sounds};

use super::{explosion, peak, rms, sharpest_bend};
use crate::app::UiSound;
use crate::hosts::audio::RATE;
use crate::hosts::audio::library::{Clip, Library, Sound, UI_SOUNDS, decode};

fn named(list: fn(&GameInfo) -> &'static [&'static str]) -> impl Iterator<Item = Sound> {
    GAMES.iter().flat_map(move |entry| {
        list(entry.info).iter().map(|name| Sound { game: Some(entry.info), name })
    })
}

fn shots() -> impl Iterator<Item = Sound> {
    let ui_sounds = UiSound::VARIANTS.iter().map(|name| Sound { game: None, name });
    named(|info| info.events).chain(ui_sounds)
}

fn loops() -> impl Iterator<Item = Sound> {
    named(|info| info.loops)
}

fn wav_files() -> impl Iterator<Item = (String, &'static [u8])> {
    GAMES.iter().map(|entry| entry.info.sounds).chain([UI_SOUNDS]).flat_map(Sounds::files)
}

fn clips(sounds: impl Iterator<Item = Sound>) -> impl Iterator<Item = (&'static str, Clip)> {
    sounds.flat_map(|sound| sound.files().into_iter().map(move |file| (sound.name, decode(file))))
}

#[test]
fn every_name_has_a_sound() {
    let unheard: Vec<_> = shots()
        .chain(loops())
        .filter(|sound| sound.files().is_empty())
        .map(|sound| sound.name)
        .collect();
    assert!(unheard.is_empty(), "{unheard:?}: add a recipe for each, as docs/sound.md shows");
}

#[test]
fn every_sound_has_a_name() {
    let used: BTreeSet<_> = shots().chain(loops()).flat_map(Sound::files).collect();
    let unused: Vec<_> =
        wav_files().filter(|(_, file)| !used.contains(file)).map(|(name, _)| name).collect();
    assert!(unused.is_empty(), "nothing plays {unused:?}");
}

#[test]
fn the_sounds_are_16_bit_mono_and_take_under_3_mb() {
    for (_, file) in wav_files() {
        let spec = hound::WavReader::new(Cursor::new(file)).unwrap().spec();
        assert_eq!((spec.channels, spec.bits_per_sample, spec.sample_rate), (1, 16, RATE));
    }
    let total: usize = wav_files().map(|(_, file)| file.len()).sum();
    assert!(total < 3_000_000, "{total} bytes");
}

#[test]
fn no_sound_is_too_loud_or_too_faint_beside_the_rest() {
    let window = RATE as usize / 10;
    for (name, file) in wav_files() {
        let mut samples = decode(file).to_vec();
        samples.resize(samples.len().max(window), 0.0);
        let loudest = samples.windows(window).step_by(window / 4).map(rms).fold(0.0, f32::max);
        let decibels = 20.0 * libm::log10f(loudest);
        assert!((-32.0..-7.0).contains(&decibels), "{name}: {decibels} dB");
        assert!(peak(&samples) < 0.9, "{name}");
    }
}

#[test]
fn a_sound_that_plays_once_starts_and_ends_at_rest() {
    for (name, clip) in clips(shots()) {
        assert!(peak(&[clip[0], clip[clip.len() - 1]]) < 0.001, "{name}");
    }
}

#[test]
fn a_loop_has_no_seam() {
    for (name, clip) in clips(loops()) {
        let seam = [&clip[clip.len() - 2..], &clip[..2]].concat();
        assert!(sharpest_bend(&seam) <= sharpest_bend(&clip), "{name}");
    }
}

#[test]
fn every_variant_plays_and_none_twice_running() {
    let mut library = Library::default();
    let picks: Vec<_> = (0..50).map(|_| library.pick(explosion()).unwrap()).collect();
    assert!(picks.array_windows().all(|[first, second]| first != second));
    let distinct: BTreeSet<_> = picks.iter().map(|clip| Arc::as_ptr(clip).addr()).collect();
    assert_eq!(distinct.len(), 3);
}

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
use crate::hosts::audio::clips::{ClipCache, SoundId, UI_SOUNDS, decode};

fn named(list: fn(&GameInfo) -> &'static [&'static str]) -> impl Iterator<Item = SoundId> {
    GAMES.iter().flat_map(move |entry| {
        list(entry.info).iter().map(|name| SoundId { game: Some(entry.info), name })
    })
}

fn effects() -> impl Iterator<Item = SoundId> {
    let ui_sounds = UiSound::VARIANTS.iter().map(|name| SoundId { game: None, name });
    named(|info| info.events).chain(ui_sounds)
}

fn loops() -> impl Iterator<Item = SoundId> {
    named(|info| info.loops)
}

fn wav_files() -> impl Iterator<Item = (String, &'static [u8])> {
    GAMES.iter().map(|entry| entry.info.sounds).chain([UI_SOUNDS]).flat_map(Sounds::files)
}

fn samples(file: &'static [u8]) -> Vec<f32> {
    decode(file).unwrap().iter().map(|&sample| f32::from(sample) / f32::from(i16::MAX)).collect()
}

fn clips(sounds: impl Iterator<Item = SoundId>) -> impl Iterator<Item = (&'static str, Vec<f32>)> {
    sounds.flat_map(|sound| sound.files().into_iter().map(move |file| (sound.name, samples(file))))
}

#[test]
fn every_name_has_a_sound() {
    let unheard: Vec<_> = effects()
        .chain(loops())
        .filter(|sound| sound.files().is_empty())
        .map(|sound| sound.name)
        .collect();
    assert!(unheard.is_empty(), "{unheard:?}: add a recipe for each, as docs/sound.md shows");
}

#[test]
fn every_sound_but_speech_has_a_name() {
    let used: BTreeSet<_> = effects().chain(loops()).flat_map(SoundId::files).collect();
    let unused: Vec<_> = wav_files()
        .filter(|(name, file)| !used.contains(file) && !name.starts_with("say-"))
        .map(|(name, _)| name)
        .collect();
    assert!(unused.is_empty(), "nothing plays {unused:?}");
}

#[test]
fn the_sounds_are_16_bit_mono_and_take_under_3_mb() {
    for (_, file) in wav_files() {
        let spec = hound::WavReader::new(Cursor::new(file)).unwrap().spec();
        assert_eq!((spec.channels, spec.bits_per_sample, spec.sample_rate), (1, 16, RATE.get()));
    }
    let total: usize = wav_files().map(|(_, file)| file.len()).sum();
    assert!(total < 3_000_000, "{total} bytes");
}

#[test]
fn no_sound_is_too_loud_or_too_faint_beside_the_rest() {
    let window = RATE.get() as usize / 10;
    for (name, file) in wav_files() {
        let mut samples = samples(file);
        samples.resize(samples.len().max(window), 0.0);
        let loudest = samples.windows(window).step_by(window / 4).map(rms).fold(0.0, f32::max);
        let decibels = 20.0 * libm::log10f(loudest);
        assert!((-32.0..-7.0).contains(&decibels), "{name}: {decibels} dB");
        assert!(peak(&samples) < 0.9, "{name}");
    }
}

#[test]
fn a_sound_that_plays_once_starts_and_ends_at_rest() {
    for (name, clip) in clips(effects()) {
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
    let mut cache = ClipCache::default();
    let picks: Vec<_> = (0..50).map(|_| cache.pick(explosion()).unwrap()).collect();
    assert!(picks.array_windows().all(|[first, second]| first != second));
    let distinct: BTreeSet<_> = picks.iter().map(|clip| Arc::as_ptr(clip).addr()).collect();
    assert_eq!(distinct.len(), 3);
}

#[test]
fn a_file_at_another_rate_is_converted_and_a_broken_one_is_silent() {
    let wav = |frames: usize| {
        let sample_format = hound::SampleFormat::Int;
        let spec =
            hound::WavSpec { channels: 2, sample_rate: 48_000, bits_per_sample: 16, sample_format };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
        (0..2 * frames).for_each(|_| writer.write_sample(1000).unwrap());
        writer.finalize().unwrap();
        &*bytes.into_inner().leak()
    };
    assert_eq!(decode(wav(4800)).unwrap().len(), RATE.get() as usize / 10);
    assert_eq!([wav(0), b"not a sound"].map(decode), [None, None]);
}

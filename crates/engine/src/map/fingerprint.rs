//! Tells sets of maps apart by what they hold, however they were saved, commented or titled.

use std::collections::BTreeSet;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::{Field, MapFile, MapSource};

impl MapFile {
    /// A hash of all in `maps` that bears on play. Scores are stored under it, so it must never
    /// change for the same maps.
    pub fn fingerprint(maps: &[Self]) -> u64 {
        hash(maps, |source| {
            let marks: BTreeSet<_> = source.marks().map(|(_, mark)| mark).collect();
            source.play_fields().map(|field| exact_line(&field, &marks)).collect()
        })
    }

    /// The hash that release 0.1 stored scores under. It differs from
    /// [`fingerprint`](Self::fingerprint) only for a map with commas in a list, or with marks that
    /// differ by letter case alone, which it confused.
    pub fn legacy_fingerprint(maps: &[Self]) -> u64 {
        let line = |field: Field| {
            folded_line(field.key, &field.value.split_whitespace().collect::<Vec<_>>())
        };
        hash(maps, |source| source.play_fields().map(line).collect())
    }
}

fn hash(maps: &[MapFile], header: impl Fn(&MapSource) -> Vec<String>) -> u64 {
    let mut hasher = FnvHasher::default();
    for source in maps.iter().filter_map(|map| map.source().ok()) {
        for line in header(&source).into_iter().chain(source.rows()) {
            hasher.write((line + "\n").as_bytes());
        }
    }
    hasher.finish()
}

/// The field in lower case, with one space between its words.
fn folded_line(key: &str, words: &[&str]) -> String {
    format!("{key}:{}", words.join(" ")).to_lowercase()
}

/// The folded line, and then as written each word whose letter case matters: one that names a mark
/// which the picture has in both cases.
fn exact_line(field: &Field, marks: &BTreeSet<char>) -> String {
    let is_drawn = |mark: char| marks.contains(&mark);
    let has_twin = |mark: char| {
        mark.is_ascii_alphabetic()
            && is_drawn(mark.to_ascii_lowercase())
            && is_drawn(mark.to_ascii_uppercase())
    };
    let words = field.words();
    let cased =
        words.iter().filter(|word| word.chars().all(is_drawn) && word.chars().any(has_twin));
    cased.fold(folded_line(field.key, &words), |line, word| line + "\t" + word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(text: &'static str) -> (u64, u64) {
        let maps = [MapFile::built_in("a", text)];
        (MapFile::fingerprint(&maps), MapFile::legacy_fingerprint(&maps))
    }

    #[test]
    fn only_what_changes_play_changes_a_fingerprint() {
        let (clean, legacy) = both("game: race\ntitle: A\nlap: 1 2\nlook: dusk\n---\n#.");
        assert_eq!(clean, legacy);
        assert_eq!(
            both("Title: B\r\nLAP:  1,\u{a0}2 # x\r\nlook: Dusk\r\n---\r\n#. \r\n").0,
            clean
        );
        assert_ne!(both("lap: 1 3\nlook: dusk\n---\n#.").0, clean);
        assert_ne!(both("lap: 1 2\nlook: dusk\n---\n.#").0, clean);
    }

    #[test]
    fn letter_case_counts_where_the_picture_has_both_cases() {
        let [lower, upper] = ["lap: b\n---\nb B", "lap: B\n---\nb B"].map(both);
        assert_eq!(lower.1, upper.1);
        assert_eq!(BTreeSet::from([lower.0, upper.0, lower.1]).len(), 3);
    }
}

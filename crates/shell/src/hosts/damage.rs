//! Damaged files, for the property tests of whatever reads them.

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Each takes the place of a word or a number, which mostly leaves the syntax whole.
const ODD_WORDS: [&str; 12] = [
    "",
    "0",
    "-1",
    "255",
    "2147483647",
    "4294967295",
    "null",
    "..",
    "../../outside",
    "9999-12-31",
    "名前",
    r"\u001b[2J",
];

/// Arbitrary bytes, or `text` cut short, or with a few bytes or words changed.
pub fn damaged(text: String) -> impl Strategy<Value = Vec<u8>> {
    let original = Just(text.into_bytes());
    let cut_short = (original.clone(), any::<Index>())
        .prop_map(|(bytes, end)| bytes[..end.index(bytes.len())].to_vec());
    let new_bytes = vec((any::<Index>(), any::<u8>()), 1..3);
    let with_bytes_changed = (original.clone(), new_bytes).prop_map(|(mut bytes, changes)| {
        for (index, byte) in changes {
            *index.get_mut(&mut bytes) = byte;
        }
        bytes
    });
    let new_words = vec((any::<Index>(), select(&ODD_WORDS[..])), 1..3);
    let with_words_changed = (original, new_words).prop_map(|(mut bytes, changes)| {
        for (index, word) in changes {
            let old = next_word(&bytes, index.index(bytes.len() + 1));
            bytes.splice(old, word.bytes());
        }
        bytes
    });
    prop_oneof![
        1 => vec(any::<u8>(), 0..64),
        1 => cut_short,
        2 => with_bytes_changed,
        8 => with_words_changed,
    ]
}

/// The first word that ends after `from`, or an empty range at the end. Keys of JSON objects are
/// mostly passed over, since a change to one is just a missing member.
fn next_word(bytes: &[u8], from: usize) -> Range<usize> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-./+".contains(byte);
    let mut start = 0;
    let mut words = bytes.chunk_by(|a, b| is_in_word(a) == is_in_word(b)).filter_map(|run| {
        start += run.len();
        is_in_word(&run[0]).then(|| start - run.len()..start)
    });
    let is_key = |word: &Range<usize>| bytes[word.end..].starts_with(b"\":");
    let found = words.find(|word| word.end > from && (!is_key(word) || word.start == from));
    found.unwrap_or(bytes.len()..bytes.len())
}

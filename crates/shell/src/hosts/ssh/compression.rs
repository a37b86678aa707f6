//! Finds out whether a connection is compressed, which russh does not say.
//!
//! A client's first packet is not encrypted, and lists the methods that it wants, best first
//! (RFC 4253, section 7.1). The answer only chooses how frames are encoded.

use std::sync::{Arc, OnceLock};

/// A client that has not made its choice in this many bytes is taken not to compress.
const LONGEST_OPENING: usize = 16 * 1024;
/// The packet's length, its padding's length, its type and its cookie.
const HEADER_BYTES: usize = 4 + 1 + 1 + 16;
/// The lists for key exchange, host key, ciphers, checksums and the client's own compression.
const LISTS_BEFORE: usize = 7;

/// Watches the first bytes from a client.
#[derive(Default)]
pub struct CompressionWatcher {
    opening: Vec<u8>,
    is_compressed: Arc<OnceLock<bool>>,
}

impl CompressionWatcher {
    /// Where the answer will be.
    pub fn answer(&self) -> Arc<OnceLock<bool>> {
        Arc::clone(&self.is_compressed)
    }

    pub fn watch(&mut self, bytes: &[u8]) {
        if self.is_compressed.get().is_some() {
            return;
        }
        self.opening.extend(bytes);
        let is_too_long = self.opening.len() > LONGEST_OPENING;
        if let Some(answer) = asks_for_compression(&self.opening).or(is_too_long.then_some(false)) {
            _ = self.is_compressed.set(answer);
            self.opening = Vec::new();
        }
    }
}

/// Whether a client wants what it is sent compressed, or `None` if it has not said yet.
fn asks_for_compression(opening: &[u8]) -> Option<bool> {
    let greeting = opening.iter().position(|&byte| byte == b'\n')?;
    let mut rest = opening.get(greeting + 1 + HEADER_BYTES..)?;
    let mut lists = std::iter::from_fn(|| {
        let (length, after) = rest.split_first_chunk()?;
        let list;
        (list, rest) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        Some(list)
    });
    let methods = lists.nth(LISTS_BEFORE)?.split(|&byte| byte == b',');
    Some(methods.take_while(|&name| name != b"none").any(|name| name.starts_with(b"zlib")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening(methods: &str) -> Vec<u8> {
        let list = |names: &str| [&(names.len() as u32).to_be_bytes(), names.as_bytes()].concat();
        let before = list("zlib,other").repeat(LISTS_BEFORE);
        [b"SSH-2.0-client\r\n", &[20; HEADER_BYTES][..], &before, &list(methods)].concat()
    }

    /// The answer after `bytes` have come one at a time.
    fn answer(bytes: &[u8]) -> Option<bool> {
        let mut watcher = CompressionWatcher::default();
        bytes.chunks(1).for_each(|byte| watcher.watch(byte));
        watcher.answer().get().copied()
    }

    #[test]
    fn the_clients_first_choice_decides() {
        assert_eq!(answer(&opening("zlib@openssh.com,zlib,none")), Some(true));
        assert_eq!(answer(&opening("unheard-of,zlib")), Some(true));
        assert_eq!(answer(&opening("none,zlib@openssh.com")), Some(false));
    }

    #[test]
    fn a_list_that_never_ends_is_not_kept_for_ever() {
        let endless = [b"SSH-2.0-client\r\n", &[0xff; LONGEST_OPENING][..]].concat();
        assert_eq!(answer(&endless[..100]), None);
        assert_eq!(answer(&endless), Some(false));
    }
}

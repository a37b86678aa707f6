//! The keys that may come in, from a file in OpenSSH's `authorized_keys` format.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use russh::keys::ssh_key::Fingerprint;
use russh::keys::{HashAlg, PublicKey, parse_public_key_base64};
use tracing::info;
use tuicade_engine::parse::numbered_lines;
use tuicade_engine::text::sanitized;

use crate::hosts::files;

const MAX_BYTES: usize = 16 << 20;
/// Options that hold here for everyone. Any other is an error, since it would not be enforced.
const ALWAYS_ENFORCED: [&str; 5] =
    ["no-agent-forwarding", "no-port-forwarding", "no-user-rc", "no-x11-forwarding", "pty"];

pub struct AuthorizedKeys(Vec<Fingerprint>);

impl AuthorizedKeys {
    pub fn read(path: &Path) -> Result<Self> {
        let text = files::text(path, files::read(path, MAX_BYTES)?)?;
        let list = Self::parse(&path.display().to_string(), &text)?;
        info!(file = ?path, keys = list.0.len(), "read the authorized keys");
        Ok(list)
    }

    fn parse(file: &str, text: &str) -> Result<Self> {
        let lines = numbered_lines(text).map(|(number, line)| (number, line.trim_start()));
        let keys = lines
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .map(|(number, line)| key_of(line).with_context(|| format!("{file}:{number}")))
            .collect::<Result<Vec<_>>>()?;
        ensure!(!keys.is_empty(), "{file} lists no keys, so nobody could get in");
        Ok(Self(keys.iter().map(|key| key.fingerprint(HashAlg::Sha256)).collect()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, key: Fingerprint) -> bool {
        self.0.contains(&key)
    }
}

/// Reads `[OPTIONS] TYPE KEY [COMMENT]`.
fn key_of(line: &str) -> Result<PublicKey> {
    let words: Vec<_> = line.split_whitespace().collect();
    ensure!(
        !has_joined_keys(&words),
        "two keys are on this line, as when a .pub file has no final newline: give each its own"
    );
    let key_at = |(start, pair): (usize, &[&str])| {
        Some((start, PublicKey::from_openssh(&pair.join(" ")).ok()?))
    };
    let (start, key) =
        words.windows(2).enumerate().find_map(key_at).context("this is not a public key")?;
    let options = words[..start].join(" ").to_lowercase();
    let options: Vec<_> = options.split_terminator(',').collect();
    // By itself, `restrict` forbids the terminal that every player is given.
    let is_enforced = |&&option: &&&str| {
        ALWAYS_ENFORCED.contains(&option) || (option == "restrict" && options.contains(&"pty"))
    };
    if let Some(option) = options.iter().find(|option| !is_enforced(option)) {
        let name = sanitized(option.split(['=', ' ']).next().unwrap_or_default());
        bail!("the option '{name}' is not enforced here: remove it, or remove the line");
    }
    Ok(key)
}

/// OpenSSH would read a second key as part of the first one's comment, and lock its owner out.
fn has_joined_keys(words: &[&str]) -> bool {
    let mut keys = words.windows(2).filter_map(|pair| {
        let key = parse_public_key_base64(pair[1]).ok()?;
        pair[0].strip_suffix(key.algorithm().as_str())
    });
    keys.next().is_some_and(|before_type| !before_type.is_empty()) || keys.next().is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;
    use crate::hosts::damage::damaged;

    fn key(seed: u8) -> PublicKey {
        Ed25519Keypair::from_seed(&[seed; 32]).public.into()
    }

    fn parse(text: &str) -> Result<AuthorizedKeys, String> {
        let text = text.replace("KEY", &key(1).to_openssh().unwrap());
        AuthorizedKeys::parse("keys", &text).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_file_as_people_save_it_lets_in_its_keys_and_no_others() {
        for text in [
            "KEY",
            "\u{feff}# The class\r\n\r\n  KEY\tada's laptop # old\r\n",
            "no-port-forwarding,no-X11-forwarding KEY ada",
            "restrict,pty\tKEY",
        ] {
            let keys = parse(text).unwrap();
            let has = |seed| keys.contains(key(seed).fingerprint(HashAlg::Sha256));
            assert!(has(1) && !has(2), "{text}");
        }
    }

    #[test]
    fn a_restriction_that_is_not_enforced_is_an_error_with_its_line() {
        for (options, name) in [
            ("from=\"10.0.0.1,10.0.0.2\"", "from"),
            ("pty,command=\"echo a b\"", "command"),
            ("expiry-time=\"20200101\"", "expiry-time"),
            ("cert-authority", "cert-authority"),
            ("no-pty", "no-pty"),
            ("restrict", "restrict"),
        ] {
            let error = parse(&format!("KEY\n{options} KEY")).err().unwrap();
            assert!(error.starts_with(&format!("keys:2: the option '{name}' is not")), "{error}");
        }
    }

    #[test]
    fn two_keys_run_together_are_an_error_with_their_line() {
        for line in ["KEY ada@laptopKEY bob", "KEYKEY bob", "KEY ada KEY", "pty KEY adapty KEY"] {
            let error = parse(&format!("KEY\n{line}\n")).err().unwrap();
            assert!(error.starts_with("keys:2: two keys are on this line"), "{line}: {error}");
        }
    }

    #[test]
    fn a_damaged_key_or_an_empty_list_is_an_error() {
        let error = |text| parse(text).err().unwrap();
        assert_eq!(error("KEY\nssh-ed25519 AAAAC3Nz ada"), "keys:2: this is not a public key");
        assert_eq!(error("# KEY\n"), "keys lists no keys, so nobody could get in");
    }

    proptest! {
        #![proptest_config(tuicade_engine::seeded!(256))]

        #[test]
        fn a_damaged_list_fails_plainly_or_has_a_key_for_every_line(
            bytes in damaged(format!("# All\nrestrict,pty {} ada\n", key(1).to_openssh().unwrap())),
        ) {
            let text = String::from_utf8_lossy(&bytes);
            let lines = numbered_lines(&text).map(|(_, line)| line.trim_start());
            let count = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).count();
            match parse(&text) {
                Ok(keys) => prop_assert_eq!(keys.len(), count),
                Err(error) => prop_assert!(error.starts_with("keys") && sanitized(&error) == error),
            }
        }
    }
}

//! The keys that clients know this server by.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};
use tempfile::NamedTempFile;

use crate::hosts::files;

/// The Ed25519 key that clients prefer, and one for those that are limited to NIST's algorithms.
pub fn load_or_make(data: &Path) -> Result<Vec<PrivateKey>> {
    let nist = Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 };
    let kinds = [("host_key", Algorithm::Ed25519), ("host_key_ecdsa", nist)];
    kinds.into_iter().map(|(file, algorithm)| load(data, file, algorithm)).collect()
}

/// A key that can't be read is an error and is never replaced, since clients would take a new one
/// for an attack.
fn load(data: &Path, file: &str, algorithm: Algorithm) -> Result<PrivateKey> {
    let path = data.join(file);
    if !path.exists() {
        make(data, &path, algorithm).with_context(|| format!("can't write {}", path.display()))?;
    }
    let key = PrivateKey::read_openssh_file(&path)
        .with_context(|| format!("can't read the host key {}", path.display()))?;
    ensure!(!key.is_encrypted(), "the host key {} must have no passphrase", path.display());
    Ok(key)
}

fn make(data: &Path, path: &Path, algorithm: Algorithm) -> Result<()> {
    let key = PrivateKey::random(&mut rand::rng(), algorithm)?;
    files::create_folder(data)?;
    // A temporary file is its owner's alone from the start.
    let mut file = NamedTempFile::new_in(data)?;
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    Ok(())
}

//! The key that clients know this server by.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};
use tempfile::NamedTempFile;

/// A key that can't be read is an error and is never replaced, since clients would take a new one
/// for an attack.
pub fn load_or_make(data: &Path) -> Result<PrivateKey> {
    let path = data.join("host_key");
    if !path.exists() {
        make(data, &path).with_context(|| format!("can't write {}", path.display()))?;
    }
    let key = PrivateKey::read_openssh_file(&path)
        .with_context(|| format!("can't read the host key {}", path.display()))?;
    ensure!(!key.is_encrypted(), "the host key {} must have no passphrase", path.display());
    Ok(key)
}

fn make(data: &Path, path: &Path) -> Result<()> {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?;
    fs::create_dir_all(data)?;
    // A temporary file is its owner's alone from the start.
    let mut file = NamedTempFile::new_in(data)?;
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    Ok(())
}

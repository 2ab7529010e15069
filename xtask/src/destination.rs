//! The one way that the tools write a file: whole or not at all, and never over the user's work.
//!
//! A file is replaced only if it is empty, or still has the bytes that the same flag left there.
//! To know that, each write leaves a receipt in the user's cache folder.

use anyhow::{Context, Result, bail, ensure};
use cases::{other_half, parent_of};
use etcetera::BaseStrategy;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Destination {
    path: PathBuf,
    /// The one that named it, such as `--save`.
    flag: &'static str,
}

impl Destination {
    /// Fails if `path` may not be written, so that no work is done in vain.
    pub fn new(path: PathBuf, flag: &'static str) -> Result<Destination> {
        let destination = Destination { path, flag };
        destination.check()?;
        Ok(destination)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        // The user may have edited it while the command ran.
        self.check()?;
        self.replace(bytes.as_ref()).with_context(|| format!("cannot write {:?}", self.path))?;
        // Without a receipt the next run is refused, and nothing is lost.
        _ = self.keep_receipt(bytes.as_ref());
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let Destination { path, flag } = self;
        ensure!(!path.is_dir(), "cannot write {path:?}: it is a folder");
        ensure!(parent_of(path).is_dir(), "cannot write {path:?}: there is no such folder");
        ensure!(path.exists() || !path.is_symlink(), "cannot write {path:?}: it is a broken link");
        // Even a new file would make a false case of it.
        if let Some(other) = other_half(&self.real_path()) {
            let other = other.file_name().unwrap_or_default();
            bail!(
                "will not write over {path:?}: it makes a case with {other:?}; choose another name"
            );
        }
        if path.is_file() {
            let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
            ensure!(
                bytes.is_empty() || self.has_receipt(&bytes),
                "will not write over {path:?}: there is no record that {flag} wrote what it holds; \
                 delete it first, or choose another name"
            );
        }
        Ok(())
    }

    /// The same for every spelling of the path, and for a link to it.
    fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or(self.path.clone())
    }

    fn receipt_file(&self) -> Result<PathBuf> {
        let cache = etcetera::choose_base_strategy()?.cache_dir();
        Ok(cache.join("grid-bfs").join("written").join(fingerprint(self.real_path())))
    }

    fn keep_receipt(&self, bytes: &[u8]) -> Result<()> {
        let file = self.receipt_file()?;
        fs::create_dir_all(parent_of(&file))?;
        Ok(fs::write(file, fingerprint((self.flag, bytes)))?)
    }

    fn has_receipt(&self, bytes: &[u8]) -> bool {
        let Ok(file) = self.receipt_file() else { return false };
        fs::read_to_string(file).is_ok_and(|receipt| receipt == fingerprint((self.flag, bytes)))
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let earlier = fs::metadata(&self.path).ok();
        match &earlier {
            // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
            Some(earlier) if !earlier.is_file() => return fs::write(&self.path, bytes),
            Some(earlier) if earlier.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let path = self.real_path();
        // Made like any file, since a temporary one would be private to its owner.
        let mut draft =
            tempfile::Builder::new().make_in(parent_of(&path), |it| fs::File::create_new(it))?;
        draft.write_all(bytes)?;
        if let Some(earlier) = earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        draft.persist(path)?;
        Ok(())
    }
}

/// `name`, or else the first of `name_2`, `name_3` and so on that is not taken.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (mut free, mut number) = (name.to_string(), 1);
    while is_taken(&free) {
        number += 1;
        free = format!("{name}_{number}");
    }
    free
}

/// A later Rust may hash in another way. Then old receipts match nothing, which is safe.
fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

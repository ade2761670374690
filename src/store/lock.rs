//! Locks that keep copies of the program apart. Nothing ever waits for one.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;

use crate::support::disk;

/// The right to write something, for as long as this value lives.
pub struct Lock {
    file: Option<File>,
}

impl Lock {
    /// Takes the lock on a file. It gives `None` if another copy has the lock. Where no lock can be
    /// had, as on some network file systems, this succeeds: a small risk of a clash is better than
    /// saving nothing.
    pub fn try_take(path: &Path) -> Option<Self> {
        let opened = OpenOptions::new()
            .create(true)
            .append(true)
            .read(true)
            .open(path);
        // A read-only folder can still be locked through a lock file that is there.
        let file = opened.or_else(|_| disk::open(path)).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { file }),
        }
    }

    /// Whether the lock's file could be opened. If not, a later try may do better.
    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }
}

/// Closing the file is not enough while a child process that is just starting has a copy of it.
impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(file) = &self.file {
            let _ = file.unlock();
        }
    }
}

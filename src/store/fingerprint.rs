//! Tells whether files have come or gone, from the times of their folders alone.

use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::support::disk;

/// The XOR of a hash for each folder, so that a change to one needs no look at the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Each folder is asked for its own times, since NTFS updates those in a listing late.
    pub fn of_folders_in(parent: &Path) -> Self {
        let parts = disk::entries(parent).map(|entry| Self::of_folder(&entry.path()));
        Self(parts.fold(0, |combined, part| combined ^ part.0))
    }

    /// One folder's part in the whole. A missing folder has none.
    pub fn of_folder(folder: &Path) -> Self {
        let name = folder.file_name().unwrap_or_default();
        Self(fs::symlink_metadata(folder).map_or(0, |metadata| hash(name, &metadata)))
    }

    /// After one folder has changed. If `before` was not its part, the result matches nothing.
    pub fn updated(self, before: Self, after: Self) -> Self {
        Self(self.0 ^ before.0 ^ after.0)
    }
}

/// The hash may differ between releases, which costs one look through the folders.
fn hash(name: &OsStr, folder: &Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    folder.modified().ok().hash(&mut hasher);
    // A copy can set the time of modification back, but not these.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        folder.ctime().hash(&mut hasher);
        folder.ctime_nsec().hash(&mut hasher);
    }
    #[cfg(not(unix))]
    folder.created().ok().hash(&mut hasher);
    hasher.finish()
}

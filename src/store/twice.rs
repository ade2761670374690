//! Originals that say whose the games are. Each is stored twice, with a checksum, so that no one
//! damaged file can change that.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::model::format::{Format, line_with_checksum, matches_checksum};
use crate::model::message::{Message, msg};
use crate::support::disk::{self, Durability};

/// The list of a million games fits into this.
const MAX_BYTES: usize = 64 << 20;
const SPARE: &str = "spare";

/// It counts as written once its first copy is.
pub fn write(path: &Path, content: &impl Serialize) -> io::Result<()> {
    let line = line_with_checksum(content);
    disk::replace(path, &line, Durability::Now)?;
    let _ = disk::replace(&path.with_extension(SPARE), &line, Durability::Now);
    Ok(())
}

/// Reads whichever copy is sound.
pub fn read<T: Format>(path: &Path) -> Result<T, Message> {
    read_copy(path).or_else(|cause| read_copy(&path.with_extension(SPARE)).map_err(|_| cause))
}

pub fn exists(path: &Path) -> bool {
    path.exists() || path.with_extension(SPARE).exists()
}

/// The originals in a folder, each once, under the name of its first copy.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let is_a_copy = |path: &PathBuf| {
        !disk::is_hidden(path)
            && path
                .extension()
                .is_some_and(|it| it == "json" || it == SPARE)
    };
    let copies = disk::entries(folder)
        .map(|entry| entry.path())
        .filter(is_a_copy);
    let mut paths: Vec<_> = copies.map(|path| path.with_extension("json")).collect();
    paths.sort();
    paths.dedup();
    paths
}

fn read_copy<T: Format>(path: &Path) -> Result<T, Message> {
    let bytes = disk::read(path, MAX_BYTES).map_err(|error| msg!("verbatim", text = &error))?;
    let content = T::parse(&bytes).map_err(|fault| fault.cause())?;
    if matches_checksum(&bytes) != Some(true) {
        return Err(msg!("file-checksum"));
    }
    Ok(content)
}

//! The small files that spare a start from reading the history. Losing one costs only time.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::history::Stamp;
use super::scoreboard::Scoreboard;
use crate::model::record::{self, Unreadable, VERSION};
use crate::support::disk::{self, Sync};

const MAX_BYTES: usize = 16 << 20;

/// What a cache file holds.
pub trait Cached: Serialize + DeserializeOwned + PartialEq {
    const FILE: &str;

    fn version(&self) -> u32;
}

/// The history, summed up.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Digest {
    version: u32,
    pub history: Option<Stamp>,
    pub scoreboard: Scoreboard,
}

impl Digest {
    pub fn new(history: Option<Stamp>, scoreboard: Scoreboard) -> Self {
        Self {
            version: VERSION,
            history,
            scoreboard,
        }
    }
}

impl Cached for Digest {
    const FILE: &str = "scoreboard.json";

    fn version(&self) -> u32 {
        self.version
    }
}

/// A state of the history and of the records in which the one listed all of the other.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: u32,
    pub history: Option<Stamp>,
    pub records: Fingerprint,
}

impl Checkpoint {
    pub fn new(history: Option<Stamp>, records: Fingerprint) -> Self {
        Self {
            version: VERSION,
            history,
            records,
        }
    }
}

impl Cached for Checkpoint {
    const FILE: &str = "checkpoint.json";

    fn version(&self) -> u32 {
        self.version
    }
}

pub struct Cache<T> {
    path: PathBuf,
    content: PhantomData<T>,
}

impl<T: Cached> Cache<T> {
    pub fn new(data: &Path) -> Self {
        Self {
            path: data.join(T::FILE),
            content: PhantomData,
        }
    }

    pub fn read(&self) -> Option<T> {
        self.parse()?.ok()
    }

    pub fn is_newer(&self) -> bool {
        matches!(self.parse(), Some(Err(Unreadable::Newer)))
    }

    /// Writes over a file that is known to be of this version, or missing.
    pub fn write(&self, content: &T) {
        let _ = disk::replace(&self.path, &record::line(content), Sync::Later);
    }

    /// Writes unless the file is from a newer version, or has that content already.
    pub fn update(&self, content: &T) {
        match self.parse() {
            Some(Err(Unreadable::Newer)) => {}
            Some(Ok(old)) if old == *content => {}
            _ => self.write(content),
        }
    }

    fn parse(&self) -> Option<Result<T, Unreadable>> {
        Some(record::parse(
            &disk::read(&self.path, MAX_BYTES).ok()?,
            T::version,
        ))
    }
}

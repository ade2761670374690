//! The small files that may be lost: those that spare a start from reading the history, and the menu's levels.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::history::Stamp;
use super::records::Fingerprint;
use super::scoreboard::Scoreboard;
use crate::model::format::{Format, Unreadable, json_line};
use crate::model::format::{line_with_checksum, matches_checksum};
use crate::model::last_match::LastMatch;
use crate::model::levels::Levels;
use crate::model::studies::Studies;
use crate::support::disk::Readers;
use crate::support::disk::{self, Durability};

const MAX_BYTES: usize = 16 << 20;

/// What a cache file holds.
pub trait Cached: Format + Serialize + PartialEq {
    const FILE: &str;
    /// Whether it is believed only with a checksum that matches.
    const NEEDS_CHECKSUM: bool = false;
    const READERS: Readers = Readers::Usual;
}

/// The history, summed up.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    version: u32,
    pub history: Option<Stamp>,
    /// The [signature](super::holdings::Holdings::signature) of what was the player's then.
    #[serde(default)]
    pub holdings: u64,
    pub scoreboard: Scoreboard,
}

impl Digest {
    pub fn new(history: Option<Stamp>, holdings: u64, scoreboard: Scoreboard) -> Self {
        Self {
            version: Self::VERSION,
            history,
            holdings,
            scoreboard,
        }
    }
}

impl Cached for Digest {
    const FILE: &str = "scoreboard.json";
    const NEEDS_CHECKSUM: bool = true;
}

impl Format for Digest {
    /// Version 1 has no checksum, and so is made again from the history.
    const VERSION: u32 = 2;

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
            version: Self::VERSION,
            history,
            records,
        }
    }
}

impl Cached for Checkpoint {
    const FILE: &str = "checkpoint.json";
}

impl Format for Checkpoint {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

impl Cached for Levels {
    const FILE: &str = "menu.json";
}

impl Cached for LastMatch {
    const FILE: &str = "match.json";
    const READERS: Readers = Readers::Owner;
}

impl Cached for Studies {
    const FILE: &str = "study.json";
}

#[derive(Clone)]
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
        let line = if T::NEEDS_CHECKSUM {
            line_with_checksum(content)
        } else {
            json_line(content)
        };
        let _ = disk::replace_for(T::READERS, &self.path, &line, Durability::Later);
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
        let bytes = disk::read(&self.path, MAX_BYTES).ok()?;
        if T::NEEDS_CHECKSUM && matches_checksum(&bytes) != Some(true) {
            // A later release may guard its file in another way, but then leaves no checksum that fails.
            let is_newer =
                matches_checksum(&bytes).is_none() && T::parse(&bytes) == Err(Unreadable::Newer);
            return is_newer.then_some(Err(Unreadable::Newer));
        }
        Some(T::parse(&bytes))
    }
}

//! The small files that may be lost: those that spare a start from reading the history, and the menu's levels.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::history::Stamp;
use super::records::Fingerprint;
use super::scoreboard::Scoreboard;
use crate::model::format::{Format, Unreadable, json_line};
use crate::model::levels::Levels;
use crate::model::studies::Studies;
use crate::support::disk::{self, Durability};

const MAX_BYTES: usize = 16 << 20;

/// What a cache file holds.
pub trait Cached: Format + Serialize + PartialEq {
    const FILE: &str;
}

/// The history, summed up.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    version: u32,
    pub history: Option<Stamp>,
    pub scoreboard: Scoreboard,
}

impl Digest {
    pub fn new(history: Option<Stamp>, scoreboard: Scoreboard) -> Self {
        Self {
            version: Self::VERSION,
            history,
            scoreboard,
        }
    }
}

impl Cached for Digest {
    const FILE: &str = "scoreboard.json";
}

impl Format for Digest {
    const VERSION: u32 = 1;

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
        let _ = disk::replace(&self.path, &json_line(content), Durability::Later);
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
        Some(T::parse(&bytes))
    }
}

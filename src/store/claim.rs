//! A list of originals at the top of the data folder that have become one player's.

use std::path::PathBuf;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::twice;
use crate::model::briefs::IdKey;
use crate::model::format::Format;
use crate::model::record::Id;

/// Something that a claim may list.
#[derive(Clone, Copy)]
pub enum Original<'a> {
    Finished(&'a Id),
    Unfinished(&'a Id),
    /// An attempt at a puzzle, a run, or the findings of a game, by the hash of its id.
    Entry(IdKey),
}

/// What the file of a claim holds.
#[derive(Default, Serialize, Deserialize)]
pub struct Inventory {
    version: u32,
    pub finished: Vec<Id>,
    pub unfinished: Vec<Id>,
    /// The attempts at puzzles, and the runs of Rush.
    pub attempts: Vec<IdKey>,
}

impl Inventory {
    pub fn new() -> Self {
        Self {
            version: Self::VERSION,
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.finished.is_empty() && self.unfinished.is_empty() && self.attempts.is_empty()
    }
}

impl Format for Inventory {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// Its file is as long as the history was, and so is read only when it is asked about.
pub struct Claim {
    path: PathBuf,
    index: OnceLock<Index>,
}

/// A game keeps the stem of its id when it ends, so it stays its owner's before and after that.
#[derive(Default)]
struct Index {
    ids: FxHashSet<IdKey>,
    stems: FxHashSet<IdKey>,
    unfinished_stems: FxHashSet<IdKey>,
}

impl Index {
    fn of(inventory: &Inventory) -> Self {
        let Inventory {
            finished,
            unfinished,
            attempts,
            ..
        } = inventory;
        Self {
            ids: finished
                .iter()
                .map(IdKey::of)
                .chain(attempts.iter().copied())
                .collect(),
            stems: finished
                .iter()
                .chain(unfinished)
                .map(IdKey::of_stem)
                .collect(),
            unfinished_stems: unfinished.iter().map(IdKey::of_stem).collect(),
        }
    }
}

impl Claim {
    pub fn in_file(path: PathBuf) -> Self {
        Self {
            path,
            index: OnceLock::new(),
        }
    }

    /// A claim that has just been made, and that the disk may have refused.
    pub fn of(inventory: &Inventory) -> Self {
        Self {
            path: PathBuf::new(),
            index: Index::of(inventory).into(),
        }
    }

    pub fn has(&self, original: Original) -> bool {
        let index = self.index();
        match original {
            Original::Finished(id) => {
                index.ids.contains(&IdKey::of(id))
                    || index.unfinished_stems.contains(&IdKey::of_stem(id))
            }
            Original::Unfinished(id) => index.stems.contains(&IdKey::of_stem(id)),
            Original::Entry(key) => index.ids.contains(&key),
        }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            twice::read(&self.path)
                .map(|it| Index::of(&it))
                .unwrap_or_default()
        })
    }
}

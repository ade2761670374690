//! The `roster` folder: all that has been done to players and to their games, an original for each time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::format::Format;
use crate::model::message::{Message, msg};
use crate::model::name::{Name, PlayerId};
use crate::model::record::Id;
use crate::store::claim::{Claim, Inventory};
use crate::store::records::Fingerprint;
use crate::store::twice;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// Gives a player their first name. Another machine may do so later, which undoes no rename.
    Add {
        player: PlayerId,
        name: Name,
    },
    Rename {
        player: PlayerId,
        name: Name,
    },
    Merge {
        player: PlayerId,
        into: PlayerId,
    },
    Remove {
        player: PlayerId,
    },
    Restore {
        player: PlayerId,
    },
    /// Gives a player the originals in the claim that has the entry's id.
    Claim {
        player: PlayerId,
    },
    RemoveGames(Vec<Id>),
    RestoreGames(Vec<Id>),
}

/// Deeds that were done together. They are one file, so that a kill leaves all of them or none.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    pub id: Id,
    /// It is one more than that of any entry which it follows, whatever the clocks say.
    number: u64,
    at: Timestamp,
    pub deeds: Vec<Deed>,
    #[serde(skip)]
    pub claim: Option<Arc<Claim>>,
}

impl Format for Entry {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

pub struct Roster {
    folder: PathBuf,
    /// The state of the folder when it was read.
    state: Fingerprint,
    /// The entries, oldest first.
    pub entries: Vec<Entry>,
    /// The files that could not be read.
    pub reports: Vec<Message>,
}

impl Roster {
    pub fn read(data: &Path) -> Self {
        let folder = data.join("roster");
        let mut roster = Self {
            state: Fingerprint::of_folder(&folder),
            folder,
            entries: Vec::new(),
            reports: Vec::new(),
        };
        for path in twice::list(&roster.folder) {
            match twice::read(&path).and_then(|entry| roster.with_its_claim(entry)) {
                Ok(entry) => roster.entries.push(entry),
                Err(cause) => {
                    roster
                        .reports
                        .push(msg!("file-left-alone", file = &*path, cause = cause))
                }
            }
        }
        roster
            .entries
            .sort_by_key(|entry| (entry.number, entry.at, entry.id.clone()));
        roster.entries.dedup_by(|a, b| a.id == b.id);
        roster
    }

    /// Whether another copy or a sync has changed the folder since it was read.
    pub fn is_outdated(&self) -> bool {
        Fingerprint::of_folder(&self.folder) != self.state
    }

    /// Makes the entry that follows all the others. `claimed` is what any [`Deed::Claim`] gives.
    pub fn next_entry(&self, deeds: Vec<Deed>, claimed: Option<&Inventory>) -> Entry {
        Entry {
            version: Entry::VERSION,
            id: Id::fresh(),
            number: self
                .entries
                .last()
                .map_or(1, |last| last.number.saturating_add(1)),
            at: Timestamp::now(),
            deeds,
            claim: claimed.map(|inventory| Claim::of(inventory).into()),
        }
    }

    /// The claim is written first, and means nothing until its entry is there too.
    pub fn write(&self, entry: &Entry, claimed: Option<&Inventory>) -> Result<(), Message> {
        let path = self.folder.join(format!("{}.json", entry.id));
        claimed
            .map_or(Ok(()), |inventory| {
                twice::write(&self.claim_path(entry), inventory)
            })
            .and_then(|()| twice::write(&path, entry))
            .map_err(|error| msg!("file-unwritable", file = &*path, cause = &error))
    }

    /// An entry waits for its claim, which a sync may bring later.
    fn with_its_claim(&self, mut entry: Entry) -> Result<Entry, Message> {
        if entry
            .deeds
            .iter()
            .any(|deed| matches!(deed, Deed::Claim { .. }))
        {
            let path = self.claim_path(&entry);
            if !twice::exists(&path) {
                return Err(msg!("file-needs-another", file = &*path));
            }
            entry.claim = Some(Claim::in_file(path).into());
        }
        Ok(entry)
    }

    fn claim_path(&self, entry: &Entry) -> PathBuf {
        self.folder
            .join("claims")
            .join(format!("{}.json", entry.id))
    }
}

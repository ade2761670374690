//! Enters the players of release 1.2.0 into the roster, and finds what the unnamed player has.
//!
//! That release kept each name in a `player.json`, which the next copy of the folder overwrites, and a
//! named first player at the top of the folder. So what it has stored is entered as soon as it is
//! seen, whether it was there at the upgrade or has been copied in since. That only adds entries. If
//! the disk refuses them, they hold for this run.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::roster::Deed;
use super::{Player, Players};
use crate::model::briefs::IdKey;
use crate::model::format::Format;
use crate::model::name::{Name, PlayerId};
use crate::model::record::Id;
use crate::model::training::Attempt;
use crate::store::cache::{Cache, Cached};
use crate::store::claim::{Inventory, Original};
use crate::store::damage::Damage;
use crate::store::history::History;
use crate::store::holdings::{Holdings, folder_of};
use crate::store::journal::Journals;
use crate::store::log::{Listed, Log};
use crate::store::records::{Fingerprint, Records};
use crate::support::disk;

const NAME_FILE: &str = "player.json";
const CURRENT_FILE: &str = "current-player.json";
const MAX_FILE_BYTES: usize = 4 << 10;
/// The folders that hold what cannot be worked out again.
const ORIGINALS: [&str; 4] = ["records", "attempts", "runs", "unfinished"];

/// The content of both `player.json` and `current-player.json`.
#[derive(Deserialize)]
struct NameFile {
    version: u32,
    name: Name,
}

impl Format for NameFile {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// What the last look at the top of the folder found, which spares a start from listing it.
#[derive(PartialEq, Serialize, Deserialize)]
struct LastLook {
    version: u32,
    state: TopState,
    has_unnamed: bool,
}

/// All that such a look depends on.
#[derive(PartialEq, Serialize, Deserialize)]
struct TopState {
    records: Fingerprint,
    attempts: Fingerprint,
    runs: Fingerprint,
    unfinished: Vec<Id>,
    name: Option<Name>,
    claims: usize,
    signature: u64,
}

impl Format for LastLook {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

impl Cached for LastLook {
    const FILE: &str = "cache/unnamed.json";
    const NEEDS_CHECKSUM: bool = true;
}

impl Players {
    /// Gives any originals of older releases at the top of the folder their owner. It says whether the
    /// unnamed player is to be listed: they are until someone has taken their place, and again when
    /// there is something of theirs.
    pub(super) fn adopt_first_player(&mut self) -> bool {
        let name = read_name(&self.data.join(NAME_FILE));
        let cache = Cache::<LastLook>::new(&self.data);
        let last_look = cache.read();
        let is_ever_unnamed = name.is_none() && self.facts.heirs().next().is_none();
        if is_ever_unnamed && (last_look.is_some() || !has_originals(&self.data)) {
            return true;
        }
        // It is noted first, so that whatever arrives during the look shows as a change next time.
        let mut state = self.top_state(name);
        if let Some(look) = last_look.filter(|look| look.state == state) {
            return look.has_unnamed;
        }
        self.claim_older_originals(name);
        let has_unnamed = is_ever_unnamed || !self.unnamed_files().is_empty();
        (state.claims, state.signature) = (self.facts.claims.len(), self.facts.signature);
        cache.write(&LastLook {
            version: LastLook::VERSION,
            state,
            has_unnamed,
        });
        has_unnamed
    }

    /// Enters each folder under `players` that the roster does not know. It returns those that have
    /// games but no name.
    pub(super) fn adopt_other_players(&mut self) -> Vec<PlayerId> {
        let names =
            disk::entries(&self.data.join("players")).flat_map(|it| it.file_name().into_string());
        let mut ids: Vec<PlayerId> = names.flat_map(Id::try_from).map(Into::into).collect();
        ids.retain(|&id| id != PlayerId::unnamed() && !self.facts.is_known(id));
        ids.sort();
        let (mut deeds, mut nameless) = (Vec::new(), Vec::new());
        let mut known = self.facts.names.clone();
        for player in ids {
            let folder = folder_of(&self.data, player);
            let Some(name) = read_name(&folder.join(NAME_FILE)) else {
                nameless.extend(has_originals(&folder).then_some(player));
                continue;
            };
            deeds.push(Deed::Add { player, name });
            // That release made one player of two with the same name, by emptying the folder of one.
            let namesake = known
                .iter()
                .find(|(_, other)| other.folded() == name.folded());
            if let Some(&(into, _)) = namesake
                && !has_originals(&folder)
            {
                deeds.push(Deed::Merge { player, into });
            }
            known.push((player, name));
        }
        self.enter(deeds, None);
        nameless
    }

    pub(super) fn chosen_in_an_older_release(&self) -> Option<PlayerId> {
        let chosen = read_name(&self.data.join(CURRENT_FILE))?;
        let mut first_names = self.facts.first_names.iter();
        first_names
            .find(|(_, name)| **name == chosen)
            .map(|(&id, _)| id)
    }

    /// All that the unnamed player has, with any game that only their history still lists.
    pub(super) fn unnamed_inventory(&self) -> Inventory {
        let mut inventory = self.unnamed_files();
        let holdings = self.facts.holdings(&self.data, PlayerId::unnamed());
        let listed = self.listed_at_the_top().into_iter();
        inventory
            .finished
            .extend(listed.filter(|id| holdings.owns(&self.data, Original::Finished(id))));
        inventory.finished.sort();
        inventory.finished.dedup();
        inventory
    }

    /// `name` is what release 1.2.0 calls the first player.
    fn claim_older_originals(&mut self, name: Option<Name>) {
        let older = self.unclaimed_older_originals();
        let named = name.map(|name| {
            let id = Id::of_bytes(format!("first:{}", name.folded()).bytes());
            (PlayerId::from(id), name)
        });
        let deeds = match named {
            Some((player, name)) if !self.facts.is_known(player) => {
                vec![Deed::Add { player, name }, Deed::Claim { player }]
            }
            _ if older.is_empty() => Vec::new(),
            Some((player, _)) if self.is_history_of(player) => vec![Deed::Claim { player }],
            // This keeps them from a named first player whose folder is copied over this one later.
            _ => vec![Deed::Claim {
                player: PlayerId::unnamed(),
            }],
        };
        self.enter(deeds, Some(&older));
    }

    /// Whether the history at the top is this player's. If not, the folder of an unnamed player has
    /// been copied over theirs, and has left their `player.json` standing.
    fn is_history_of(&self, player: PlayerId) -> bool {
        let claims = self
            .facts
            .claims
            .iter()
            .filter(|(owner, _)| *owner == player);
        let is_theirs = |id: &Id| {
            claims
                .clone()
                .any(|(_, claim)| claim.has(Original::Finished(id)))
        };
        let all_records = Records::new(Holdings::of_folder(&self.data)).ids();
        !all_records.iter().any(is_theirs) || self.listed_at_the_top().iter().any(is_theirs)
    }

    /// The originals at the top that no claim lists, and that name no release.
    fn unclaimed_older_originals(&self) -> Inventory {
        let is_claimed = |original: Original| {
            self.facts
                .claims
                .iter()
                .any(|(_, claim)| claim.has(original))
        };
        let mut attempts = self.unnamed_attempts();
        attempts.retain(|it| {
            !is_claimed(Original::Entry(it.id)) && it.whole().is_some_and(|it| it.release.is_none())
        });
        let mut older = self.inventory(&attempts);
        let top = Holdings::of_folder(&self.data);
        let records = Records::new(top.clone());
        older.finished.retain(|id| {
            !is_claimed(Original::Finished(id))
                && records.read(id).is_none_or(|it| it.release.is_none())
        });
        let newer: Vec<_> = Journals::new(top)
            .peek()
            .filter(|it| it.release.is_some())
            .map(|it| it.id)
            .collect();
        older
            .unfinished
            .retain(|id| !is_claimed(Original::Unfinished(id)) && !newer.contains(id));
        older
    }

    fn unnamed_files(&self) -> Inventory {
        let mut inventory = self.inventory(&self.unnamed_attempts());
        let runs = self.store(&Player::unnamed()).runs_with_removed();
        inventory
            .attempts
            .extend(runs.iter().map(|run| IdKey::of(&run.id)));
        inventory
    }

    /// The files of the unnamed player's games, and these attempts.
    fn inventory(&self, attempts: &[Listed<Attempt>]) -> Inventory {
        let holdings = self.facts.holdings(&self.data, PlayerId::unnamed());
        let mut inventory = Inventory::new();
        inventory.finished = Records::new(holdings.clone()).ids();
        inventory.unfinished = Journals::new(holdings).ids();
        inventory.attempts = attempts.iter().map(|attempt| attempt.id).collect();
        inventory
    }

    /// Any damage is left for the player's own store to report.
    fn unnamed_attempts(&self) -> Vec<Listed<Attempt>> {
        let holdings = self.facts.holdings(&self.data, PlayerId::unnamed());
        Log::new(holdings)
            .reader
            .read_new(&mut Damage::new(&self.data))
    }

    fn listed_at_the_top(&self) -> Vec<Id> {
        let games = History::new(&self.data).read(&mut Damage::new(&self.data));
        games
            .oldest_first()
            .into_iter()
            .map(|game| game.id)
            .collect()
    }

    fn top_state(&self, name: Option<Name>) -> TopState {
        let top = Holdings::of_folder(&self.data);
        TopState {
            records: Records::new(top.clone()).fingerprint(),
            attempts: Fingerprint::of_folders_in(&self.data.join("attempts")),
            runs: Fingerprint::of_folders_in(&self.data.join("runs")),
            unfinished: Journals::new(top).ids(),
            name,
            claims: self.facts.claims.len(),
            signature: self.facts.signature,
        }
    }

    fn enter(&mut self, deeds: Vec<Deed>, claimed: Option<&Inventory>) {
        if !deeds.is_empty() {
            let entry = self.roster.next_entry(deeds, claimed);
            let _ = self.roster.write(&entry, claimed);
            self.facts.add(&entry);
            self.roster.entries.push(entry);
        }
    }
}

fn read_name(path: &Path) -> Option<Name> {
    let file = NameFile::parse(&disk::read(path, MAX_FILE_BYTES).ok()?).ok()?;
    (!file.name.is_blank()).then_some(file.name)
}

pub(super) fn has_originals(folder: &Path) -> bool {
    fn has_files(path: &Path) -> bool {
        disk::entries(path)
            .map(|entry| entry.path())
            .any(|path| path.is_file() || has_files(&path))
    }
    ORIGINALS.iter().any(|kind| has_files(&folder.join(kind)))
}

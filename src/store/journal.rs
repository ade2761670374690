//! Unfinished games: for each, a file with its record on the first line and changes after it.

use std::cmp::Reverse;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::claim::Original;
use super::damage::Damage;
use super::holdings::Holdings;
use super::lock::Lock;
use crate::model::format::{Format, Unreadable, json_line};
use crate::model::message::{Message, msg};
use crate::model::record::{self, Change, Id, Record};
use crate::support::disk::{self, Durability};

/// After this many changes the file is written afresh, which keeps it small.
const MOST_CHANGES: usize = 2000;

const FOLDER: &str = "unfinished";

/// A player's unfinished games.
pub struct Journals {
    holdings: Arc<Holdings>,
}

/// One game's file. Holding it keeps other copies of the program away.
pub struct Journal {
    path: PathBuf,
    record: Record,
    lock: Option<Lock>,
    /// The file's length, while it is known to hold the whole record and to end on a fresh line.
    length: Option<u64>,
    changes: usize,
    /// Why the file does not have everything.
    failure: Option<io::Error>,
}

/// What a journal's file says.
struct Contents {
    record: Record,
    /// A line could not be read, so the record stops before it.
    is_cut: bool,
}

impl Journals {
    pub fn new(holdings: Arc<Holdings>) -> Self {
        Self { holdings }
    }

    /// Starts a journal, which tells whether the disk took it.
    pub fn begin(&self, record: Record) -> Journal {
        let mut journal = Journal::new(self.path(&record.id), record, None);
        journal.rewrite();
        journal
    }

    /// The games that nobody holds, newest first. A torn one is reported and left as it is, since
    /// the rest of it may still be on its way.
    pub fn idle(&self, damage: &mut Damage) -> Vec<Record> {
        let mut ids = self.ids();
        let last_written = |id: &Id| fs::metadata(self.path(id)).ok()?.modified().ok();
        ids.sort_by_cached_key(|id| Reverse(last_written(id)));
        let look_at = |id| {
            let (_lock, contents) = self.read(id, damage)?;
            if contents.is_cut {
                let file = &*self.path(id);
                damage.report(msg!("in-file", file = file, problem = msg!("journal-cut")));
            }
            Some(contents.record)
        };
        ids.iter().filter_map(look_at).collect()
    }

    /// Every game, held or not. Looking takes no lock, so it keeps no other copy from resuming one.
    pub fn peek(&self) -> impl Iterator<Item = Record> {
        self.ids().into_iter().filter_map(|id| {
            let bytes = disk::read(&self.path(&id), record::MAX_BYTES).ok()?;
            Some(parse(&id, &bytes).ok()?.record)
        })
    }

    /// Takes a journal in order to write to it, unless another copy holds it.
    pub fn take(&self, id: &Id, damage: &mut Damage) -> Option<Journal> {
        let (lock, Contents { record, is_cut }) = self.read(id, damage)?;
        let mut journal = Journal::new(self.path(id), record, Some(lock));
        if is_cut && damage.keep(&journal.path, msg!("journal-cut")) {
            journal.rewrite();
        }
        Some(journal)
    }

    /// Locks and reads a journal. One that holds no game is reported, and is set aside once nothing
    /// can be writing it any more.
    fn read(&self, id: &Id, damage: &mut Damage) -> Option<(Lock, Contents)> {
        let path = self.path(id);
        let lock = Lock::try_take(&lock_path(&path))?;
        let contents = match disk::read(&path, record::MAX_BYTES) {
            Ok(bytes) => parse(id, &bytes),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                Err(Unreadable::Damaged(error.to_string()))
            }
            Err(error) if disk::is_missing(&error) => {
                let _ = fs::remove_file(lock_path(&path));
                return None;
            }
            Err(error) => {
                damage.unreadable(&path, msg!("verbatim", text = &error));
                return None;
            }
        };
        match contents {
            Ok(contents) => return Some((lock, contents)),
            Err(Unreadable::Newer) => damage.unreadable(&path, Unreadable::Newer.cause()),
            Err(fault) if disk::is_recent(&path) => damage.unreadable(&path, fault.cause()),
            Err(fault) => {
                if damage.keep(&path, fault.cause()) {
                    remove(&path);
                }
            }
        }
        None
    }

    /// Removes the temporary files and the locks that killed copies left.
    pub fn sweep(&self) {
        for folder in self.holdings.folders() {
            disk::sweep(&folder.join(FOLDER));
            for id in ids_in(&folder, "lock") {
                let path = path_in(&folder, &id);
                let lock = lock_path(&path);
                let is_stale = !path.exists() && !disk::is_recent(&lock);
                if is_stale && Lock::try_take(&lock).is_some() {
                    let _ = fs::remove_file(lock);
                }
            }
        }
    }

    /// The ids of the player's journals, in order.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids = Vec::new();
        for folder in self.holdings.folders() {
            ids.extend(
                ids_in(&folder, "jsonl")
                    .filter(|id| self.holdings.owns(&folder, Original::Unfinished(id))),
            );
        }
        ids.sort();
        ids.dedup();
        ids
    }

    /// Where a journal is, or else where it would be written.
    fn path(&self, id: &Id) -> PathBuf {
        let mut paths = self.holdings.folders().map(|folder| path_in(&folder, id));
        paths
            .find(|path| path.exists())
            .unwrap_or_else(|| path_in(&self.holdings.home(), id))
    }
}

fn path_in(folder: &Path, id: &Id) -> PathBuf {
    folder.join(FOLDER).join(format!("{id}.jsonl"))
}

/// A sync tool's conflict copy has no id for a name, and so is passed over.
fn ids_in(folder: &Path, extension: &'static str) -> impl Iterator<Item = Id> + use<> {
    disk::entries(&folder.join(FOLDER)).filter_map(move |entry| {
        let name = entry.file_name();
        let stem = name.to_str()?.strip_suffix(extension)?.strip_suffix('.')?;
        Id::try_from(stem.to_owned()).ok()
    })
}

/// The first line of a journal: the game so far, with the journal's version for the record's.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Header {
    record: Record,
}

impl Header {
    fn of(record: &Record) -> Self {
        Self {
            record: Record {
                version: Self::VERSION,
                ..record.clone()
            },
        }
    }
}

impl Format for Header {
    /// Version 1 has no `refused` among its changes, and only version 3 has games over a network.
    const VERSION: u32 = 3;

    fn version(&self) -> u32 {
        self.record.version
    }
}

impl Journal {
    fn new(path: PathBuf, record: Record, lock: Option<Lock>) -> Self {
        Self {
            path,
            record,
            lock,
            length: None,
            changes: 0,
            failure: None,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Why the file does not have everything, if it does not.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    pub fn append(&mut self, change: Change) {
        let line = json_line(&change);
        self.record.apply(change);
        self.changes += 1;
        if let Some(length) = self.length
            && self.changes <= MOST_CHANGES
            && self.write_at_end(length, &line).is_ok()
        {
            self.length = Some(length + line.len() as u64);
        } else {
            self.rewrite();
        }
    }

    pub fn replace(&mut self, record: Record) {
        self.record = record;
        self.rewrite();
    }

    /// Writes the file again if the last try failed.
    pub fn retry(&mut self) {
        if self.failure.is_some() {
            self.rewrite();
        }
    }

    pub fn set_aside(self, cause: Message, damage: &mut Damage) {
        if damage.keep(&self.path, cause) {
            self.remove();
        }
    }

    /// Removes the file, unless another copy holds its lock.
    pub fn remove(self) {
        if self.lock.is_some() {
            remove(&self.path);
        }
    }

    /// The file is opened by name each time, since a sync or a restore may have put another there.
    fn write_at_end(&self, length: u64, line: &[u8]) -> io::Result<()> {
        let mut file = OpenOptions::new().append(true).open(&self.path)?;
        if file.metadata()?.len() != length {
            return Err(io::ErrorKind::InvalidData.into());
        }
        file.write_all(line)
    }

    fn rewrite(&mut self) {
        let line = json_line(&Header::of(&self.record));
        self.failure = self
            .claim()
            .and_then(|()| {
                disk::replace_for(self.record.readers(), &self.path, &line, Durability::Later)
            })
            .err();
        self.length = self.failure.is_none().then_some(line.len() as u64);
        self.changes = 0;
    }

    /// Takes the lock, or takes it again if its file has been removed.
    fn claim(&mut self) -> io::Result<()> {
        if !self.lock.as_ref().is_some_and(Lock::has_file) {
            disk::create_folder(disk::folder_of(&self.path), Durability::Later)?;
            self.lock = Lock::try_take(&lock_path(&self.path));
        }
        if self.lock.is_some() {
            Ok(())
        } else {
            Err(io::ErrorKind::ResourceBusy.into())
        }
    }
}

fn parse(id: &Id, bytes: &[u8]) -> Result<Contents, Unreadable> {
    let mut lines = bytes
        .split(|&byte| byte == b'\n')
        .filter(|line| !line.is_empty());
    let header = Header::parse(lines.next().unwrap_or_default())?;
    let mut record = Record {
        version: Record::VERSION,
        id: id.clone(),
        ..header.record
    };
    let mut is_cut = false;
    for line in lines {
        let is_full = record.moves.len() == record::MAX_MOVES;
        let change = serde_json::from_slice(line).ok();
        match change.filter(|change| !(is_full && matches!(change, Change::Move(_)))) {
            Some(change) => record.apply(change),
            None => {
                is_cut = true;
                break;
            }
        }
    }
    Ok(Contents { record, is_cut })
}

fn lock_path(journal: &Path) -> PathBuf {
    journal.with_extension("lock")
}

/// The journal goes before its lock, so whoever gets a stale lock finds nothing to read.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(lock_path(path));
}

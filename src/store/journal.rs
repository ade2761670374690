//! Unfinished games: for each, a file with its record on the first line and changes after it.

use std::cmp::Reverse;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disk::{self, Damage, Sync};
use crate::encoding::read_up_to;
use crate::message::{Message, msg};
use crate::record::{self, Change, Id, Record, Unreadable};

/// After this many changes the file is written afresh, which keeps it small.
const MOST_CHANGES: usize = 2000;

pub struct Journals {
    folder: PathBuf,
}

/// One game's file. Holding it keeps other copies of the program away.
pub struct Journal {
    path: PathBuf,
    record: Record,
    lock: Option<File>,
    /// Open only while the file holds the whole record and ends on a fresh line.
    file: Option<File>,
    changes: usize,
    saved: bool,
}

impl Journals {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("unfinished") }
    }

    /// A journal that is not on disk yet.
    pub fn begin(&self, record: Record) -> Journal {
        Journal { path: self.path(&record.id), record, lock: None, file: None, changes: 0, saved: false }
    }

    /// Each journal that nobody holds, newest first.
    pub fn idle(&self, damage: &mut Damage) -> Vec<Journal> {
        let found = |entry: fs::DirEntry| {
            let id = Id::try_from(entry.file_name().to_str()?.strip_suffix(".jsonl")?.to_owned()).ok()?;
            Some((Reverse(entry.metadata().ok()?.modified().ok()?), id))
        };
        let mut games: Vec<_> = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(found).collect();
        games.sort();
        let mut look = |id| {
            let mut journal = self.take(id, damage)?;
            // Only a journal that is about to be removed needs holding, and open files are few.
            journal.lock.take_if(|_| journal.record.result.is_none());
            Some(journal)
        };
        games.iter().filter_map(|(_, id)| look(id)).collect()
    }

    /// The first line of every journal, held or not.
    pub fn beginnings(&self) -> impl Iterator<Item = Record> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(|entry| {
            let bytes = read_up_to(File::open(entry.path()).ok()?, record::MAX_BYTES).ok()??;
            record::parse_record(bytes.split(|&byte| byte == b'\n').next()?).ok()
        })
    }

    pub fn take(&self, id: &Id, damage: &mut Damage) -> Option<Journal> {
        let path = self.path(id);
        let lock = match disk::try_lock(&path.with_extension("lock")) {
            Ok(lock) => Some(lock?),
            // Where no lock can be made nothing can be written either, so there is no clash.
            Err(_) => None,
        };
        let bytes = match File::open(&path).and_then(|file| read_up_to(file, record::MAX_BYTES)) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                remove(&path);
                return None;
            }
            Err(error) => {
                damage.unreadable(&path, msg!("verbatim", text = &error));
                return None;
            }
        };
        let mut lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let record = match record::parse_record(lines.next().unwrap_or_default()) {
            Ok(record) => Record { id: id.clone(), ..record },
            Err(fault) => {
                if fault == Unreadable::Newer {
                    damage.unreadable(&path, fault.cause());
                } else if damage.keep(&path, fault.cause()) {
                    remove(&path);
                }
                return None;
            }
        };
        let mut journal = Journal { path, record, lock, file: None, changes: 0, saved: true };
        for line in lines {
            let Ok(change) = serde_json::from_slice(line) else {
                if damage.keep(&journal.path, msg!("journal-cut")) {
                    journal.saved = journal.rewrite().is_ok();
                }
                break;
            };
            journal.record.apply(change);
        }
        Some(journal)
    }

    fn path(&self, id: &Id) -> PathBuf {
        self.folder.join(format!("{id}.jsonl"))
    }
}

impl Journal {
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the file has everything.
    pub fn is_saved(&self) -> bool {
        self.saved
    }

    pub fn append(&mut self, change: Change) -> io::Result<()> {
        let line = record::line(&change);
        self.record.apply(change);
        self.changes += 1;
        let room = self.changes <= MOST_CHANGES;
        if self.file.as_mut().is_some_and(|file| room && file.write_all(&line).is_ok()) {
            return Ok(());
        }
        self.rewrite()
    }

    pub fn replace(&mut self, record: Record) -> io::Result<()> {
        self.record = record;
        self.rewrite()
    }

    pub fn rewrite(&mut self) -> io::Result<()> {
        (self.file, self.changes, self.saved) = (None, 0, false);
        if self.lock.is_none() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.lock = Some(disk::try_lock(&self.path.with_extension("lock"))?.ok_or(io::ErrorKind::ResourceBusy)?);
        }
        disk::replace(&self.path, &record::line(&self.record), Sync::Later)?;
        self.file = Some(OpenOptions::new().append(true).open(&self.path)?);
        self.saved = true;
        Ok(())
    }

    pub fn set_aside(self, cause: Message, damage: &mut Damage) {
        if damage.keep(&self.path, cause) {
            self.remove();
        }
    }

    pub fn remove(self) {
        remove(&self.path);
    }
}

/// The journal goes before its lock, so whoever gets a stale lock finds nothing to read.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(path.with_extension("lock"));
}

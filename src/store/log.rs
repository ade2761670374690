//! A folder of entries that are only ever added to: the attempts at puzzles, or the findings.
//!
//! Each entry is written once, to a file of its own with a random name, and reading changes nothing.
//! So copies of the program need no lock, an older copy of the folder takes nothing away, and a file
//! that is still arriving is simply read again later. Release 1.1.0 kept many entries in one file at
//! the top of the folder, a line each, and those are read in the same way.

use std::collections::{HashMap, VecDeque};
use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::Serialize;

use super::damage::Damage;
use super::records::Fingerprint;
use crate::model::format::{Format, Unreadable, json_line};
use crate::model::message::{excerpt, msg};
use crate::model::record::Id;
use crate::model::training::{Attempt, Findings};
use crate::support::disk::{self, Durability};

const MAX_FILE_BYTES: usize = 64 << 20;

/// What a log holds.
pub trait Entry: Format + Serialize {
    const FOLDER: &str;
    const SYNC: Durability;
    /// The id of the message for a file that cannot be read whole.
    const DAMAGED: &str;
}

impl Entry for Attempt {
    const FOLDER: &str = "attempts";
    const SYNC: Durability = Durability::Now;
    const DAMAGED: &str = "attempts-damaged";
}

impl Entry for Findings {
    const FOLDER: &str = "findings";
    const SYNC: Durability = Durability::Later;
    const DAMAGED: &str = "findings-damaged";
}

pub struct Log<T> {
    pub reader: Reader<T>,
    /// The entries that the disk has refused, oldest first, each with the name of its file.
    unsaved: VecDeque<(Id, Vec<u8>)>,
    failure: Option<io::Error>,
}

/// Remembers how much of a log has been read. It is cheap to clone, for use on another thread.
#[derive(Clone)]
pub struct Reader<T> {
    folder: PathBuf,
    subfolders: HashMap<PathBuf, Arc<Seen>>,
    top: Arc<Seen>,
    entries: PhantomData<T>,
}

/// What has been read of one folder.
#[derive(Clone, Default)]
struct Seen {
    /// The folder's state when every file in it had been read whole.
    complete_at: Option<Fingerprint>,
    /// The length of each file that has been read whole.
    lengths: HashMap<OsString, u64>,
}

impl<T: Entry> Log<T> {
    pub fn new(data: &Path) -> Self {
        Self {
            reader: Reader {
                folder: data.join(T::FOLDER),
                subfolders: HashMap::new(),
                top: Arc::default(),
                entries: PhantomData,
            },
            unsaved: VecDeque::new(),
            failure: None,
        }
    }

    /// An entry that the disk refuses is kept, and tried again with the next.
    pub fn add(&mut self, entry: &T) {
        self.unsaved.push_back((Id::fresh(), json_line(entry)));
        self.retry();
    }

    pub fn retry(&mut self) {
        self.failure = self.write_unsaved().err();
    }

    /// Why some entries are not on disk, if some are not.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    fn write_unsaved(&mut self) -> io::Result<()> {
        while let Some((name, line)) = self.unsaved.front() {
            let subfolder = self.reader.folder.join(&name.as_str()[..1]);
            let file = format!("{name}.json");
            disk::replace(&subfolder.join(&file), line, T::SYNC)?;
            let seen = Arc::make_mut(self.reader.subfolders.entry(subfolder).or_default());
            seen.lengths.insert(file.into(), line.len() as u64);
            self.unsaved.pop_front();
        }
        Ok(())
    }
}

impl<T: Entry> Reader<T> {
    /// The entries that have come from elsewhere since the last call. Some may come twice.
    pub fn read_new(&mut self, damage: &mut Damage) -> Vec<T> {
        let mut entries = Vec::new();
        for item in disk::entries(&self.folder) {
            let path = item.path();
            if is_named(&path, "jsonl") {
                // Such a file may have grown, or have been replaced by a longer copy.
                let length = fs::metadata(&path).map(|file| file.len()).ok();
                if self.top.lengths.get(&item.file_name()) != length.as_ref()
                    && let Some(length) = read_file(&path, &mut entries, damage)
                {
                    let top = Arc::make_mut(&mut self.top);
                    top.lengths.insert(item.file_name(), length);
                }
            } else if path.is_dir() {
                let state = Fingerprint::of_folder(&path);
                let seen = self.subfolders.entry(path.clone()).or_default();
                if seen.complete_at != Some(state) {
                    // A folder's time is too coarse to tell a recent change from the next one.
                    let is_at_rest = !disk::is_recent(&path);
                    let seen = Arc::make_mut(seen);
                    let is_complete = seen.read_subfolder(&path, &mut entries, damage);
                    seen.complete_at = (is_at_rest && is_complete).then_some(state);
                }
            }
        }
        entries
    }
}

impl Seen {
    /// Reads the files that are new, and says whether all of them were whole.
    fn read_subfolder<T: Entry>(
        &mut self,
        folder: &Path,
        entries: &mut Vec<T>,
        damage: &mut Damage,
    ) -> bool {
        let mut is_complete = true;
        for name in disk::entries(folder).map(|file| file.file_name()) {
            if self.lengths.contains_key(&name) {
                continue;
            }
            let path = folder.join(&name);
            if is_named(&path, "json") {
                let length = read_file(&path, entries, damage);
                is_complete &= length.is_some();
                self.lengths.extend(length.map(|length| (name, length)));
            } else if disk::is_temporary(&path) {
                disk::sweep(folder);
            }
        }
        is_complete
    }
}

/// Whether a file has this extension, and is not one that a file manager or a sync tool hides.
fn is_named(path: &Path, extension: &str) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    !name.starts_with(b".") && path.extension().is_some_and(|it| it == extension)
}

/// Adds a file's sound entries, and reports any other. Returns its length if it was read whole.
fn read_file<T: Entry>(path: &Path, entries: &mut Vec<T>, damage: &mut Damage) -> Option<u64> {
    let bytes = match disk::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => bytes,
        Err(error) => {
            if !disk::is_missing(&error) {
                damage.unreadable(path, msg!("verbatim", text = &error));
            }
            return None;
        }
    };
    let mut fault = None;
    let lines = bytes.split(|&byte| byte == b'\n');
    for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
        match T::parse(line) {
            Ok(entry) => entries.push(entry),
            Err(_) if fault == Some(Unreadable::Newer) => {}
            Err(unreadable) => fault = Some(unreadable),
        }
    }
    match fault {
        // A copy begins as an empty file.
        None => return (!bytes.is_empty()).then_some(bytes.len() as u64),
        Some(Unreadable::Newer) => damage.unreadable(path, Unreadable::Newer.cause()),
        Some(Unreadable::Damaged(detail)) => {
            damage.report(msg!(T::DAMAGED, file = path, detail = excerpt(&detail)));
        }
    }
    None
}

//! A folder of entries that are only ever added to: the attempts at puzzles, the findings, or the runs.
//!
//! Each entry is written once, to a file of its own with a random name, and reading changes nothing.
//! So copies of the program need no lock, an older copy of the folder takes nothing away, and a file
//! that is still arriving is simply read again later. Release 1.1.0 kept many entries in one file at
//! the top of the folder, a line each, and those are read in the same way.

mod part;

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::marker::PhantomData;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::part::{Files, Part};
use super::claim::Original;
use super::damage::Damage;
use super::holdings::Holdings;
use crate::model::briefs::{AttemptBrief, FindingsBrief, IdKey};
use crate::model::format::{Format, json_line};
use crate::model::record::Id;
use crate::model::run::Run;
use crate::model::training::{Attempt, Findings};
use crate::support::disk::{self, Durability};

/// What a log holds.
pub trait Entry: Format + Serialize {
    type Brief: for<'a> From<&'a Self> + Clone + Serialize + DeserializeOwned;
    const FOLDER: &str;
    const SYNC: Durability;
    /// The id of the message for a file that cannot be read whole.
    const DAMAGED: &str;

    /// The id of an attempt, or of the game that some findings are of.
    fn id(brief: &Self::Brief) -> IdKey;
}

impl Entry for Attempt {
    type Brief = AttemptBrief;
    const FOLDER: &str = "attempts";
    const SYNC: Durability = Durability::Now;
    const DAMAGED: &str = "attempts-damaged";

    fn id(brief: &Self::Brief) -> IdKey {
        brief.id
    }
}

impl Entry for Findings {
    type Brief = FindingsBrief;
    const FOLDER: &str = "findings";
    const SYNC: Durability = Durability::Later;
    const DAMAGED: &str = "findings-damaged";

    fn id(brief: &Self::Brief) -> IdKey {
        brief.id
    }
}

impl Entry for Run {
    type Brief = Self;
    const FOLDER: &str = "runs";
    const SYNC: Durability = Durability::Now;
    const DAMAGED: &str = "runs-damaged";

    fn id(run: &Self) -> IdKey {
        IdKey::of(&run.id)
    }
}

/// An entry in brief, with the way to the whole of it.
#[derive(Clone)]
pub struct Listed<T: Entry> {
    brief: T::Brief,
    origin: Origin<T>,
}

#[derive(Clone)]
enum Origin<T> {
    Disk(Arc<Files>, Location),
    /// The entry was made in this run, and the disk may have refused it.
    Memory(Arc<T>),
}

/// Where an entry stands among some [`Files`].
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    /// Where its file's name begins among their names.
    name: u32,
    /// Where its line begins in that file.
    line: u32,
}

impl<T: Entry> Listed<T> {
    /// Reads the entry. It gives `None` if its file has been removed or damaged since.
    pub fn whole(&self) -> Option<Arc<T>> {
        let (files, location) = match &self.origin {
            Origin::Memory(entry) => return Some(entry.clone()),
            Origin::Disk(files, location) => (files, location),
        };
        let mut file = disk::open(&files.path(location.name)).ok()?;
        file.seek(SeekFrom::Start(location.line.into())).ok()?;
        let line = BufReader::new(file).split(b'\n').next()?.ok()?;
        T::parse(&line).ok().map(Arc::new)
    }
}

impl<T: Entry> From<T> for Listed<T> {
    fn from(entry: T) -> Self {
        Self {
            brief: (&entry).into(),
            origin: Origin::Memory(Arc::new(entry)),
        }
    }
}

impl<T: Entry> Deref for Listed<T> {
    type Target = T::Brief;

    fn deref(&self) -> &T::Brief {
        &self.brief
    }
}

pub struct Log<T> {
    pub reader: Reader<T>,
    /// The entries that the disk has refused, oldest first.
    unsaved: VecDeque<Unwritten>,
    last_written: Option<PathBuf>,
    failure: Option<io::Error>,
}

struct Unwritten {
    name: Id,
    line: Vec<u8>,
    /// A file that says no more than this entry, and is removed once this is on disk.
    supersedes: Option<PathBuf>,
}

/// Remembers how much of a log has been read. It is cheap to clone, for use on another thread.
#[derive(Clone)]
pub struct Reader<T> {
    holdings: Arc<Holdings>,
    /// What has been read of each subfolder, and of each file of release 1.1.0.
    parts: HashMap<PathBuf, Arc<Part>>,
    entries: PhantomData<T>,
}

impl<T: Entry> Log<T> {
    pub fn new(holdings: Arc<Holdings>) -> Self {
        Self {
            reader: Reader {
                holdings,
                parts: HashMap::new(),
                entries: PhantomData,
            },
            unsaved: VecDeque::new(),
            last_written: None,
            failure: None,
        }
    }

    /// Takes over the entries that the disk has refused another log.
    pub fn inherit_unsaved(&mut self, other: Self) {
        self.unsaved.extend(other.unsaved);
        self.retry();
    }

    /// An entry that the disk refuses is kept, and tried again with the next.
    pub fn add(&mut self, entry: &T) {
        self.push(entry, None);
    }

    /// Adds an entry that has all of the one added last, and more. No file is changed, so a copy of the
    /// earlier one may come back, and the reader must know which of the two to believe.
    pub fn supersede_last(&mut self, entry: &T) {
        let earlier = match self.unsaved.pop_back() {
            Some(unwritten) => unwritten.supersedes,
            None => self.last_written.take(),
        };
        self.push(entry, earlier);
    }

    fn push(&mut self, entry: &T, supersedes: Option<PathBuf>) {
        self.unsaved.push_back(Unwritten {
            name: Id::fresh(),
            line: json_line(entry),
            supersedes,
        });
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
        while let Some(Unwritten {
            name,
            line,
            supersedes,
        }) = self.unsaved.front()
        {
            let subfolder = self
                .reader
                .holdings
                .home()
                .join(T::FOLDER)
                .join(&name.as_str()[..1]);
            let file = format!("{name}.json");
            let path = self.last_written.insert(subfolder.join(&file));
            disk::replace(path, line, T::SYNC)?;
            if let Some(earlier) = supersedes {
                let _ = std::fs::remove_file(earlier);
            }
            Arc::make_mut(self.reader.parts.entry(subfolder).or_default()).count_as_read(&file);
            self.unsaved.pop_front();
        }
        Ok(())
    }
}

impl<T: Entry> Reader<T> {
    /// The player's entries that have come from elsewhere since the last call. Some may come twice.
    pub fn read_new(&mut self, damage: &mut Damage) -> Vec<Listed<T>> {
        let mut entries = self.read_new_with_removed(damage);
        entries.retain(|entry| !self.holdings.is_removed(T::id(entry)));
        entries
    }

    pub fn read_new_with_removed(&mut self, damage: &mut Damage) -> Vec<Listed<T>> {
        let mut entries = Vec::new();
        for folder in self.holdings.folders() {
            let first_of_folder = entries.len();
            for item in disk::entries(&folder.join(T::FOLDER)) {
                let path = item.path();
                if part::is_named(&path, "jsonl") || path.is_dir() {
                    let cache = folder.join("cache").join(format!(
                        "{}-{}.bin",
                        T::FOLDER,
                        item.file_name().display()
                    ));
                    Part::read_new(
                        self.parts.entry(path.clone()).or_default(),
                        &path,
                        &cache,
                        &mut entries,
                        damage,
                    );
                }
            }
            let is_not_theirs =
                |entry: &mut Listed<T>| !self.holdings.owns(&folder, Original::Entry(T::id(entry)));
            entries
                .extract_if(first_of_folder.., is_not_theirs)
                .for_each(drop);
        }
        entries
    }
}

//! A folder of lines that are only ever added to: the attempts at puzzles, or the findings.
//!
//! Each run of the program writes a file of its own. So copies need no lock, and a sync tool never
//! has two versions of a file to choose between. A line that stands twice is told by its id.

use std::collections::HashMap;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::damage::Damage;
use crate::model::format::{Format, Unreadable, json_line};
use crate::model::message::msg;
use crate::model::record::Id;
use crate::support::disk::{self, Sync};

const EXTENSION: &str = "jsonl";
/// From this length on, a run goes on in a new file.
const FULL_FILE_BYTES: u64 = 4 << 20;
const MAX_FILE_BYTES: usize = 64 << 20;

pub struct Log<T> {
    folder: PathBuf,
    sync: Sync,
    own_file: PathBuf,
    /// The length of each file when it was last read or written.
    lengths: HashMap<PathBuf, u64>,
    /// The lines that the disk has refused.
    unsaved: Vec<u8>,
    failure: Option<io::Error>,
    entries: PhantomData<T>,
}

impl<T: Format + Serialize> Log<T> {
    pub fn new(folder: PathBuf, sync: Sync) -> Self {
        Self {
            own_file: PathBuf::new(),
            folder,
            sync,
            lengths: HashMap::new(),
            unsaved: Vec::new(),
            failure: None,
            entries: PhantomData,
        }
    }

    /// An entry that the disk refuses is kept, and tried again with the next.
    pub fn append(&mut self, entry: &T) {
        self.unsaved.extend(json_line(entry));
        self.retry();
    }

    pub fn retry(&mut self) {
        if !self.unsaved.is_empty() {
            self.failure = self.write_unsaved().err();
        }
    }

    /// Why some entries are not on disk, if some are not.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// All that is in the files that have changed since they were last read.
    pub fn read_changed(&mut self, damage: &mut Damage) -> Vec<T> {
        let mut entries = Vec::new();
        for path in disk::entries(&self.folder).map(|file| file.path()) {
            let length = length_of(&path);
            let is_log = path.extension().is_some_and(|it| it == EXTENSION);
            if disk::is_temporary(&path) {
                disk::sweep(&self.folder);
            } else if is_log && self.lengths.get(&path) != Some(&length) {
                read_into(&mut entries, &path, damage);
                self.lengths.insert(path, length);
            }
        }
        entries
    }

    fn write_unsaved(&mut self) -> io::Result<()> {
        // A sync or a restore may have put another file in the place of this run's.
        let known_length = self.lengths.get(&self.own_file).copied();
        let length = match known_length {
            Some(known) if known == length_of(&self.own_file) && known < FULL_FILE_BYTES => known,
            _ => {
                self.own_file = self.folder.join(format!("{}.{EXTENSION}", Id::fresh()));
                0
            }
        };
        if length == 0 {
            disk::replace(&self.own_file, &self.unsaved, self.sync)?;
        } else {
            self.write_at_end(length)?;
        }
        let written = std::mem::take(&mut self.unsaved).len() as u64;
        self.lengths.insert(self.own_file.clone(), length + written);
        Ok(())
    }

    fn write_at_end(&self, length: u64) -> io::Result<()> {
        let mut file = OpenOptions::new().append(true).open(&self.own_file)?;
        let written = file
            .write_all(&self.unsaved)
            .and_then(|()| match self.sync {
                Sync::Now => file.sync_data(),
                Sync::Later => Ok(()),
            });
        // A full disk may have taken half a line.
        written.inspect_err(|_| {
            let file = OpenOptions::new().write(true).open(&self.own_file);
            let _ = file.and_then(|file| file.set_len(length));
        })
    }
}

fn length_of(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// A file with damaged lines is kept aside, and written again without them.
fn read_into<T: Format>(entries: &mut Vec<T>, path: &Path, damage: &mut Damage) {
    let bytes = match disk::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if disk::is_missing(&error) => return,
        Err(error) => return damage.unreadable(path, msg!("verbatim", text = &error)),
    };
    let mut sound_lines = Vec::new();
    let mut damaged = None;
    let mut is_newer = false;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
        match T::parse(line) {
            Ok(entry) => {
                entries.push(entry);
                sound_lines.push(line);
            }
            Err(Unreadable::Newer) => is_newer = true,
            Err(fault) => damaged = Some(fault),
        }
    }
    let is_being_written = || length_of(path) != bytes.len() as u64;
    if is_newer {
        damage.unreadable(path, Unreadable::Newer.cause());
    } else if let Some(fault) = damaged
        && !is_being_written()
        && damage.keep(path, fault.cause())
    {
        let _ = disk::replace(path, &sound_lines.concat(), Sync::Now);
    }
}

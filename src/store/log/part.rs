//! Reads one part of a log: a subfolder, or a file of release 1.1.0. A large part has a cache of its
//! entries in brief, so that only the files that are new have to be opened.
use std::ffi::OsString;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashSet, FxHasher};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Entry, Listed, Location, Origin};
use crate::model::format::Unreadable;
use crate::model::format::stable_hash;
use crate::model::message::{excerpt, msg};
use crate::store::damage::Damage;
use crate::store::records::Fingerprint;
use crate::support::disk::{self, Durability};

const MAX_FILE_BYTES: usize = 64 << 20;
/// Fewer entries are read as quickly from their own files.
const FEWEST_CACHED: usize = 32;
/// It goes up with any change to the briefs. A cache of another version is made again.
const CACHE_VERSION: u8 = 1;
/// No file's name has this in it.
const AFTER_A_NAME: char = '/';

/// What this run has read of a part.
#[derive(Clone, Default)]
pub struct Part {
    has_been_read: bool,
    /// The part's state when all of it had been read whole.
    complete_at: Option<Fingerprint>,
    /// The hashes of the names of the files that have been read whole.
    names: FxHashSet<u64>,
}

/// Some files of one folder. Their names share one string, since there may be very many.
pub struct Files {
    folder: PathBuf,
    names: String,
}

impl Files {
    pub fn path(&self, name_start: u32) -> PathBuf {
        self.folder.join(name_at(&self.names, name_start))
    }
}

fn name_at(names: &str, start: u32) -> &str {
    let rest = names.get(start as usize..).unwrap_or_default();
    rest.split(AFTER_A_NAME).next().unwrap_or_default()
}

/// Entries in brief. It is also what a cache holds.
#[derive(Serialize, Deserialize)]
struct Listing<Brief> {
    complete_at: Option<Fingerprint>,
    names: String,
    entries: Vec<(Brief, Location)>,
}

impl<Brief: Serialize + DeserializeOwned> Listing<Brief> {
    fn empty() -> Self {
        Self {
            complete_at: None,
            names: String::new(),
            entries: Vec::new(),
        }
    }

    fn load(cache: &Path) -> Option<Self> {
        let bytes = disk::read(cache, MAX_FILE_BYTES).ok()?;
        let (content, stored_sum) = bytes.split_last_chunk()?;
        (checksum(content) == *stored_sum).then(|| postcard::from_bytes(content).ok())?
    }

    fn save(&self, cache: &Path) {
        if let Ok(mut bytes) = postcard::to_allocvec(self) {
            bytes.extend(checksum(&bytes));
            let _ = disk::replace(cache, &bytes, Durability::Later);
        }
    }

    fn add_file(&mut self, path: &Path, entries: Vec<(Brief, u32)>) {
        let name = self.names.len() as u32;
        self.names += &path.file_name().unwrap_or_default().to_string_lossy();
        self.names.push(AFTER_A_NAME);
        self.entries.extend(
            entries
                .into_iter()
                .map(|(brief, line)| (brief, Location { name, line })),
        );
    }

    /// The files of `folder` that are neither listed nor `known`. If any listed one has been removed,
    /// the listing starts afresh.
    fn unlisted_files(&mut self, folder: &Path, known: Option<&FxHashSet<u64>>) -> Vec<PathBuf> {
        let names = Vec::from_iter(disk::entries(folder).map(|file| file.file_name()));
        let hash = |name: &OsString| hash_of(&name.to_string_lossy());
        let present: FxHashSet<_> = names.iter().map(hash).collect();
        let mut listed: FxHashSet<_> = self.name_hashes().collect();
        if !listed.is_subset(&present) {
            (*self, listed) = (Self::empty(), FxHashSet::default());
        }
        let new = names
            .iter()
            .filter(|name| !known.unwrap_or(&listed).contains(&hash(name)));
        let mut paths = Vec::from_iter(new.map(|name| folder.join(name)));
        if paths.iter().any(|path| disk::is_temporary(path)) {
            disk::sweep(folder);
        }
        paths.retain(|path| is_named(path, "json"));
        paths
    }

    fn name_hashes(&self) -> impl Iterator<Item = u64> {
        self.names.split_terminator(AFTER_A_NAME).map(hash_of)
    }
}

fn checksum(content: &[u8]) -> [u8; 8] {
    let mut hasher = FxHasher::with_seed(CACHE_VERSION.into());
    hasher.write(content);
    hasher.finish().to_le_bytes()
}

fn hash_of(name: &str) -> u64 {
    stable_hash(name.bytes())
}

impl Part {
    pub fn count_as_read(&mut self, name: &str) {
        self.names.insert(hash_of(name));
    }

    /// Adds the entries that this run has neither read nor written before.
    pub fn read_new<T: Entry>(
        part: &mut Arc<Self>,
        path: &Path,
        cache: &Path,
        entries: &mut Vec<Listed<T>>,
        damage: &mut Damage,
    ) {
        let state = Fingerprint::of_folder(path);
        if part.complete_at == Some(state) {
            return;
        }
        let part = Arc::make_mut(part);
        let is_first_reading = !std::mem::replace(&mut part.has_been_read, true);
        let cached = is_first_reading.then(|| Listing::load(cache)).flatten();
        let mut listing = cached.unwrap_or_else(Listing::empty);
        let is_folder = path.is_dir();
        let folder = if is_folder {
            path
        } else {
            disk::folder_of(path)
        };

        let mut partial = Listing::empty();
        if listing.complete_at != Some(state) {
            // A time is too coarse to tell a recent change from the next one.
            let is_at_rest = !disk::is_recent(path);
            let paths = if is_folder {
                let given_before = if is_first_reading {
                    None
                } else {
                    Some(&part.names)
                };
                listing.unlisted_files(path, given_before)
            } else {
                // The files of a subfolder never change, but one of release 1.1.0 may have grown.
                listing = Listing::empty();
                vec![path.into()]
            };
            let has_news = !paths.is_empty() || is_at_rest;
            for path in paths {
                let (found, is_whole) = read_file::<T>(&path, damage);
                if is_whole { &mut listing } else { &mut partial }.add_file(&path, found);
            }
            listing.complete_at = (is_at_rest && partial.names.is_empty()).then_some(state);
            if is_first_reading && has_news && listing.entries.len() >= FEWEST_CACHED {
                listing.save(cache);
            }
        }

        part.complete_at = listing.complete_at;
        let own = std::mem::take(&mut part.names);
        let is_own = |names: &str, at: Location| {
            is_folder && !own.is_empty() && own.contains(&hash_of(name_at(names, at.name)))
        };
        part.names = listing.name_hashes().chain(own.iter().copied()).collect();
        for Listing {
            names,
            entries: found,
            ..
        } in [listing, partial]
        {
            let files = Arc::new(Files {
                folder: folder.into(),
                names,
            });
            let new = found.into_iter().filter(|it| !is_own(&files.names, it.1));
            entries.extend(new.map(|(brief, location)| Listed {
                brief,
                origin: Origin::Disk(files.clone(), location),
            }));
        }
    }
}

/// Whether a file has this extension, and is not one that a file manager or a sync tool hides.
pub fn is_named(path: &Path, extension: &str) -> bool {
    !disk::is_hidden(path) && path.extension().is_some_and(|it| it == extension)
}

/// A file's sound entries, each with the start of its line, and whether that is all of it. Any other
/// is reported.
fn read_file<T: Entry>(path: &Path, damage: &mut Damage) -> (Vec<(T::Brief, u32)>, bool) {
    let mut entries = Vec::new();
    let bytes = match disk::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => bytes,
        Err(error) => {
            if !disk::is_missing(&error) {
                damage.unreadable(path, msg!("verbatim", text = &error));
            }
            return (entries, false);
        }
    };
    let mut fault = None;
    let mut start = 0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match T::parse(line) {
            Ok(entry) => entries.push(((&entry).into(), start)),
            Err(_) if line.trim_ascii().is_empty() || fault == Some(Unreadable::Newer) => {}
            Err(unreadable) => fault = Some(unreadable),
        }
        start += line.len() as u32;
    }
    // A copy begins as an empty file.
    let is_whole = fault.is_none() && !bytes.is_empty();
    match fault {
        None => {}
        Some(Unreadable::Newer) => damage.unreadable(path, Unreadable::Newer.cause()),
        Some(Unreadable::Damaged(detail)) => {
            damage.report(msg!(T::DAMAGED, file = path, detail = excerpt(&detail)))
        }
    }
    (entries, is_whole)
}
